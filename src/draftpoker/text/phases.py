"""The words for each kind of phase: on the table, in the help, and on the picture card."""

from dataclasses import replace
from typing import NamedTuple, assert_never

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.choosing import Discard, Give, Show
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.options import Direction
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.lines import counted, listed


class OutlineStep(NamedTuple):
    """One step of the picture card."""

    title: str
    text: str
    cards: str = ""
    """The picture: cards, with a dash for one that lies face down. With none, it is chips."""
    labels: tuple[str, ...] = ()
    lifted: int | None = None


class PhaseWords(NamedTuple):
    short: str
    """Its name in the track at the top of the table. An empty one is left out."""
    rule: str = ""
    """Its paragraph in the help."""
    step: OutlineStep | None = None
    purpose: str = ""
    """Where players choose among their own cards, the end of "Choose one to …"."""


def phase_words(rules: Rules, index: int) -> PhaseWords:
    """The words for the phase at that place in the schedule."""
    match phase := rules.phases[index]:
        case Bet():
            return PhaseWords("bet")
        case DealPacks(size):
            return PhaseWords("", f"Everyone gets a face-down pack of {size} cards.")
        case PassDraft():
            return _pass_draft(phase, rules, _picks(rules, index, phase.picks))
        case WinstonDraft(picks):
            return _winston_draft(_picks(rules, index, picks))
        case FlopDraft(laps):
            return _flop_draft(laps, rules)
        case Deal(down, up):
            dealt = listed([f"{n} face {way}" for n, way in ((down, "down"), (up, "up")) if n])
            cards = " ".join([*["-"] * down, *["8d", "Js", "4c", "Qh", "2s"][:up]][:5])
            step = OutlineStep("The deal", f"Everyone gets {dealt}.", cards)
            return PhaseWords("deal", f"Everyone is dealt {dealt}.", step)
        case Board(count):
            shared = counted(rules.card_counts[-1].board, "card")
            rule = f"The board gets {counted(count, 'card')}, face up, for everyone to use."
            return PhaseWords(
                "board", rule, OutlineStep("The board", f"Everyone can use its {shared}.", "Qd")
            )
        case Give(count, direction):
            way = _way(rules, direction)
            text = f"Everyone hands {counted(count, 'card')} {way}, unseen."
            step = OutlineStep("Give cards away", text, "Ks Kd 7c 2h", ("", "", "", "give"), 3)
            rule = f"Everyone passes {count} of their face-down cards {way}, all at once."
            return PhaseWords("give", rule, step, "give")
        case Discard(count):
            text = f"Everyone throws away {counted(count, 'card')}, unseen."
            step = OutlineStep("Discard", text, "Ks Kd 7c 2h", ("", "", "", "drop"), 3)
            rule = f"Everyone discards {count} of their face-down cards, unseen."
            return PhaseWords("discard", rule, step, "discard, unseen")
        case Show(count):
            step = OutlineStep(
                "Turn cards up", "You choose which to show.", "- - Jd", ("", "", "show"), 2
            )
            rule = f"Everyone turns up {count} of their face-down cards, all at once."
            return PhaseWords("reveal", rule, step, "turn face up")
        case _:
            assert_never(phase)


def _picks(rules: Rules, index: int, picks: int) -> str:
    held = rules.card_counts[index].held
    return f"pick {held}" if picks == 1 else f"picks {held - picks + 1}-{held}"


def _way(rules: Rules, direction: Direction | None) -> str:
    alternating = "left in odd-numbered hands and right in even ones"
    return direction or rules.pass_direction.replace("alternate", alternating)


def _pass_draft(phase: PassDraft, rules: Rules, short: str) -> PhaseWords:
    way, kept = _way(rules, phase.direction), counted(phase.keep, "card").replace("1", "one")
    passes = [each for each in rules.phases if isinstance(each, PassDraft)]
    gained = sum(each.picks for each in passes if replace(each, picks=phase.picks) == phase)
    rule = (
        f"Keep {kept} of the pack, pass the rest {way}, and pick up the next. "
        f"That gives you {counted(gained, 'card')}{', face up' if phase.up else ''}. "
        "If you fold, the pack waiting for you leaves play."
    )
    text = (
        f"Keep {kept.removesuffix(' cards')} and pass the rest {way}. Take up the next pack, "
        f"and so on, until you hold {rules.card_counts[-1].held}."
    )
    labels = ("keep", "▶", "▶", "▶")
    return PhaseWords(
        short, rule, OutlineStep("Keep a card, pass the pack", text, "9s Kd 7c 4h", labels, 0)
    )


def _winston_draft(short: str) -> PhaseWords:
    rule = (
        "Winston draft: there are three face-down piles. Look at pile 1, and take one of its cards "
        "or pass to the next pile, with no going back. A passed pile grows, up to three cards. "
        "Pass all three, and you get the top of the stock. The cards left in a pile that you take "
        "from are buried under the stock."
    )
    text = "Look at pile 1. Take one of its cards, or pass on to the next pile for good."
    step = OutlineStep("Take it or leave it", text, "9s - - -", ("1", "2", "3", "stock"), 0)
    return PhaseWords(short, rule, step)


def _flop_draft(laps: int, rules: Rules) -> PhaseWords:
    first, spare = rules.draft_order.partition("-")[0], rules.spare_cards
    taken = "a card"
    rule = (
        f"A face-up flop has a card for each player and {spare} spare. Everyone takes one, face "
        f"up, the {first} hand showing first. What is left stays for the next flop."
    )
    if laps > 1:
        taken = f"{laps} cards, one a lap,"
        rule = (
            f"A face-up flop has {laps} cards for each player and {spare} spare. Take one a lap, "
            f"the {first} hand showing first. Every second lap runs backward."
        )
    text = f"Everyone takes {taken} from the flop. The {first} hand showing goes first."
    step = OutlineStep("Pick from the flop", text, "Kh 8c Qs 4d", ("", "take"), 1)
    return PhaseWords("flop", rule, step)
