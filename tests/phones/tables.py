"""Rooms of phones with no terminal, and clients that reach a server on the loopback address."""

import asyncio
import json
from contextlib import asynccontextmanager, suppress

import aiohttp

from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.phones.room import Room
from draftpoker.phones.seats import new_token, phone_of
from draftpoker.phones.server import COOKIE, HEARTBEAT, Server
from draftpoker.store.database.connection import Database
from draftpoker.store.database.saved_games import Unsaved

LOOPBACK = "127.0.0.1"
CODE = "k7mq2x"


class Laptop:
    """The least that a room needs of a screen."""

    notice, is_asking = "", False

    def __init__(self, session):
        self.session = session

    def catch_up(self, news):
        self.notice = news or self.notice

    def deal(self, choice):
        self.session.next_hand(choice)


def token_of(seat):
    return f"{seat:032x}"


def phone(seat):
    return phone_of(token_of(seat))


def room_at(record, seated=None, bots=(), clock=lambda: 0):
    """A room in which these seats, or all of them, are held by phones that are connected."""
    table, hand = Table.around(record, bots), record.replay()
    session = Session(Unsaved(Database()), table.settle(hand) if hand.finished else table, hand)
    seated = range(len(record.stacks)) if seated is None else seated
    session.phones.held = {phone(seat): seat for seat in seated}
    room = Room(session, Laptop(session), clock)
    for seat in seated:
        room.connect(phone(seat))
    return room


def moves_in(state):
    """Every move that the page would have a button for."""
    decision = state.get("decision", {})
    offered = [*decision.get("moves", ()), *filter(None, decision.get("cards", ()))]
    return [{"do": "move", "id": decision["id"], "move": each["move"]} for each in offered]


def passive_move(state):
    """The message that checks, calls, or takes the first card."""
    return next(move for move in moves_in(state) if move["move"] not in ("fold", "pass"))


def command(state, verb):
    [found] = [each for each in state["commands"] if each["do"] == verb]
    return {"do": verb, "id": found["id"]}


@asynccontextmanager
async def serving(room, clock=None):
    server = Server(CODE, clock) if clock else Server(CODE)
    await server.listen(LOOPBACK, 0)
    server.serve(room)
    try:
        yield server
    finally:
        await server.close()


class Client:
    """A phone without a browser. It keeps every frame that it is sent."""

    def __init__(self, web, url, stream):
        self.web, self.url, self.stream, self.frames, self.state = web, url, stream, [], {}
        self.news, self.has_ended = asyncio.Event(), False

    async def listen(self):
        with suppress(aiohttp.ClientError):
            async for line in self.stream.content:
                field, _, data = line.decode().strip().partition(": ")
                if field == "data" and data != HEARTBEAT:
                    self.frames.append(data)
                    self.state = json.loads(data)
                self.news.set()
        self.has_ended = True
        self.news.set()

    async def post(self, **request):
        origin = {"Origin": self.url.rpartition("/")[0]} | request.pop("headers", {})
        async with self.web.post(f"{self.url}/do", headers=origin, **request) as response:
            return response.status

    async def send(self, message):
        assert await self.post(json=message) == 204

    async def until(self, holds, seconds=20):
        async with asyncio.timeout(seconds):
            while not (self.state and holds(self.state)):
                assert not self.has_ended
                self.news.clear()
                await self.news.wait()
        return self.state

    async def join(self, name):
        state = await self.until(lambda state: state["screen"] == "join")
        [person] = [each for each in state["people"] if each["name"] == name]
        await self.send({"do": "join", "id": str(person["id"])})
        return await self.until(lambda state: state["screen"] != "join")


@asynccontextmanager
async def client(url, token=None, *, is_listening=True, address=LOOPBACK, **headers):
    assert url.startswith(f"http://{LOOPBACK}:")
    cookie = {"Cookie": f"{COOKIE}={token or new_token()}"}
    connector = aiohttp.TCPConnector(local_addr=(address, 0))
    async with (
        aiohttp.ClientSession(connector=connector, headers=cookie, read_bufsize=2**20) as web,
        web.get(f"{url}/events", headers=headers, raise_for_status=True) as stream,
    ):
        connected = Client(web, url, stream)
        listening = asyncio.create_task(connected.listen() if is_listening else asyncio.sleep(0))
        try:
            yield connected
        finally:
            listening.cancel()
