"""A designer's question, as cards on offer and a list beside them."""

from collections.abc import Sequence

from draftpoker.game.option_picker import OptionPicker
from draftpoker.text.lines import percent
from draftpoker.text.option_words import what_it_would_make
from draftpoker.tui.table.option_choices import OptionChooser
from draftpoker.tui.table.scene import Entry, Offer, Slot
from draftpoker.tui.table.scenes.offers import face_up
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Parts, Span, coloured, width_of


def watched_offer(picker: OptionPicker, colours: Sequence[str]) -> Offer:
    """A question that nobody at the keyboard is answering."""
    return _in_rows(_offer(picker, colours), picker)


def _in_rows(offer: Offer, picker: OptionPicker) -> Offer:
    if not picker.rows:
        return offer
    slots = [Slot(None) if at is None else offer.slots[at] for row in picker.rows for at in row]
    return offer._replace(slots=tuple(slots), columns=len(picker.rows[0]))


def _offer(picker: OptionPicker, colours: Sequence[str]) -> Offer:
    entries = [
        Entry(coloured(picker.entry(at), colours), is_selected=at == picker.selected)
        for at in picker.entries
    ]
    widths = [width_of(coloured(picker.entry(at), colours)) for at in picker.possible_entries]
    slots = [_slot(picker, place) for place in range(len(picker.places))]
    widest = max(widths, default=0)
    return Offer(tuple(slots), is_question=True, entries=tuple(entries), widest_entry=widest)


def question_offer(chooser: OptionChooser, colours: Sequence[str]) -> Offer:
    picker, plain = chooser.picker, _offer(chooser.picker, colours)
    slots = [
        slot._replace(
            label=chooser.card_key(place),
            action=f"mark({place})" if picker.can_mark(place) else "",
            has_cursor=chooser.marks_several and place == chooser.cursor,
        )
        for place, slot in enumerate(plain.slots)
    ]
    entries = [
        entry._replace(key=chooser.entry_key(row), action=f"select({at})")
        for row, (at, entry) in enumerate(zip(picker.entries, plain.entries, strict=True))
    ]
    offer = plain._replace(
        slots=tuple(slots),
        entries=tuple(entries),
        caption=_caption(chooser, colours),
        is_secret=chooser.decision.is_private,
    )
    return _in_rows(offer, picker)


def _slot(picker: OptionPicker, place: int) -> Slot:
    is_lit = picker.is_lit(place)
    is_dull = picker.is_marking and not picker.fits_the_marks(place)
    paper = palette.CARD_LIT if is_lit else palette.CARD_DULL if is_dull else palette.CARD
    shown = face_up(picker.places[place].card, picker.view, paper)
    shown = shown._replace(note=picker.note(place) or shown.note)
    return Slot(shown, is_selected=is_lit, price=picker.price(place))


def _caption(chooser: OptionChooser, colours: Sequence[str]) -> Parts:
    """What the selection does and would make, or else how to select."""
    picker = chooser.picker
    if picker.selected is None or picker.action is None:
        return (Span(chooser.how_to_select, palette.PALE),)
    option = picker.options[picker.selected]
    remarks = [what_it_would_make(option, picker.effect, picker.seat, picker.view)]
    if picker.action in chooser.chances:
        remarks.append(f"{percent(chooser.chances[picker.action])} to win")
    remark = ", ".join(filter(None, remarks))
    line = [] if picker.is_told_by_the_list else picker.description(picker.selected)
    parts = coloured([*line, ": " if line and remark else "", remark], colours)
    return tuple(Span(p, palette.GOLD, bold=True) if isinstance(p, str) else p for p in parts)
