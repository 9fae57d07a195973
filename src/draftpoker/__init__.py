"""Draft Poker. The public API is what `__all__` lists; every module below is private."""

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards import Card, parse_cards
from draftpoker.engine.errors import DraftPokerError, IllegalActionError
from draftpoker.engine.hand import Hand
from draftpoker.engine.naming import hand_name
from draftpoker.engine.phases import Bet, Deal, DealPacks, FlopDraft, PassDraft, WinstonDraft
from draftpoker.engine.ranking import evaluate
from draftpoker.engine.rules import Rules
from draftpoker.engine.view import View
from draftpoker.version import __version__ as __version__

__all__ = [
    "Action",
    "Bet",
    "Card",
    "Deal",
    "DealPacks",
    "Decision",
    "DraftPokerError",
    "FlopDraft",
    "Hand",
    "IllegalActionError",
    "PassDraft",
    "Rules",
    "View",
    "WinstonDraft",
    "evaluate",
    "hand_name",
    "parse_cards",
]
