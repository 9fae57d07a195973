"""The laptop while phones are in play."""

import asyncio
import re
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext
from dataclasses import replace
from types import SimpleNamespace
from unittest.mock import Mock

import pytest
import zxingcpp
from PIL import Image

from draftpoker import Rules
from draftpoker.game.session import Session
from draftpoker.phones.address import Listen
from draftpoker.tui.table.states import CardsOpen, PublicMove, Summoning
from tests.phones.tables import LOOPBACK, client, command, passive_move, serving, token_of
from tests.store.test_the_file import resume
from tests.tui.driving import LARGE, NAMES, OWN_KEY, SMALL, running, table_of

QUICK = Rules(game="own", schedule="deal 5 down, bet")


def address_on(g):
    return re.search(r"http://\S+", g.text)[0]


@asynccontextmanager
async def with_phones(table, names, size=SMALL, listen=None, **options):
    """The game, and a client for each name. It begins with Enter if someone has no phone."""

    def opening(app):
        app.use_phones(listen or Listen(LOOPBACK, 0))
        app.sit_down(Session.start(app.database, table))

    async with running(size=size, opening=opening, **options) as g, AsyncExitStack() as stack:
        await g.wait_for("Scan this")
        g.url, phones = address_on(g), []
        for name in names:
            phones.append(
                await stack.enter_async_context(client(g.url, token_of(NAMES.index(name))))
            )
            await phones[-1].join(name)
        if 0 < len(names) < len([player for player in table.players if not player.bot]):
            await g.press("enter")
        for each in phones:
            await each.until(lambda state: state["screen"] == "table")
        yield g, phones


async def move(phone):
    state = await phone.until(lambda state: "decision" in state)
    await phone.send(passive_move(state))
    await phone.until(lambda now: now.get("decision") != state["decision"])


async def play_to_the_end(phone):
    while "decision" in await phone.until(
        lambda s: "decision" in s or "go-on" in str(s["commands"])
    ):
        await move(phone)


async def do(phone, verb):
    await phone.send(
        command(await phone.until(lambda state: f"'{verb}'" in str(state["commands"])), verb)
    )


