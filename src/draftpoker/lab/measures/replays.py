"""Playing a deal again, for the measures that ordinary hands cannot give."""

from collections.abc import Callable
from math import ceil
from typing import Generic, NamedTuple, TypeVar

from draftpoker.bots.players.casual import Casual
from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.engine.hand import HandRecord

Result = TypeVar("Result")

USUAL_HANDS = 2000
_VERY_LONG_RUN = 20_000
_DEALS_A_CYCLE = 2 * MEMBERS


class Deal(NamedTuple):
    """One shuffle, and who is there to play it again."""

    number: int
    """Its place in the run, from 0."""
    record: HandRecord
    """It has moves only if people played it."""
    seed: str
    casual: Casual | None
    """A casual bot, if the run has learned the game."""


class Replay(NamedTuple, Generic[Result]):
    """A way to play a deal again. It is done to a sample of the deals, which keeps a run quick."""

    play: Callable[[Deal], Result | None]
    """It gives None if the deal lacks a bot that it needs."""
    hands: int
    """The size of its sample, in a run of the usual length."""
    is_from_every_seat: bool = False
    """Whether it plays a hand for each seat, and not just one."""


def member_for(deal: int) -> int:
    """Which member of an ensemble plays. Each takes two deals, as packs may alternate ways."""
    return deal // 2 % MEMBERS


def sample_size(usual: int, run_length: int) -> float:
    """How many hands a sample has. It stops growing at the usual run, until a very long one."""
    return usual * max(min(1, run_length / USUAL_HANDS), run_length / _VERY_LONG_RUN)


def run_length_for(usual: int, size: float) -> float:
    """How many hands a run needs for a sample of that size."""
    return size / usual * (USUAL_HANDS if size <= usual else _VERY_LONG_RUN)


def is_sampled(deal: int, part: float) -> bool:
    """Whether a deal is in a sample of that part. Deals go by cycles, with every member in each."""
    cycle = deal // _DEALS_A_CYCLE
    return ceil((cycle + 1) * part) > ceil(cycle * part)
