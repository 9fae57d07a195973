"""A hand played once, and then again from any bet with another move.

Both lines have the same cards, so most of the luck drops out of the difference between them.
"""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from draftpoker import Action, Decision, Hand, Rules, View
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.players.casual import Casual

STACK = 100


class Turn(NamedTuple):
    """A betting decision, the move that was made, and the hand as it stood before it."""

    hand: Hand
    view: View
    decision: Decision
    action: Action


class Line(NamedTuple):
    """One way that a hand went: its betting turns, and the chips that each seat won."""

    turns: list[Turn]
    net: tuple[int, ...]


class CachingCasual(Casual):
    """Casual, keeping its chances on the cards, which are the same in most lines of a hand."""

    _looks: object = None

    def contests(self, view: View) -> list[Contest]:
        if view.looks is not self._looks:  # Copies of a hand share them, until a card is seen.
            self._looks = view.looks
            self._contests: dict[object, list[Contest]] = {}
        position = view.phase_index, view.live, view.cards, view.upcards, view.flop, view.board
        if position not in self._contests:
            self._contests[position] = super().contests(view)
        return self._contests[position]


def deal(rules: Rules, players: int, rng: Random) -> Hand:
    """A new hand. Its number is odd or even at random, since packs may change direction."""
    deck = rules.shuffled_deck(rng)
    return Hand(rules, [STACK] * players, deck, number=rng.randint(1, 2))


def play_out(hand: Hand, bots: Sequence[Casual], rng: Random) -> Line:
    turns = []
    while (seat := hand.turn) is not None:
        view = hand.view(seat, perfect_memory=True)
        action = bots[seat].act(view, rng)
        assert view.decision
        if view.decision.is_bet:
            turns.append(Turn(hand.copy(), view, view.decision, action))
        hand.play(action)
    assert hand.outcome
    return Line(turns, hand.outcome.net)


def branch(turn: Turn, action: Action, bots: Sequence[Casual], rng: Random) -> Line:
    """The rest of the hand, had that move been made at the turn."""
    hand = turn.hand.copy()
    hand.play(action)
    return play_out(hand, bots, rng)


def chance_at(turn: Turn, bot: Casual) -> float:
    """The share of the pot that the bot expected at its turn."""
    return bot.opponent_model(turn.view).chance(bot.contests(turn.view), bot.style.respect)
