"""Playing a story's moves at the real table. Each is taken off its list as it is used."""

import asyncio
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager

from textual.strip import Strip

from draftpoker.engine.actions import Action
from draftpoker.engine.view import View
from scripts.casting import Story
from tests.tui.driving import Game, running


def staged(story: Story, size: tuple[int, int]) -> AbstractAsyncContextManager[Game]:
    return running(story.table, size, position=story.deal)


def next_move(game: Game, moves: list[Action]) -> Action:
    """The move of whoever the table is waiting for."""
    move = next(move for move in moves if move.seat == game.hotseat.awaited)
    moves.remove(move)
    return move


def key_for(game: Game, move: Action) -> str:
    return next(choice.key for choice in game.hotseat.chooser.choices if choice.action == move)


async def skip_to(game: Game, moves: list[Action], is_there: Callable[[View], object]) -> None:
    """Play on unseen. Everyone has then looked at their cards."""
    while not is_there(game.hotseat.public):
        game.hotseat.play(moves.pop(0))
    for seat in game.hotseat.public.live:
        game.session.look(seat)
    game.hotseat.sync()
    game.table.on_screen_resume()
    await game.settle()


async def photograph(game: Game) -> list[Strip]:
    """The screen, once the footer has caught up with the rest."""
    async with asyncio.timeout(30):
        while not _is_footer_drawn(game):
            await game.pilot.pause(0.01)
    return game.strips


def _is_footer_drawn(game: Game) -> bool:
    bindings = [each.binding for each in game.table.active_bindings.values()]
    wanted = {binding.description for binding in bindings if binding.show}
    built = {key.description for key in game.table.query("FooterKey")}
    return built == wanted and all(label in game.lines[-1] for label in wanted)
