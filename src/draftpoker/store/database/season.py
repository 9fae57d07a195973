"""Every saved game added up by name, and the names that count as one person's."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import compress, takewhile
from typing import NamedTuple

from draftpoker.engine.player import Player
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database, StorageError
from draftpoker.store.database.game_list import DamagedGame, GameEntry, list_games
from draftpoker.store.database.game_rows import DamagedRowError, HandSummary, shown_values
from draftpoker.store.database.saved_games import SavedGame


@dataclass
class Career:
    """One person's or one bot's results over all nights."""

    name: str
    """The name as it was last written. Capitals make no difference."""
    is_bot: bool
    games: set[float] = field(default_factory=set)
    games_won: set[float] = field(default_factory=set)
    """When each began. One night may have two merged names, or have been kept as two games."""
    hands: int = 0
    hands_won: int = 0
    net: int = 0
    best_value: int = 0
    """The value of the best high hand that they showed down; 0 for none."""

    def add_night(
        self, game: GameEntry, player: Player, hands: list[HandSummary], counted_net: int
    ) -> None:
        """Add a game's hands. `counted_net` was won in earlier ones, which are counted already."""
        played = [hand for hand in hands if player.id in hand.seating]
        if not played:
            return
        self.games.add(game.started)
        if game.over and game.table.place_of(player) == 1:
            self.games_won.add(game.started)
        self.hands += len(played)
        self.hands_won += len([hand for hand in played if player.id in hand.winners])
        self.net += player.net - counted_net
        shown = [hand.values[hand.seating.index(player.id)] for hand in played]
        self.best_value = max(self.best_value, *shown)


class Season(NamedTuple):
    careers: list[Career]
    """The careers, with most chips won first."""
    problems: list[str]

    @property
    def people(self) -> list[Career]:
        return [career for career in self.careers if not career.is_bot]


def season_of(database: Database) -> Season:
    careers: dict[tuple[str, bool], Career] = {}
    problems, merged = [], merged_names(database)
    counted: set[tuple[float, str]] = set()
    for game in list_games(database):
        if isinstance(game, DamagedGame):
            problems.append(f"Game {game.id} is damaged, and is left out.")
            continue
        saved = SavedGame(database, game.key)
        hands = list(_with_seats(saved, game.table))
        people = _people_in(game.table, hands, saved)
        # A game that was kept as two has its first hands in both.
        keys = [(game.started, saved.stored_record(hand.number)) for hand in hands]
        shared = len(list(takewhile(counted.__contains__, keys)))
        counted.update(keys)
        counted_nets = dict(enumerate(hands[shared - 1].nets)) if shared else {}
        for player in game.table.players:
            is_bot = player.id not in people
            name = player.name if is_bot else counted_as(player.name, merged)
            career = careers.setdefault((name.casefold(), is_bot), Career(name, is_bot))
            career.add_night(game, player, hands[shared:], counted_nets.get(player.id, 0))
    played = [career for career in careers.values() if career.hands]
    return Season(sorted(played, key=lambda career: (-career.net, career.name)), problems)


def has_record_apart(database: Database, name: str, other: str) -> bool:
    """Whether a person of that name has results, and they are not counted under `other`."""
    with suppress(StorageError):  # Then there are no standings to keep together.
        merged = merged_names(database)
        own, others = (counted_as(each, merged).casefold() for each in (name, other))
        return own != others and any(
            career.name.casefold() == own for career in season_of(database).people
        )
    return False


def _people_in(table: Table, hands: list[HandSummary], saved: SavedGame) -> set[int]:
    """The ids of the people. Someone who handed their seat to a bot is still a person."""
    people = {player.id for player in table.players if player.bot is None}
    for hand in hands:
        if timing := saved.timing_of(hand.number):
            people.update(compress(hand.seating, timing.people))
    return people


def _with_seats(saved: SavedGame, table: Table) -> Iterator[HandSummary]:
    """The summaries with their seating, which for database 1 is read from the hands."""
    ids = {player.name: player.id for player in table.players}
    before: list[int] = []
    for summary in saved.summaries():
        if summary.seating:
            yield summary
        else:
            with suppress(DamagedRowError):
                yield _filled_in(summary, saved, ids, before)
        before = summary.nets


def _filled_in(
    summary: HandSummary, saved: SavedGame, ids: dict[str, int], nets_before: list[int]
) -> HandSummary:
    view = saved.finished_hand(summary.number).replay().view()
    assert view.outcome
    before = dict(enumerate(nets_before))
    # Someone who has been renamed since is known by what they won or lost.
    by_result = {
        net - before.get(player_id, 0): player_id
        for player_id, net in enumerate(summary.nets)
        if player_id not in map(ids.get, view.players)
    }
    seats = zip(view.players, view.outcome.net, strict=True)
    seating = [ids.get(name, by_result.get(net, -1)) for name, net in seats]
    return summary._replace(seating=seating, values=shown_values(view.outcome))


def merged_names(database: Database) -> dict[str, str]:
    """For each merged name, in lower case, the name that it is counted under."""
    if not database.exists:
        return {}
    with database.transaction() as connection:
        rows = connection.execute("SELECT name, counted_as FROM merged_names")
        return {str(name): str(counted_as) for name, counted_as in rows}


def counted_as(name: str, merged: dict[str, str]) -> str:
    return merged.get(name.casefold(), name)


def merge_names(database: Database, old: str, new: str) -> None:
    """Count both names as `new`, along with any that either is already merged with."""
    merged = merged_names(database)
    both = {counted_as(name, merged).casefold() for name in (old, new)}
    names = both | {name for name, target in merged.items() if target.casefold() in both}
    with database.transaction(writing=True) as connection:
        connection.execute("DELETE FROM merged_names WHERE name = ?", (new.casefold(),))
        connection.executemany(
            "INSERT OR REPLACE INTO merged_names VALUES (?, ?)",
            [(name, new) for name in names - {new.casefold()}],
        )


def separate_name(database: Database, name: str) -> None:
    """Give a name that was merged into another its own record again."""
    with database.transaction(writing=True) as connection:
        connection.execute("DELETE FROM merged_names WHERE name = ?", (name.casefold(),))
