"""What a hand is called while it is still being built."""

from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.cards.draws import draws
from draftpoker.engine.cards.naming import hand_name
from draftpoker.engine.cards.scoring import ScoredHand
from draftpoker.engine.view import View

_COUNTS = {3: "three", 4: "four"}
_TAKE_AN_ARTICLE = ("pair", "straight", "flush", "full", "royal")
_SHORT = {
    "three of a kind": "trips",
    "four of a kind": "quads",
    "straight flush": "str flush",
    "five of a kind": "quints",
}


def hand_so_far(cards: Cards, view: View) -> str:
    """Such as "pair of nines, four to a flush"."""
    scorer = view.rules.scorer
    to_come = view.rules.card_counts[-1].held - len(cards)
    names = [made.name for made in scorer.score(cards).made]
    names += [f"{_COUNTS[held]} to a {goal}" for goal, held in draws(cards, scorer, to_come)]
    if len(names) == 1 and scorer.splits_pots and not to_come:
        names.append("no low")
    return ", ".join(names)


def what_it_makes(held: Cards, card: Card, view: View) -> str:
    """To the public, that is the hand showing, in which straights and flushes do not count."""

    def name_of(cards: Cards) -> str:
        if view.seat is None:
            return hand_name(view.rules.scorer.showing(cards)[0])
        return hand_so_far(cards, view)

    name = name_of((*held, card))
    verb = "shows" if view.seat is None else "makes"
    if held and name == name_of(held):
        verb = "still"
    return f"{verb} a {name}" if name.startswith(_TAKE_AN_ARTICLE) else f"{verb} {name}"


def short_name(hand: ScoredHand) -> str:
    """For a seat's plate."""
    if len(hand.made) == 1:
        return hand.main.category.label if hand.main.category is not None else hand.main.name
    high, low = hand.made
    label = high.category.label if high.category is not None else ""
    return f"{_SHORT.get(label, label)}/{low.name[0]} low"
