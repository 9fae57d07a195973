"""The README's picture of phones: the laptop's table, and two phones' screens in Chromium."""

from base64 import b64encode
from pathlib import Path

from scripts.svg import still
from tests.phones.browsers import USUAL, button, chromium, open_phone
from tests.phones.tables import token_of
from tests.phones.test_laptop import move, with_phones
from tests.tui.driving import NAMES, table_of

FRAME = "height:480px;border:8px solid #000;border-radius:22px;outline:2px solid #555"


async def save_phone_picture(path: Path) -> None:
    async with (
        with_phones(table_of("yoker", 5, seed=3), NAMES[:5]) as (game, phones),
        chromium() as browser,
    ):
        for seat in (0, 1, 1, 3):
            await move(phones[seat])
        pictures = []
        for seat in (2, 4):
            page = await open_phone(browser, game.url, USUAL, token_of(seat))
            await page.locator("button.card").nth(1).click()
            await button(page, "Hide").wait_for()
            pictures.append(b64encode(await page.screenshot()).decode())
        await game.pilot.pause(0.1)
        left, right = (
            f'<img style="{FRAME}" src="data:image/png;base64,{each}">' for each in pictures
        )
        page = await browser.new_page(viewport={"width": 1440, "height": 530})
        row = "margin:0;height:530px;display:flex;justify-content:space-evenly;align-items:center"
        table = still(game.strips, "The table")
        await page.set_content(f'<body style="{row};background:#262d38">{left}{table}{right}')
        await page.screenshot(path=path)