def picture_of(g, cell=(8, 16)):
    """The screen's half blocks, as a terminal draws them."""
    dots = Image.new("RGB", (len(g.look[0]), 2 * len(g.look)))
    for y, row in enumerate(g.look):
        for x, (glyph, ink, ground, _) in enumerate(row):
            for half, inked in enumerate(("▀█", "▄█")):
                dots.putpixel(
                    (x, 2 * y + half), (ink if glyph in inked else ground).get_truecolor()
                )
    return dots.resize((dots.width * cell[0], dots.height * cell[1] // 2), Image.NEAREST)


@pytest.mark.parametrize("size", [SMALL, LARGE])
async def test_the_code_decodes_to_the_address_and_ten_names_fit(size):
    async with with_phones(table_of("five-card-draft", 10), [], size) as (g, _):
        assert [code.text for code in zxingcpp.read_barcodes(picture_of(g))] == [g.url]
        assert all(name in g.text for name in NAMES)


async def test_six_phones_play_yoker_with_no_key_pressed_and_no_pass_of_the_laptop():
    async with with_phones(table_of("yoker", 6), NAMES[:6], introductions=True) as (g, phones):
        states = set()
        g.session.watchers.append(lambda: states.add(type(g.hotseat.state)))
        await asyncio.gather(*map(play_to_the_end, phones))
        await do(phones[2], "skip")
        await do(phones[4], "deal")
        await g.wait_for("hand 2")
        assert states and not states & {Summoning, CardsOpen, PublicMove}
        assert g.showing == "TableScreen" and "6 to pick" in str(g.table.scene().dock.title)


async def test_a_phones_move_leaves_open_cards_and_their_selection_alone():
    async with with_phones(table_of("yoker", 3, ["caller"]), ["Bo", "Cy"]) as (g, (bo, cy)):
        await g.wait_for("Pass the laptop to Ann")
        await g.press(OWN_KEY, "3")
        selected = g.hotseat.chooser.action
        await move(bo)
        await move(cy)
        await move(cy)
        await g.pilot.pause()
        assert "Only Ann should" in g.text and g.hotseat.chooser.action == selected
        async with asyncio.timeout(10):  # The bot does not wait for Ann's cards to close.
            while g.session.view().held[3] < 2:
                await g.pilot.pause(0.01)
        await g.press("enter")
        assert g.session.view(0).cards == (selected.card,)


async def test_moves_go_on_behind_a_menu_and_a_deal_waits_for_it():
    async with with_phones(table_of(QUICK, 2, ["caller"]), ["Ann", "Bo"]) as (g, phones):
        await g.type("t")
        await asyncio.gather(*map(play_to_the_end, phones))
        await do(phones[0], "skip")
        await do(phones[0], "deal")
        await phones[0].until(lambda state: "menu is closed" in state["notice"])
        assert g.showing == "Menu" and g.session.view().number == 1
        await g.type("escape")
        await g.wait_for("hand 2")


async def test_a_move_made_on_both_counts_once():
    async with with_phones(
        table_of(Rules(game="own", schedule="deal 5 down, bet, bet"), 2), ["Ann", "Bo"]
    ) as (g, (ann, bo)):
        check = passive_move(await ann.until(lambda state: "decision" in state))
        await g.type("o", "w", "k", "enter")
        await move(bo)
        await ann.send(check)
        await g.type("o", "w", "k")
        assert (g.session.view().phase_index, g.session.turn) == (2, 0)
        await ann.until(lambda state: "opened on the laptop" in state["notice"])
        await move(ann)
        assert g.hotseat.private is None and not ann.state["notice"]
        await g.press("enter")
        assert g.session.turn == 1


async def test_no_phone_changes_whom_the_laptop_is_being_passed_to():
    async with with_phones(table_of("yoker", 4), ["Ann", "Bo"]) as (g, (ann, bo)):
        await g.wait_for("Pass the laptop to Cy")
        await g.turn()
        await g.wait_for("Pass the laptop to Di")
        await move(ann)
        await move(bo)
        await g.press(OWN_KEY)
        assert "Only Di should" in g.text


async def test_the_key_of_someone_whose_phone_is_to_hand_opens_nothing():
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, _):
        await g.type("w", "z")
        assert g.hotseat.private is None and "The move is on a phone" in g.text


async def test_a_dead_phones_seat_plays_on_the_laptop_or_moves_to_another_phone():
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, (ann, _)):
        ann.stream.close()
        await g.wait_for("Ann's phone has gone quiet")
        await g.type("w")
        await g.wait_for("Only Ann should")
        async with client(g.url) as spare:
            asking = await spare.join("Ann")
            await g.pilot.pause(0.5)
            assert "Only Ann should" in g.text
            await g.press("space")
            await g.wait_for(f"phone shows {asking['number']}")
            await g.press("down", "enter", "space")
            assert spare.state["screen"] == "asking"
            await g.press("y")
            await move(spare)


async def test_a_rematch_keeps_its_phones():
    table = replace(table_of(QUICK, 2), ending="hands", hand_limit=1)
    async with with_phones(table, ["Ann", "Bo"]) as (g, phones):
        await asyncio.gather(*map(play_to_the_end, phones))
        await do(phones[0], "skip")
        await do(phones[1], "recap")
        await g.wait_for("Rematch")
        await g.type("r")
        if g.showing == "Menu":
            await g.type("escape")
        state = await phones[0].until(lambda state: "decision" in state)
        assert state["me"]["name"] == "Ann"


