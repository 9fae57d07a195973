"""Choosing a game, or marking several for a night. The variants are one step aside."""

from collections.abc import Sequence
from typing import ClassVar, NamedTuple

from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.geometry import Region
from textual.widgets import OptionList

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import MOST_GAMES, Game
from draftpoker.engine.rules.options import TABLE_SIZES
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, OWN_GAME, YOKER
from draftpoker.store.files.game_files import game_named
from draftpoker.text.games import way_of_choosing
from draftpoker.text.lines import listed
from draftpoker.text.rulebook import explainable, outline
from draftpoker.text.setup import table_sizes
from draftpoker.tui.setup.catalogue import (
    ListedGame,
    as_listed,
    grouped,
    listed_examples,
    named_variants,
    own_files,
)
from draftpoker.tui.table.paint.outline import STEP_ROWS, draw_picture, draw_steps
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.controls import draw_buttons
from draftpoker.tui.terminal.widgets.keys import BACK, button, key
from draftpoker.tui.terminal.widgets.marked_list import Heading, MarkedList
from draftpoker.tui.terminal.widgets.screen import GameScreen

_WIDE_ENOUGH_FOR_STEPS = 76
_HANDS_EACH = (0, 1, 2, 3, 5, 10)
_MARK = key("space", "mark", "mark", "Mark several games, for a night of dealer's choice")
_CHOOSE = key("enter", "choose", "choose", "Play it, or all that are marked")
_WAY = key("right", "way(1)", "rotate", "Have the marked games take turns", shown_as="←→")


class Night(NamedTuple):
    games: tuple[Game, ...]
    rotate_every: int = 0


class _Variants(NamedTuple):
    """The row that leads to a game's variants."""

    family: str

    @property
    def key(self) -> str:
        return self.title

    @property
    def title(self) -> str:
        return f"{Rules(game=self.family).title} variants…"


