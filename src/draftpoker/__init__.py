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
    from draftpoker.engine.custom.questions import Ask, Option
    from draftpoker.engine.custom.scoring import Score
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
    from draftpoker.store.files.decorators import phase, scoring
    from draftpoker.store.files.hand_file import load_hand
    from draftpoker.store.files.rules_file import load_rules
    from draftpoker.tui.launch import play

__all__ = [
    "Action",
    "Ask",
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
    "Option",
    "PassDraft",
    "Rules",
    "Score",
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
    "phase",
    "play",
    "scoring",
    "simulate",
]

# Imported on first use, so that the engine alone needs neither NumPy nor Textual, and the command
# can catch Ctrl-C from its first moment.
_NAMES_BY_MODULE = {
    "bots.base": "Bot",
    "bots.registry": "load_bot",
    "bots.search.imagining": "imagine",
    "engine.actions": "Action Decision",
    "engine.cards.card": "Card parse_cards",
    "engine.cards.naming": "hand_name",
    "engine.cards.ranking": "evaluate",
    "engine.custom.questions": "Ask Option",
    "engine.custom.scoring": "Score",
    "engine.errors": "DraftPokerError IllegalActionError",
    "engine.hand": "Hand",
    "engine.phases.betting": "Bet",
    "engine.phases.choosing": "Discard Give Show",
    "engine.phases.deal": "Board Deal",
    "engine.phases.flop": "FlopDraft",
    "engine.phases.passing": "DealPacks PassDraft",
    "engine.phases.winston": "WinstonDraft",
    "engine.rules.rules": "Rules",
    "engine.view": "View",
    "lab.api": "compare simulate",
    "store.files.decorators": "phase scoring",
    "store.files.hand_file": "load_hand",
    "store.files.rules_file": "load_rules",
    "tui.launch": "play",
}
_MODULES = {name: module for module, names in _NAMES_BY_MODULE.items() for name in names.split()}

if not TYPE_CHECKING:

    def __getattr__(name: str) -> object:
        if name not in _MODULES:
            raise AttributeError(f"module 'draftpoker' has no attribute {name!r}")
        value = globals()[name] = getattr(import_module(f"draftpoker.{_MODULES[name]}"), name)
        return value

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
