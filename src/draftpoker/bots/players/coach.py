"""Sharp as a teacher: what to do now, and which pick of a finished hand cost most."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from math import fsum, inf, sqrt
from random import Random
from statistics import fmean
from typing import NamedTuple

from draftpoker.bots.answers.appraisal import appraise, facts_about
from draftpoker.bots.answers.choosing import worths_by
from draftpoker.bots.answers.naming import question_name
from draftpoker.bots.betting.chances import by_rival, chances_by_action, odds_against
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.players.sharp import Advice, Sharp, blended_chance, shortlist
from draftpoker.bots.search.lookahead import Playout, total_share, try_out
from draftpoker.bots.value_model.custom_features import CustomFeatures
from draftpoker.bots.value_model.features import Features
from draftpoker.bots.value_model.option_values import expected_pot
from draftpoker.bots.value_model.picking import learned_worths
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.errors import DesignError
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.view import View

_SEED = 0
_SUSPECTS = 2
_MOST_BATCHES = 5
"""How many of sharp's budgets a pick may take. In one, luck is as large as most true gaps."""
_Z_SCORE = 2.4
"""How many standard errors make a gap clear. It is above 2 because many pairs are compared."""
_ALWAYS_CLOSE, _NEVER_CLOSE = 0.02, 0.05
"""Gaps between two chances. One that lies between these is close if it is within the noise."""
_LEAST_CHANCE = 1e-9
_DRAWS_FOR_A_PASS = 100
"""The learned chance of passing a pile comes from a few random cards, so many are averaged."""


class PickAdvice(NamedTuple):
    """The coach's choice of a card, and the evidence for it."""

    action: Action
    chances: dict[Action, float]
    """The seat's expected share of the pot after each choice.

    None is above that of `action`, unless it costs more. It is empty if `@f.bot` chose.
    """
    close: list[Action]
    """The other choices that cannot be told apart from it, best first."""
    wins: list[tuple[MadeHand, float]]
    """Each hand that the seat won with in the playouts, and its part of the chance."""
    hurt: list[int]
    """The rivals who won clearly less than after the next best choice."""
    lead: float | None = None
    """For a learned answer, the chips by which it beats the next that is not close."""


class Coach(Sharp):
    """Sharp without bluffs or traps, which have no reason that the cards would bear out."""

    def __init__(self) -> None:
        super().__init__(style=STEADY._replace(bluffs=0, traps=0))

    def explain_bet(self, view: View) -> Advice:
        """The advice on a bet, always the same for a view."""
        return self.advise(view, Random(_SEED))

    def explain_pick(self, view: View) -> PickAdvice:
        """The advice on a card, always the same for a view.

        It looks to the showdown, so that a card's chance is the one given at the next bet.
        """
        assert view.decision
        rng, features, seat = Random(_SEED), self.features(view), view.decision.seat
        if view.decision.options:
            return self._explain_option(features, rng)
        learned = _learned_chances(features, rng)
        best, playouts = self._race(features, learned, rng)
        chances = {
            action: self._after_the_betting(chance, features)
            for action, chance in _chances(best, learned, playouts).items()
        }
        others = sorted((a for a in chances if a != best), key=chances.__getitem__, reverse=True)
        next_best = next((playouts[each] for each in others if each in playouts), [])
        gaps = {each: _difference(playouts[best], next_best, each) for each in view.live}
        noise = _clamp(gaps[seat].standard_error, _ALWAYS_CLOSE, _NEVER_CLOSE)
        return PickAdvice(
            best,
            chances,
            close=[each for each in others if chances[best] - chances[each] <= noise],
            wins=_wins(playouts[best], seat, chances[best]),
            hurt=[
                rival for rival, gap in gaps.items() if rival != seat and gap.is_clearly_negative
            ],
        )

    def _explain_option(self, features: Features, rng: Random) -> PickAdvice:
        """The advice on a designer's question, which has no playouts to go by."""
        view = features.view
        assert view.decision
        if chosen := self._designers_choice(view, rng):
            return PickAdvice(chosen, {}, [], [], [])
        assert isinstance(features, CustomFeatures)
        appraisals = appraise(features, view.decision.actions, rng)
        rounds = self.learned(view).answers.get(question_name(view), [])
        is_learned = bool(rounds) and not all(option.take for option in view.decision.options)
        worths = dict(zip(view.decision.actions, learned_worths(features, rng), strict=True))
        nets = {action: worth.net for action, worth in worths.items()}
        if rounds and len(appraisals) > 1:
            facts = facts_about(appraisals, features)
            by_round = [worths_by(weights, appraisals, facts) for weights in rounds]
            nets = {each.action: fmean(by) for each, *by in zip(appraisals, *by_round, strict=True)}
        best, *others = sorted(nets, key=nets.__getitem__, reverse=True)
        close = [each for each in others if nets[best] - nets[each] <= _ALWAYS_CLOSE]
        if is_learned and others:
            behind = next((nets[each] for each in others if each not in close), nets[best])
            return PickAdvice(best, {}, close, [], [], (nets[best] - behind) * expected_pot(view))
        chances = {
            action: self._after_the_betting(worth.chance, features)
            for action, worth in worths.items()
        }
        return PickAdvice(best, chances, close, [], [])

    def _race(
        self, features: Features, learned: Mapping[Action, float], rng: Random
    ) -> tuple[Action, dict[Action, list[Playout]]]:
        """The best choice, and the playouts of each that was tried, by successive elimination.

        After each batch of deals, choices that are clearly behind the leader drop out. Of those
        left, the learned favourite is taken: to take the leader would be to pick by luck.
        """
        view = features.view
        assert view.decision
        seat, left = view.decision.seat, shortlist(learned, view.decision)
        playouts: dict[Action, list[Playout]] = {action: [] for action in left}
        for _ in range(_MOST_BATCHES):
            batch = try_out(features.model, view, left, self.moves, None, rng)
            for action, played in zip(left, batch, strict=True):
                playouts[action] += played
            leader = max(left, key=lambda action: total_share(playouts[action], seat))
            gaps = {each: _difference(playouts[each], playouts[leader], seat) for each in left}
            left = [each for each in left if not gaps[each].is_clearly_negative]
            behind = [gaps[each] for each in left if each != leader]
            if not batch[0] or all(gap.margin < _ALWAYS_CLOSE for gap in behind):
                break
        return left[0], playouts

    def _after_the_betting(self, chance: float, features: Features) -> float:
        threats = odds_against(features, 0)
        scale = (1 / _clamp(chance, _LEAST_CHANCE, 1 - _LEAST_CHANCE) - 1) / sum(threats.values())
        odds = {seat: scale * threat for seat, threat in threats.items()}
        return self.opponent_model(features.view).chance(by_rival(odds), self.style.respect)


