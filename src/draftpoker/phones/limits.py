"""The limits on what the network may ask of the server. docs/phones.md states them."""

import asyncio
from collections import Counter, deque
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from aiohttp import web

MOST_MESSAGE_BYTES = 512
MESSAGES_A_SECOND, MOST_MESSAGES_AT_ONCE = 20, 60
GUESSES_A_SECOND, MOST_GUESSES_AT_ONCE = 0.5, 10
CONNECTIONS_A_SECOND, MOST_CONNECTIONS_AT_ONCE = 20, 120
MOST_UNSEATED_PAGES = 20
MOST_CONNECTIONS, MOST_CONNECTIONS_AN_ADDRESS = 200, 60
SECONDS_OF_SILENCE = 8
"""How long before a phone counts as quiet, or an idle connection is closed."""
_MOST_SENDERS_KEPT = 1024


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


def buckets(rate: float, burst: int, clock: Callable[[], float]) -> Callable[[str], TokenBucket]:
    """A function that gives each sender a rate limit of its own."""
    return lru_cache(maxsize=_MOST_SENDERS_KEPT)(lambda sender: TokenBucket(rate, burst, clock))


class Guesses:
    """The wrong codes from each address. A repeat is no guess: an old tab tries one for ever."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._bucket_of = buckets(GUESSES_A_SECOND, MOST_GUESSES_AT_ONCE, clock)
        self._tried: deque[tuple[str, str]] = deque(maxlen=_MOST_SENDERS_KEPT)

    def are_used_up(self, address: str) -> bool:
        return self._bucket_of(address).is_empty

    def note(self, address: str, wrong_code: str) -> None:
        if (address, wrong_code) not in self._tried:
            self._tried.append((address, wrong_code))
            self._bucket_of(address).take()


class LimitedServer(web.Server):
    """An HTTP server that drops connections past the limits, and those that fall silent."""

    def __init__(self, handle: Any, clock: Callable[[], float], **options: Any) -> None:
        super().__init__(handle, **options)
        self._rate_of = buckets(CONNECTIONS_A_SECOND, MOST_CONNECTIONS_AT_ONCE, clock)
        self._addresses: dict[object, str] = {}
        self._deadlines: dict[object, asyncio.TimerHandle] = {}

    def connection_made(self, handler: Any, transport: asyncio.Transport) -> None:
        super().connection_made(handler, transport)
        address = self._addresses[handler] = (transport.get_extra_info("peername") or [""])[0]
        is_too_many = (
            len(self._addresses) > MOST_CONNECTIONS
            or Counter(self._addresses.values())[address] > MOST_CONNECTIONS_AN_ADDRESS
            or not self._rate_of(address).take()
        )
        if is_too_many:
            transport.abort()
        else:
            self.hear_from(handler)

    def connection_lost(self, handler: Any, exc: BaseException | None = None) -> None:
        super().connection_lost(handler, exc)
        self._addresses.pop(handler, None)
        self.hear_from(handler)

    def hear_from(self, handler: Any) -> None:
        """Start a connection's silence afresh."""
        if deadline := self._deadlines.pop(handler, None):
            deadline.cancel()
        if handler in self._addresses and handler.transport:
            loop = asyncio.get_running_loop()
            self._deadlines[handler] = loop.call_later(SECONDS_OF_SILENCE, handler.transport.abort)
