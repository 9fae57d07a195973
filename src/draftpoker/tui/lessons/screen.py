"""The real table, with a guide. Nothing that happens at it is saved."""

from collections.abc import Iterable

from textual.message import Message

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import parse_card
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.game.lineup import LONE_PLAYER, new_table
from draftpoker.game.session import Session
from draftpoker.store.database.saved_games import Unsaved
from draftpoker.text.lines import face
from draftpoker.tui.lessons.scripts import LESSONS, Lesson, LessonStep, Rivals
from draftpoker.tui.messages import LearnGame, SetUpGame, StartGame
from draftpoker.tui.table import keys
from draftpoker.tui.table.choices import Chooser
from draftpoker.tui.table.scene import Buttons, Scene, TableScene
from draftpoker.tui.table.screen import TableScreen
from draftpoker.tui.table.states import CardsOpen
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu

_RIVAL = "lesson"
_OUT_OF_PLACE = ("menu", "standings", "undo", "advice", "haste", "show_cards", "phones")


class Talk(Menu[str]):
    """A lesson's words, at the foot of the window, so that the cards stay in sight.

    A key that chooses a move closes it too, and is given back.
    """

    def __init__(self, text: str, choices: Iterable[str]) -> None:
        hotkeys = {key: key for key in choices} | {"space": ""}
        super().__init__(
            "", [("Do as the top line says, or press Enter to hide this", "")], text, hotkeys
        )


class LessonScreen(TableScreen):
    def __init__(self, app: Shell, lesson: Lesson) -> None:
        position = lesson.position
        table = Table.around(position, [None, *[_RIVAL] * len(lesson.rivals_want)])
        session = Session(Unsaved(app.database), table, position.replay(), {_RIVAL: Rivals(lesson)})
        super().__init__(session, app.clock)
        self._lesson = lesson
        self._told: set[LessonStep] = set()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool:
        return action not in _OUT_OF_PLACE and super().check_action(action, parameters)

    def scene(self) -> Scene:
        scene, ending = super().scene(), self.hotseat.ending
        if self.hotseat.chooser:
            notice = self._instruction(self.hotseat.chooser)
            return scene._replace(heading=scene.heading._replace(notice=notice))
        if ending and ending.is_over and isinstance(scene, TableScene):
            first, *others = scene.dock.buttons.main
            buttons = Buttons((first._replace(label="Finish"), *others))
            return scene._replace(dock=scene.dock._replace(buttons=buttons))
        return scene

    def moved_on(self, *, is_movement: bool = False) -> None:
        super().moved_on(is_movement=is_movement)
        step, chooser = self._step, self.hotseat.chooser
        if chooser and step.talk and step not in self._told and self.is_on_top:
            self._told.add(step)
            talk = Talk(step.talk, [choice.key for choice in chooser.choices])
            self.app.push_screen(talk, lambda key: self.hint(chooser.press(key) if key else ""))

    async def action_confirm(self) -> None:
        chooser = self.hotseat.chooser
        if chooser and chooser.action and (objection := self._objection(chooser.action)):
            chooser.select(None)
            self.hint(objection)
        else:
            await super().action_confirm()

    def action_escape(self) -> None:
        chooser, state = self.hotseat.chooser, self.hotseat.state
        is_remembering = isinstance(state, CardsOpen) and state.is_remembering
        if is_remembering or (chooser and chooser.selected is not None):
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

    @property
    def _step(self) -> LessonStep:
        chooser = self.hotseat.chooser
        if chooser is None:
            return LessonStep()
        steps = self._lesson.bets if chooser.decision.is_bet else self._lesson.picks
        return steps.get(len(chooser.view.cards or ()), LessonStep())

    def _objection(self, action: Action) -> str:
        if action.kind == "fold":
            return "In a game you could fold. Stay in this time, to see how it ends."
        if self._step.take and action.card != (wanted := parse_card(self._step.take)):
            return f"In a game you could. For this lesson, take the {face(wanted)}."
        return ""

    def _instruction(self, chooser: Chooser) -> str:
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
