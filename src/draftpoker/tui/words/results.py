"""Who won which pot, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from draftpoker.engine.cards import Card, Cards
from draftpoker.engine.naming import MadeHand, best_high, best_low, why_it_wins
from draftpoker.engine.pots import Pot, Share
from draftpoker.engine.ranking import evaluate, evaluate_low
from draftpoker.engine.view import View
from draftpoker.tui.words.text import Line, face, listed, sentence, spaced


class Verdict(NamedTuple):
    """One pot, or one half of it."""

    who: str
    why: Line
    hand: MadeHand | None = None


def pot_name(place: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    return "main pot" if place == 0 else "side pot" + f" {place}" * (pots > 2)


def verdicts(view: View) -> list[Verdict]:
    outcome = view.outcome
    assert outcome
    if not outcome.showdown:
        [seat] = view.live
        who = f"{view.players[seat]} wins {outcome.won[seat]:,}"
        return [Verdict(who, ["everyone else folded"])]
    found = []
    for place, pot in enumerate(outcome.pots):
        for side in ("high", "low"):
            if shares := [share for share in pot.shares if share.side == side]:
                labels = [pot_name(place, len(outcome.pots))] * (len(outcome.pots) > 1)
                labels += [side] * (view.rules.scoring == "hi-lo")
                found.append(_verdict(view, pot, shares, ", ".join(labels)))
    return found


def _verdict(view: View, pot: Pot, shares: Sequence[Share], label: str) -> Verdict:
    winners, is_high = [share.seat for share in shares], shares[0].side == "high"
    names, total = listed([view.players[s] for s in winners]), sum(s.amount for s in shares)
    who = f"{names} {'wins' if len(winners) == 1 else 'split'} {total:,}"
    cards = view.shown[winners[0]]
    made = best_high(cards) if is_high else best_low(cards)
    assert made
    value = evaluate if is_high else evaluate_low
    rival = max((view.shown[s] for s in pot.contestants if s not in winners), key=value, default=())
    why = made.name
    if len(winners) > 1:
        why += " each"
    elif rival and is_high:
        why = why_it_wins(value(cards), value(rival))
    elif rival and (their_low := best_low(rival)):
        why += f" beats {their_low.name}"
    has_no_low = view.rules.scoring == "hi-lo" and all(s.side == "high" for s in pot.shares)
    reasons: Line = [
        made.name,
        *joker_note(made),
        why.removeprefix(made.name),
        "; no low" * has_no_low,
    ]
    return Verdict(f"{sentence(label)}: {who}" if label else who, reasons, made)


def joker_note(made: MadeHand) -> Line:
    roles = joker_roles(made)
    return [f" (★ as {' '.join(map(face, roles))})"] if roles else []


def joker_roles(made: MadeHand) -> list[Card]:
    return [role for card, role in zip(made.cards, made.played_as, strict=True) if card.is_joker]


def hand_so_far(cards: Cards, scoring: str) -> list[Line]:
    """The name of a hand, and in hi-lo of its low."""
    lines: list[Line] = [[sentence(best_high(cards).name)]]
    if scoring == "hi-lo":
        low = best_low(cards)
        lines.append([low.name if low else "no low"])
    return lines


def full_results(view: View) -> list[Line]:
    lines: list[Line] = []
    for seat in view.live if view.outcome and view.outcome.showdown else ():
        cards = view.shown[seat]
        lines.append([f"{view.players[seat]} shows ", *spaced(sorted(cards, reverse=True))])
        for made in (best_high(cards), best_low(cards) if view.rules.scoring == "hi-lo" else None):
            lines += [["    ", made.name, *joker_note(made)]] if made else []
    return lines + [[f"{verdict.who}: ", *verdict.why] for verdict in verdicts(view)]
