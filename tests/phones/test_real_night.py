"""Real browsers and the real program on a pseudo-terminal, with a reload and a crash."""

import asyncio
import os
import re
import sys

import pytest

from tests.phones.browsers import SIDEWAYS, SMALLEST, button, chromium, needs_chromium, open_phone
from tests.terminal import Terminal

pytestmark = [
    needs_chromium,
    pytest.mark.skipif(os.name != "posix", reason="needs a pseudo-terminal"),
]
GAME = [sys.executable, "-m", "draftpoker"]
DECISION = "document.querySelector('.turn') && JSON.parse(sessionStorage.choice).of"
NEXT_STEP = re.compile(r"^(Check|Call \d+|Turn the hands over)$")


async def on_screen(terminal, *texts):
    return await asyncio.to_thread(terminal.wait_for, *texts)


async def take_a_turn(page):
    """Make one move, and say whether there was one to make."""
    cards, bet = page.locator("button.card"), page.get_by_role("button", name=NEXT_STEP)
    await cards.first.or_(bet).wait_for()
    if await button(page, "Turn the hands over").count():
        return False
    before = await page.evaluate(DECISION)
    if await cards.count():
        name = await cards.first.get_attribute("aria-label")
        await button(page, name).click()
        await button(page, f"Take {name}").click()
    else:
        await bet.click()
    while await page.evaluate(DECISION) == before:
        await asyncio.sleep(0.02)
    return True


async def play_on_a_phone(page):
    while await take_a_turn(page):
        pass


def play_on_the_laptop(terminal):
    """Cy has no phone, and takes the first card or calls."""
    states = ("Turn the hands over", "Enter confirm", "Cy, press", "Hide my cards")
    while (state := terminal.wait_for(*states)) != states[0]:
        if state == "Enter confirm":
            terminal.send("c\r" if re.search("Fold|Check", terminal.text) else "\x1b[C\r")
        elif state == "Cy, press":
            terminal.open_cards("Cy")
        else:
            terminal.send(" ")
        terminal.pause(0.3)


@pytest.mark.parametrize("game", ["yoker", "five-card-draft"])
@pytest.mark.sweep(1)
async def test_a_whole_hand_at_a_mixed_table(game):
    seats = ["--players", "Ann,Bo,Cy", "--bots", "caller", "--seed", "1"]
    async with chromium() as browser:
        with Terminal(
            [*GAME, "play", game, *seats, "--phones", "--listen", "127.0.0.1:0"]
        ) as laptop:
            await on_screen(laptop, "Scan this")
            url = re.search(r"http://\S+", laptop.text)[0]
            ann, bo = [await open_phone(browser, url, size) for size in (SMALLEST, SIDEWAYS)]
            for page, name in ((ann, "Ann"), (bo, "Bo")):
                await button(page, name).click()
                await page.get_by_text("You are in").wait_for()
            laptop.send("\r")
            await on_screen(laptop, "Any key")
            await ann.locator(".hand").wait_for()
            if game == "yoker":
                await take_a_turn(ann)
            hand = await ann.locator(".hand").inner_text()
            await ann.reload()
            assert await ann.locator(".hand").inner_text() == hand
        await ann.get_by_text("Looking for the laptop").wait_for()
        with Terminal([*GAME, "resume", "--phones"]) as laptop:
            await ann.get_by_text("Looking for the laptop").wait_for(state="hidden")
            assert await ann.locator(".hand").inner_text() == hand
            at_the_laptop = asyncio.to_thread(play_on_the_laptop, laptop)
            await asyncio.gather(play_on_a_phone(ann), play_on_a_phone(bo), at_the_laptop)
            await button(bo, "Turn the hands over").click()
            await on_screen(laptop, "hand to beat")
            await button(ann, "Skip to the result").click()
            await on_screen(laptop, "Next hand")
            await button(bo, "Deal the next hand").click()
            await on_screen(laptop, "hand 2")
            assert not ann.errors and not bo.errors