async def test_someone_alone_who_takes_a_phone_has_no_cards_on_the_laptop():
    async with with_phones(table_of(QUICK, 1, ["caller"]), ["Ann"]) as (g, _):
        await g.wait_for("Waiting for Ann")
        assert not any(g.shows(card) for card in g.session.view(0).cards)


@pytest.fixture
def home_network(monkeypatch):
    addresses = [LOOPBACK, "127.0.0.2"]
    monkeypatch.setattr("draftpoker.phones.service.home_addresses", lambda **_: addresses)
    monkeypatch.setattr("draftpoker.phones.service.USUAL_PORT", 0)
    return addresses


async def test_the_menu_brings_phones_in_mid_hand_and_x_sends_them_away(home_network):
    async with running(table_of()) as g:
        await g.turn()
        await g.type("t")
        await g.choose("Phones")
        await g.wait_for("Scan this")
        async with client(address_on(g)) as bo:
            await bo.join("Bo")
            await g.wait_for("A phone asks to be Bo")
            await g.type("y")
            await bo.until(lambda state: "decision" in state)
            await g.type("x")
            assert (await bo.until(lambda state: "advice" in state))["title"] == "Phones are off"
        await g.wait_for("Pass the laptop to Bo")


async def test_setup_offers_phones_and_advice_comes_if_nobody_arrives(home_network, monkeypatch):
    monkeypatch.setattr("draftpoker.tui.phones.lobby.SECONDS_BEFORE_ADVICE", 0.01)
    async with running(opening=lambda app: app.set_up(table_of(), asks_for_game=False)) as g:
        await g.wait_for("Cards are on")
        await g.click_arrow("Cards are on", "▸")
        await g.click("Deal")
        await g.wait_for("firewall")
        await g.type("a")
        await g.wait_for("http://127.0.0.2:")


async def test_with_no_network_the_hot_seat_goes_on(home_network):
    home_network.clear()
    async with running(table_of()) as g:
        await g.type("j")
        await g.wait_for("not on a home network")
        await g.type("enter", OWN_KEY)
        assert "Only Ann should" in g.text


async def test_with_the_port_in_use_the_hot_seat_goes_on():
    async with serving(None) as other:

        def opening(app):
            app.use_phones(Listen(LOOPBACK, other.port))
            app.sit_down(Session.start(app.database, table_of(bots=["caller"])))

        async with running(opening=opening) as g:
            await g.wait_for("is in use")
            await g.type("enter", OWN_KEY)
            assert "Only Ann should" in g.text


async def test_the_laptop_cancels_a_hand_and_a_phone_deals_it_again():
    async with with_phones(table_of(QUICK, 3), ["Ann"]) as (g, [ann]):
        await g.type("o", "z", "t")
        await g.choose("Cancel this hand", "Yes")
        told = await ann.until(lambda state: "Hand cancelled" in str(state["prompt"]))
        await ann.send(command(told, "deal"))
        await ann.until(lambda state: "decision" in state)
        assert g.hotseat.public.number == 1 and not g.hotseat.ending
        assert (g.hotseat.laptop.holder, g.hotseat.laptop.looks) == (None, [])


async def test_the_laptop_releases_a_phone():
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, (ann, _)):
        await g.type("j")
        await g.wait_for("release a phone")
        await g.type("r")
        await g.choose("Ann")
        await ann.until(lambda state: "no longer has Ann's cards" in state["notice"])
        await g.type("enter", "w")
        assert "Only Ann should" in g.text


@pytest.mark.parametrize(("answer", "screen"), [("y", "table"), ("escape", "join")])
async def test_a_new_name_keeps_its_phone_only_with_a_yes(answer, screen):
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, (ann, _)):
        g.session.cancel_hand()
        g.table.catch_up()
        await g.type("t")
        await g.choose("Rebuy", "Ann", "Rename")
        await g.type(*"Eve", "enter")
        await g.wait_for("Is Ann's phone Eve's?")
        await g.type(answer)
        assert (await ann.until(lambda state: "Eve" in str(state)))["screen"] == screen


