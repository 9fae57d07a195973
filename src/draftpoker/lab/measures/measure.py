"""What a measure is: its name, its unit, its meaning, and how a hand adds to it."""

from collections.abc import Callable
from typing import Any, Literal, NamedTuple

from draftpoker.lab.measures.played import PlayedHand
from draftpoker.lab.measures.replays import Replay

Unit = Literal["share", "percent", "per-100", "mean", "root-mean", "own"]
"""How the ratio is shown.

A share lies between 0 and 1, and a percent need not. The rest are shown times 100, as they are, as
their root, and to 3 digits.
"""
Observation = tuple[float, int]
"""What a hand adds to the numerator and the denominator: (1, 1) for yes, and (0, 1) for no."""
NOT_OBSERVED: Observation = (0, 0)


class Section(NamedTuple):
    """A group of measures: one object in JSON, and one chart."""

    key: str
    title: str


class Headline(NamedTuple):
    """A measure's row on the scorecard, and what a change in it means for a game."""

    label: str
    noticeable: float = 0
    """The least change that is worth a word. These are judgements, and were not measured."""
    when_higher: str = ""
    when_lower: str = ""
    better: Literal["higher", "lower", "nearer zero"] | None = None
    """None where that is a matter of taste."""

    def merit(self, value: float) -> float:
        """The value, turned so that more is better."""
        if self.better == "nearer zero":
            return -abs(value)
        return -value if self.better == "lower" else value

    def meaning(self, before: float, after: float) -> str:
        if self.better == "nearer zero":
            before, after = abs(before), abs(after)
        return self.when_higher if after > before else self.when_lower


class Measure(NamedTuple):
    """One figure of a report: the ratio of two sums, which `observe` adds to for each hand."""

    section: Section
    key: str
    label: str
    observe: Callable[[PlayedHand], Observation] | Callable[[Any], Observation]
    unit: Unit = "share"
    headline: Headline | None = None
    replay: Replay[Any] | None = None
    """With one, `observe` is given its results in place of the run's own hands."""
    is_about_bots: bool = False
    """Whether it rates these very bots, so that only a difference allows for luck in learning."""

    @property
    def full_key(self) -> str:
        return f"{self.section.key}.{self.key}"
