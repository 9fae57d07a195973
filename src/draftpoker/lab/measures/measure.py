"""What a measure is: a sum over hands, divided by the number of chances for it."""

from collections.abc import Callable
from typing import Literal, NamedTuple

from draftpoker.lab.measures.played import PlayedHand

Unit = Literal["share", "per-100", "mean", "root-mean", "own"]
Observation = tuple[float, int]
"""What a hand adds to a measure's sum, and to its number of chances."""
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
