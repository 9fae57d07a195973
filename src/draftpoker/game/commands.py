"""What may be done besides making a move, and what each of those does. Both screens offer these."""

from collections.abc import Iterator
from contextlib import suppress
from typing import Literal, NamedTuple
from zlib import crc32

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.player import Player, PlayerStatus
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.text.games import titles_of
from draftpoker.text.lines import listed
from draftpoker.text.news import undone

Verb = Literal[
    "go-on", "skip", "deal", "recap", "rematch", "show", "undo", "rebuy", "sit-out", "come-back",
    "use-laptop", "not-me",
]  # fmt: skip


class GameOnOffer(NamedTuple):
    at: int
    """Its place among the table's games."""
    title: str
    summary: str
    is_the_last: bool


class Command(NamedTuple):
    do: Verb
    id: str
    """A name for the moment that it is offered at, so that a second tap or an old page fails."""
    label: str
    place: Literal["main", "beside", "menu"] = "main"
    question: str = ""
    """What to ask first, if anything."""
    short_label: str = ""
    """The label for the laptop's row of buttons."""
    games: tuple[GameOnOffer, ...] = ()
    """For a deal, the games to choose among, if the dealer must."""


class Change(NamedTuple):
    table: Table
    news: str
    """What to tell everyone."""


def commands_for(session: Session, player: Player | None = None) -> dict[Verb, Command]:
    """What one player may do now, or with None what may be done at the shared laptop."""
    reveal = session.reveal
    moment = f"{session.deal_id}.{reveal.step if reveal else ''}"
    if reveal and not reveal.is_over:  # Anything else could give the result away.
        go_on = Command("go-on", moment, "Turn the hands over" if reveal.is_waiting else "Go on")
        return {"go-on": go_on, "skip": Command("skip", moment, "Skip to the result", "beside")}
    commands = [*_about_the_hand(session, player)]
    if reveal and session.over:
        commands.append(Command("recap", moment, "Recap on the laptop", "beside", "", "The recap"))
        if player:
            question = "Start a new night, with the same people and fresh chips?"
            commands.append(Command("rematch", moment, "Rematch", "main", question))
    elif reveal and not (player and player.is_out_of_chips):
        chooser = without_waiting(session.table).chooser
        if not (player and chooser) or player.id == chooser.id:
            deal = _deal(session, moment, is_on_a_phone=player is not None)
            is_sitting_out = player is not None and player.status != "playing"
            commands.append(deal._replace(place="beside") if is_sitting_out else deal)
    if player and not session.over:
        commands += _about_the_player(session, player, moment)
    return {command.do: command for command in commands}


def carry_out(session: Session, verb: Verb, player: Player | None = None) -> str:
    """Do a command that needs no screen, and give any news of it for the table."""
    view, table = session.view(), session.table
    if verb in ("go-on", "skip"):
        session.go_on(to_the_end=verb == "skip")
        return ""
    if verb == "show":
        session.show_winners_cards()
        return f"{view.players[view.live[0]]} shows."
    if verb == "undo":
        move = undone(session.undoable, view)
        session.undo()
        return f"Taken back: {move}."
    assert player
    if verb == "rebuy":
        change = rebuy(table, player, table.buy_in)
    else:
        change = with_status(table, player, "sitting-out" if verb == "sit-out" else "playing")
    session.change(change.table)
    return change.news


def rebuy(table: Table, player: Player, chips: int) -> Change:
    """More chips for a player. Someone who sat out for want of any is dealt in again."""
    if player.status == "sitting-out" and not player.stack:
        table = table.with_status(player.id, "playing")
    return Change(table.rebuy(player.id, chips), f"{player.name} buys {chips:,} more chips.")


def with_status(table: Table, player: Player, status: PlayerStatus) -> Change:
    news = {"playing": "is back", "sitting-out": "sits out", "left": "has left"}[status]
    return Change(table.with_status(player.id, status), f"{player.name} {news}.")


def without_waiting(table: Table) -> Table:
    """The table once bots out of chips have bought more, if they may, and the rest sit out."""
    for player in [each for each in table.players if each.is_out_of_chips]:
        with suppress(DraftPokerError):  # A newcomer may have taken the last seat.
            before, table = table, table.with_status(player.id, "sitting-out")
            if player.bot and table.ending != "last-standing":
                table = before.rebuy(player.id, table.buy_in)
    return table


def settle_those_out_of_chips(session: Session) -> None:
    table = without_waiting(session.table)
    table.check_two_can_play()
    if table != session.table:
        session.change(table)


def games_on_offer(table: Table) -> tuple[GameOnOffer, ...]:
    """The games that the next dealer has to choose among, if there is a choice."""
    titles, has_played = titles_of(table.games), not table.is_yet_to_deal
    return tuple(
        GameOnOffer(at, titles[at], table.games[at].summary, has_played and at == table.playing)
        for at in (table.playable if table.chooser else ())
    )


def _deal(session: Session, moment: str, *, is_on_a_phone: bool) -> Command:
    """The next deal. The laptop goes on to ask whoever is out of chips, which a phone cannot."""
    table, games = session.table, games_on_offer(without_waiting(session.table))
    moment += "".join(f" {each.at}:{crc32(each.title.encode()) % 1000}" for each in games)
    names = [each.name for each in table.people if each.is_out_of_chips]
    if names and is_on_a_phone:
        question = f"{listed(names)} may still buy more chips. Deal without waiting?"
        label = f"Deal without {listed(names)}"
        return Command("deal", moment, label, "beside", question, games=games)
    if games:
        return Command(
            "deal", moment, "Choose the game", short_label="Choose the game", games=games
        )
    if table.was_cancelled and not table.is_yet_to_deal:
        return Command("deal", moment, "Deal again", short_label="Deal again")
    return Command("deal", moment, "Deal the next hand", short_label="Next hand")


def _about_the_hand(session: Session, player: Player | None) -> Iterator[Command]:
    def may_act_for(seat: int) -> bool:
        return player is None or session.player_at(seat).id == player.id

    if session.can_undo and may_act_for(session.undoable.seat):
        question = f"Take back {undone(session.undoable, session.view())}?"
        yield Command("undo", session.undo_id, "Take back my move", "beside", question)
    if (winner := session.may_show_cards) is not None and may_act_for(winner):
        question = f"{session.view().players[winner]}, show everyone your cards?"
        yield Command("show", session.deal_id, "Show the table", "beside", question, "Show")


def _about_the_player(session: Session, player: Player, moment: str) -> Iterator[Command]:
    is_in_a_hand = session.reveal is None and player.id in session.table.seating
    buy, has_chips = f"Buy {session.table.buy_in:,} more", bool(player.stack)
    if not is_in_a_hand:
        question = f"{buy} chips?" * has_chips
        yield Command("rebuy", str(player.bought), buy, "menu" if has_chips else "main", question)
    if player.status == "playing":
        question = "Sit out? You will check or fold to the end of this hand." * is_in_a_hand
        yield Command("sit-out", moment, "Sit out", "menu" if has_chips else "beside", question)
    elif has_chips:
        yield Command("come-back", moment, "Deal me in")
