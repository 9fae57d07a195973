"""Draft Poker. The public API is what `__all__` lists; every module below is private."""

from importlib import import_module
from typing import TYPE_CHECKING

from draftpoker.version import __version__ as __version__

if TYPE_CHECKING:
    from draftpoker.bots.base import Bot
    from draftpoker.bots.registry import load_bot
    from draftpoker.bots.search.imagining import imagine
    from draftpoker.engine.actions import Action, Decision
    from draftpoker.engine.cards.card import Card, parse_cards
    from draftpoker.engine.cards.naming import hand_name
    from draftpoker.engine.cards.ranking import evaluate
    from draftpoker.engine.errors import DraftPokerError, IllegalActionError
    from draftpoker.engine.hand import Hand
    from draftpoker.engine.phases.betting import Bet
    from draftpoker.engine.phases.choosing import Discard, Give, Show
    from draftpoker.engine.phases.deal import Board, Deal
    from draftpoker.engine.phases.flop import FlopDraft
    from draftpoker.engine.phases.passing import DealPacks, PassDraft
    from draftpoker.engine.phases.winston import WinstonDraft
    from draftpoker.engine.rules.rules import Rules
    from draftpoker.engine.view import View
    from draftpoker.lab.api import compare, simulate
    from draftpoker.store.files.hand_file import load_hand
    from draftpoker.store.files.rules_file import load_rules
    from draftpoker.tui.launch import play

__all__ = [
    "Action",
    "Bet",
    "Board",
    "Bot",
    "Card",
    "Deal",
    "DealPacks",
    "Decision",
    "Discard",
    "DraftPokerError",
    "FlopDraft",
    "Give",
    "Hand",
    "IllegalActionError",
    "PassDraft",
    "Rules",
    "Show",
    "View",
    "WinstonDraft",
    "compare",
    "evaluate",
    "hand_name",
    "imagine",
    "load_bot",
    "load_hand",
    "load_rules",
    "parse_cards",
    "play",
    "simulate",
]

# Imported on first use, so that the engine alone needs neither NumPy nor Textual, and the command
# can catch Ctrl-C from its first moment.
_MODULES = {
    "Action": "engine.actions",
    "Bet": "engine.phases.betting",
    "Board": "engine.phases.deal",
    "Bot": "bots.base",
    "Card": "engine.cards.card",
    "Deal": "engine.phases.deal",
    "DealPacks": "engine.phases.passing",
    "Decision": "engine.actions",
    "Discard": "engine.phases.choosing",
    "DraftPokerError": "engine.errors",
    "FlopDraft": "engine.phases.flop",
    "Give": "engine.phases.choosing",
    "Hand": "engine.hand",
    "IllegalActionError": "engine.errors",
    "PassDraft": "engine.phases.passing",
    "Rules": "engine.rules.rules",
    "Show": "engine.phases.choosing",
    "View": "engine.view",
    "WinstonDraft": "engine.phases.winston",
    "compare": "lab.api",
    "evaluate": "engine.cards.ranking",
    "hand_name": "engine.cards.naming",
    "imagine": "bots.search.imagining",
    "load_bot": "bots.registry",
    "load_hand": "store.files.hand_file",
    "load_rules": "store.files.rules_file",
    "parse_cards": "engine.cards.card",
    "play": "tui.launch",
    "simulate": "lab.api",
}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'draftpoker' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"draftpoker.{_MODULES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
