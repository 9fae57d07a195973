"""The end of a hand. Each scene uses only as much of the outcome as has been shown so far."""

from collections.abc import Sequence

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.scoring import MadeHand, ScoredHand, Side
from draftpoker.engine.view import View
from draftpoker.game.layout import LaidCard, hand_in_the_middle
from draftpoker.game.reveal import Reveal
from draftpoker.game.seats import Seat
from draftpoker.text.hands import is_rare
from draftpoker.text.lines import Line, named, sentence, spaced
from draftpoker.text.results import Payout, cancellation, who_folded
from draftpoker.tui.table import keys
from draftpoker.tui.table.paint.laid_cards import colours_of
from draftpoker.tui.table.scene import (
    Buttons,
    Dock,
    Felt,
    Heading,
    Offer,
    ShowdownScene,
    Slot,
)
from draftpoker.tui.table.scenes.felt import needs_of
from draftpoker.tui.table.scenes.hands import best_five
from draftpoker.tui.table.scenes.offers import board_offer
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Parts, Span, coloured
from draftpoker.tui.terminal.widgets.keys import button


def ending_felt(view: View, seats: tuple[Seat, ...], ending: Reveal) -> Felt:
    """The felt before hands are turned, and as pots are paid."""
    felt, paid, colours = Felt(seats, needs_of(view), ending.pot), ending.paid, colours_of(seats)
    felt = felt._replace(middle=None if paid else board_offer(view))
    if ending.is_over and len(paid) > 1:
        felt = felt._replace(summary=tuple(coloured(each.line, colours) for each in paid))
    if shown := hand_in_the_middle(view, ending):
        seat, made = shown
        felt = felt._replace(seat_in_the_middle=seat)
        return _with_hand_in_the_middle(felt, made, view.upcards[seat])
    return felt._replace(summary=((sentence(who_folded(view)),),)) if paid else felt


def _with_hand_in_the_middle(felt: Felt, made: MadeHand, upcards: Cards) -> Felt:
    slots = tuple(Slot(shown) for shown in best_five(made, upcards, palette.CARD_LIT))
    caption = Span(sentence(made.name), palette.GOLD, bold=True)
    if is_rare(made):
        caption = Span(f" ★ {made.name.upper()} ★ ", palette.BLACK, palette.GOLD, bold=True)
    middle = Offer(slots, (caption,))
    return felt._replace(middle=middle, middle_is="shown down", has_confetti=is_rare(made))


def ending_dock(view: View, colours: Sequence[str], ending: Reveal, final_buttons: Buttons) -> Dock:
    if view.outcome and view.outcome.cancelled:
        return Dock("Cancelled", palette.GOLD, (cancellation(view.outcome),), buttons=final_buttons)
    if ending.is_waiting:
        prompt = Span("Put the laptop in the middle, where everyone can see.", bold=True)
        turn_over = button(keys.GO_ON, "Turn the hands over", "urged")
        return Dock("Showdown", palette.GOLD, (prompt,), buttons=Buttons((turn_over,)))
    paid = ending.paid
    if ending.is_over and len(paid) > 1:
        return Dock(*_title(view, colours, paid), (), buttons=final_buttons)
    buttons = final_buttons if ending.is_over else Buttons((button(keys.GO_ON, "Go on", "urged"),))
    prompt_parts = coloured(paid[-1].line, colours)
    return Dock(*_title(view, colours, paid[-1:]), prompt_parts, buttons=buttons)


def showdown_scene(
    view: View, seats: tuple[Seat, ...], ending: Reveal, heading: Heading
) -> ShowdownScene:
    assert view.outcome
    seat, colours = ending.turned[-1], colours_of(seats)
    turned = {each: view.outcome.shown[each] for each in ending.turned}
    main = turned[seat].main
    paper = palette.CARD_LIT if is_rare(main) else palette.CARD
    contenders = [
        _contender(seats[each], each, turned, view) for each in ending.turned + ending.still_down
    ]
    following = "Next player" if ending.still_down else "Pay out"
    return ShowdownScene(
        heading=heading,
        name=view.players[seat],
        colour=colours[seat],
        cards=best_five(main, view.upcards[seat], paper),
        lines=tuple(_side_line(view, colours, seat, turned, s) for s in view.scorer.sides),
        fanfare=main.name.split(",")[0] if is_rare(main) else "",
        contenders=tuple(contenders),
        pot=ending.pot,
        onward=button(keys.GO_ON, following, "urged"),
    )


def _title(view: View, colours: Sequence[str], paid: Sequence[Payout]) -> tuple[str, str]:
    winner, *others = {share.seat for payout in paid for share in payout.shares}
    if others:
        return "Split", palette.GOLD
    has_both_halves = len({share.side for payout in paid for share in payout.shares}) > 1
    return f"{view.players[winner]} {'scoops' if has_both_halves else 'wins'}", colours[winner]


def _best(turned: dict[int, ScoredHand], side: Side) -> dict[int, MadeHand]:
    made = {seat: best for seat, hand in turned.items() if (best := hand.on(side))}
    top = max((hand.value for hand in made.values()), default=0)
    return {seat: hand for seat, hand in made.items() if hand.value == top}


def _contender(seat: Seat, at: int, turned: dict[int, ScoredHand], view: View) -> Seat:
    seat = seat._replace(played_by="")
    if at not in turned:
        cards = (*seat.cards, *(LaidCard(card, note="board") for card in view.board))
        return seat._replace(stack="", status="still to show", cards=cards)
    sides = view.scorer.sides
    leads = [side for side in sides if at in _best(turned, side)]
    if not leads:
        return seat._replace(stack="beaten")
    is_plain = len(leads) == len(sides) or leads[0] in view.scorer.custom
    return seat._replace(stack="leads" if is_plain else f"leads {leads[0]}", is_lit=True)


def _side_line(
    view: View, colours: Sequence[str], seat: int, turned: dict[int, ScoredHand], side: Side
) -> Parts:
    made, leaders = turned[seat].on(side), _best(turned, side)
    if made is None:
        return (Span(f"No {view.scorer.side_name(side)}", palette.FELT_TEXT),)
    rivals = [named(view, each) for each in leaders if each != seat]
    standing: Line = [" takes the lead" if len(turned) > 1 else " is the hand to beat"]
    if rivals:
        standing = [" ties with " if seat in leaders else " loses to ", rivals[0]]
    cards: Line = [] if made is turned[seat].main else [" ", *spaced(made.cards)]
    is_named = view.scorer.splits_pots and view.rules.scoring != "hi-lo"
    way = f"{view.scorer.side_name(side)}: " if is_named else ""
    name = Span(sentence(way + made.name), palette.GOLD, bold=True)
    return (name, *coloured([*cards, *standing], colours))
