"""The server: the page under the table's code, and for each phone an event stream and POSTs.

It shares the table's event loop, so the game has one writer and needs no lock.
"""

import asyncio
import errno
import json
import logging
import re
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import cache
from hmac import compare_digest
from pathlib import Path
from time import monotonic

from aiohttp import web
from aiohttp_sse import EventSourceResponse

from draftpoker.phones import limits
from draftpoker.phones.address import PhonesError, authority
from draftpoker.phones.limits import Guesses, LimitedServer, buckets
from draftpoker.phones.room import Message, Room
from draftpoker.phones.seats import Phone, new_token, phone_of

COOKIE = "seat"
HEARTBEAT = "beat"
_COOKIE_SECONDS = 7 * 24 * 3600
_FILES = {
    "": ("index.html", "text/html"),
    "phone.css": ("phone.css", "text/css"),
    "connection.js": ("connection.js", "text/javascript"),
    "phone.js": ("phone.js", "text/javascript"),
}
_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; img-src data:; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Cache-Control": "no-store",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
}
_NOTHING_HERE = "There is nothing here. Scan the code on the laptop."
_SECONDS_FOR_LAST_WORDS = 0.5


def closed(title: str, advice: str) -> str:
    """The state of a phone that has no game to show."""
    return json.dumps({"screen": "closed", "title": title, "advice": advice})


_NO_GAME = closed("Between games", "Keep this page open. The next game will appear here.")
_NO_COOKIE = closed(
    "Allow cookies",
    "A cookie holds your seat. Allow cookies in this browser's settings, and reload the page.",
)
_ELSEWHERE = json.dumps({"screen": "elsewhere"})


# aiohttp logs each malformed request, which would be written over the table.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False


class _Page:
    """One open page. It is only ever sent the latest state, so a slow one holds up nobody."""

    def __init__(self, phone: Phone, request: web.BaseRequest) -> None:
        self.phone, self.address, self.connection = phone, request.remote or "", request.protocol
        self.has_ended = asyncio.Event()
        self._latest = self._sent = ""
        self._has_work, self._is_last = asyncio.Event(), False

    def show(self, state: str) -> None:
        self._latest = state
        if state != self._sent:
            self._has_work.set()

    def answer_heartbeat(self) -> None:
        self._has_work.set()

    def end_with(self, state: str) -> None:
        self._latest, self._is_last = state, True
        self._has_work.set()
        # One that has stalled would never take it.
        asyncio.get_running_loop().call_later(_SECONDS_FOR_LAST_WORDS, self.drop)

    def drop(self) -> None:
        if self.connection.transport:
            self.connection.transport.abort()

    async def keep_sending(self, stream: EventSourceResponse) -> None:
        is_last = False
        while not is_last and await self._has_work.wait():
            self._has_work.clear()
            is_news, self._sent, is_last = self._latest != self._sent, self._latest, self._is_last
            await stream.send(self._sent if is_news else HEARTBEAT)


