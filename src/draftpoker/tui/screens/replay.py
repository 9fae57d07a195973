"""A hand again, a move at a time: as the public saw it, as one seat did, or with all cards up."""

from collections.abc import Sequence
from functools import partial
from typing import ClassVar

from textual import work
from textual.app import ComposeResult
from textual.binding import BindingType

from draftpoker.engine.hand import HandRecord
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.tui.paint import palette
from draftpoker.tui.paint.canvas import Canvas, Span
from draftpoker.tui.paint.controls import Control
from draftpoker.tui.paint.grid import draw_grid, pack_picks
from draftpoker.tui.paint.layout import draw_felt, draw_header, draw_pane, lay_out
from draftpoker.tui.paint.replay import draw_move
from draftpoker.tui.paint.result import draw_result
from draftpoker.tui.paint.scene import Scene
from draftpoker.tui.screens.base import BACK, HELP, GameScreen, key
from draftpoker.tui.screens.dialogs import Confirm, Menu
from draftpoker.tui.screens.reader import log_reader
from draftpoker.tui.words.advice import advice
from draftpoker.tui.words.narration import story

_FAR = 10**6


class Replay(GameScreen[None]):
    BINDINGS: ClassVar[list[BindingType]] = [
        key("right,space,down,enter", "step(1)", "One move on, or back", "→ ←"),
        key("left,up,backspace", "step(-1)"),
        key("end", f"step({_FAR})", "To the end, or the start", "End Home"),
        key("home", f"step({-_FAR})"),
        key("v", "choose_viewer", "Whose view: the public's or one seat's"),
        key("a", "all_up", "Turn all the cards up"),
        key("g", "grid", "The draft grid: who took what from each pack"),
        key("h", "hint", "What sharp would have done"),
        key("l", "log", "The log so far"),
        key("escape,q", "back", "Go back"),
    ]

    def __init__(self, record: HandRecord) -> None:
        super().__init__()
        self._record, self._final = record, record.replay()
        self._hand, self._step = record.replay(0), 0
        self._known: Sequence[int] = ()
        """The seats whose cards are up."""
        self._shows_grid, self._message = False, ""
        self._has_packs = self.rules_in_force().has_phase(PassDraft)

    def content(self) -> ComposeResult:
        yield self.picture(self._paint, "stage")

    def rules_in_force(self) -> Rules:
        return self._final.view().rules

    def keys(self) -> Sequence[Control]:
        grid = Control("g", "table" if self._shows_grid else "grid", "grid")
        views = [
            Control("v", "whose view", "choose_viewer"),
            Control("a", "all cards up", "all_up"),
        ]
        hint = [Control("h", "hint", "hint")] * (not self._shows_grid)
        return [*views, *[grid] * self._has_packs, *hint, BACK, HELP]

    def action_step(self, moves: int) -> None:
        self._step = min(max(self._step + moves, 0), len(self._record.actions))
        self._hand, self._shows_grid = self._record.replay(self._step), False
        self._say("")

    def action_grid(self) -> None:
        self._shows_grid = self._has_packs and not self._shows_grid
        self.redraw()

    def action_log(self) -> None:
        self.app.push_screen(log_reader(self._hand.view()))

    def action_choose_viewer(self) -> None:
        seats = [(name, [seat]) for seat, name in enumerate(self._final.view().players)]
        note = "A seat's view shows its cards, even if it folded."
        self.app.push_screen(
            Menu("Whose view?", [("The public's", []), *seats], note), self._view_as
        )

    def action_all_up(self) -> None:
        note = "That shows folded hands and bluffs."
        question = Confirm("Turn all the cards up?", "show everything", "keep them down", note)
        everyone = range(len(self._record.stacks))
        self.app.push_screen(question, lambda agreed: self._view_as(everyone if agreed else None))

    @work(exclusive=True)
    async def action_hint(self) -> None:
        view, moment = self._mover(), (self._step, self._known)
        if view is None:
            self._say("Hints are for a move whose player's cards are up. Press v or a.")
            return
        self._say("Sharp is thinking…")
        text = await self.app.think(partial(advice, view))
        if moment == (self._step, self._known):
            self._say(text)

    def _view_as(self, seats: Sequence[int] | None) -> None:
        self._known = self._known if seats is None else seats
        self._say("")

    def _say(self, message: str) -> None:
        self._message = message
        self.redraw()

    def _mover(self) -> View | None:
        """The view of the player about to move, if their cards are up."""
        coming = self._record.actions[self._step : self._step + 1]
        seat = coming[0].seat if coming else self._hand.turn
        return self._hand.view(seat, perfect_memory=True) if seat in self._known else None

    def _paint(self, canvas: Canvas) -> None:
        if self.app.is_too_small:
            return
        view, moves = self._hand.view(), self._record.actions
        whose = "all cards up" if len(self._known) > 1 else "public view"
        if len(self._known) == 1:
            whose = f"{view.players[self._known[0]]}'s view"
        place = f"hand {view.number}, {self._step}/{len(moves)} · "
        draw_header(canvas, view, Span(place), Span(whose, palette.GOLD))
        if self._shows_grid:
            seats = [
                self._final.view(seat, perfect_memory=True) for seat in range(len(view.players))
            ]
            area = canvas.area.shrink((2, 1, 1, 1))
            draw_grid(canvas, area, view.players, pack_picks(seats, self._known))
            return
        move = moves[self._step] if self._step < len(moves) else None
        layout = lay_out(canvas.area.size, len(view.players))
        faces = {s: self._hand.view(s, perfect_memory=True).cards or () for s in self._known}
        draw_felt(
            canvas, layout, Scene(view, move.seat if move else view.turn, view.stacks, faces=faces)
        )
        if layout.pane:
            draw_pane(canvas, layout.pane, "Log", story(view))
        if view.outcome:
            back = [Control("←", "Back", "step(-1)"), Control("Home", "Start", f"step({-_FAR})")]
            draw_result(canvas, layout.dock, view, back)
        else:
            draw_move(canvas, layout.dock, view, self._mover(), move, self._message)
