"""The words for what everyone sees happen: events, moves, stakes, and what a seat is doing."""

from collections.abc import Sequence
from itertools import islice, takewhile
from typing import assert_never

from draftpoker.engine import events
from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards, with_cards, with_faces
from draftpoker.engine.cards.naming import plural
from draftpoker.engine.phases.betting import BettingStatus
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.custom import CustomStatus
from draftpoker.engine.phases.flop import FlopStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.phases.winston import WinstonStatus
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, counted, listed, named, ordinal, plain, sentence, spaced

_STATUS_WIDTH = 14


def describe_move(move: events.Move, view: View) -> Line:
    """What a player did, without their name."""
    match move:
        case events.Checked():
            return ["checks"]
        case events.Called(chips=chips):
            return [f"calls {chips:,}"]
        case events.Folded():
            return ["folds"]
        case events.BetMade(total=total):
            return [f"bets {total:,}"]
        case events.Raised(total=total):
            return [f"raises to {total:,}"]
        case events.FlopPicked(card=card):
            return ["takes ", card]
        case events.PilePassed(pile=pile):
            return [f"passes pile {pile + 1}"]
        case events.PilePicked(pile=pile):
            return [f"takes pile {pile + 1}"]
        case events.StockPicked():
            return ["takes the stock"]
        case events.OptionChosen():
            return _describe_option(move, view)
        case _:
            assert_never(move)


def _describe_option(chosen: events.OptionChosen, view: View) -> Line:
    """Its label if that is public, and what it visibly did."""
    deeds: list[Line] = [["chooses “", *with_cards(chosen.label), "”"]] if chosen.label else []
    if taken := _some_cards(chosen.taken, chosen.taken_unseen):
        deeds.append(["takes ", *taken])
    if given := _some_cards(chosen.given, chosen.given_unseen):
        if chosen.to is None:
            deeds.append(["discards ", *given])
        elif chosen.to != chosen.seat:
            verb = "loses " if chosen.is_forced else "gives "
            deeds.append([verb, *given, " to ", named(view, chosen.to)])
        elif chosen.given:
            deeds.append(["shows ", *given])
    if chosen.drawn or chosen.drawn_unseen:
        deeds.append(["draws ", *(spaced(chosen.drawn) or [str(chosen.drawn_unseen)])])
    if chosen.paid:
        payee: Line = [] if chosen.paid_to is None else [" to ", named(view, chosen.paid_to)]
        deeds.append([f"pays {chosen.paid:,}", *payee])
    return [part for deed in deeds for part in (", ", *deed)][1:] or ["has chosen"]


def _some_cards(seen: Cards, unseen: int) -> Line:
    if seen and unseen:
        return [*spaced(seen), f" and {unseen} more"]
    return [counted(unseen, "card")] if unseen else spaced(seen)


def wild_ranks(ranks: Sequence[int]) -> str:
    """A sentence on which ranks are wild, without its full stop."""
    if not ranks:
        return "No rank is wild"
    return f"{sentence(listed([plural(rank) for rank in reversed(ranks)]))} are wild"


