"""Declaring a key. The footer, the help and any button for it all read the one declaration."""

from textual import events
from textual.binding import Binding

from draftpoker.tui.terminal.drawing.controls import Control, Mood

BACKSPACE = "\b"
_SHOWN_AS = {"escape": "Esc", "enter": "Enter", "space": "Space", "question_mark": "?"}


def key(
    keys: str,
    action: str,
    label: str = "",
    meaning: str = "",
    *,
    shown_as: str = "",
    priority: bool = True,
) -> Binding:
    """A binding. A `label` puts it in the footer, and a `meaning` in the help."""
    names = keys.split(",")
    names += [name.upper() for name in names if len(name) == 1 and name.isalpha()]
    return Binding(
        ",".join(names),
        action,
        label,
        show=bool(label),
        key_display=shown_as or _SHOWN_AS.get(names[0], names[0]),
        priority=priority,
        tooltip=meaning,
    )


def button(binding: Binding, label: str, mood: Mood = "plain") -> Control:
    return Control(binding.key_display or "", label, binding.action, mood)


def typed_text(event: events.Key) -> str:
    """The character that a key types, or `BACKSPACE`, or nothing."""
    if event.key == "backspace":
        return BACKSPACE
    if len(event.key) == 1:  # Kitty's keypad digits come without their character.
        return event.character or event.key
    return event.character if event.character and event.is_printable else ""


HELP = key("question_mark,f1", "app.help", "help", "This help")
BACK = key("escape", "back", "back", "Go back")
