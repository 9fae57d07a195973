"""The line that says who should do what."""

from collections.abc import Sequence
from typing import assert_never

from draftpoker.bots.betting.equity import pot_odds
from draftpoker.engine.actions import Decision
from draftpoker.engine.cards.card import Cards, with_cards
from draftpoker.engine.events import RoundOpened
from draftpoker.engine.log import Look
from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassDraft, PassingStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.player import Player
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, all_named, counted, named, spaced
from draftpoker.text.narration import why_first
from draftpoker.text.phases import phase_words

TO_LOOK_OUT_OF_TURN = "Who is looking? Take the laptop, and press your own key. Esc goes back."
TO_CHOOSE_A_NAME = "Your own key opens your cards. No Latin keys? ← → to your name, then Tab."
OPENED_BEFORE = "Your cards were opened before this, and no move was made. Was that you?"


def to_choose(view: View, decision: Decision) -> Line:
    seat, status = decision.seat, view.status
    name = named(view, seat)
    assert status is not None
    match status:
        case BettingStatus():
            if decision.to_call:
                return [name, f": {_price_of_a_call(view, decision)}."]
            if isinstance(view.log[-1], RoundOpened):
                return why_first(view)
            return [name, ": check or raise." if view.wagers[seat] else ": check or bet."]
        case FlopStatus():
            return [name, ": take a card. ", *why_first(view)]
        case WinstonStatus(next_pile):
            beyond = "the stock" if next_pile is None else f"pile {next_pile + 1}"
            return [f"Take a card from pile {view.pile + 1}, or pass to {beyond}."]
        case PassingStatus(goal, keep=keep):
            pick = f"Pick {view.held[seat] + 1} of {max(goal, view.rules.card_counts[-1].held)}"
            to_keep = (goal - view.held[seat] - 1) % keep + 1
            count = (
                f"{to_keep}, one at a time" if to_keep > 1 else "one more" if keep > 1 else "one"
            )
            rest = "the other goes" if len(decision.cards) == to_keep + 1 else "the rest go"
            shown = " to show" if isinstance(view.phase, PassDraft) and view.phase.up else ""
            taker = named(view, status.passes_to[seat])
            return [f"{pick}: keep {count}{shown}, and {rest} to ", taker]
        case ChoosingStatus(_, cards, chosen, receivers):
            which = f"Card {len(chosen) + 1} of {cards}: choose one" if cards > 1 else "Choose one"
            receiver: Line = [" to ", named(view, receivers[seat])] if receivers else []
            return [f"{which} to {phase_words(view.rules, view.phase_index).purpose}", *receiver]
        case CustomStatus():
            prompt = with_cards(decision.prompt or "Choose one")
            return [name, ": ", *prompt] if decision.is_open else [*prompt]
        case _:
            assert_never(status)


def _price_of_a_call(view: View, decision: Decision) -> str:
    odds, price = pot_odds(view), f"{decision.to_call:,} to call"
    if comes_back := decision.to_call - odds.risk:
        return f"{price} (you get {comes_back:,} back), into a pot of {odds.pot:,}"
    if odds.pot < view.pot:
        return f"{price}, for {odds.pot:,} of the {view.pot:,} in the pot"
    return f"{price}, into a pot of {view.pot:,}"


def what_is_faced(view: View, seat: int) -> str:
    """What the seat that is awaited has to do, in two or three words."""
    if view.decision and view.decision.is_bet:
        return f"{view.decision.to_call:,} to call" if view.decision.to_call else "to act"
    if isinstance(view.status, PassingStatus) and len(view.packs[seat]) > 1:
        return f"has {len(view.packs[seat])} packs"
    return "to choose" if isinstance(view.status, ChoosingStatus | CustomStatus) else "to pick"


def call_to_open(player: Player) -> str:
    return f"{player.name}, press {player.key.upper()}"


def in_the_middle(player: Player) -> str:
    key = player.key.upper()
    return f"Laptop in the middle: say it aloud, or take it and press {key} for your cards."


def to_wake_a_phone(view: View, seat: int) -> Line:
    return [
        named(view, seat),
        "'s phone has gone quiet. Wake it, play here, or press j for another.",
    ]


def to_hand_over(view: View, seat: int, new_cards: int, *, has_it: bool) -> Line:
    lead = "The laptop stays with " if has_it else "Pass the laptop to "
    errand, prompt = _errand(view, seat, new_cards), _public_prompt(view, [seat])
    return [lead, named(view, seat), f", {errand}.", *([" ", *prompt] if prompt else [])]


def to_wait(view: View, seat: int, *, is_bot: bool) -> Line:
    doing = " is thinking… " if is_bot else " is away. "
    return [named(view, seat), doing, *why_first(view), *_public_prompt(view, [seat])]


def to_wait_for_phones(view: View, seats: Sequence[int]) -> Line:
    waiting = ["Waiting for ", *all_named(view, seats), ". "]
    return [*waiting, *why_first(view), *_public_prompt(view, seats)]


def _public_prompt(view: View, seats: Sequence[int]) -> Line:
    """The first public question to any of these seats."""
    questions = view.status.public if isinstance(view.status, CustomStatus) else ()
    prompts = [each.prompt for each in questions if each.seat in seats and each.prompt]
    return ["“", *with_cards(prompts[0]), "”"] if prompts else []


def to_look(view: View, fresh: Cards, *, has_news: bool) -> Line:
    """The prompt for open cards that have no move to make."""
    if fresh and view.looks and view.looks[-1].source == "stock":
        return ["You passed all three piles, so the top card of the stock is yours."]
    if fresh and view.looks and view.looks[-1].source == "gift":
        gift = view.looks[-1]
        return [*how_they_came(gift, spaced(gift.seen), view), " Hide your cards when ready."]
    if len(fresh) > 1:
        return ["You have new cards. Hide them when you have seen them."]
    if fresh:
        return ["You have a new card. Hide your cards when you have seen it."]
    if has_news:
        return ["Read the yellow line above. Then hide your cards."]
    return ["It is not your turn. Hide your cards when you have seen them."]


def how_they_came(gift: Look, cards: Line, view: View) -> Line:
    """A sentence on cards that came from another player."""
    giver = named(view, gift.origin)
    if gift.is_forced:
        return ["You took ", *cards, " from ", giver, "."]
    return [giver, " gave you ", *cards, "."]


def _errand(view: View, seat: int, new_cards: int) -> str:
    status = view.status
    match status:
        case ChoosingStatus(verb, cards):
            return f"who has {counted(cards, 'card')} to {verb}"
        case PassingStatus(goal, keep=keep):
            picks = min(keep * len(view.packs[seat]), goal - view.held[seat])
            return f"who has {counted(picks, 'pick')} to make"
        case WinstonStatus():
            return f"who looks at pile {view.pile + 1}"
        case CustomStatus() if view.decision is None:
            return "who has a choice to make"
        case BettingStatus() | FlopStatus() | CustomStatus() | None:
            if not new_cards and view.rules.custom_phases:
                return "who has something to see"
            return f"who has {'new cards' if new_cards > 1 else 'a new card'} to see"
        case _:
            assert_never(status)
