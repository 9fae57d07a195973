"""The rows of a form. Each works by keyboard alone and by mouse alone."""

from collections.abc import Mapping, Sequence
from typing import ClassVar

from rich.text import Text
from textual import events
from textual.binding import BindingType
from textual.geometry import Offset
from textual.message import Message
from textual.widget import Widget
from textual.widgets import Button, Input

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import MOST_PICKS, BlindsSpec, ChoiceSpec, NumberSpec, OptionSpec
from draftpoker.engine.rules.stakes import USUAL_STAKES
from draftpoker.engine.spelling import whole_number
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.widgets.keys import BACKSPACE, key, typed_text

_LADDER = (1, 2, 3, 4, 5, 6, 8, 10, 15, 20, 25, 30, 40, 50, 75, 100, 150, 200, 250, 300, 400, 500)
_RUNGS = (0, *_LADDER, *(step * 10**power for power in range(3, 13) for step in (1, 2, 5)))
MOST_TYPED = 60
_FOR_A_LETTER = "?"


class TextField(Input):
    def __init__(self, text: str, hint: str = "", longest: int = MOST_TYPED) -> None:
        super().__init__(text, max_length=longest, compact=True)
        self.hint, self.cursor_blink = hint, False

    def repeats_at(self, place: Offset) -> str:
        return "the text"

    def check_consume_key(self, key: str, character: str | None) -> bool:
        return character != "?" and super().check_consume_key(key, character)

    def validate_value(self, value: str) -> str:
        """A pasted control character must not reach the terminal."""
        return "".join(c for c in value if c.isprintable() or c in "\u200c\u200d")


class HintedButton(Button):
    def __init__(self, label: str, action: str, hint: str) -> None:
        super().__init__(label, action=f"screen.{action}", compact=True)
        self.hint = hint


class Stepper(Widget, can_focus=True):
    """A label, and a value between two arrows. This kind steps through a list."""

    ALLOW_SELECT = False
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right,space", "step(1)", "change", shown_as="←→", priority=False),
        key("left", "step(-1)", priority=False),
    ]

    class Changed(Message):
        def __init__(self, stepper: "Stepper") -> None:
            super().__init__()
            self.stepper = stepper

    def __init__(
        self,
        label: str,
        value: object,
        values: Sequence[object] = (),
        hint: str = "",
        pad: int = 15,
    ) -> None:
        super().__init__()
        self.label, self.value, self.values, self.hint = label, value, values, hint
        self._pad = pad

    @property
    def text(self) -> str:
        return "auto" if self.value is None else str(self.value)

    def set(self, value: object) -> None:
        """Change the value without posting `Changed`, which is for what the user did."""
        self.value = value
        self.refresh()

    def step(self, direction: int) -> None:
        at = self.values.index(self.value) if self.value in self.values else 0
        self._change(self.values[(at + direction) % len(self.values)])

    @property
    def is_wrong(self) -> bool:
        return False

    def type(self, typed: str) -> bool:
        """Take a character or backspace, if this kind of field has a use for it."""
        return False

    def repeats_at(self, place: Offset) -> str:
        return "the arrows"

    def action_step(self, direction: int) -> None:
        self.step(direction)

    def render(self) -> Text:
        width = max(1, self.size.width - self._pad - 5)
        value = Text(self.text)
        value.truncate(width, overflow="ellipsis")
        value.align("center", width)
        mark = ("▶" if self.has_focus else " ", palette.GOLD)
        style = (
            f"bold {palette.BLACK} on {palette.GOLD}" if self.has_focus else f"on {palette.RAISED}"
        )
        if self.is_wrong:
            mark, style = ("×", palette.BAD), f"bold {palette.CARD} on {palette.ALARM}"
        box = Text.assemble("◂ ", value, " ▸", style=style)
        return Text.assemble(mark, self.label.ljust(self._pad), box, no_wrap=True)

    def on_key(self, event: events.Key) -> None:
        typed = typed_text(event)
        if typed and self.type(typed):
            event.stop()

    def on_click(self, click: events.Click) -> None:
        if click.x > self._pad:
            self.step(-1 if click.x < (self._pad + self.size.width) / 2 else 1)

    def _change(self, value: object) -> None:
        self.set(value)
        self.post_message(self.Changed(self))


