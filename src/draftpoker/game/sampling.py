"""What to expect of some rules at some table, from a few hands that bots play out."""

from contextlib import suppress
from functools import lru_cache, partial
from random import Random
from statistics import fmean
from typing import NamedTuple

from draftpoker.bots.cache import already_learned
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.players.untrained import Untrained
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.errors import DesignError
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.options import MOST_CHIPS
from draftpoker.engine.rules.rules import Rules
from draftpoker.game.pace import Pace
from draftpoker.game.thinker import Thinker
from draftpoker.text.rulebook import what_usually_wins

HANDS = 60
_BETS_A_STACK = 50


class Sample(NamedTuple):
    minutes: float
    """How long a hand takes when people share a laptop."""
    minutes_on_phones: float
    usual_winner: MadeHand | None
    """The middle one of the hands that won a showdown."""


def sample_of(settled: Rules, people: tuple[bool, ...]) -> Sample:
    """Play the hands, which takes a moment. `people` says, by seat, who is not a bot."""
    return _sample(settled, people, already_learned(settled, len(people)) is not None)


@lru_cache(maxsize=64)
def _sample(rules: Rules, people: tuple[bool, ...], is_learned: bool) -> Sample:
    bot, rng = Casual() if is_learned else Untrained(), Random(0)
    stack = min(_BETS_A_STACK * max(rules.bet, rules.ante, *rules.blinds), MOST_CHIPS)
    paces, winners = [], []
    for _ in range(HANDS):
        pace = Pace()
        with suppress(DesignError):  # The table reports a designer's mistake when it meets it.
            hand = Hand(rules, [stack] * len(people), rules.shuffled_deck(rng))
            while (seat := hand.turn) is not None:
                view = hand.view(seat, perfect_memory=True)
                if people[seat]:
                    pace.note(view)
                hand.play(bot.act(view, rng))
            assert hand.outcome
            if not rules.scorer.custom:  # No usual hand sums up a designer's way to win.
                winners += [made for _, made in hand.outcome.ranked(rules.scorer.sides[0])[:1]]
        paces.append(pace)
    winners.sort(key=lambda made: made.value)
    return Sample(
        fmean(pace.minutes for pace in paces),
        fmean(pace.minutes_on_phones for pace in paces),
        winners[len(winners) // 2] if winners else None,
    )


async def usual_winner(settled: Rules, players: int, thinker: Thinker) -> str:
    """A sentence on which hand it usually takes to win at such a table."""
    sample = await thinker.think(partial(sample_of, settled, (True,) * players))
    return what_usually_wins(sample.usual_winner, players)
