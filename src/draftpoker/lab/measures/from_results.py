"""Measuring a hand from its public result, when it cannot be played again without its code."""

from draftpoker.engine.hand import HandRecord
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.pots import Outcome
from draftpoker.lab.measures.drama import POTS
from draftpoker.lab.measures.fairness import FAIRNESS, SEAT_CHIPS, SEAT_WINS
from draftpoker.lab.measures.measure import NOT_OBSERVED, Measure, Observation
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.measures.skill import BOTS
from draftpoker.lab.run.plan import Recorded
from draftpoker.store.database.game_rows import SeatResult

_SECTIONS = (BOTS, FAIRNESS, SEAT_CHIPS, SEAT_WINS, POTS)
_OTHER_KEYS = ("skill.swing", "drama.showdown", "length.timed_minutes")


class _ResultOnly(PlayedHand):
    """As much of a played hand as its result gives, which is all that the measures above read."""

    def __init__(
        self, record: HandRecord, results: tuple[SeatResult, ...], minutes: float | None
    ) -> None:
        won, net, _, shown = zip(*results, strict=True)
        seats = len(results)
        self.outcome = Outcome(any(shown), (), won, net, (None,) * seats)
        self.seating, self.timed_minutes = record.players or (), minutes
        self.pot, self.big_bet = sum(won), big_bet_of(record.rules)
        self.from_the_dealer = [(record.dealer + place) % seats for place in range(seats)]


def observe_result(measures: list[Measure], hand: Recorded) -> list[Observation]:
    played = _ResultOnly(hand.record, hand.results, hand.minutes)
    return [
        measure.observe(played)
        if measure.section in _SECTIONS or measure.full_key in _OTHER_KEYS
        else NOT_OBSERVED
        for measure in measures
    ]
