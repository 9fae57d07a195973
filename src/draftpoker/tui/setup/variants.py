"""Choosing the rules: a game, and then one of its variants."""

from collections.abc import Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import OptionList

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import OWN_GAME
from draftpoker.store.files.rules_file import NamedRules, load_rules, named_rules
from draftpoker.text.narration import game_title, stakes
from draftpoker.text.rulebook import explainable, outline
from draftpoker.tui.setup.game_choice import GameChoice
from draftpoker.tui.table.paint.outline import STEP_ROWS, draw_picture, draw_steps
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.keys import BACK, key
from draftpoker.tui.terminal.widgets.options import MarkedList
from draftpoker.tui.terminal.widgets.screen import GameScreen

_WIDE_ENOUGH_FOR_STEPS = 76


class ListedRules(NamedTuple):
    family: str
    title: str
    description: str
    rules: Rules | None
    """None if its file cannot be read, which the description then explains."""


def _listed(named: NamedRules) -> ListedRules:
    return _read_once(named) if named.is_preset else _read(named)


def _read(named: NamedRules) -> ListedRules:
    try:
        rules = load_rules(named.path)
    except DraftPokerError as error:
        return ListedRules(OWN_GAME, named.title, str(error), None)
    return ListedRules(named.filed_under or rules.family, named.title, named.description, rules)


_read_once = cache(_read)


def has_a_name(rules: Rules) -> bool:
    return any(_listed(named).rules == rules for named in named_rules())


def variants_with(current: Rules) -> list[ListedRules]:
    """All that have a name, after `current` if it has none."""
    known = list(map(_listed, named_rules()))
    if any(variant.rules == current for variant in known):
        return known
    description = f"{game_title(current)}, {stakes(current)}, with the changes that you made."
    return [
        ListedRules(current.family, f"{current.title}, as you set it", description, current),
        *known,
    ]


async def choose_rules(app: Shell, current: Rules) -> Rules | None:
    variants = variants_with(current)
    family: str | None = next(each.family for each in variants if each.rules == current)
    while family := await app.push_screen_wait(
        GameChoice("Choose a game", family or "", with_others=True)
    ):
        of_that_game = [variant for variant in variants if variant.family == family]
        if rules := await app.push_screen_wait(VariantList(of_that_game, current)):
            return rules
    return None


class VariantList(GameScreen[Rules]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "down", "move", "Read about another", shown_as="↑↓"),
        key("enter", "choose", "choose", "Choose it"),
        BACK,
    ]

    def __init__(self, variants: Sequence[ListedRules], current: Rules) -> None:
        super().__init__()
        self._variants, self._current = variants, current
        self._list = MarkedList([variant.title for variant in variants])

    def content(self) -> ComposeResult:
        self._list.border_title = "Which variant?"
        yield Horizontal(self._list, self.picture(self._paint))

    def on_mount(self) -> None:
        rules = [variant.rules for variant in self._variants]
        self._list.highlighted = rules.index(self._current) if self._current in rules else 0

    def rules_in_force(self) -> Rules | None:
        rules = self._highlighted.rules
        return explainable(rules, 4) if rules else None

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
        return self._variants[self._list.highlighted or 0]

    def _paint(self, canvas: Canvas) -> None:
        variant, area = self._highlighted, canvas.area.shrink((1, 1, 0, 2))
        canvas.write(
            area.x, area.y, variant.title, width=area.width, colour=palette.GOLD, bold=True
        )
        colour = palette.TEXT if variant.rules else palette.BAD
        y = canvas.write_wrapped(area.shrink((2, 0, 0, 0)), variant.description, colour=colour)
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
