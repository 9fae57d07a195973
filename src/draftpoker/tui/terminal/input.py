"""Filters on keys and clicks: bursts of keys, double clicks, and a key that bounces."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, NamedTuple, Protocol, runtime_checkable

from textual import events
from textual.app import App
from textual.events import Event
from textual.geometry import Offset
from textual.message_pump import MessagePump
from textual.widget import Widget

_PATIENCE_SECONDS = 0.25
"""A widget that closes while it is being waited for never answers."""


class TypeAhead:
    """A queue that deals with keys one at a time.

    Textual sends each key to whatever has the focus as it arrives, even while an earlier key that
    will move the focus is on its way. Names typed quickly would land in the wrong field.
    """

    def __init__(self, app: App[Any], deliver: Callable[[Event, float], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self.waiting: asyncio.Queue[tuple[Event, float]] = asyncio.Queue()

    def add(self, event: Event, now: float) -> None:
        self.waiting.put_nowait((event, now))

    async def run(self) -> None:
        while True:
            event, arrival = await self.waiting.get()
            if screens := self._app.screen_stack:
                await self._deliver(event, arrival)
            await self._catch_up()  # For the key to bubble up,
            await self._catch_up()  # and then for what it set off.
            while self._app.screen_stack != screens:  # One screen's closing may open another.
                screens = self._app.screen_stack
                await self._catch_up()
                await self._catch_up()
            self.waiting.task_done()

    async def _catch_up(self) -> None:
        app = self._app
        if app.screen_stack:
            for node in (app.focused or app.screen).ancestors_with_self:
                await _caught_up(node)


async def _caught_up(node: MessagePump) -> None:
    done = asyncio.Event()
    if node.call_later(done.set):
        with suppress(TimeoutError):
            async with asyncio.timeout(_PATIENCE_SECONDS):
                await done.wait()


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
    """A filter that keeps a double click's second half off what the first brought up."""

    def __init__(self) -> None:
        self._last: _Click | None = None
        self._is_dropping = False

    def lets_through(self, event: events.MouseEvent, widget: Widget | None, now: float) -> bool:
        """Whether a mouse event counts. `widget` is the one under the pointer."""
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


BOUNCE_SECONDS = 1.2
"""A little longer than a held key takes to start repeating."""


class Debounce:
    """The moment after a step, in which the key that took it must not take the next one too.

    It keeps a double Enter from skipping a result. No secret depends on it.
    """

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock, self._started = clock, -BOUNCE_SECONDS

    def start(self) -> None:
        self._started = self._clock()

    def covers(self, pressed_at: float) -> bool:
        return pressed_at < self._started + BOUNCE_SECONDS
