"""The dock under the felt: whose turn it is, their cards when open, and their choices."""

from typing import NamedTuple

from textual.geometry import Region

from draftpoker.engine.cards.card import Card, Cards
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.view import View
from draftpoker.tui.choices import Chooser
from draftpoker.tui.hotseat import HotSeat
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Part, Span, wrap
from draftpoker.tui.paint.cards import Shown, draw_card, draw_row, largest_that_fits
from draftpoker.tui.paint.controls import Control, draw_button
from draftpoker.tui.paint.letters import draw_big
from draftpoker.tui.paint.offers import draw_bets, draw_offer, draw_piles
from draftpoker.tui.paint.scene import with_roles
from draftpoker.tui.words.memory import reminder
from draftpoker.tui.words.prompts import prompt
from draftpoker.tui.words.results import hand_so_far
from draftpoker.tui.words.text import Line, chips

_BUTTON_WIDTH = 21
_LEAST_FOR_NAME = 17


class Zones(NamedTuple):
    """Open is beside `top` and Confirm beside `choices`, so no double click can do both."""

    top: Region
    line: Region
    choices: Region
    """Its last row is for keys and presets."""
    foot: Region
    """Empty at the fullest tables."""

    @classmethod
    def of(cls, dock: Region) -> "Zones":
        x, y, width, height = dock.shrink((dock.height in (10, 13), 1, 0, 1))
        tall, narrow = 5 if height >= 12 else 3, width - _BUTTON_WIDTH - 1
        choices = Region(x, y + tall + 1, narrow, tall + 1)
        foot = Region(x, choices.bottom, width, dock.bottom - choices.bottom)
        return cls(Region(x, y, narrow, tall), Region(x, y + tall, width, 1), choices, foot)

    def beside(self, zone: Region) -> Region:
        return Region(zone.right + 1, zone.y + (self.top.height - 3) // 2, _BUTTON_WIDTH, 3)


def draw_dock(canvas: Canvas, dock: Region, seat: HotSeat, progress: float) -> None:
    zones, view, private = Zones.of(dock), seat.public, seat.private
    assert view.turn is not None
    draw_holder(canvas, zones, view.players[view.turn], private, seat.fresh)
    if seat.message:
        line: list[Part] = [Span(seat.message, palette.GOLD, bold=True)]
    else:
        line = [*prompt(seat)]
    canvas.write(zones.line.x, zones.line.y, *line, width=zones.line.width)
    _draw_choices(canvas, zones, seat, progress)
    _draw_buttons(canvas, zones, seat)
    if private and zones.foot:
        x, y, width, _ = zones.foot
        canvas.write(x, y, *reminder(private), width=width, colour=palette.MUTED)


def draw_holder(
    canvas: Canvas, zones: Zones, name: str, private: View | None, fresh: Cards
) -> None:
    """The open cards, or else the name of the player to act."""
    if private:
        _draw_own_cards(canvas, zones.top, private, fresh)
    else:
        area = Region(zones.top.x, zones.beside(zones.top).y, zones.top.width, 3)
        draw_big(canvas, area, name)


def _draw_own_cards(canvas: Canvas, area: Region, view: View, fresh: Cards) -> None:
    """In the order gained, with the hand's name beside them. `peek` leaves only a new one up."""
    assert view.seat is not None
    if view.cards is None:
        up: list[Card | None] = [*view.shown[view.seat], *fresh]
        cards = [None] * (view.held[view.seat] - len(up)) + up
        names: list[Line] = [["Picks stay face down: remember them"]]
    else:
        cards = [*view.cards]
        names = hand_so_far(view.cards, view.rules.scorer) if cards else []
    shown = with_roles(
        cards, view.rules.scorer.score(view.cards).main.wild_roles if view.cards else ()
    )
    size = largest_that_fits(len(cards), area.width - _LEAST_FOR_NAME, area.height)
    x = draw_row(canvas, area.x, area.y, size, shown)
    for card in fresh:
        at = len(cards) - 1 - cards[::-1].index(card)
        left = area.x + at * (size.width + 1)
        draw_card(canvas, left, area.y, size, shown[at]._replace(paper=palette.CARD_LIT))
        label = Span("new", palette.CARD, palette.ALARM, bold=True)
        canvas.write(left, area.y + size.height - 1, label, width=size.width, align="centre")
    width = area.right - x
    lines: list[list[Part]] = [
        row for name in names or [["No cards yet"]] for row in wrap(name, width)
    ]
    if len(lines) < area.height:
        lines.insert(0, [Span(view.players[view.seat], palette.GOLD, bold=True)])
    for y, row in enumerate(lines[: area.height], start=area.y):
        canvas.write(x, y, *row, width=width)


def _draw_choices(canvas: Canvas, zones: Zones, seat: HotSeat, progress: float) -> None:
    view, chooser = seat.public, seat.chooser
    if seat.lingering:
        return
    if isinstance(view.phase, WinstonDraft):
        draw_piles(canvas, zones.choices, view, chooser)
    elif chooser and chooser.decision.kind == "bet":
        draw_bets(canvas, zones.choices, chooser)
    elif chooser:
        draw_offer(canvas, zones.choices, chooser, progress)
    elif isinstance(view.phase, PassDraft):
        _draw_idle(canvas, zones.choices, [Shown(None)] * view.packs[view.turn or 0][0])
    elif isinstance(view.phase, FlopDraft):
        _draw_idle(canvas, zones.choices, [Shown(card) for card in sorted(view.flop, reverse=True)])


def _draw_idle(canvas: Canvas, area: Region, cards: list[Shown]) -> None:
    size = largest_that_fits(len(cards), area.width, area.height - 1)
    if size.height > 1:
        draw_row(canvas, area.x, area.y, size, cards)


def _draw_buttons(canvas: Canvas, zones: Zones, seat: HotSeat) -> None:
    chooser = seat.chooser
    if seat.lingering:
        done = Control("Enter", "Hide it, done", "confirm", "urged")
        draw_button(canvas, zones.beside(zones.choices), done)
    elif seat.person is not None and not seat.is_solo:
        opening = Control("Space", "See my cards", "open", "plain" if chooser else "urged")
        closing = Control("Space", "Hide my cards", "close")
        draw_button(canvas, zones.beside(zones.top), closing if seat.private else opening)
    if chooser:
        area, is_ready = zones.beside(zones.choices), chooser.selected is not None
        draw_button(
            canvas, area, Control("Enter", "Confirm", "confirm", "urged" if is_ready else "idle")
        )
        summary = chooser.summary or [_how_to_choose(chooser)]
        colour = palette.TEXT if is_ready else palette.MUTED
        canvas.write(area.x, area.bottom, *summary, width=area.width, align="centre", colour=colour)


def _how_to_choose(chooser: Chooser) -> str:
    if chooser.has_range:
        return f"or type {chips(chooser.decision.least)} to {chips(chooser.decision.most)}"
    return "choose first" if chooser.choices[-1].key else "choose with ← →"
