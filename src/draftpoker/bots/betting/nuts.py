"""Whether a hand is the nuts: sure of a share of the pot, whatever rivals hold or are dealt.

The scorer judges every hand. The search takes two things for granted about it: a hand is worth
its best five cards, and suits matter only in a high hand's flush.
"""

from collections.abc import Iterator
from itertools import combinations, pairwise

from draftpoker.bots.betting.tracking import whereabouts
from draftpoker.engine.cards.card import ACE, Card, Cards, without, without_each
from draftpoker.engine.cards.scoring import Scoring, Side
from draftpoker.engine.view import View

_HAND_SIZE = 5
_FEWEST_CARDS = 4
"""The smallest hand that is searched. With fewer cards, too much is still to come."""
_MOST_HANDS_SCORED = 100_000
"""The search's budget. Past it, no more cards to come are tried, and nothing is claimed."""


def cannot_lose(view: View) -> bool:
    """Whether the hand is the nuts. A tie is no loss, and in hi-lo either half is enough."""
    rules, cards = view.rules, view.cards
    if rules.functions:  # A designer's scoring or phase may break what the search counts on.
        return False
    if not rules.card_counts[-1].held:  # Everyone plays the board.
        return True
    if view.seat is None or cards is None or len(cards) + len(view.board) < _FEWEST_CARDS:
        return False
    held, pool = whereabouts(view)
    search, upcards = _Search(view, set(held.values())), view.upcards[view.seat]
    face_down = without_each(cards, upcards)
    will_give = any(p.passes_cards and p.cards_lost for p in rules.phases[view.phase_index :])
    for kept in combinations(face_down, _most_kept(view)):
        given = without_each(face_down, kept) if will_give else ()
        is_enough = len(upcards + kept + view.board) >= _FEWEST_CARDS
        if is_enough and search.is_safe(upcards + kept, view.board, (*pool, *given)):
            return True
    return False


def _most_kept(view: View) -> int:
    """How many of its face-down cards the seat can keep through the gives and discards to come."""
    at, counts = view.phase_index, view.rules.card_counts
    most, shown = counts[at].down, 0
    for phase, (before, after) in zip(
        view.rules.phases[at + 1 :], pairwise(counts[at:]), strict=True
    ):
        if phase.cards_lost:
            most = min(most, shown + before.down - phase.cards_lost)
        elif after.held == before.held:
            shown += after.up - before.up
    return most


class _Search:
    """A search for any way that the cards could fall and leave the seat with nothing."""

    def __init__(self, view: View, rivals: set[Cards]) -> None:
        self._scorer, self._final = view.scorer, view.rules.card_counts[-1]
        self._rivals, self._hands_scored = rivals, 0

    def is_safe(self, own: Cards, board: Cards, pool: Cards) -> bool:
        """Whether the hand holds as it stands, or else does so whichever card comes next."""
        if self._hands_scored > _MOST_HANDS_SCORED:
            return False
        if len(own + board) >= _HAND_SIZE:
            for made in self._scorer.score(own, board).made:
                if not self._may_be_beaten(made.side, made.value, board, pool):
                    return True
        # Nines and tens first: they help a hand least, and one card that fails ends the search.
        start = len(pool) * 3 // 5
        next_cards = dict.fromkeys(pool[start:] + pool[:start])
        if len(board) < self._final.board:
            return all(self.is_safe(own, (*board, c), without(pool, c)) for c in next_cards)
        if len(own) < self._final.held:
            return all(self.is_safe((*own, c), board, without(pool, c)) for c in next_cards)
        return False

    def _may_be_beaten(self, side: Side, value: int, board: Cards, pool: Cards) -> bool:
        for known in self._rivals:
            unknown = min(self._final.in_hand - len(known + board), _HAND_SIZE)
            for cards in _holdings(pool, unknown, side, self._scorer):
                self._hands_scored += 1
                made = self._scorer.score(known + cards, board).on(side)
                if made and made.value > value:
                    return True
        return False


def _holdings(pool: Cards, count: int, side: Side, scorer: Scoring) -> Iterator[Cards]:
    """Every choice of `count` cards that could score differently, starting with a strong one."""
    # The pool's last cards are its highest, and they beat most hands that a bot would fold.
    yield pool[len(pool) - count :]
    wild = [card for card in pool if scorer.is_wild(card)]
    natural = [card for card in reversed(pool) if not scorer.is_wild(card)]
    by_rank = _by_rank(natural)
    if side == "low":
        lowest = sorted((cards[0] for cards in by_rank), key=lambda card: card.rank % ACE)
        if len(wild + lowest) >= count:
            yield tuple(wild + lowest)[:count]
    yield from _choices([wild, *by_rank], count)
    if side == "high":
        for suit in range(4):
            suited = [card for card in natural if card.suit == suit]
            yield from _choices([wild, *_by_rank(suited)], min(count, len(wild + suited)))


def _by_rank(cards: list[Card]) -> list[list[Card]]:
    """The largest group first, since it makes the best hand."""
    groups: dict[int, list[Card]] = {}
    for card in cards:
        groups.setdefault(card.rank, []).append(card)
    return sorted(groups.values(), key=len, reverse=True)


def _choices(groups: list[list[Card]], count: int) -> Iterator[Cards]:
    """Every way to take `count` cards, where the cards of a group are all alike."""
    if not count:
        yield ()
        return
    for at, group in enumerate(groups):
        for taken in range(min(count, len(group)), 0, -1):
            for others in _choices(groups[at + 1 :], count - taken):
                yield (*group[:taken], *others)
