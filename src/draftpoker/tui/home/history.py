"""Older games: resume one, see its standings, replay its hands, or delete it."""

from textual.message import Message

from draftpoker.engine.hand import HandRecord
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.game_list import DamagedGame, GameEntry, list_games, titles_played
from draftpoker.store.database.game_rows import HandSummary
from draftpoker.store.database.saved_games import SavedGame
from draftpoker.text.games import night_title
from draftpoker.text.lines import listed
from draftpoker.tui.messages import Rematch, ResumeGame
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.standings.recap import Recap
from draftpoker.tui.standings.screen import Standings
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice

_HANDS_A_PAGE = 200
_LONGEST_TITLE_ON_A_LINE = 28
_EARLIER = -1
_DELETE = "Delete…"


async def browse(app: Shell) -> None:
    try:
        while games := list_games(app.database):
            titles = titles_played(app.database)
            lines = [(_game_line(game, titles[game.key]), game) for game in games]
            game = await app.push_screen_wait(Menu("History", lines))
            if game is None:
                return
            if isinstance(game, DamagedGame):
                items = [("Leave it", False), (_DELETE, True)]
                if await app.push_screen_wait(Menu("History", items, game.problem)):
                    await _delete(app, game)
            elif message := await _what_next(app, game):
                app.post_message(message)
                return
        await app.push_screen_wait(Notice("History", "There is no saved game."))
    except StorageError as error:
        await app.push_screen_wait(Notice("History", str(error)))


async def _what_next(app: Shell, game: GameEntry) -> Message | None:
    """Ask what to do with a game. Gives a message for the application, if there is one."""
    saved = SavedGame(app.database, game.key)
    labels = ["Standings", "Replay a hand", _DELETE]
    labels.insert(0, "Recap" if game.over else "Resume")
    title = f"{night_title(game.table, titles_played(app.database)[game.key])}, {game.date}"
    items = [(each, each) for each in labels]
    while choice := await app.push_screen_wait(Menu(title, items, game.names)):
        if choice == "Resume":
            return ResumeGame(game.key)
        if choice == "Recap":
            if await app.push_screen_wait(Recap(game.table, saved)) == "rematch":
                return Rematch(game.table)
        elif choice == "Standings":
            await app.push_screen_wait(Standings(game.table, saved))
        elif choice != _DELETE:
            await _replay_hands(app, saved, game.table)
        elif await _delete(app, game):
            break
    return None


async def _delete(app: Shell, game: GameEntry | DamagedGame) -> bool:
    """Ask, and say whether the game was deleted."""
    line = _game_line(game, titles_played(app.database)[game.key])
    note = f"{line}\nIts hands go too, and it leaves the standings. There is no undo."
    if not await app.push_screen_wait(Confirm("Delete this game?", "delete it", "keep it", note)):
        return False
    SavedGame(app.database, game.key).delete()
    return True


async def _replay_hands(app: Shell, saved: SavedGame, table: Table) -> None:
    hands = saved.summaries()[::-1]
    if not hands:
        await app.push_screen_wait(Notice("Replay", "No hand of this game has finished."))
    while hands:
        items = [(_hand_line(hand, table), hand.number) for hand in hands[:_HANDS_A_PAGE]]
        if len(hands) > _HANDS_A_PAGE:
            items.append(("Earlier hands…", _EARLIER))
        number = await app.push_screen_wait(Menu("Which hand?", items))
        if number is None:
            return
        if number == _EARLIER:
            hands = hands[_HANDS_A_PAGE:]
        else:
            await _replay(app, saved, table, number)


async def _replay(app: Shell, saved: SavedGame, table: Table, number: int) -> None:
    try:
        record = saved.finished_hand(number)
        difference = saved.difference_in_replay(record)
    except StorageError as error:
        await app.push_screen_wait(Notice("Replay", str(error)))
    else:
        await app.push_screen_wait(Replay(record, _ids(record, table), difference=difference))


def _ids(record: HandRecord, table: Table) -> list[int]:
    """The players' ids that night, for their colours, unless one of them has a new name since."""
    by_name, names = {player.name: player.id for player in table.players}, record.players or ()
    return [by_name[name] for name in names] if set(names) <= set(by_name) else []


def _game_line(game: GameEntry | DamagedGame, played: list[str]) -> str:
    if isinstance(game, DamagedGame):
        return f"Game {game.id} is damaged"
    title = night_title(game.table, played)
    gap = "\n    " if len(title) > _LONGEST_TITLE_ON_A_LINE else ", "
    return f"{game.date}  {title}{gap}{game.progress}: {game.names}"


def _hand_line(hand: HandSummary, table: Table) -> str:
    winners = listed([table.player(winner).name for winner in hand.winners])
    return f"Hand {hand.number}: {hand.pot:,} to {winners}" + f", in {hand.game}" * bool(hand.game)
