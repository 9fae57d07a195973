"""Driving the game through Pilot, as people would: by what is on the screen."""

import asyncio
from contextlib import asynccontextmanager

from rich.cells import cell_len
from textual import events
from textual.keys import _character_to_key

from draftpoker.lineup import new_table
from draftpoker.session import Session
from draftpoker.store.database import Database
from draftpoker.store.rules_file import load_rules
from draftpoker.tui.app import DraftPokerApp
from draftpoker.tui.table.screen import TableScreen
from draftpoker.tui.words.text import face

NAMES = ["Ann", "Bo", "Cy", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy", "Jo"]
SMALL, LARGE = (80, 24), (120, 36)


def table_of(rules="yoker", players=4, bots=(), stack=100, seed=1, **changes):
    rules = load_rules(rules) if isinstance(rules, str) else rules
    names = NAMES[:players] if isinstance(players, int) else players
    return new_table(rules.changed(changes), names, bots, stack, seed)


def key_event(key):
    if len(key) == 1:
        return events.Key(_character_to_key(key), key)
    return events.Key(key, " " if key == "space" else None)


@asynccontextmanager
async def running(table=None, size=SMALL, *, position=None, opening=None, bots=None):
    database = Database()

    def sit_down(app):
        app.sit_down(Session.start(database, table, bots, position))

    app = DraftPokerApp(database, sit_down if table else opening)
    app.preferences = app.preferences._replace(animation=False)
    app.pace = 0
    try:
        async with app.run_test(size=size, notifications=True) as pilot:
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
    def seat(self):
        return self.table.seat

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
    def lines_of_dock(self):
        return "\n".join(self.lines[-8:])

    @property
    def words(self):
        """The text without its layout, for finding a sentence that wraps."""
        return " ".join(self.text.replace("│", " ").split())

    @property
    def look(self):
        """Every cell, with its colours."""
        return [
            [(char, s.style.color, s.style.bgcolor, s.style.bold) for s in strip for char in s.text]
            for strip in self.strips
        ]

    @property
    def showing(self):
        return type(self.app.screen).__name__

    async def settle(self):
        await self.pilot.pause(0)
        while isinstance(self.app.screen, TableScreen) and self.seat.waits_for_bot:
            await self.pilot.pause(0.001)
        await self.pilot.pause(0)

    def send(self, key):
        self.app.post_message(key_event(key))

    async def keys_taken(self):
        """A crashed app takes no more keys, which must fail a test and not hang it."""
        await asyncio.wait_for(self.app.type_ahead.waiting.join(), 60)

    async def press(self, *keys):
        """Pilot's own `press` sleeps until the processor is idle, which is far slower."""
        for key in keys:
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
        for y, line in reversed(list(enumerate(self.lines))):
            if text in line:
                return cell_len(line[: line.index(text)]), y
        raise AssertionError(f"{text!r} is not on the screen:\n{self.text}")

    async def click(self, text, times=1):
        await self.pilot.click(offset=self.find(text), times=times)
        await self.settle()

    async def click_arrow(self, label, arrow):
        x, y = self.find(label)
        await self.pilot.click(offset=(self.lines[y].index(arrow, x), y))

    async def choose(self, *items):
        """Go through menus by keyboard."""
        for item in items:
            await self.wait_for(item)
            for _ in range(30):
                if f"▶ {item}" in self.text:
                    break
                await self.press("down")
            await self.press("enter")
            await self.pilot.pause()

    async def wait_for(self, text):
        for _ in range(2000):
            if text in self.words:
                return
            await self.pilot.pause(0.005)
        raise AssertionError(f"{text!r} never came:\n{self.text}")

    async def turn(self, bet="c"):
        """One move by keyboard. Gives how many times cards had to be opened for it."""
        if self.seat.lingering:
            await self.press("enter")
            return 0
        must_open = self.seat.chooser is None
        await self.press(*["space"] * must_open)
        await self.press(bet if self.seat.chooser.decision.kind == "bet" else "1", "enter")
        return int(must_open)

    async def play_out(self):
        looks = 0
        while not self.seat.public.outcome:
            looks += await self.turn()
        return looks
