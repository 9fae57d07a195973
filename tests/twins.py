"""Pairs of hands that one viewer must not be able to tell apart.

The cards are followed round the table here, by their place in the deck, without the engine's
help. The engine is only asked which phase each action belongs to, and whether the hand is over.
"""

from collections import defaultdict, deque
from itertools import count, product

from draftpoker import (
    Board,
    Deal,
    DealPacks,
    Discard,
    FlopDraft,
    Give,
    PassDraft,
    Show,
    WinstonDraft,
)
from tests import custom_twins


def twin(record, viewer, rng, turned=None):
    """The same hand, changed in everything that `viewer` (None for the public) may not know.

    Cards that the viewer has not seen by the end of the record's actions trade places. So do cards
    that were only ever seen together, which changes who took what from a pack that the viewer
    passed. The other seats' picks are rewritten to match. At a showdown, only the `turned` seats'
    cards have been seen, or everyone's for None.
    """
    if record.rules.custom_phases:
        return custom_twins.twin(record, viewer, rng, turned)
    trail = Trail(record, viewer, turned)
    alike = defaultdict(list)
    for place in range(len(trail.deck)):
        alike[tuple(trail.sightings[place])].append(place)
    while True:
        deck = list(trail.deck)
        for places in alike.values():
            for place, source in zip(places, rng.sample(places, len(places)), strict=True):
                deck[place] = trail.deck[source]
        if all(deck[one] != deck[other] for one, other in trail.must_differ):
            break
    actions = [
        action._replace(card=deck[trail.picked[step]]) if step in trail.picked else action
        for step, action in enumerate(record.actions)
    ]
    return record._replace(deck=tuple(deck), actions=tuple(actions))


def cards_seen(record, viewer, turned=None):
    """Every card that `viewer` has seen by the end of the record's actions."""
    if record.rules.custom_phases:
        return custom_twins.cards_seen(record, viewer, turned)
    trail = Trail(record, viewer, turned)
    return {card for place, card in enumerate(trail.deck) if trail.sightings[place]}


