"""Letting bots move, at a pace that people can follow and that gives nothing away."""

import asyncio

from draftpoker.bots.base import BotError
from draftpoker.engine.actions import Action
from draftpoker.engine.phases.choosing import Discard, Give, Show
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.game.session import Session
from draftpoker.tui.terminal.shell import Shell

PATIENCE_SECONDS = 60
"""After this a bot is taken to have hung. The largest budget of sharp needs far less."""
_SECONDS: dict[type, float] = {
    PassDraft: 0.2,
    Give: 0.2,
    Discard: 0.2,
    Show: 0.2,
    WinstonDraft: 0.5,
}
_SECONDS_IN_PUBLIC = 0.6
_HASTE_WHEN_ASKED = 8
_HASTE_WITH_NOBODY_IN = 3


async def bot_move(app: Shell, session: Session, seat: int) -> Action:
    """The pause runs while the bot thinks, and depends only on what everyone can see."""
    view = session.view()
    seconds = app.pace * _SECONDS.get(type(view.phase), _SECONDS_IN_PUBLIC)
    if app.preferences.fast_bots:
        seconds /= _HASTE_WHEN_ASKED
    elif not any(map(session.is_person, view.live)):
        seconds /= _HASTE_WITH_NOBODY_IN
    thinking = app.thinker.think(session.bot_thought(seat))
    try:
        async with asyncio.timeout(PATIENCE_SECONDS):
            action, _ = await asyncio.gather(thinking, asyncio.sleep(seconds))
    except TimeoutError:
        app.thinker.dismiss()
        name = session.player_at(seat).bot
        raise BotError(f"The bot {name} made no move in {PATIENCE_SECONDS} seconds.") from None
    return action
