"""How a hand was won. It tells only of cards that were shown down, and of who showed them."""

from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from draftpoker.engine import events
from draftpoker.engine.cards.card import Card, without
from draftpoker.engine.cards.naming import rank_name, suit_name
from draftpoker.engine.cards.ranking import Category
from draftpoker.engine.cards.scoring import MadeHand, Side
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.log import Look
from draftpoker.engine.view import View
from draftpoker.text.hands import with_article
from draftpoker.text.lines import Line, all_named, named, ordinal

_ORDINALS = ("first", "second", "third", "fourth", "fifth")

Source = Literal[
    "deal", "board", "pack", "gift", "flop", "pile", "stock", "taken", "draw", "stolen"
]


class Arrival(NamedTuple):
    """How one card came to a hand."""

    card: Card
    source: Source
    when: int
    """How many public events came before it."""
    giver: int | None = None
    """The rival who last had the chance to keep it, if their hand was shown down too."""

    @property
    def verb(self) -> str:
        """What the giver did with it."""
        return {"pack": "passed", "gift": "gave"}.get(self.source, "left")


class WinningCard(NamedTuple):
    winner: int
    made: MadeHand
    arrival: Arrival


@lru_cache(maxsize=2)  # Every screen and phone asks, at every redraw.
def story_of(record: HandRecord) -> tuple[Line, ...]:
    """A sentence or two on a hand that has ended, or none if it had no showdown."""
    hand = record.replay()
    view, takers = hand.view(), _takers(hand)
    cards = [won for side in takers if (won := winning_card(hand, side))]
    lines = [_how_it_came(hand, won) for won in cards]
    if len(takers) > 1 or any(len(seats) > 1 for seats in takers.values()):
        return (_how_it_was_split(view, takers), *lines)
    return tuple(filter(None, [*lines, *(_who_led(hand, won) for won in cards)]))


def _takers(hand: Hand) -> dict[Side, list[int]]:
    """By way of winning, the seats that shared the main pot at a showdown."""
    takers: dict[Side, list[int]] = {}
    for share in hand.outcome.pots[0].shares if hand.outcome and hand.outcome.showdown else ():
        takers.setdefault(share.side, []).append(share.seat)
    return takers


def _how_it_was_split(view: View, takers: dict[Side, list[int]]) -> Line:
    """Who had each part of the pot, such as Ann the high and Bo the low."""
    first, *others = takers.values()
    if len(first) == 1 and all(seats == first for seats in others):
        return [named(view, first[0]), " scooped the whole pot."]
    line: Line = []
    for side, seats in takers.items():
        part = view.scorer.side_name(side) if others else "pot"
        verb = "took" if len(seats) == 1 else "split"
        line += [", and ", *all_named(view, seats), f" {verb} the {part}"]
    return [*line[1:], "."]


def arrivals(hand: Hand, seat: int) -> list[Arrival]:
    """The cards that a seat ended with, and the board's, in the order that they came."""
    view = hand.view(seat)
    still_to_find, found = list(view.cards or ()), list[Arrival]()
    for arrival in sorted(_every_arrival(hand, view), key=lambda each: each.when)[::-1]:
        if arrival.source == "board":
            found.insert(0, arrival)
        elif arrival.card in still_to_find:
            still_to_find.remove(arrival.card)
            found.insert(0, arrival)
    return found


def winning_card(hand: Hand, side: Side | None = None) -> WinningCard | None:
    """The last card that a lone winner needed, or the one before it if a rival passed that."""
    view = hand.view()
    side = view.scorer.sides[0] if side is None else side
    # Which card a designer's scoring turned on cannot be told from outside it.
    if side not in ("high", "low") or len(_takers(hand).get(side, ())) != 1:
        return None
    assert view.outcome
    (winner, made), *beaten = view.outcome.ranked(side)

    def was_needed(arrival: Arrival) -> bool:
        left = view.scorer.score(without(made.held, arrival.card)).on(made.side)
        return left is None or any(left.value < other.value for _, other in beaten)

    in_the_five = [each for each in arrivals(hand, winner) if each.card in made.cards]

    def merit(arrival: Arrival) -> tuple[bool, ...]:
        is_late_pass = arrival.giver is not None and arrival in in_the_five[-2:]
        return was_needed(arrival), _is_no_kicker(arrival.card, made), is_late_pass

    return WinningCard(winner, made, max(reversed(in_the_five), key=merit))


def _is_no_kicker(card: Card, made: MadeHand) -> bool:
    ranks = [played.plays_as.rank for played in made.five]
    if card not in made.cards:
        return False
    if made.category == Category.HIGH_CARD:
        return card == made.cards[0]
    return len(set(ranks)) == len(ranks) or ranks.count(card.rank) != 1


