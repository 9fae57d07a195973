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
    keep_drawn,
    pick_up,
)
from draftpoker.engine.custom.questions import Ask, Option
from draftpoker.engine.errors import DesignError
from draftpoker.engine.events import OptionChosen
from draftpoker.engine.log import Look
from draftpoker.engine.state import State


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


def secret_cards(state: State, decision: Decision) -> Cards:
    """The cards that a question shows, and that are neither face up nor the seat's own."""
    return tuple(sorted(missing_from(state.cards[decision.seat] + _face_up(state), decision.cards)))


def _face_up(state: State) -> Cards:
    return sum(state.upcards, state.flop + state.board)


class _Gift(NamedTuple):
    """Cards that a seat has given up, on their way."""

    giver: int
    receiver: int | None
    down: Cards
    up: Cards


def carry_out(state: State, answers: Sequence[tuple[Ask, Option]]) -> None:
    """Do what the chosen options say. Gifts arrive last, so that all the seats act at once."""
    find(state, tuple([card for _, option in answers for card in option.take]))
    now = len(state.log)
    for gift in [_act(state, ask, option) for ask, option in answers]:
        _deliver(state, gift, now)
    check_hand_sizes(state)


def _act(state: State, ask: Ask, option: Option) -> _Gift:
    """Take, give up, draw and pay, and log as much of that as everyone could see."""
    seat, now = ask.seat, len(state.log)
    take, give = as_dealt(option.take), as_dealt(option.give)
    from_the_middle = pick_up(state, option.take).in_the_middle
    kept, own = missing_from(give, take), missing_from(take, give)
    own_up = missing_from(state.face_down(seat), own)
    state.lose(seat, own)
    state.upcards[seat] = without_each(state.upcards[seat], own_up)
    drawn = state.draw(option.draw)
    _note_looks(state, seat, option, now)
    for card in kept:
        state.gain(seat, card, face_up=option.face_up)
    state.undo_barrier += option.face_up and bool(
        missing_from(from_the_middle, kept)
    )  # It turns up.
    for card in drawn:
        if option.face_up:
            state.gain(seat, card, face_up=True)
        else:
            state.gain_unseen(seat, card, "deal")
    if option.pay:
        _pay(state, seat, option.pay)

    is_gift_face_up = option.face_up and not kept + drawn and option.to is not None
    given_up = give if is_gift_face_up else own_up
    seen_given = give if ask.public else given_up
    seen_taken = take if ask.public else as_dealt(from_the_middle)
    if option.face_up:
        seen_taken += missing_from(seen_taken, kept) + drawn
    event = OptionChosen(
        seat,
        option.label if ask.public else "",
        tuple(sorted(seen_taken)),
        len(take + drawn) - len(seen_taken),
        len(drawn),
        tuple(sorted(seen_given)),
        len(give) - len(seen_given),
        option.to if give else None,
        option.pay,
        all_in=bool(option.pay) and not state.stacks[seat],
    )
    state.log.append(event)
    down = tuple(sorted(without_each(give, given_up)))  # Sorted, so that their order tells nothing.
    return _Gift(seat, option.to, down, tuple(sorted(given_up)))


def _note_looks(state: State, seat: int, option: Option, now: int) -> None:
    """Remember for the seat what it took and gave up, so that its looks add up to its hand."""
    take, give = as_dealt(option.take), as_dealt(option.give)
    kept, own = missing_from(give, take), missing_from(take, give)
    if kept and not option.face_up:
        state.looks[seat] += (Look("take", 0, tuple(sorted(kept)), None, None, now),)
    if own and option.to is None:
        state.looks[seat] += (Look("discard", 0, tuple(sorted(own)), None, None, now),)
    elif own and option.to != seat:
        state.looks[seat] += (Look("give", 0, tuple(sorted(own)), None, option.to, now),)


def _pay(state: State, seat: int, chips: int) -> None:
    paid = list(state.paid or [0] * state.seats)
    paid[seat] += chips
    state.paid = tuple(paid)
    state.pay(seat, chips)


def _deliver(state: State, gift: _Gift, now: int) -> None:
    giver, receiver, down, up = gift
    if receiver is None:
        keep_drawn(state, down + up)
        return
    for card in down:
        state.gain(receiver, card)
    for card in up:
        state.gain(receiver, card, face_up=True)
    if down and receiver != giver:
        state.fresh[receiver] += down
        state.looks[receiver] += (Look("gift", giver, down, None, None, now),)
    state.undo_barrier += bool(down or up)
