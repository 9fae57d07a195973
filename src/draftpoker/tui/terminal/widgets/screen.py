"""What every screen has: a footer, help, and a notice when the window is too small."""

from collections.abc import Callable
from typing import Any, TypeVar

from textual import events, getters
from textual.app import ComposeResult
from textual.binding import Binding
from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer

from draftpoker.engine.rules.rules import Rules
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import LEAST, Canvas
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.textual_internals import forget_closed_screens
from draftpoker.tui.terminal.widgets.picture import Picture

_SETTLING_SECONDS = 0.05


class KeyFooter(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self._rebuild: Timer | None = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        """Rebuild after a pause in the keys, since it takes longer than painting the table."""
        if self._rebuild:
            self._rebuild.stop()
        rebuild = super().bindings_changed
        self._rebuild = self.set_timer(_SETTLING_SECONDS, lambda: rebuild(screen))

    async def recompose(self) -> None:
        await super().recompose()
        # Each old key still watches `compact`, and is only let go when that is set.
        self.mutate_reactive(Footer.compact)


Result = TypeVar("Result")


class GameScreen(Screen[Result | None]):
    app = getters.app(Shell)

    @property
    def is_on_top(self) -> bool:
        return self.app.screen_stack[-1:] == [self]

    def content(self) -> ComposeResult:
        yield from ()

    def closes_when_play_goes_on(self) -> bool:
        """Whether a move on a phone closes it, so that nobody has to reach for the laptop."""
        return False

    def rules_in_force(self) -> Rules | None:
        """What the help describes. With None it asks the screen below."""
        return None

    def table_size(self) -> int | None:
        """How many players the help speaks of. With None it asks the screen below."""
        return None

    def keys_explained(self) -> dict[str, str]:
        """For the help: each key of this screen, whether or not it works just now."""
        declared = [each for kind in type(self).__mro__ for each in vars(kind).get("BINDINGS", ())]
        return {
            binding.key_display or "": binding.tooltip
            for binding in declared
            if isinstance(binding, Binding) and binding.tooltip
        }

    def hint(self, text: str) -> None:
        self.app.clear_notifications()
        self.notify(text, markup=False)

    def picture(self, paint: Callable[[Canvas], None], classes: str = "") -> Picture:
        return Picture(paint, lambda: self.app.appearance, classes)

    def compose(self) -> ComposeResult:
        yield from self.content()
        yield KeyFooter()
        yield self.picture(self._paint_too_small, "too-small")

    def redraw(self) -> None:
        for picture in self.query(Picture):
            picture.redraw()

    def leave(self, result: Result | None = None) -> None:
        """Close, once, however many keys and clicks asked for it."""
        if self.is_on_top:
            self.dismiss(result)

    def action_back(self) -> None:
        self.leave()

    def on_key(self, event: events.Key) -> None:
        letter = event.character or ""
        if letter.isalpha() and not letter.isascii():
            self.hint("The keys are Latin letters. Switch layout, or use the arrows and Enter.")

    def on_resize(self) -> None:
        self.set_class(self.app.is_too_small, "-too-small")
        if self.app.is_too_small:
            self.app.conceal()

    def on_unmount(self) -> None:
        forget_closed_screens(self)

    def on_screen_resume(self) -> None:
        self.redraw()

    def _paint_too_small(self, canvas: Canvas) -> None:
        width, height = canvas.area.size
        text = f"Make the window {LEAST.width}×{LEAST.height} or more. It is {width}×{height}."
        area = canvas.area.shrink((height // 3, 0, 0, 0))
        canvas.write_wrapped(
            area, f"{text} Nothing is lost. Ctrl-C quits.", align="centre", colour=palette.GOLD
        )
