"""The server: the page under the table's code, and a WebSocket for each phone.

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

from aiohttp import WSCloseCode, WSMsgType, web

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
    "phone.js": ("phone.js", "text/javascript"),
}
_NO_GAME = json.dumps({"screen": "closed"})

# aiohttp logs each malformed request, which would be written over the table.
_LOG = logging.getLogger(__name__)
_LOG.addHandler(logging.NullHandler())
_LOG.propagate = False


class _Page:
    """One open page. It is only ever sent the latest state, so a slow one holds up nobody."""

    def __init__(
        self, phone: Phone, address: str, socket: web.WebSocketResponse, drop: Callable[[], None]
    ) -> None:
        self.phone, self.address, self.drop, self._socket = phone, address, drop, socket
        self._latest = self._sent = ""
        self._has_work = asyncio.Event()

    def show(self, state: str) -> None:
        self._latest = state
        if state != self._sent:
            self._has_work.set()

    def answer_heartbeat(self) -> None:
        self._has_work.set()

    async def keep_sending(self) -> None:
        with suppress(ConnectionError):
            while await self._has_work.wait():
                self._has_work.clear()
                is_news, self._sent = self._latest != self._sent, self._latest
                await self._socket.send_str(self._sent if is_news else HEARTBEAT)


class Server:
    def __init__(self, code: str, clock: Callable[[], float] = monotonic) -> None:
        self.code, self.host, self.port = code, "", 0
        self.has_been_reached = False
        self._room: Room | None = None
        self._pages: list[_Page] = []
        self._is_update_due = False
        self._guesses = Guesses(clock)
        self._rate_of = buckets(limits.MESSAGES_A_SECOND, limits.MOST_MESSAGES_AT_ONCE, clock)
        self._http = LimitedServer(self._handle, clock, logger=_LOG, access_log=None)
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

    def close(self) -> None:
        self.serve(None)
        if self._listener:
            self._listener.close()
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
            for page in self._pages:
                room.connect(page.phone)
        self.update_soon()

    def update_soon(self) -> None:
        """Send whatever has changed, once the change under way is whole."""
        if not self._is_update_due:
            self._is_update_due = True
            asyncio.get_running_loop().call_soon(self._update)

    def _update(self) -> None:
        states = self._room.states() if self._room else {}
        self._is_update_due = False
        for page in self._pages:
            page.show(json.dumps(states[page.phone]) if states else _NO_GAME)

    async def _handle(self, request: web.BaseRequest) -> web.StreamResponse:
        if request.headers.get("Host") != authority(self.host, self.port):
            return _refusal(403, "Use the address that the laptop shows.")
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
            return _refusal(404, "There is nothing here. Scan the code on the laptop.")
        self.has_been_reached = True
        if request.method != "GET" or name not in (*_FILES, "socket"):
            return _refusal(404, "There is nothing here. Scan the code on the laptop.")
        if code != self.code or not slash:
            return web.Response(status=302, headers={"Location": f"/{self.code}/"})
        if name == "socket":
            return await self._open_socket(request, token)
        file, kind = _FILES[name]
        response = web.Response(text=_read(file), content_type=kind, headers=self._headers())
        return response if name else self._with_cookie(response, token)

    def _headers(self) -> dict[str, str]:
        socket = f"ws://{authority(self.host, self.port)}"  # Older Safari's 'self' leaves it out.
        return {
            "Content-Security-Policy": f"default-src 'self'; connect-src 'self' {socket}; "
            "img-src data:; frame-ancestors 'none'",
            "Cache-Control": "no-store",
            "Referrer-Policy": "same-origin",
            "X-Content-Type-Options": "nosniff",
        }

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
        """Count a request or a message. Anyone can make up a token, so most go by address."""
        return self._rate_of(phone if self._is_seated(phone) else address).take()

    async def _open_socket(self, request: web.BaseRequest, token: str) -> web.StreamResponse:
        phone = phone_of(token)
        socket = web.WebSocketResponse(
            receive_timeout=limits.SECONDS_OF_SILENCE,
            max_msg_size=limits.MOST_MESSAGE_BYTES,
            compress=False,
            autoping=False,  # So that pings are counted.
            timeout=1,
        )
        if request.headers.get("Origin") != f"http://{request.host}":
            return _refusal(403, "Only the table's own page may connect.")
        if not socket.can_prepare(request) or request.transport is None:
            return _refusal(400, "This address is for the page's WebSocket.")
        page = _Page(phone, request.remote or "", socket, request.transport.abort)
        await self._with_cookie(socket, token).prepare(request)
        self._http.keep(request.protocol)
        self._add(page)
        sending = asyncio.create_task(page.keep_sending())
        try:
            with suppress(TimeoutError):
                await self._receive(page, socket)
        finally:
            sending.cancel()
            self._remove(page)
            asyncio.get_running_loop().call_later(1, page.drop)  # A stalled one would never close.
        return socket

    def _add(self, page: _Page) -> None:
        self._pages.append(page)
        same_phone = [each for each in self._pages if each.phone == page.phone]
        for oldest in same_phone[: -limits.MOST_PAGES_A_PHONE]:
            oldest.drop()
        if self._room:
            self._room.connect(page.phone)
        unseated = [each for each in self._pages if not self._is_seated(each.phone)]
        if len(unseated) > limits.MOST_UNSEATED_PAGES:
            # The address with the most pages gives one up, so no device can keep another out.
            [(greediest, _)] = Counter(each.address for each in unseated).most_common(1)
            oldest = next(each for each in unseated if each.address == greediest)
            oldest.drop()
            self._remove(oldest)
        self.update_soon()

    def _remove(self, page: _Page) -> None:
        if page in self._pages:
            self._pages.remove(page)
            if self._room:
                self._room.disconnect(page.phone)

    async def _receive(self, page: _Page, socket: web.WebSocketResponse) -> None:
        async for frame in socket:
            is_allowed = page in self._pages and self._is_within_rate(page.phone, page.address)
            if is_allowed and frame.type == WSMsgType.PING:
                await socket.pong(frame.data)
                continue
            message = _parse(frame.data) if is_allowed and frame.type == WSMsgType.TEXT else None
            if message is None:
                await socket.close(code=WSCloseCode.POLICY_VIOLATION, drain=False)
                return
            if message["do"] == HEARTBEAT:
                page.answer_heartbeat()
            elif self._room:
                self._room.receive(page.phone, message)


def _parse(text: str) -> Message | None:
    with suppress(ValueError):
        message = json.loads(text)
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
