"""The real table, with a guide. Nothing that happens at it is saved."""

from textual.message import Message

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import face, parse_card
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.game.lineup import LONE_PLAYER, new_table
from draftpoker.game.session import Session
from draftpoker.store.database.saved_games import Unsaved
from draftpoker.tui.lessons.scripts import (
    FRIEND,
    LEARNER,
    LESSONS,
    Lesson,
    LessonStep,
    Moment,
    Rivals,
)
from draftpoker.tui.lessons.talk import draw_talk
from draftpoker.tui.messages import LearnGame, SetUpGame, StartGame
from draftpoker.tui.table import keys
from draftpoker.tui.table.choices import Chooser
from draftpoker.tui.table.scene import Buttons, Scene, TableScene
from draftpoker.tui.table.screen import TableScreen
from draftpoker.tui.table.states import CardsOpen, Summoning
from draftpoker.tui.terminal.drawing.canvas import Canvas
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu

_RIVAL = "lesson"
_OUT_OF_PLACE = ("menu", "standings", "undo", "advice", "haste", "show_cards", "phones", "look")


class LessonScreen(TableScreen):
    """A lesson from its start, shared with a friend, or else alone from `so_far`."""

    def __init__(self, app: Shell, lesson: Lesson, so_far: HandRecord | None = None) -> None:
        position, people = so_far or lesson.position, (LEARNER,) if so_far else (LEARNER, FRIEND)
        bots = [None if seat in people else _RIVAL for seat in range(len(position.stacks))]
        table, hand = Table.around(position, bots), position.replay()
        session = Session(Unsaved(app.database), table, hand, {_RIVAL: Rivals(lesson)})
        super().__init__(session, app.clock)
        self._lesson, self._hand = lesson, hand
        self._hidden: set[LessonStep] = set()
        """The steps whose talk has been put away."""

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _OUT_OF_PLACE and super().check_action(action, parameters)

    def scene(self) -> Scene:
        scene, ending = super().scene(), self.hotseat.ending
        if notice := self._instruction():
            return scene._replace(heading=scene.heading._replace(notice=notice))
        if ending and ending.is_over and isinstance(scene, TableScene):
            first, *others = scene.dock.buttons.main
            buttons = Buttons((first._replace(label="Finish"), *others))
            return scene._replace(dock=scene.dock._replace(buttons=buttons))
        return scene

    def moved_on(self, *, is_movement: bool = False) -> None:
        is_sharing_over = self.hotseat.public.phase_index >= self._lesson.shared_phases
        if self.hotseat.is_solo or not is_sharing_over:
            super().moved_on(is_movement=is_movement)
        elif self.is_on_top:  # A session fixes who needs a curtain, so a new one takes over.
            self.app.switch_screen(LessonScreen(self.app, self._lesson, self._hand.record))

    def action_hide_talk(self) -> None:
        self._hidden.add(self._step)
        self.redraw()

    def action_open(self, key: str) -> None:
        if key in self.hotseat.people and self.hotseat.may_open(self.hotseat.people[key]):
            self.action_hide_talk()
        super().action_open(key)

    async def action_confirm(self) -> None:
        chooser = self.hotseat.chooser
        if self._talk:
            self.action_hide_talk()
        elif chooser and chooser.action and (objection := self._objection(chooser.action)):
            chooser.select(None)
            self.hint(objection)
        else:
            await super().action_confirm()

    def action_escape(self) -> None:
        chooser, state = self.hotseat.chooser, self.hotseat.state
        can_close = isinstance(state, CardsOpen) and (
            state.is_remembering or not self.hotseat.is_solo
        )
        if self._talk:
            self.action_hide_talk()
        elif can_close or (chooser and chooser.selected is not None):
            super().action_escape()
        else:
            self.action_leave_table()

    def action_leave_table(self) -> None:
        self._ask(self._ask_to_leave)

    def action_next(self) -> None:
        self._ask(self._ask_what_next)

    async def _ask_to_leave(self) -> None:
        if await self.app.push_screen_wait(Confirm("Leave the lesson?", "leave it", "go on")):
            self.leave()

    async def _ask_what_next(self) -> None:
        rules = self.session.table.rules
        [other] = LESSONS.keys() - {rules.game}
        practice = new_table(rules, [LONE_PLAYER], ["easy"] * 3, USUAL_STACK)
        items: list[tuple[str, Message | None]] = [
            ("Go to the home screen", None),
            ("Play it against easy bots, where h asks the coach", StartGame(practice)),
            ("Set up a game with friends", SetUpGame()),
            (f"Learn {Rules(game=other).title}", LearnGame(other)),
        ]
        message = await self.app.push_screen_wait(
            Menu[Message | None](f"That is {rules.title}", items, self._lesson.moral)
        )
        self.leave()
        if message:
            self.app.post_message(message)

    def _paint(self, canvas: Canvas) -> None:
        super()._paint(canvas)
        if self._talk and not self.app.is_too_small:
            # The foot of the public table says where the laptop belongs, so it stays in sight.
            chooser = self.hotseat.chooser
            is_about_cards = self.hotseat.private or (chooser and not chooser.decision.is_bet)
            box = draw_talk(canvas, self._talk, is_at_foot=bool(is_about_cards))
            canvas.clickable(box, "hide_talk")

    @property
    def _talk(self) -> str:
        """The words to show now. They make way for a move, for its answer, and for the memory."""
        state, chooser = self.hotseat.state, self.hotseat.chooser
        is_moving = chooser is not None and chooser.selected is not None
        is_remembering = isinstance(state, CardsOpen) and state.is_remembering
        if is_moving or is_remembering or self.hotseat.message or self._step in self._hidden:
            return ""
        return "" if self._step.is_secret and not self.hotseat.private else self._step.talk

    @property
    def _step(self) -> LessonStep:
        chooser, seat = self.hotseat.chooser, self.hotseat.person
        if seat is None or not (chooser or isinstance(self.hotseat.state, Summoning)):
            return LessonStep()
        held = self.hotseat.public.held[seat]
        moment: Moment = (seat, "open", held)
        if chooser:
            moment = (seat, "bet" if chooser.decision.is_bet else "pick", held)
        return self._lesson.steps.get(moment, LessonStep())

    def _objection(self, action: Action) -> str:
        if action.kind == "fold":
            return "In a game you could fold. Stay in this time, to see how it ends."
        if self._step.take and action.card != (wanted := parse_card(self._step.take)):
            return f"In a game you could. For this lesson, take the {face(wanted)}."
        return ""

    def _instruction(self) -> str:
        """What to press next, or nothing while the learner has no move to make."""
        hotseat = self.hotseat
        if hotseat.chooser:
            return self._how_to_move(hotseat.chooser)
        if isinstance(hotseat.state, Summoning):
            player = self.session.player_at(hotseat.state.awaited)
            return f"Press {player.key.upper()}, as {player.name}."
        return "Press Space to hide the cards." if hotseat.private and not hotseat.is_solo else ""

    def _how_to_move(self, chooser: Chooser) -> str:
        if chooser.action and not self._objection(chooser.action):
            return "Now press Enter."
        if self._step.take:
            card = parse_card(self._step.take)
            [key] = [choice.key for choice in chooser.choices if choice.action.card == card]
            return f"Press {key} to select the {face(card)}, then Enter."
        if not chooser.decision.is_bet:
            return "Press the number under a card, then Enter."
        moves = [each.kind for each in chooser.decision.actions if each.kind != "fold"]
        either = " or ".join(f"{keys.MOVE_KEYS[move]} to {move}" for move in moves)
        return f"Press {either}, then Enter."
