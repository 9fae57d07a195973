"""A hand's log, to scroll through."""

from collections.abc import Sequence

from draftpoker.engine.view import View
from draftpoker.text.lines import named
from draftpoker.text.narration import story
from draftpoker.text.results import full_results
from draftpoker.tui.terminal.drawing.spans import coloured
from draftpoker.tui.terminal.widgets.reader import Reader


def log_reader(view: View, colours: Sequence[str], looks: Sequence[tuple[int, int]] = ()) -> Reader:
    """`looks` are those out of turn: each a seat, and how many events came before it."""
    lines = story(view)
    for seat, when in reversed(looks):
        lines.insert(when, [named(view, seat), " looks at their cards, out of turn"])
    if view.outcome:
        lines += [[], *full_results(view)]
    page = [coloured(line, colours) for line in lines]
    return Reader({f"Hand {view.number}": page}, from_end=True)
