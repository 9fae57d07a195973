"""Noticing a question that a phase makes and never asks, as when `yield from` is left out.

Python takes no notice of a generator that is never run. So each one that a phase makes is noted
here, along with each `Ask`. One that is thrown away on the spot is a mistake at once. One that is
kept may be for a rare case, and is a mistake if no trial hand ever uses it.
"""

import dis
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache, wraps
from inspect import GEN_CREATED, currentframe, getgeneratorstate, isgenerator
from types import CodeType
from typing import Any, NamedTuple

from draftpoker.engine.custom.code import place
from draftpoker.engine.errors import DesignError


class Call(NamedTuple):
    """A place in a designer's code that makes an `Ask` or a generator."""

    name: str
    """What is called there."""
    filename: str
    line: int

    @property
    def mistake(self) -> DesignError:
        problem = f"{self.name}(...) never runs. Write yield from {self.name}(...)."
        if self.name == "Ask":
            problem = "An Ask is not yielded. Write yield Ask(...)."
        return DesignError(problem).at(place(self.filename, self.line))


Made = list[tuple[object, Call]]

_made: ContextVar[Made | None] = ContextVar("made", default=None)
_is_used: ContextVar[dict[Call, bool] | None] = ContextVar("is_used", default=None)


def run_noting(made: Made, step: Callable[..., Any], *args: object) -> Any:
    """Run a step of a phase, and add to `made` whatever it makes."""
    token = _made.set(made)
    try:
        return step(*args)
    finally:
        _made.reset(token)


def is_in_a_phase() -> bool:
    return _made.get() is not None


def note_made(thing: object, name: str) -> None:
    """Note an `Ask` or a generator. Only the function that the designer called may call this."""
    made, frame = _made.get(), currentframe()
    if made is None or not (frame and frame.f_back and (caller := frame.f_back.f_back)):
        return
    call = Call(name, caller.f_code.co_filename, caller.f_lineno)
    if _drops_the_result(caller.f_code, caller.f_lasti):
        raise call.mistake
    made.append((thing, call))


def noting_calls(generator_function: Callable[..., Any]) -> Callable[..., Any]:
    """The same function, with each generator that a phase gets from it noted."""

    @wraps(generator_function)
    def noted(*args: Any, **named: Any) -> Any:
        steps = generator_function(*args, **named)
        note_made(steps, generator_function.__name__)
        return steps

    vars(noted)["notes_calls_of"] = generator_function
    return noted


def note_used(made: Made, asked: list[Any]) -> None:
    """In trial hands, record which of the things that a phase made it went on to use."""
    if (is_used := _is_used.get()) is None:
        return
    yielded = set(map(id, asked))
    for thing, call in made:
        has_run = isgenerator(thing) and getgeneratorstate(thing) != GEN_CREATED
        is_used[call] = is_used.get(call) or has_run or id(thing) in yielded


@contextmanager
def refusing_what_is_never_used() -> Iterator[None]:
    is_used: dict[Call, bool] = {}
    token = _is_used.set(is_used)
    try:
        yield
    finally:
        _is_used.reset(token)
    for call in is_used:
        if not is_used[call]:
            raise call.mistake


@lru_cache(maxsize=1024)
def _drops_the_result(code: CodeType, call_offset: int) -> bool:
    following = (each for each in dis.get_instructions(code) if each.offset > call_offset)
    return next(following).opname == "POP_TOP"
