"""What moves across the felt. It is worked out from public views alone, so it tells nothing."""

from collections.abc import Sequence

from draftpoker.engine.events import BetMade, Called, CardsGiven, FlopPicked, OptionChosen, Raised
from draftpoker.engine.phases.choosing import ChoosingStatus
from draftpoker.engine.phases.passing import PassingStatus
from draftpoker.engine.view import View
from draftpoker.text.results import Payout, payouts
from draftpoker.tui.table.scene import Motion, Spot

_POT, _MIDDLE = Spot("pot"), Spot("middle")


def motions_between(before: View, after: View) -> tuple[Motion, ...]:
    if after.outcome and after.outcome.cancelled:
        return ()
    if after.outcome and not after.outcome.showdown:
        return motions_of_payment(payouts(after))
    motions, wagers = _packs_passed(before, after), list(before.wagers)
    for event in after.log[len(before.log) :]:
        if isinstance(event, FlopPicked):
            motions.append(Motion(_MIDDLE, Spot("cards", event.seat), card=event.card))
        elif isinstance(event, OptionChosen):
            motions += _option_carried_out(event, before, after)
        elif isinstance(event, CardsGiven) and isinstance(before.status, ChoosingStatus):
            givers = before.live if before.status.receivers else ()
            for seat in givers:
                end = Spot("plate", before.status.receivers[seat])
                motions.append(Motion(Spot("cards", seat), end, pack=event.cards_each))
        elif isinstance(event, Called | BetMade | Raised):
            seat = event.seat
            wagers[seat] = wagers[seat] + event.chips if isinstance(event, Called) else event.total
            if after.wagers[seat]:
                motions.append(Motion(Spot("plate", seat), Spot("wager", seat), chips=wagers[seat]))
    if not any(after.wagers):
        gathered = [(seat, chips) for seat, chips in enumerate(wagers) if chips]
        motions += [Motion(Spot("wager", seat), _POT, chips=chips) for seat, chips in gathered]
    return tuple(motions)


def motions_of_deal(view: View) -> tuple[Motion, ...]:
    motions = []
    for seat in view.live:
        if view.committed[seat]:
            motions.append(Motion(Spot("plate", seat), _POT, chips=view.committed[seat]))
        motions += [Motion(_POT, Spot("pack", seat), pack=size) for size in view.packs[seat]]
    return tuple(motions)


def motions_of_payment(paid: Sequence[Payout]) -> tuple[Motion, ...]:
    shares = [share for payout in paid for share in payout.shares if share.amount]
    return tuple(Motion(_POT, Spot("plate", share.seat), chips=share.amount) for share in shares)


def _option_carried_out(chosen: OptionChosen, before: View, after: View) -> list[Motion]:
    seat, plate, motions = chosen.seat, Spot("plate", chosen.seat), []
    for card in chosen.taken:
        if card in before.flop:
            is_last_upcard = after.upcards[seat][-1:] == (card,)
            motions.append(
                Motion(_MIDDLE, Spot("cards", seat) if is_last_upcard else plate, card=card)
            )
    if chosen.to is not None and chosen.to != seat:
        given = len(chosen.given) + chosen.given_unseen
        motions.append(Motion(Spot("cards", seat), Spot("plate", chosen.to), pack=given))
    if chosen.paid:
        payee = _POT if chosen.paid_to is None else Spot("plate", chosen.paid_to)
        motions.append(Motion(plate, payee, chips=chosen.paid))
    return motions


def _packs_passed(before: View, after: View) -> list[Motion]:
    if not isinstance(before.status, PassingStatus):
        return []
    passes_to = before.status.passes_to
    return [
        Motion(Spot("pack", seat), Spot("pack", passes_to[seat]), pack=before.packs[seat][0] - 1)
        for seat in before.live
        if after.held[seat] > before.held[seat]
        and before.packs[seat]
        and after.packs[passes_to[seat]]
        and (before.status.goal - after.held[seat]) % before.status.keep == 0
    ]
