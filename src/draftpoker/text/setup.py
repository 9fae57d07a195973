"""What setup says about a choice of game."""

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import YOKER
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.text.lines import counted

_A_CROWD = 5


def what_it_means(settled: Rules, people: int, minutes: float | None) -> str:
    """A line for setup on what to expect. `minutes` a hand is None until it is worked out."""
    sentences = [f"About {counted(max(1, round(minutes)), 'minute')} a hand."] if minutes else []
    if warning := small_bet_warning(settled):
        sentences.insert(0, warning)
    elif settled.draft == "winston":
        sentences.insert(0, "Two or three players get the Winston draft, from piles, not packs.")
    elif settled.family == YOKER and people >= _A_CROWD and settled.betting_rounds > 2:
        sentences.insert(0, "Quick Yoker suits five or more: see Change game.")
    return " ".join(sentences)
