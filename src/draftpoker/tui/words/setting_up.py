"""What a choice of game and table means for the evening."""

from draftpoker.engine.rules.option import YOKER
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.sampling import Sample
from draftpoker.tui.words.text import counted

_A_CROWD = 5


def what_it_means(settled: Rules, people: int, sample: Sample | None) -> str:
    """`sample` is None until it has been worked out."""
    sentences = (
        [f"About {counted(max(1, round(sample.minutes)), 'minute')} a hand."] if sample else []
    )
    if warning := small_bet_warning(settled):
        sentences.insert(0, warning)
    elif settled.draft == "winston":
        sentences.insert(0, "Two or three players get the Winston draft, from piles, not packs.")
    elif settled.family == YOKER and people >= _A_CROWD and settled.betting_rounds > 2:
        sentences.insert(0, "Quick Yoker suits five or more: see Change game.")
    return " ".join(sentences)
