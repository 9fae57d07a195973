"""Setting up a new game. Enter alone, a few times, is enough to reach the table."""

import re
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from rich.text import Text
from textual import work
from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Static

from draftpoker.bots.registry import BUILT_IN
from draftpoker.engine.custom.trial import try_out
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.engine.rules.stakes import USUAL_STAKES, Stakes
from draftpoker.engine.table import MOST_BUY_IN, MOST_HANDS_A_DOUBLING, Table
from draftpoker.game.lineup import BOT_NAMES, bot_name, unused_name
from draftpoker.store.database.timed_hands import TimedHands
from draftpoker.text.rulebook import explainable
from draftpoker.text.setup import how_long, note_on_rules, what_is_quicker
from draftpoker.tui.setup.catalogue import has_a_name, variants_with
from draftpoker.tui.setup.chairs import ask_for_order, draw_chairs
from draftpoker.tui.setup.hand_length import HandLengths, PlannedGame
from draftpoker.tui.setup.rules_editor import RulesEditor
from draftpoker.tui.setup.seat_count import SeatCount
from draftpoker.tui.setup.seat_row import SeatRow
from draftpoker.tui.setup.variants import choose_rules_and_players
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.widgets.fields import (
    HintedButton,
    NumberStepper,
    Stepper,
    follow_big_blind,
    option_field,
)
from draftpoker.tui.terminal.widgets.form import Form

_STAKES = ("betting", "ante", "blinds", "bet")
_MORE = (
    ("Order the seats…", "order_seats", "Put the names in the order that people sit."),
    ("More rules…", "edit_rules", "Jokers, hi-lo and every other rule."),
    ("Change game…", "change_game", "Another game or variant, for the same people."),
)
_PLACES = ("the laptop", "phones")
_ENDINGS = {"until we stop": "open", "a set number": "hands", "last with chips": "last-standing"}
_MADE_UP_NAME = re.compile(
    rf"(Player|{'|'.join(BUILT_IN)}) \d+|{'|'.join(BOT_NAMES)}", re.IGNORECASE
)


