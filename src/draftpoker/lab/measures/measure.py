"""What a measure is: its name, its unit, its meaning, and how a hand adds to it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from draftpoker.lab.measures.played import PlayedHand

Unit = Literal["share", "per-100", "mean", "root-mean", "own"]
"""How the ratio is shown: as a percentage, times 100, as it is, as its root, or to 3 digits."""
Observation = tuple[float, int]
"""What a hand adds to the numerator and the denominator: (1, 1) for yes, and (0, 1) for no."""
NOT_OBSERVED: Observation = (0, 0)


class Section(NamedTuple):
    """A group of measures: one object in JSON, and one chart."""

    key: str
    title: str


class Meaning(NamedTuple):
    """What a rise or a fall of a measure means for a game."""

    when_higher: str = ""
    when_lower: str = ""
    better: Literal["higher", "lower"] | None = None
    """None where that is a matter of taste."""


class Headline(NamedTuple):
    """A measure's row on the scorecard."""

    group: str
    label: str
    meaning: Meaning = Meaning()


class Measure(NamedTuple):
    """One figure of a report: the ratio of two sums, which `observe` adds to for each hand."""

    section: Section
    key: str
    label: str
    observe: Callable[[PlayedHand], Observation]
    unit: Unit = "share"
    headline: Headline | None = None
    ablation: str | None = None
    """With one of `ABLATIONS`, it observes only the extra hands that are played with that."""

    @property
    def full_key(self) -> str:
        return f"{self.section.key}.{self.key}"
