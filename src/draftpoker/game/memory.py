"""The memory panel: what one player has seen, and what has happened since they last moved."""

from typing import NamedTuple

from draftpoker.engine.view import View
from draftpoker.text.lines import Line
from draftpoker.text.memory import draft_memory, since_last_turn


class Section(NamedTuple):
    title: str
    lines: list[Line]


def memory_of(own: View) -> list[Section]:
    nothing = "Nothing yet." if own.cards is not None else "The peek rule keeps that from you."
    seen = Section("What you have seen", draft_memory(own) or [[nothing]])
    if own.outcome:  # The log has the result, which the table may not have been shown yet.
        return [seen]
    return [seen, Section("Since your last turn", since_last_turn(own) or [["Nothing in public"]])]
