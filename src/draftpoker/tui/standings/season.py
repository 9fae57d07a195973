"""All nights added up."""

from draftpoker.store.database import Database, StorageError
from draftpoker.store.season import season_of
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.spans import Part, Span
from draftpoker.tui.widgets.reader import Reader
from draftpoker.tui.words.season import HEADER, NO_SEASON, season_lines


def season_reader(database: Database) -> Reader:
    try:
        careers, problems = season_of(database)
    except StorageError as error:
        return Reader({"All nights": [[Span(str(error), palette.BAD)]]})
    page: list[list[Part]] = [[Span(HEADER, palette.MUTED) if careers else NO_SEASON]]
    for career, (name, net, rest) in zip(careers, season_lines(careers), strict=True):
        colour = palette.GOLD if career.net == careers[0].net else palette.TEXT
        result = Span(net, palette.BAD if career.net < 0 else palette.GOOD, bold=True)
        page.append([Span(name, colour, bold=True), result, rest])
    page.append([])
    page += [[Span(problem, palette.BAD)] for problem in problems]
    if careers:
        page.append([Span("Wins are nights won. Nights are added up by name.", palette.MUTED)])
    return Reader({"All nights": page})
