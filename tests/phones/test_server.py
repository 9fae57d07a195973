"""Who gets in, and the limits on everyone."""

import asyncio
import gzip
import json
import subprocess
import sys
from contextlib import AsyncExitStack

import aiohttp
import pytest
from ifaddr import IP, Adapter

from draftpoker.phones import limits
from draftpoker.phones.address import Listen, PhonesError, home_addresses, parse_listen
from draftpoker.phones.limits import TokenBucket
from draftpoker.phones.server import Server
from draftpoker.phones.service import Service
from tests.phones.tables import (
    CODE,
    LOOPBACK,
    Laptop,
    client,
    passive_move,
    phone,
    room_at,
    serving,
    token_of,
)
from tests.tui.painting import hand_of, up_to


def new_room(**options):
    return room_at(up_to(hand_of("yoker", 4, 1), 0), **options)


async def get(server, path, **headers):
    url = f"http://{LOOPBACK}:{server.port}{path}"
    async with aiohttp.ClientSession() as web, web.get(url, headers=headers) as response:
        await response.read()
        return response


async def is_still_playing(server):
    async with client(server.url, token_of(0)) as ann:
        before = await ann.until(lambda state: "decision" in state)
        await ann.send(passive_move(before))
        return await ann.until(lambda state: state["hand"]["cards"] != before["hand"]["cards"])


async def test_the_page_comes_with_a_private_cookie_that_a_second_scan_keeps():
    async with serving(new_room()) as server:
        first = await get(server, f"/{CODE.upper()}")
        cookie = first.cookies["seat"]
        assert first.status == 200 and len(cookie.value) == 32
        assert cookie["httponly"] and cookie["samesite"] == "Lax"
        again = await get(server, f"/{CODE}/", Cookie=f"seat={cookie.value}")
        assert again.cookies["seat"].value == cookie.value


@pytest.mark.parametrize("path", ["/", "/phone.js", "/k7mq2y/", "/é", f"/{CODE}/%2e%2e/server.py"])
async def test_without_the_code_there_is_nothing(path):
    async with serving(new_room()) as server:
        response = await get(server, path)
        assert response.status == 404 and not response.cookies


async def test_guesses_are_slowed_and_lock_out_no_seated_phone():
    now = [0]
    async with serving(new_room(), lambda: now[0]) as server:
        for guess in range(limits.MOST_GUESSES_AT_ONCE):
            assert (await get(server, f"/{guess}")).status == 404
        assert (await get(server, f"/{CODE}/")).status == 429
        assert await is_still_playing(server)
        now[0] += 1 / limits.GUESSES_A_SECOND
        assert (await get(server, f"/{CODE}/")).status == 200


@pytest.mark.parametrize(
    "header", [{"Origin": "http://example.com"}, {"Origin": "null"}, {"Host": "example.com"}]
)
async def test_another_sites_page_can_neither_read_nor_move(header):
    room = new_room()
    async with serving(room) as server, client(server.url, token_of(0)) as ann:
        with pytest.raises(aiohttp.ClientResponseError, match="403"):
            async with client(server.url, token_of(0), **header):
                pass
        move = passive_move(await ann.until(lambda state: "decision" in state))
        assert await ann.post(json=move, headers=header) == 403
        assert await ann.post(data=json.dumps(move)) == 400  # As a form would send it.
        async with ann.web.post(f"{server.url}/do", json=move) as with_no_origin:
            assert with_no_origin.status == 403
        assert not room.session.has_begun and not ann.has_ended
        assert not any(name.startswith("Access-Control") for name in ann.stream.headers)


async def test_a_phone_has_one_live_page_and_moves_only_with_one():
    room, tokens = new_room(seated=[0]), [token_of(0)] * 4
    async with serving(room) as server, AsyncExitStack() as tabs:
        *older, live = [await tabs.enter_async_context(client(server.url, t)) for t in tokens]
        for tab in older:
            await tab.until(lambda state: state["screen"] == "elsewhere")
        move = passive_move(await live.until(lambda state: "decision" in state))
        assert room.session.phones.connected == {0}
        live.stream.close()
        async with asyncio.timeout(10):
            while room.session.phones.connected:
                await asyncio.sleep(0.01)
        assert await live.post(json=move) == 409


NONSENSE = [
    "",
    "[",
    "[" * 500,
    "7",
    '{"id": "1"}',
    '{"do": 1}',
    '{"do": "move", "id": []}',
    b"\xff",
]
TOO_LARGE = json.dumps({"do": "x" * limits.MOST_MESSAGE_BYTES})


