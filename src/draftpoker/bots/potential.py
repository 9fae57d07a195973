"""How good an unfinished hand is likely to become. Sharp's imagined players draft by this.

The scale only orders hands.
"""

from functools import cache, lru_cache
from typing import NamedTuple

from draftpoker.bots.keys import rank_counts
from draftpoker.engine.cards.card import ACE, JOKER
from draftpoker.engine.cards.lazy import LazyTable
from draftpoker.engine.cards.ranking import STRAIGHTS, Category
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Schedule
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.rules import Rules

OPEN_OFFER = 3
"""About how many cards a flop or a Winston turn lets a player choose from."""

# Where each category starts on the scale, and where the last one ends.
_FLOORS = (0.0, 0.08, 0.22, 0.32, 0.46, 0.56, 0.74, 0.90, 1.02, 1.06, 1.10)
_SHAPES = {
    (2, 1): Category.PAIR,
    (2, 2): Category.TWO_PAIR,
    (3, 1): Category.THREE_OF_A_KIND,
    (3, 2): Category.FULL_HOUSE,
    (3, 3): Category.FULL_HOUSE,
}
_STRAIGHT_MASKS = [sum(1 << rank for rank in ranks) for _, ranks in STRAIGHTS]
FLUSH_WORTH = 0.66
_STRAIGHT_WORTH = 0.5
_TOP_RANK_WORTH = 0.07
_LOW_WORTH = 0.62
_UNSEEN = 50


class Slot(NamedTuple):
    """One card of a finished hand: how many it is chosen from, and whether it shows."""

    offer: int
    face_up: bool = False


def has_tables(rules: Rules) -> bool:
    """Whether these tables describe the game."""
    modelled = (Deal, DealPacks, WinstonDraft, Bet)
    simple = [FlopDraft(), *map(PassDraft, range(1, 8))]
    is_plain_ranking = rules.scoring != "low" and rules.wild == "none"
    return is_plain_ranking and all(isinstance(p, modelled) or p in simple for p in rules.phases)


def slots_of(phases: Schedule) -> tuple[Slot, ...]:
    slots: list[Slot] = []
    in_pack = 0
    for phase in phases:
        match phase:
            case Deal(down, up):
                slots += [Slot(1)] * down + [Slot(1, face_up=True)] * up
            case DealPacks(size):
                in_pack = size
            case PassDraft(picks):
                slots += [Slot(in_pack - pick) for pick in range(picks)]
                in_pack -= picks
            case WinstonDraft(picks):
                slots += [Slot(OPEN_OFFER)] * picks
            case FlopDraft():
                slots.append(Slot(OPEN_OFFER, face_up=True))
    return tuple(slots)


