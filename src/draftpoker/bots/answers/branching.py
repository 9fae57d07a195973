"""A hand played by one bot in every seat, and again from a question with another answer.

Both lines have the same cards and the same random numbers, so most luck drops out of the gap.
"""

from collections import Counter
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.view import View

Act = Callable[[View, Random], Action]


class Asked(NamedTuple):
    step: int
    """How many moves came before it."""
    view: View


class Line(NamedTuple):
    """One way that a hand went."""

    actions: tuple[Action, ...]
    net: tuple[int, ...]
    asked: list[Asked]
    """The designer's questions, after any moves that it was given."""


def play_line(record: HandRecord, first: Sequence[Action], act: Act, seed: str) -> Line:
    """The hand from those moves on. A move's random numbers do not depend on any other move."""
    hand, asked, turns = record.replay(0), [], Counter[tuple[int, int]]()
    for action in first:
        turns[action.seat, hand.phase_index] += 1
        hand.play(action)
    step = len(first)
    while (seat := hand.turn) is not None:
        yield_to_ui()
        view = hand.view(seat, perfect_memory=True)
        if view.decision and view.decision.options:
            asked.append(Asked(step, view))
        turn = seat, view.phase_index
        turns[turn] += 1
        hand.play(act(view, Random(f"{seed} {turn} {turns[turn]}")))
        step += 1
    assert hand.outcome
    return Line(hand.record.actions, hand.outcome.net, asked)
