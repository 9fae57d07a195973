"""What a saved game's rows hold, as JSON. Reading one that is damaged raises `DamagedRowError`."""

import json
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import fields, replace
from typing import Any, NamedTuple, get_args

from draftpoker.engine.custom.code import printable
from draftpoker.engine.errors import DesignError, DraftPokerError, IllegalActionError
from draftpoker.engine.games import Game, GameFile
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.names import clean_names
from draftpoker.engine.player import Player, PlayerStatus
from draftpoker.engine.pots import Outcome
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import Stakes
from draftpoker.engine.table import EndCondition, Table
from draftpoker.engine.view import View
from draftpoker.store.database.connection import UNREADABLE_BYTE, StorageError
from draftpoker.store.files.hand_file import record_from_mapping


class DamagedRowError(StorageError):
    """One row cannot be read. The rest of the database can."""


class SeatResult(NamedTuple):
    """How a hand ended for one seat. It is kept so that it can be read without the game's code."""

    won: int
    net: int
    folded: bool
    shown: str
    """The name of the hand that it showed down, if it did."""


class HandSummary(NamedTuple):
    """What was public at the end of a hand. Players are given by id."""

    number: int
    pot: int
    winners: list[int]
    best_value: int
    """The value of the best high hand shown; 0 without a showdown."""
    best_player: int
    nets: list[int]
    """By id, chips won in the whole game so far."""
    seating: Sequence[int] = ()
    values: Sequence[int] = ()
    """By seat, who was dealt in and `shown_values`. Database 1 kept neither."""
    results: Sequence[SeatResult] = ()
    """By seat. Databases 1 and 2 kept none."""
    game: str = ""
    """Its title. Databases 1 to 3 kept none."""


class Seen(NamedTuple):
    """How much of the hand in play its players have looked at. It holds no card."""

    holder: int | None = None
    """The seat whose cards were last open on the laptop."""
    looks: Sequence[int] = ()
    """By seat, how many private looks the hand had given it when its player last looked."""
    newcomers: Sequence[int] = ()
    """The seats whose players sat down in mid-hand, and have not looked yet."""
    the_result: bool = False
    """Whether the table has been shown the end of the showdown."""


def shown_values(outcome: Outcome) -> list[int]:
    """By seat, the value of the high hand that it showed down, or 0."""
    highs = (hand.on("high") if hand else None for hand in outcome.hands)
    return [high.value if high else 0 for high in highs]


def seat_results(view: View) -> tuple[SeatResult, ...]:
    assert view.outcome
    won, net = view.outcome.won, view.outcome.net
    return tuple(
        SeatResult(won[seat], net[seat], seat not in view.live, hand.main.name if hand else "")
        for seat, hand in enumerate(view.outcome.hands)
    )


def summarise(table: Table, hand: Hand, title: str = "") -> HandSummary | None:
    view = hand.view()
    if view.outcome is None or view.outcome.cancelled:
        return None
    values = [(made.value, table.seating[seat]) for seat, made in view.outcome.ranked("high")]
    best_value, best_player = max(values, default=(0, 0))
    winners = {share.seat for pot in view.outcome.pots for share in pot.shares}
    return HandSummary(
        number=view.number,
        pot=sum(view.outcome.won),
        winners=[table.seating[seat] for seat in sorted(winners)],
        best_value=best_value,
        best_player=best_player,
        nets=[table.player(player_id).net for player_id in range(len(table.players))],
        seating=table.seating,
        values=shown_values(view.outcome),
        results=seat_results(view),
        game=title,
    )


def table_to_json(table: Table, seen: Seen | None = None, reason: str = "") -> str:
    """`reason` is why the latest hand was cancelled, if the players did not choose to."""
    players = [_fields_of(player) for player in table.players]
    in_full = {"games": games_to_rows(table.games), "players": players, "seen": seen}
    return json.dumps(_fields_of(table) | in_full | ({"reason": reason} if reason else {}))


def table_from_json(text: str, what: str) -> Table:
    with _reading(text, what) as values:
        values.pop("seen", None)
        values.pop("reason", None)
        if "games" in values:
            values["games"] = games_from_rows(values["games"])
        else:
            values["games"] = (_only_game(values),)
        values["players"] = tuple(Player(**player) for player in values["players"])
        values["seating"] = tuple(values["seating"])
        table = Table(**values)
        ids = list(range(len(table.players)))
        clean_names(player.name for player in table.players)
        _require(sorted(player.id for player in table.players) == ids)
        _require(set(table.seating) <= set(ids) and table.dealer in table.seating)
        _require(table.ending in get_args(EndCondition))
        _require_whole(table.buy_in, table.hand_limit, table.hands_played)
        _require_whole(table.stakes_double_every, table.doublings_counted, table.cancellations)
        _require_whole(table.playing, table.rotate_every, table.hands_in_a_row)
        _require(table.playing in range(len(table.games)))
        for player in table.players:
            _require_whole(player.stack, player.bought)
            _require(player.status in get_args(PlayerStatus) and isinstance(player.bot, str | None))
            _require(isinstance(player.key, str) and player.stack >= 0)
        _require(sum(player.net for player in table.players) == 0)
        return table


