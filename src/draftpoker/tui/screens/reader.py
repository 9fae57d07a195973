"""Text to scroll through, on one page or a few: the help, and a hand's log."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from textual.app import ComposeResult
from textual.binding import Binding, BindingType
from textual.containers import Vertical, VerticalScroll
from textual.widgets import Static

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Part, Span
from draftpoker.tui.paint.controls import Control, draw_buttons
from draftpoker.tui.screens.base import BACK, GameScreen, key
from draftpoker.tui.widgets.lines import as_text, heading
from draftpoker.tui.words.narration import story
from draftpoker.tui.words.results import full_results
from draftpoker.tui.words.rulebook import ranking, rulebook

Page = Sequence[Sequence[Part]]


class Reader(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right,tab", "turn(1)", "Next page", "→"),
        key("left,shift+tab", "turn(-1)"),
        key("escape,q,enter", "back", "Go back"),
    ]

    def __init__(self, pages: Mapping[str, Page], *, from_end: bool = False) -> None:
        super().__init__()
        self._pages, self._at, self._from_end = pages, 0, from_end
        self._text = Static()
        self._scroller = VerticalScroll(self._text)

    def content(self) -> ComposeResult:
        yield Vertical(self.picture(self._paint_tabs, "tabs"), self._scroller, classes="reader")

    def keys(self) -> Sequence[Control]:
        turn = [Control("←→", "page", "turn(1)")] * (len(self._pages) > 1)
        return [Control("↑↓", "scroll", "more"), *turn, BACK]

    def on_mount(self) -> None:
        self.action_show(0)
        if self._from_end:
            self._scroller.scroll_end(animate=False)

    def action_more(self) -> None:
        self._scroller.scroll_page_down(animate=False)

    def action_turn(self, step: int) -> None:
        self.action_show((self._at + step) % len(self._pages))

    def action_show(self, at: int) -> None:
        self._at = at
        self._text.update(as_text(list(self._pages.values())[at], self.app.appearance))
        if at or not self._from_end:
            self._scroller.scroll_home(animate=False)
        self.redraw()

    def _paint_tabs(self, canvas: Canvas) -> None:
        tabs = [
            Control("", title, f"show({at})", "selected" if at == self._at else "plain")
            for at, title in enumerate(self._pages)
        ]
        draw_buttons(canvas, canvas.area.shrink((0, 0, 1, 0)), tabs, pad=1)


class Help(Reader):
    def __init__(self, games: Sequence[Rules], bindings: Iterable[Binding]) -> None:
        pages: dict[str, Page] = {rules.title: _rules_page(rules) for rules in games}
        best_first: Page = [heading("Best first"), [], *ranking(games[0])]
        super().__init__(pages | {"Hand ranking": best_first, "Keys": _keys_page(bindings)})


def log_reader(view: View) -> Reader:
    lines = story(view) + ([[], *full_results(view)] if view.outcome else [])
    return Reader({f"Hand {view.number}": lines}, from_end=True)


def _rules_page(rules: Rules) -> Page:
    lines: list[list[Part]] = []
    for title, paragraphs in rulebook(rules):
        lines.append(heading(title))
        lines += [[paragraph] for paragraph in (*paragraphs, "")]
    return lines[:-1]


def _keys_page(bindings: Iterable[Binding]) -> Page:
    meanings = {each.key_display: each.description for each in bindings if each.description}
    lines: list[list[Part]] = [
        [Span(f"{keys:14}", palette.GOLD, bold=True), meaning]
        for keys, meaning in meanings.items()
        if keys
    ]
    return [*lines, [], ["The mouse works too: click any card, button or key."]]
