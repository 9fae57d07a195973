"""Text to scroll through, on one page or a few: the help, and a hand's log."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from typing import ClassVar

from rich.style import Style
from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import VerticalScroll
from textual.widgets import Static, TabbedContent, TabPane, Tabs

from draftpoker.engine.cards.card import Card
from draftpoker.engine.errors import RulesError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.game.sampling import usual_winner
from draftpoker.text.lines import named
from draftpoker.text.narration import log_lines
from draftpoker.text.results import full_results
from draftpoker.text.rulebook import ranking, rulebook
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Appearance
from draftpoker.tui.terminal.drawing.spans import Part, Span, coloured, text_of
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

Page = Sequence[Sequence[Part]]


class Reader(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "scroll(1)", "scroll", shown_as="↑↓"),
        key("up", "scroll(-1)"),
        key("pagedown,space", "scroll(15)"),
        key("pageup", "scroll(-15)"),
        key("right,tab", "turn(1)", "page", shown_as="←→"),
        key("left,shift+tab", "turn(-1)"),
        BACK,
        key("q,enter", "back"),
    ]

    def __init__(self, pages: Mapping[str, Page], *, from_end: bool = False) -> None:
        super().__init__()
        self._pages, self._from_end = pages, from_end

    def content(self) -> ComposeResult:
        with TabbedContent(classes="reader"):
            for title, page in self._pages.items():
                with TabPane(Text(title).markup), VerticalScroll():
                    yield Static(as_text(page, self.app.appearance))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "turn" or len(self._pages) > 1

    def on_mount(self) -> None:
        if self._from_end:
            self.query_one(VerticalScroll).anchor()

    def action_scroll(self, rows: int) -> None:
        if page := self.query_one(TabbedContent).active_pane:
            page.query_one(VerticalScroll).scroll_relative(y=rows, animate=False)

    def action_turn(self, step: int) -> None:
        tabs = self.query_one(Tabs)
        if step > 0:
            tabs.action_next_tab()
        else:
            tabs.action_previous_tab()


class Help(Reader):
    def __init__(self, games: Sequence[Rules], players: int, keys: Mapping[str, str]) -> None:
        pages: dict[str, Page] = {rules.title: _rules_page(rules) for rules in games}
        examples = [coloured(line, ()) for line in ranking(games[0])]
        best_first: Page = [heading("Best first"), [], *examples]
        super().__init__(pages | {"Hand ranking": best_first, "Keys": _keys_page(keys)})
        self._games, self._players = games, players

    def on_mount(self) -> None:
        self._say_what_wins()

    @work
    async def _say_what_wins(self) -> None:
        texts = list(self.query("TabPane Static").results(Static))  # Help may close meanwhile.
        for rules, text in zip(self._games, texts, strict=False):
            with suppress(RulesError):  # Setup may be asking for more seats than the game has.
                page = _rules_page(
                    rules, await usual_winner(rules, self._players, self.app.thinker)
                )
                text.update(as_text(page, self.app.appearance))


def _rules_page(rules: Rules, usual_winner: str = "") -> Page:
    lines: list[list[Part]] = [[Span(usual_winner, bold=True)], []]
    for title, paragraphs in rulebook(rules):
        lines.append(heading(title))
        lines += [[paragraph] for paragraph in (*paragraphs, "")]
    return lines[:-1]


def _keys_page(keys: Mapping[str, str]) -> Page:
    lines: list[list[Part]] = [
        [Span(f"{shown:14}", palette.GOLD, bold=True), meaning] for shown, meaning in keys.items()
    ]
    return [*lines, [], ["The mouse works too: click any card, button or key."]]


def as_text(lines: Iterable[Iterable[Part]], appearance: Appearance) -> Text:
    rows = []
    for at, line in enumerate(lines):
        row, paper = Text(), palette.paper(at)
        for part in line:
            if isinstance(part, Card):
                row.append(
                    text_of(part), Style(color=appearance.ink(part), bgcolor=paper, bold=True)
                )
            elif isinstance(part, Span):
                row.append(part.text, Style(color=part.colour, bgcolor=part.ground, bold=part.bold))
            else:
                row.append(part)
        rows.append(row)
    return Text("\n").join(rows)


def heading(text: str) -> list[Part]:
    return [Span(text, palette.GOLD, bold=True)]


def log_reader(view: View, colours: Sequence[str], looks: Sequence[tuple[int, int]] = ()) -> Reader:
    """The log, with the looks out of turn: each a seat, and how many events came before it."""
    lines = log_lines(view)
    for seat, when in reversed(looks):
        lines.insert(when, [named(view, seat), " looks at their cards, out of turn"])
    if view.outcome:
        lines += [[], *full_results(view)]
    page = [coloured(line, colours) for line in lines]
    return Reader({f"Hand {view.number}": page}, from_end=True)
