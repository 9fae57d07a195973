"""Choosing the rules: a game, and then one of its variants."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal, Vertical
from textual.widgets import OptionList, Static

from draftpoker.engine.rules.options import TABLE_SIZES
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.rulebook import explainable, outline
from draftpoker.text.setup import table_sizes
from draftpoker.tui.setup.catalogue import ListedRules, grouped, variants_with
from draftpoker.tui.setup.game_choice import GameChoice
from draftpoker.tui.table.paint.outline import STEP_ROWS, draw_picture, draw_steps
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.fields import NumberStepper
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.marked_list import Heading, MarkedList
from draftpoker.tui.terminal.widgets.screen import GameScreen

_WIDE_ENOUGH_FOR_STEPS = 76


class RulesAndPlayers(NamedTuple):
    rules: Rules
    players: int


async def choose_rules(app: Shell, current: Rules) -> Rules | None:
    """Ask for other rules for the table that is on screen."""
    sizes = (each.table_size() for each in app.screen_stack[::-1] if isinstance(each, GameScreen))
    chosen = await choose_rules_and_players(app, current, next(filter(None, sizes)))
    return chosen.rules if chosen else None


async def choose_rules_and_players(
    app: Shell, current: Rules, players: int
) -> RulesAndPlayers | None:
    """Ask for a game and a variant. The number of players can be changed on the way."""
    variants = variants_with(current)
    family: str | None = next(each.family for each in variants if each.rules == current)
    while family := await app.push_screen_wait(
        GameChoice("Choose a game", family or "", with_others=True)
    ):
        of_that_game = [variant for variant in variants if variant.family == family]
        screen = VariantList(of_that_game, current, players)
        rules, players = await app.push_screen_wait(screen), screen.table_size()
        if rules:
            return RulesAndPlayers(rules, players)
    return None


class VariantList(GameScreen[Rules]):
    """One game's variants under headings, led by those that suit the number of players."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "down", "move", "Read about another", shown_as="↑↓"),
        key("right", "players(1)", "players", "Change the number of players", shown_as="←→"),
        key("left", "players(-1)"),
        key("enter", "choose", "choose", "Choose it"),
        BACK,
    ]

    def __init__(self, variants: Sequence[ListedRules], current: Rules, players: int) -> None:
        super().__init__()
        self._variants, self._current = variants, current
        self._rows: list[Heading | ListedRules] = []
        self._list = MarkedList()
        self._players = NumberStepper("Players", players, TABLE_SIZES)
        self._players.can_focus = False

    def content(self) -> ComposeResult:
        question = Horizontal(Static("Which variant?", classes="title"), self._players)
        yield Horizontal(self._list, Vertical(question, self.picture(self._paint)))

    def on_mount(self) -> None:
        self._show_list(next((v for v in self._variants if v.rules == self._current), None))

    def on_stepper_changed(self) -> None:
        self._show_list(self._highlighted)

    def action_players(self, step: int) -> None:
        self._players.step(step)

    def table_size(self) -> int:
        return self._players.number()

    def rules_in_force(self) -> Rules | None:
        rules = self._highlighted.rules
        return explainable(rules, self.table_size()) if rules else None

    def on_option_list_option_highlighted(self) -> None:
        self.redraw()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        self.action_choose()

    def action_down(self) -> None:
        self._list.action_cursor_down()

    def action_choose(self) -> None:
        if rules := self._highlighted.rules:
            self.leave(rules)

    @property
    def _highlighted(self) -> ListedRules:
        row = self._rows[self._list.highlighted or 0]
        assert isinstance(row, ListedRules)
        return row

    def _show_list(self, highlighted: ListedRules | None) -> None:
        self._rows = []
        for heading, group in grouped(self._variants, self.table_size()).items():
            self._rows += [Heading(heading), *group]
        self._list.relabel([row if isinstance(row, Heading) else row.title for row in self._rows])
        if highlighted:
            self._list.highlighted = self._rows.index(highlighted)
        self.redraw()

    def _paint(self, canvas: Canvas) -> None:
        variant, area = self._highlighted, canvas.area.shrink((1, 1, 0, 2))
        canvas.write(
            area.x, area.y, variant.title, width=area.width, colour=palette.GOLD, bold=True
        )
        colour = palette.TEXT if variant.rules else palette.BAD
        y = canvas.write_wrapped(area.shrink((2, 0, 0, 0)), variant.description, colour=colour)
        if variant.cannot_seat(self.table_size()):
            sizes = [size for size in TABLE_SIZES if not variant.cannot_seat(size)]
            problem = f"It seats {table_sizes(sizes)}."
            canvas.write_wrapped(
                area.shrink((y - area.y + 1, 0, 0, 0)), problem, colour=palette.BAD
            )
            return
        rules, below = self.rules_in_force(), area.shrink((max(y - area.y + 1, 8), 0, 1, 0))
        if rules is None or below.height < STEP_ROWS:
            return
        steps = outline(rules)
        if below.width >= _WIDE_ENOUGH_FOR_STEPS and below.height >= STEP_ROWS * len(steps):
            draw_steps(canvas, below, steps)
        else:
            step = next((step for step in steps if step.lifted is not None), steps[0])
            picture, words = below.split_horizontal(-4)
            canvas.fill(picture, palette.FELT)
            draw_picture(canvas, picture, step)
            canvas.write_wrapped(words.shrink((1, 0, 0, 0)), step.text, colour=palette.PALE)
