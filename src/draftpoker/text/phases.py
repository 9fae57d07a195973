"""The words for each kind of phase: on the table, in the help, and in the introduction."""

from typing import NamedTuple, TypeVar, assert_never

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.choosing import Discard, Give, Show
from draftpoker.engine.phases.custom import CustomPhase
from draftpoker.engine.phases.deal import Board, Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft
from draftpoker.engine.rules.options import Direction
from draftpoker.engine.rules.rules import Rules
from draftpoker.text.lines import counted, listed, sentence

ALTERNATING = "* Left in odd-numbered hands, and right in even ones."
"""The footnote to a direction that changes from hand to hand."""
_SUMMARY_WIDTH = 35
_SHORT_WIDTH = 16
_Kind = TypeVar("_Kind")


class OutlineStep(NamedTuple):
    """A picture of one kind of phase, with words that are true each time that it comes."""

    title: str
    text: str
    cards: str = ""
    """The picture: cards, with a dash for one that lies face down. With none, it is chips."""
    labels: tuple[str, ...] = ()
    lifted: int | None = None


class PhaseWords(NamedTuple):
    short: str
    """Its name in the track at the top of the table. An empty one is left out."""
    summary: str
    """Its line in the order of a hand, with its counts and direction, in at most 35 cells."""
    rule: str = ""
    """Its paragraph in the help. Phases that have the same one share it."""
    step: OutlineStep | None = None
    purpose: str = ""
    """Where players choose among their own cards, the end of "Choose one to …"."""


def phase_words(rules: Rules, index: int) -> PhaseWords:
    """The words for the phase at that place in the schedule."""
    match phase := rules.phases[index]:
        case Bet():
            rounds = counted(rules.betting_rounds, "round")
            text = f"In {rounds}, as in any poker: check or bet; then fold, call or raise."
            return PhaseWords("bet", "Bet", step=OutlineStep("Bet as you go", text))
        case DealPacks(size):
            rule = "Packs are dealt face down, one to each player."
            if len(_all_of(DealPacks, rules)) > 1:
                rule += " What is left of the old packs then leaves play."
            return PhaseWords("", f"Everyone gets a pack of {size}", rule)
        case PassDraft():
            return _pass_draft(phase, rules, _picks(rules, index, phase.picks))
        case WinstonDraft(picks):
            return _winston_draft(picks, _picks(rules, index, picks))
        case FlopDraft(laps):
            return _flop_draft(laps, rules)
        case Deal():
            return _deal(phase, rules)
        case Board(count):
            shared = counted(rules.card_counts[-1].board, "card")
            step = OutlineStep("The board", f"Everyone can use its {shared}.", "Qd")
            rule = "The board is dealt face up, for everyone to use."
            return PhaseWords("board", f"Deal {counted(count, 'card')} to the board", rule, step)
        case Give(count, direction):
            summary = f"Give {counted(count, 'card')} to the {_way(rules, direction)}"
            rule = "To give, everyone chooses face-down cards. Then all hand them on at once."
            step = OutlineStep("Give cards away", rule, "Ks Kd 7c 2h", ("", "", "", "give"), 3)
            return PhaseWords("give", summary, rule, step, "give")
        case Discard(count):
            rule = "To discard, everyone chooses face-down cards, which leave play unseen."
            step = OutlineStep("Discard", rule, "Ks Kd 7c 2h", ("", "", "", "drop"), 3)
            summary = f"Discard {counted(count, 'card')}"
            return PhaseWords("discard", summary, rule, step, "discard, unseen")
        case Show(count):
            rule = "Everyone chooses which cards to turn face up. Then all turn them at once."
            step = OutlineStep("Turn cards up", rule, "- - Jd", ("", "", "show"), 2)
            summary = f"Turn {counted(count, 'card')} face up"
            return PhaseWords("reveal", summary, rule, step, "turn face up")
        case CustomPhase():
            return _custom(phase)
        case _:
            assert_never(phase)


