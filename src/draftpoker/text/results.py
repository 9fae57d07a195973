"""Who won which pot, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from draftpoker.engine.cards.card import face
from draftpoker.engine.cards.scoring import NO_SIDE, MadeHand
from draftpoker.engine.pots import Outcome, Pot, Share
from draftpoker.engine.view import View
from draftpoker.text.lines import Line, all_named, named, sentence, spaced


class Payout(NamedTuple):
    """One pot, or one half of it."""

    shares: tuple[Share, ...]
    line: Line
    """Who won how much, and why."""
    hand: MadeHand | None = None

    @property
    def amount(self) -> int:
        return sum(share.amount for share in self.shares)


def pot_name(place: int, pots: int) -> str:
    if pots == 1:
        return "pot"
    if place == 0:
        return "main pot"
    return "side pot" if pots == 2 else f"side pot {place}"


def cancellation(outcome: Outcome) -> str:
    return f"Hand cancelled. Every chip is back. {outcome.reason}".strip()


def payouts(view: View) -> list[Payout]:
    outcome = view.outcome
    assert outcome
    if outcome.cancelled:
        return []
    if not outcome.showdown:
        shares = tuple(share for pot in outcome.pots for share in pot.shares)
        return [Payout(shares, [*_who_wins(view, shares), f": {who_folded(view)}"])]
    found = []
    for place, pot in enumerate(outcome.pots):
        for side in (*view.scorer.sides, NO_SIDE):
            if shares := tuple(share for share in pot.shares if share.side == side):
                labels = [pot_name(place, len(outcome.pots))] if len(outcome.pots) > 1 else []
                if view.scorer.splits_pots and side != NO_SIDE:
                    labels.append(view.scorer.side_name(side))
                found.append(_payout(view, outcome, pot, shares, ", ".join(labels)))
    return found


def who_folded(view: View) -> str:
    """Why a hand ended with no showdown."""
    return "everyone else folded" if len(view.live) == 1 else "they all folded at once"


def _payout(
    view: View, outcome: Outcome, pot: Pot, shares: tuple[Share, ...], label: str
) -> Payout:
    lead = f"{sentence(label)}: " if label else ""
    if shares[0].side == NO_SIDE:
        return Payout(shares, [lead, *_who_wins(view, shares), ": nobody has a claim"])
    winners = [share.seat for share in shares]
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
    sides = {share.side for share in pot.shares}
    if view.scorer.is_hi_lo and made.side == "high" and "low" not in sides:
        why.append("; no low")
    return Payout(shares, [lead, *_who_wins(view, shares), ": ", *why], made)


def _who_wins(view: View, shares: Sequence[Share]) -> Line:
    winners, total = dict.fromkeys(share.seat for share in shares), sum(s.amount for s in shares)
    return [*all_named(view, winners), f" {'wins' if len(winners) == 1 else 'split'} {total:,}"]


def wild_note(made: MadeHand) -> Line:
    return [f" (★ as {' '.join(map(face, made.wild_roles))})"] if made.wild_roles else []


def full_results(view: View) -> list[Line]:
    assert view.outcome
    if view.outcome.cancelled:
        return [[cancellation(view.outcome)]]
    lines: list[Line] = [["The board is ", *spaced(view.board)]] if view.board else []
    for seat, hand in view.outcome.shown.items():
        lines.append([named(view, seat), " shows ", *spaced(sorted(hand.cards, reverse=True))])
        lines += [["    ", made.name, *wild_note(made)] for made in hand.made]
    return lines + [payout.line for payout in payouts(view)]
