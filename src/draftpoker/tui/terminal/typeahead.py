"""Keys that arrive in a burst, dealt with one at a time.

Textual sends each key to whatever has the focus as it arrives, even while an earlier key that will
move the focus is still on its way. Names typed quickly would land in the wrong field.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any

from textual.app import App
from textual.events import Event
from textual.message_pump import MessagePump

_PATIENCE_SECONDS = 0.25
"""A widget that closes while it is being waited for never answers."""


class TypeAhead:
    def __init__(self, app: App[Any], deliver: Callable[[Event, float], Awaitable[None]]) -> None:
        self._app, self._deliver = app, deliver
        self.waiting: asyncio.Queue[tuple[Event, float]] = asyncio.Queue()

    def add(self, event: Event, now: float) -> None:
        self.waiting.put_nowait((event, now))

    async def run(self) -> None:
        while True:
            event, arrival = await self.waiting.get()
            if self._app.screen_stack:
                await self._deliver(event, arrival)
            await self._catch_up()  # For the key to bubble up,
            await self._catch_up()  # and then for what it set off.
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
