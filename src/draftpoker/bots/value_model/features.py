"""One seat's view, turned into the terms that have learned weights."""

from functools import lru_cache
from itertools import accumulate

from draftpoker.bots.value_model import feature_keys as fk
from draftpoker.bots.value_model.card_keys import KEYS, SUIT_BITS, SUIT_MASK, mask_of
from draftpoker.bots.value_model.hand_features import (
    SUITS,
    Progress,
    made_table,
    ranks_table,
    sides_of,
)
from draftpoker.bots.value_model.weights import Term, Values
from draftpoker.engine.actions import NO_EFFECT, Effect
from draftpoker.engine.cards.card import ALL_CARDS, JOKER, Card, Cards
from draftpoker.engine.cards.scoring import Scoring
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_SHORT_TABLE = 3
"""The most players of a table whose flops are so small that draws seldom come in."""


@lru_cache(maxsize=64)
def card_keys_under(scorer: Scoring) -> list[int]:
    """Each card's key. A wild card has a joker's."""
    return [KEYS[JOKER if scorer.is_wild(card) else card] for card in ALL_CARDS]


class ValueModel:
    """The learned weights for some rules, with the tables that follow from those rules."""

    def __init__(self, rules: Rules, players: int, values: Values) -> None:
        self.rules, self.players, self.values = rules, players, values
        self.is_short = players <= _SHORT_TABLE and rules.has_phase(FlopDraft)
        self.card_keys = card_keys_under(rules.scorer)
        self.ranks = ranks_table(sides_of(rules.scorer))
        self.made = made_table(rules.scorer.is_lowball)
        self._in_hand = [0, *(count.in_hand for count in rules.card_counts)]
        gains = rules.cards_gained
        self._to_come = [sum(gains) - gained for gained in accumulate(gains, initial=0)]
        """By phase, the cards that a player has yet to get as it begins."""
        self._progress_with = [self._first_progress_with(n) for n in range(max(self._in_hand) + 1)]

    def _first_progress_with(self, in_hand: int) -> Progress:
        phase_index = next(at for at, count in enumerate(self._in_hand[1:]) if count >= in_hand)
        return self.progress(phase_index, in_hand)

    def features(self, view: View) -> "Features":
        return Features(self, view)

    def key_of(self, cards: Cards) -> int:
        key, keys = 0, self.card_keys
        for card in cards:
            key += keys[card]
        return key

    def progress(self, phase_index: int, in_hand: int) -> Progress:
        picked = max(0, in_hand - self._in_hand[phase_index])
        return in_hand, self._to_come[phase_index] - picked

    def term(self, whose: str, progress: Progress, key: int) -> Term:
        shape, suited = self.ranks[key >> SUIT_BITS].shape, SUITS[key & SUIT_MASK].longest
        return whose, progress, shape, suited, self.is_short

    def values_with(self, key: int, in_hand: int, cards: Cards, change: int = 1) -> list[int]:
        """A quick strength for a hand with each of `cards` added, or taken away, to make `in_hand`.

        It leaves out all that the player has seen go by.
        """
        progress, keys = (
            self._progress_with[min(in_hand, len(self._progress_with) - 1)],
            self.card_keys,
        )
        return [
            self.values[self.term(fk.OWN, progress, key + change * keys[card])] for card in cards
        ]


class Features:
    """The features of one seat's view, for its hand or for any that a choice would leave."""

    def __init__(self, model: ValueModel, view: View) -> None:
        self.model, self.view = model, view
        cards, board, decision = view.cards or (), view.board, view.decision
        change = 0
        if decision and decision.cards:
            cards = view.pending.cards_after(cards)
            change = decision.effect(decision.actions[0]).size_change
        self.hand_key = model.key_of(cards + board)
        self.progress = model.progress(view.phase_index, len(cards) + len(board) + change)

        self._seen = self._coming_back = 0
        for look in view.looks:
            self._seen |= mask_of(look.seen)
        if decision and decision.cards:
            offered = mask_of(decision.cards)
            self._seen |= offered
            # It also holds for a seat's own cards, where the weights learn what that is worth.
            if decision.kind != "pile" and len(decision.cards) > len(view.live):
                self._coming_back = offered

        self.showing = dict.fromkeys(view.live, 0)
        """By rival, the key of its face-up cards and the board."""
        self.showing.pop(view.seat or 0, None)
        self._threats: list[tuple[int, int]] = []
        if board or view.flop or any(view.upcards):
            self._note_face_up_cards()

    def _note_face_up_cards(self) -> None:
        model, view = self.model, self.view
        for cards in (view.board, view.flop, *view.upcards):
            self._seen |= mask_of(cards)
        for seat in self.showing:
            self.showing[seat] = model.key_of(view.upcards[seat] + view.board)
        self._threats = [model.made[key >> SUIT_BITS] for key in self.showing.values()]

    def unseen(self) -> list[Card]:
        return [card for card in self.view.rules.full_deck if not self._seen >> card & 1]

    def terms_after(self, effect: Effect) -> list[Term]:
        key, keys = self.hand_key, self.model.card_keys
        for card in effect.gained:
            key += keys[card]
        for card in effect.lost:
            key -= keys[card]
        return self.terms(key)

    def terms(self, key: int) -> list[Term]:
        """The terms of the hand with that key: what it is, and what is left to help it."""
        progress, seen = self.progress, self._seen
        shape, most, next_most, paired_mask, single_mask, paired_count, single_count = (
            self.model.ranks[key >> SUIT_BITS]
        )
        suited, suit = SUITS[key & SUIT_MASK]
        terms: list[Term] = [
            (fk.OWN, progress, shape, suited, self.model.is_short),
            (fk.COUNT, fk.RIVALS, progress, most, next_most, suited == 5, len(self.showing)),
        ]
        if progress[1]:
            sets_gone = (seen & paired_mask).bit_count() - paired_count
            terms += (
                (fk.COUNT, fk.SET_CARDS_GONE, progress, most, next_most > 1, sets_gone),
                (
                    fk.COUNT,
                    fk.SINGLE_CARDS_GONE,
                    progress,
                    most,
                    (seen & single_mask).bit_count() - single_count,
                ),
                (
                    fk.COUNT,
                    fk.SUIT_CARDS_GONE,
                    progress,
                    suited,
                    ((seen & suit).bit_count() - suited) // 2,
                ),
            )
            if back := self._coming_back:
                helpful = 2 * (back & paired_mask).bit_count() + (back & single_mask).bit_count()
                terms.append((fk.COUNT, fk.MAY_COME_BACK, progress, most, helpful))
        if self._threats:
            terms += self._standing(key, is_flush=suited == 5)
        return terms

    def _standing(self, key: int, *, is_flush: bool) -> list[Term]:
        """The terms of its lead over the cards showing, as they are and with one more."""
        made, best, in_reach = self.model.made[key >> SUIT_BITS].now, 0, 0
        for now, within_reach in self._threats:
            best = now if now > best else best
            in_reach += within_reach >= made
        margin = (made >> 4) - (best >> 4), max(-2, min(made - best, 2))
        return [
            (fk.LEAD, self.progress, margin, is_flush),
            (fk.COUNT, fk.RIVALS_IN_REACH, self.progress, is_flush, in_reach),
        ]

    def strength(self, effect: Effect = NO_EFFECT) -> int:
        """The strength of the hand, as it is or as a move would leave it."""
        return sum(map(self.model.values.__getitem__, self.terms_after(effect)))

    def rival_term(self, key: int) -> Term:
        return self.model.term(fk.RIVAL, self.progress, key)

    def rival_strength(self, key: int) -> int:
        return self.model.values[self.rival_term(key)]
