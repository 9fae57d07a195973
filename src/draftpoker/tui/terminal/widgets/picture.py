"""A widget that shows a canvas, and turns clicks on it into actions."""

from collections.abc import Callable

from textual import events
from textual.filter import ANSIToTruecolor
from textual.geometry import Offset, Region
from textual.strip import Strip
from textual.widget import Widget

from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas

_REPEATING = ("step(", "jump(")
"""The actions that are meant to be clicked again and again."""


class Picture(Widget):
    ALLOW_SELECT = False

    def __init__(
        self,
        paint: Callable[[Canvas], None],
        appearance: Callable[[], Appearance],
        classes: str = "",
    ) -> None:
        super().__init__(classes=classes)
        self._paint, self._appearance = paint, appearance
        self.canvas = Canvas(0, 0, Appearance())

    def redraw(self) -> None:
        """Paint afresh, and send the terminal only the rows that changed."""
        before, after = self.canvas, self._painted()
        if before.area != after.area or before.appearance != after.appearance:
            self.refresh()
            return
        changed = [y for y in range(after.area.height) if after.differs_at(before, y)]
        if changed:
            self.refresh(*(Region(0, y, after.area.width, 1) for y in changed))

    def render_lines(self, crop: Region) -> list[Strip]:
        """The rows as painted. Textual's own pass would only add styles that every cell has."""
        if self.canvas.area.size != self.size:
            self._painted()
        # The palette has no ANSI colours, and looking for them takes a tenth of a frame.
        filters = [f for f in self.get_line_filters() if not isinstance(f, ANSIToTruecolor)]
        strips = []
        for y in crop.line_range:
            strip = self.canvas.strip(y) if y < self.size.height else Strip.blank(self.size.width)
            for line_filter in filters:
                strip = strip.apply_filter(line_filter, self.styles.background)
            strips.append(strip.crop(*crop.column_span))
        return strips

    def repeats_at(self, place: Offset) -> str | None:
        action = self.canvas.action_at(*place)
        return action if action and action.startswith(_REPEATING) else None

    async def on_click(self, click: events.Click) -> None:
        action = self.canvas.action_at(click.x, click.y)
        if action and self.screen is self.app.screen:
            click.stop()
            await self.app.run_action(action, self.screen)

    def _painted(self) -> Canvas:
        self.canvas = Canvas(*self.size, self._appearance())
        if self.size:
            self._paint(self.canvas)
        return self.canvas
