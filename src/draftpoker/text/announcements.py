"""What stays on every screen for a while in a designer's game: what was said, and what is wild."""

from draftpoker.engine.cards.card import RANK_LETTERS, Cards
from draftpoker.engine.events import Move, Said
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, spaced


def lately_said(view: View) -> list[str]:
    """What was said, the earliest first. Each stays until all who can still move have moved."""
    if not view.rules.custom_phases:
        return []
    yet_to_move = {seat for seat in view.live if view.stacks[seat]} or set(view.live)
    said = []
    for event in reversed(view.log):
        if isinstance(event, Said):
            said.append(event.text)
        elif isinstance(event, Move):
            yet_to_move.discard(event.seat)
        if not yet_to_move:
            break
    return said[::-1]


def wild_now(view: View) -> str:
    """The wild ranks, such as "Wild: Q 7", in a game whose phases may change them."""
    ranks = sorted(view.scorer.wild_ranks, reverse=True) if view.rules.custom_phases else ()
    letters = [RANK_LETTERS[rank - 2].replace("T", "10") for rank in ranks]
    return f"Wild: {' '.join(letters)}" if letters else ""


def shown_in_secret(cards: Cards) -> Line:
    return ["Shown only to you: ", *spaced(cards)] if cards else []
