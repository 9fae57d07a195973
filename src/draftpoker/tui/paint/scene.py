"""What the felt shows, worked out once for both of its layouts."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from draftpoker.engine.cards.card import JOKER, Card, Cards
from draftpoker.engine.cards.ranking import category_of
from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.events import Move
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Part, Span
from draftpoker.tui.paint.cards import Shown
from draftpoker.tui.words.narration import describe_move
from draftpoker.tui.words.text import Line, chips, counted, ordinal, plain

_SHORT = {
    "three of a kind": "trips",
    "four of a kind": "quads",
    "straight flush": "str flush",
    "five of a kind": "quints",
}


class Scene(NamedTuple):
    view: View
    """Always the public one."""
    turn: int | None
    """Whose seat is lit."""
    stacks: Sequence[int]
    tags: Sequence[str] = ()
    """By seat, a word such as "bot"."""
    faces: Mapping[int, Cards] = {}
    """The hands that a replay turns up."""
    notice: str = ""
    progress: float = 1
    """How far the latest movement has gone."""


class Seat(NamedTuple):
    name: str
    tag: str
    stack: str
    marker: list[Span]
    """The dealer's button, or the right to open."""
    in_front: list[Span]
    """Chips bet or won, packs waiting, or a place in the draft order."""
    status: Line
    cards: list[Shown]
    is_live: bool
    is_lit: bool
    """It is this seat's turn, or it has won."""


def seats_of(scene: Scene) -> list[Seat]:
    view = scene.view
    return [
        Seat(
            name,
            scene.tags[seat] if scene.tags else "",
            chips(scene.stacks[seat]) if scene.stacks[seat] or view.outcome else "all-in",
            _marker(view, seat),
            _in_front(view, seat),
            _status(view, seat),
            _cards(scene, seat),
            seat in view.live,
            bool(view.outcome.won[seat]) if view.outcome else seat == scene.turn,
        )
        for seat, name in enumerate(view.players)
    ]


def packs_travel(view: View) -> bool:
    to_come = view.rules.phases[view.phase_index :]
    return not view.outcome and any(view.packs) and any(isinstance(p, PassDraft) for p in to_come)


def pot_line(view: View) -> list[Part]:
    pots = view.outcome.pots if view.outcome else view.pots
    total = sum(view.outcome.won) if view.outcome else view.pot
    line: list[Part] = [Span(f"● Pot {total:,}", palette.GOLD, bold=True)]
    if len(pots) > 1:
        parts = [f"{'side' if at else 'main'} {chips(pot.amount)}" for at, pot in enumerate(pots)]
        line.append(Span(f" ({', '.join(parts)})", palette.FELT_TEXT))
    return line


def _marker(view: View, seat: int) -> list[Span]:
    if seat == view.dealer:
        return [Span(" D ", palette.BLACK, palette.CARD, bold=True)]
    return [Span(" B ", palette.BLACK, palette.GOLD, bold=True)] * (seat == view.button)


def _in_front(view: View, seat: int) -> list[Span]:
    if view.outcome:
        won = view.outcome.won[seat]
        return [Span(f"+{chips(won)}", palette.GOLD, bold=True)] * bool(won)
    if wager := view.wagers[seat]:
        return [Span("● ", palette.GOLD), Span(chips(wager), palette.GOLD, bold=True)]
    if seat in view.draft_order:
        return [Span(ordinal(view.draft_order.index(seat) + 1), palette.GOLD, bold=True)]
    packs = len(view.packs[seat]) if isinstance(view.phase, PassDraft) else 0
    return [Span(counted(packs, "pack"), palette.TEXT)] * bool(packs)


def _status(view: View, seat: int) -> Line:
    if view.outcome and (hand := view.outcome.hands[seat]):
        label, low = category_of(hand.main.value).label, hand.on("low")
        return [f"{_SHORT.get(label, label)}/{low.name[0]} low" if low else label]
    moves = [event for event in view.log if isinstance(event, Move) and event.seat == seat]
    # As plain text, so that it is not mistaken for one of the seat's cards.
    return [plain(describe_move(moves[-1]))] if moves else []


def _cards(scene: Scene, seat: int) -> list[Shown]:
    view = scene.view
    if view.outcome and view.outcome.showdown and seat in view.live:
        return _shown_down(view, seat, scene.progress)
    if seat in scene.faces:
        paper = palette.CARD if seat in view.live else palette.CARD_DULL
        return [Shown(card, paper) for card in scene.faces[seat]]
    if seat not in view.live:
        return [Shown(card, palette.CARD_DULL) for card in view.shown[seat]]
    hidden = view.held[seat] - len(view.shown[seat])
    return [Shown(None)] * hidden + [Shown(card) for card in view.shown[seat]]


def _shown_down(view: View, seat: int, progress: float) -> list[Shown]:
    """The five that count come first, so the order of picks stays a secret."""
    assert view.outcome
    hand = view.outcome.shown[seat]
    sides = {s.side for pot in view.outcome.pots for s in pot.shares if s.seat == seat}
    low = hand.on("low") if "low" in sides else None
    made = low if low and "high" not in sides else hand.main
    rest = sorted(hand.cards, reverse=True)
    for card in made.cards:
        rest.remove(card)
    lit = round(5 * progress) * bool(sides)
    five = [s._replace(paper=palette.CARD_LIT) for s in laid_out(made)[:lit]] + laid_out(made)[lit:]
    also_lit: Sequence[Card] = [c for c in low.cards if c not in made.cards] if low else ()
    return five + [Shown(c, palette.CARD_LIT if c in also_lit else palette.CARD_DULL) for c in rest]


def laid_out(made: MadeHand) -> list[Shown]:
    return with_roles(made.cards, made.wild_roles)


def with_roles(cards: Sequence[Card | None], roles: Sequence[Card]) -> list[Shown]:
    """Each joker, in turn, shows the next of `roles`."""
    left = iter(roles)
    return [Shown(card, plays_as=next(left, None) if card == JOKER else None) for card in cards]