def _every_arrival(hand: Hand, view: View) -> Iterator[Arrival]:
    assert view.outcome
    seat, shown = view.seat, view.outcome.shown
    for look in view.looks:
        match look.source:
            case "gift":
                giver = look.origin if look.origin in shown else None
                source: Source = "stolen" if look.is_forced else "gift"
                yield from (Arrival(card, source, look.when, giver) for card in look.seen)
            case "pack" | "pile" if look.kept:
                yield Arrival(look.kept, look.source, look.when, _last_to_pass(hand, look, view))
            case "take":
                yield from (Arrival(card, "taken", look.when) for card in look.seen)
            case "deal" | "stock" | "draw" if look.kept:
                yield Arrival(look.kept, look.source, look.when)
    for when, (before, event) in enumerate(pairwise([None, *view.log])):
        if isinstance(event, events.BoardDealt):
            yield from (Arrival(card, "board", when) for card in event.cards)
        elif isinstance(event, events.CardsDealt) and event.seat == seat:
            yield from (Arrival(card, "deal", when) for card in event.cards)
        elif isinstance(event, events.OptionChosen) and event.seat == seat:
            yield from (Arrival(card, "taken", when) for card in event.taken)
            yield from (Arrival(card, "draw", when) for card in event.drawn)
        elif isinstance(event, events.OptionChosen) and event.to == seat:
            giver = event.seat if event.seat in shown else None
            source = "stolen" if event.is_forced else "gift"
            yield from (Arrival(card, source, when, giver) for card in event.given)
        elif isinstance(event, events.FlopPicked) and event.seat == seat:
            is_left = isinstance(before, events.FlopPicked) and before.seat in shown.keys() - {seat}
            yield Arrival(event.card, "flop", when, before.seat if before and is_left else None)


def _last_to_pass(hand: Hand, took: Look, taker: View) -> int | None:
    """The rival who passed on the pack that a card was taken from, or last passed over its pile."""
    assert taker.outcome

    earlier = enumerate(taker.log[: took.when])
    picks = [at for at, e in earlier if isinstance(e, events.PilePicked) and e.pile == took.origin]
    pile_began = max(picks, default=-1)

    def left_it(look: Look) -> bool:
        if (look.source, look.origin) != (took.source, took.origin):
            return False
        if look.source == "pack":
            return look.passed_to == taker.seat and look.left == took.seen
        return pile_began < look.when < took.when and took.kept in look.seen

    rivals = taker.outcome.shown.keys() - {taker.seat}
    passes = [(k.when, seat) for seat in rivals for k in hand.view(seat).looks if left_it(k)]
    return max(passes)[1] if passes else None


def _how_it_came(hand: Hand, won: WinningCard) -> Line:
    view, arrival = hand.view(), won.arrival
    winner, card = named(view, won.winner), _card_in_words(hand, won)
    that_count = [a for a in arrivals(hand, won.winner) if _is_no_kicker(a.card, won.made)]
    if {a.source for a in that_count} == {"deal"} and len({a.when for a in that_count}) == 1:
        return [winner, f" was dealt {with_article(won.made.name.partition(',')[0])}."]
    if arrival.giver is not None and arrival.source == "stolen":
        return [winner, " took ", *card, " from ", named(view, arrival.giver), "."]
    if arrival.giver is not None:
        return [named(view, arrival.giver), f" {arrival.verb} ", winner, " ", *card, "."]
    if arrival.source == "board":
        return ["The board brought ", winner, " ", *card, "."]
    verbs = {"deal": "was dealt", "stock": "drew", "draw": "drew", "gift": "was given"}
    return [winner, f" {verbs.get(arrival.source, 'picked up')} ", *card, "."]


def _card_in_words(hand: Hand, won: WinningCard) -> Line:
    """The card by the part that it plays, such as "the third nine"."""
    card, made = won.arrival.card, won.made
    so_far = [each.card for each in arrivals(hand, won.winner) if each.card in made.cards]
    so_far = so_far[: len(so_far) - so_far[::-1].index(card)]
    if made.side == "high" and not made.wild_roles:
        of_its_rank = len([other for other in so_far if other.rank == card.rank])
        if made.category == Category.FLUSH:
            return [f"the {_ORDINALS[min(len(so_far), 5) - 1]} {suit_name(card)}"]
        if of_its_rank > 1:
            return [f"the {_ORDINALS[min(of_its_rank, 5) - 1]} {rank_name(card)}"]
    name = made.name.partition(",")[0]
    return ["the ", card, f" for {with_article(name)}"]


def _who_led(hand: Hand, won: WinningCard) -> Line:
    """Who was ahead as the cards came. Cards that were parted with are secret, so then nothing."""
    view = hand.view()
    assert view.outcome
    if view.rules.custom_phases or any(phase.cards_lost for phase in view.rules.phases):
        return []
    cards, own, board = arrivals(hand, won.winner), 0, 0
    leaders: dict[int, list[int]] = {}  # By how many cards had come.
    for arrival, following in pairwise([*cards, None]):
        assert arrival
        own, board = (own, board + 1) if arrival.source == "board" else (own + 1, board)
        if not following or following.when > arrival.when or arrival.source == "pack":
            values = {
                seat: view.scorer.value(shown.cards[:own], view.board[:board])
                for seat, shown in view.outcome.shown.items()
            }
            leaders[own + board] = [seat for seat in values if values[seat] == max(values.values())]
    if len(leaders) == 1 or len(leaders[len(cards)]) > 1:
        return []
    for before, after in reversed(list(pairwise(leaders))):
        if won.winner not in leaders[before]:
            which = "last" if after == len(cards) else ordinal(after)
            # Others pick from a flop in between, and may have led for a moment.
            what = "flop" if which == "last" and cards[-1].source == "flop" else "card"
            return [named(view, leaders[before][0]), f" led until the {which} {what}."]
    return [named(view, won.winner), " was never behind."]
