"""Decisions near one of casual's thresholds, each played both ways.

Only these change when a parameter moves a little, so they are all that a step needs.
"""

from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from benchmarks.branching import CachingCasual, Line, Turn, branch, chance_at
from draftpoker import Action
from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.opponent_model import OpponentModel
from draftpoker.bots.betting.parameters import Parameters, Style
from draftpoker.bots.betting.wagering import (
    chance_needed,
    faces_a_real_bet,
    sized_wager,
    spare_edge,
)
from draftpoker.bots.players.casual import Casual

_CLOSE_CALL = 0.5
"""How near the chance must be to the chance needed, as a part of it."""
_CLOSE_WAGER = 0.12
_NUDGE = 1e-4


class Sample(NamedTuple):
    """A close decision: to call or fold, or to wager or not."""

    group: str
    """The field of `Parameters` that decides it."""
    margin: float
    """How far the hand was above the threshold."""
    slopes: list[float]
    """By parameter of the group, the derivative of the margin."""
    advantage: float
    """What the call or wager won over the other move, in pots."""
    weight: float


class Sampler:
    """A finder of the close decisions of bots that bet by these parameters."""

    def __init__(self, parameters: Parameters, rng: Random) -> None:
        self._style, self._rng = Style(parameters=parameters), rng
        self._nudged = {
            group: [
                Style(parameters=_nudged(parameters, group, name))
                for name in getattr(parameters, group)._fields
            ]
            for group in parameters._fields
        }

    def calls(self, line: Line, bots: Sequence[Casual], weight: float) -> Iterator[Sample]:
        for turn, stands_for in self._turns(line, bots):
            if turn.action.kind not in ("call", "fold"):
                continue
            view, bot = turn.view, bots[turn.decision.seat]
            needed = chance_needed(view, bot.opponent_model(view).fraction_dealt, self._style)
            margin, window = chance_at(turn, bot) - needed, _CLOSE_CALL * needed
            if abs(margin) >= window:
                continue
            margins = [_call_margin(turn, bot, style) for style in self._nudged["calling"]]
            fold, call, *_ = turn.decision.actions
            chips = self._won(turn, call, line, bots) - self._won(turn, fold, line, bots)
            pot = pot_odds(view).final_pot
            # A wider window takes in more decisions, so each counts for less.
            importance = weight * stands_for * pot / window
            yield Sample("calling", margin, _slopes(margins, margin), chips / pot, importance)

    def wagers(self, line: Line, bots: Sequence[Casual]) -> Iterator[Sample]:
        for turn, stands_for in self._turns(line, bots):
            view, decision, bot = turn.view, turn.decision, bots[turn.decision.seat]
            if not decision.most:
                continue
            chance, dealt = chance_at(turn, bot), bot.opponent_model(view).fraction_dealt
            total, price = sized_wager(view, decision, self._style.pot_fraction)
            margin = spare_edge(view, chance, dealt, price, self._style)
            if abs(margin) >= _CLOSE_WAGER:
                continue
            group = "to_raise" if faces_a_real_bet(view) else "to_bet"
            margins = [spare_edge(view, chance, dealt, price, each) for each in self._nudged[group]]
            calls = decision.to_call and chance >= chance_needed(view, dealt, self._style)
            chips = self._won(turn, decision.wager(total), line, bots)
            chips -= self._won(turn, decision.actions[1 if calls else 0], line, bots)
            pot = view.pot + total - decision.wagered
            yield Sample(group, margin, _slopes(margins, margin), chips / pot, stands_for * pot)

    def _turns(self, line: Line, bots: Sequence[Casual]) -> Iterator[tuple[Turn, float]]:
        """Casual's turns to look at, and how many each stands for.

        An early one is tried less often, since it takes longer to play out and has a smaller pot.
        """
        for turn in line.turns:
            bot = bots[turn.decision.seat]
            if isinstance(bot, CachingCasual):
                share = (turn.view.phase_index + 1) / len(turn.view.rules.phases)
                if self._rng.random() < share:
                    yield turn, 1 / share

    def _won(self, turn: Turn, action: Action, line: Line, bots: Sequence[Casual]) -> int:
        """The chips that the seat wins by that move."""
        if action.kind == "fold":
            return -turn.view.committed[action.seat]
        if action != turn.action:
            line = branch(turn, action, bots, self._rng)
        return line.net[action.seat]


def _call_margin(turn: Turn, bot: Casual, style: Style) -> float:
    view = turn.view
    opponents = OpponentModel(view, style.parameters_for(view.rules).calling)
    opponents.catch_up(view)
    chance = opponents.chance(bot.contests(view), style.respect)
    return chance - chance_needed(view, opponents.fraction_dealt, style)


def _nudged(parameters: Parameters, group: str, name: str) -> Parameters:
    values = getattr(parameters, group)
    return parameters._replace(**{group: values._replace(**{name: getattr(values, name) + _NUDGE})})


def _slopes(nudged_margins: Sequence[float], margin: float) -> list[float]:
    return [(each - margin) / _NUDGE for each in nudged_margins]
