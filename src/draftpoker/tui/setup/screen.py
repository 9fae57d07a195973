"""Setting up a new game. Enter alone, a few times, is enough to reach the table."""

import re
from contextlib import suppress

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from draftpoker.bots.registry import BUILT_IN
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.names import NAME_WIDTH
from draftpoker.engine.rules.option import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.engine.table import MOST_BUY_IN, MOST_HANDS_A_DOUBLING, Table
from draftpoker.lineup import BOT_NAMES, bot_name, unused_name
from draftpoker.store.rules_file import load_rules, named_rules
from draftpoker.tui.setup.rules_editor import RulesEditor
from draftpoker.tui.widgets.fields import NumberStepper, Stepper, TextField, option_field
from draftpoker.tui.widgets.form import Form
from draftpoker.tui.words.rulebook import explainable

PERSON = "person"
_STAKES = ("betting", "ante", "bet")
_ENDINGS = {"until we stop": "open", "a set number": "hands", "last with chips": "last-standing"}
_MADE_UP_NAME = re.compile(
    rf"(Player|{'|'.join(BUILT_IN)}) \d+|{'|'.join(BOT_NAMES)}", re.IGNORECASE
)


class SeatRow(Horizontal):
    def __init__(self, number: int, name: str, bot: str | None) -> None:
        super().__init__()
        self.name_field = TextField(name, f"Type a name of up to {NAME_WIDTH} letters.")
        hint = "Who plays this seat: a person, or a bot. Easy suits a first game."
        levels = dict.fromkeys([PERSON, *BUILT_IN, bot or PERSON])
        self.level = Stepper("", bot or PERSON, list(levels), hint, pad=0)
        self._number = number

    def compose(self) -> ComposeResult:
        yield Static(f"{self._number:>3} ", classes="seat-number")
        yield self.name_field
        yield self.level

    @property
    def bot(self) -> str | None:
        return None if self.level.value == PERSON else str(self.level.value)


class Setup(Form[Table]):
    """Starts from `table`, and gives the table to play at."""

    AUTO_FOCUS = "Stepper"

    def __init__(self, table: Table) -> None:
        super().__init__()
        self._rules, self._seed = table.rules, table.seed
        self._unreadable: DraftPokerError | None = None
        """Why the game that is chosen cannot be played."""
        self.game = Stepper("Game", "", pad=8)
        self.count = NumberStepper(
            "Players",
            len(table.players),
            range(2, MOST_PLAYERS + 1),
            "How many seats, bots included.",
        )
        self.seats = [SeatRow(n, p.name, p.bot) for n, p in enumerate(table.players, start=1)]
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
            "Ante doubles",
            table.ante_doubles_every or None,
            range(1, MOST_HANDS_A_DOUBLING + 1),
            "Double the ante every so many hands, to bring the game to an end.",
            "never",
        )
        self._deal = Button("Deal", action="screen.deal", compact=True, id="accept")

    def content(self) -> ComposeResult:
        with Vertical(classes="form"):
            yield Static("New game", classes="title")
            yield self.game
            with Horizontal(classes="columns"):
                yield Vertical(self.count, *self.seats)
                with Vertical():
                    yield from (self.stack, *self.stakes.values())
                    yield from (self.ending, self.hands, self.rising)
                    yield Button("More rules…", action="screen.edit_rules", compact=True)
            yield self.explanation
            yield Horizontal(self._deal, classes="buttons")

    def on_mount(self) -> None:
        self._show_rules(self._rules)
        self._show_rows()

    def rules_in_force(self) -> Rules | None:
        with suppress(DraftPokerError):
            return explainable(self._staked(), len(self._seated))
        return explainable(self._rules, len(self._seated))

    def action_onward(self) -> None:
        """Enter visits only what most tables change."""
        route = [self.game, self.count, *(row.name_field for row in self._seated), self._deal]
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

    def action_deal(self) -> None:
        try:
            self.leave(self._table())
        except DraftPokerError as error:
            self.explain(str(error), is_problem=True)

    def field_changed(self, stepper: Stepper) -> None:
        if stepper is self.game:
            self._choose_game(str(stepper.value))
        for row in self.seats:
            if stepper is row.level and _MADE_UP_NAME.fullmatch(row.name_field.value):
                others = [other.name_field.value for other in self.seats if other is not row]
                name = bot_name(row.bot, others) if row.bot else unused_name("Player", others)
                row.name_field.value = name
        self._show_rows()

    def _choose_game(self, name: str) -> None:
        try:
            rules = self._games[name] if name in self._games else load_rules(name)
        except DraftPokerError as error:
            self._unreadable = error
            self.explain(str(error), is_problem=True)
            return
        self._unreadable = None
        # Stakes that someone has set stay, unless this game has its own.
        for key, field in self.stakes.items():
            if getattr(rules, key) != getattr(self._rules, key):
                field.set(getattr(rules, key))
        self._rules = rules
        summary = self._summaries.get(name, "The rules as you have set them")
        self.game.hint = f"{summary}.\n← → for Yoker, Five Card Draft, and variants of each."
        self.explain(self.game.hint)

    def _edited(self, rules: Rules | None) -> None:
        if rules:
            self._show_rules(rules)

    def _show_rules(self, rules: Rules) -> None:
        """List the games, with these rules under their name if they have one."""
        self._rules = rules
        for key, field in self.stakes.items():
            field.set(getattr(rules, key))
        self._summaries = {each.name: each.summary for each in named_rules()}
        names = sorted(self._summaries, key=lambda name: name not in (YOKER, FIVE_CARD_DRAFT))
        match = next((name for name in names if _rules_called(name) == rules), None)
        self._games = {} if match else {f"{rules.game}, as set": rules}
        self.game.values = [*self._games, *names]
        self.game.set(match or self.game.values[0])
        self._choose_game(str(self.game.value))

    def _show_rows(self) -> None:
        for row in self.seats:
            row.display = row in self._seated
        self.hands.display = _ENDINGS[str(self.ending.value)] == "hands"

    @property
    def _seated(self) -> list[SeatRow]:
        return self.seats if self.count.is_wrong else self.seats[: self.count.number()]

    def _names(self) -> list[str]:
        return [row.name_field.value for row in self.seats]

    def _staked(self) -> Rules:
        if self._unreadable:
            raise self._unreadable
        return self._rules.changed({key: field.value for key, field in self.stakes.items()})

    def _table(self) -> Table:
        rules, ending = self._staked(), _ENDINGS[str(self.ending.value)]
        rules.for_players(self.count.number())
        return Table.seat(
            rules,
            self._names()[: len(self._seated)],
            self.stack.number(),
            [row.bot for row in self._seated],
            ending=ending,
            hand_limit=self.hands.number() if ending == "hands" else 0,
            ante_doubles_every=self.rising.number(),
            seed=self._seed,
        )


def _rules_called(name: str) -> Rules | None:
    with suppress(DraftPokerError):
        return load_rules(name)
    return None
