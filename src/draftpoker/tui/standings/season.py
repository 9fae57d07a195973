"""All nights added up, and merging two names there."""

from typing import ClassVar

from textual import work
from textual.binding import BindingType

from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.season import Season, merge_names, season_of
from draftpoker.text.recap import HEADER, NO_SEASON, season_lines
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.spans import Part, Span
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice
from draftpoker.tui.terminal.widgets.keys import key
from draftpoker.tui.terminal.widgets.reader import Page, Reader


class AllNights(Reader):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("m", "merge", "merge two names", "Count two names as one person")
    ]

    def __init__(self, database: Database) -> None:
        try:
            season = season_of(database)
        except StorageError as error:
            season = Season([], [str(error)])
        super().__init__({"All nights": _page(season)})
        self._names = sorted((career.name for career in season.people), key=str.casefold)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        if action == "merge":
            return len(self._names) > 1
        return super().check_action(action, parameters)

    @work(group="question", exclusive=True)
    async def action_merge(self) -> None:
        app = self.app
        names = [(name, name) for name in self._names]
        if (old := await app.push_screen_wait(Menu("Which name should go?", names))) is None:
            return
        names.remove((old, old))
        if (new := await app.push_screen_wait(Menu(f"Who is {old}?", names))) is None:
            return
        note = f"To undo it later: draftpoker merge --undo {old}"
        question = Confirm(f"Count {old} as {new}?", "they are one person", "keep them apart", note)
        if await app.push_screen_wait(question):
            try:
                merge_names(app.database, old, new)
            except StorageError as error:
                await app.push_screen_wait(Notice("The names were not merged", str(error)))
            else:
                app.switch_screen(AllNights(app.database))


def _page(season: Season) -> Page:
    careers, problems = season
    page: list[list[Part]] = []
    if careers:
        page.append([Span(HEADER, palette.MUTED)])
    elif not problems:
        page.append([NO_SEASON])
    for career, (name, net, rest) in zip(careers, season_lines(careers), strict=True):
        colour = palette.GOLD if career.net == careers[0].net else palette.TEXT
        result = Span(net, palette.BAD if career.net < 0 else palette.GOOD, bold=True)
        page.append([Span(name, colour, bold=True), result, rest])
    page.append([])
    page += [[Span(problem, palette.BAD)] for problem in problems]
    if careers:
        page.append([Span("Wins are nights won. Nights are added up by name.", palette.MUTED)])
    return page