class NumberStepper(Stepper):
    """A field that climbs a ladder of round numbers, and takes any number typed.

    It takes no letters. Text that is no number in range stays as the value, for whoever reads it
    to refuse.
    """

    class Refused(Message):
        def __init__(self, stepper: "NumberStepper") -> None:
            super().__init__()
            self.stepper = stepper

    def __init__(
        self, label: str, value: int | None, span: range, hint: str = "", unset: str = ""
    ) -> None:
        rungs = span if len(span) <= 12 else [rung for rung in _RUNGS if rung in span]
        super().__init__(label, value, [None, *rungs] if unset else rungs, hint)
        self._span, self._unset, self._typed = span, unset, ""

    @property
    def text(self) -> str:
        if self._typed:
            return self._typed
        return f"{self.value:,}" if isinstance(self.value, int) else str(self.value or self._unset)

    @property
    def is_wrong(self) -> bool:
        if isinstance(self.value, int):
            return self.value not in self._span
        return self.value is not None

    @property
    def problem(self) -> str:
        return f"{self.label}: type a whole number from {self._span[0]:,} to {self._span[-1]:,}."

    def number(self) -> int:
        """The value, with 0 for none, or an error that gives the range."""
        if self.is_wrong:
            raise DraftPokerError(self.problem)
        return self.value if isinstance(self.value, int) else 0

    def step(self, direction: int) -> None:
        self._typed = ""
        now = _height(self.value)
        if direction > 0:
            beyond = [value for value in self.values if _height(value) > now]
        else:
            beyond = [value for value in reversed(self.values) if _height(value) < now]
        if beyond:
            self._change(beyond[0])

    def type(self, typed: str) -> bool:
        if typed == " " and not self._typed:
            return False
        if typed.isalpha():
            if not self._typed[-1:].isdecimal():
                self.post_message(self.Refused(self))
                return True
            typed = _FOR_A_LETTER  # To drop it would make "2k" 2, and "1e3" 13.
        if typed == BACKSPACE:
            self._typed = (self._typed or str(self.value or ""))[:-1]
        else:
            self._typed = (self._typed + typed)[:MOST_TYPED]
        number = whole_number(self._typed)
        if not self._typed and self._unset:
            self._change(None)
        else:
            self._change(self._typed if number is None else number)
        return True

    def on_blur(self) -> None:
        self._typed = ""


class PicksStepper(Stepper):
    """A set of picks. A digit, typed or clicked, goes in or out; the arrows offer usual sets."""

    def __init__(self, label: str, value: object, hint: str) -> None:
        usual = [None, (), (7,), (4, 7), (2, 5, 7), (2, 4, 5, 6, 7), tuple(range(1, 8))]
        super().__init__(label, value, usual, f"{hint} Type or click a digit to switch it.")

    @property
    def text(self) -> str:
        marks = (f"[{n}]" if n in self._picks else f" {n} " for n in range(1, MOST_PICKS + 1))
        return "auto" if self.value is None else "".join(marks)

    @property
    def _picks(self) -> tuple[int, ...]:
        return self.value if isinstance(self.value, tuple) else ()

    def type(self, typed: str) -> bool:
        pick = whole_number(typed) or 0
        if 1 <= pick <= MOST_PICKS:
            self._change(tuple(sorted(set(self._picks) ^ {pick})))
        return typed.isdecimal()

    def on_click(self, click: events.Click) -> None:
        start = self._pad + 3 + (self.size.width - self._pad - 5 - len(self.text)) // 2
        if self.value is not None and 0 <= click.x - start < len(self.text):
            click.prevent_default()
            self.type(str((click.x - start) // 3 + 1))


class BlindsStepper(Stepper):
    def __init__(self, label: str, value: object, hint: str) -> None:
        usual: list[object] = [(), *((small, 2 * small) for small in (1, 2, 5, 10, 25, 50, 100))]
        super().__init__(label, value, usual if value in usual else [*usual, value], hint)

    @property
    def text(self) -> str:
        blinds = self.value if isinstance(self.value, tuple) else ()
        return "/".join(f"{blind:,}" for blind in blinds) or "none"


def follow_big_blind(fields: Mapping[str, Stepper], before: Rules) -> None:
    """Set a form's bet to its big blind. With no blinds, it goes back to what it was without."""
    blinds = fields["blinds"].value
    without_blinds = USUAL_STAKES.bet if before.blinds else before.bet
    fields["bet"].set(blinds[1] if blinds and isinstance(blinds, tuple) else without_blinds)


def _height(value: object) -> int:
    return value if isinstance(value, int) else -1


_SHORT_LABELS = {"button_direction": "Deal moves"}


def option_field(option: OptionSpec, value: object) -> Stepper:
    """The row for a rule, made from its declaration."""
    label = _SHORT_LABELS.get(option.key, option.key.replace("_", " ").capitalize())
    hint = f"{option.meaning}."
    if option.when_unset:
        hint += f" Auto is {option.when_unset}."
    if isinstance(option, ChoiceSpec):
        return Stepper(label, value, [None] * bool(option.when_unset) + [*option.choices], hint)
    if isinstance(option, NumberSpec):
        span, unset = range(option.least, option.most + 1), "auto" if option.when_unset else ""
        return NumberStepper(label, whole_number(value), span, hint, unset)
    if isinstance(option, BlindsSpec):
        return BlindsStepper(label, value, hint)
    return PicksStepper(label, value, hint)
