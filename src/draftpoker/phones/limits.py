"""The limits on what the network may ask of the server. docs/phones.md states them."""

import asyncio
from collections import Counter
from collections.abc import Callable
from typing import Any

from aiohttp import web

MOST_MESSAGE_BYTES = 512
MESSAGES_A_SECOND, MOST_MESSAGES_AT_ONCE = 20, 60
GUESSES_A_SECOND, MOST_GUESSES_AT_ONCE = 0.5, 10
MOST_UNSEATED_PHONES = 20
MOST_PAGES_A_PHONE = 3
MOST_CONNECTIONS, MOST_CONNECTIONS_AN_ADDRESS = 200, 60
SECONDS_OF_SILENCE = 8
"""How long before a phone counts as quiet, or an idle connection is closed."""


class TokenBucket:
    """A rate limit: `burst` events at once, and then `rate` a second."""

    def __init__(self, rate: float, burst: int, clock: Callable[[], float]) -> None:
        self._rate, self._burst, self._clock = rate, burst, clock
        self._tokens, self._counted_at = float(burst), clock()

    @property
    def is_empty(self) -> bool:
        now = self._clock()
        self._tokens = min(self._burst, self._tokens + (now - self._counted_at) * self._rate)
        self._counted_at = now
        return self._tokens < 1

    def take(self) -> bool:
        """Count an event, if it is within the limit, and say whether it was."""
        if self.is_empty:
            return False
        self._tokens -= 1
        return True


class LimitedServer(web.Server):
    """An HTTP server that drops connections past the limits, and those that never ask anything."""

    def __init__(self, *arguments: Any, **options: Any) -> None:
        super().__init__(*arguments, **options)
        self._addresses: dict[object, str] = {}
        self._deadlines: dict[object, asyncio.TimerHandle] = {}

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = self._addresses[handler] = (transport.get_extra_info("peername") or [""])[0]
        is_too_many = (
            len(self._addresses) > MOST_CONNECTIONS
            or Counter(self._addresses.values())[address] > MOST_CONNECTIONS_AN_ADDRESS
        )
        if is_too_many:
            transport.abort()
            return
        loop = asyncio.get_running_loop()
        self._deadlines[handler] = loop.call_later(SECONDS_OF_SILENCE, transport.abort)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._addresses.pop(handler, None)
        self.keep(handler)

    def keep(self, handler: object) -> None:
        """Let a connection outlive the deadline, as a phone's socket must."""
        if deadline := self._deadlines.pop(handler, None):
            deadline.cancel()
