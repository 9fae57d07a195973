"""What the sharp bot would do."""

from random import Random

from draftpoker.engine.view import View
from draftpoker.tui.paint.canvas import text_of
from draftpoker.tui.words.narration import order


def advice(view: View) -> str:
    """It takes about as long as a bot's move, so it belongs on another thread."""
    from draftpoker.bots.sharp import Sharp  # It brings NumPy, which slows a launch.

    assert view.decision
    action, chance = Sharp().advise(view, Random(len(view.log)))
    move = " ".join(text_of(part).strip() for part in order(action, view.decision.to_call))
    return f"Sharp would {move}, with a {chance:.0%} chance of winning a showdown."
