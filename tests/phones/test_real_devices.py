"""What real phones do to the page: locking, tabs, Back, blocked cookies, typing, and bad Wi-Fi."""

from pathlib import Path
from random import Random

from playwright.async_api import expect

import draftpoker.phones
from draftpoker import Hand, Rules
from draftpoker.engine.spelling import whole_number
from draftpoker.phones.server import closed
from tests.phones.browsers import button, chromium, needs_chromium, open_phone
from tests.phones.proxy import proxied
from tests.phones.tables import room_at, serving, token_of

pytestmark = needs_chromium
NO_LIMIT = Rules(game="own", schedule="deal 5 down, bet", betting="no-limit")
INDEX = Path(draftpoker.phones.__file__).with_name("page") / "index.html"
WAKE = """() => {
  let streams = 0;
  window.EventSource = class extends EventSource { constructor(url) { super(url); streams++; } };
  document.dispatchEvent(new Event("visibilitychange"));
  return streams;
}"""


async def test_an_amount_is_read_as_the_terminal_reads_it_and_no_move_is_the_default():
    room = room_at(Hand(NO_LIMIT, [5000, 5000], "", players=["שרה", "Bo"]).record)
    async with chromium() as browser, serving(room) as server:
        page = await open_phone(browser, server.url, token=token_of(0))
        field, bet = page.get_by_label("Amount"), page.locator(".controls button").last
        for typed in (
            "",
            "1",
            "5000",
            "1,234",
            " 37 ",
            "1,23",
            "12.5",
            "1e3",
            "+9",
            "-9",
            "٣٧",
            "３７",
        ):
            await field.fill(typed)
            total = whole_number(typed or "2") or 0
            label = f"Bet {total:,}" if 2 <= total <= 4999 else "Type 2 to 4,999"
            await expect(bet).to_have_text(label)
        await field.fill("1")
        await field.press("Enter")
        await field.click()
        await field.press_sequentially("37")
        assert await page.locator(".controls .main").count() == 0
        name, stack = [
            await page.locator(f"header {t}").first.bounding_box() for t in ("b", "span")
        ]
        assert name["x"] < stack["x"] and "♣\ufe0e" in await page.locator(".hand").inner_text()
        await bet.click()
        await page.get_by_text("Waiting for Bo").first.wait_for()
        assert room.session.view().wagers == (37, 0) and not page.errors


async def test_back_closes_a_panel_and_a_second_tab_takes_over_until_play_here():
    room = room_at(Hand(Rules(), [50] * 4, "").record)
    async with chromium() as browser, serving(room) as server:
        first = await open_phone(browser, server.url, token=token_of(0))
        await button(first, "Standings").click()
        await first.go_back()
        await first.locator("button.card").first.click()
        await first.reload()
        await expect(first.locator("button.card[aria-pressed=true]")).to_have_count(1)
        second = await first.context.new_page()
        await second.goto(server.url)
        await button(first, "Play here").wait_for()
        assert await first.evaluate(WAKE) == 0
        await second.locator("button.card").first.wait_for()
        await button(first, "Play here").click()
        await button(second, "Play here").wait_for()
        await first.locator("button.card").first.wait_for()


async def test_blocked_cookies_a_quit_and_another_game_are_each_explained():
    async with chromium() as browser, serving(None) as server:
        page = await open_phone(browser, server.url)
        await page.get_by_text("Between games").wait_for()
        blocked = await open_phone(browser, server.url)
        await blocked.context.clear_cookies()
        await blocked.add_init_script(
            "Object.defineProperty(window, 'sessionStorage', { get() { throw new Error() } })"
        )
        await blocked.route("**/k7mq2x/", lambda route: route.fulfill(path=INDEX))
        await blocked.reload()
        await blocked.get_by_role("heading", name="Allow cookies").wait_for()
        assert not blocked.errors
        await server.close(closed("It has quit", "Resume."))
        await page.get_by_text("It has quit").wait_for()
        await expect(page.locator("#offline")).to_be_hidden()
        server.code = "qqqqqq"
        await server.listen(server.host, server.port)
        await page.get_by_text("That game has ended").wait_for()


async def test_a_hand_is_played_through_wifi_that_delays_stalls_and_cuts():
    rules, rng = Rules(game="own", schedule="packs 5, pass 5"), Random(1)
    room = room_at(Hand(rules, [50, 50], "").record)
    async with chromium() as browser, serving(room) as server, proxied(server) as wifi:
        page = await open_phone(browser, server.url, token=token_of(0))
        for number, trouble in enumerate(["none", "delay", "cut", "stall"], start=1):
            await page.get_by_text(f"Pick {number} of 5").first.wait_for()
            await page.locator("button.card").first.click()
            wifi.delay = (lambda: rng.random() / 5) if trouble == "delay" else lambda: 0
            if trouble == "cut":
                wifi.cut()
                await page.locator("#offline").wait_for()
            elif trouble == "stall":  # As when it locks: nothing says that the stream has gone.
                wifi.stall()
            room.session.play(room.session.view(1).decision.actions[0])
            if trouble == "stall":
                assert await page.evaluate(WAKE) == 1
            await page.get_by_text("1 more pack waiting").wait_for()
            await page.locator(".controls .main").click()
        await page.get_by_text("Turn the hands over").wait_for()
        assert room.session.view().held == (5, 5) and not page.errors
