"""Where a saved game goes on from, when its last hand may be damaged or its code changed."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from draftpoker.engine.errors import DesignError, MissingCodeError, RulesError
from draftpoker.engine.games import Game
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.stakes import Stakes
from draftpoker.engine.table import Table
from draftpoker.game.dealing import deal
from draftpoker.game.mistakes import keep_for_designer
from draftpoker.store.database.game_rows import (
    DamagedRowError,
    Seen,
    hand_from_record,
    record_from_json,
)
from draftpoker.store.database.saved_games import Latest, SavedGame
from draftpoker.store.files.game_files import game_named
from draftpoker.store.files.kept_code import games_with_kept_code, with_kept_code
from draftpoker.store.files.supplied import SuppliedFile, new_version, with_options
from draftpoker.store.files.usercode import UserCodeError


class Resumed(NamedTuple):
    table: Table
    hand: Hand
    seen: Seen | None = None
    has_changed: bool = True
    """Whether the table or the hand is other than was saved."""


def playable_table(game_id: int, table: Table, supplied: Sequence[SuppliedFile]) -> Table:
    """A saved table with its code. A game with no copy of its file may go on under a newer one."""
    table = replace(table, games=games_with_kept_code(table.games))
    if not any(game.rules.lacks_code for game in table.games):
        return replace(table, games=tuple(_from_its_file(each, supplied) for each in table.games))
    games, refusal = [], ""
    for game in table.next_games:
        if game.rules.lacks_code:
            if (file := new_version(supplied, game.rules)) is None:
                command = f"draftpoker resume {game_id} {with_options(game.rules)}"
                raise MissingCodeError(f"Game {game_id} needs its Python file. Run: {command}")
            refusal = f"{file.name} has changed, and game {game_id} cannot go on with it"
            if file.rules is None:
                raise UserCodeError(
                    f"{refusal}: it does not define RULES. The game is as it was saved."
                )
            game = game._replace(rules=Stakes.of(game.rules).applied_to(file.rules), file=None)
        games.append(game)
    try:
        return table.with_games([_from_its_file(each, supplied) for each in games])
    except (RulesError, DesignError) as error:
        raise UserCodeError(f"{refusal}. The game is as it was saved.\n{error}") from None


def _from_its_file(game: Game, supplied: Sequence[SuppliedFile]) -> Game:
    """The game, with any version of it that was supplied as the file whose edits are offered."""
    for file in supplied:
        if (
            file.rules
            and file.is_a_version_of(game.rules)
            and (new := game_named(str(file.path)).file)
        ):
            version = new.version if file.is_named_by(game.rules) else ""
            as_written = (game.file or new).as_written
            return game._replace(file=new._replace(version=version, as_written=as_written))
    return game


def resumed(saved: SavedGame, supplied: Sequence[SuppliedFile]) -> Resumed:
    """The table and hand to go on from. What the players should know joins `saved.news`."""
    latest = saved.latest()
    table, news = playable_table(latest.id, latest.table, supplied), saved.news
    is_in_play = latest.number > table.hands_played and not table.was_cancelled
    if file := new_version(supplied, with_kept_code(latest.table.rules)):
        change = f"{file.name} has changed."
        cancel = " The hand in play is cancelled, and every chip is back." * is_in_play
        news.append(
            f"{change}{cancel} The game goes on under its new rules, at the same stakes. "
            "Earlier hands still count, but cannot be replayed without the file as it was."
        )
        return _without_last_hand(latest, table, change, news)
    try:
        return _with_last_hand(latest._replace(table=table), saved)
    except DamagedRowError as error:
        problem = str(error)
    except MissingCodeError:  # The table has moved on to another game since.
        problem = f"Hand {latest.number} cannot be shown without its Python file."
    except DesignError as error:
        problem = f"Hand {latest.number} cannot be shown again. {error.without_cards}"
    found = _without_last_hand(latest, table, problem, news)
    if not found.hand.cancelled:
        news.append(f"{problem} A new hand is dealt, with the chips as last settled.")
    return found


def _with_last_hand(latest: Latest, saved: SavedGame) -> Resumed:
    table, what = latest.table, f"Hand {latest.number} of game {latest.id}"
    record = record_from_json(latest.record, what)
    record = record._replace(rules=with_kept_code(record.rules))
    if record.rules.lacks_code:
        raise MissingCodeError
    is_settled = latest.number <= table.hands_played
    if table.was_cancelled and not is_settled:  # It is not played, since it may be one that fails.
        return Resumed(table, Hand.cancelled_from(record, latest.reason), has_changed=False)
    if not is_settled and record.stacks != tuple(table.player(p).stack for p in table.seating):
        raise DamagedRowError(f"{what} is damaged: its chips do not add up.")
    try:
        hand = hand_from_record(record, what)
    except DesignError as error:
        if is_settled:
            raise
        hand = Hand.cancelled_from(record, error.without_cards)
        saved.news.append(keep_for_designer(hand, error))
        return Resumed(table, hand)
    if is_settled and not hand.finished and record.rules.code_files:
        raise DesignError("It went another way when it was played again.")
    if is_settled and hand.finished and (difference := saved.difference_in_replay(record)):
        raise DesignError(difference)
    return Resumed(table, hand, latest.seen, has_changed=False)


def _without_last_hand(latest: Latest, table: Table, reason: str, news: list[str]) -> Resumed:
    """The last hand cancelled, if it was not settled, and otherwise the next one dealt."""
    can_deal = len(table.dealt_in) > 1 and not (table.over or table.chooser)
    if latest.number > table.hands_played or not can_deal:
        with suppress(RulesError):  # After a cancel, the rules may no longer fit its seats.
            return Resumed(table, table.cancelled_hand(reason))
    return Resumed(*deal(table, news))