class Potential:
    """The tables for one way of drafting. `high` and `low` go by ranks, `flush` by suits."""

    def __init__(self, slots: tuple[Slot, ...], decks: int, hi_lo: bool) -> None:
        self.slots, self.hi_lo = slots, hi_lo
        self._decks = decks
        self._hits, self._grouped = cache(self._work_out_hits), cache(self._work_out_grouped)
        self._straight = cache(self._work_out_straight)
        self.high = LazyTable(self._work_out_high)
        self.low = LazyTable(self._work_out_low)
        self.flush = [self._flush_table(held) for held in range(len(slots) + 1)]

    def _offer_chance(self, held: int, outs: float) -> float:
        """The chance that the next offer holds one of `outs` cards in each deck."""
        return float(1 - max(0, 1 - outs / _UNSEEN) ** self.slots[held].offer)

    def _work_out_hits(self, held: int, needed: int, outs: int, spent: int) -> float:
        """The chance of `needed` more hits, when each hit uses up `spent` of the outs."""
        if needed <= 0 or held + needed > len(self.slots):
            return float(needed <= 0)
        chance = self._offer_chance(held, outs)
        after_hit = self._hits(held + 1, needed - 1, outs - spent, spent)
        return chance * after_hit + (1 - chance) * self._hits(held + 1, needed, outs, spent)

    def _flush_table(self, held: int) -> LazyTable[float]:
        def chance(suits_key: int) -> float:
            missed = 1.0
            for count in (suits_key >> shift & 15 for shift in (0, 4, 8, 12)):
                if count:
                    missed *= 1 - self._hits(held, 5 - count, 13 - count, 1)
            return 1 - missed

        return LazyTable(chance)

    def _work_out_grouped(self, shape: tuple[int, ...]) -> float:
        """What pairs and sets of these sizes, largest first, grow into with the best picks."""
        held = sum(shape)
        if held == len(self.slots):
            first, second, *_ = *shape, 1
            if first >= 4:
                return _FLOORS[Category.FIVE_OF_A_KIND if first > 4 else Category.FOUR_OF_A_KIND]
            return _FLOORS[_SHAPES.get((first, second), Category.HIGH_CARD)]
        options = []
        for at, size in enumerate(shape):
            grown = sorted([*shape[:at], size + 1, *shape[at + 1 :]], reverse=True)
            options.append((self._grouped(tuple(grown)), max(0, 4 - size / self._decks)))
        expected, outs, taken = 0.0, 0.0, 0.0
        for outcome, more_outs in sorted(options, reverse=True):
            outs += more_outs
            expected += outcome * (self._offer_chance(held, outs) - taken)
            taken = self._offer_chance(held, outs)
        return expected + (1 - taken) * self._grouped((*shape, 1))

    def _work_out_straight(self, held: int, mask: int, jokers: int) -> float:
        gaps = [(needed & ~mask).bit_count() for needed in _STRAIGHT_MASKS]
        best, second, *_ = sorted(gaps)
        chances = [self._hits(held, gap - jokers, 4 * gap, 4) for gap in (best, second)]
        return 1 - (1 - chances[0]) * (1 - chances[1])

    def _work_out_high(self, ranks_key: int) -> float:
        counts = rank_counts(ranks_key)
        held = sum(counts.values())
        jokers = counts.pop(JOKER.rank, 0)
        groups = sorted([(count, rank) for rank, count in counts.items()], reverse=True)
        shape = [count for count, _ in groups] or [0]
        shape[0] += jokers
        high = self._grouped(tuple(filter(None, shape)))
        # A joker will also suit whatever the hand turns out to need.
        high += 0.03 * jokers * (len(self.slots) - held)
        for weight, (_, rank) in zip((1, 0.25), groups or [(0, ACE)], strict=False):
            high += weight * _TOP_RANK_WORTH * rank / ACE
        straight = self._straight(held, sum([1 << rank for rank in counts]), jokers)
        return high + straight * max(0, _STRAIGHT_WORTH - high)

    def _work_out_low(self, ranks_key: int) -> float:
        counts = rank_counts(ranks_key)
        lows = sorted(rank % 13 if rank == ACE else rank for rank in counts if not 8 < rank < ACE)
        natural = [rank for rank in lows if rank != JOKER.rank]
        have = len(natural) + counts.get(JOKER.rank, 0)
        chance = self._hits(sum(counts.values()), 5 - have, 4 * max(0, 8 - have), 4)
        # The highest card of a low decides it, so small cards are worth more.
        counted = natural[: 5 - counts.get(JOKER.rank, 0)]
        roughness = sum(0.012 * rank for rank in counted[-2:-1])
        roughness += 0.17 * max(0, max(counted, default=0) - 5)
        return chance * _LOW_WORTH * (1 - roughness)


@lru_cache(maxsize=16)
def _shared_potential(slots: tuple[Slot, ...], decks: int, hi_lo: bool) -> Potential:
    return Potential(slots, decks, hi_lo)


def potential_for(rules: Rules) -> Potential:
    return _shared_potential(slots_of(rules.phases), rules.decks, rules.scorer.splits_pots)
