"""Schedules of phases: the two built-in games', and the checks on any other."""

import re
from dataclasses import dataclass
from itertools import pairwise

from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import BUILT_IN_KINDS, Phase, Schedule, parse_phase
from draftpoker.engine.phases.custom import CustomPhase, PhaseFunction
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.options import Options
from draftpoker.engine.rules.specs import OptionSpec

MOST_PHASES = 24
LEAST_CARDS = 5


@dataclass(frozen=True, kw_only=True)
class ScheduleSpec(OptionSpec):
    @property
    def allowed(self) -> str:
        return f'a list of up to {MOST_PHASES} phases, like ["packs 5", "pass 5", "bet"]'

    def read(self, value: object) -> Schedule:
        if isinstance(value, str):
            value = split_schedule(value)
        if not isinstance(value, list | tuple):
            raise self.refuse(value)
        if len(value) > MOST_PHASES:
            raise RulesError(
                f"schedule has {len(value):,} phases, and can have up to {MOST_PHASES}."
            )
        if not all(isinstance(item, str | PhaseBase) or callable(item) for item in value):
            raise self.refuse(value)
        try:
            schedule = tuple(map(_as_phase, value))
            count_cards(schedule)
        except RulesError as error:
            raise RulesError(f"{self.key}: {error}") from None
        return schedule


def split_schedule(text: str) -> list[str]:
    """A schedule as typed after --set, with or without brackets and quotes."""
    phases = re.findall(r"(?:\([^()]*\)|[^\[\],\"'])+", text)
    return [phase for phase in phases if phase.strip()]


def _as_phase(item: object) -> Phase:
    if isinstance(item, PhaseFunction):  # With no arguments, the brackets are easily left off.
        item = item()
    if type(item) is CustomPhase:
        return item
    if isinstance(item, str) or type(item) in BUILT_IN_KINDS:
        return parse_phase(str(item))
    if isinstance(item, type) and item in BUILT_IN_KINDS:
        raise RulesError(f"{item.__name__} needs its brackets: write {item.__name__}(...).")
    if isinstance(item, PhaseBase | type):
        name = (item if isinstance(item, type) else type(item)).__name__
        raise RulesError(
            f"{name} is not a built-in phase, and a subclass of one cannot change how it plays. "
            "Write a function, and put @phase above it."
        )
    raise RulesError(f"{getattr(item, '__name__', item)} is not a phase. Put @phase above it.")


def count_cards(schedule: Schedule) -> tuple[CardCounts, ...]:
    """The counts after each phase, or a RulesError from the first that cannot be played."""
    counts = [CardCounts()]
    for number, phase in enumerate(schedule, start=1):
        try:
            counts.append(phase.count_cards(counts[-1]))
            if counts[-1].is_known and counts[-1].in_hand > MOST_CARDS:
                raise RulesError(
                    f"players would have {counts[-1].in_hand} cards, any board included, and "
                    f"{MOST_CARDS} is the most. Deal fewer, or put a 'discard' before it."
                )
        except RulesError as error:
            raise RulesError(f"at phase {number}, '{phase}', {error}") from None
    return tuple(counts[1:])


def cards_gained(schedule: Schedule, counts: tuple[CardCounts, ...]) -> list[int]:
    """By phase, how many new cards each player gets. Gifts and the board count."""
    sizes = pairwise([0, *(count.in_hand for count in counts)])
    return [
        max(0, after - before + phase.cards_lost)
        for phase, (before, after) in zip(schedule, sizes, strict=True)
    ]


def cards_needed(schedule: Schedule, players: int, rules: Options) -> int:
    """The most cards that the built-in phases of a hand can take from the deck."""
    set_aside = {type(phase): phase.cards_set_aside(rules) for phase in schedule}
    last = count_cards(schedule)[-1]
    return last.drawn * players + last.board + sum(set_aside.values())


def check_cards_held(schedule: Schedule, least: int) -> None:
    last = count_cards(schedule)[-1] if schedule else CardCounts()
    if last.is_known and (held := last.in_hand) < least:
        raise RulesError(
            f"schedule: players end with {held} cards, any board included. Give them from {least} "
            f"to {MOST_CARDS}: add 'deal {least - held} down', say."
        )


FIVE_CARD_DRAFT_SCHEDULE: Schedule = (
    Deal(down=1, up=1),
    Bet("showing"),
    *(FlopDraft(), Bet("showing")) * 3,
)


def yoker_schedule(winston: bool, hand_size: int, bet_after: tuple[int, ...]) -> Schedule:
    phases: list[Phase] = [] if winston else [DealPacks(hand_size)]
    held = 0
    for stop in sorted({*bet_after, hand_size}):
        phases.append(WinstonDraft(stop - held) if winston else PassDraft(stop - held))
        if stop in bet_after:
            phases.append(Bet())
        held = stop
    return tuple(phases)
