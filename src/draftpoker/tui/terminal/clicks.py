"""The second click of a double click never lands on what the first brought up."""

from typing import NamedTuple, Protocol, runtime_checkable

from textual import events
from textual.geometry import Offset
from textual.widget import Widget

DOUBLE_CLICK_SECONDS = 0.5


@runtime_checkable
class TakesQuickClicks(Protocol):
    def repeats_at(self, place: Offset) -> object:
        """What is at `place`, if it is meant to be clicked again and again; otherwise None."""


class _Click(NamedTuple):
    place: Offset
    time: float
    repeater: tuple[Widget, object] | None


class ClickFilter:
    def __init__(self) -> None:
        self._last: _Click | None = None
        self._is_dropping = False

    def lets_through(self, event: events.MouseEvent, widget: Widget | None, now: float) -> bool:
        """`widget` is the one under the pointer."""
        if isinstance(event, events.MouseDown):
            click = _Click(event.screen_offset, now, _repeater(widget, event.screen_offset))
            self._is_dropping = self._last is not None and _is_second(click, self._last)
            # What a dropped click points at was not there for the first, and stays out of reach.
            self._last = click._replace(repeater=None) if self._is_dropping else click
        return not self._is_dropping


def _repeater(widget: Widget | None, place: Offset) -> tuple[Widget, object] | None:
    if not isinstance(widget, TakesQuickClicks):
        return None
    target = widget.repeats_at(place - widget.region.offset)
    return None if target is None else (widget, target)


def _is_second(click: _Click, last: _Click) -> bool:
    moved = click.place - last.place
    is_near = abs(moved.x) <= 1 and abs(moved.y) <= 1  # A finger rolls on a trackpad.
    is_repeat = click.repeater is not None and click.repeater == last.repeater
    return is_near and click.time - last.time <= DOUBLE_CLICK_SECONDS and not is_repeat
