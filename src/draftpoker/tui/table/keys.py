"""The table's keys, each declared once. Where several share a key, only one works at a time."""

from textual.binding import Binding

from draftpoker.engine.actions import ActionKind
from draftpoker.engine.custom.questions import MOST_OPTIONS
from draftpoker.tui.terminal.widgets.keys import key

CARD_KEYS = "1234567890-"
MOVE_KEYS: dict[ActionKind, str] = {
    "fold": "f",
    "check": "k",
    "call": "c",
    "bet": "b",
    "raise": "r",
    "pass": "p",
}
LEAST, HALF_POT, POT, ALL_IN = "<", "/", "p", "a"
MORE, LESS = "+", "-"

TYPED_KEYS = {
    "Your key": "Open your cards, when the table calls you. It is beside your name",
    "1-9": "Select a card",
    " ".join(MOVE_KEYS.values()): f"Select {', '.join(MOVE_KEYS)}",
    f"0-9 {MORE} {LESS}": "The amount of a bet: your total for the round",
    f"{LEAST} {HALF_POT} {POT} {ALL_IN}": "Bet the least, half the pot, the pot, or all-in",
}
"""The help for keys that are not bindings, since an amount takes every character."""
QUESTION_KEYS = {
    "1-9 ↑": "Mark a card, or unmark it, where a choice takes several",
    "↓ PgDn": "Go down a list of options; its numbers work too",
}
"""More help, for a game with a designer's questions."""
_PAGE, _WHOLE_LIST = 5, MOST_OPTIONS


def _key(keys: str, action: str, label: str = "", meaning: str = "", shown_as: str = "") -> Binding:
    return key(keys, action, label, meaning, shown_as=shown_as, priority=False)


CLOSE = _key("space", "close", "hide", "Hide your cards; turn over the next hand")
NAMES = _key("space", "names")
# Not Enter, or the arrows and Enter of one player's move could choose another's name.
OPEN_SELECTED = _key(
    "tab",
    "open_selected",
    "open",
    "With no Latin keys: Space, ← → to your name, and Tab opens",
    "Tab",
)
GO_ON = _key("space,enter,right", "go_on", "go on")
SKIP = _key("escape,end", "skip", "skip to the result")
CONFIRM = _key("enter", "confirm", meaning="Confirm what is selected")
UP = _key("up", "step(1)", meaning="Raise or lower the amount of a bet", shown_as="↑↓")
LOOK = _key("o", "look", "look out of turn", "Then your key: look at your cards out of turn")
UNDO = _key("u", "undo", "undo", "Take back the last move, if no card has shown since")
NEXT_HAND = _key("n", "next", meaning="After a hand: deal the next")
REPLAY = _key("r", "replay", meaning="After a hand: replay it")
GRID = _key("g", "grid", meaning="After a showdown: the draft grid of the hands shown")
SHOW_CARDS = _key("v", "show_cards", meaning="After a win by folds: show your cards")
LOG = _key("l", "log", meaning="The log of this hand")
STANDINGS = _key("s", "standings", "standings", "The standings")
MENU = _key("t", "menu", "menu", "The menu: players, rules, display, and most of these keys")
PHONES = _key("j", "phones", meaning="Hold cards on phones: show the code to join by")
HASTE = _key("x", "haste", "speed", "Speed the bots up, or slow them down")
LEAVE = _key("q", "leave_table", meaning="Quit. The game is saved")

IN_THE_MENU = (
    ("Look at my cards…", LOOK),
    ("Take back the last move…", UNDO),
    ("Standings", STANDINGS),
    ("Phones: show the code…", PHONES),
    ("The log", LOG),
    ("Speed the bots up, or slow them down", HASTE),
    ("Quit, or go to the home screen…", LEAVE),
)
"""The keys that the menu lists, so that arrows reach them on any keyboard layout."""
SELDOM_WANTED = (LOG.action, HASTE.action)

BINDINGS = (
    _key("right", "move(1)", "select", "Select a card or a move", "←→"),
    _key("left", "move(-1)"),
    UP,
    _key("down", "step(-1)"),
    _key("pageup", f"jump({-_PAGE})"),
    _key("pagedown", f"jump({_PAGE})"),
    _key("home", f"jump({-_WHOLE_LIST})"),
    _key("end", f"jump({_WHOLE_LIST})"),
    CONFIRM,
    NAMES,
    OPEN_SELECTED,
    CLOSE,
    GO_ON,
    SKIP,
    _key("escape", "escape", meaning="Drop the selection, hide the cards, or open the menu"),
    LOOK,
    _key("m", "memory", "memory", "With cards open: what you have seen and passed"),
    UNDO,
    _key("h", "advice", "coach", "Alone against bots: your chances, and what to do"),
    HASTE,
    NEXT_HAND,
    REPLAY,
    GRID,
    SHOW_CARDS,
    LOG,
    STANDINGS,
    MENU,
    PHONES,
    LEAVE,
)
