"""The manual's pictures, each a moment in a seeded hand."""

from textual.strip import Strip

from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.view import View
from draftpoker.game.reveal import Reveal
from scripts.acting import key_for, next_move, photograph, skip_to, staged
from scripts.casting import first_story
from tests.tui.driving import OWN_KEY, SMALL, table_of


def is_well_attended(view: View) -> bool:
    return len(view.live) >= 4


async def a_private_pick() -> list[Strip]:
    story = first_story(table_of("yoker", 6, seed=None), is_well_attended)
    moves = list(story.moves)
    async with staged(story, SMALL) as game:
        await skip_to(game, moves, lambda view: view.held[view.turn] == 3)
        await game.press(OWN_KEY)
        await game.press(key_for(game, next_move(game, moves)))
        return await photograph(game)


def is_into_a_later_flop(view: View) -> bool:
    return isinstance(view.phase, FlopDraft) and min(view.held[s] for s in view.live) >= 3


async def a_flop() -> list[Strip]:
    story = first_story(table_of("five-card-draft", 6, seed=None), is_well_attended)
    moves = list(story.moves)
    async with staged(story, (150, 42)) as game:
        await skip_to(game, moves, is_into_a_later_flop)
        await game.press(key_for(game, next_move(game, moves)), "enter")
        await game.press(key_for(game, next_move(game, moves)))
        return await photograph(game)


def has_a_low_shown_third(view: View) -> bool:
    return is_well_attended(view) and bool(view.outcome.shown[Reveal(view).still_down[2]].on("low"))


async def a_showdown() -> list[Strip]:
    story = first_story(table_of("yoker-hi-lo", 5, seed=None, jokers=2), has_a_low_shown_third)
    async with staged(story, (100, 30)) as game:
        await skip_to(game, list(story.moves), lambda view: view.outcome)
        await game.press("space", "space", "space")
        return await photograph(game)
