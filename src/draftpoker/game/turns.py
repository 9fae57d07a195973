"""Who the laptop calls next, so that it is passed as little as the rules allow."""

from collections.abc import Sequence

from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.game.session import Session


def next_bot(session: Session) -> int | None:
    """A seat that may act now and that no person plays."""
    bots = [seat for seat in session.to_act if not session.is_person(seat)]
    return session.turn if session.turn in bots else next(iter(bots), None)


def next_to_call(session: Session, holder: int | None, *, is_looking: bool) -> int | None:
    """The seat to call next. `holder` had the laptop last, and may still be looking."""
    if is_looking and holder in session.to_act:
        return holder
    if (bot := next_bot(session)) is not None:  # First, so that a person finds all their packs.
        return bot
    ready = [seat for seat in session.to_act if not session.is_on_a_phone(seat)]
    if not ready:
        return session.turn
    turn = session.turn if session.turn in ready else ready[0]
    if holder is None or turn is None:
        return turn
    if holder in ready:
        return holder
    view = session.view()
    if isinstance(status := view.status, PassingStatus):
        seat = holder
        while seat not in ready:
            seat = status.passes_to[seat]
        return seat
    # The laptop is about to go round for a look at a new card, and is already here.
    both_have_news = session.has_unseen_card(holder) and session.has_unseen_card(turn)
    is_here = session.is_person(holder) and not session.is_on_a_phone(holder)
    return holder if both_have_news and is_here and _will_move_in_public(view, holder) else turn


def _will_move_in_public(view: View, seat: int) -> bool:
    """Whether the seat has a bet or a flop pick to come in this phase, and so needs a look."""
    if isinstance(view.status, FlopStatus):
        return seat in view.status.still_to_pick
    return isinstance(view.status, BettingStatus) and view.stacks[seat] > 0


def holding_things_up(view: View, to_act: Sequence[int]) -> list[int]:
    """Those who are to move, or in a draft of packs those of them with the longest queue."""
    if not isinstance(view.status, PassingStatus):
        return list(to_act)
    behind = {seat: (len(view.packs[seat]), -view.held[seat]) for seat in to_act}
    return [seat for seat in to_act if behind[seat] == max(behind.values())]
