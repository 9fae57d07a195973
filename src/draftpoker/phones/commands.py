"""What a seated phone may do besides making a move. Only what is offered here is ever done."""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from draftpoker.engine.table import Player
from draftpoker.game.session import Session
from draftpoker.text.lines import listed
from draftpoker.text.news import undone

Verb = Literal[
    "go-on",
    "skip",
    "deal",
    "recap",
    "show",
    "undo",
    "rebuy",
    "sit-out",
    "come-back",
    "use-laptop",
    "not-me",
]
_NOT_DONE = {
    "rebuy": "No chips were bought",
    "sit-out": "You are not sitting out",
    "come-back": "You are not dealt in yet",
    "undo": "Your move stands",
    "show": "Your cards were not shown",
}
"""For a command that came too late. Any other was only what someone else has done already."""


class Command(NamedTuple):
    do: Verb
    id: str
    """A name for the moment that it is offered at, so that a second tap or an old page fails."""
    label: str
    place: Literal["main", "beside", "menu"] = "main"
    question: str = ""
    """What to ask first, if anything."""


def commands_for(session: Session, player: Player) -> list[Command]:
    return [*_for_the_table(session, player), *_to_give_the_seat_back(player)]


def why_too_late(session: Session, verb: str) -> str:
    """What to tell the sender of a command that is no longer on offer, if anything."""
    cause = (
        "the table had moved on" if session.reveal or verb == "undo" else "a hand was dealt first"
    )
    return f"{_NOT_DONE[verb]}: {cause}." if verb in _NOT_DONE else ""


def _to_give_the_seat_back(player: Player) -> Iterator[Command]:
    question = "Give up this phone's seat? To have it again takes a yes on the laptop."
    yield Command("use-laptop", str(player.id), "Play on the laptop", "menu", question)
    yield Command("not-me", str(player.id), f"I am not {player.name}", "menu", question)


def _for_the_table(session: Session, player: Player) -> list[Command]:
    reveal = session.reveal
    moment = f"{session.deal_id}.{reveal.step if reveal else ''}"
    if reveal and not reveal.is_over:  # Anything else could give the result away.
        label = "Turn the hands over" if reveal.is_waiting else "Go on"
        return [
            Command("go-on", moment, label),
            Command("skip", moment, "Skip to the result", "beside"),
        ]
    commands = [*_for_the_seat(session, player)]
    if reveal and session.over:
        return [*commands, Command("recap", moment, "Show the recap")]
    if reveal and not is_out_of_chips(player):
        commands.append(_deal(session, moment))
    return [*commands, *_for_the_player(session, player, moment)]


def is_out_of_chips(player: Player) -> bool:
    return player.status == "playing" and not player.stack


def _deal(session: Session, moment: str) -> Command:
    names = [each.name for each in session.table.players if is_out_of_chips(each) and not each.bot]
    if not names:
        label = "Deal again" if session.table.was_cancelled else "Deal the next hand"
        return Command("deal", moment, label)
    question = f"{listed(names)} may still buy more chips. Deal without waiting?"
    return Command("deal", moment, f"Deal without {listed(names)}", "beside", question)


def _for_the_seat(session: Session, player: Player) -> Iterator[Command]:
    if session.can_undo and session.player_at(session.undoable.seat).id == player.id:
        question = f"Take back {undone(session.undoable, session.view())}? Everyone is told."
        yield Command("undo", session.undo_id, "Take back my move", "beside", question)
    winner = session.may_show_cards
    if winner is not None and session.player_at(winner).id == player.id:
        question = "Show everyone your cards? They all folded, so you do not have to."
        yield Command("show", str(session.view().number), "Show the table", "beside", question)


def _for_the_player(session: Session, player: Player, moment: str) -> Iterator[Command]:
    is_in_a_hand = session.reveal is None and player.id in session.table.seating
    buy = f"Buy {session.table.buy_in:,} more"
    if not is_in_a_hand:
        question = f"{buy} chips?" if player.stack else ""
        yield Command(
            "rebuy", str(player.bought), buy, "menu" if player.stack else "main", question
        )
    if player.status != "playing":
        if player.stack:
            yield Command("come-back", moment, "Deal me in")
    elif is_in_a_hand:
        question = "Sit out? You will check or fold to the end of this hand."
        yield Command("sit-out", moment, "Sit out", "menu", question)
    else:
        yield Command("sit-out", moment, "Sit out", "menu" if player.stack else "beside")
