"""Checking a designer's questions, and carrying out the options that are chosen."""

from collections.abc import Sequence
from inspect import isgenerator
from typing import Any, NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.cards.card import Cards, missing_from, without_each
from draftpoker.engine.custom.places import (
    as_dealt,
    card_error,
    check_hand_sizes,
    check_live,
    find,
    note_moved,
    pick_up,
)
from draftpoker.engine.custom.questions import Ask, Option
from draftpoker.engine.errors import DesignError
from draftpoker.engine.events import FoldedByOption, OptionChosen
from draftpoker.engine.log import Look
from draftpoker.engine.state import State, Transfer


def checked_questions(state: State, yielded: object) -> list[Ask]:
    """What a phase yielded, as questions whose every option could be carried out."""
    asks: list[Any] = list(yielded) if isinstance(yielded, list | tuple) else [yielded]
    for ask in asks:
        if not isinstance(ask, Ask):
            kind = type(ask).__name__
            hint = " To run a helper, write yield from." if isgenerator(ask) else ""
            raise DesignError(f"A phase must yield an Ask or a list of them, not a {kind}.{hint}")
        check_live(state, ask.seat, "An Ask is for")
        for option in ask.options:
            _check_option(state, ask.seat, option)
    if len({ask.seat for ask in asks}) < len(asks):
        raise DesignError("A seat is asked twice in one list. Ask it again in a later yield.")
    return asks


def _check_option(state: State, seat: int, option: Option) -> None:
    if option.pay > state.stacks[seat]:
        problem = "An option costs more than its player has"
        advice = "Offer only prices up to table.stack(seat)."
        prices = f"{option.pay:,}, and seat {seat} has {state.stacks[seat]:,}"
        raise DesignError(f"{problem}: it is {prices}. {advice}", f"{problem}. {advice}")
    if option.take:
        find(state, option.take)
    if absent := missing_from(state.cards[seat] + option.take, option.give):
        raise card_error(absent[:1], f"is not there for seat {seat} to give.")
    if option.to is not None:
        check_live(state, option.to, "An option gives cards to")
    if option.pay_to is not None and (option.pay_to == seat or option.pay_to >= state.seats):
        why = "is the payer's own" if option.pay_to == seat else "is not at the table"
        raise DesignError(f"An option pays seat {option.pay_to}, which {why}.")


def decision_for(state: State, ask: Ask, *, is_alone: bool) -> Decision:
    """A question as its seat gets it. Seats that choose at once never see each other's answers."""
    named: Cards = ()
    for option in ask.options:
        named += missing_from(named, option.take)
        named += missing_from(named, option.give)
    is_open = ask.public and is_alone and not missing_from(named + _face_up(state), ask.cards)
    return Decision(
        "choose",
        tuple([Action(ask.seat, "choose", number + 1) for number in range(len(ask.options))]),
        as_dealt(ask.cards + missing_from(ask.cards, named)),
        prompt=ask.prompt,
        options=ask.options,
        is_open=is_open,
    )


def secret_cards(state: State, ask: Ask, decision: Decision) -> Cards:
    """The cards that a question shows, in order, that are neither face up nor the seat's own."""
    shown = ask.cards + decision.cards[len(ask.cards) :]  # The phase's own know where they lie.
    return missing_from(state.cards[ask.seat] + _face_up(state), shown)


def _face_up(state: State) -> Cards:
    return sum(state.upcards, state.flop + state.board)


class _Gift(NamedTuple):
    """Cards that a seat has given to another, on their way."""

    giver: int
    receiver: int
    down: Cards
    up: Cards
    is_forced: bool


def carry_out(state: State, answers: Sequence[tuple[Ask, Option]]) -> None:
    """Do what the chosen options say. Gifts and folds come last, so that all act at once."""
    find(state, tuple([card for _, option in answers for card in option.take]))
    # First, or one seat's draw could shuffle away the discard that another takes.
    from_the_middle = [pick_up(state, option.take) for _, option in answers]
    now = len(state.log)
    gifts = [_act(state, *each, seen) for each, seen in zip(answers, from_the_middle, strict=True)]
    for gift in filter(None, gifts):
        _deliver(state, gift, now)
    _fold(state, [ask.seat for ask, option in answers if option.fold])
    check_hand_sizes(state)


