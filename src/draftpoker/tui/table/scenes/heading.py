"""The top of every table screen: the game, and where the hand has got to."""

from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.view import View
from draftpoker.text.lines import spaced
from draftpoker.text.narration import game_title, stakes
from draftpoker.text.phases import phase_words
from draftpoker.tui.table.scene import Heading
from draftpoker.tui.terminal.drawing.spans import Parts, coloured


def heading_of(view: View, aside: Parts, notice: str = "") -> Heading:
    stops = [phase_words(view.rules, at).short for at in range(len(view.rules.phases))]
    here = len(stops) if view.outcome and view.outcome.showdown else view.phase_index
    if view.board and isinstance(view.status, FlopStatus | WinstonStatus):  # They have the middle.
        aside = (*coloured(["board ", *spaced(view.board), " · "], ()), *aside)
    return Heading(
        game_title(view.rules), stakes(view.rules), aside, (*stops, "show"), here, notice
    )
