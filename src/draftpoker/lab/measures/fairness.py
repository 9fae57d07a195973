"""Measures of what each seat wins. Seats are counted from the dealer."""

from draftpoker.lab.measures.measure import NOT_OBSERVED, Headline, Measure, Observation, Section
from draftpoker.lab.measures.played import PlayedHand

FAIRNESS = Section("fairness", "Fairness: big bets won per 100 hands")
SEAT_CHIPS = Section("seats", "Fairness: chips won per 100 hands, by seat")
SEAT_WINS = Section("seats", "Fairness: pots won, by seat")


def _dealer(played: PlayedHand) -> Observation:
    return played.outcome.net[played.from_the_dealer[0]] / played.big_bet, 1


def _left_half(played: PlayedHand) -> Observation:
    seats = played.from_the_dealer[1 : len(played.seating) // 2 + 1]
    return sum([played.outcome.net[seat] for seat in seats]) / played.big_bet, len(seats)


def _headline(label: str, seats: str) -> Headline:
    return Headline(label, 5, f"less fair {seats}", f"fairer {seats}", better="nearer zero")


DEALER = Measure(
    FAIRNESS,
    "dealer",
    "the dealer",
    _dealer,
    "per-100",
    _headline("the dealer wins", "results for the dealer"),
)
LEFT_HALF = Measure(
    FAIRNESS,
    "left_half",
    "seats on the dealer's left",
    _left_half,
    "per-100",
    _headline("dealer's left wins", "results on the dealer's left"),
)


def seat_chips(place: int) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        if place >= len(played.seating):
            return NOT_OBSERVED
        return played.outcome.net[played.from_the_dealer[place]], 1

    return Measure(SEAT_CHIPS, f"{place}.chips_per_100", _label(place), observe, "per-100")


def seat_wins(place: int) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        if place >= len(played.seating) or not played.pot:
            return NOT_OBSERVED
        return played.outcome.won[played.from_the_dealer[place]] / played.pot, 1

    return Measure(SEAT_WINS, f"{place}.wins", _label(place), observe)


def _label(place: int) -> str:
    return f"dealer + {place}" if place else "dealer"
