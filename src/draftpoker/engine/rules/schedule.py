"""Reading a schedule of phases, and checking that it can be played."""

import re
from dataclasses import dataclass

from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.phases.catalogue import Schedule, parse_phase
from draftpoker.engine.rules.option import Option
from draftpoker.engine.rules.options import Options

MOST_PHASES = 24
LEAST_CARDS = 5


@dataclass(frozen=True, kw_only=True)
class Phases(Option):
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
    for phase in schedule:
        counts.append(phase.count_cards(counts[-1]))
    return tuple(counts[1:])


def cards_needed(schedule: Schedule, players: int, rules: Options) -> int:
    """The most cards that a hand can take from the deck."""
    set_aside = {type(phase): phase.cards_set_aside(rules) for phase in schedule}
    return count_cards(schedule)[-1].drawn * players + sum(set_aside.values())


def _check_cards_held(counts: tuple[CardCounts, ...]) -> None:
    held = counts[-1].held if counts else 0
    if not LEAST_CARDS <= held <= MOST_CARDS:
        raise RulesError(
            f"players end with {held} cards. Give them from {LEAST_CARDS} to {MOST_CARDS}."
        )
