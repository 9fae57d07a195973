"""The line that says who should do what."""

from typing import assert_never

from draftpoker.engine.actions import Decision
from draftpoker.engine.cards.card import Cards
from draftpoker.engine.events import RoundOpened
from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.view import View
from draftpoker.tui.words.narration import why_first
from draftpoker.tui.words.text import Line, counted, named

LAPTOP_IN_THE_MIDDLE = "Laptop in the middle: say it aloud, and anyone can key it in."
OPENED_BEFORE = "Your cards were opened before this, and no move was made. Was that you?"


def to_choose(view: View, decision: Decision) -> Line:
    seat, status = decision.actions[0].seat, view.status
    name = named(view, seat)
    assert status is not None
    match status:
        case BettingStatus():
            if decision.to_call:
                return [name, f": {decision.to_call:,} to call, into a pot of {view.pot:,}."]
            if isinstance(view.log[-1], RoundOpened):
                return why_first(view)
            return [name, ": check or bet."]
        case FlopStatus():
            return [name, ": take a card. ", *why_first(view)]
        case WinstonStatus(next_pile):
            beyond = "the stock" if next_pile is None else f"pile {next_pile + 1}"
            return [f"Take a card from pile {view.pile + 1}, or pass to {beyond}."]
        case PassingStatus():
            pick = f"Pick {view.held[seat] + 1} of {view.rules.card_counts[-1].held}"
            rest = "the other goes" if len(decision.cards) == 2 else "the rest go"
            return [f"{pick}: keep one, and {rest} to ", named(view, status.passes_to[seat])]
        case _:
            assert_never(status)


def to_hand_over(view: View, seat: int, *, has_it: bool) -> Line:
    lead = "The laptop stays with " if has_it else "Pass the laptop to "
    return [lead, named(view, seat), f", {_errand(view, seat)}."]


def to_wait(view: View, seat: int, *, is_bot: bool) -> Line:
    return [named(view, seat), " is thinking… " if is_bot else " is away. ", *why_first(view)]


def to_look(view: View, fresh: Cards) -> Line:
    """For open cards that have no move to make."""
    if fresh and view.looks and view.looks[-1].source == "stock":
        return ["You passed all three piles, so the top card of the stock is yours."]
    if fresh:
        return ["You have a new card. Hide your cards when you have seen it."]
    return ["It is not your turn. Hide your cards when you have seen them."]


def _errand(view: View, seat: int) -> str:
    status = view.status
    match status:
        case PassingStatus(goal):
            picks = min(len(view.packs[seat]), goal - view.held[seat])
            return f"who has {counted(picks, 'pick')} to make"
        case WinstonStatus():
            return f"who looks at pile {view.pile + 1}"
        case BettingStatus() | FlopStatus() | None:
            return "who has a new card to see"
        case _:
            assert_never(status)
