"""What every screen has: a bar of keys, help, and a notice when the window is too small."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import TYPE_CHECKING, TypeVar

from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen

from draftpoker.engine.rules.rules import Rules
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import LEAST, Canvas, wrap
from draftpoker.tui.paint.controls import Control, draw_key_bar
from draftpoker.tui.widgets.picture import Picture

if TYPE_CHECKING:
    from draftpoker.tui.app import DraftPokerApp

Result = TypeVar("Result")

HELP = Control("?", "help", "app.help")
BACK = Control("Esc", "back", "back")


def key(keys: str, action: str, meaning: str = "", shown_as: str | None = None) -> Binding:
    """A binding that works with Caps Lock on. One with a meaning is listed in the help."""
    names = keys.split(",")
    names += [name.upper() for name in names if len(name) == 1 and name.isalpha()]
    shown_as = shown_as or names[0].replace("escape", "Esc")
    return Binding(",".join(names), action, meaning, key_display=shown_as, priority=True)


class GameScreen(Screen[Result | None]):
    if TYPE_CHECKING:

        @property
        def app(self) -> DraftPokerApp: ...  # type: ignore[override]

    def __init__(self) -> None:
        super().__init__()
        self._key_bar = self.picture(lambda canvas: draw_key_bar(canvas, self.keys()), "key-bar")
        self._too_small = self.picture(self._paint_too_small, "too-small")

    @property
    def is_on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def content(self) -> ComposeResult:
        yield from ()

    def keys(self) -> Sequence[Control]:
        return [BACK, HELP]

    def rules_in_force(self) -> Rules | None:
        """What the help describes. With None it asks the screen below."""
        return None

    def conceal(self) -> None:
        """Close any private cards, now."""

    def picture(self, paint: Callable[[Canvas], None], classes: str = "") -> Picture:
        return Picture(paint, lambda: self.app.appearance, classes)

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield self._key_bar
        yield self._too_small

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    def leave(self, result: Result | None = None) -> None:
        """Close, once, however many keys and clicks asked for it."""
        if self.is_on_top:
            self.dismiss(result)

    def action_back(self) -> None:
        self.leave()

    def on_resize(self) -> None:
        self.set_class(self.app.is_too_small, "-too-small")
        if self.app.is_too_small:
            self.conceal()

    def on_unmount(self) -> None:
        # A cache of Textual's would keep the lines of hundreds of closed screens: 90 MB a night.
        with suppress(AttributeError):
            self._styles_cache.get_inner_outer.cache_clear()

    def on_screen_resume(self) -> None:
        self.redraw()

    def _paint_too_small(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        text = f"Make the window {LEAST.width}×{LEAST.height} or more. It is {width}×{height}."
        lines = wrap([f"{text} Nothing is lost. Ctrl-C quits."], width)
        for y, line in enumerate(lines, start=max(0, (height - len(lines)) // 2)):
            canvas.write(0, y, *line, width=width, align="centre", colour=palette.GOLD)
