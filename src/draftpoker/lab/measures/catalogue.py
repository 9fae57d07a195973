"""Every measure of a run, in the order reported, with those of length and the user's own."""

from collections.abc import Callable
from math import isfinite
from traceback import extract_tb
from typing import SupportsFloat

from draftpoker.engine.errors import quoted
from draftpoker.engine.hand import Hand
from draftpoker.lab.measures import drama, fairness, skill
from draftpoker.lab.measures.measure import (
    NOT_OBSERVED,
    Headline,
    Meaning,
    Measure,
    Observation,
    Section,
)
from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.run.plan import Plan, PlanError

OWN = Section("measures", "Your own measures")
LENGTH = Section("length", "Length of a hand")


def measures_for(plan: Plan) -> list[Measure]:
    seats = range(max(variant.players for variant in plan.variants))
    rounds = range(1, max(variant.settled.betting_rounds for variant in plan.variants) + 1)
    has_lowball = any(variant.rules.scorer.is_lowball for variant in plan.variants)
    names = dict.fromkeys(name for variant in plan.variants for name in plan.lineup(variant))
    return [
        *(_own_measure(name, function) for name, function in plan.measures.items()),
        *skill.SKILL_MEASURES,
        *drama.SUSPENSE_MEASURES,
        *fairness.FAIRNESS_MEASURES,
        *map(skill.chips_won_by, names),
        skill.SPREAD,
        *map(fairness.seat_chips, seats),
        *map(fairness.seat_wins, seats),
        *drama.DRAMA_MEASURES,
        *map(drama.folds_in_round, rounds),
        *drama.WINNING_HIGHS,
        *(drama.WINNING_LOWS if has_lowball else ()),
        *_LENGTH_MEASURES,
    ]


def _length(
    key: str, label: str, count: Callable[[PlayedHand], float | None], *, is_headline: bool = True
) -> Measure:
    def observe(played: PlayedHand) -> Observation:
        return NOT_OBSERVED if (value := count(played)) is None else (value, 1)

    headline = Headline("Time", label, Meaning("slower", "quicker", better="lower"))
    return Measure(LENGTH, key, label, observe, "mean", headline if is_headline else None)


_LENGTH_MEASURES = (
    _length("decisions", "decisions", lambda played: played.pace.decisions, is_headline=False),
    _length("private_looks", "private looks", lambda played: played.pace.looks, is_headline=False),
    _length("passes", "laptop passes", lambda played: played.pace.passes),
    _length("minutes", "minutes, estimated", lambda played: played.pace.minutes),
    _length("timed_minutes", "minutes, as timed", lambda played: played.timed_minutes),
)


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
