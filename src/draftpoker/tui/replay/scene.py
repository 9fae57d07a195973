"""One moment of a replay, on the same table that the hand was played at."""

from collections.abc import Container, Sequence

from draftpoker.bots.players.coach import CostlyPick
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand
from draftpoker.engine.player import Player
from draftpoker.engine.view import View
from draftpoker.game.layout import LaidCard
from draftpoker.game.option_picker import OptionPicker
from draftpoker.game.reveal import Reveal
from draftpoker.game.seats import seats_of
from draftpoker.text.lines import Line, named, percent, plain
from draftpoker.text.narration import instruction
from draftpoker.tui.table.choices import CardChooser
from draftpoker.tui.table.scene import Buttons, Dock, Felt, Heading, Offer, TableScene
from draftpoker.tui.table.scenes.ending import ending_dock, ending_felt
from draftpoker.tui.table.scenes.felt import felt_of
from draftpoker.tui.table.scenes.option_offers import watched_offer
from draftpoker.tui.table.scenes.private import offer_of
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import coloured


def replay_scene(
    hand: Hand,
    move: Action | None,
    known: Container[int],
    players: Sequence[Player],
    heading: Heading,
    buttons: Buttons,
    costly: CostlyPick | None = None,
) -> TableScene:
    """The scene just before `move`, with the cards of the `known` seats up."""
    view, colours = hand.view(), [palette.player_colour(player.id) for player in players]
    if view.outcome:
        ending = Reveal(view)
        ending.skip()
        felt = ending_felt(view, seats_of(view, players, ending), ending)
        hidden = [seat for seat in range(len(view.players)) if seat not in ending.turned]
        felt = _turned_up(felt, hand, [seat for seat in hidden if seat in known])
        return TableScene(heading, felt, ending_dock(view, colours, ending, buttons))
    seat = move.seat if move else view.turn
    assert seat is not None
    mover = hand.view(seat, perfect_memory=True) if seat in known else view
    felt = _turned_up(felt_of(view, seats_of(view, players, awaited=[seat])), hand, known)
    if mover.decision and mover.decision.options:
        felt = felt._replace(middle=_question(mover, move, colours), middle_is="picked")
    elif mover.decision and mover.decision.cards:
        felt = felt._replace(middle=_offer(mover, move, costly), middle_is="picked")
    prompt = coloured(_what_comes(mover, seat, move), colours)
    if costly and not heading.notice:
        heading = heading._replace(notice=_verdict(view.players[seat], costly))
    return TableScene(heading, felt, Dock(view.players[seat], colours[seat], prompt, "", buttons))


def _turned_up(felt: Felt, hand: Hand, known: Container[int]) -> Felt:
    seats = list(felt.seats)
    for at, seat in enumerate(seats):
        if at in known:
            cards = hand.view(at, perfect_memory=True).cards or ()
            seats[at] = seat._replace(cards=tuple(LaidCard(card, seat.is_live) for card in cards))
    return felt._replace(seats=tuple(seats))


def _verdict(name: str, costly: CostlyPick) -> str:
    better, made = (percent(costly.chances[action]) for action in (costly.better, costly.made))
    instead = plain(instruction(costly.better))
    return f"{name}'s costliest pick: {made} to win. Better: {instead}, {better}."


def _offer(mover: View, move: Action | None, costly: CostlyPick | None) -> Offer:
    assert mover.decision
    chooser = CardChooser(mover, mover.decision)
    chooser.chances = costly.chances if costly else {}
    actions = [choice.action for choice in chooser.choices]
    chooser.select(actions.index(move) if move in actions else None)
    offer = offer_of(chooser, mover.cards)
    slots = [slot._replace(label="", action="") if slot.action else slot for slot in offer.slots]
    return offer._replace(slots=tuple(slots))


def _question(mover: View, move: Action | None, colours: Sequence[str]) -> Offer:
    picker = OptionPicker.to_answer(mover)
    picker.select(move.amount - 1 if move else None)
    return watched_offer(picker, colours)


def _what_comes(mover: View, seat: int, move: Action | None) -> Line:
    name = named(mover, seat)
    if move is None:
        return ["The file ends here, with ", name, " to move."]
    if move.kind == "choose" and mover.decision:
        return [name, " will choose: ", *OptionPicker.to_answer(mover).description(move.amount - 1)]
    if move.kind == "choose":
        return [name, " will choose in secret"]
    if mover.decision is None and move.card:
        return [name, f" will {move.kind.replace('pick', 'take')} a card"]
    return [name, " will ", *instruction(move, mover.decision.to_call if mover.decision else 0)]