def describe_event(event: events.Event, view: View) -> Line:
    if isinstance(event, events.Move):
        line: Line = [named(view, event.seat), " ", *describe_move(event, view)]
        return [*line, ", all-in"] if event.all_in else line
    match event:
        case events.Anted(chips):
            return [f"Everyone antes {chips:,}"]
        case events.CardsDealt(seat, face_down, upcards):
            down = f"{face_down} down" if face_down else ""
            joint = " and " if face_down and upcards else ""
            return [named(view, seat), f" is dealt {down}{joint}", *spaced(upcards)]
        case events.PacksDealt(size):
            return [f"Everyone gets a pack of {size}"]
        case events.PassingEnded() if view.rules.custom_phases:  # Hands may differ in size.
            return ["Everyone has picked"]
        case events.PassingEnded(cards_held):
            return [f"Everyone holds {counted(cards_held, 'card')}"]
        case events.FlopDealt(flop):
            return ["The flop is ", *spaced(flop)]
        case events.BoardDealt(cards):
            return ["The board gets ", *spaced(cards)]
        case events.LaidOut(cards):
            return ["The middle gets ", *spaced(cards)]
        case events.Said(text):
            return [*with_cards(text)]
        case events.Tagged(seat, text):
            return [named(view, seat), ": ", *(with_cards(text) or ["no longer tagged"])]
        case events.Revealed(seat, cards):
            whose: Line = [] if seat is None else [named(view, seat), "'s "]
            return ["Everyone is shown ", *whose, *spaced(cards)]
        case events.Peeked(seat, count):
            return [named(view, seat), f" is shown {counted(count, 'card')}"]
        case events.Mucked(seat, cards, face_down):
            lead: Line = ["The middle"] if seat is None else [named(view, seat)]
            return [*lead, " loses ", *_some_cards(cards, face_down)]
        case events.Reshuffled():
            return ["The deck has run out, and the discards are shuffled"]
        case events.Collected(seat, chips):
            return [named(view, seat), f" collects {chips:,} from other players"]
        case events.WildSet(ranks):
            return [wild_ranks(ranks)]
        case events.CardsGiven(count, to_the_left):
            way = "left" if to_the_left else "right"
            return [f"Everyone gives {counted(count, 'card')} to the {way}"]
        case events.CardsDiscarded(count):
            return [f"Everyone discards {counted(count, 'card')}"]
        case events.CardsShown(seat, cards):
            return [named(view, seat), " turns up ", *spaced(cards)]
        case events.BlindPosted(seat, chips, all_in):
            return [named(view, seat), f" posts a blind of {chips:,}{', all-in' * all_in}"]
        case events.RoundOpened(seat, number):
            return [named(view, seat), f" opens betting round {number}"]
        case events.Refunded(seat, chips):
            return [named(view, seat), f" takes back {chips:,} that nobody matched"]
        case events.Won(seat, chips):
            return [named(view, seat), f" wins {chips:,}"]
        case _:
            assert_never(event)


def log_lines(view: View) -> list[Line]:
    return [describe_event(event, view) for event in view.log]


def instruction(action: Action, to_call: int = 0) -> Line:
    """A move as an instruction, such as "raise to 8"."""
    if action.kind == "choose":
        return [f"choose option {action.amount}"]
    if action.card:
        return ["take " if action.kind == "pick" else f"{action.kind} ", action.card]
    wagers = {"call": f"call {to_call:,}", "bet": f"bet {action.amount:,}"}
    return [(wagers | {"raise": f"raise to {action.amount:,}"}).get(action.kind, action.kind)]


def why_first(view: View) -> Line:
    """Why this round opens, or this flop is drafted, in the order that it is."""
    status = view.status
    if isinstance(status, FlopStatus):
        back = ", and back" if len(view.draft_order) > len(view.live) else ""
        return [f"Picks go from the {view.rules.draft_order.split('-')[0]} hand showing{back}."]
    if isinstance(status, BettingStatus) and isinstance(view.log[-1], events.RoundOpened):
        return [named(view, status.opener), " opens", *_why_opens(status, view), "."]
    return []


def _why_opens(status: BettingStatus, view: View) -> Line:
    if status.opener != status.entitled:
        reason = " shows best but is all-in" if status.reason == "showing" else " cannot bet"
        return [", as ", named(view, status.entitled), reason]
    match status.reason:
        case "dealer":
            return [", as dealer"]
        case "button":
            return [", with the button"]
        case "left":
            return [f", left of the {'dealer' if view.button == view.dealer else 'button'}"]
        case "named":
            return []
        case "blinds":
            return [", after the big blind"]
        case "showing":
            best = view.scorer.name_showing(status.best_showing).split(",")[0]
            return [f" with the best showing: {best}", ", by suit" if status.by_suit else ""]
        case _:
            assert_never(status.reason)


def stakes(rules: Rules) -> str:
    if rules.betting == "fixed-limit":
        limit = f"limit {rules.bet:,}/{rules.late_bet:,}"
    else:
        limit = rules.betting.replace("-", " ")
    parts = [limit] if rules.betting_rounds else []
    if rules.blinds:
        parts.append(f"blinds {rules.blinds[0]:,}/{rules.blinds[1]:,}")
    if rules.ante or not rules.blinds:
        parts.append(f"ante {rules.ante:,}")
    return " · ".join(parts)


