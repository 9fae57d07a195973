"""The application: which screen comes after which.

Screens other than the home screen are imported when first needed, to keep the launch quick.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from shlex import quote
from typing import TYPE_CHECKING, ClassVar

from textual import events, on, work
from textual.binding import BindingType
from textual.screen import Screen

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import Game
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database
from draftpoker.store.database.last_group import last_group
from draftpoker.store.database.settings import load_last_table, save_last_table
from draftpoker.tui.home.screen import Home
from draftpoker.tui.messages import LearnGame, Rematch, ResumeGame, StartGame
from draftpoker.tui.terminal.shell import QUIT_KEYS, Shell
from draftpoker.tui.terminal.widgets.keys import HELP, key
from draftpoker.tui.terminal.widgets.screen import GameScreen

if TYPE_CHECKING:
    from draftpoker.bots.base import Bot
    from draftpoker.game.session import Session
    from draftpoker.phones.address import Listen
    from draftpoker.store.files.results import Replayed
    from draftpoker.tui.phones.host import PhoneHost
    from draftpoker.tui.table.screen import TableScreen

Opening = Callable[["DraftPokerApp"], object]


class DraftPokerApp(Shell):
    TITLE = "Draft Poker"
    CSS_PATH = "app.tcss"
    BINDINGS: ClassVar[list[BindingType]] = [HELP, key(",".join(QUIT_KEYS), "quit")]

    def __init__(self, database: Database, opening: Opening | None = None) -> None:
        """`opening` goes on from the home screen, straight away."""
        super().__init__(database)
        self._opening = opening
        self.listen: Listen | None = None
        """Where phones were asked to be served, on the command line."""
        self._wants_phones = False
        self._phones: PhoneHost | None = None

    def get_default_screen(self) -> Screen[None]:
        return Home()

    def on_mount(self) -> None:
        if self._opening:
            self._opening(self)

    @on(events.Unmount)
    async def _stop_phones(self) -> None:
        if self._phones:
            await self._phones.stop("quit")

    def use_phones(self, listen: "Listen") -> None:
        """Have the next game begin with the code to scan."""
        self.listen, self._wants_phones = listen, True

    def on_show_phones(self) -> None:
        from draftpoker.tui.table.screen import TableScreen

        if isinstance(self.screen, TableScreen):
            self._serve_phones(self.screen)

    def on_set_up_game(self) -> None:
        self.set_up()

    async def on_start_game(self, message: StartGame) -> None:
        if self._phones:  # It is a game alone against bots.
            await self._phones.stop("new game")
        self.play_alone(message.table)

    def on_resume_game(self, message: ResumeGame) -> None:
        from draftpoker.game.session import Session
        from draftpoker.tui.terminal.widgets.dialogs import Notice

        try:
            self.sit_down(Session.resume(self.database, message.key))
        except DraftPokerError as error:
            self.push_screen(Notice("That game cannot be resumed", str(error)))

    def on_rematch(self, message: Rematch) -> None:
        from draftpoker.game.session import Session
        from draftpoker.store.files.kept_code import games_with_kept_code
        from draftpoker.tui.terminal.widgets.dialogs import Notice

        table = message.ended.afresh()
        table = replace(table, games=games_with_kept_code(table.games))
        if lacking := [game.rules for game in table.games if game.rules.lacks_code]:
            name = lacking[0].code_files[0].name
            how = f"It needs its Python file. Quit, and run: draftpoker play {quote(name)}"
            self.push_screen(Notice("That game cannot be played from here", how))
            return
        if len(table.players) < 2 or not table.playable:  # Setup says so.
            self.set_up(table, asks_for_game=False)
        else:
            save_last_table(self.database, table)
            session = Session.start(self.database, table, message.bots)
            session.is_new = False
            self.sit_down(session, f"A rematch: everyone has {table.buy_in:,} chips.")

    def on_learn_game(self, message: LearnGame) -> None:
        self.learn(message.game)

    @work(group="question", exclusive=True)
    async def learn(self, game: str | None = None) -> None:
        from draftpoker.tui.lessons.screen import LessonScreen
        from draftpoker.tui.lessons.scripts import LESSONS
        from draftpoker.tui.setup.game_choice import GameChoice

        if game := game or await self.push_screen_wait(GameChoice("Learn a game")):
            self.push_screen(LessonScreen(self, LESSONS[game]))

    @work(group="question", exclusive=True)
    async def set_up(self, table: Table | None = None, *, asks_for_game: bool = True) -> None:
        from draftpoker.game.lineup import usual_table
        from draftpoker.store.files.kept_code import games_with_kept_code
        from draftpoker.tui.setup.screen import Setup

        table = (
            table or last_group(self.database) or load_last_table(self.database) or usual_table()
        )
        games = [each for each in games_with_kept_code(table.games) if not each.rules.lacks_code]
        setup = Setup(
            replace(table, games=tuple(games) or (Game(Rules()),)),
            min(max(len(table.present), 2), MOST_PLAYERS),
            has_a_game=not asks_for_game,
            with_phones=self._has_phones,
        )
        if chosen := await self.push_screen_wait(setup):
            self._wants_phones = setup.wants_phones
            if self._phones and not setup.wants_phones:
                await self._phones.stop("new game")
            save_last_table(self.database, chosen)
            self._start_game(chosen)

    @work(group="question", exclusive=True)
    async def play_alone(self, table: Table, bots: "Mapping[str, Bot] | None" = None) -> None:
        """Start a game of one person among bots, under that person's own name."""
        from draftpoker.game.session import Session
        from draftpoker.tui.home.quick_game import with_own_name

        self.sit_down(Session.start(self.database, await with_own_name(self, table), bots))

    def sit_down(self, session: "Session", news: str = "") -> None:
        from draftpoker.tui.table.screen import TableScreen

        session.phones.is_gathering, self._wants_phones = self._has_phones, False
        self.push_screen(table := TableScreen(session, self.clock))
        if news:
            table.call_after_refresh(table.announce, news)
        if session.phones.is_gathering:
            table.call_after_refresh(self._serve_phones, table)

    def replay_then_exit(self, hands: Sequence["Replayed"]) -> None:
        from draftpoker.tui.replay.screen import Replay

        if hands:
            replay = Replay(hands[0].hand.record, difference=hands[0].difference)
            self.push_screen(replay, lambda _: self.replay_then_exit(hands[1:]))
        else:
            self.exit()

    def action_help(self) -> None:
        from draftpoker.tui.terminal.widgets.reader import Help

        screens = [screen for screen in self.screen_stack if isinstance(screen, GameScreen)]
        if isinstance(self.screen, Help):
            self.screen.leave()
        elif not any(isinstance(screen, Help) for screen in screens):
            rules = next(filter(None, (each.rules_in_force() for each in reversed(screens))), None)
            games = [Rules().for_players(4), Rules(game=FIVE_CARD_DRAFT).for_players(4)]
            seats = next(filter(None, (each.table_size() for each in reversed(screens))), 4)
            self.push_screen(Help([rules] if rules else games, seats, screens[-1].keys_explained()))

    async def action_quit(self) -> None:
        from draftpoker.tui.terminal.widgets.dialogs import Confirm

        if not self.screen.has_class("-quitting"):
            question = Confirm("Quit Draft Poker?", "quit", "stay").add_class("-quitting")
            self.push_screen(question, lambda agreed: self._quit() if agreed else None)

    @work(group="quitting", exclusive=True)
    async def _quit(self) -> None:
        from draftpoker.tui.table.screen import TableScreen

        for screen in self.screen_stack:
            if isinstance(screen, TableScreen) and not await screen.unsaved.may_leave():
                return
        self.exit()

    @property
    def _has_phones(self) -> bool:
        return self._wants_phones or (self._phones is not None and self._phones.is_serving)

    @work(group="phones", exclusive=True)
    async def _serve_phones(self, table: "TableScreen") -> None:
        from draftpoker.phones.address import Listen
        from draftpoker.tui.phones.host import PhoneHost

        self._phones = self._phones or PhoneHost(self, self.listen or Listen())
        await self._phones.serve(table)

    def _start_game(self, table: Table) -> None:
        from draftpoker.game.session import Session

        self.sit_down(Session.start(self.database, table))
