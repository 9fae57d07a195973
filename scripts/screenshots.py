"""Play seeded games, and save their screens as the pictures in docs/pictures."""

import asyncio
import os
import tempfile
from html import escape
from pathlib import Path
from random import Random

from rich.cells import cell_len

from draftpoker.bots.casual import Casual
from tests.tui.driving import running, table_of

FOLDER = Path(__file__).parent.parent / "docs" / "pictures"
WIDTH, HEIGHT = 9, 18
# Fonts leave gaps between blocks, so these are drawn: left, top, width and height within the cell.
BLOCKS = {
    "█": (0, 0, 1, 1),
    "▀": (0, 0, 1, 0.5),
    "▄": (0, 0.5, 1, 0.5),
    "▆": (0, 0.25, 1, 0.75),
    "▘": (0, 0, 0.5, 0.5),
    "▝": (0.5, 0, 0.5, 0.5),
    "▖": (0, 0.5, 0.5, 0.5),
    "▗": (0.5, 0.5, 0.5, 0.5),
}


def rectangle(x, y, width, height, colour):
    across, down = width * WIDTH, height * HEIGHT
    outline = f"M{x * WIDTH:g} {y * HEIGHT:g}h{across:g}v{down:g}h{-across:g}z"
    return f'<path d="{outline}" fill="{colour}"/>'


def shapes(x, y, text, style):
    ink = style.color.get_truecolor().hex if style.color else "#fff"
    yield rectangle(x, y, cell_len(text), 1, style.bgcolor.get_truecolor().hex)
    letters = {}
    for at, glyph in enumerate(text, start=x):
        if glyph in BLOCKS:
            left, top, *size = BLOCKS[glyph]
            yield rectangle(at + left, y + top, *size, ink)
        elif glyph != " ":
            letters[at * WIDTH] = glyph
    weight = ' font-weight="bold"' * bool(style.bold)
    spans = "".join(f'<tspan x="{left}">{escape(glyph)}</tspan>' for left, glyph in letters.items())
    if spans:
        yield f'<text y="{y * HEIGHT + 14}" fill="{ink}"{weight}>{spans}</text>'


def save(name, game):
    width, height = game.app.size
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width * WIDTH} {height * HEIGHT}" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="15" '
        'shape-rendering="crispEdges">'
    ]
    for y, strip in enumerate(game.strips):
        x = 0
        for text, style, _ in strip:
            parts += shapes(x, y, text, style)
            x += cell_len(text)
    (FOLDER / f"{name}.svg").write_text("\n".join([*parts, "</svg>\n"]), encoding="utf-8")


async def play_until(game, is_there):
    """Casual moves for everyone, so that the hands look like real ones."""
    bot, rng = Casual(), Random(1)
    while not is_there(game.hotseat.public):
        game.hotseat.play(bot.act(game.session.look(game.session.turn), rng))
    game.table.redraw()
    await game.settle()


async def main():
    async with running(table_of("five-card-draft", 6, seed=8), (110, 34)) as game:
        await play_until(
            game, lambda view: view.phase_index == 4 and len(view.flop) <= len(view.live)
        )
        await game.press("space", "2")
        save("five-card-draft", game)
    async with running(table_of("yoker", 6, seed=5)) as game:
        await play_until(game, lambda view: view.held[view.turn] == 4)
        await game.press("space", "1")
        save("yoker", game)
    async with running(table_of("yoker-hi-lo", 5, seed=3, jokers=2)) as game:
        await play_until(game, lambda view: view.outcome)
        save("showdown", game)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ |= {"DRAFTPOKER_HOME": home, "COLORTERM": "truecolor"}
        os.environ.pop("NO_COLOR", None)
        asyncio.run(main())
