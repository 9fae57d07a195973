"""Screens as SVG: one as a still, or many as a loop that needs no script."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from html import escape
from itertools import groupby
from typing import NamedTuple

from textual.strip import Strip

WIDTH, HEIGHT, BASELINE = 10, 20, 16
# Fonts leave gaps between blocks, so these are drawn: the top and the height, in half cells.
BLOCKS = {"█": (0, 2), "▀": (0, 1), "▄": (1, 1)}
SHADE = "░"


class Frame(NamedTuple):
    strips: Sequence[Strip]
    seconds: float


class Cell(NamedTuple):
    glyph: str
    ink: str
    ground: str
    is_bold: bool


class Box(NamedTuple):
    fill: str
    top: int = 0
    height: int = 2


def still(strips: Sequence[Strip], title: str) -> str:
    rows = [f'<g transform="translate(0 {y * HEIGHT})">{_row(s)}</g>' for y, s in enumerate(strips)]
    return _document(strips, title, rows)


def animation(frames: Sequence[Frame], title: str) -> str:
    """Each different row is drawn once. Where nothing may move, the last frame shows."""
    names: dict[str, str] = {}
    groups = []
    for at, frame in enumerate(frames):
        uses = ""
        for y, strip in enumerate(frame.strips):
            name = names.setdefault(_row(strip), f"r{len(names)}")
            uses += f'<use href="#{name}" y="{y * HEIGHT}"/>'
        groups.append(f'<g class="frame" style="animation-name:f{at}">{uses}</g>')
    rows = [f'<g id="{name}">{row}</g>' for row, name in names.items()]
    parts = ["<style>", *_timetable(frames), "</style>", "<defs>", *rows, "</defs>", *groups]
    return _document(frames[0].strips, title, parts)


def _timetable(frames: Sequence[Frame]) -> Iterator[str]:
    total = sum(frame.seconds for frame in frames)
    yield f".frame{{visibility:hidden;animation:{total:g}s step-end infinite}}"
    yield "@media (prefers-reduced-motion){"
    yield ".frame{animation:none!important}.frame:last-child{visibility:visible}}"
    start = 0.0
    for at, frame in enumerate(frames):
        end = start + frame.seconds
        shown, hidden = f"{start / total:.2%}", f"{end / total:.2%}"
        yield f"@keyframes f{at}{{{shown}{{visibility:visible}}{hidden}{{visibility:hidden}}}}"
        start = end


def _document(strips: Sequence[Strip], title: str, parts: list[str]) -> str:
    width, height = strips[0].cell_length * WIDTH, len(strips) * HEIGHT
    opening = (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" shape-rendering="crispEdges" text-anchor="middle" '
        'font-family="DejaVu Sans Mono,Menlo,Consolas,monospace" font-size="16.5">'
    )
    return "\n".join([opening, f"<title>{escape(title)}</title>", *parts, "</svg>\n"])


def _row(strip: Strip) -> str:
    cells = list(_cells(strip))
    grounds = [Box(cell.ground) for cell in cells]
    shapes = "".join([*_paths(grounds), *_paths([_block(cell) for cell in cells])])
    return f'<g transform="scale({WIDTH})">{shapes}</g>{"".join(_texts(cells))}'


def _cells(strip: Strip) -> Iterator[Cell]:
    """No character may be wide."""
    for text, style, _ in strip:
        ink = style.color.get_truecolor().hex if style.color else "#fff"
        for glyph in text:
            yield Cell(glyph, ink, style.bgcolor.get_truecolor().hex, bool(style.bold))


def _block(cell: Cell) -> Box | None:
    if cell.glyph == SHADE:
        return Box(f"{cell.ink}40")  # A quarter opaque.
    return Box(cell.ink, *BLOCKS[cell.glyph]) if cell.glyph in BLOCKS else None


def _paths(boxes: Sequence[Box | None]) -> Iterator[str]:
    """One path for each colour, in which like neighbours are one rectangle."""
    outlines: dict[str, str] = defaultdict(str)
    left = 0
    for box, run in groupby(boxes):
        width = len(list(run))
        if box:
            outlines[box.fill] += f"M{left} {box.top}h{width}v{box.height}H{left}"
        left += width
    for fill, outline in outlines.items():
        yield f'<path fill="{fill}" d="{outline}"/>'


def _texts(cells: Sequence[Cell]) -> Iterator[str]:
    """Each letter is given its place, so that any font keeps to the grid."""
    pens: dict[tuple[str, bool], dict[int, str]] = defaultdict(dict)
    for x, cell in enumerate(cells):
        if cell.glyph != " " and _block(cell) is None:
            pens[cell.ink, cell.is_bold][x * WIDTH + WIDTH // 2] = cell.glyph
    for (ink, is_bold), letters in pens.items():
        places, text = " ".join(map(str, letters)), escape("".join(letters.values()))
        weight = ' font-weight="bold"' if is_bold else ""
        yield f'<text x="{places}" y="{BASELINE}" fill="{ink}"{weight}>{text}</text>'