class Server:
    def __init__(self, code: str, clock: Callable[[], float] = monotonic) -> None:
        self.code, self.host, self.port = code, "", 0
        self.has_been_reached = False
        self._room: Room | None = None
        self._pages: dict[Phone, _Page] = {}
        """Each phone has one live page, since a browser allows only six connections."""
        self._is_update_due = False
        self._guesses = Guesses(clock)
        self._rate_of = buckets(limits.MESSAGES_A_SECOND, limits.MOST_MESSAGES_AT_ONCE, clock)
        self._http = LimitedServer(
            self._handle, clock, logger=_LOG, access_log=None, handler_cancellation=True
        )
        self._listener: asyncio.Server | None = None

    @property
    def url(self) -> str:
        return f"http://{authority(self.host, self.port)}/{self.code}"

    async def listen(self, host: str, port: int) -> None:
        """Listen there, and then no longer wherever it was."""
        try:
            listener = await asyncio.get_running_loop().create_server(self._http, host, port)
        except OSError as error:
            raise PhonesError(_why_not(error, host, port)) from None
        if self._listener:
            self._listener.close()
        self._listener, self.host, self.port = listener, host, listener.sockets[0].getsockname()[1]

    async def close(self, last_words: str = "") -> None:
        """Stop, once the phones have been sent any last state."""
        self.serve(None)
        if self._listener:
            self._listener.close()
        pages, self._pages = list(self._pages.values()), {}
        if last_words:
            for page in pages:
                page.end_with(last_words)
            for page in pages:
                await page.has_ended.wait()
        for connection in self._http.connections:
            if connection.transport:
                connection.transport.abort()

    def serve(self, room: Room | None) -> None:
        """Put the phones in that room, or between games in none."""
        if self._room:
            self._room.close()
        self._room = room
        if room:
            room.on_change = self.update_soon
            for phone in self._pages:
                room.connect(phone)
        self.update_soon()

    def update_soon(self) -> None:
        """Send whatever has changed, once the change under way is whole."""
        if not self._is_update_due:
            self._is_update_due = True
            asyncio.get_running_loop().call_soon(self._update)

    def _update(self) -> None:
        states = self._room.states() if self._room else {}
        self._is_update_due = False
        for page in self._pages.values():
            page.show(json.dumps(states[page.phone]) if states else _NO_GAME)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Host") != authority(self.host, self.port):
            return _refusal(403, "Use the address that the laptop shows.")
        # A browser leaves it out of a page's own GETs, and never out of a POST.
        own = f"http://{request.host}"
        if request.headers.get("Origin", own if request.method == "GET" else "") != own:
            return _refusal(403, "Only the table's own page may connect.")
        code, slash, name = request.path.removeprefix("/").partition("/")
        token = request.cookies.get(COOKIE, "")
        token = token if re.fullmatch("[0-9a-f]{32}", token) else new_token()
        phone, address = phone_of(token), request.remote or ""
        if not self._is_within_rate(phone, address):
            return _refusal(429, "Too many requests. Wait a few seconds, and scan again.")
        if self._guesses.are_used_up(address) and not self._is_seated(phone):
            return _refusal(429, "Too many wrong addresses. Wait a few seconds, and scan again.")
        if not compare_digest(code.lower().encode(errors="replace"), self.code.encode()):
            self._guesses.note(address, code[: 2 * len(self.code)])
            return _refusal(404, _NOTHING_HERE)
        self.has_been_reached = True
        self._http.hear_from(request.protocol)
        if (request.method, name) == ("POST", "do"):
            return await self._receive(request, phone)
        if request.method != "GET" or name not in (*_FILES, "events"):
            return _refusal(404, _NOTHING_HERE)
        if code != self.code or not slash:
            return web.Response(status=302, headers={"Location": f"/{self.code}/"})
        if name == "events":
            return await self._stream(
                request, phone, has_cookie=token == request.cookies.get(COOKIE)
            )
        file, kind = _FILES[name]
        response = web.Response(text=_read(file), content_type=kind, headers=_HEADERS)
        return response if name else self._with_cookie(response, token)

    def _with_cookie(self, response: web.StreamResponse, token: str) -> web.StreamResponse:
        # Lax, since with Strict a second scan would arrive without it, and be given another.
        response.set_cookie(
            COOKIE,
            token,
            max_age=_COOKIE_SECONDS,
            path=f"/{self.code}/",
            httponly=True,
            samesite="Lax",
        )
        return response

    def _is_seated(self, phone: Phone) -> bool:
        return self._room is not None and phone in self._room.held

    def _is_within_rate(self, phone: Phone, address: str) -> bool:
        """Count a request. Anyone can make up a token, so most go by address."""
        return self._rate_of(phone if self._is_seated(phone) else address).take()

    async def _stream(
        self, request: web.BaseRequest, phone: Phone, *, has_cookie: bool
    ) -> web.StreamResponse:
        page, stream = _Page(phone, request), EventSourceResponse(headers=_HEADERS)
        stream.force_close()
        await stream.prepare(request)
        try:
            if has_cookie:
                self._add(page)
            else:
                page.end_with(_NO_COOKIE)
            with suppress(ConnectionError, TimeoutError):
                await page.keep_sending(stream)
        finally:
            stream.stop_streaming()
            self._remove(page)
            page.has_ended.set()
        return stream

    def _add(self, page: _Page) -> None:
        older = self._pages.pop(page.phone, None)
        self._pages[page.phone] = page
        if older:
            older.end_with(_ELSEWHERE)
        elif self._room:
            self._room.connect(page.phone)
        unseated = [each for each in self._pages.values() if not self._is_seated(each.phone)]
        if len(unseated) > limits.MOST_UNSEATED_PAGES:
            # The address with the most pages gives one up, so no device can keep another out.
            [(greediest, _)] = Counter(each.address for each in unseated).most_common(1)
            oldest = next(each for each in unseated if each.address == greediest)
            oldest.drop()
            self._remove(oldest)
        self.update_soon()

    def _remove(self, page: _Page) -> None:
        if self._pages.get(page.phone) is page:
            del self._pages[page.phone]
            if self._room:
                self._room.disconnect(page.phone)

    async def _receive(self, request: web.BaseRequest, phone: Phone) -> web.StreamResponse:
        if not 0 < (request.content_length or 0) <= limits.MOST_MESSAGE_BYTES:
            return _refusal(413, f"A message has 1 to {limits.MOST_MESSAGE_BYTES} bytes.")
        is_plain = (
            request.content_type == "application/json" and "Content-Encoding" not in request.headers
        )
        if not is_plain or (message := _parse(await request.read())) is None:
            return _refusal(400, "That is not one of the page's messages.")
        if (page := self._pages.get(phone)) is None:
            return _refusal(409, "This phone has no live page.")
        self._http.hear_from(page.connection)
        if message["do"] == HEARTBEAT:
            page.answer_heartbeat()
        elif self._room:
            self._room.receive(phone, message)
        return web.Response(status=204, headers=_HEADERS)


def _parse(body: bytes) -> Message | None:
    with suppress(ValueError):
        message = json.loads(body)
        is_flat = isinstance(message, dict) and all(type(each) is str for each in message.values())
        return message if is_flat and "do" in message else None
    return None


def _refusal(status: int, text: str) -> web.Response:
    response = web.Response(status=status, text=text)
    response.force_close()
    return response


@cache
def _read(name: str) -> str:
    return (Path(__file__).with_name("page") / name).read_text(encoding="utf-8")


def _why_not(error: OSError, host: str, port: int) -> str:
    if error.errno == errno.EADDRINUSE:
        return f"Port {port} is in use. Quit what has it, or use --listen {authority(host, 0)}."
    if error.errno == errno.EACCES:
        return f"Port {port} is not allowed. Use --listen {authority(host, 0)}."
    return f"This laptop cannot listen on {host}. Check the Wi-Fi, or leave out --listen."
