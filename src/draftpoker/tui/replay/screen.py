"""A hand again, a move at a time: as the public saw it, as one seat did, or with all cards up."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType

from draftpoker.bots.cache import already_learned
from draftpoker.bots.players.coach import CostlyPick, costliest_pick
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.player import Player
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.game.draft_grid import draft_grid
from draftpoker.text.advice import coaching
from draftpoker.tui.replay.grid import draw_grid
from draftpoker.tui.replay.scene import replay_scene
from draftpoker.tui.table.paint.window import draw_heading, draw_scene
from draftpoker.tui.table.scene import Buttons, Heading
from draftpoker.tui.table.scenes.felt import heading_of
from draftpoker.tui.terminal.drawing import palette
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.drawing.spans import Span
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice
from draftpoker.tui.terminal.widgets.keys import BACK, button, key
from draftpoker.tui.terminal.widgets.reader import log_reader
from draftpoker.tui.terminal.widgets.screen import GameScreen

_ON = key("right,space,enter", "step(1)", meaning="One move on", shown_as="→")
_BEFORE = key("left,backspace", "step(-1)", meaning="One move back", shown_as="←")
_NEXT_ROUND = key("down,pagedown", "jump(1)", meaning="To the next round", shown_as="↓")
_LAST_ROUND = key("up,pageup", "jump(-1)", meaning="To the round before", shown_as="↑")
_BUTTONS = Buttons(
    (button(_BEFORE, "Back"), button(_ON, "Next move", "urged")),
    (button(_LAST_ROUND, "Round before"), button(_NEXT_ROUND, "Next round")),
)


class Replay(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        _ON,
        _BEFORE,
        _NEXT_ROUND,
        _LAST_ROUND,
        key("end", "to_the_end", meaning="To the end, or the start", shown_as="End Home"),
        key("home", "to_the_start"),
        key("v,tab", "choose_viewer", "view", "Whose view: the public's or one seat's"),
        key("a", "all_up", "all up", "Turn all the cards up"),
        key("g", "grid", "grid", "The draft grid: who took what, and from where"),
        key("c", "costly", "costliest pick", "Go to each player's costliest pick in turn"),
        key("h", "advice", "coach", "What the coach would have done"),
        key("l", "log", meaning="The log so far"),
        BACK,
        key("q", "back"),
    ]

    def __init__(
        self,
        record: HandRecord,
        ids: Sequence[int] = (),
        known: Sequence[int] = (),
        difference: str = "",
    ) -> None:
        """`difference` says how the hand comes out otherwise than it did, if it does."""
        super().__init__()
        self._difference = difference
        seats = range(len(record.stacks))
        self._record, self._final = record, record.replay()
        self._hand, self._step = record.replay(0), 0
        ended = zip(ids or seats, self._final.view().players, self._final.stacks, strict=True)
        self._players = [Player(id_, name, stack, stack) for id_, name, stack in ended]
        self._colours = [palette.player_colour(player.id) for player in self._players]
        self._round_starts = _round_starts(record)
        self._known = known
        """The seats whose cards are up."""
        self._shows_grid = self._began_at_the_grid = False
        self._message = ""
        self._judged: dict[int, CostlyPick | None] = {}

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def rules_in_force(self) -> Rules:
        return self._final.view().rules

    def table_size(self) -> int:
        return len(self._record.stacks)

    def hint(self, text: str) -> None:
        self._message = text
        self.redraw()

    def action_step(self, moves: int) -> None:
        self._go_to(self._step + moves)

    def action_jump(self, direction: int) -> None:
        if direction > 0:
            self._go_to(min(at for at in [*self._round_starts, self._end + 1] if at > self._step))
        else:
            self._go_to(max(at for at in [-1, *self._round_starts] if at < self._step))

    def action_to_the_start(self) -> None:
        self._go_to(0)

    def action_to_the_end(self) -> None:
        self._go_to(self._end)

    def action_grid(self) -> None:
        if self._shows_grid:
            self.action_back()
        else:
            self._shows_grid = True
            self.redraw()

    def action_back(self) -> None:
        """Go back one step: from the grid to whatever it was opened from."""
        if self._shows_grid and not self._began_at_the_grid:
            self._shows_grid = False
            self.redraw()
        else:
            self.leave()

    def at_the_grid(self) -> "Replay":
        """This replay, opened at the hand's end with the grid up."""
        self._step, self._hand = self._end, self._final
        self._shows_grid = self._began_at_the_grid = True
        return self

    def action_log(self) -> None:
        self.app.push_screen(log_reader(self._hand.view(), self._colours))

    def action_choose_viewer(self) -> None:
        seats = [(name, [seat]) for seat, name in enumerate(self._final.view().players)]
        note = "A seat's view shows its cards, even if it folded."
        menu = Menu("Whose view?", [("The public's", []), *seats], note)
        self.app.push_screen(menu, self._view_as)

    def action_all_up(self) -> None:
        note = "That shows folded hands and bluffs."
        question = Confirm("Turn all the cards up?", "show everything", "keep them down", note)
        everyone = range(len(self._record.stacks))
        self.app.push_screen(question, lambda agreed: self._view_as(everyone if agreed else None))

    @work(exclusive=True)
    async def action_advice(self) -> None:
        view, moment = self._mover(), (self._step, self._known)
        if view is None:
            self.hint("The coach needs the cards of the player to move. Press v or a.")
            return
        self.hint("The coach is thinking…")
        advice = await self.app.thinker.think(partial(coaching, view))
        if moment == (self._step, self._known):
            self.hint(f"Coach: {advice.text}" if advice.action else advice.text)

    def on_mount(self) -> None:
        if self._difference:
            self.app.push_screen(Notice("This replay is not what happened", self._difference))
        self._judge_picks()

    async def action_costly(self) -> None:
        if not self._known:
            self.hint("A costly pick would give cards away. Press v for one seat, or a for all.")
        elif not already_learned(self.rules_in_force(), self.table_size()):
            self.hint("The coach has yet to learn these rules, so no pick can be judged.")
        else:
            self._judge_picks(then_go_to_one=True)

    @work(group="judging", exclusive=True)
    async def _judge_picks(self, *, then_go_to_one: bool = False) -> None:
        if then_go_to_one:
            self.hint("The coach is thinking…")
        for seat in (
            self._known if already_learned(self.rules_in_force(), self.table_size()) else ()
        ):
            if seat not in self._judged:
                judging = partial(costliest_pick, self._record, seat)
                self._judged[seat] = await self.app.thinker.think(judging)
                self.redraw()
        steps = sorted(costly.step for costly in self._costly_picks)
        if then_go_to_one and steps:
            self._go_to(next((step for step in steps if step > self._step), steps[0]))
        elif then_go_to_one:
            self.hint("No pick here cost anything to speak of.")

    @property
    def _costly_picks(self) -> list[CostlyPick]:
        """The costliest picks of the seats whose cards are up."""
        return [costly for seat in self._known if (costly := self._judged.get(seat))]

    @property
    def _end(self) -> int:
        return len(self._record.actions)

    def _go_to(self, step: int) -> None:
        self._step = min(max(step, 0), self._end)
        self._hand = self._record.replay(self._step)
        self._shows_grid = self._began_at_the_grid = False
        self.hint("")

    def _view_as(self, seats: Sequence[int] | None) -> None:
        self._known = self._known if seats is None else seats
        self.hint("")
        self._judge_picks()

    def _mover(self) -> View | None:
        """The view of the player about to move, if their cards are up."""
        seat = self._record.actions[self._step].seat if self._step < self._end else self._hand.turn
        return self._hand.view(seat, perfect_memory=True) if seat in self._known else None

    def _heading(self) -> Heading:
        view = self._hand.view()
        whose = "all cards up" if len(self._known) > 1 else "public view"
        if len(self._known) == 1:
            whose = f"{view.players[self._known[0]]}'s view"
        place = f"hand {view.number}, {self._step}/{self._end} · "
        notice = self._message or (self._difference if view.outcome else "")
        return heading_of(view, (place, Span(whose, palette.GOLD)), notice)

    def _paint(self, canvas: Canvas) -> None:
        if self.app.is_too_small:
            return
        heading = self._heading()
        if self._shows_grid:
            grid = draft_grid(self._final, self._known, [each.made for each in self._costly_picks])
            draw_heading(canvas, heading)
            draw_grid(canvas, canvas.area.shrink((2, 1, 0, 1)), grid, self._colours)
        else:
            move = self._record.actions[self._step] if self._step < self._end else None
            costly = next(
                (costly for costly in self._costly_picks if costly.step == self._step), None
            )
            scene = replay_scene(
                self._hand, move, self._known, self._players, heading, _BUTTONS, costly
            )
            draw_scene(canvas, scene)


def _round_starts(record: HandRecord) -> list[int]:
    """The moves that begin a draft or a betting round."""
    hand = record.replay(0)
    starts: dict[int, int] = {}
    for step, action in enumerate(record.actions):
        starts.setdefault(hand.view().phase_index, step)
        hand.play(action)
    return list(starts.values())
