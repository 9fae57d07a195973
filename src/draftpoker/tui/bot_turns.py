"""Letting bots move, at a pace that people can follow and that gives nothing away."""

import asyncio
from typing import TYPE_CHECKING

from draftpoker.engine.actions import Action
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.session import Session

if TYPE_CHECKING:
    from draftpoker.tui.app import DraftPokerApp

_SECONDS: dict[type, float] = {PassDraft: 0.2, WinstonDraft: 0.5}
_SECONDS_IN_PUBLIC = 0.8
_HASTE_WHEN_ASKED = 8
_HASTE_WITH_NOBODY_IN = 3


async def bot_move(app: "DraftPokerApp", session: Session) -> Action:
    """The pause runs while the bot thinks, and depends only on what everyone can see."""
    view = session.view()
    seconds = app.pace * _SECONDS.get(type(view.phase), _SECONDS_IN_PUBLIC)
    if app.preferences.fast_bots:
        seconds /= _HASTE_WHEN_ASKED
    elif not any(map(session.is_person, view.live)):
        seconds /= _HASTE_WITH_NOBODY_IN
    action, _ = await asyncio.gather(app.think(session.bot_thought()), asyncio.sleep(seconds))
    return action
