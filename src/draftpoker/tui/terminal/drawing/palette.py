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
FELT_LIGHT = "#10793e"
FELT_SHADE = "#09552b"
FELT_TEXT = "#b9e2c6"
RAIL = "#59361a"
RAIL_LIGHT = "#7d4f27"
VELVET = "#1c2a52"
"""The cloth of a private screen, which must never be taken for the felt."""

CARD = "#fdfcf7"
CARD_IVORY = "#e2dcc8"
CARD_DULL = "#a9b3ab"
CARD_LIT = "#ffe680"
CARD_BACK = "#a51f33"
CARD_BACK_PATTERN = "#d65565"
CARD_BACK_DARK = "#821828"
CARD_BACK_SHADE = "#661220"
BLACK = "#101014"
RED = "#c8102e"
BLUE = "#0b50d0"
GREEN = "#087a2c"
PURPLE = "#8018b8"

CHIPS = (  # From the smallest, each with the colour of its edge.
    ("#f4f4f4", "#aab2bd"),
    ("#e5383b", "#f7b2b2"),
    ("#2f6fed", "#b3ccff"),
    ("#23252b", "#d9b23a"),
)

_PLAYERS = {  # Each with its number in a terminal of 256 colours, and of 16.
    "#ffa94d": (215, 3),
    "#5cc8ff": (81, 14),
    "#ff8095": (211, 9),
    "#8be88f": (120, 10),
    "#d2a0ff": (183, 13),
    "#f2f2f2": (255, 15),
    "#e8e85a": (227, 11),
    "#3fe0d0": (44, 6),
    "#8f9dff": (105, 12),
    "#d8b48c": (180, 7),
}

NUMBERED = _PLAYERS | {
    ROOM: (233, 0),
    PANEL: (235, 0),
    RAISED: (238, 4),
    TEXT: (255, 15),
    PALE: (252, 7),
    MUTED: (247, 7),
    GOLD: (220, 11),
    ALARM: (124, 1),
    FELT: (22, 2),
    FELT_LIGHT: (22, 2),
    FELT_SHADE: (22, 2),
    FELT_TEXT: (151, 15),
    RAIL: (52, 1),
    RAIL_LIGHT: (94, 3),
    VELVET: (17, 4),
    CARD: (231, 15),
    CARD_IVORY: (253, 7),
    CARD_DULL: (248, 7),
    CARD_LIT: (222, 11),
    CARD_BACK: (124, 1),
    CARD_BACK_PATTERN: (167, 9),
    CARD_BACK_DARK: (88, 1),
    CARD_BACK_SHADE: (52, 0),
    BLACK: (16, 0),
    RED: (160, 1),
    BLUE: (26, 4),
    GREEN: (28, 2),
    PURPLE: (91, 5),
}


def player_colour(player_id: int) -> str:
    """A player's colour, which follows them to any seat."""
    return list(_PLAYERS)[player_id % len(_PLAYERS)]


def paper(row: int) -> str:
    """The paper of a card one row tall: darker on every other row, since they touch."""
    return CARD_IVORY if row % 2 else CARD