async def test_someone_who_left_is_handed_no_seat_in_the_rematch():
    async with with_phones(table_of(QUICK, 3), ["Ann", "Bo"]) as (g, (ann, bo)):
        g.session.change(g.session.table.with_status(1, "left"))
        g.session.cancel_hand_and_end()
        g.table.catch_up()
        await g.type("n")
        await g.wait_for("Rematch")
        await g.type("r")
        await ann.until(lambda state: "decision" in state and len(state["seats"]) == 2)
        assert (await bo.join("Cy"))["screen"] == "asking"


async def test_a_database_that_is_moved_in_mid_game_keeps_its_phones():
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, (ann, _)):
        g.app.database.path.unlink()
        await move(ann)
        phones = g.session.phones
    again = resume().phones
    assert (again.address, again.held) == (phones.address, phones.held) and len(again.held) == 2


@pytest.mark.parametrize(("is_over", "advice"), [(False, "resume --phones"), (True, "Ann 0, Bo 0")])
async def test_a_phone_is_told_that_the_laptop_has_quit(is_over, advice):
    async with AsyncExitStack() as outside:
        async with with_phones(table_of(QUICK, 2), []) as (g, _):
            ann = await outside.enter_async_context(client(g.url))
            await ann.join("Ann")
            if is_over:
                g.session.cancel_hand_and_end()
        assert advice in (await ann.until(lambda state: "advice" in state))["advice"]


@pytest.mark.parametrize("verb", ["rebuy", "sit-out"])
async def test_a_phone_answers_the_laptops_question_about_its_chips(verb):
    async with with_phones(table_of(QUICK, 3), NAMES[:3]) as (g, (_, _, cy)):
        g.session.cancel_hand()
        g.session.change(g.session.table._with(2, stack=0)._with(0, stack=200))
        g.table.catch_up()
        await g.type("n")
        await g.wait_for("Cy is out of chips")
        await do(cy, verb)
        await g.wait_for("Waiting for")
        assert len(g.hotseat.public.players) == (3 if verb == "rebuy" else 2)
        assert ("Cy sits out" in g.text) == (verb == "sit-out")


async def test_the_recap_opens_once_lets_a_phone_in_and_gives_way_to_a_phones_rematch():
    async with with_phones(table_of(QUICK, 2), ["Ann"]) as (g, [ann]), client(g.url) as bo:
        g.session.cancel_hand_and_end()
        g.table.catch_up()
        for _ in range(2):
            await do(ann, "recap")
            await g.wait_for("Rematch")
        assert [type(each).__name__ for each in g.app.screen_stack].count("Recap") == 1
        await bo.join("Bo")
        await g.wait_for("A phone asks to be Bo")
        await g.type("y", "s")
        await do(bo, "rematch")
        await ann.until(lambda state: "decision" in state)
        assert len(g.app.screen_stack) == 2 and not g.session.over


async def test_the_laptop_stays_awake_while_phones_are_seated(monkeypatch):
    holds = []

    @contextmanager
    def presenting(**_):
        holds.append("awake")
        yield SimpleNamespace(active=True)
        holds.append("may sleep")

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    async with with_phones(table_of(QUICK, 2), ["Ann"]) as (g, [ann]), asyncio.timeout(10):
        await do(ann, "use-laptop")
        while holds != ["awake", "may sleep"]:
            await g.pilot.pause(0.01)


async def test_a_system_that_will_not_stay_awake_is_named_once(monkeypatch):
    monkeypatch.setattr("wakepy.keep.presenting", lambda **_: nullcontext(Mock(active=False)))
    async with with_phones(table_of(QUICK, 2), ["Ann", "Bo"]) as (g, _):
        await g.wait_for("may fall asleep")
        g.table.announce("")
        await g.pilot.pause(0.5)
        assert "asleep" not in g.text