class Setup(Form[Table]):
    """The form for a new game. It gives the table to play at.

    It starts from `table`, with so many of its `players`. The rest fill any seats that are added.
    """

    AUTO_FOCUS = "Stepper"

    def __init__(self, table: Table, players: int, *, with_phones: bool = False) -> None:
        super().__init__()
        self._rules, self._family, self._seed = table.rules, table.rules.family, table.seed
        self._title, self._meaning = Static(classes="title"), Static(classes="meaning")
        self.count = SeatCount(table.rules, players)
        self.seats = [
            SeatRow(n, p.name, p.bot) for n, p in enumerate(table.players[:MOST_PLAYERS], start=1)
        ]
        while len(self.seats) < MOST_PLAYERS:
            name = unused_name("Player", self._names(), len(self.seats) + 1)
            self.seats.append(SeatRow(len(self.seats) + 1, name, None))
        self.stack = NumberStepper(
            "Chips each", table.buy_in, range(1, MOST_BUY_IN + 1), "What everyone starts with."
        )
        self.stakes = {k: option_field(OPTIONS[k], getattr(table.rules, k)) for k in _STAKES}
        ending = next(text for text, value in _ENDINGS.items() if value == table.ending)
        self.ending = Stepper("Hands to play", ending, list(_ENDINGS), "When the game ends.")
        self.hands = NumberStepper(
            "How many", table.hand_limit or 10, range(1, 10_001), "Hands in all."
        )
        self.rising = NumberStepper(
            "Stakes double",
            table.stakes_double_every or None,
            range(1, MOST_HANDS_A_DOUBLING + 1),
            "Double the ante, blinds and bets every so many hands, to end the game.",
            "never",
        )
        hint = "With phones, everyone picks at once. Anyone without one uses the laptop."
        self._cards_on = Stepper("Cards are on", _PLACES[with_phones], _PLACES, hint)
        self._deal = HintedButton("Deal", "deal", "Press Enter to start the game.")

    def content(self) -> ComposeResult:
        yield self.picture(lambda canvas: draw_chairs(canvas, self._seated_names), "chairs")
        with Vertical(classes="form"):
            yield from (self._title, self._meaning)
            with Horizontal(classes="columns"):
                yield Vertical(self.count, *self.seats)
                with Vertical():
                    yield from (self.stack, *self.stakes.values())
                    yield from (self.ending, self.hands, self.rising, self._cards_on)
                    for label, action, hint in _MORE:
                        yield HintedButton(label, action, hint)
            yield self.explanation
            yield Horizontal(self._deal, classes="buttons")

    @property
    def wants_phones(self) -> bool:
        return self._cards_on.value == "phones"

    def on_mount(self) -> None:
        self._show_game(self._rules, self.count.number())

    def on_input_changed(self) -> None:
        self.redraw()
        self._say_what_it_means()  # Other people have other timed hands.

    def table_size(self) -> int:
        return len(self._seated)

    def rules_in_force(self) -> Rules | None:
        with suppress(DraftPokerError):
            return explainable(self._staked(), len(self._seated))
        return explainable(self._rules, len(self._seated))

    def action_onward(self) -> None:
        """Move to the next field that most tables change."""
        route = [self.count, *(row.name_field for row in self._seated), self._deal]
        chain = self.focus_chain
        later = chain[chain.index(self.focused) + 1 :] if self.focused in chain else chain
        self.set_focus(next((widget for widget in later if widget in route), self._deal))

    def action_edit_rules(self) -> None:
        try:
            rules = self._staked()
        except DraftPokerError as error:
            self.explain(str(error), is_problem=True)
            return
        seats = min(len(self._seated), rules.most_players)
        self.app.push_screen(RulesEditor(rules, seats), self._edited)

    @work(group="question", exclusive=True)
    async def action_change_game(self) -> None:
        """Ask for another game. What someone has set stays, unless it has its own."""
        if chosen := await choose_rules_and_players(self.app, self._rules, self.table_size()):
            rules = chosen.rules
            kept = {key: field.value for key, field in self.stakes.items()}
            if rules.betting != self._rules.betting:
                del kept["betting"]
            if Stakes.of(rules) == USUAL_STAKES and self._has_stakes_of_its_own():
                rules = replace(rules, big_bet=self._rules.big_bet)
            else:
                kept = {key: value for key, value in kept.items() if key not in Stakes._fields}
            self._show_game(rules, chosen.players)
            for key, value in kept.items():
                self.stakes[key].set(value)

    @work(group="question", exclusive=True)
    async def action_order_seats(self) -> None:
        rows = self._seated
        if order := await ask_for_order(self.app, self._seated_names):
            sitters = [(rows[at].name_field.value, rows[at].level.value) for at in order]
            for row, (name, level) in zip(rows, sitters, strict=True):
                row.name_field.value = name
                row.level.set(level)
            self._deal.focus()

    def action_deal(self) -> None:
        try:
            self.leave(self._table())
        except DraftPokerError as error:
            self.explain(str(error), is_problem=True)

    def field_changed(self, stepper: Stepper) -> None:
        if stepper is self.stakes["blinds"]:
            follow_big_blind(self.stakes, self._rules)
            self._rules = replace(self._rules, big_bet=None)
        for row in self.seats:
            if stepper is row.level and _MADE_UP_NAME.fullmatch(row.name_field.value):
                others = [other.name_field.value for other in self.seats if other is not row]
                name = bot_name(row.bot, others) if row.bot else unused_name("Player", others)
                row.name_field.value = name
        self._show_rows()

    def _has_stakes_of_its_own(self) -> bool:
        """Whether the table's stakes are other than those that came with its game."""
        with suppress(DraftPokerError):
            return not has_a_name(self._staked().changed({"betting": self._rules.betting}))
        return True

    def _edited(self, rules: Rules | None) -> None:
        if rules:
            self._show_rules(rules)

    def _show_game(self, rules: Rules, players: int) -> None:
        """Show a game, for as near to so many players as it can seat."""
        self.count.rules = rules
        self.count.set_nearest(players)
        self._show_rules(rules)
        if (seats := self.count.number()) != players:
            problem = f"{rules.title} cannot seat {players}, so the table is set for {seats}."
            self.call_after_refresh(self.explain, problem, is_problem=True)

    def _show_rules(self, rules: Rules) -> None:
        self._rules = self.count.rules = rules
        for key, field in self.stakes.items():
            field.set(getattr(rules, key))
        variant = next(each for each in variants_with(rules) if each.rules == rules)
        title, self._family = variant.title, variant.family
        self._title.update(Text(title if rules.title in title else f"{rules.title}: {title}"))
        self._show_rows()

    def _show_rows(self) -> None:
        for row in self.seats:
            row.display = row in self._seated
        self.hands.display = _ENDINGS[str(self.ending.value)] == "hands"
        self.redraw()
        self._say_what_it_means()

    @work(group="meaning", exclusive=True)
    async def _say_what_it_means(self) -> None:
        try:
            game = self._planned_game()
        except DraftPokerError as error:
            self._meaning.update(Text(str(error), palette.BAD))
            return

        def say(*lines: str) -> None:
            self._meaning.update(Text("\n".join(filter(None, [note_on_rules(game.rules), *lines]))))

        say()
        length = how_long(await self._lengths.of(game))
        say(length)
        say(length, what_is_quicker(await self._lengths.quicker_than(game)))

    @cached_property
    def _lengths(self) -> HandLengths:
        return HandLengths(TimedHands(self.app.database), self.app.thinker)

    def _planned_game(self) -> PlannedGame:
        rules = self._staked().for_players(self.count.number())
        try_out(rules, self.count.number())
        return PlannedGame(
            rules,
            self._family,
            tuple(row.bot is None for row in self._seated),
            [row.name_field.value for row in self._seated if row.bot is None],
            self.wants_phones,
        )

    @property
    def _seated_names(self) -> list[str]:
        return [row.name_field.value for row in self._seated]

    @property
    def _seated(self) -> list[SeatRow]:
        return self.seats if self.count.is_wrong else self.seats[: self.count.number()]

    def _names(self) -> list[str]:
        return [row.name_field.value for row in self.seats]

    def _staked(self) -> Rules:
        return self._rules.changed({key: field.value for key, field in self.stakes.items()})

    def _table(self) -> Table:
        rules, ending = self._staked(), _ENDINGS[str(self.ending.value)]
        rules.for_players(self.count.number())
        return Table.seat(
            rules,
            self._seated_names,
            self.stack.number(),
            [row.bot for row in self._seated],
            ending=ending,
            hand_limit=self.hands.number() if ending == "hands" else 0,
            stakes_double_every=self.rising.number(),
            seed=self._seed,
        )
