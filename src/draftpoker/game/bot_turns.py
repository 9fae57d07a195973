"""Letting bots move, at a pace that people can follow and that gives nothing away."""

import asyncio

from draftpoker.bots.base import BotError
from draftpoker.engine.actions import Action
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.game.session import Session
from draftpoker.game.thinker import Thinker

PATIENCE_SECONDS = 60
"""How long before a bot is taken to have hung. The largest budget of sharp needs far less."""

_SECONDS_IN_PUBLIC, _SECONDS_AT_THE_PILES, _SECONDS_UNSEEN = 0.6, 0.5, 0.2
_HASTE_WHEN_ASKED = 8
_HASTE_WITH_NOBODY_IN = 3


def pause_for_a_bot(session: Session, *, is_fast: bool) -> float:
    """The seconds that a bot's move should take. It depends only on what everyone can see."""
    view = session.view()
    seconds = _SECONDS_IN_PUBLIC if view.decision else _SECONDS_UNSEEN
    if isinstance(view.status, WinstonStatus):
        seconds = _SECONDS_AT_THE_PILES
    if is_fast:
        return seconds / _HASTE_WHEN_ASKED
    return seconds if any(map(session.is_person, view.live)) else seconds / _HASTE_WITH_NOBODY_IN


async def bot_move(session: Session, seat: int, thinker: Thinker, pause: float) -> Action:
    """The seat's move, after `pause` seconds, or as long as the bot takes if that is longer."""
    thinking = thinker.think(session.bot_thought(seat))
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            action, _ = await asyncio.gather(thinking, asyncio.sleep(pause))
    except TimeoutError:
        thinker.dismiss()
        name = session.player_at(seat).bot
        raise BotError(f"The bot {name} made no move in {PATIENCE_SECONDS} seconds.") from None
    return action