def _act(state: State, ask: Ask, option: Option, from_the_middle: Cards) -> _Gift | None:
    """Take, give up, draw and pay, and log as much of that as everyone could see."""
    seat, is_forced = ask.seat, len(ask.options) == 1
    take, give = as_dealt(option.take), as_dealt(option.give)
    kept, own = missing_from(give, take), missing_from(take, give)
    own_up = lose(state, seat, own)
    drawn = state.draw(option.draw)
    _note_looks(state, seat, option, is_forced=is_forced)
    for card in kept:
        state.gain(seat, card, face_up=option.face_up)
    state.undo_barrier += option.face_up and bool(missing_from(from_the_middle, kept))
    for card in drawn:
        if option.face_up:
            state.gain(seat, card, face_up=True)
        else:
            state.gain_unseen(seat, card, "draw")
    if option.pay:
        _pay(state, seat, option.pay, option.pay_to)
    note_moved(option.take, seat)
    note_moved(option.give, "discards" if option.to is None else option.to)

    is_gift_face_up = option.face_up and not kept + drawn and option.to is not None
    given_up = give if is_gift_face_up else own_up
    seen_given = give if ask.public else given_up
    seen_taken = take if ask.public else from_the_middle
    if option.face_up:
        seen_taken += missing_from(seen_taken, kept)
    event = OptionChosen(
        seat,
        option.label if ask.public else "",
        taken=tuple(sorted(seen_taken)),
        taken_unseen=len(take) - len(seen_taken),
        drawn=drawn if option.face_up else (),
        drawn_unseen=0 if option.face_up else len(drawn),
        given=tuple(sorted(seen_given)),
        given_unseen=len(give) - len(seen_given),
        to=option.to if give else None,
        paid=option.pay,
        paid_to=option.pay_to if option.pay else None,
        is_forced=is_forced,
        all_in=bool(option.pay) and not state.stacks[seat] and not option.fold,
    )
    if event.label or event.moves_cards or event.paid or not (is_forced or option.fold):
        state.log.append(event)
    # Sorted, so that their order tells nothing.
    down, up = tuple(sorted(without_each(give, given_up))), tuple(sorted(given_up))
    if option.to is None:
        state.discards += down + up  # After the draw, whose reshuffle must leave them out.
        return None
    return _Gift(seat, option.to, down, up, is_forced)


def lose(state: State, seat: int, cards: Cards) -> Cards:
    """Take cards out of a hand, and give those of them that lay face up."""
    face_up = missing_from(state.face_down(seat), cards)
    state.lose(seat, cards)
    state.upcards[seat] = without_each(state.upcards[seat], face_up)
    return face_up


def _note_looks(state: State, seat: int, option: Option, *, is_forced: bool) -> None:
    """Remember for the seat what it took and gave up, so that its looks add up to its hand."""
    take, give, now = as_dealt(option.take), as_dealt(option.give), len(state.log)
    kept, own = missing_from(give, take), tuple(sorted(missing_from(take, give)))
    if kept and not option.face_up:
        state.looks[seat] += (Look("take", 0, tuple(sorted(kept)), None, None, now),)
    if own and option.to != seat:
        look = Look("give", 0, own, None, option.to, now, is_forced=is_forced)
        state.looks[seat] += (look._replace(source="discard") if option.to is None else look,)


def _pay(state: State, seat: int, chips: int, payee: int | None) -> None:
    if payee is not None:
        state.stacks[seat] -= chips
        state.transfers += (Transfer(seat, payee, chips),)
        return
    paid = list(state.paid or [0] * state.seats)
    paid[seat] += chips
    state.paid = tuple(paid)
    state.pay(seat, chips)


def _deliver(state: State, gift: _Gift, now: int) -> None:
    giver, receiver, down, up, is_forced = gift
    for card in down:
        state.gain(receiver, card)
    for card in up:
        state.gain(receiver, card, face_up=True)
    if down and receiver != giver:
        state.fresh[receiver] += down
        state.looks[receiver] += (Look("gift", giver, down, None, None, now, is_forced=is_forced),)
    state.undo_barrier += bool(down or up)


def _fold(state: State, seats: Sequence[int]) -> None:
    state.log += map(FoldedByOption, seats)
    if len(seats) == len(state.live):
        state.has_everyone_folded = True
        return
    for seat in seats:
        state.fold(seat)
