"""The felt and its heading while a hand is played, from the public view."""

from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.phases.flop import FlopDraft, FlopStatus
from draftpoker.engine.phases.passing import PassDraft, PassingStatus
from draftpoker.engine.phases.winston import PILES, WinstonDraft, WinstonStatus
from draftpoker.engine.view import View
from draftpoker.game.option_picker import OptionPicker
from draftpoker.game.seats import Seat
from draftpoker.text.announcements import lately_said, wild_now
from draftpoker.text.lines import chips, spaced
from draftpoker.text.narration import game_title, last_bet_move, stakes
from draftpoker.text.phases import phase_words
from draftpoker.tui.table.paint.laid_cards import colours_of
from draftpoker.tui.table.scene import Direction, Felt, Heading, Needs, Offer, Slot
from draftpoker.tui.table.scenes.offers import board_offer, face_up, flop_slots, pile_slots
from draftpoker.tui.table.scenes.option_offers import watched_offer
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Parts, Span, coloured, uncoloured


def felt_of(view: View, seats: tuple[Seat, ...]) -> Felt:
    """The felt of a public view."""
    pots = [f"{'side' if at else 'main'} {chips(pot.amount)}" for at, pot in enumerate(view.pots)]
    questions = sorted(OptionPicker.to_watch(view), key=lambda each: not seats[each.seat].is_lit)
    is_picked = isinstance(view.status, FlopStatus | WinstonStatus | CustomStatus)
    return Felt(
        seats=seats,
        needs=needs_of(view),
        pot=view.pot,
        side_pots=", ".join(pots) if len(pots) > 1 else "",
        middle=watched_offer(questions[0], colours_of(seats)) if questions else _middle(view),
        middle_is="picked" if is_picked else "resting",
        packs_go=_way_packs_go(view),
        is_passing=isinstance(view.status, PassingStatus),
        last_move=last_bet_move(view),
    )


def needs_of(view: View) -> Needs:
    rules = view.rules
    laps = max((phase.laps for phase in rules.phases if isinstance(phase, FlopDraft)), default=0)
    in_middle = max(
        laps * len(view.players) + rules.spare_cards if laps else 0,
        PILES + 1 if rules.has_phase(WinstonDraft) else 0,
        rules.card_counts[-1].board,
    )
    # Face-down cards overlap, and take half the room.
    fullest = max(rules.card_counts, key=lambda count: 2 * count.up + count.down)
    down, up = fullest.down, fullest.up
    if rules.custom_phases:  # The counts are then only an estimate.
        up = max(up, *map(len, view.upcards))
        down = max(down, max(view.held) - up)
    return Needs(down, up, in_middle, rules.has_phase(PassDraft), bool(rules.custom_phases))


def _way_packs_go(view: View) -> Direction | None:
    """The way that packs go next, or None if there is no passing to come."""
    for phase in () if view.outcome else view.rules.phases[view.phase_index :]:
        if isinstance(phase, PassDraft):
            return phase.direction or ("left" if view.passes_left else "right")
    return None


def _middle(view: View) -> Offer | None:
    if isinstance(view.status, FlopStatus):
        return Offer(flop_slots(view))
    if isinstance(view.status, WinstonStatus):
        return Offer(pile_slots(view, marks=True))
    if view.flop and view.rules.custom_phases:
        return _middle_and_board(view)
    if view.board:
        return board_offer(view)
    to_come = [type(phase) for phase in view.rules.phases[view.phase_index :]]
    if view.outcome is None and view.flop and FlopDraft in to_come:
        return Offer(tuple(slot for slot in flop_slots(view) if slot.shown), ("left over",))
    if view.outcome is None and view.piles and WinstonDraft in to_come:
        return Offer(pile_slots(view))
    return None


def _middle_and_board(view: View) -> Offer:
    if view.grid and not view.board:
        cards = [card for row in view.grid for card in row]
        slots = tuple(Slot(face_up(card, view) if card else None) for card in cards)
        return Offer(slots, columns=len(view.grid[0]))
    middle = tuple(Slot(face_up(card, view)) for card in view.flop)
    if not view.board:
        return Offer(middle, ("the middle",))
    board = tuple(Slot(face_up(card, view)) for card in view.board)
    return Offer((*board, Slot(None), *middle), ("board, then the middle",))


def heading_of(view: View, aside: Parts, notice: str = "") -> Heading:
    stops = [phase_words(view.rules, at).short for at in range(len(view.rules.phases))]
    here = len(stops) if view.outcome and view.outcome.showdown else view.phase_index
    is_question = isinstance(view.status, CustomStatus) and view.status.public
    if view.board and (is_question or isinstance(view.status, FlopStatus | WinstonStatus)):
        aside = (*coloured(["board ", *spaced(view.board), " · "], ()), *aside)
    if wild := wild_now(view):
        aside = (Span(f" {wild} ", palette.CARD, palette.PURPLE, bold=True), " ", *aside)
    said = tuple(map(uncoloured, lately_said(view)))
    return Heading(
        game_title(view.rules), stakes(view.rules), aside, (*stops, "show"), here, notice, said
    )
