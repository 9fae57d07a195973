"""Schedules of phases: the two built-in games', and the checks on any other."""

import re
from dataclasses import dataclass
from itertools import pairwise

from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Phase, Schedule, parse_phase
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
        if isinstance(value, str):  # As typed after --set, with or without brackets and quotes.
            value = [text for text in re.split(r"[\[\],\"']", value) if text.strip()]
        if not isinstance(value, list | tuple) or len(value) > MOST_PHASES:
            raise self.refuse(value)
        if not all(isinstance(item, str | PhaseBase) for item in value):
            raise self.refuse(value)
        try:
            schedule = tuple(parse_phase(str(item)) for item in value)
            _check_cards_held(count_cards(schedule))
        except RulesError as error:
            raise RulesError(f"{self.key}: {error}") from None
        return schedule


def count_cards(schedule: Schedule) -> tuple[CardCounts, ...]:
    """The counts after each phase, or a RulesError from the first that cannot be played."""
    counts = [CardCounts()]
    for number, phase in enumerate(schedule, start=1):
        try:
            counts.append(phase.count_cards(counts[-1]))
            if counts[-1].in_hand > MOST_CARDS:
                raise RulesError(
                    f"players would have {counts[-1].in_hand} cards, any board included, and "
                    f"{MOST_CARDS} is the most. Deal fewer, or put a 'discard' before it."
                )
        except RulesError as error:
            raise RulesError(f"at phase {number}, '{phase}', {error}") from None
    return tuple(counts[1:])


def cards_gained(schedule: Schedule) -> list[int]:
    """By phase, how many new cards each player gets. Gifts and the board count."""
    sizes = pairwise([0, *(count.in_hand for count in count_cards(schedule))])
    return [
        after - before + phase.cards_lost
        for phase, (before, after) in zip(schedule, sizes, strict=True)
    ]


def cards_needed(schedule: Schedule, players: int, rules: Options) -> int:
    """The most cards that a hand can take from the deck."""
    set_aside = {type(phase): phase.cards_set_aside(rules) for phase in schedule}
    last = count_cards(schedule)[-1]
    return last.drawn * players + last.board + sum(set_aside.values())


def _check_cards_held(counts: tuple[CardCounts, ...]) -> None:
    held = counts[-1].in_hand if counts else 0
    if held < LEAST_CARDS:
        raise RulesError(
            f"players end with {held} cards, any board included. Give them from {LEAST_CARDS} to "
            f"{MOST_CARDS}: add 'deal {LEAST_CARDS - held} down', say."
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
