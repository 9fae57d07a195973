"""What a hand is called while it is still being built."""

from draftpoker.engine.actions import card_effect
from draftpoker.engine.cards.card import Card, Cards, missing_from, without_each
from draftpoker.engine.cards.ranking import Category
from draftpoker.engine.cards.scoring import NO_SIDE, MadeHand, ScoredHand, draws
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.view import View

_COUNTS = {3: "three", 4: "four"}
_TAKE_AN_ARTICLE = ("pair", "straight", "flush", "full", "royal")
_SHORT = {
    "three of a kind": "trips",
    "four of a kind": "quads",
    "straight flush": "str flush",
    "five of a kind": "quints",
}


def preview(cards: Cards, view: View) -> ScoredHand:
    """What the viewer's hand would make if it were these cards."""
    seat = view.seat or 0
    upcards = view.upcards[seat]
    if _gains_face_up(view):
        upcards += missing_from(view.cards or (), cards)
    still_up = without_each(upcards, missing_from(cards, upcards))
    return view.scorer.score(cards, view.board, seat=seat, upcards=still_up)


def _gains_face_up(view: View) -> bool:
    options = view.decision.options if view.decision else ()
    if isinstance(view.phase, PassDraft):
        return view.phase.up
    return isinstance(view.phase, FlopDraft) or any(option.face_up for option in options)


def hand_so_far(cards: Cards, view: View) -> str:
    """The name of a part-built hand, such as "pair of nines, four to a flush"."""
    scorer, scored = view.scorer, preview(cards, view)
    to_come = max(0, view.rules.card_counts[-1].in_hand - len(cards) - len(view.board))
    if scored.main.side == NO_SIDE:
        return "no claim yet"
    names = list(dict.fromkeys(made.name for made in scored.made))
    names += [
        f"{_COUNTS[held]} to a {goal}" for goal, held in draws(cards, view.board, scorer, to_come)
    ]
    if len(names) == 1 and scorer.is_hi_lo and not to_come:
        names.append("no low")
    return ", ".join(names)


def what_it_makes(held: Cards, card: Card, view: View) -> str:
    """What a card would make. The public is told the hand showing, without straights or flushes."""

    def name_of(cards: Cards) -> str:
        if view.seat is None:
            return _name_showing(cards, view)
        return hand_so_far(cards, view)

    name = name_of((*held, card))
    verb = "shows" if view.seat is None else "makes"
    if held and name == name_of(held):
        verb = "still"
    return _phrase(verb, name)


def what_it_leaves(card: Card, view: View) -> str:
    """What would come of choosing this card next, from the viewer's own."""
    assert view.seat is not None and isinstance(view.status, ChoosingStatus)
    effect = card_effect(view.status.verb, *view.status.chosen, card)
    if effect.shown:
        return _phrase("shows", _name_showing(view.upcards[view.seat] + effect.shown, view))
    if view.cards is None:
        return ""
    return _phrase("leaves", hand_so_far(effect.cards_after(view.cards), view))


def _name_showing(upcards: Cards, view: View) -> str:
    scorer = view.scorer
    return scorer.name_showing(scorer.showing(upcards)[0])


def _phrase(verb: str, name: str) -> str:
    return f"{verb} {with_article(name)}"


def with_article(name: str) -> str:
    return f"a {name}" if name.startswith(_TAKE_AN_ARTICLE) else name


def is_rare(made: MadeHand) -> bool:
    """Whether a hand is worth a cheer."""
    return made.category is not None and made.category >= Category.FOUR_OF_A_KIND


def short_name(hand: ScoredHand) -> str:
    """A hand's name, short enough for a seat's plate."""
    high, low = hand.on("high"), hand.on("low")
    if not (high and low and high.scorer.is_hi_lo):
        main = hand.main
        return main.name.partition(",")[0] if main.category is None else main.category.label
    label = high.category.label if high.category is not None else ""
    return f"{_SHORT.get(label, label)}/{low.name[0]} low"
