"""Who to call next, so that the laptop is passed as little as the rules allow."""

from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.game.session import Session


def next_to_call(session: Session, holder: int | None, *, is_looking: bool) -> int | None:
    """The seat to call next. `holder` had the laptop last, and may still be looking."""
    ready, turn = session.to_act, session.turn
    if turn is None:
        return None
    if is_looking and holder in ready:
        return holder
    # Bots first, so that a person finds all their packs waiting.
    if bots := [seat for seat in ready if not session.is_person(seat)]:
        return turn if turn in bots else bots[0]
    if holder is None:
        return turn
    status = session.view().status
    if isinstance(status, PassingStatus):
        seat = holder
        while seat not in ready:
            seat = status.passes_to[seat]
        return seat
    # The laptop is about to go round for a look at a new card, and is already here.
    both_have_news = session.has_unseen_card(holder) and session.has_unseen_card(turn)
    return holder if both_have_news and session.is_person(holder) else turn
