"""What is measured. Each measure is a ratio: a sum over hands, divided by the chances for it."""

from typing import Literal, NamedTuple

from draftpoker.engine.cards.ranking import Category
from draftpoker.lab.run.plan import Plan

Unit = Literal["share", "per-100", "mean", "root-mean", "own"]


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
SKILL = Section("skill", "Skill and luck, in big bets")
CHOICES = Section("choices", "Choices, of all picks")
SUSPENSE = Section("suspense", "Suspense")
FAIRNESS = Section("fairness", "Fairness: big bets won per 100 hands")
OWN = Section("measures", "Your own measures")
LENGTH = Section("length", "Length of a hand")


class Measure(NamedTuple):
    section: Section
    key: str
    label: str
    unit: Unit = "share"

    @property
    def full_key(self) -> str:
        return f"{self.section.key}.{self.key}"


Observation = tuple[Section, str, float, int]
"""Which measure, what to add to its sum, and how many chances there were."""

POT_BANDS = ((0, 10), (10, 25), (25, 50), (50, 100), (100, None))
LOW_KEYS = (*(f"{top}_low" for top in (5, 6, 7, 8, 9, 10, "jack", "queen", "king")), "paired_low")


def measures_for(plan: Plan) -> list[Measure]:
    seats = range(max(variant.players for variant in plan.variants))
    seat_labels = [f"dealer + {seat}" if seat else "dealer" for seat in seats]
    rounds = range(1, max(variant.settled.betting_rounds for variant in plan.variants) + 1)
    has_lowball = any(variant.rules.scoring == "low" for variant in plan.variants)
    names = dict.fromkeys(name for variant in plan.variants for name in plan.lineup(variant))
    return [
        *(Measure(OWN, name, name, "own") for name in plan.measures),
        Measure(SKILL, "picks", "picks earn, per 100 hands", "per-100"),
        Measure(SKILL, "betting", "betting earns, per 100", "per-100"),
        Measure(SKILL, "swing", "swing of one hand", "root-mean"),
        Measure(CHOICES, "clear", "one card is clearly best"),
        Measure(CHOICES, "forced", "forced"),
        Measure(SUSPENSE, "lead_changes", "lead changes", "mean"),
        Measure(SUSPENSE, "comebacks", "comebacks"),
        Measure(SUSPENSE, "settled", "cards out when settled"),
        Measure(FAIRNESS, "dealer", "the dealer", "per-100"),
        Measure(FAIRNESS, "left_half", "seats on the dealer's left", "per-100"),
        *(Measure(BOTS, name, name, "per-100") for name in names),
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
            for low, high in POT_BANDS
        ),
        *(Measure(FOLDS, f"round_{number}", f"round {number}") for number in rounds),
        *(Measure(WINNERS, each.name.lower(), each.label) for each in Category),
        *(Measure(WINNERS, key, key.replace("_", " ")) for key in LOW_KEYS if has_lowball),
        Measure(LENGTH, "decisions", "decisions", "mean"),
        Measure(LENGTH, "private_looks", "private looks", "mean"),
        Measure(LENGTH, "passes", "laptop passes", "mean"),
        Measure(LENGTH, "minutes", "minutes, estimated", "mean"),
        Measure(LENGTH, "timed_minutes", "minutes, as timed", "mean"),
    ]
