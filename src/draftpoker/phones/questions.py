"""A designer's question as a phone is sent it. The marks are kept on the laptop, with the rules."""

from collections.abc import Sequence

from draftpoker.engine.cards.card import with_cards
from draftpoker.engine.spelling import whole_number
from draftpoker.game.layout import LaidCard
from draftpoker.game.option_picker import OptionPicker
from draftpoker.phones.parts import Json, card_json, face_up_json, hand_json, line_json, move_text
from draftpoker.text.lines import named, plain
from draftpoker.text.option_words import spoken

TAPS = ("mark", "select")
"""What a phone sends for a tap on a card, and on an entry of the list."""


def tap(picker: OptionPicker, verb: str, index: str | None) -> None:
    """Take a tap. One on something that is not there changes nothing."""
    at = whole_number(index)
    if at is None:
        return
    if verb == "mark" and at in range(len(picker.places)):
        picker.toggle(at)
    elif verb == "select" and at in picker.entries:
        picker.select(at)


def question_json(picker: OptionPicker, ids: Sequence[int]) -> Json:
    """A question to answer, with what is selected and what confirming it would do."""
    how = f"Tap {picker.instruction}" if picker.is_marking else "Choose one"
    found = _offer(picker, ids) | {"how": "Choose one" if picker.is_undecided else how}
    if picker.selected is not None and picker.action:
        line = picker.description(picker.selected)
        found["chosen"] = {
            "label": "Confirm" if picker.is_told_by_the_list else plain(line),
            "spoken": f"Confirm: {spoken(line)}",
            "move": move_text(picker.action),
            "hand": hand_json(picker.view, picker.effect),
        }
    return {"ask": found}


def watched_json(picker: OptionPicker, ids: Sequence[int]) -> Json:
    """Someone else's public question."""
    title = line_json([named(picker.view, picker.seat), ": ", *with_cards(picker.prompt)], ids)
    return _offer(picker, ids) | {"title": title}


def _offer(picker: OptionPicker, ids: Sequence[int]) -> Json:
    places = [at for row in picker.rows or [[*range(len(picker.places))]] for at in row]
    return {
        "cards": [{"card": None} if at is None else _place(picker, at) for at in places],
        "columns": len(picker.rows[0]) if picker.rows else None,
        "entries": [_entry(picker, at, ids) for at in picker.entries],
        "hasList": bool(picker.possible_entries),
    }


def _place(picker: OptionPicker, at: int) -> Json:
    card, is_lit = picker.places[at].card, picker.is_lit(at)
    usual = face_up_json(card, picker.view) or {}
    note = picker.price(at) or picker.note(at) or usual["note"]
    counts = not picker.is_marking or picker.fits_the_marks(at)
    return {
        "card": card_json(LaidCard(card, counts, note=note, is_lit=is_lit)),
        "mark": str(at) if picker.can_mark(at) else None,
        "isMarked": is_lit,
    }


def _entry(picker: OptionPicker, at: int, ids: Sequence[int]) -> Json:
    line = picker.description(at)
    return {
        "words": line_json(picker.entry(at), ids),
        "spoken": spoken(line),
        "select": str(at),
        "isSelected": at == picker.selected,
    }
