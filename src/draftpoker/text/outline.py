"""A game in three or four steps, each with a picture. It is read off the schedule."""

from typing import NamedTuple

from draftpoker.engine.cards.scoring import MadeHand
from draftpoker.engine.phases.catalogue import Phase
from draftpoker.engine.phases.choosing import Discard, Give, Show
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.hands import with_article
from draftpoker.text.lines import counted, listed
from draftpoker.text.rulebook import way_of

_MOST_DRAFTING_STEPS = 2


class Step(NamedTuple):
    title: str
    text: str
    cards: str = ""
    """The picture: cards, with a dash for one that lies face down. With none, it is chips."""
    labels: tuple[str, ...] = ()
    lifted: int | None = None


def outline(rules: Rules, usual_winner: str = "") -> list[Step]:
    """For rules that have been settled for a table."""
    firsts = {type(phase): phase for phase in reversed(rules.phases)}
    steps = [
        step for p in sorted(firsts.values(), key=rules.phases.index) if (step := _step(p, rules))
    ]
    if len(steps) > _MOST_DRAFTING_STEPS:  # A deal is what everyone knows already.
        steps = [step for step in steps if step.title != "The deal"][:_MOST_DRAFTING_STEPS]
    if rules.betting_rounds:
        rounds = counted(rules.betting_rounds, "round")
        text = f"In {rounds}, as in any poker: check or bet; then fold, call or raise."
        steps.append(Step("Bet as you go", text))
    return [*steps, _showdown(rules, usual_winner)]


def _step(phase: Phase, rules: Rules) -> Step | None:
    match phase:
        case PassDraft(keep=keep, direction=direction):
            text = (
                f"Keep {'one card' if keep == 1 else keep} and pass the rest "
                f"{way_of(rules, direction)}. Take up the next pack, and so on, until you hold "
                f"{rules.card_counts[-1].held}."
            )
            return Step(
                "Keep a card, pass the pack", text, "9s Kd 7c 4h", ("keep", "▶", "▶", "▶"), 0
            )
        case WinstonDraft():
            text = "Look at pile 1. Take one of its cards, or pass on to the next pile for good."
            return Step("Take it or leave it", text, "9s - - -", ("1", "2", "3", "stock"), 0)
        case FlopDraft(laps):
            taken = "a card" if laps == 1 else f"{laps} cards, one a lap,"
            first = rules.draft_order.partition("-")[0]
            text = f"Everyone takes {taken} from the flop. The {first} hand showing goes first."
            return Step("Pick from the flop", text, "Kh 8c Qs 4d", ("", "take"), 1)
        case Deal(down, up):
            dealt = [f"{count} face {way}" for count, way in ((down, "down"), (up, "up")) if count]
            cards = " ".join([*["-"] * down, *["8d", "Js", "4c", "Qh", "2s"][:up]][:5])
            return Step("The deal", f"Everyone gets {listed(dealt)}.", cards)
        case Give(count, direction):
            text = f"Everyone hands {counted(count, 'card')} {way_of(rules, direction)}, unseen."
            return Step("Give cards away", text, "Ks Kd 7c 2h", ("", "", "", "give"), 3)
        case Discard(count):
            text = f"Everyone throws away {counted(count, 'card')}, unseen."
            return Step("Discard", text, "Ks Kd 7c 2h", ("", "", "", "drop"), 3)
        case Show():
            return Step("Turn cards up", "You choose which to show.", "- - Jd", ("", "", "show"), 2)
        case Board():
            shared = counted(rules.card_counts[-1].board, "card")
            return Step("The board", f"Everyone can use its {shared}.", "Qd")
        case _:
            return None


def _showdown(rules: Rules, usual_winner: str) -> Step:
    twists = {
        "The best low takes half.": rules.scorer.splits_pots,
        "Aces are low, and pairs count against you.": rules.scoring == "low",
        f"Every {rules.wild} is wild.": rules.wild != "none",
        "Jokers are wild.": rules.jokers,
        "You cannot always look at your picks.": rules.peek != "any-time",
    }
    text = " ".join([*(twist for twist, applies in twists.items() if applies), usual_winner])
    if rules.scoring == "low":
        return Step("The lowest five cards win", text, "7h 5c 4d 2s Ac")
    return Step("The best five cards win", text, "9s 9h 9d Jc Js")


def what_usually_wins(made: MadeHand | None, players: int) -> str:
    if made is None:
        return ""
    name = made.name if made.category is None else made.category.label
    return f"With {players} players, it usually takes {with_article(name)} or better."