def game_title(rules: Rules) -> str:
    twists = {
        "Winston": rules.draft == "winston",
        str(rules.scoring): rules.scoring in ("hi-lo", "low"),
        f"{rules.lowest_rank} up": rules.lowest_rank > 2 and rules.schedule is None,
        f"{rules.wild}s wild": rules.wild != "none",
        counted(rules.jokers, "joker"): rules.jokers,
        "2 decks": rules.decks == 2,
        "blind": rules.peek == "showdown",
        "memory": rules.peek == "betting",
        "strongest first": rules.draft_order == "strongest-first",
    }
    return ", ".join([rules.title, *(twist for twist, applies in twists.items() if applies)])


def seat_status(view: View, seat: int, is_awaited: bool) -> str:
    """What a seat is doing in the phase under way, from the public view."""
    if seat not in view.live:
        return "folded"
    match status := view.status:
        case None:
            return ""
        case BettingStatus():
            if seat == view.turn:
                owed = view.decision.to_call if view.decision else 0
                return f"{owed:,} to call" if owed else "to act"
            return _latest_move(view, seat) or (
                "blind" if view.wagers[seat] else _latest_choice(view, seat)
            )
        case PassingStatus():
            return f"{view.held[seat]} kept" if view.held[seat] else ""
        case ChoosingStatus(done=done):
            return "has chosen" if seat in done else "choosing"
        case CustomStatus(asked=asked, done=done):
            if seat in asked:
                return "has chosen" if seat in done else "choosing"
            return _latest_choice(view, seat)
        case WinstonStatus():
            return f"at pile {view.pile + 1}" if is_awaited else _latest_move(view, seat)
        case FlopStatus(still_to_pick):
            if seat == view.turn:
                return "picks now"
            if seat in still_to_pick:
                taken = len(view.draft_order) - len(still_to_pick)
                return f"picks {ordinal(taken + still_to_pick.index(seat) + 1)}"
            return ""
        case _:
            assert_never(status)


def _latest_choice(view: View, seat: int) -> str:
    """What a seat's last move did that its cards do not show, if it answered a question."""
    moves = (e for e in reversed(view.log) if isinstance(e, events.Move) and e.seat == seat)
    chosen = next(moves, None) if view.rules.custom_phases else None
    if not isinstance(chosen, events.OptionChosen):
        return ""
    drawn = len(chosen.drawn) + chosen.drawn_unseen
    deeds = {f"drew {drawn}": drawn, f"paid {chosen.paid:,}": chosen.paid}
    visible = ", ".join(deed for deed, count in deeds.items() if count)
    return visible or _as_a_status(with_faces(chosen.label))


def _as_a_status(label: str) -> str:
    return label if len(label) <= _STATUS_WIDTH else f"{label[: _STATUS_WIDTH - 1]}…"


def moves_of_the_round(view: View) -> list[Line]:
    """The moves of the betting round under way, the earliest first."""
    latest = takewhile(lambda event: isinstance(event, events.BettingMove), reversed(view.log))
    return [describe_event(event, view) for event in latest][::-1]


def latest_answers(view: View) -> list[Line]:
    """The last two answers to a designer's questions since anyone bet, the earlier first."""
    since = takewhile(lambda event: not isinstance(event, events.BettingMove), reversed(view.log))
    answers = (event for event in since if isinstance(event, events.OptionChosen))
    return [describe_event(event, view) for event in islice(answers, 2)][::-1]


def last_bet_move(view: View) -> tuple[int, str] | None:
    """The seat that moved last in the betting round under way, and what it did."""
    event = view.log[-1] if isinstance(view.status, BettingStatus) else None
    if isinstance(event, events.BettingMove):
        return event.seat, plain(describe_move(event, view))
    return None


def _latest_move(view: View, seat: int) -> str:
    kinds = events.BettingMove if isinstance(view.status, BettingStatus) else events.PileMove
    for event in takewhile(lambda event: isinstance(event, kinds), reversed(view.log)):
        if isinstance(event, events.BettingMove | events.PileMove) and event.seat == seat:
            return plain(describe_move(event, view))
    return ""