def games_to_rows(games: Iterable[Game]) -> list[list[object]]:
    return [[game.rules.to_mapping(), *game[1:]] for game in games]


def games_from_rows(rows: Iterable[Sequence[Any]]) -> tuple[Game, ...]:
    games = []
    for mapping, title, summary, file, opening in rows:
        rules = Rules.from_mapping(mapping)
        file = GameFile(*map(str, file)) if file else None
        games.append(
            Game(rules, printable(title), printable(summary), file, _stakes(opening, rules))
        )
    return tuple(games)


def _stakes(stored: Sequence[Any] | None, rules: Rules) -> Stakes | None:
    return Stakes.of(Stakes(*stored).applied_to(rules)) if stored else None


def _only_game(values: dict[str, Any]) -> Game:
    """The game of a table from before database 4, whose keys it takes out of `values`."""
    values["rules"] = Rules.from_mapping(values["rules"])
    if "ante_doubles_every" in values:
        _upgrade_table(values)
    rules = values.pop("rules")
    return Game(rules, opening_stakes=_stakes(values.pop("opening_stakes", None), rules))


def seen_from_json(text: str) -> Seen | None:
    """What a table's row says has been seen. Without it, everyone just has to look again."""
    with suppress(DamagedRowError), _reading(text, "What was seen") as values:
        seen, seats = Seen(*values["seen"]), range(len(values["seating"]))
        _require_whole(*seen.looks, *seen.newcomers, seen.holder or 0)
        _require(len(seen.looks) == len(seats) and seen.holder in (None, *seats))
        return seen
    return None


def reason_from_json(text: str) -> str:
    """Why the latest hand was cancelled, from the row of a table that has been read."""
    return printable(json.loads(text).get("reason", ""))


def _upgrade_table(values: dict[str, Any]) -> None:
    """Convert a table from before database 3, when only the ante doubled. Its stakes stay put."""
    rules, stakes = values["rules"], Stakes.of(values["rules"])
    every = values["stakes_double_every"] = values.pop("ante_doubles_every")
    values["had_blinds"] = bool(rules.blinds)
    if every and (doublings := values["hands_played"] // every):
        counted = values.get("doublings_counted", 0)
        ante = stakes._replace(blinds=()).doubled(doublings - counted).ante
        values["rules"], values["doublings_counted"] = replace(rules, ante=ante), doublings
        first_ante = max(stakes.ante >> counted, min(stakes.ante, 1))
        values["opening_stakes"] = stakes._replace(ante=first_ante)


def record_from_json(text: str, what: str) -> HandRecord:
    """A hand's record. It is not played, so it needs no code."""
    with _reading(text, what) as values:
        record = record_from_mapping(values)
        seats = len(record.stacks)
        _require(len(record.players or ()) == seats and record.dealer in range(seats))
        return record._replace(rules=record.rules.for_players(seats))


def hand_from_record(record: HandRecord, what: str) -> Hand:
    """A stored record, played. A fault in the game's own code is a DesignError, and no damage."""
    try:
        return played_again(record)
    except DesignError:
        raise
    except DraftPokerError:
        raise _damaged(what) from None


def played_again(record: HandRecord, steps: int | None = None) -> Hand:
    """`record.replay`, for moves that were legal once. If one is not now, a phase is at fault."""
    try:
        return record.replay(steps)
    except IllegalActionError as error:
        if not record.rules.custom_phases:
            raise
        problem = "The hand went another way when it was played again. Does every phase repeat?"
        where = record.rules.custom_phases[0].code.files[0].name
        raise DesignError(f"{problem} Its {error}", problem, where) from None


def summary_from_json(text: str, what: str) -> HandSummary:
    with _reading(text, what) as values:
        summary = HandSummary(*values)
        _require_whole(summary.number, summary.pot, summary.best_value, *summary.nets)
        _require_whole(*summary.seating, *summary.values)
        _require(len(summary.seating) == len(summary.values))
        _require({*summary.winners, summary.best_player} <= set(range(len(summary.nets))))
        results = [SeatResult(*result) for result in summary.results]
        for result in results:
            _require_whole(result.won, result.net)
            _require(isinstance(result.folded, bool) and isinstance(result.shown, str))
        _require(sum(summary.nets) == sum(result.net for result in results) == 0)
        return summary._replace(results=results, game=printable(summary.game))


@contextmanager
def _reading(text: str, what: str) -> Iterator[Any]:
    try:
        _require(UNREADABLE_BYTE not in text)
        yield json.loads(text)
    except (DraftPokerError, ValueError, TypeError, LookupError, AttributeError, RecursionError):
        raise _damaged(what) from None


def _damaged(what: str) -> DamagedRowError:
    return DamagedRowError(f"{what} is damaged, and cannot be read.")


def _require(is_sound: bool) -> None:
    if not is_sound:
        raise ValueError


def _require_whole(*numbers: object) -> None:
    _require(all(type(number) is int for number in numbers))


def _fields_of(item: Table | Player) -> dict[str, Any]:
    return {field.name: getattr(item, field.name) for field in fields(item)}
