"""Weighing the options of a designer's question: the cards that each leaves, less its price."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import ceil, fsum, log2
from random import Random
from typing import NamedTuple

from draftpoker.bots.value_model.percentiles import Holding
from draftpoker.bots.yielding import yield_to_ui
from draftpoker.engine.actions import Action, option_effect
from draftpoker.engine.cards.card import Card, Cards, missing_from
from draftpoker.engine.cards.ranking import MOST_CARDS
from draftpoker.engine.custom.questions import Option
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.rules.counting import count_by_playing
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View, cards_seen

DRAWS, DRAWS_IN_LEARNING = 300, 60
"""How many sampled draws a question is worth, over all of its options."""
_MOST_DRAWS_A_ROUND = 24
"""The most for one option in one round of sampling."""
BIG_BETS_A_ROUND = 0.5
"""What each live player is taken to put into each betting round to come. It is a guess."""

Judge = Callable[[Holding], float]
"""The share of the pot that the viewer can expect with some cards."""


class Prospect(NamedTuple):
    """What an option leaves a seat with."""

    holding: Holding
    unknown: int
    """How many more cards it will get, which it has yet to see."""
    is_face_up: bool
    """Whether those will lie face up."""
    folds: bool = False

    def with_cards(self, cards: Cards) -> Holding:
        """The holding, with the first of `cards` for the unknown ones."""
        (held, upcards), new = self.holding, cards[: self.unknown]
        return Holding(held + new, upcards + new if self.is_face_up else upcards)


class Worth(NamedTuple):
    net: float
    """The chance, less the price as a part of the pot that can be expected."""
    chance: float


def prospect_of(view: View, option: Option) -> Prospect:
    seat = view.seat or 0
    effect, cards, upcards = option_effect(seat, option), view.cards or (), view.upcards[seat]
    lost_upcards = missing_from(missing_from(upcards, cards), effect.lost)
    upcards = missing_from(lost_upcards, upcards)
    upcards += missing_from(upcards, effect.shown) + effect.gained * option.face_up
    holding = Holding(tuple(sorted(effect.cards_after(cards))), tuple(sorted(upcards)))
    return Prospect(holding, effect.drawn, option.face_up and effect.drawn > 0, option.fold)


def option_worths(
    view: View, options: Sequence[Option], judge: Judge, rng: Random, draws: int = DRAWS
) -> list[Worth]:
    """What each option is worth. Those with unknown cards are tried on the same sampled draws.

    After each round of draws the worse half drop out, and stay behind those that go on.
    """
    pot = expected_pot(view)
    prices = [option.pay / pot for option in options]
    choices = list(zip(_prospects(view, options), prices, strict=True))
    left = list(dict.fromkeys(choices))
    tried: dict[Prospect, list[float]] = {prospect: [] for prospect, _ in left}
    for prospect, chances in tried.items():
        if _size(prospect) + len(view.board) > MOST_CARDS:  # To choose it would cancel the hand.
            chances.append(-1)
        elif prospect.folds:
            chances.append(0)
        elif not prospect.unknown:
            chances.append(judge(prospect.holding))
    uncertain = {prospect for prospect, chances in tried.items() if not chances}

    def net(choice: tuple[Prospect, float]) -> float:
        prospect, price = choice
        return fsum(tried[prospect]) / len(tried[prospect]) - price

    rounds, dropped = max(1, ceil(log2(len(left)))), left[:0]
    deck = _unseen(view) if uncertain else []
    for _ in range(rounds):
        yield_to_ui()
        if sampled := uncertain.intersection([prospect for prospect, _ in left]):
            most = min(max(prospect.unknown for prospect in sampled), len(deck))
            for _ in range(max(1, min(draws // rounds // len(sampled), _MOST_DRAWS_A_ROUND))):
                cards = tuple(rng.sample(deck, most))
                for prospect in sampled:
                    tried[prospect].append(judge(prospect.with_cards(cards)))
        left.sort(key=net, reverse=True)
        half = ceil(len(left) / 2)
        left, dropped = left[:half], left[half:] + dropped
    best = net(left[0])
    nets = {left[0]: best} | {each: _behind(net(each), best) for each in dropped}
    return [Worth(nets[choice], nets[choice] + choice[1]) for choice in choices]


def _behind(net: float, best: float) -> float:
    """An option that dropped out can only be ahead by the luck of its few draws."""
    return net if net <= best else best - 1e-9


def best_of(actions: Sequence[Action], values: Sequence[float], rng: Random) -> Action:
    """The action of most value. Ties go at random, since the options' order says nothing."""
    best = max(values)
    return rng.choice([each for each, value in zip(actions, values, strict=True) if value == best])


def best_option(view: View, judge: Judge, rng: Random) -> Action:
    assert view.decision
    worths = option_worths(view, view.decision.options, judge, rng)
    return best_of(view.decision.actions, [worth.net for worth in worths], rng)


def expected_pot(view: View) -> float:
    """The pot, with the bets to come, and the price of staying in for all who are asked it."""
    rules, options = view.rules, view.decision.options if view.decision else ()
    rounds = len([phase for phase in rules.phases[view.phase_index :] if type(phase) is Bet])
    to_come = BIG_BETS_A_ROUND * big_bet_of(rules) * rounds
    if any(option.fold for option in options):
        to_come += min((option.pay for option in options if not option.fold), default=0)
    return max(1, view.pot + sum([min(to_come, view.stacks[seat]) for seat in view.live]))


def _prospects(view: View, options: Sequence[Option]) -> list[Prospect]:
    """To pass on a card is to get another later, if nobody ends the phase with fewer."""
    prospects = [prospect_of(view, option) for option in options]
    fewest = fewest_cards(view.rules)[view.phase_index] - len(view.board)
    sure = min(fewest, max(map(_size, prospects)))
    is_face_up = any(option.face_up for option in options)
    return [
        Prospect(each.holding, sure - len(each.holding.cards), is_face_up)
        if _size(each) < sure and not each.folds
        else each
        for each in prospects
    ]


def _size(prospect: Prospect) -> int:
    return len(prospect.holding.cards) + prospect.unknown


@lru_cache(maxsize=64)
def fewest_cards(rules: Rules) -> list[int]:
    """After each phase, the fewest cards that a player was seen to have, with the board."""
    counts = count_by_playing(rules.phases, rules, tuple(rules.full_deck), min)
    return [count.in_hand for count in counts]


def _unseen(view: View) -> list[Card]:
    deck = view.rules.full_deck
    return list(missing_from(cards_seen(view), deck)) or deck
