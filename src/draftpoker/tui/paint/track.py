"""The track of picks and betting rounds, with the hand's place on it."""

from typing import assert_never

from textual.geometry import Region

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Phase
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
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
    held = [0, *(count.held for count in view.rules.card_counts)]
    stops = [_stop(phase, held[at], held[at + 1]) for at, phase in enumerate(view.rules.phases)]
    return [*stops, "show"]


def _stop(phase: Phase, held_before: int, held: int) -> str:
    match phase:
        case Bet():
            return "bet"
        case Deal():
            return "deal"
        case DealPacks():
            return ""
        case FlopDraft():
            return "flop"
        case PassDraft(picks) | WinstonDraft(picks):
            return f"pick {held}" if picks == 1 else f"picks {held_before + 1}-{held}"
        case _:
            assert_never(phase)


def _spans(stops: list[tuple[int, str]], here: int, between: str, colour: str) -> list[Span]:
    spans = []
    for at, name in stops:
        lit = Span(f" {name} ", palette.BLACK, palette.GOLD, bold=True)
        spans += [Span(between, colour), lit if at == here else Span(name, colour)]
    return spans[1:]
