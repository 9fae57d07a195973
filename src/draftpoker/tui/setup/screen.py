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
from draftpoker.engine.custom.trial import can_seat, try_out
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.names import clean_names
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.engine.rules.stakes import USUAL_STAKES, Stakes
from draftpoker.engine.table import MOST_BUY_IN, MOST_HANDS_A_DOUBLING, Table
from draftpoker.game.lineup import BOT_NAMES, bot_name, unused_name
from draftpoker.store.database.timed_hands import TimedHands
from draftpoker.text.games import titles_of, way_of_choosing
from draftpoker.text.lines import listed
from draftpoker.text.rulebook import explainable
from draftpoker.text.setup import how_long, note_on_rules, what_is_quicker
from draftpoker.tui.setup.catalogue import (
    as_listed,
    has_a_name,
    listed_examples,
    named_variants,
    own_files,
)
from draftpoker.tui.setup.chairs import ask_for_order, draw_chairs
from draftpoker.tui.setup.game_list import GameList, Night
from draftpoker.tui.setup.hand_length import HandLengths, PlannedGame
from draftpoker.tui.setup.rules_editor import RulesEditor
from draftpoker.tui.setup.seat_count import SeatCount
from draftpoker.tui.setup.seat_row import SeatRow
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
    ("Change game…", "change_game", "Choose it now, to change its stakes or rules."),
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

    AUTO_FOCUS = ""

    def __init__(
        self, table: Table, players: int, *, has_a_game: bool, with_phones: bool = False
    ) -> None:
        super().__init__()
        self._night, self._has_a_game = Night(table.games, table.rotate_every), has_a_game
        self._rules, self._family, self._seed = table.rules, table.rules.family, table.seed
        self._title, self._meaning = Static(classes="title"), Static(classes="meaning")
        self.count = SeatCount(players)
        self.seats = [
            SeatRow(n, p.name, p.bot) for n, p in enumerate(table.players[:MOST_PLAYERS], start=1)
        ]
        while len(self.seats) < MOST_PLAYERS:
            name = unused_name("Player", self._names(), len(self.seats) + 1)
            self.seats.append(SeatRow(len(self.seats) + 1, name, None))
        self._is_new_group = self.seats[0].is_untaken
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
        self._more = {action: HintedButton(label, action, hint) for label, action, hint in _MORE}
        self._deal = HintedButton("Choose the game", "deal", "Press Enter to go on.")

    def content(self) -> ComposeResult:
        yield self.picture(lambda canvas: draw_chairs(canvas, self._seated_names), "chairs")
        with Vertical(classes="form"):
            yield from (self._title, self._meaning)
            with Horizontal(classes="columns"):
                yield Vertical(self.count, *self.seats)
                with Vertical():
                    yield from (self.stack, *self.stakes.values())
                    yield from (self.ending, self.hands, self.rising, self._cards_on)
                    yield from self._more.values()
            yield self.explanation
            yield Horizontal(self._deal, classes="buttons")

    @property
    def wants_phones(self) -> bool:
        return self._cards_on.value == "phones"

    def on_mount(self) -> None:
        self._show_night(self._night)
        self.set_focus(self.seats[0].name_field if self.seats[0].is_untaken else self.count)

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
        """Move to the next field that most tables change. Names add seats, until none is typed."""
        rows = self._seated
        at = next((at for at, row in enumerate(rows) if row.name_field is self.focused), None)
        if at is not None and rows[at].is_untaken and all(row.is_untaken for row in rows[at:]):
            self.count.set_nearest(max(at, 2) if at else len(rows))
            self._show_rows()
            self.action_deal()
            return
        if at == len(rows) - 1 < MOST_PLAYERS - 1 and rows[-1].is_renamed and self._is_new_group:
            self.count.step(1)
            self._show_rows()
            if len(self._seated) > len(rows):
                self.set_focus(self.seats[len(rows)].name_field)
                return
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
        await self._ask_for_games()

    async def _ask_for_games(self) -> bool:
        """Ask, and say whether there was an answer. What someone has set stays, where it can."""
        night = await self.app.push_screen_wait(GameList(self._night_so_far(), self.table_size()))
        if night is None:
            return False
        kept = {} if len(self._night.games) > 1 else {k: f.value for k, f in self.stakes.items()}
        has_own_stakes, games = bool(kept) and self._has_stakes_of_its_own(), []
        for game in night.games:
            changes = {key: value for key, value in kept.items() if key not in Stakes._fields}
            if game.rules.betting != self._rules.betting:
                changes = {}
            if has_own_stakes and Stakes.of(game.rules) == USUAL_STAKES:
                changes = {key: kept[key] for key in kept if key in (*changes, *Stakes._fields)}
                changes["big_bet"] = self._rules.big_bet
            with suppress(DraftPokerError):
                game = game._replace(rules=game.rules.changed(changes))
            games.append(game)
        self._has_a_game = True
        self._show_night(night._replace(games=tuple(games)))
        return True

    @work(group="question", exclusive=True)
    async def action_order_seats(self) -> None:
        rows = self._seated
        if order := await ask_for_order(self.app, self._seated_names):
            sitters = [(rows[at].name_field.value, rows[at].level.value) for at in order]
            for row, (name, level) in zip(rows, sitters, strict=True):
                row.name_field.value = name
                row.level.set(level)
            self._deal.focus()

    @work(group="question", exclusive=True)
    async def action_deal(self) -> None:
        try:
            self._check_the_form()
            if self._has_a_game or await self._ask_for_games():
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
        [game] = self._night.games
        with suppress(DraftPokerError):
            if game.file or game.rules.functions:
                return Stakes.of(self._staked()) != Stakes.of(game.rules)
            return not has_a_name(self._staked().changed({"betting": self._rules.betting}))
        return True

    def _edited(self, rules: Rules | None) -> None:
        if rules:
            self._show_rules(rules)

    def _show_night(self, night: Night) -> None:
        """Show the games, for as near to the number of players as they can seat."""
        self._night, players = night, self.table_size()
        self.count.games = night.games if self._has_a_game else ()
        self.count.set_nearest(players)
        if self._has_a_game:
            self._deal.label, self._deal.hint = "Deal", "Press Enter to start the game."
        for widget in (*self.stakes.values(), self._more["edit_rules"]):
            widget.display = len(night.games) == 1  # Each of several keeps its own.
        self._show_rules(night.games[0].rules)
        if (seats := self.count.number()) != players:
            unfit = [game.rules.title for game in night.games if not can_seat(game.rules, players)]
            problem = f"{listed(unfit)} cannot seat {players}, so the table is set for {seats}."
            self.call_after_refresh(self.explain, problem, is_problem=True)

    def _show_rules(self, rules: Rules) -> None:
        self._rules = rules
        for key, field in self.stakes.items():
            field.set(getattr(rules, key))
        games, rotate_every = self._night_so_far()
        variant = as_listed(games[0], [*named_variants(), *own_files(), *listed_examples()])
        title, self._family = variant.title, variant.family
        if not self._has_a_game:
            title = "Who is playing?"
        elif len(games) > 1:
            title = f"{way_of_choosing(rotate_every)}: {listed(titles_of(games))}"
        elif rules.title not in title:
            title = f"{rules.title}: {title}"
        self._title.update(Text(title, no_wrap=True, overflow="ellipsis"))
        self._show_rows()

    def _show_rows(self) -> None:
        for row in self.seats:
            row.display = row in self._seated
        self.hands.display = _ENDINGS[str(self.ending.value)] == "hands"
        self.redraw()
        self._say_what_it_means()

    @work(group="meaning", exclusive=True)
    async def _say_what_it_means(self) -> None:
        if len(self._night.games) > 1:
            self._meaning.update("Each game has its own rules and stakes.")
            return
        try:
            game = self._planned_game()
        except DraftPokerError as error:
            self._meaning.update(Text(str(error) if self._has_a_game else "", palette.BAD))
            return

        def say(*lines: str) -> None:
            first = (
                note_on_rules(game.rules)
                if self._has_a_game
                else f"If you play {game.rules.title}:"
            )
            self._meaning.update(Text("\n".join(filter(None, [first, *lines]))))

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

    def _night_so_far(self) -> Night:
        """The games, with the form's stakes if there is only one and they are sound."""
        first, *others = self._night.games
        with suppress(DraftPokerError):
            first = first._replace(rules=first.rules if others else self._staked())
        return self._night._replace(games=(first, *others))

    def _check_the_form(self) -> None:
        self._staked()
        for field in (self.count, self.stack, self.rising):
            field.number()
        clean_names(self._seated_names)

    def _table(self) -> Table:
        night, ending = self._night_so_far(), _ENDINGS[str(self.ending.value)]
        return Table.seat(
            night.games,
            self._seated_names,
            self.stack.number(),
            [row.bot for row in self._seated],
            ending=ending,
            hand_limit=self.hands.number() if ending == "hands" else 0,
            stakes_double_every=self.rising.number(),
            rotate_every=night.rotate_every,
            seed=self._seed,
        )
