"""Measures of what thought adds to picks: one casual bot among simple ones, with no betting."""

from collections.abc import Callable
from functools import partial
from random import Random

from draftpoker.bots.base import Bot
from draftpoker.bots.players.untrained import Untrained
from draftpoker.bots.value_model.shares import showdown_shares
from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.hand import Hand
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
    """The casual bot's share of the pots from every seat: 0 if even, and 1 if it has all."""
    if deal.casual is None or deal.record.actions:
        return None
    seats, won = len(deal.record.stacks), 0.0
    for casual_seat in range(seats):
        pickers = [rival] * seats
        pickers[casual_seat] = partial(_as_bot, deal.casual)
        hand, rng = deal.record.replay(), Random(deal.seed)
        while (seat := hand.turn) is not None and (decision := hand.decision(seat)):
            is_bet = decision.is_bet
            hand.play(decision.check_or_call if is_bet else pickers[seat](hand, decision, rng))
        assert hand.outcome
        won += showdown_shares(hand.outcome, deal.record.rules.scorer).get(casual_seat, 0)
    return round((won - 1) / (seats - 1), 12)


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
