"""Every phase there is. A `match` on one of these unions that misses a case is a type error."""

from typing import get_args

from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.betting import Bet, BettingStatus
from draftpoker.engine.phases.board import Board
from draftpoker.engine.phases.choosing import ChoosingStatus, Discard, Give, Show
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft, FlopStatus
from draftpoker.engine.phases.passing import DealPacks, PassDraft, PassingStatus
from draftpoker.engine.phases.winston import WinstonDraft, WinstonStatus

Phase = (
    DealPacks | PassDraft | WinstonDraft | Deal | FlopDraft | Board | Give | Discard | Show | Bet
)
Status = PassingStatus | WinstonStatus | FlopStatus | ChoosingStatus | BettingStatus
Schedule = tuple[Phase, ...]

_KINDS: tuple[type[Phase], ...] = get_args(Phase)
NOTATIONS = "; ".join(kind.notation for kind in _KINDS)


def parse_phase(text: str) -> Phase:
    words = " ".join(text.lower().split())
    for kind in _KINDS:
        if phase := kind.parse(words):
            return phase
    raise RulesError(f"{quoted(text)} is not a phase. Use {NOTATIONS}. N is from 1 to 9.")