class GameList(GameScreen[Night]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("down", "down", "move", "Read about another", shown_as="↑↓"),
        _MARK,
        _WAY,
        key("left", "way(-1)"),
        _CHOOSE,
        BACK,
    ]

    def __init__(self, current: Night, players: int) -> None:
        super().__init__()
        self._players, self._rotate_every = players, current.rotate_every
        self._named, self._own = named_variants(), own_files()
        known = [*self._named, *self._own, *listed_examples()]
        self._current = [as_listed(game, known) for game in current.games]
        self._loaded = {row.key: row.game for row in self._current if row.game}
        """By row, the games that have been read since the list was made."""
        self._marked = [row.key for row in self._current] if len(self._current) > 1 else []
        self._known = {row.key: row for row in (*known, *self._current)}
        self._family, self._problem = "", ""
        self._rows: list[Heading | ListedGame | _Variants] = []
        self._list = MarkedList()
        self._problem_at: int | None = None

    def content(self) -> ComposeResult:
        yield Horizontal(self._list, self.picture(self._paint))

    def on_mount(self) -> None:
        fitting = [row for row in self._current if not row.cannot_seat(self._players)]
        self._show_list(fitting[0] if fitting else None)

    def table_size(self) -> int:
        return self._players

    def rules_in_force(self) -> Rules | None:
        rules = row.rules if isinstance(row := self._highlighted, ListedGame) else None
        return explainable(rules, self._players) if rules else None

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action != "way" or len(self._marked) > 1

    def on_option_list_option_highlighted(self) -> None:
        if self._problem_at != self._list.highlighted:
            self._problem = ""
        self.redraw()

    def on_option_list_option_selected(self, _: OptionList.OptionSelected) -> None:
        if self._marked and isinstance(self._highlighted, ListedGame):
            self.action_mark()
        else:
            self.action_choose()

    def action_down(self) -> None:
        self._list.action_cursor_down()

    def action_way(self, step: int) -> None:
        ways = sorted({*_HANDS_EACH, self._rotate_every})
        self._rotate_every = ways[(ways.index(self._rotate_every) + step) % len(ways)]
        self.redraw()

    def action_back(self) -> None:
        family, self._family = self._family, ""
        if family:
            self._show_list(_Variants(family))
        else:
            self.leave()

    def action_mark(self) -> None:
        if not isinstance(row := self._highlighted, ListedGame):
            return
        if row.key in self._marked:
            self._marked.remove(row.key)
        elif len(self._marked) < MOST_GAMES and self._game_of(row):
            self._marked.append(row.key)
        self._show_list(row)

    def action_choose(self) -> None:
        if self.app.is_key_held:
            return
        if isinstance(row := self._highlighted, _Variants):
            self._family = row.family
            self._show_list(None)
            return
        rows = [self._known[each] for each in self._marked] or [row]
        if len(games := tuple(filter(None, map(self._game_of, rows)))) == len(rows):
            self.leave(Night(games, self._rotate_every if len(games) > 1 else 0))

    def _game_of(self, row: ListedGame) -> Game | None:
        """The row's game, if it can be played here. If not, the screen says why."""
        try:
            game = self._loaded.get(row.key) or (row.game if row.preset else None)
            game = self._loaded[row.key] = game or game_named(row.source)
        except DraftPokerError as error:
            game, self._problem = None, str(error)
        if game and row._replace(game=game).cannot_seat(self._players):
            game, self._problem = None, f"{row.title} cannot seat {self._players}."
        self._problem_at = self._list.highlighted
        self.redraw()
        return game

    @property
    def _highlighted(self) -> ListedGame | _Variants:
        row = self._rows[self._list.highlighted or 1]
        assert not isinstance(row, Heading)
        if isinstance(row, ListedGame) and row in listed_examples() and row.key not in self._loaded:
            self._loaded[row.key] = game_named(row.source)
        if isinstance(row, ListedGame):
            return row._replace(game=self._loaded.get(row.key, row.game))
        return row

    def _groups(self) -> dict[str, Sequence[ListedGame | _Variants]]:
        presets = [row for row in self._named if row.preset]
        if self._family:
            return {**grouped([r for r in presets if r.family == self._family], self._players)}
        usual = [row for row in presets if row.preset in (YOKER, FIVE_CARD_DRAFT)]
        others = [row for row in presets if row.family == OWN_GAME]
        own = [*self._own, *(row for row in self._named if not row.preset)]
        shown = {row.key for row in (*usual, *others, *own, *listed_examples())}
        chosen = dict.fromkeys([*(row.key for row in self._current), *self._marked])
        return {
            "Which game?": [
                *usual,
                *(self._known[each] for each in chosen if each not in shown),
                *(_Variants(row.family) for row in usual),
            ],
            "Your own": own,
            "House games": others,
            "Examples": listed_examples(),
        }

    def _show_list(self, highlighted: ListedGame | _Variants | None) -> None:
        self._rows = [
            row for name, rows in self._groups().items() if rows for row in (Heading(name), *rows)
        ]
        self._list.relabel(
            [
                row if isinstance(row, Heading) else "+ " * (row.key in self._marked) + row.title
                for row in self._rows
            ]
        )
        names = [row if isinstance(row, Heading) else row.key for row in self._rows]
        if highlighted and highlighted.key in names:
            self._list.highlighted = names.index(highlighted.key)
        elif not self._family:
            self._list.highlighted = 1 + self._named[0].cannot_seat(self._players)
        self.refresh_bindings()
        self.redraw()

    def _paint(self, canvas: Canvas) -> None:
        row, (area, foot) = self._highlighted, canvas.area.shrink((0, 1, 0, 2)).split_horizontal(-4)
        canvas.write(area.x, area.y, row.title, width=area.width, colour=palette.GOLD, bold=True)
        if self._problem:
            canvas.write_wrapped(area.shrink((2, 0, 0, 0)), self._problem, colour=palette.BAD)
        elif isinstance(row, _Variants):
            titles = [each.title for each in self._named if each.family == row.family]
            canvas.write_wrapped(area.shrink((2, 0, 0, 0)), f"{listed(titles[1:])}.")
        else:
            self._paint_game(canvas, area.shrink((2, 0, 0, 0)), row)
        words, buttons = foot.split_horizontal(-1)
        if self._marked:
            titles = [self._known[each].title for each in self._marked]
            way = way_of_choosing(self._rotate_every) if len(titles) > 1 else "Marked"
            canvas.write_wrapped(words, f"{way}: {listed(titles)}.", colour=palette.GOLD)
        else:
            advice = "For dealer's choice, mark several with Space."
            canvas.write_wrapped(words.shrink((1, 0, 0, 0)), advice, colour=palette.MUTED)
        label = f"Play these {len(self._marked)}" if len(self._marked) > 1 else "Play"
        controls = [button(_CHOOSE, "Open" if isinstance(row, _Variants) else label, "urged")]
        controls += [button(_MARK, "Mark")] * isinstance(row, ListedGame)
        controls += [button(_WAY, "Rotate")] * (len(self._marked) > 1)
        draw_buttons(canvas, buttons, controls, "left")

    def _paint_game(self, canvas: Canvas, area: Region, row: ListedGame) -> None:
        y = canvas.write_wrapped(area, row.description)
        if row.cannot_seat(self._players):
            sizes = [size for size in TABLE_SIZES if not row.cannot_seat(size)]
            problem = f"It seats {table_sizes(sizes)}."
            canvas.write_wrapped(
                area.shrink((y - area.y + 1, 0, 0, 0)), problem, colour=palette.BAD
            )
            return
        rules, below = self.rules_in_force(), area.shrink((max(y - area.y + 1, 5), 0, 0, 0))
        if rules is None or below.height < STEP_ROWS:
            return
        steps = outline(rules)
        if below.width >= _WIDE_ENOUGH_FOR_STEPS and below.height >= STEP_ROWS * len(steps):
            draw_steps(canvas, below, steps)
        else:
            step = next((step for step in steps if step.lifted is not None), steps[0])
            picture, words = below.split_horizontal(-3)
            canvas.fill(picture, palette.FELT)
            draw_picture(canvas, picture, step)
            canvas.write_wrapped(words, step.text, colour=palette.PALE)