@pytest.mark.parametrize("frame", [*NONSENSE, TOO_LARGE], ids=range(len(NONSENSE) + 1))
async def test_nonsense_is_refused_and_hurts_nobody(frame):
    async with serving(new_room()) as server, client(server.url, token_of(1)) as bo:
        status = await bo.post(data=frame, headers={"Content-Type": "application/json"})
        assert status == (413 if frame in ("", TOO_LARGE) else 400)
        assert await is_still_playing(server)


async def test_a_message_cannot_get_past_its_limit_in_chunks_or_by_compression():
    async def chunks():
        yield TOO_LARGE.encode()

    async with serving(new_room()) as server, client(server.url, token_of(1)) as bo:
        kind = {"Content-Type": "application/json"}
        assert await bo.post(data=chunks(), headers=kind) == 413
        packed = gzip.compress(TOO_LARGE.encode())
        assert await bo.post(data=packed, headers=kind | {"Content-Encoding": "gzip"}) == 400


@pytest.mark.parametrize("token", [None, token_of(1)], ids=["unseated", "seated"])
async def test_a_flood_is_cut_off_and_a_new_connection_does_not_renew_it(token):
    async with serving(new_room(), lambda: 0) as server, client(server.url, token) as flooder:
        for _ in range(limits.MOST_MESSAGES_AT_ONCE - 1):
            await flooder.send({"do": "beat"})
        assert await flooder.post(json={"do": "beat"}) == 429
        with pytest.raises(aiohttp.ClientResponseError, match="429"):
            async with client(server.url, token):
                pass
        assert await is_still_playing(server)


async def test_one_device_with_many_pages_keeps_out_no_newcomer():
    async with serving(new_room()) as server, AsyncExitStack() as crowd:
        early = await crowd.enter_async_context(client(server.url, address="127.0.0.2"))
        for _ in range(2 * limits.MOST_UNSEATED_PAGES):
            await crowd.enter_async_context(client(server.url))
        late = await crowd.enter_async_context(client(server.url, address="127.0.0.3"))
        for newcomer in (early, late):
            assert (await newcomer.join("Bo"))["screen"] == "asking"
        assert len(server._pages) == limits.MOST_UNSEATED_PAGES
        assert await is_still_playing(server)


