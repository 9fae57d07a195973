"""What stays on every screen in a designer's game: its news, what is wild, and seats' tags."""

from draftpoker.engine.cards.card import RANK_LETTERS, with_faces
from draftpoker.engine.events import Announcement, Move, OptionChosen, Tagged
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, chips
from draftpoker.text.narration import describe_event


def lately_said(view: View) -> list[Line]:
    """The news, the earliest first. Each stays until all who can still move have moved."""
    if not view.rules.custom_phases:
        return []
    yet_to_move = {seat for seat in view.live if view.stacks[seat]} or set(view.live)
    said = []
    for event in reversed(view.log):
        if isinstance(event, Announcement):
            said.append(describe_event(event, view))
        elif isinstance(event, Move) and not (isinstance(event, OptionChosen) and event.is_forced):
            yet_to_move.discard(event.seat)
        if not yet_to_move:
            break
    return said[::-1]


def wild_now(view: View) -> str:
    """The wild ranks, such as "Wild: Q 7", in a game whose phases may change them."""
    ranks = sorted(view.scorer.wild_ranks, reverse=True) if view.rules.custom_phases else ()
    letters = [RANK_LETTERS[rank - 2].replace("T", "10") for rank in ranks]
    return f"Wild: {' '.join(letters)}" if letters else ""


def tag_of(view: View, seat: int) -> str:
    """The words that a designer's phase has put on a seat."""
    log = reversed(view.log) if view.rules.custom_phases else ()
    return with_faces(next((e.text for e in log if isinstance(e, Tagged) and e.seat == seat), ""))


def chips_due(view: View, seat: int) -> str:
    """What other players have paid to a seat, and it has yet to collect."""
    log = view.log if view.rules.custom_phases else ()
    due = sum([e.paid for e in log if isinstance(e, OptionChosen) and e.paid_to == seat])
    return f"+{chips(due)} due" if due else ""
