"""What is measured. Each measure is a ratio: a sum over hands, divided by the chances for it."""

from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.ranking import Category, as_high, category_of, ranks_of
from draftpoker.engine.events import BettingMove, Folded, RoundOpened
from draftpoker.engine.hand import Hand
from draftpoker.engine.pots import Outcome
from draftpoker.engine.view import View
from draftpoker.lab.plan import Plan

Unit = Literal["share", "per-100", "mean", "root-mean"]


class Section(NamedTuple):
    key: str
    title: str


BOTS = Section("bots", "Skill: chips won per 100 hands")
LUCK = Section("luck", "Luck")
SEAT_CHIPS = Section("seat_chips", "Fairness: chips won per 100 hands, by seat")
SEAT_WINS = Section("seat_wins", "Fairness: pots won, by seat")
DRAMA = Section("drama", "Drama")
POTS = Section("pots", "Pot sizes")
FOLDS = Section("folds", "Folds, of the players who act in a round")
WINNERS = Section("winning_hands", "Winning hands at the showdown")
LENGTH = Section("length", "Length of a hand")


class Measure(NamedTuple):
    section: Section
    key: str
    label: str
    unit: Unit = "share"


_POT_BANDS = ((0, 10), (10, 25), (25, 50), (50, 100), (100, None))
_LOW_KEYS = (*(f"{top}_low" for top in (5, 6, 7, 8, 9, 10, "jack", "queen", "king")), "paired_low")


def measures_for(plan: Plan) -> list[Measure]:
    seats = range(max(variant.players for variant in plan.variants))
    seat_labels = [f"dealer + {seat}" if seat else "dealer" for seat in seats]
    rounds = range(1, max(variant.betting_rounds for variant in plan.variants) + 1)
    has_lowball = any(variant.rules.scoring == "low" for variant in plan.variants)
    return [
        *(Measure(BOTS, name, name, "per-100") for name in dict.fromkeys(plan.bot_names)),
        Measure(LUCK, "spread", "spread of a hand's result", "root-mean"),
        *(Measure(SEAT_CHIPS, str(seat), seat_labels[seat], "per-100") for seat in seats),
        *(Measure(SEAT_WINS, str(seat), seat_labels[seat]) for seat in seats),
        Measure(DRAMA, "showdown", "reach a showdown"),
        Measure(DRAMA, "all_in", "have an all-in"),
        Measure(DRAMA, "split", "showdowns split"),
        Measure(DRAMA, "scoop", "hi-lo showdowns scooped"),
        Measure(DRAMA, "early_leader_wins", "best first two cards win"),
        Measure(POTS, "mean", "mean pot", "mean"),
        *(
            Measure(POTS, f"from_{low}", f"{low} to {high - 1} chips" if high else f"{low} or more")
            for low, high in _POT_BANDS
        ),
        *(Measure(FOLDS, f"round_{number}", f"round {number}") for number in rounds),
        *(Measure(WINNERS, each.name.lower(), each.label) for each in Category),
        *(Measure(WINNERS, key, key.replace("_", " ")) for key in _LOW_KEYS if has_lowball),
        Measure(LENGTH, "decisions", "decisions", "mean"),
        Measure(LENGTH, "private_looks", "private looks", "mean"),
    ]


class Played(NamedTuple):
    hand: Hand
    outcome: Outcome
    seating: Sequence[str]
    decisions: int
    looks: int

    def showdown_values(self) -> list[int]:
        """Best first. In hi-lo, they are the high hands'."""
        return sorted((hand.main.value for hand in self.outcome.shown.values()), reverse=True)


Observation = tuple[Section, str, float, int]
"""Which measure, what to add to its sum, and how many chances there were."""

_CATEGORY_KEYS = [category.name.lower() for category in Category]


def observe(played: Played) -> Iterator[Observation]:
    """Seat 0 is the dealer."""
    outcome, seats = played.outcome, len(played.seating)
    pot = sum(outcome.won)
    for seat, net in enumerate(outcome.net):
        yield BOTS, played.seating[seat], net, 1
        yield SEAT_CHIPS, str(seat), net, 1
        if pot:
            yield SEAT_WINS, str(seat), outcome.won[seat] / pot, 1
    yield LUCK, "spread", sum([net * net for net in outcome.net]), seats
    yield POTS, "mean", pot, 1
    for low, high in _POT_BANDS:
        yield POTS, f"from_{low}", low <= pot and (high is None or pot < high), 1
    yield LENGTH, "decisions", played.decisions, 1
    yield LENGTH, "private_looks", played.looks, 1
    yield from _observe_betting(played)
    yield from _observe_ending(played)


def _observe_betting(played: Played) -> Iterator[Observation]:
    actors: dict[int, dict[int, bool]] = {}
    for event in played.hand.view().log:
        if isinstance(event, RoundOpened):
            folded = actors[event.number] = {}
        elif isinstance(event, BettingMove):
            folded[event.seat] = isinstance(event, Folded)
    yield DRAMA, "all_in", _has_all_in(played), 1
    for number, folded in actors.items():
        yield FOLDS, f"round_{number}", sum(folded.values()), len(folded)


def _has_all_in(played: Played) -> bool:
    """By a bet, or by an ante that takes a whole stack."""
    view = played.hand.view()
    ante_takes_all = min(played.hand.record.stacks) <= view.rules.ante
    return ante_takes_all or any(event.all_in for event in view.log)


def _observe_ending(played: Played) -> Iterator[Observation]:
    hand, outcome = played.hand, played.outcome
    views = [hand.view(seat) for seat in range(len(outcome.won))]
    scorer = views[0].rules.scorer
    starts = [scorer.score(_first_two(view)).main.value for view in views]
    best_start = max(starts)
    leaders = [won for won, start in zip(outcome.won, starts, strict=True) if start == best_start]
    if pot := sum(outcome.won):
        yield DRAMA, "early_leader_wins", sum(leaders) / pot / len(leaders), 1
    yield DRAMA, "showdown", outcome.showdown, 1
    if outcome.showdown:
        winners = {share.seat for share in outcome.pots[0].shares}
        yield DRAMA, "split", len(winners) > 1, 1
        if scorer.splits_pots:
            yield DRAMA, "scoop", len(winners) == 1, 1
        value = played.showdown_values()[0]
        if scorer.rule == "low":
            yield from _observe_low(as_high(value))
            return
        best = category_of(value)
        for category, key in enumerate(_CATEGORY_KEYS):
            yield WINNERS, key, category == best, 1


def _first_two(view: View) -> Cards:
    """Where cards are given or discarded, those that are left are not the first that came."""
    parted = any(look.source in ("give", "discard") for look in view.looks)
    return tuple([look.kept for look in view.looks if look.kept] if parted else view.cards or ())[
        :2
    ]


def _observe_low(as_a_high: int) -> Iterator[Observation]:
    is_paired = category_of(as_a_high) != Category.HIGH_CARD
    best = _LOW_KEYS[-1] if is_paired else _LOW_KEYS[ranks_of(as_a_high)[0] - 5]
    for key in _LOW_KEYS:
        yield WINNERS, key, key == best, 1
