"""Real browsers as phones."""

import shutil
from contextlib import asynccontextmanager

import pytest

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_chromium = pytest.mark.skipif(not CHROMIUM, reason="there is no chromium on the PATH")
SMALLEST, USUAL, SIDEWAYS = (320, 568), (375, 667), (568, 320)


@asynccontextmanager
async def chromium():
    from playwright.async_api import async_playwright

    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=CHROMIUM, args=["--no-proxy-server"]
        )
        yield browser
        await browser.close()


async def open_phone(browser, url, size=USUAL, token=None):
    """A page with its own cookies. `page.errors` collects whatever its script throws."""
    viewport = {"width": size[0], "height": size[1]}
    context = await browser.new_context(viewport=viewport, is_mobile=True, has_touch=True)
    context.set_default_timeout(20_000)
    if token:
        await context.add_cookies([{"name": "seat", "value": token, "url": f"{url}/"}])
    page = await context.new_page()
    page.errors = []
    page.on("pageerror", lambda error: page.errors.append(error))
    await page.goto(url)
    return page


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)
