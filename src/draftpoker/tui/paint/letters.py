"""Letters three rows tall, to be read from across a table."""

from rich.cells import cell_len
from textual.geometry import Region

from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span
from draftpoker.tui.paint.controls import draw_slab

_PIXELS = {
    "A": ".#. #.# ### #.# #.#",
    "B": "##. #.# ##. #.# ##.",
    "C": ".## #.. #.. #.. .##",
    "D": "##. #.# #.# #.# ##.",
    "E": "### #.. ##. #.. ###",
    "F": "### #.. ##. #.. #..",
    "G": ".### #... #.## #..# .##.",
    "H": "#.# #.# ### #.# #.#",
    "I": "### .#. .#. .#. ###",
    "J": "..# ..# ..# #.# .#.",
    "K": "#..# #.#. ##.. #.#. #..#",
    "L": "#.. #.. #.. #.. ###",
    "M": "#...# ##.## #.#.# #...# #...#",
    "N": "#..# ##.# #.## #..# #..#",
    "O": ".##. #..# #..# #..# .##.",
    "P": "##. #.# ##. #.. #..",
    "Q": ".##. #..# #..# #.#. .#.#",
    "R": "##. #.# ##. #.# #.#",
    "S": ".## #.. .#. ..# ##.",
    "T": "### .#. .#. .#. .#.",
    "U": "#..# #..# #..# #..# .##.",
    "V": "#.# #.# #.# #.# .#.",
    "W": "#...# #...# #.#.# ##.## #...#",
    "X": "#.# #.# .#. #.# #.#",
    "Y": "#.# #.# .#. .#. .#.",
    "Z": "### ..# .#. #.. ###",
    "0": "### #.# #.# #.# ###",
    "1": ".#. ##. .#. .#. ###",
    "2": "### ..# ### #.. ###",
    "3": "### ..# .## ..# ###",
    "4": "#.# #.# ### ..# ..#",
    "5": "### #.. ### ..# ###",
    "6": "### #.. ### #.# ###",
    "7": "### ..# ..# ..# ..#",
    "8": "### #.# ### #.# ###",
    "9": "### #.# ### ..# ###",
    " ": ". . . . .",
    "-": ".. .. ## .. ..",
    ".": ". . . . #",
    "'": "# # . . .",
}
_BLOCKS = {"..": " ", "#.": "▀", ".#": "▄", "##": "█"}


def _big(text: str) -> list[str] | None:
    if not text.isascii() or not set(text.upper()) <= set(_PIXELS):
        return None
    letters = [_PIXELS[letter].split() for letter in text.upper()]
    rows = [".".join(row) for row in zip(*letters, strict=True)]
    rows.append("." * len(rows[0]))
    pairs = zip(rows[::2], rows[1::2], strict=True)
    return ["".join(_BLOCKS[a + b] for a, b in zip(*pair, strict=True)) for pair in pairs]


def draw_big(canvas: Canvas, area: Region, text: str, *, centred: bool = False) -> None:
    """Text that these letters cannot spell goes on a gold plate instead."""
    rows = None if canvas.appearance.ascii_only else _big(text)
    if rows and len(rows[0]) <= area.width:
        x = area.x + (area.width - len(rows[0])) // 2 if centred else area.x
        for y, row in enumerate(rows, start=area.y):
            canvas.write(x, y, row, colour=palette.GOLD)
        return
    width = min(area.width, cell_len(text) + 12)
    plate = Region(area.x + (area.width - width) // 2 if centred else area.x, area.y, width, 3)
    canvas.fill(plate, palette.GOLD)
    draw_slab(canvas, plate, palette.GOLD, Span(text, palette.BLACK, bold=True))
