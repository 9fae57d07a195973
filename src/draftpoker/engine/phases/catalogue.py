"""Every phase there is. A `match` on one of these unions that misses a case is a type error."""

import re
import unicodedata
from typing import get_args

from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.betting import Bet, BettingStatus
from draftpoker.engine.phases.choosing import ChoosingStatus, Discard, Give, Show
from draftpoker.engine.phases.custom import CustomPhase, CustomStatus
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.phases.flop import FlopDraft, FlopStatus
from draftpoker.engine.phases.passing import DealPacks, PassDraft, PassingStatus
from draftpoker.engine.phases.winston import WinstonDraft, WinstonStatus

BuiltInPhase = (
    DealPacks | PassDraft | WinstonDraft | Deal | FlopDraft | Board | Give | Discard | Show | Bet
)
Phase = BuiltInPhase | CustomPhase
PhaseStatus = (
    PassingStatus | WinstonStatus | FlopStatus | ChoosingStatus | BettingStatus | CustomStatus
)
Schedule = tuple[Phase, ...]

BUILT_IN_KINDS: tuple[type[BuiltInPhase], ...] = get_args(BuiltInPhase)
NOTATIONS = "; ".join(kind.notation for kind in BUILT_IN_KINDS)

_WORDS = sorted(set(re.findall("[a-z]+", NOTATIONS)), key=len, reverse=True)
_TOKEN = re.compile("|".join([*_WORDS, r"\d+", r"\S"]))
_JOINING_HYPHEN = re.compile(r"(?<=\w) ?[-‐–] ?(?=[a-z])|(?<=[a-z])[-‐–](?=\d)")
"""Any other could be a minus sign or a range, as in 'deal -2 down' and 'pass 1-2'."""


def parse_phase(text: str) -> Phase:
    """The phase that some text spells, with spaces, hyphens, underscores or nothing between."""
    spaced = " ".join(unicodedata.normalize("NFKC", text).lower().replace("_", " ").split())
    words = " ".join(_TOKEN.findall(_JOINING_HYPHEN.sub(" ", spaced)))
    for kind in BUILT_IN_KINDS:
        if phase := kind.parse(words):
            return phase
    raise RulesError(f"{quoted(text)} is not a phase. Use {NOTATIONS}. N is from 1 to 10.")
