"""A hand's public story."""

from draftpoker.engine.actions import Action
from draftpoker.engine.events import Event
from draftpoker.engine.naming import hand_name
from draftpoker.engine.phases import Bet, FlopDraft
from draftpoker.engine.ranking import evaluate_showing
from draftpoker.engine.rules import Rules
from draftpoker.engine.view import View
from draftpoker.tui.words.text import Line, counted, spaced

MOVES = (
    "check",
    "call",
    "fold",
    "bet",
    "raise",
    "flop-pick",
    "pile-pass",
    "pile-pick",
    "stock-pick",
)


def deed(event: Event) -> Line:
    """What a seat did, without its name."""
    kind, _, amount, cards, all_in = event
    phrase = {
        "check": "checks",
        "call": f"calls {amount:,}",
        "fold": "folds",
        "bet": f"bets {amount:,}",
        "raise": f"raises to {amount:,}",
        "flop-pick": "takes ",
        "pile-pass": f"passes pile {amount}",
        "pile-pick": f"takes pile {amount}",
        "stock-pick": "takes the stock",
        "deal": "is dealt " + f"{amount} down" * bool(amount) + " and " * bool(amount and cards),
        "round": f"opens betting round {amount}",
        "refund": f"takes back {amount:,} that nobody matched",
        "win": f"wins {amount:,}",
    }[kind]
    return [phrase + ", all-in" * all_in, *spaced(cards)]


def told(event: Event, view: View) -> Line:
    if event.seat is not None:
        return [f"{view.players[event.seat]} ", *deed(event)]
    phrase = {
        "ante": f"Everyone antes {event.amount:,}",
        "packs": f"Everyone gets a pack of {event.amount}",
        "drafted": f"Everyone holds {counted(event.amount, 'card')}",
        "flop": "The flop is ",
    }[event.kind]
    return [phrase, *spaced(event.cards)]


def story(view: View) -> list[Line]:
    return [told(event, view) for event in view.log]


def order(action: Action, to_call: int = 0) -> Line:
    """A move as an instruction, such as "raise to 8"."""
    if action.card:
        return ["take ", action.card]
    wagers = {"call": f"call {to_call:,}", "bet": f"bet {action.amount:,}"}
    return [(wagers | {"raise": f"raise to {action.amount:,}"}).get(action.kind, action.kind)]


def why_first(view: View) -> str:
    """Why this round opens, or this flop is drafted, in the order that it is."""
    phase = view.phase
    if isinstance(phase, FlopDraft):
        later = view.draft_order[view.draft_order.index(view.turn) + 1 :]
        following = f"; next is {view.players[later[0]]}" if later else ""
        return f"The {view.rules.draft_order.partition('-')[0]} hand showing picks first{following}"
    if not isinstance(phase, Bet) or any(view.wagers):
        return ""
    opener = next(event.seat for event in reversed(view.log) if event.kind == "round")
    assert opener is not None
    name = view.players[opener]
    if phase.opener == "showing":
        return f"{name} opens{_best_showing(view, opener)}"
    if view.button != opener:
        return f"{name} opens, as {view.players[view.button]} cannot bet"
    return f"{name} opens, {'as dealer' if opener == view.dealer else 'with the button'}"


def _best_showing(view: View, opener: int) -> str:
    began = max(at for at, event in enumerate(view.log) if event.kind == "round")
    seats = {*view.live, *(event.seat for event in view.log[began:] if event.seat is not None)}
    best, *others = sorted(seats, key=lambda s: evaluate_showing(view.shown[s]), reverse=True)
    if evaluate_showing(view.shown[best]) != evaluate_showing(view.shown[opener]):
        return f", as {view.players[best]} shows best but is all-in"
    value = evaluate_showing(view.shown[best])[0]
    by_suit = ", by suit" * (evaluate_showing(view.shown[others[0]])[0] == value)
    return f" with the best showing: {hand_name(value).split(',')[0]}{by_suit}"


def stakes(rules: Rules) -> str:
    if rules.betting == "fixed-limit":
        limit = f"limit {rules.bet:,}/{rules.big_bet or 2 * rules.bet:,}"
    else:
        limit = rules.betting.replace("-", " ")
    return f"{limit} · ante {rules.ante:,}"


def game_title(rules: Rules) -> str:
    twists = {
        "Winston": rules.draft == "winston",
        "hi-lo": rules.scoring == "hi-lo",
        counted(rules.jokers, "joker"): rules.jokers,
        "2 decks": rules.decks == 2,
        "blind": rules.peek == "showdown",
        "memory": rules.peek == "betting",
        "strongest first": rules.draft_order == "strongest-first",
    }
    return ", ".join([rules.title, *(twist for twist, applies in twists.items() if applies)])