class _Difference(NamedTuple):
    """An estimate of how much more of the pot a seat wins after one choice than after another."""

    mean: float
    standard_error: float

    @property
    def margin(self) -> float:
        return _Z_SCORE * self.standard_error

    @property
    def is_clearly_negative(self) -> bool:
        return self.mean < -self.margin


def _difference(these: Sequence[Playout], those: Sequence[Playout], seat: int) -> _Difference:
    """The paired difference between two choices' playouts, over the deals that both had."""
    if not those:
        return _Difference(0, inf)
    gaps = [
        one.shares.get(seat, 0) - other.shares.get(seat, 0)
        for one, other in zip(these, those, strict=False)
    ]
    mean = fmean(gaps)
    squares = 1 + fsum((gap - mean) ** 2 for gap in gaps)  # The 1 doubts a few deals that agree.
    return _Difference(mean, sqrt(squares) / len(gaps))


def _learned_chances(features: Features, rng: Random) -> dict[Action, float]:
    assert features.view.decision
    count = _DRAWS_FOR_A_PASS if features.view.decision.kind == "pile" else 1
    draws = [chances_by_action(features, rng) for _ in range(count)]
    return {action: fmean(draw[action] for draw in draws) for action in draws[0]}


def _chances(
    best: Action, learned: Mapping[Action, float], playouts: Mapping[Action, Sequence[Playout]]
) -> dict[Action, float]:
    """Each choice's chance: that of the best, less its gap on the deals that both had."""
    level = blended_chance(learned[best], playouts[best], best.seat)
    chances = {best: level}  # It goes first, so that `max` finds it in a tie.
    for action, chance in learned.items():
        if action in playouts:
            same_deals = playouts[best][: len(playouts[action])]
            gap = blended_chance(learned[best], same_deals, best.seat)
            gap -= blended_chance(chance, playouts[action], best.seat)
        else:
            gap = level * (1 - chance / learned[best])
        chances[action] = level - max(gap, 0)  # A lead that is not clear is put down to luck.
    return chances


def _wins(playouts: Sequence[Playout], seat: int, chance: float) -> list[tuple[MadeHand, float]]:
    """The hands that a seat won with, and `chance` divided among them by the pots that each won."""
    won = []
    for shares, outcome in playouts:
        assert outcome
        sides = [share.side for share in outcome.pots[0].shares if share.seat == seat]
        for side in sides:
            made = outcome.shown[seat].on(side)
            assert made
            won.append((made, shares[seat] / len(sides)))
    total = fsum(pots for _, pots in won)
    return [(made, chance * pots / total) for made, pots in won]


def _clamp(value: float, lowest: float, highest: float) -> float:
    return max(lowest, min(value, highest))


class CostlyPick(NamedTuple):
    step: int
    """How many moves came before it."""
    made: Action
    chances: dict[Action, float]

    @property
    def better(self) -> Action:
        return max(self.chances, key=self.chances.__getitem__)

    @property
    def cost(self) -> float:
        return self.chances[self.better] - self.chances[self.made]


def costliest_pick(record: HandRecord, seat: int) -> CostlyPick | None:
    """The seat's worst pick, by what it knew then. Learned values shortlist; the coach judges.

    A designer's options are not judged: there may be more to them than cards and chips.
    """
    hand, coach, suspects = record.replay(0), Coach(), []
    for step, action in enumerate(record.actions):
        view = hand.view(seat, perfect_memory=True)
        if action.seat == seat and view.decision and view.decision.kind not in ("bet", "choose"):
            chances = _learned_chances(coach.features(view), Random(_SEED))
            suspects.append((CostlyPick(step, action, chances), view))
        hand.play(action)
    suspects.sort(key=lambda suspect: -suspect[0].cost)
    costly_picks = []
    for suspect, view in suspects[:_SUSPECTS]:
        if suspect.cost > 0:
            with suppress(DesignError):  # A scoring may fail in a playout.
                advice = coach.explain_pick(view)
                if suspect.made not in (advice.action, *advice.close):
                    costly_picks.append(suspect._replace(chances=advice.chances))
    return max(costly_picks, key=lambda pick: pick.cost, default=None)
