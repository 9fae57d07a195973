"""What a row is, and how two things are measured side by side."""

from collections.abc import Callable
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

Sample = Callable[[], float]
Measure = Callable[[], tuple[float, float]]


class Row(NamedTuple):
    name: str
    measure: Measure
    """Gives our figure, then the peer's."""
    peer: str
    unit: str
    at_least: float | None
    at_most: float | None
    under: float | None

    @property
    def bound(self) -> str:
        if self.under is not None:
            return f"< {self.under:g} {self.unit}"
        if self.at_least is not None:
            return f">= {self.at_least:g}"
        return "" if self.at_most is None else f"<= {self.at_most:g}"

    def is_met_by(self, ours: float, peer: float) -> bool:
        if self.under is not None and ours >= self.under:
            return False
        return (self.at_least or 0) <= ours / peer <= (self.at_most or float("inf"))


ROWS: dict[str, Row] = {}


def row(
    name: str,
    *,
    peer: str,
    unit: str,
    at_least: float | None = None,
    at_most: float | None = None,
    under: float | None = None,
) -> Callable[[Measure], Measure]:
    """Add a row. `at_least` and `at_most` bound our figure over the peer's, and `under` ours.

    They are set a little beyond today's figures, so that a slip fails and noise does not.
    """

    def add(measure: Measure) -> Measure:
        ROWS[name] = Row(name, measure, peer, unit, at_least, at_most, under)
        return measure

    return add


def interleaved(
    ours: Sample, peer: Sample, *, rounds: int = 7, warm_up: bool = True
) -> tuple[float, float]:
    """The median of each. They take turns, so that a busy spell slows both alike."""
    if warm_up:
        ours()
        peer()
    our_samples, peer_samples = zip(*[(ours(), peer()) for _ in range(rounds)], strict=True)
    return median(our_samples), median(peer_samples)


def per_second(work: Callable[[], int], clock: Callable[[], float] = process_time) -> Sample:
    """How fast `work` goes. It returns how many things it did."""

    def sample() -> float:
        start = clock()
        done = work()
        return done / (clock() - start)

    return sample


def peak_megabytes(process: int | str = "self") -> float:
    """Linux only. `getrusage` would count the memory of whatever started the process."""
    status = Path(f"/proc/{process}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
