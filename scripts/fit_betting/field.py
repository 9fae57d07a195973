"""The rivals that casual is fitted against: simple strategies, and best replies to its betting."""

from collections import defaultdict
from math import exp
from random import Random

from benchmarks.branching import CachingCasual
from benchmarks.challengers import Maniac, Rock, Thief
from benchmarks.late_wagers import LateWager
from draftpoker.bots.betting.parameters import Style
from draftpoker.bots.players.casual import Casual

_SHARE_OF_HANDS: dict[type[Casual], float] = {
    CachingCasual: 0.6,
    Rock: 0.25,
    Thief: 0.1,
    Maniac: 0.05,
}
_VALUE_WEIGHT = 0.25
"""The weight of each size of value wager. Without them, it would pay to call any odd size."""
_FIRST_WEIGHT, _LEAST_WEIGHT, _MOST_WEIGHT = 0.25, 0.08, 3.0
_LOSS_WANTED = 0.25
"""What a bluff should lose, as a part of the pot or of its cost, whichever is less.

To aim at no loss would leave half of them winning.
"""
_LEARNING_RATE = 5
_PRIOR_BLUFFS = 10
"""How many bluffs that lose just as wanted are counted in, so that a rare one moves slowly."""

_Reply = tuple[int, str, str]
"""The number of players, and the kind and size of a bluff."""


def lineup(players: int, style: Style, rng: Random) -> list[Casual]:
    """Casual bots, with a simple strategy in one seat of some hands."""
    [rival] = rng.choices(list(_SHARE_OF_HANDS), list(_SHARE_OF_HANDS.values()))
    bots: list[Casual] = [CachingCasual(style) for _ in range(players)]
    bots[rng.randrange(players)] = rival(style)
    return bots


class BestReplies:
    """A weight for each late bluff at each size of table, which grows while that bluff wins.

    These are multiplicative weights, so the fit attends most to whatever beats it.
    """

    def __init__(self) -> None:
        self._weights: defaultdict[_Reply, float] = defaultdict(lambda: _FIRST_WEIGHT)
        self._tried: defaultdict[_Reply, list[LateWager]] = defaultdict(list)

    def weigh(self, players: int, wager: LateWager) -> float:
        """The weight of a wager's line. What it gained counts toward the next `update`."""
        if wager.kind == "value":
            return _VALUE_WEIGHT
        reply = players, wager.kind, wager.size
        self._tried[reply].append(wager)
        return self._weights[reply]

    def update(self) -> float:
        """Shift the weights, and give the part of the bluffs that won since the last update."""
        for reply, bluffs in self._tried.items():
            excess = sum(bluff.gain + _LOSS_WANTED * min(bluff.pot, bluff.risk) for bluff in bluffs)
            at_stake = sum(bluff.pot + bluff.risk for bluff in bluffs)
            rate = _LEARNING_RATE * len(bluffs) / (len(bluffs) + _PRIOR_BLUFFS)
            weight = self._weights[reply] * exp(rate * excess / at_stake)
            self._weights[reply] = max(_LEAST_WEIGHT, min(weight, _MOST_WEIGHT))
        won = [sum(bluff.gain for bluff in bluffs) > 0 for bluffs in self._tried.values()]
        self._tried.clear()
        return sum(won) / max(1, len(won))
