"""Every saved game added up, by name."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import NamedTuple

from draftpoker.engine.table import Table
from draftpoker.store.database import Database
from draftpoker.store.game_list import DamagedGame, GameEntry, list_games
from draftpoker.store.game_rows import DamagedRowError, HandSummary, shown_values
from draftpoker.store.saved_games import SavedGame


@dataclass
class Career:
    name: str
    """As it was last written. Capitals make no difference."""
    is_bot: bool = True
    """On every night."""
    nights: int = 0
    nights_won: int = 0
    hands: int = 0
    hands_won: int = 0
    net: int = 0
    best_value: int = 0
    """Of the best high hand that they showed down; 0 for none."""


class Season(NamedTuple):
    careers: list[Career]
    """Most chips won first."""
    problems: list[str]


def season_of(database: Database) -> Season:
    careers: dict[str, Career] = {}
    problems = []
    for game in list_games(database):
        if isinstance(game, DamagedGame):
            problems.append(f"Game {game.id} is damaged, and is left out.")
        else:
            _add_night(careers, game, SavedGame(database, game.key))
    ranked = sorted(careers.values(), key=lambda career: (-career.net, career.name))
    return Season(ranked, problems)


def _add_night(careers: dict[str, Career], game: GameEntry, saved: SavedGame) -> None:
    table, hands = game.table, list(_with_seats(saved, game.table))
    for player in table.players:
        played = [hand for hand in hands if player.id in hand.seating]
        if not played:
            continue
        career = careers.setdefault(player.name.casefold(), Career(player.name))
        career.is_bot &= player.bot is not None
        career.nights += 1
        career.nights_won += game.over and table.place_of(player) == 1
        career.hands += len(played)
        career.hands_won += len([hand for hand in played if player.id in hand.winners])
        career.net += player.net
        shown = [hand.values[hand.seating.index(player.id)] for hand in played]
        career.best_value = max(career.best_value, *shown)


def _with_seats(saved: SavedGame, table: Table) -> Iterator[HandSummary]:
    """The first release's summaries do not say who was dealt in, so those hands are read."""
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
