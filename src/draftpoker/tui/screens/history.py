"""Older games: resume one, see its standings, or replay its hands."""

from typing import TYPE_CHECKING

from draftpoker.engine.table import Table
from draftpoker.store.database import StorageError
from draftpoker.store.saved_games import GameEntry, HandSummary, SavedGame, list_games
from draftpoker.tui.screens.dialogs import Menu, Notice
from draftpoker.tui.screens.replay import Replay
from draftpoker.tui.screens.standings import Standings
from draftpoker.tui.words.narration import game_title
from draftpoker.tui.words.text import listed

if TYPE_CHECKING:
    from draftpoker.tui.app import DraftPokerApp

_HANDS_A_PAGE = 200
_EARLIER = -1


async def browse(app: "DraftPokerApp") -> None:
    try:
        games = [(_game_line(game), game) for game in list_games(app.database)]
        if not games:
            await app.push_screen_wait(Notice("History", "No game has been played yet."))
        while games and (game := await app.push_screen_wait(Menu("History", games))):
            if await _wants_to_resume(app, game):
                app.resume_game(game.key)
                return
    except StorageError as error:
        await app.push_screen_wait(Notice("History", str(error)))


async def _wants_to_resume(app: "DraftPokerApp", game: GameEntry) -> bool:
    saved = SavedGame(app.database, game.key)
    labels = ["Standings", "Replay a hand"]
    if not game.over:
        labels.insert(0, "Resume")
    title, items = f"{game.table.rules.title}, {game.date}", [(each, each) for each in labels]
    while choice := await app.push_screen_wait(Menu(title, items, game.names)):
        if choice == "Resume":
            return True
        if choice == "Standings":
            await app.push_screen_wait(Standings(game.table, saved))
        else:
            await _replay_hands(app, saved, game.table)
    return False


async def _replay_hands(app: "DraftPokerApp", saved: SavedGame, table: Table) -> None:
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
            await app.push_screen_wait(Replay(saved.finished_hand(number)))


def _game_line(game: GameEntry) -> str:
    return f"{game.date}  {game_title(game.table.rules)}, {game.progress}: {game.names}"


def _hand_line(hand: HandSummary, table: Table) -> str:
    winners = listed([table.player(winner).name for winner in hand.winners])
    return f"Hand {hand.number}: {hand.pot:,} to {winners}"
