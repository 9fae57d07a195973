"""Measures of what thought adds to picks and answers: one casual bot among simple ones.

There is no betting. Each player is taken to stake the same, and pays any prices on top.
"""

from collections.abc import Callable
from functools import partial
from random import Random

from draftpoker.bots.base import Bot
from draftpoker.bots.players.untrained import Untrained
from draftpoker.bots.value_model.option_values import BIG_BETS_A_ROUND
from draftpoker.bots.value_model.shares import showdown_shares
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.events import OptionChosen
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.limits import big_bet_of
from draftpoker.engine.rules.rules import Rules
from draftpoker.lab.measures.measure import Headline, Measure, Observation, Section
from draftpoker.lab.measures.replays import Deal, Replay

SKILL = Section("skill", "Skill, and the swing in big bets")
_HANDS = 1500

Picker = Callable[[Hand, Decision, Random], Action]


def _at_random(hand: Hand, decision: Decision, rng: Random) -> Action:
    return rng.choice(decision.actions)


def _as_bot(bot: Bot, hand: Hand, decision: Decision, rng: Random) -> Action:
    return bot.act(hand.view(decision.seat, perfect_memory=True), rng)


def _edge_over(rival: Picker, deal: Deal) -> float | None:
    """What the casual bot wins from every seat: 0 if it breaks even, and 1 if it has every pot."""
    if deal.casual is None or deal.record.actions:
        return None
    seats, won, at_stake = len(deal.record.stacks), 0.0, 0.0
    for casual_seat in range(seats):
        pickers = [rival] * seats
        pickers[casual_seat] = partial(_as_bot, deal.casual)
        hand, rng = deal.record.replay(), Random(deal.seed)
        while (seat := hand.turn) is not None and (decision := hand.decision(seat)):
            is_bet = decision.is_bet
            hand.play(decision.check_or_call if is_bet else pickers[seat](hand, decision, rng))
        assert hand.outcome
        share = showdown_shares(hand.outcome, deal.record.rules.scorer).get(casual_seat, 0)
        stake, prices = _stake_of(deal.record.rules), _prices_paid(hand)
        to_the_pot = sum(prices)  # What one player pays another cancels out.
        won += share * (seats * stake + to_the_pot) - stake - prices[casual_seat]
        at_stake += (
            (seats - 1) * stake + sum(max(0, each) for each in prices) - max(0, prices[casual_seat])
        )
    return round(won / at_stake, 12)


def _stake_of(rules: Rules) -> float:
    """What a player is taken to put in a pot with betting, against which prices are weighed."""
    return max(1, rules.ante + BIG_BETS_A_ROUND * big_bet_of(rules) * rules.betting_rounds)


def _prices_paid(hand: Hand) -> list[int]:
    """By seat, the chips paid for options, less those that other players paid to it."""
    prices = [0] * len(hand.stacks)
    for event in hand.view().log if hand.record.rules.custom_phases else ():
        if isinstance(event, OptionChosen):
            prices[event.seat] += event.paid
            if event.paid_to is not None:
                prices[event.paid_to] -= event.paid
    return prices


def _observe(edge: float) -> Observation:
    return edge, 1


def _measure(key: str, rival: Picker, headline: Headline) -> Measure:
    replay = Replay(partial(_edge_over, rival), _HANDS, is_from_every_seat=True)
    return Measure(
        SKILL, key, headline.label, _observe, "percent", headline, replay, is_about_bots=True
    )


OVER_RANDOM = _measure(
    "over_random",
    _at_random,
    Headline(
        "over random picks",
        0.05,
        "more reward for picking",
        "less reward for picking",
        better="higher",
    ),
)
OVER_GREEDY = _measure(
    "over_greedy",
    partial(_as_bot, Untrained()),
    Headline("over greedy picks", 0.05, "harder picks", "more obvious picks", better="higher"),
)
