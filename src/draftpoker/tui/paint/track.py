"""The track of picks and betting rounds, with the hand's place on it."""

from textual.geometry import Region

from draftpoker.engine.phases import Bet, Deal, DealPacks, FlopDraft, cards_gained
from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span, width_of


def draw_track(canvas: Canvas, area: Region, view: View, colour: str) -> None:
    stops = _stops(view)
    here = len(stops) - 1 if view.outcome and view.outcome.showdown else view.phase_index
    spans = _spans([(at, name) for at, name in enumerate(stops) if name], here, " › ", colour)
    if width_of(spans) > area.width:
        short = [(at, name.split()[-1]) for at, name in enumerate(stops) if name]
        spans = _spans(short, here, " ", colour)
        while width_of(spans) > area.width and short[0][0] < here - 1:
            short = short[1:]
            spans = _spans(short, here, " ", colour)
    canvas.write(area.x, area.y, *spans, width=area.width, align="centre")


def _stops(view: View) -> list[str]:
    stops, held = [], 0
    for phase in view.rules.phases:
        first, held = held + 1, held + cards_gained(phase)
        picks = f"pick {held}" if first == held else f"picks {first}-{held}"
        names = {Bet: "bet", Deal: "deal", DealPacks: "", FlopDraft: "flop"}
        stops.append(names.get(type(phase), picks))
    return [*stops, "show"]


def _spans(stops: list[tuple[int, str]], here: int, between: str, colour: str) -> list[Span]:
    spans = []
    for at, name in stops:
        lit = Span(f" {name} ", palette.BLACK, palette.GOLD, bold=True)
        spans += [Span(between, colour), lit if at == here else Span(name, colour)]
    return spans[1:]
