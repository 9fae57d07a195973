"""What a hand's potential is worth under these rules, against this many players.

No threshold fits every game: trips win one table and lose the next. So the drafts of a few hundred
hands are played out, from a fixed seed, and their results give a curve for each number of cards.
"""

from bisect import bisect
from collections import defaultdict
from collections.abc import Iterable, Sequence
from functools import lru_cache
from random import Random

from draftpoker.bots.drafting import choose_card
from draftpoker.bots.potential import Potential, potential_for
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.hand import Hand
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.rules.rules import Rules

_SAMPLES = 1000
_LEAST_IN_A_STEP = 20
_ANTE = 1000


class Curve:
    """A rising fit through (lead, share of the pot) points, by pooling adjacent violators."""

    def __init__(self, points: Iterable[tuple[float, float]]) -> None:
        by_lead: defaultdict[float, list[float]] = defaultdict(list)
        for lead, share in points:
            by_lead[lead].append(share)
        steps: list[tuple[float, float, int]] = []
        for lead, shares in sorted(by_lead.items()):
            leads, total, count = lead * len(shares), sum(shares), len(shares)
            while steps and (
                steps[-1][2] < _LEAST_IN_A_STEP or steps[-1][1] / steps[-1][2] >= total / count
            ):
                before = steps.pop()
                leads, total, count = leads + before[0], total + before[1], count + before[2]
            steps.append((leads, total, count))
        self._leads = [leads / count for leads, _, count in steps]
        # Half a result is added to each step, so that no hand is thought certain.
        self._shares = [(total + 0.25) / (count + 0.5) for _, total, count in steps]

    def at(self, lead: float) -> float:
        leads, shares = self._leads, self._shares
        above = bisect(leads, lead)
        if above in (0, len(leads)):
            return shares[max(0, above - 1)]
        part = (lead - leads[above - 1]) / (leads[above] - leads[above - 1])
        return shares[above - 1] + part * (shares[above] - shares[above - 1])


def lead_of(potential: Potential, cards: Cards, rivals_showing: Sequence[Cards]) -> float:
    """How far a hand is ahead of the best one that its rivals show."""
    if not rivals_showing[0]:
        return potential.of(cards)
    return potential.of(cards) - max(map(potential.of, rivals_showing))


def curves_for(rules: Rules, players: int) -> list[Curve]:
    """By the number of cards held, the share of the pot that a lead goes on to win."""
    draft_alone = Rules(
        game="calibration",
        schedule=tuple(phase for phase in rules.phases if not isinstance(phase, Bet)),
        ante=_ANTE,
        scoring=rules.scoring,
        decks=rules.decks,
        jokers=rules.jokers,
        spare_cards=rules.spare_cards,
        draft_order=rules.draft_order,
    )
    return _calibrate(draft_alone, players)


@lru_cache(maxsize=128)
def _calibrate(rules: Rules, players: int) -> list[Curve]:
    potential, rng, seats = potential_for(rules), Random(0), range(players)
    points: list[list[tuple[float, float]]] = [[] for _ in range(len(potential.slots) + 1)]
    for _ in range(_SAMPLES // players):
        hand = Hand(rules, [_ANTE] * players, rules.shuffled_deck(rng))
        while (seat := hand.turn) is not None:
            view = hand.view(seat)
            assert view.decision
            hand.play(choose_card(view, view.decision, potential, rng))
        final = hand.view().shown
        for held, found in enumerate(points):
            face_up = [at for at, slot in enumerate(potential.slots[:held]) if slot.face_up]
            showing = [tuple([cards[at] for at in face_up]) for cards in final]
            for seat in seats:
                lead = lead_of(potential, final[seat][:held], showing[:seat] + showing[seat + 1 :])
                found.append((lead, hand.stacks[seat] / (_ANTE * players)))
    return [Curve(found) for found in points]
