"""Who won which pot, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from draftpoker.engine.cards.card import Cards
from draftpoker.engine.cards.scoring import MadeHand, Scoring
from draftpoker.engine.pots import Outcome, Pot, Share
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
    if place == 0:
        return "main pot"
    return "side pot" if pots == 2 else f"side pot {place}"


def verdicts(view: View) -> list[Verdict]:
    outcome = view.outcome
    assert outcome
    if not outcome.showdown:
        [seat] = view.live
        who = f"{view.players[seat]} wins {outcome.won[seat]:,}"
        return [Verdict(who, ["everyone else folded"])]
    found = []
    for place, pot in enumerate(outcome.pots):
        for side in view.rules.scorer.sides:
            if shares := [share for share in pot.shares if share.side == side]:
                labels = [pot_name(place, len(outcome.pots))] if len(outcome.pots) > 1 else []
                if view.rules.scorer.splits_pots:
                    labels.append(side)
                found.append(_verdict(view, outcome, pot, shares, ", ".join(labels)))
    return found


def _verdict(
    view: View, outcome: Outcome, pot: Pot, shares: Sequence[Share], label: str
) -> Verdict:
    winners = [share.seat for share in shares]
    names, total = listed([view.players[s] for s in winners]), sum(s.amount for s in shares)
    who = f"{names} {'wins' if len(winners) == 1 else 'split'} {total:,}"
    ranked = dict(outcome.ranked(shares[0].side))
    made = ranked[winners[0]]
    beaten = [
        hand for seat, hand in ranked.items() if seat in pot.contestants and seat not in winners
    ]
    why: Line = [made.name, *wild_note(made)]
    if len(winners) > 1:
        why.append(" each")
    elif beaten:
        why.append(made.why_it_beats(beaten[0]).removeprefix(made.name))
    if view.rules.scorer.splits_pots and all(share.side == "high" for share in pot.shares):
        why.append("; no low")
    return Verdict(f"{sentence(label)}: {who}" if label else who, why, made)


def wild_note(made: MadeHand) -> Line:
    return [f" (★ as {' '.join(map(face, made.wild_roles))})"] if made.wild_roles else []


def hand_so_far(cards: Cards, scorer: Scoring) -> list[Line]:
    """The name of a hand on each side that counts."""
    scored = scorer.score(cards)
    names = [made.name if (made := scored.on(side)) else f"no {side}" for side in scorer.sides]
    names[0] = sentence(names[0])
    return [[name] for name in names]


def full_results(view: View) -> list[Line]:
    assert view.outcome
    lines: list[Line] = []
    for seat, hand in view.outcome.shown.items():
        lines.append([f"{view.players[seat]} shows ", *spaced(sorted(hand.cards, reverse=True))])
        lines += [["    ", made.name, *wild_note(made)] for made in hand.made]
    return lines + [[f"{verdict.who}: ", *verdict.why] for verdict in verdicts(view)]
