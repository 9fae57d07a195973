"""A game in three or four steps, each with a picture. It is read off the schedule."""

from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.hands import with_article
from draftpoker.text.lines import counted
from draftpoker.text.phases import OutlineStep, phase_words

_MOST_DRAFTING_STEPS = 2


def outline(rules: Rules, usual_winner: str = "") -> list[OutlineStep]:
    """The steps of the picture card, for rules that have been settled for a table."""
    kinds = [type(phase) for phase in rules.phases]
    firsts = [at for at, kind in enumerate(kinds) if kinds.index(kind) == at]
    steps = [step for at in firsts if (step := phase_words(rules, at).step)]
    if len(steps) > _MOST_DRAFTING_STEPS:  # A deal is what everyone knows already.
        steps = [step for step in steps if step.title != "The deal"][:_MOST_DRAFTING_STEPS]
    if rules.betting_rounds:
        rounds = counted(rules.betting_rounds, "round")
        text = f"In {rounds}, as in any poker: check or bet; then fold, call or raise."
        steps.append(OutlineStep("Bet as you go", text))
    return [*steps, _showdown(rules, usual_winner)]


def _showdown(rules: Rules, usual_winner: str) -> OutlineStep:
    twists = {
        "The best low takes half.": rules.scorer.splits_pots,
        "Aces are low, and pairs count against you.": rules.scoring == "low",
        f"Every {rules.wild} is wild.": rules.wild != "none",
        "Jokers are wild.": rules.jokers,
        "You cannot always look at your picks.": rules.peek != "any-time",
    }
    text = " ".join([*(twist for twist, applies in twists.items() if applies), usual_winner])
    if rules.scoring == "low":
        return OutlineStep("The lowest five cards win", text, "7h 5c 4d 2s Ac")
    return OutlineStep("The best five cards win", text, "9s 9h 9d Jc Js")


def what_usually_wins(made: MadeHand | None, players: int) -> str:
    if made is None:
        return ""
    name = made.name if made.category is None else made.category.label
    return f"With {players} players, it usually takes {with_article(name)} or better."
