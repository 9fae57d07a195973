"""Moves as people write them down: by name or by seat, and in the words of the table."""

import re
import unicodedata
from collections.abc import Sequence

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.errors import IllegalActionError, NotationError, quoted
from draftpoker.engine.spelling import did_you_mean, whole_number
from draftpoker.engine.view import View

_SEAT = re.compile(r"p ?(\d{1,3})\b")
_ALL_IN = re.compile(r"(?:(?:is|goes|moves) )?all[- ]?in$")


def seat_named(text: str, players: Sequence[str]) -> tuple[int | None, str]:
    """The seat that `text` starts with, and the rest of it. p2 is seat 2, whatever its name."""
    words = " ".join(unicodedata.normalize("NFC", text).casefold().split())
    if found := _SEAT.match(words):
        return int(found[1]) - 1, words[found.end() :].lstrip(": ")
    for name in sorted(players, key=len, reverse=True):
        if found := re.match(rf"{re.escape(name.casefold())}(:| |$)", words):
            return players.index(name), words[found.end() :].lstrip(": ")
    return None, words


def read_move(text: str, view: View) -> Action:
    """The action that some text means. The public view says what a call or all-in comes to."""
    seat, move = seat_named(text, view.players)
    if seat is None:
        hint = did_you_mean(move.partition(" ")[0], view.players)
        raise NotationError(
            f"{quoted(text)} is not an action.{hint} Start with a player's name or seat, "
            "like 'p1 bet 4'."
        )
    says_all_in = _ALL_IN.search(move)
    move = _ALL_IN.sub("", move).rstrip(", ")
    call = re.fullmatch(r"calls? (\S+)", move)
    if says_all_in and not move:
        return _all_in(seat, view)
    try:
        action = Action.parse(f"p{seat + 1} {'call' if call else move}")
    except NotationError as error:
        raise NotationError(
            str(error).replace(quoted(f"p{seat + 1} {move}"), quoted(text))
        ) from None
    if call:
        _check_call(seat, whole_number(call[1]), view)
    if says_all_in and action != _all_in(seat, view):
        raise IllegalActionError(f"That does not put p{seat + 1} all-in.")
    return action


def _betting_decision(seat: int, view: View) -> Decision:
    if view.turn != seat or view.decision is None or not view.decision.is_bet:
        raise IllegalActionError(f"It is not the turn of p{seat + 1} to bet.")
    return view.decision


def _all_in(seat: int, view: View) -> Action:
    decision, stack = _betting_decision(seat, view), view.stacks[seat]
    if decision.to_call == stack:
        return Action(seat, "call")
    return decision.wager(stack + view.wagers[seat])


def _check_call(seat: int, amount: int | None, view: View) -> None:
    """Refuse a call's amount unless it is the cost, or the total that it matches."""
    owed = _betting_decision(seat, view).to_call
    if owed and amount not in (owed, owed + view.wagers[seat]):
        raise IllegalActionError(f"It is {owed:,} for p{seat + 1} to call.")
