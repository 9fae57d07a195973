"""The line that says who should do what."""

from draftpoker.engine.phases import PassDraft, WinstonDraft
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
    decision = chooser.decision
    if decision.kind == "bet":
        if view.log[-1].kind == "round":
            return [f"{why_first(view)}."]
        if decision.to_call:
            return [f"{name}: {decision.to_call:,} to call, into a pot of {view.pot:,}."]
        return [f"{name}: check or bet. {why_first(view)}."]
    if decision.kind == "flop":
        return [f"{name}: take a card. {why_first(view)}."]
    if decision.kind == "pile":
        beyond = f"pile {view.pile + 2}" if view.pile + 1 < len(view.piles) else "the stock"
        return [f"{name}: take a card from pile {view.pile + 1}, or pass to {beyond}."]
    ring = view.live[:: view.pass_step]
    neighbour = view.players[ring[(ring.index(view.turn) + 1) % len(ring)]]
    rest = counted(len(decision.cards) - 1, "card")
    return [f"{name}: pick {view.held[view.turn] + 1}. Keep one, and pass {rest} to {neighbour}."]


def _errand(view: View) -> str:
    if isinstance(view.phase, PassDraft):
        return "who has a pack to pick from"
    if isinstance(view.phase, WinstonDraft):
        return f"who looks at pile {view.pile + 1}"
    return "who has a new card to see"
