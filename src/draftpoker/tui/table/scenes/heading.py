"""The top of every table screen: the game, and where the hand has got to."""

from typing import assert_never

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Phase
from draftpoker.engine.phases.choosing import Discard, Give, Show
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.phases.flop import FlopDraft, FlopStatus
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft, WinstonStatus
from draftpoker.engine.view import View
from draftpoker.text.lines import spaced
from draftpoker.text.narration import game_title, stakes
from draftpoker.tui.table.scene import Heading
from draftpoker.tui.terminal.drawing.spans import Parts, coloured


def heading_of(view: View, aside: Parts, notice: str = "") -> Heading:
    held = [0, *(count.held for count in view.rules.card_counts)]
    stops = [_stop(phase, held[at], held[at + 1]) for at, phase in enumerate(view.rules.phases)]
    here = len(stops) if view.outcome and view.outcome.showdown else view.phase_index
    if view.board and isinstance(view.status, FlopStatus | WinstonStatus):  # They have the middle.
        aside = (*coloured(["board ", *spaced(view.board), " · "], ()), *aside)
    return Heading(
        game_title(view.rules), stakes(view.rules), aside, (*stops, "show"), here, notice
    )


def _stop(phase: Phase, held_before: int, held: int) -> str:
    match phase:
        case Bet():
            return "bet"
        case Deal():
            return "deal"
        case DealPacks():
            return ""
        case Board():
            return "board"
        case Give() | Discard():
            return phase.verb
        case Show():
            return "reveal"
        case FlopDraft():
            return "flop"
        case PassDraft(picks) | WinstonDraft(picks):
            return f"pick {held}" if picks == 1 else f"picks {held_before + 1}-{held}"
        case _:
            assert_never(phase)
