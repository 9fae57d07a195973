"""The colours of the room."""

ROOM = "#10151c"
PANEL = "#1b2430"
RAISED = "#323f52"
TEXT = "#eef0ea"
PALE = "#c3ccd8"
MUTED = "#97a3b3"
GOLD = "#ffd23f"
ALARM = "#b3261e"
BAD = "#ff8a80"
GOOD = "#8fe3a5"

FELT = "#0b6b35"
FELT_SHADE = "#09552b"
FELT_LINE = "#1a8047"
FELT_TEXT = "#a9d6b8"
RAIL = "#59361a"
RAIL_TEXT = "#d6b88f"

CARD = "#ffffff"
CARD_IVORY = "#e2dcc8"
CARD_DULL = "#a9b3ab"
CARD_LIT = "#ffe680"
CARD_BACK = "#9c1f32"
CARD_BACK_PATTERN = "#e58a97"
BLACK = "#101014"
RED = "#c8102e"
BLUE = "#0b50d0"
GREEN = "#087a2c"
PURPLE = "#8018b8"

PLAYERS = (
    "#ffd23f",
    "#5cc8ff",
    "#ff7f8e",
    "#7fe08f",
    "#d2a0ff",
    "#ff9f45",
    "#f4f4f4",
    "#3fe0d0",
    "#c5d94a",
    "#8f9dff",
)

NUMBERED = {  # In a terminal of 256 colours, and of 16.
    ROOM: (233, 0),
    PANEL: (235, 0),
    RAISED: (238, 4),
    TEXT: (255, 15),
    PALE: (252, 7),
    MUTED: (247, 7),
    GOLD: (220, 11),
    ALARM: (124, 1),
    FELT: (22, 2),
    FELT_SHADE: (22, 2),
    FELT_LINE: (28, 0),
    FELT_TEXT: (151, 15),
    RAIL: (52, 1),
    RAIL_TEXT: (180, 15),
    CARD_IVORY: (253, 7),
    CARD_DULL: (248, 7),
    CARD_LIT: (222, 11),
    CARD_BACK: (124, 4),
    CARD_BACK_PATTERN: (217, 7),
    BLACK: (16, 0),
    RED: (160, 1),
    BLUE: (26, 4),
    GREEN: (28, 2),
    PURPLE: (91, 5),
}


def paper(row: int) -> str:
    """Cards one row tall touch those above and below, so every other row is a shade darker."""
    return CARD_IVORY if row % 2 else CARD