def _custom(phase: CustomPhase) -> PhaseWords:
    """A designer's phase goes by its function's name, and its docstring is its rule."""
    name, rule = phase.code.title, phase.code.rule
    title = sentence(_cut(name, _SUMMARY_WIDTH))
    step = OutlineStep(title, rule, "- - -", lifted=1)
    return PhaseWords(_cut(name, _SHORT_WIDTH), title, rule and f"{title}: {rule}", step)


def _cut(name: str, width: int) -> str:
    return name if len(name) <= width else f"{name[: width - 1].rstrip()}…"


def _picks(rules: Rules, index: int, picks: int) -> str:
    held = rules.card_counts[index].held
    return f"pick {held}" if picks == 1 else f"picks {held - picks + 1}-{held}"


def _all_of(kind: type[_Kind], rules: Rules) -> list[_Kind]:
    return [phase for phase in rules.phases if isinstance(phase, kind)]


def _way(rules: Rules, direction: Direction | None) -> str:
    return direction or rules.pass_direction.replace("alternate", "left*")


def _deal(phase: Deal, rules: Rules) -> PhaseWords:
    dealt = listed([f"{n} face {way}" for n, way in ((phase.down, "down"), (phase.up, "up")) if n])
    cards = " ".join([*["-"] * phase.down, *["8d", "Js", "4c", "Qh", "2s"][: phase.up]][:5])
    step = OutlineStep("The deal", f"Everyone gets {dealt}.", cards)
    is_the_only_deal = len(_all_of(Deal, rules)) == 1
    return PhaseWords("deal", f"Deal {dealt} each", step=step if is_the_only_deal else None)


def _pass_draft(phase: PassDraft, rules: Rules, short: str) -> PhaseWords:
    packs = phase.picks // phase.keep
    times = {1: "", 2: ", twice"}.get(packs, f", {packs} times")
    kept = f"{phase.keep} face up" if phase.up else phase.keep
    summary = f"Keep {kept}, pass {_way(rules, phase.direction)}{times}"

    passes = _all_of(PassDraft, rules)
    keeps, ways = {each.keep for each in passes}, {_way(rules, each.direction) for each in passes}
    how_many = counted(phase.keep, "card") if len(keeps) == 1 else "the number listed"
    way = ways.pop() if len(ways) == 1 else "the way listed"
    text = f"From your pack, keep {how_many}. Pass the rest {way}, and pick up the next."
    rule = f"{text} If you fold, the pack waiting for you leaves play."
    if any(each.up for each in passes):
        rule += " Cards kept face up are turned together, at the end of the step."
    step = OutlineStep("Pick, and pass the pack", text, "9s Kd 7c 4h", ("keep", "▶", "▶", "▶"), 0)
    return PhaseWords(short, summary, rule, step)


def _winston_draft(picks: int, short: str) -> PhaseWords:
    rule = (
        "Winston draft: there are three face-down piles. Look at pile 1, and take one of its cards "
        "or pass to the next pile, with no going back. A passed pile grows, up to three cards. "
        "Pass all three, and you get the top of the stock. The cards left in a pile that you take "
        "from are buried under the stock."
    )
    text = "Look at pile 1. Take one of its cards, or pass on to the next pile for good."
    step = OutlineStep("Take it or leave it", text, "9s - - -", ("1", "2", "3", "stock"), 0)
    return PhaseWords(short, f"Take {counted(picks, 'card')} from the piles", rule, step)


def _flop_draft(laps: int, rules: Rules) -> PhaseWords:
    first, spare = rules.draft_order.partition("-")[0], rules.spare_cards
    rule = (
        f"A face-up flop has a card for each pick and {spare} spare. Everyone takes one, face "
        f"up, the {first} hand showing first. What is left stays for the next flop."
    )
    text = f"Everyone takes a card from the flop. The {first} hand showing goes first."
    if any(each.laps > 1 for each in _all_of(FlopDraft, rules)):
        rule += " To take several cards, go round again: every second lap runs backward."
        text += " Every second lap runs backward."
    step = OutlineStep("Pick from the flop", text, "Kh 8c Qs 4d", ("", "take"), 1)
    return PhaseWords("flop", f"Take {counted(laps, 'card')} from the flop", rule, step)
