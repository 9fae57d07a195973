"""Playing a hand's draft out in many deals at once, from what one seat knows.

The draft so far is followed again from the public log. A rival's hidden pick is the card that it
would like best among those that this seat knows it could have had: what vanished from a pack
between two looks, what was passed to it, or cards that this seat has never seen. The draft then
runs on to the end, with nobody folding.
"""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

import numpy as np

from draftpoker.bots.batch import CARD_KEYS, Floats, Ints, evaluate_ranks, keys_of
from draftpoker.bots.deals import Deals
from draftpoker.bots.potential import OPEN_OFFER, potential_for
from draftpoker.bots.reading import hole_card_odds
from draftpoker.bots.routes import PackPick, pack_routes
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.events import Event
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.phases.winston import PILE_LIMIT, PILES, WinstonDraft
from draftpoker.engine.view import View

_HOLE_CARD_OFFER = 10


def roll_out(view: View, choices: Sequence[Action], count: int, rng: np.random.Generator) -> Ints:
    """Final cards by seat, slot and deal: `count` deals for each choice, or in all with none."""
    deals = Deals(view, count, len(choices) or 1, rng)
    _Rollout(view, choices, deals).run()
    return deals.cards


class _Rollout:
    def __init__(self, view: View, choices: Sequence[Action], deals: Deals) -> None:
        assert view.seat is not None
        self.view, self.me, self.deals, self.choices = view, view.seat, deals, choices
        self.own_cards = iter(view.cards or ())
        self.routes = pack_routes(view)
        self.packs: dict[int, Ints] = {}
        # A generator would hold `self` in a cycle, and keep megabytes of deals until a collection.
        self.pack_looks = iter(list(self._pack_looks()))
        self.flop = deals.known(view.flop)
        self.pile_looks = (look.seen for look in view.looks if look.source == "pile")
        self.piles: list[tuple[int, Cards]] = [(1, ())] * PILES
        """Each Winston pile's size, and the cards that this seat knows to be in it."""

    def run(self) -> None:
        view, deals = self.view, self.deals
        routes = iter(self.routes.values())
        for event in view.log:
            self._follow(event, routes)
        for index, phase in enumerate(view.rules.phases):
            goal = view.rules.card_counts[index].held
            if index < view.phase_index:
                continue
            match phase:
                case Deal(down, up):
                    for seat in view.live * (down + up):
                        deals.gain(seat, deals.draw())
                case PassDraft():
                    self._pass_draft(self.routes[index])
                case WinstonDraft():
                    self._winston_draft(goal, is_under_way=index == view.phase_index)
                case FlopDraft() if index == view.phase_index:
                    self._finish_flop()
                case FlopDraft():
                    self._flop_draft()

    def _follow(self, event: Event, routes: Iterator[list[PackPick]]) -> None:
        deals, seat = self.deals, event.seat or 0
        if event.kind == "drafted":
            self._pass_draft(next(routes))
        elif event.kind in ("deal", "flop-pick"):
            for _ in range(event.amount):
                deals.gain(seat, self._hole_card(seat))
            for card in event.cards:
                deals.gain(seat, next(self.own_cards) if seat == self.me else card)
        elif event.kind == "stock-pick":
            deals.gain(seat, next(self.own_cards) if seat == self.me else deals.draw())
        elif event.kind in ("pile-pass", "pile-pick"):
            size, known = self.piles[event.amount - 1]
            known = next(self.pile_looks) if seat == self.me else known
            if event.kind == "pile-pass":
                self.piles[event.amount - 1] = (min(size + 1, PILE_LIMIT), known)
                return
            self.piles[event.amount - 1] = (1, ())
            if seat == self.me:
                deals.gain(seat, next(self.own_cards))
            else:
                # A pile that is taken is better than most, which one more card stands in for.
                unknown = size - len(known)
                deals.gain(seat, self._best_of(seat, deals.known(known), unknown + bool(unknown)))

    def _hole_card(self, seat: int) -> Ints | Card:
        deals = self.deals
        if seat == self.me:
            return next(self.own_cards)
        if seat not in self.view.live:
            return deals.draw()
        odds = hole_card_odds(self.view, seat)

        def by_odds(offered: Ints) -> Floats:
            # The largest of odds over exponential noise is a draw in proportion to the odds.
            noise = deals.rng.standard_exponential((len(offered), deals.count), dtype=np.float32)
            return (odds.take(offered) / np.tile(noise + 1e-9, deals.repeats)).astype(np.float32)

        return deals.draw(_HOLE_CARD_OFFER, by_odds)

    def _best_of(self, seat: int, known: Ints, unseen: int) -> Ints:
        deals, liking = self.deals, self.deals.liking(seat)
        offered = np.vstack([known, deals.draw(unseen, liking)]) if unseen else known
        return deals.take_best(offered, liking)[0]

    def _chosen_from(self, offered: Cards) -> tuple[Ints, Ints]:
        """The card of each choice, and what it leaves."""
        rows = [offered.index(choice.card) if choice.card else 0 for choice in self.choices]
        return self.deals.take_row(self.deals.known(offered), self.deals.one_a_block(rows))

    def _pack_looks(self) -> Iterator[tuple[Card | None, Cards]]:
        """For each pack that this seat has opened, its pick and what rivals then chose among."""
        view = self.view
        opened = [(look.kept, look.seen) for look in view.looks if look.source == "pack"]
        if view.decision and view.decision.kind == "pack":
            opened.append((None, view.decision.cards))
        mine = (p.origin for route in self.routes.values() for p in route if p.seat == self.me)
        origins = list(islice(mine, len(opened)))
        for at, (kept, seen) in enumerate(opened):
            later = [opened[n][1] for n in range(at + 1, len(opened)) if origins[n] == origins[at]]
            gone = (
                Counter(seen) - Counter(later[0] if later else ()) - Counter([kept] if kept else [])
            )
            yield kept, tuple(gone.elements())

    def _pass_draft(self, route: list[PackPick]) -> None:
        deals = self.deals
        for seat, origin, size in route:
            card: Ints | Card
            if seat == self.me and (look := next(self.pack_looks, None)):
                kept, rest = look
                if kept is None:
                    card, self.packs[origin] = self._chosen_from(rest)
                else:
                    card, self.packs[origin] = next(self.own_cards), deals.known(rest)
            elif origin in self.packs:
                card, self.packs[origin] = deals.take_best(self.packs[origin], deals.liking(seat))
            else:
                card = deals.draw(size, deals.liking(seat))
            deals.gain(seat, card)

    def _winston_draft(self, goal: int, *, is_under_way: bool) -> None:
        """Later turns are taken as the best of a few unseen cards, and of a pile just passed."""
        view, deals = self.view, self.deals
        nothing_known = on_offer = deals.known(())
        if is_under_way and view.decision:
            passes = deals.one_a_block([choice.card is None for choice in self.choices])
            later = self.piles[view.pile + 1 :]
            known = [card for _, cards in later for card in cards]
            unseen = sum(size for size, _ in later) - len(known)
            instead = self._best_of(self.me, deals.known(known), unseen if later else 1)
            deals.gain(
                self.me, np.where(passes, instead, self._chosen_from(view.decision.cards)[0])
            )
            on_offer = np.where(passes, deals.known(view.decision.cards), deals.draw())
        for seat in sorted(view.live, key=lambda seat: (seat - self.me - 1) % len(view.stacks)):
            while deals.held[seat] < goal:
                deals.gain(seat, self._best_of(seat, on_offer, OPEN_OFFER))
                on_offer = nothing_known

    def _finish_flop(self) -> None:
        deals, order = self.deals, self.view.draft_order
        card, self.flop = self._chosen_from(self.view.flop)
        deals.gain(self.me, card)
        for seat in order[order.index(self.me) + 1 :]:
            card, self.flop = deals.take_best(self.flop, deals.liking(seat))
            deals.gain(seat, card)

    def _flop_draft(self) -> None:
        """Here the order of picks differs from deal to deal."""
        view, deals, live = self.view, self.deals, np.array(self.view.live)
        missing = len(live) + view.rules.spare_cards - len(self.flop)
        self.flop = np.vstack([self.flop, *(deals.draw() for _ in range(missing))])
        held = deals.held[self.me]
        face_up = [at for at, s in enumerate(potential_for(view.rules).slots[:held]) if s.face_up]
        showing = [evaluate_ranks(keys_of(deals.cards[seat, face_up])) for seat in live]
        order = live[np.argsort(showing, axis=0, kind="stable")]
        for seats in order if view.rules.draft_order == "weakest-first" else order[::-1]:
            keys = deals.keys[seats, deals.columns]
            card, self.flop = deals.take_best(
                self.flop, partial(deals.potential.with_each, keys, held)
            )
            deals.cards[seats, held, deals.columns] = card
            deals.keys[seats, deals.columns] = keys + CARD_KEYS.take(card)
        for seat in view.live:
            deals.held[seat] += 1