async def test_reconnections_are_limited_for_that_address_alone(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_AT_ONCE", 2)
    async with serving(new_room(), lambda: 0) as server:
        for _ in range(2):
            await get(server, f"/{CODE}/")
        with pytest.raises(aiohttp.ClientError):
            await get(server, f"/{CODE}/")
        async with client(server.url, address="127.0.0.2") as other:
            assert await other.until(lambda state: state["screen"] == "join")


async def test_an_old_tab_that_retries_its_code_is_not_guessing():
    async with serving(new_room(), lambda: 0) as server:
        for _ in range(2 * limits.MOST_GUESSES_AT_ONCE):
            assert (await get(server, "/qqqqqq/events")).status == 404
        assert (await get(server, f"/{CODE}/")).status == 200


async def test_connections_past_the_limit_and_idle_ones_are_dropped(monkeypatch):
    monkeypatch.setattr(limits, "MOST_CONNECTIONS_AN_ADDRESS", 2)
    monkeypatch.setattr(limits, "SECONDS_OF_SILENCE", 1)
    async with serving(new_room()) as server, asyncio.timeout(10):
        *idle, extra = [await asyncio.open_connection(LOOPBACK, server.port) for _ in range(3)]
        assert await extra[0].read() == b"" and not idle[0][0].at_eof()
        assert [await reader.read() for reader, _ in idle] == [b"", b""]
        assert await is_still_playing(server)


async def test_a_phone_that_falls_silent_is_quiet_until_it_comes_back(monkeypatch):
    monkeypatch.setattr(limits, "SECONDS_OF_SILENCE", 0.3)
    room = new_room(seated=[0])
    room.disconnect(phone(0))
    async with serving(room) as server, asyncio.timeout(10):
        async with client(server.url, token_of(0)) as ann:
            for _ in range(8):
                await ann.send({"do": "beat"})
                await asyncio.sleep(0.05)
            assert not ann.has_ended
            while room.session.phones.quiet != {0}:
                await asyncio.sleep(0.05)
        assert await is_still_playing(server)


async def test_a_phone_that_reads_nothing_holds_up_no_other():
    room = new_room()
    async with serving(room) as server, client(server.url, token_of(1), is_listening=False):
        for number in range(150):  # Far more than the socket's buffers hold.
            room._laptop.notice = f"{number:200000}"
            server.update_soon()
            await asyncio.sleep(0.001)
        room._laptop.notice = ""
        assert await is_still_playing(server)


async def test_a_port_in_use_says_what_to_do():
    async with serving(None) as first, serving(None) as second:
        with pytest.raises(
            PhonesError, match=rf"Port {first.port} is in use.*--listen 127.0.0.1:0"
        ):
            await second.listen(LOOPBACK, first.port)


@pytest.fixture
def adapters(monkeypatch):
    """By name, the laptop's addresses. A test changes them as a network would."""
    ips = {}

    def found():
        return [
            Adapter(name, name, [IP(ip, 24, name), IP(("fe80::1", 0, 1), 64, name)])
            for name, ip in ips.items()
        ]

    monkeypatch.setattr("ifaddr.get_adapters", found)
    return ips


@pytest.mark.parametrize(
    ("ips", "advice"),
    [
        ({"lo": "127.0.0.1"}, "not on a home network"),
        ({"wlan0": ("2a00:1:2::5", 0, 0)}, "IPv6"),
        ({"bridge100": "192.168.64.1"}, "--listen 192.168.64.1"),
    ],
)
async def test_a_network_with_no_address_to_use_is_explained(adapters, ips, advice):
    adapters |= ips
    with pytest.raises(PhonesError, match=advice):
        await Service.start(None, Listen())


async def test_the_next_address_is_tried_and_a_change_of_wifi_is_followed(monkeypatch):
    """Only the loopback address is ever bound."""
    addresses, bind = ["192.168.1.5", "10.0.0.5"], Server.listen

    async def listen(server, host, port):
        if host == "192.168.1.5":
            raise PhonesError("It is gone.")
        await bind(server, LOOPBACK, 0)
        server.host = host

    monkeypatch.setattr(Server, "listen", listen)
    monkeypatch.setattr("draftpoker.phones.service.home_addresses", lambda **_: addresses)
    service, room = await Service.start(None, Listen()), new_room()
    service.open_room(room.session, Laptop(room.session))
    assert service.server.host == "10.0.0.5" and not await service.follow_the_network()
    addresses.clear()
    assert not await service.follow_the_network()
    addresses.append("100.64.0.9")
    assert await service.follow_the_network() and room.session.phones.address.host == "100.64.0.9"
    await service.server.close()


def test_the_home_address_comes_first_and_no_public_one_at_all(adapters):
    adapters |= {
        "tailscale0": "100.100.1.1",
        "en0": "100.70.0.3",
        "lo": "127.0.0.1",
        "docker0": "172.17.0.1",
        "VirtualBox Host-Only Network": "192.168.56.1",
        "utun3": "10.8.0.2",
        "eth0": "8.8.8.8",
        "eth1": "169.254.3.4",
        "en1": "10.0.0.7",
        "wlan0": "192.168.1.20",
    }
    real = ["192.168.1.20", "10.0.0.7", "100.70.0.3"]
    virtual = ["192.168.56.1", "10.8.0.2", "172.17.0.1", "100.100.1.1"]
    assert home_addresses() == real and home_addresses(with_virtual=True) == real + virtual


@pytest.mark.parametrize(
    ("typed", "listen"),
    [
        ("127.0.0.1:0", Listen("127.0.0.1", 0)),
        (" http://LocalHost:80/ ", Listen("127.0.0.1", 80)),
        ("192.168.1.5", Listen("192.168.1.5", None)),
        (":8000", Listen(None, 8000)),
        ("8000", Listen(None, 8000)),
        ("[::1]:9", Listen("::1", 9)),
    ],
)
def test_listen_as_people_type_it(typed, listen):
    assert parse_listen(typed) == listen


@pytest.mark.parametrize(
    "typed", ["", "laptop:1", "1.2.3:4", "127.0.0.1:70000", "0.0.0.0:1", "8.8.8.8:1", "[::]:1"]
)
def test_a_bad_or_open_address_is_refused(typed, run):
    status, _, errors = run("play", "--players", "Ann,Bo", "--listen", typed)
    assert status == 1 and "--listen cannot be" in errors


@pytest.mark.slow
def test_no_network_library_loads_unless_phones_are_asked_for():
    program = "import sys, draftpoker.cli, draftpoker.tui.app, draftpoker.tui.table.screen, "
    program += "draftpoker.tui.setup.screen; print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", program], text=True).split())
    assert "textual" in loaded and not loaded & {"aiohttp", "ifaddr", "segno", "draftpoker.phones"}


def test_a_long_silence_saves_up_no_more_than_one_burst():
    now = [0]
    bucket = TokenBucket(rate=1, burst=3, clock=lambda: now[0])
    now[0] = 1000
    assert [bucket.take() for _ in range(4)] == [True, True, True, False]
