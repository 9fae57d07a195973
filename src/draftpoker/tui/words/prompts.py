"""The line that says who should do what."""

from typing import assert_never

from draftpoker.engine.events import RoundOpened
from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassDraft, PassingStatus
from draftpoker.engine.phases.winston import WinstonDraft, WinstonStatus
from draftpoker.engine.view import View
from draftpoker.tui.hotseat import HotSeat
from draftpoker.tui.words.narration import why_first
from draftpoker.tui.words.text import Line, counted


def prompt(seat: HotSeat) -> Line:
    view, chooser = seat.public, seat.chooser
    assert view.turn is not None
    name = view.players[view.turn]
    if seat.lingering:
        return ["You passed all three piles, so the top card of the stock is yours."]
    if seat.person is None:
        is_bot = seat.session.player_at(view.turn).bot
        return [f"{name} is thinking… " if is_bot else f"{name} is away. ", why_first(view)]
    if chooser is None:
        return [f"Pass the laptop to {name}, {_errand(view)}."]
    decision, status = chooser.decision, view.status
    assert status is not None
    match status:
        case BettingStatus():
            if isinstance(view.log[-1], RoundOpened):
                return [f"{why_first(view)}."]
            if decision.to_call:
                return [f"{name}: {decision.to_call:,} to call, into a pot of {view.pot:,}."]
            return [f"{name}: check or bet. {why_first(view)}."]
        case FlopStatus():
            return [f"{name}: take a card. {why_first(view)}."]
        case WinstonStatus(next_pile):
            beyond = "the stock" if next_pile is None else f"pile {next_pile + 1}"
            return [f"{name}: take a card from pile {view.pile + 1}, or pass to {beyond}."]
        case PassingStatus():
            neighbour = view.players[status.passes_to[view.turn]]
            pick, rest = view.held[view.turn] + 1, counted(len(decision.cards) - 1, "card")
            return [f"{name}: pick {pick}. Keep one, and pass {rest} to {neighbour}."]
        case _:
            assert_never(status)


def _errand(view: View) -> str:
    if isinstance(view.phase, PassDraft):
        return "who has a pack to pick from"
    if isinstance(view.phase, WinstonDraft):
        return f"who looks at pile {view.pile + 1}"
    return "who has a new card to see"
