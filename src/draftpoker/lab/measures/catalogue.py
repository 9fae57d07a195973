"""Every measure of a run, in the order reported, with those of length and the user's own."""

from collections.abc import Callable, Sequence
from math import isfinite
from traceback import extract_tb
from typing import SupportsFloat

from draftpoker.engine.errors import quoted
from draftpoker.engine.hand import Hand
from draftpoker.lab.measures import drama, fairness, picking_skill, skill, suspense
from draftpoker.lab.measures.measure import NOT_OBSERVED, Headline, Measure, Observation, Section
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.run.plan import Plan, PlanError, Variant

OWN = Section("measures", "Your own measures")
LENGTH = Section("length", "Length of a hand")


def measures_for(plan: Plan, only: Sequence[Variant] = ()) -> list[Measure]:
    """The measures of all of a plan's variants, or `only` of some."""
    variants = only or plan.variants
    seats = range(max(variant.players for variant in variants))
    rounds = range(1, max(variant.settled.betting_rounds for variant in variants) + 1)
    scorers = [variant.rules.scorer for variant in variants]
    names = dict.fromkeys(name for variant in variants for name in plan.lineup(variant))
    return [
        *(_own_measure(name, function) for name, function in plan.measures.items()),
        *(picking_skill.OVER_RANDOM, picking_skill.OVER_GREEDY),
        *(skill.SWING, skill.CLEAR, skill.FORCED),
        *(suspense.LEAD_CHANGES, suspense.COMEBACKS, suspense.SETTLED, suspense.LEADER_WINS),
        *(suspense.DEALER_WINS, suspense.FIRST_WINS),
        *(fairness.DEALER, fairness.LEFT_HALF),
        *map(skill.chips_won_by, names),
        *map(fairness.seat_chips, seats),
        *map(fairness.seat_wins, seats),
        *drama.DRAMA_MEASURES,
        *map(drama.folds_in_round, rounds),
        *drama.WINNING_HIGHS,
        *(drama.LOWBALL_WINNERS if any(scorer.is_lowball for scorer in scorers) else ()),
        *(drama.HI_LO_WINNERS if any(scorer.is_hi_lo for scorer in scorers) else ()),
        *_LENGTH_MEASURES,
    ]


def _length(
    key: str,
    label: str,
    count: Callable[[PlayedHand], float | None],
    headline: Headline | None = None,
) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        return NOT_OBSERVED if (value := count(played)) is None else (value, 1)

    return Measure(LENGTH, key, label, observe, "mean", headline)


def _minutes(key: str, label: str, count: Callable[[PlayedHand], float | None]) -> Measure:
    headline = Headline(label, 0.3, "slower hands", "quicker hands", better="lower")
    return _length(key, label, count, headline)


_MINUTES = _minutes("minutes", "minutes, estimated", lambda played: played.pace.minutes)
_TIMED = _minutes("timed_minutes", "minutes, as timed", lambda played: played.timed_minutes)
_LENGTH_MEASURES = (
    _length("decisions", "decisions", lambda played: played.pace.decisions),
    _length("private_looks", "private looks", lambda played: played.pace.looks),
    _length("passes", "laptop passes", lambda played: played.pace.passes),
    _MINUTES,
    _TIMED,
)

SCORECARD = {
    "Skill": (picking_skill.OVER_RANDOM, picking_skill.OVER_GREEDY),
    "Leads": (suspense.LEAD_CHANGES, suspense.COMEBACKS),
    "Time": (_MINUTES, _TIMED),
    "Seats": (fairness.DEALER, fairness.LEFT_HALF),
    "Bets": (drama.FOLDED, skill.SWING),
    "Picks": (skill.FORCED,),
}
"""The measures that have a headline, by group, with those that matter most first."""


def _own_measure(name: str, function: Callable[[Hand], float | None]) -> Measure:
    """A user's function as a measure. It leaves a hand out by giving None."""

    def observe(played: PlayedHand) -> Observation:
        try:
            value = function(played.hand)
        except Exception as error:
            where = extract_tb(error.__traceback__)[-1]
            raise PlanError(
                f"The measure {quoted(name)} crashed at {where.filename}, line {where.lineno}: "
                f"{type(error).__name__}: {error}."
            ) from error
        if value is None:
            return NOT_OBSERVED
        if not isinstance(value, SupportsFloat) or not isfinite(value):
            raise PlanError(f"The measure {quoted(name)} gave {quoted(value)}, not a number.")
        return float(value), 1

    return Measure(OWN, name, name, observe, "own")
