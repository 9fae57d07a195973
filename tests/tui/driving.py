"""Driving the game through Pilot, as people would: by what is on the screen."""

import asyncio
from contextlib import asynccontextmanager, suppress
from functools import partial

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key
from textual.widgets import Footer

from draftpoker import Hand, parse_cards
from draftpoker.engine.cards.card import face
from draftpoker.engine.table import Table
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.files.rules_file import load_rules
from draftpoker.tui.app import DraftPokerApp
from draftpoker.tui.table.screen import TableScreen
from tests.tui.quick_textual import spare_needless_work

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
SMALL, LARGE, HUGE = (80, 24), (120, 36), (200, 55)
A_WHILE = 5
TO_THE_FORM = ("n",)
SUBMENUS = {
    "Stakes, rules and rating": ("Change the stakes", "Change how often", "Rate the game"),
    "More: ": ("Add a bot", "Put the seats", "The log", "Speed the bots", "Display"),
}
OWN_KEY = "own key"
"""For `press`: the key of whoever the table is waiting for."""

spare_needless_work()


def table_of(rules="yoker", players=4, bots=(), stack=100, seed=1, **changes):
    rules = load_rules(rules) if isinstance(rules, str) else rules
    names = NAMES[:players] if isinstance(players, int) else players
    return new_table(rules.changed(changes), names, bots, stack, seed)


def position(rules, stacks, deck, bots=()):
    """Arguments for `running`: a table, at a hand that is dealt from this deck."""
    record = Hand(rules, stacks, parse_cards(deck), players=NAMES[: len(stacks)]).record
    return {"table": Table.around(record, bots), "position": record}


def key_event(key):
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


class Clock:
    """It stands still until a test lets time pass."""

    now = 0

    def __call__(self):
        return self.now


async def catch_up(app):
    """Pilot's own wait lasts 30 seconds if a widget goes meanwhile, as the footer's keys do."""
    widgets = app.screen.walk_children(with_self=True) if app.screen_stack else []
    for node in [app, *widgets]:
        done = asyncio.Event()
        if not isinstance(node.parent, Footer) and node.call_later(done.set):
            with suppress(TimeoutError):
                await asyncio.wait_for(done.wait(), 1)


@asynccontextmanager
async def running(
    table=None, size=SMALL, *, position=None, opening=None, bots=None, introductions=False
):
    database = Database()

    def sit_down(app):
        app.sit_down(Session.start(database, table, bots, position))

    app = DraftPokerApp(database, sit_down if table else opening)
    app.preferences = app.preferences._replace(animation=False, introductions=introductions)
    app.pace, app.clock = 0, Clock()
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
            pilot._wait_for_screen = partial(catch_up, app)
            game = Game(app, pilot)
            await game.settle()
            yield game
    finally:
        database.close()


class Game:
    def __init__(self, app, pilot):
        self.app, self.pilot = app, pilot

    @property
    def table(self):
        return next(each for each in self.app.screen_stack if isinstance(each, TableScreen))

    @property
    def hotseat(self):
        return self.table.hotseat

    @property
    def session(self):
        return self.table.session

    @property
    def strips(self):
        return self.app.screen._compositor.render_strips()

    @property
    def lines(self):
        return [strip.text for strip in self.strips]

    @property
    def text(self):
        return "\n".join(self.lines)

    @property
    def words(self):
        """The text without its layout, for finding a sentence that wraps."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def look(self):
        """Every cell, with its colours."""
        return [
            [(char, s.style.color, s.style.bgcolor, s.style.bold) for s in strip for char in s.text]
            for strip in self.strips[:-1]  # The footer is drawn a moment later.
        ]

    @property
    def showing(self):
        return type(self.app.screen).__name__

    async def settle(self):
        await self.pilot.pause(0)
        while isinstance(self.app.screen, TableScreen) and self.hotseat.waits_for_bot:
            await self.pilot.pause(0.001)
        await self.pilot.pause(0)

    def key_of(self, seat):
        return self.session.player_at(seat).key

    def send(self, key):
        self.app.post_message(key_event(key))

    async def keys_taken(self):
        """A crashed app takes no more keys, which must fail a test and not hang it."""
        await asyncio.wait_for(self.app.type_ahead.waiting.join(), 60)

    async def press(self, *keys, after=A_WHILE):
        """Each key comes `after` so many seconds. Pilot's own `press` is far slower."""
        for key in keys:
            key = self.key_of(self.hotseat.awaited) if key == OWN_KEY else key
            self.app.clock.now += after
            await self.app.on_event(key_event(key))
            await self.keys_taken()
            await self.settle()

    async def type(self, *keys):
        """For keys that go to a field or change the screen, which take longer to land."""
        for key in keys:
            await self.press(key)
            for _ in range(3):
                await self.pilot.pause(0)

    def shows(self, card, text=None):
        return face(card) in (self.text if text is None else text)

    def find(self, text):
        """The lowest place above the footer."""
        for y, line in reversed(list(enumerate(self.lines[:-1]))):
            if text in line:
                return cell_len(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def click(self, text, times=1):
        await self.click_at(*self.find(text), times=times)

    async def click_at(self, x, y, times=1, after=A_WHILE):
        """As a terminal reports it. Pilot's own `click` goes round the application."""
        self.app.clock.now += after
        for _ in range(times):
            for kind in (events.MouseDown, events.MouseUp):
                await self.app.on_event(kind(None, x, y, 0, 0, 1, False, False, False, x, y))
            for _ in range(3):
                await self.settle()
            self.app.clock.now += 0.2

    async def click_arrow(self, label, arrow, times=1):
        x, y = self.find(label)
        await self.click_at(self.lines[y].index(arrow, x), y, times)

    async def choose(self, *items):
        """Go through menus by keyboard."""
        for item in items:
            await self.pilot.pause(0)
            for submenu, inside in SUBMENUS.items():
                if item.startswith(inside) and submenu in self.text:
                    await self.choose(submenu)
            await self.wait_for(item)
            for _ in range(30):
                if f"│  ▶ {item}" in self.text:
                    break
                await self.press("down")
            await self.press("enter")
            await self.pilot.pause()

    async def choose_game(self, *titles, key="enter"):
        """Go down the list of games to each title, and press the key there."""
        for title in titles:
            for _ in range(40):
                if any(line.replace("+ ", "").startswith(f" ▶ {title}") for line in self.lines):
                    break
                await self.type("down")
            await self.type(key)

    async def wait_for(self, text):
        for _ in range(1000):
            if text in self.words:
                return
            await self.pilot.pause(0.005)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    async def turn(self, bet="c"):
        """One move by keyboard, or one look. Gives how many times cards were opened for it."""
        hotseat, looks = self.hotseat, 0
        if hotseat.chooser is None and hotseat.private is None:
            await self.press(OWN_KEY)
            looks = 1
        if hotseat.chooser is None:
            await self.press("space")
        else:
            await self.press(bet if hotseat.chooser.decision.kind == "bet" else "right", "enter")
        return looks

    def calls(self, name):
        return f"{name}, press " in self.text

    async def play_to_the_showdown(self):
        looks = 0
        while not self.hotseat.ending:
            looks += await self.turn()
        return looks

    async def play_out(self):
        looks = await self.play_to_the_showdown()
        if not self.hotseat.ending.is_over:
            await self.press("escape")
        return looks
