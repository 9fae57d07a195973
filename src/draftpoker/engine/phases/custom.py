"""A designer's own phase: a function that acts on the table, and yields questions."""

from ast import literal_eval
from collections.abc import Callable, Generator, Iterator
from dataclasses import dataclass, field
from functools import cache
from inspect import isfunction, isgenerator, isgeneratorfunction, signature
from types import CodeType, FrameType
from typing import Any, NamedTuple, Self, TypeVar

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import missing_from
from draftpoker.engine.custom.answers import (
    carry_out,
    checked_questions,
    decision_for,
    secret_cards,
)
from draftpoker.engine.custom.code import DesignerFunction
from draftpoker.engine.custom.places import as_dealt
from draftpoker.engine.custom.questions import Ask, Option
from draftpoker.engine.custom.revealing import reveal
from draftpoker.engine.custom.table import PhaseTable, reset_uses
from draftpoker.engine.custom.unused import (
    Made,
    is_in_a_phase,
    note_made,
    note_used,
    noting_calls,
    run_noting,
)
from draftpoker.engine.errors import DesignError, IllegalActionError, RulesError, quoted
from draftpoker.engine.log import Look
from draftpoker.engine.phases.base import CardCounts, PhaseBase, Stage
from draftpoker.engine.state import State

MOST_QUESTIONS = 1000
"""The most that one phase may ask in a hand."""

Chooser = TypeVar("Chooser", bound=Callable[..., Option | None])


class PhaseFunction(DesignerFunction):
    """A function that `@phase` was put on. Calling it gives a phase for a schedule."""

    chooser: Callable[..., Option | None] | None = None
    """The designer's advice to the built-in bots, from `@f.bot`."""

    def __call__(self, *args: Any, **named: Any) -> Any:
        if args and isinstance(args[0], PhaseTable):  # One phase is running another.
            steps = self.loaded(*args, **named)
            if isgenerator(steps):
                note_made(steps, self.loaded.__name__)
            return steps
        if is_in_a_phase():
            raise DesignError(f"To run {self.name} from a phase, give it the table as well.")
        phase = CustomPhase(self, args, named)
        if self.function:
            try:
                signature(self.function).bind("table", *args, **named)
            except TypeError as error:
                raise RulesError(f"{phase} does not fit its function: {error}.") from None
        return phase

    def bot(self, chooser: Chooser) -> Chooser:
        """Have the built-in bots ask `chooser(view, options, rng)`. None leaves it to them."""
        self.chooser, ADVISERS[self.loaded.__code__] = chooser, self
        return chooser


ADVISERS: dict[CodeType, PhaseFunction] = {}
"""The phases that have advice for bots, by their code, since one phase may run another."""


@dataclass(frozen=True)
class CustomPhase(PhaseBase):
    """A designer's function, with the arguments that the schedule gives it."""

    code: PhaseFunction
    args: tuple[Any, ...] = field(compare=False)
    named: dict[str, Any] = field(compare=False)
    text: str = field(init=False)

    def __post_init__(self) -> None:
        named = [f"{name}={_literal(value)}" for name, value in self.named.items()]
        text = f"{self.code.name}({', '.join([*map(_literal, self.args), *named])})"
        object.__setattr__(self, "text", text)

    @classmethod
    def parse(cls, words: str) -> Self | None:
        return None  # Its text only means something beside the files that the rules name.

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return self.text

    def count_cards(self, before: CardCounts) -> CardCounts:
        return before._replace(is_known=False)

    def begin(self, state: State) -> "CustomStage":
        return CustomStage(state, self)


def _literal(value: object) -> str:
    """An argument as text that reads back as the same value."""
    try:
        if literal_eval(repr(value)) == value:
            return repr(value)
    except (ValueError, SyntaxError):
        pass
    raise RulesError(
        f"A phase's argument cannot be {quoted(value)}, since a saved game must hold it. "
        "Use numbers, text, True, False, None, or lists and dicts of those."
    )


class Question(NamedTuple):
    """A public question, as those who were not asked see it."""

    seat: int
    prompt: str
    options: tuple[Option, ...]