class Trail:
    """Where each card of a recorded hand went, and on which occasions one viewer saw it."""

    def __init__(self, record, viewer, turned):
        hand = record.replay(0)
        steps_in_phase = defaultdict(list)
        for step, action in enumerate(record.actions):
            steps_in_phase[hand.view().phase_index].append((step, action))
            hand.play(action)

        self.deck = hand.record.deck
        self.sightings = defaultdict(list)
        self.picked = {}
        # With two decks a pick takes the first copy in a pile, so none may come to lie before it.
        self.must_differ = []
        self.live = list(range(len(record.stacks)))
        self.hands = [[] for _ in self.live]

        self._record, self._viewer, self._rules = record, viewer, hand.record.rules
        self._occasions = count()
        self._stock = deque(range(len(self.deck)))
        self._up = set()
        self._packs, self._flop, self._piles = {}, [], []

        for index, phase in enumerate(self._rules.phases[: hand.view().phase_index + 1]):
            self._follow(phase, steps_in_phase[index])
        if hand.finished and len(self.live) > 1:
            for seat in self.live if turned is None else turned:
                self._show_each(self.hands[seat])

    def _follow(self, phase, steps):
        match phase:
            case Deal(down, up):
                for seat in self.live:
                    for place in self._draw(down):
                        self._keep(seat, place)
                    upcards = self._show_each(self._draw(up))
                    self.hands[seat] += upcards
                    self._up.update(upcards)
            case DealPacks(size):
                self._packs = {seat: [self._draw(size)] for seat in self.live}
            case PassDraft():
                self._pass_draft(phase, steps)
            case Board(cards):
                self._show_each(self._draw(cards))
            case Give() | Discard() | Show():
                self._choose(phase, steps)
            case WinstonDraft(picks):
                self._winston_draft(picks, steps)
            case FlopDraft(laps):
                size = laps * len(self.live) + self._rules.spare_cards
                self._flop += self._draw(size - len(self._flop))
                self._up.update(self._flop)
                self._show_each(self._flop)
                for step, action in steps:
                    self._keep(action.seat, self._take(self._flop, step, action))
            case _:
                folded = [action.seat for _, action in steps if action.kind == "fold"]
                self.live = [seat for seat in self.live if seat not in folded]

    def _neighbours(self, direction):
        direction = direction or self._rules.pass_direction
        goes_right = direction == "right" or (
            direction == "alternate" and self._record.number % 2 == 0
        )
        ring = self.live[::-1] if goes_right else self.live
        return dict(zip(ring, ring[1:] + ring[:1], strict=True))

    def _pass_draft(self, phase, steps):
        neighbour = self._neighbours(phase.direction)
        goal = len(self.hands[self.live[0]]) + phase.picks

        def open_pack(seat):
            waiting = self._packs[seat]
            return waiting[0] if waiting and len(self.hands[seat]) < goal else []

        def is_between_packs(seat):
            return (goal - len(self.hands[seat])) % phase.keep == 0

        def take_whole_packs():
            for seat in self.live:
                if len(open_pack(seat)) == phase.keep and is_between_packs(seat):
                    for place in self._packs[seat].pop(0):
                        self._keep(seat, place)

        take_whole_packs()
        for step, action in steps:
            pack = self._packs[action.seat][0]
            self._look(action.seat, pack)
            self._keep(action.seat, self._take(pack, step, action))
            if is_between_packs(action.seat):
                self._packs[neighbour[action.seat]].append(self._packs[action.seat].pop(0))
            take_whole_packs()
        for seat in self.live:
            self._look(seat, open_pack(seat))
        if phase.up and all(len(self.hands[seat]) == goal for seat in self.live):
            for seat in self.live:
                self._turn_up(self.hands[seat][-phase.picks :])

    def _choose(self, phase, steps):
        down = {s: [place for place in self.hands[s] if place not in self._up] for s in self.live}
        is_forced = len(down[self.live[0]]) == phase.cards
        chosen = {seat: down[seat] if is_forced else [] for seat in self.live}
        for step, action in steps:
            place = self._take(down[action.seat], step, action)
            chosen[action.seat].append(place)
            self._look(action.seat, [place])
        if any(len(places) < phase.cards for places in chosen.values()):
            return
        for seat, places in chosen.items():
            if isinstance(phase, Show):
                self._turn_up(places)
            else:
                self._lose(seat, places)
        if isinstance(phase, Give):
            for seat, receiver in self._neighbours(phase.direction).items():
                self.hands[receiver] += chosen[seat]
                self._look(receiver, chosen[seat])

    def _lose(self, seat, places):
        """Of two equal cards the first leaves a hand, so which are equal must not change."""
        for place, other in product(places, self.hands[seat]):
            if self.deck[place] != self.deck[other]:
                self.must_differ.append((place, other))
            elif place != other:
                self._show_each([place, other])
        self.hands[seat] = [place for place in self.hands[seat] if place not in places]

    def _turn_up(self, places):
        self._up.update(places)
        self._look(self._viewer, places)

    def _winston_draft(self, picks, steps):
        self._piles = self._piles or [self._draw(1) for _ in range(3)]
        after_dealer = sorted(self.live, key=lambda seat: (seat <= self._record.dealer, seat))
        turns, at = deque(after_dealer * picks), 0
        for step, action in steps:
            pile = self._piles[at]
            self._look(action.seat, pile)
            if action.kind == "pick":
                before = pile.copy()
                place = self._take(pile, step, action)
                self.must_differ += [(other, place) for other in before[: before.index(place)]]
                self._stock += pile
                self._piles[at] = self._draw(1)
            else:
                pile += self._draw(len(pile) < 3)
                at += 1
                if at < 3:
                    continue
                [place] = self._draw(1)
            self._keep(turns.popleft(), place)
            at = 0
        if turns:
            self._look(turns[0], self._piles[at])

    def _draw(self, number):
        return [self._stock.popleft() for _ in range(number)]

    def _take(self, places, step, action):
        place = self.picked[step] = next(p for p in places if self.deck[p] == action.card)
        places.remove(place)
        return place

    def _keep(self, seat, place):
        self.hands[seat].append(place)
        self._look(seat, [place])

    def _look(self, seat, places):
        if seat == self._viewer:
            occasion = next(self._occasions)
            for place in places:
                self.sightings[place].append(occasion)

    def _show_each(self, places):
        for place in places:
            self._look(self._viewer, [place])
        return places
