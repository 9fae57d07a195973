"""Replies to casual that leave its play once, to bet or raise on the last round."""

from collections.abc import Collection, Iterator, Sequence
from random import Random
from typing import Literal, NamedTuple

from benchmarks.branching import STACK, Line, Turn, branch, chance_at
from draftpoker.bots.betting.wagering import is_weak, sized_wager
from draftpoker.bots.players.casual import Casual

Kind = Literal["bluff bet", "bluff raise", "value"]
BLUFFS: tuple[Kind, ...] = ("bluff bet", "bluff raise")
SIZES = {"least": 0, "half pot": 0.5, "pot": 1, "twice pot": 2, "all-in": STACK}
"""Each as a fraction of the pot."""
_LIKELY_WINNER = 0.7


class LateWager(NamedTuple):
    """A wager made in place of casual's move, and what came of it."""

    kind: Kind
    size: str
    line: Line
    gain: int
    """The chips that the seat won, less those that it won by casual's move."""
    pot: int
    risk: int
    """The chips that the wager added to the pot."""


def late_wagers(
    played: Line, bots: Sequence[Casual], kinds: Collection[Kind], rng: Random
) -> Iterator[LateWager]:
    """Each size of wager, at each seat's first chance to make one of each kind."""
    tried = set()
    for turn in played.turns:
        view, decision, seat = turn.view, turn.decision, turn.decision.seat
        if view.phase_index < len(view.rules.phases) - 1 or not decision.most:
            continue
        kind = _kind_of_wager(turn, bots[seat])
        if kind is None or kind not in kinds or (seat, kind) in tried:
            continue
        tried.add((seat, kind))
        lines: dict[int, Line] = {}  # With a short stack, several sizes are the same wager.
        for size in sizes_under(view.rules.betting):
            total, _ = sized_wager(view, decision, SIZES[size])
            if total not in lines:
                lines[total] = branch(turn, decision.wager(total), bots, rng)
            gain = lines[total].net[seat] - played.net[seat]
            yield LateWager(kind, size, lines[total], gain, view.pot, total - decision.wagered)


def sizes_under(limit: str) -> list[str]:
    return ["least"] if limit == "fixed-limit" else list(SIZES)


def _kind_of_wager(turn: Turn, bot: Casual) -> Kind | None:
    """What a wager would be at this turn, or None with a middling hand."""
    if turn.action.kind == "fold":
        return "bluff raise"
    chance = chance_at(turn, bot)
    if turn.action.kind == "check" and is_weak(turn.view, chance):
        return "bluff bet"
    return "value" if chance > _LIKELY_WINNER else None
