"""One seat's view, turned into the terms that have learned weights."""

from itertools import accumulate

from draftpoker.bots.keys import KEYS, SUIT_BITS, SUIT_MASK
from draftpoker.bots.learning.sketches import SUITS, Stage, ranks_table
from draftpoker.bots.learning.values import Term, Values
from draftpoker.engine.cards.card import ALL_CARDS, JOKER, Card, Cards, without_each
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.schedule import cards_gained
from draftpoker.engine.view import View

_SUIT_CARDS = [frozenset(ALL_CARDS[suit:52:4]) for suit in range(4)]


class Game:
    """What follows from the rules alone, worked out once."""

    def __init__(self, rules: Rules, values: Values) -> None:
        self.rules, self.values = rules, values
        self.keys = [KEYS[JOKER if rules.scorer.is_wild(card) else card] for card in ALL_CARDS]
        self.ranks = ranks_table(rules.scoring)
        self.in_hand = [0, *(count.in_hand for count in rules.card_counts)]
        gains = cards_gained(rules.phases)
        self.to_come = [sum(gains) - gained for gained in accumulate(gains, initial=0)]
        """By phase, the cards that a player has yet to get as it begins."""

    def key_of(self, cards: Cards) -> int:
        key, keys = 0, self.keys
        for card in cards:
            key += keys[card]
        return key

    def stage(self, phase_index: int, in_hand: int) -> Stage:
        picked = max(0, in_hand - self.in_hand[phase_index])
        return in_hand, self.to_come[phase_index] - picked

    def term(self, whose: str, stage: Stage, key: int) -> Term:
        return whose, stage, self.ranks[key >> SUIT_BITS].sketch, SUITS[key & SUIT_MASK].lengths


class Outlook:
    """`change` is 1 to judge the hand with a card more, and -1 with a card less."""

    def __init__(self, game: Game, view: View, change: int = 0) -> None:
        self.game, self.view = game, view
        cards = view.cards or ()
        if isinstance(view.status, ChoosingStatus) and view.status.verb != "show":
            cards = without_each(cards, view.status.chosen)
        board = game.key_of(view.board)
        self.key = game.key_of(cards) + board
        self.stage = game.stage(view.phase_index, len(cards) + len(view.board) + change)
        self.showing = {
            seat: game.key_of(view.upcards[seat]) + board for seat in view.live if seat != view.seat
        }
        """By rival, the key of its face-up cards and the board."""
        self._best_showing = None
        if any(self.showing.values()):
            self._best_showing = max(
                [game.ranks[k >> SUIT_BITS].made for k in self.showing.values()]
            )
        self._note_cards_seen(cards)

    def _note_cards_seen(self, cards: Cards) -> None:
        view = self.view
        offered = view.decision.cards if view.decision else ()
        seen = {*cards, *offered, *view.board, *view.flop}
        seen.update(*view.upcards, *[look.seen for look in view.looks])
        self._seen = seen
        self._seen_of_rank = of_rank = [0] * (JOKER.rank + 1)
        for card in seen:
            of_rank[card // 4 + 2] += 1
        self._seen_of_suit = [len(seen & suit) for suit in _SUIT_CARDS]
        comes_back = (
            view.decision and view.decision.kind != "pile" and len(offered) > len(view.live)
        )
        self._coming_back = [card // 4 + 2 for card in offered] if comes_back else []

    def unseen(self) -> list[Card]:
        return [card for card in self.view.rules.full_deck if card not in self._seen]

    def terms(self, key: int) -> list[Term]:
        """For the hand with that key: what it is, and what is left in the deck to help it."""
        stage, of_rank = self.stage, self._seen_of_rank
        ranks, suits = self.game.ranks[key >> SUIT_BITS], SUITS[key & SUIT_MASK]
        groups, suited = ranks.groups, suits.lengths[0]
        paired, single, back = -ranks.in_sets, -len(ranks.single), 0
        for rank in ranks.paired:
            paired += of_rank[rank]
        for rank in ranks.single:
            single += of_rank[rank]
        gone_of_suit = self._seen_of_suit[suits.longest] - suited
        terms: list[Term] = [
            ("own", stage, ranks.sketch, suits.lengths),
            ("rivals", stage, groups[:2], len(self.showing) > 2),
        ]
        if stage[1]:
            terms += (
                ("count", "of sets gone", stage, groups[0], paired),
                ("count", "of singles gone", stage, groups[0], single),
                ("count", "of the suit gone", stage, suited, gone_of_suit // 2),
            )
        if stage[1] and self._coming_back:
            for rank in self._coming_back:
                back += 2 * (rank in ranks.paired) + (rank in ranks.single)
            terms.append(("count", "may come back", stage, groups[0], back))
        if self._best_showing is not None:
            ahead = ranks.made - self._best_showing
            margin = (ranks.made >> 4) - (self._best_showing >> 4), max(-2, min(ahead, 2))
            terms.append(("lead", stage, margin, suits.lengths[0] == 5))
        return terms

    def strength(self, key: int) -> int:
        total, values = 0, self.game.values
        for term in self.terms(key):
            total += values[term]
        return total

    def rival_strength(self, key: int) -> int:
        return self.game.values[self.game.term("rival", self.stage, key)]
