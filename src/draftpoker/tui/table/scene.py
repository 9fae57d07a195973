"""What is to be painted. A scene is frozen, and holds nothing that its viewer may not see."""

from typing import Literal, NamedTuple

from draftpoker.engine.cards.card import Card
from draftpoker.game.seats import Seat
from draftpoker.tui.terminal.drawing.cards import Shown
from draftpoker.tui.terminal.drawing.controls import Control
from draftpoker.tui.terminal.drawing.spans import Parts

Direction = Literal["left", "right"]


class Heading(NamedTuple):
    title: str
    stakes: str
    aside: Parts
    stops: tuple[str, ...]
    """The hand's phases, in order. An empty one is not shown."""
    here: int
    notice: str = ""
    """News for the whole table, shown in place of the stops."""
    said: tuple[Parts, ...] = ()
    """Lines under that. If room is short, the first are left out."""


class Slot(NamedTuple):
    """A place in a row of cards on offer."""

    shown: Shown | None
    label: str = ""
    action: str = ""
    is_selected: bool = False
    depth: int = 0
    """How many cards a face-down pile has."""
    chance: str = ""
    price: str = ""
    has_cursor: bool = False


class Entry(NamedTuple):
    """An option in a list."""

    words: Parts
    key: str = ""
    action: str = ""
    is_selected: bool = False


class Offer(NamedTuple):
    slots: tuple[Slot, ...]
    caption: Parts = ()
    is_secret: bool = False
    is_question: bool = False
    """Whether it is a designer's, which may have a list beside its cards."""
    entries: tuple[Entry, ...] = ()
    widest_entry: int = 0
    """The width of the widest entry that the list may come to hold, so that no card shifts."""
    columns: int = 0
    """For a grid, how many slots make a row."""


class Spot(NamedTuple):
    kind: Literal["plate", "cards", "wager", "pack", "pot", "middle"]
    seat: int = 0


class Motion(NamedTuple):
    """Something on its way across the felt: chips, a pack of so many cards, or one card."""

    start: Spot
    end: Spot
    chips: int = 0
    pack: int = 0
    card: Card | None = None


class Needs(NamedTuple):
    """The most that the felt must hold in this hand, so that nothing shifts as cards arrive."""

    down: int
    up: int
    in_middle: int
    has_packs: bool
    has_questions: bool = False
    """Whether a designer's phase may need the whole width of the cloth."""


class Felt(NamedTuple):
    seats: tuple[Seat, ...]
    needs: Needs
    pot: int
    side_pots: str = ""
    middle: Offer | None = None
    middle_is: Literal["resting", "picked", "shown down"] = "resting"
    """Cards that rest leave room for bets and packs. The others have the whole cloth."""
    summary: tuple[Parts, ...] = ()
    """Lines on the cloth, under any cards in the middle."""
    has_confetti: bool = False
    packs_go: Direction | None = None
    is_passing: bool = False
    """Whether the packs are going round, and not resting."""
    last_move: tuple[int, str] | None = None
    """The seat that last bet, called, checked or folded in this round, and the words for that."""
    seat_in_the_middle: int | None = None
    """The seat whose hand is in the middle."""
    motions: tuple[Motion, ...] = ()


class Buttons(NamedTuple):
    main: tuple[Control, ...] = ()
    small: tuple[Control, ...] = ()


class OwnHand(NamedTuple):
    cards: tuple[Shown, ...]
    name: str
    has_best_five: bool = False
    """Whether the first five are to be marked off from the rest."""


class Call(NamedTuple):
    """A call to a person, to open their cards."""

    words: str
    key: str


class Dock(NamedTuple):
    """Under the felt: who is wanted, for what, and where the laptop belongs."""

    title: str
    colour: str
    prompt: Parts
    laptop: str = ""
    buttons: Buttons = Buttons()
    hand: OwnHand | None = None
    """The cards of someone who plays alone, shown in place of the title."""
    story: tuple[Parts, ...] = ()
    """Sentences on how the hand was won. The last are left out if room is short."""
    facing: str = ""
    """What the player who is wanted has to do, to go beside the title."""
    call: Call | None = None
    names: tuple[Control | None, ...] = ()
    """People's names, to click or choose. None keeps the place of one who is not in the hand."""


class TableScene(NamedTuple):
    heading: Heading
    felt: Felt
    dock: Dock


class Panel(NamedTuple):
    title: str
    lines: tuple[Parts, ...]


class PrivateScene(NamedTuple):
    heading: Heading
    banner: str
    colour: str
    hide: Control | None
    prompt: Parts
    chips: str
    hand: OwnHand
    buttons: Buttons
    seats: tuple[Seat, ...]
    """Everyone in the hand, and any board, with only their face-up cards."""
    most_face_up: int
    """How many of those a seat will have when the phase ends, so that nothing shifts."""
    offer: Offer | None = None
    neighbours: tuple[Parts, Parts] | None = None
    """Where the pack came from, and where it goes."""
    notes: tuple[Parts, ...] = ()
    """What helps with a pick. The last line matters most."""
    memory: tuple[Panel, ...] = ()
    """The memory of the draft, shown in place of everything but the hand."""
    felt: Felt | None = None
    """The public table, for the players on phones to go on watching."""


class ShowdownScene(NamedTuple):
    """One hand turned over, and how the others stand."""

    heading: Heading
    name: str
    colour: str
    cards: tuple[Shown, ...]
    lines: tuple[Parts, ...]
    fanfare: str
    """The name of a rare hand."""
    contenders: tuple[Seat, ...]
    """In place of its stack, each has how it stands."""
    pot: int
    onward: Control


Scene = TableScene | PrivateScene | ShowdownScene