class CustomStatus(NamedTuple):
    asked: tuple[int, ...]
    """The seats that have a choice in the questions now open."""
    public: tuple[Question, ...]
    chosen: Option | None
    """The viewer's own answer, while others are still choosing."""
    done: tuple[int, ...]
    """Only for the public: the seats that have answered."""
    adviser: PhaseFunction | None = None
    """Only for a seat that is asked: the phase that asks it, if that has advice for bots."""


class CustomStage(Stage[CustomStatus]):
    """A designer's phase under way. A generator cannot be copied, so neither can this."""

    def __init__(self, state: State, phase: CustomPhase) -> None:
        self._code, self._table = phase.code, PhaseTable(state)
        self._questions_asked = 0
        self._made: Made = []
        self._asked: list[Ask] = []
        self._asks: list[Ask] = []
        self._is_list = False
        self._decisions: dict[int, Decision] = {}
        self._answers: dict[int, Option] = {}
        self.turn = None
        _note_calls_of_helpers(phase.code.loaded)
        self._steps: Any = self._call(
            lambda: phase.code.loaded(self._table, *phase.args, **phase.named)
        )
        if isgenerator(self._steps):
            self._run(state, None)
            return
        self._finish(state, self._steps)
        for thing, call in self._made:
            if isinstance(thing, Ask):  # The function has no yield at all.
                raise call.mistake

    def can_act(self, state: State, seat: int) -> bool:
        return seat in self._decisions and seat not in self._answers

    def decision(self, state: State, seat: int) -> Decision:
        return self._decisions[seat]

    def play(self, state: State, action: Action) -> None:
        seat, kind, number, _ = action
        options = self._decisions[seat].options
        if kind != "choose" or not 1 <= number <= len(options):
            raise IllegalActionError(
                f"p{seat + 1} must choose an option, from 1 to {len(options)}."
            )
        state.fresh[seat] = ()
        [ask] = [each for each in self._asks if each.seat == seat]
        if seen := as_dealt(secret_cards(state, ask, self._decisions[seat])):
            state.looks[seat] += (Look("offer", 0, seen, None, None, len(state.log)),)
        self._answers[seat] = options[number - 1]
        self.turn = next((each for each in self._decisions if each not in self._answers), None)
        if self.turn is None:
            state.undo_barrier += len(self._decisions) > 1  # The answers are now out.
            self._run(state, self._carry_out(state))

    def status(self, state: State, seat: int | None) -> CustomStatus:
        asked = tuple(self._decisions)
        public = [
            Question(
                ask.seat, ask.prompt, tuple([each.as_seen_by_others() for each in ask.options])
            )
            for ask in self._asks
            if ask.public and ask.seat in asked
        ]
        chosen = self._answers.get(seat) if seat is not None and seat in asked else None
        done = [each for each in asked if seat is None and each in self._answers]
        adviser = self._adviser if seat in asked else None
        return CustomStatus(asked, tuple(public), chosen, tuple(done), adviser)

    def _call(self, step: Callable[..., Any], *args: object) -> Any:
        return self._code.call(run_noting, self._made, _explaining_asks, step, *args)

    def _run(self, state: State, reply: object) -> None:
        """Go on with the designer's function until someone has a choice, or it or the hand ends."""
        while state.is_contested:
            reset_uses(self._table)
            has_ended, yielded = self._call(_next_step, self._steps, reply)
            if has_ended:
                self._finish(state, yielded)
                return
            try:
                self._ask(state, yielded)
            except DesignError as error:
                raise error.at(self._where) from None
            if self.turn is not None:
                return
            reply = self._carry_out(state)
        self._finish(state, None)  # Folds have ended the hand, so the rest of it is not run.

    def _ask(self, state: State, yielded: object) -> None:
        self._asks, self._is_list = checked_questions(state, yielded), not isinstance(yielded, Ask)
        self._asked += self._asks
        self._questions_asked += max(1, len(self._asks))
        if self._questions_asked > MOST_QUESTIONS:
            raise DesignError(
                f"The phase has asked {MOST_QUESTIONS:,} questions, which is the most. "
                "Does it ever end?"
            )
        self._decisions, self._answers = {}, {}
        for ask in self._asks:
            decision = decision_for(state, ask, is_alone=len(self._asks) == 1)
            seen = secret_cards(state, ask, decision)
            state.undo_barrier += bool(seen)
            if len(ask.options) > 1:
                self._decisions[ask.seat] = decision
                continue
            self._answers[ask.seat] = ask.options[0]
            # Its player has no turn in which to see them. What they take, they see in their hand.
            kept = missing_from(ask.options[0].give, ask.options[0].take)
            if peeked := missing_from(missing_from(ask.cards, kept), seen):
                reveal(state, peeked, ask.seat, ask.prompt)
        self.turn = next(iter(self._decisions), None)
        questions = [
            (ask.seat, ask.prompt, ask.cards, [each.as_seen_by_others() for each in ask.options])
            for ask in self._asks
        ]
        _leave_trace(state, self._where, questions)

    def _carry_out(self, state: State) -> object:
        """Carry out the answers, and give them in the shape that the questions were yielded in."""
        answers = [(ask, self._answers[ask.seat]) for ask in self._asks]
        try:
            carry_out(state, answers)
        except DesignError as error:
            raise error.at(self._where) from None
        for ask, option in answers:
            if len(ask.options) == 1 and not option.face_up:
                state.fresh[ask.seat] += missing_from(option.give, option.take)
        return [option for _, option in answers] if self._is_list else answers[0][1]

    def _finish(self, state: State, returned: object) -> None:
        first = returned[0] if isinstance(returned, list) and returned else returned
        if isinstance(first, Ask):
            problem = "The phase returns an Ask. Write yield Ask(...)."
            raise DesignError(problem).at(self._code.where())
        if isgenerator(returned):
            problem = "The phase returns a helper's questions. Write yield from, not return."
            raise DesignError(problem).at(self._code.where())
        note_used(self._made, self._asked)
        _leave_trace(state, self._code.where(), None)

    @property
    def _where(self) -> str:
        """The file and line of the `yield` that the designer's function has stopped at."""
        return self._code.where((frame, frame.f_lineno) for frame in self._frames())

    @property
    def _adviser(self) -> PhaseFunction | None:
        """The innermost of the phases now running that has a `@f.bot`."""
        _, *inner = self._frames()
        advisers = (ADVISERS.get(frame.f_code) for frame in reversed(inner))
        return next(filter(None, advisers), self._code if self._code.chooser else None)

    def _frames(self) -> Iterator[FrameType]:
        """The frames of the designer's function, and of those that it yields from."""
        steps = self._steps
        while isgenerator(steps) and steps.gi_frame:
            yield steps.gi_frame
            steps = steps.gi_yieldfrom


