"""The page in Chromium: that it fits, what its buttons are called, and that names are text."""

import re
from itertools import count
from time import time

from playwright.async_api import expect

from draftpoker import Hand, Rules
from draftpoker.phones.parts import COLOURS
from draftpoker.phones.server import _read
from draftpoker.text.lines import plain
from draftpoker.text.story import story_of
from draftpoker.tui.terminal.drawing.palette import player_colour
from tests import sweeps
from tests.phones.browsers import (
    SIDEWAYS,
    SMALLEST,
    USUAL,
    button,
    chromium,
    needs_chromium,
    open_phone,
)
from tests.phones.tables import room_at, serving, token_of
from tests.tui.painting import hand_of, up_to

WHAT_IS_OUT_OF_SIGHT = """() => [...document.querySelectorAll(
    'button, input, .hand .card, .felt .card, .seats li, .prompt')].filter((each) => {
  const box = each.getBoundingClientRect();
  const corners = [[box.left + 4, box.top + 4], [box.right - 4, box.bottom - 4]];
  return corners.some(([x, y]) => !each.contains(document.elementFromPoint(x, y)));
}).map((each) => each.outerHTML)"""

MOMENTS = {
    "first pick": ("yoker", 7, "pack", 0),
    "last pick": ("yoker", 8, "pack", -1),
    "pile": ("yoker", 3, "pile", -1),
    "flop for ten": ("five-card-draft", 10, "flop", -10),
    "snake": ("snake-draft", 6, "flop", 0),
    "give": ("anaconda", 5, "give", 1),
    "show": ("anaconda", 7, "show", -1),
    "limit bet": ("yoker", 4, "bet", -1),
    "bet with a board": ("yoker-board", 6, "bet", -2),
    "last bet for ten": ("five-card-draft", 10, "bet", -3),
    "no-limit bet for ten": ("five-card-draft-no-limit", 10, "bet", 1),
}


def position(source, players, kind, which):
    record = hand_of(source, players, 1, folding=0)
    hand, steps = record.replay(0), []
    for step, action in zip(count(), record.actions):
        if hand.turn == action.seat and hand.decision(action.seat).kind == kind:
            steps.append(step)
        hand.play(action)
    return up_to(record, steps[which])


async def each_moment(browser):
    """Yields each moment's name and size, with the page of the seat that is to move."""
    for name, moment in list(MOMENTS.items())[:: sweeps.size(5, 1)]:
        room = room_at(record := position(*moment))
        async with serving(room) as server:
            page = await open_phone(browser, server.url, token=token_of(record.replay().turn))
            await page.get_by_text("Your turn").first.wait_for()
            if moment[2] != "bet":
                await page.locator("button.card").first.click()
            for size in (SMALLEST, USUAL, SIDEWAYS):
                await page.set_viewport_size({"width": size[0], "height": size[1]})
                await page.evaluate("new Promise(requestAnimationFrame)")
                yield name, size, page
            await page.context.close()


@needs_chromium
async def test_no_pick_or_bet_needs_scrolling_upright_or_sideways():
    hidden = {}
    async with chromium() as browser:
        async for name, size, page in each_moment(browser):
            if found := await page.evaluate(WHAT_IS_OUT_OF_SIGHT) or page.errors:
                hidden[name, size] = found[0]
    assert hidden == {}


@needs_chromium
async def test_buttons_say_what_they_are_and_a_name_is_only_text():
    names = ["<b>Ann</b>", "<img src=x>"]
    rules = Rules(game="own", schedule="packs 5, pass 1, bet, pass 4", betting="no-limit")
    room = room_at(Hand(rules, [50, 50], "As Kd 7h 7c 2c", players=names).record, seated=[1])
    async with chromium() as browser, serving(room) as server:
        page = await open_phone(browser, server.url)
        room.session.phones.is_gathering = True
        await button(page, names[0]).click()
        await page.get_by_text("You are in").wait_for()
        room.start()
        await button(page, "ace of spades").click()
        assert "Ace high" in await page.locator(".hand").inner_text()
        await button(page, "Hide").click()
        assert "spades" not in await page.content()
        await button(page, "Unhide my cards").click()
        await button(page, "ace of spades").click()
        await button(page, "Take ace of spades").dblclick()
        await page.get_by_text(f"Waiting for {names[1]}").first.wait_for()
        room.session.play(room.session.view(1).decision.actions[0])
        await button(page, "Check").wait_for()
        assert await button(page, "ace of spades").count() == 0
        assert await page.locator("img").count() == 0
        await button(page, "All-in").click()
        await button(page, "Bet 49 all-in").click()
        await button(page, "Less").click()
        await button(page, "Bet 47").click()
        await button(page, "Take back my move").wait_for()
        assert room.session.view().wagers == (47, 0) and not page.errors


@needs_chromium
async def test_the_result_has_the_story_the_memory_and_the_grid():
    room = room_at(record := hand_of("yoker", 4, 1, folding=0))
    room.session.go_on(to_the_end=True)
    async with chromium() as browser, serving(room) as server:
        page = await open_phone(browser, server.url, token=token_of(0))
        await page.get_by_text(plain(story_of(record)[0])).wait_for()
        await button(page, "Memory").click()
        assert "passed" in await page.locator(".panel").inner_text()
        assert await page.locator(".grid .card:not(.back)").count() == 28
        room.session.next_hand()
        await button(page, "Memory").wait_for()
        assert await page.locator(".panel").count() == 0 and not page.errors


@needs_chromium
async def test_the_second_half_of_a_double_tap_lands_on_nothing():
    rules = Rules(game="own", schedule="deal 5 down, bet")
    room = room_at(Hand(rules, [50, 50], "").record)
    async with chromium() as browser, serving(room) as server:
        page = await open_phone(browser, server.url, token=token_of(0))
        await expect(button(page, "Bet 2")).to_be_enabled()
        await page.clock.set_fixed_time(time() + 1)
        await button(page, "Bet 2").click()
        await expect(button(page, "Take back my move")).to_be_disabled()


def test_a_players_colour_is_the_same_as_on_the_laptop():
    colours = re.findall(r"--own: (#\w+);", _read("phone.css"))
    assert colours == [player_colour(at) for at in range(COLOURS)]
    assert player_colour(COLOURS) == player_colour(0)
