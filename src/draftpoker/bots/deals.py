"""Many imagined deals side by side: a column a deal. Hands are built up a card at a time."""

from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import numpy as np

from draftpoker.bots.batch import CARD_KEYS, Floats, Ints, batch_potential
from draftpoker.bots.potential import potential_for
from draftpoker.engine.cards.card import Card, without
from draftpoker.engine.view import View


def unseen_cards(view: View) -> list[Card]:
    """The deck, less every card that this seat has laid eyes on."""
    seen: Counter[Card] = Counter(view.flop)
    for cards in view.shown:
        seen.update(cards)
    last_seen: dict[tuple[str, int], tuple[Card, ...]] = {}
    for look in view.looks:
        place = (look.source, look.origin)
        seen += Counter(look.seen) - Counter(last_seen.get(place, ()))
        is_still_there = look.source == "pack" or look.kept is None
        last_seen[place] = look.left if is_still_there else ()
    if view.decision and view.decision.is_private:
        offered = Counter(view.decision.cards)
        # It may be a pack or pile that was seen before; take the one that explains most.
        news = [offered - Counter(old) for old in (*last_seen.values(), ())]
        fewest = min(news, key=lambda cards: cards.total())
        seen += fewest
    return sorted((Counter(view.rules.full_deck) - seen).elements())


class Deals:
    """`repeats` blocks of the same `count` shuffles, so that choices meet the same luck."""

    def __init__(self, view: View, count: int, repeats: int, rng: np.random.Generator) -> None:
        potential, seats = potential_for(view.rules), len(view.stacks)
        self.count, self.repeats, self.rng = count, repeats, rng
        self.columns = np.arange(count * repeats)
        self.cards = np.zeros((seats, len(potential.slots), count * repeats), dtype=np.int64)
        self.keys = np.zeros((seats, count * repeats), dtype=np.int64)
        self.held = [0] * seats
        self.potential = batch_potential(potential)
        self._unseen = self._shuffled(unseen_cards(view))
        self._not_held = list(view.rules.full_deck)
        for card in view.cards or ():
            self._not_held = list(without(tuple(self._not_held), card))

    def known(self, cards: Iterable[Card]) -> Ints:
        """Rows that are the same in every deal."""
        return np.array(list(cards), dtype=np.int64)[:, None].repeat(len(self.columns), axis=1)

    def one_a_block(self, values: Sequence[int]) -> Ints:
        return np.array(values, dtype=np.int64).repeat(self.count)

    def gain(self, seat: int, card: Ints | Card) -> None:
        self.cards[seat, self.held[seat]] = card
        self.keys[seat] += CARD_KEYS.take(card)
        self.held[seat] += 1

    def liking(self, seat: int) -> Callable[[Ints], Floats]:
        return lambda offered: self.potential.with_each(self.keys[seat], self.held[seat], offered)

    def take_best(self, offered: Ints, score: Callable[[Ints], Floats]) -> tuple[Ints, Ints]:
        """The best card of each column, and the rows that are left. It reuses `offered`."""
        if len(offered) == 1:
            return offered[0], offered[1:]
        return self.take_row(offered, _best_rows(score(offered)))

    def take_row(self, offered: Ints, rows: Ints) -> tuple[Ints, Ints]:
        taken = offered[rows, self.columns]
        offered[rows, self.columns] = offered[0]
        return taken, offered[1:]

    def draw(self, offer: int = 1, score: Callable[[Ints], Floats] | None = None) -> Ints:
        """An unseen card: the best of `offer` of them. The others stay in the deck."""
        if not len(self._unseen):  # Winston's discards go under the stock, and come round again.
            self._unseen = self._shuffled(self._not_held)
        unseen = self._unseen
        offer = min(offer, len(unseen))
        start = int(self.rng.integers(len(unseen) - offer + 1))
        window = unseen[start : start + offer]
        taken = (self.take_best(window, score)[0] if score else window[0]).copy()
        unseen[start] = unseen[0]
        self._unseen = unseen[1:]
        return taken

    def _shuffled(self, cards: Sequence[Card]) -> Ints:
        decks = np.tile(np.array(cards, dtype=np.int64), (self.count, 1))
        return np.tile(self.rng.permuted(decks, axis=1).T, self.repeats)


def _best_rows(scores: Floats) -> Ints:
    """`argmax` down the columns, several times faster: the row rides in the score's last bits."""
    tagged = scores.view(np.int32) & ~63 | np.arange(len(scores), dtype=np.int32)[:, None]
    rows: Ints = (tagged.max(axis=0) & 63).astype(np.int64)
    return rows