@cache
def _note_calls_of_helpers(function: Callable[..., Any]) -> None:
    """Do for the top of a file that Python imported what our own loader does for all of one."""
    names = function.__globals__
    for name, helper in list(names.items()):
        if isfunction(helper) and isgeneratorfunction(helper) and helper.__globals__ is names:
            names[name] = noting_calls(helper)


def _explaining_asks(step: Callable[..., Any], *args: object) -> Any:
    """Run a step, and explain the error of a question that is read as if it were its answer."""
    try:
        return step(*args)
    except AttributeError as error:
        if isinstance(error.obj, Ask):
            problem = "An Ask is not yielded. Write yield Ask(...)."
        elif isgenerator(error.obj):
            problem = f"{error.obj.__name__}(...) has not run. Write yield from before it."
        else:
            raise
        raise DesignError(problem).with_traceback(error.__traceback__) from None


def _next_step(steps: Generator[object, Any, object], reply: object) -> tuple[bool, object]:
    """Whether the function has ended, and what it returned or yielded."""
    try:
        return False, steps.send(reply)
    except StopIteration as end:
        return True, end.value


def _leave_trace(state: State, where: str, questions: object) -> None:
    position = (questions, tuple(state.cards), state.flop, len(state.stock), tuple(state.log))
    state.trace += ((where, position),)
