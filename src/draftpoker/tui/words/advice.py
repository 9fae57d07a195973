"""What the sharp bot would do."""

from random import Random

from draftpoker.bots.registry import without_waiting
from draftpoker.bots.sharp import Sharp
from draftpoker.engine.view import View
from draftpoker.tui.words.narration import instruction
from draftpoker.tui.words.text import plain


def advice(view: View) -> str:
    """It takes about as long as a bot's move, so it belongs on another thread."""
    assert view.decision
    sharp = Sharp()
    if without_waiting(sharp, view.rules) is not sharp:
        return "Sharp is still learning these rules. Ask again in a minute."
    action, chance, _ = sharp.advise(view, Random(len(view.log)))
    move = plain(instruction(action, view.decision.to_call))
    odds = "under 1%" if chance < 0.01 else "over 99%" if chance > 0.99 else f"{chance:.0%}"
    return f"Sharp would {move}. Chance of winning a showdown: {odds}."
