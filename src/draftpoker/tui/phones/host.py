"""The laptop as the phones' table: it starts the server, shows their moves, and lets them in."""

from typing import ClassVar, Literal

from rich.text import Text
from textual.app import ComposeResult
from textual.binding import BindingType
from textual.containers import Horizontal
from textual.widgets import Button

from draftpoker.phones.address import Listen, PhonesError
from draftpoker.phones.awake import StayAwake
from draftpoker.phones.room import Room
from draftpoker.phones.seats import Request
from draftpoker.phones.server import closed
from draftpoker.phones.service import Service
from draftpoker.text.lines import signed
from draftpoker.tui.phones.lobby import Lobby
from draftpoker.tui.standings.recap import Recap
from draftpoker.tui.table.screen import TableScreen
from draftpoker.tui.table.states import CardsOpen
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Dialog, Notice
from draftpoker.tui.terminal.widgets.keys import key
from draftpoker.tui.terminal.widgets.screen import GameScreen

_SECONDS_BETWEEN_CHECKS = 0.2
SECONDS_BETWEEN_NETWORK_CHECKS = 3
_TO_BRING_PHONES = "To use phones again, press j on the laptop."
_LAST_WORDS = {
    "quit": closed(
        "The laptop has quit",
        "To go on with the game, run “draftpoker resume --phones” there. Keep this page open.",
    ),
    "stop": closed("Phones are off", f"Your cards are on the laptop now. {_TO_BRING_PHONES}"),
    "new game": closed("A new game has begun", f"It is on the laptop alone. {_TO_BRING_PHONES}"),
}


class SeatQuestion(Dialog[bool]):
    """Whether a phone may have a seat. It comes unasked, so no key of a move answers it."""

    BINDINGS: ClassVar[list[BindingType]] = [
        key("y", "yes", "yes", "Yes"),
        key("n,u", "back", "no", "No"),  # An undo is u and then y, which must not say yes here.
    ]

    def __init__(self, request: Request, name: str, *, is_taken: bool) -> None:
        note = f"It will see {name}'s cards, so check that {name}'s phone shows {request.number}."
        note += f" It replaces the phone that {name} has now." * is_taken
        super().__init__(f"A phone asks to be {name}", note)
        self.request, self._player_name = request, name

    def body(self) -> ComposeResult:
        with Horizontal(classes="buttons"):
            for label, action in (
                (f"y  Yes, that is {self._player_name}", "yes"),
                ("Esc  No", "back"),
            ):
                button = Button(Text(label), action=f"screen.{action}", compact=True)
                button.can_focus = False  # Or Enter would press it.
                yield button

    def action_yes(self) -> None:
        self.leave(True)


class PhoneHost:
    """It lasts from game to game, so that a rematch keeps its phones."""

    def __init__(self, app: Shell, listen: Listen) -> None:
        self._app, self._listen = app, listen
        self._service: Service | None = None
        self._link: TableLink | None = None
        self._awake = StayAwake()

    @property
    def is_serving(self) -> bool:
        return self._service is not None

    async def serve(self, table: TableScreen) -> None:
        """Serve that table's game, and show the code unless its phones know their way already."""
        app, session = self._app, table.session
        try:
            self._service = self._service or await Service.start(
                session.phones.address, self._listen
            )
        except PhonesError as error:
            session.phones.is_gathering = False
            table.catch_up()
            note = f"{error} The game goes on at the laptop, where j tries again."
            app.push_screen(Notice("Phones cannot join", note))
            return
        is_asked_for = not session.phones.is_gathering
        if self._link is None or self._link.table is not table:
            self._link = TableLink(self._service, table, self._awake)
        room = self._link.room
        if not (room.held or session.has_begun):
            session.phones.is_gathering = True  # However the code was called up, it is the lobby.
        if not is_asked_for and room.held and not self._service.has_moved:
            room.start()
        else:
            app.push_screen(self._link.lobby(), self._lobby_closed)
        self._service.has_moved = False

    async def stop(self, why: Literal["quit", "stop", "new game"]) -> None:
        service, link, self._service, self._link = self._service, self._link, None, None
        if service and link:
            link.close()
            session, last_words = link.room.session, _LAST_WORDS[why]
            if session.over and why == "quit":  # People may still be settling up.
                nets = [f"{each.name} {signed(each.net)}" for each in session.table.standings]
                last_words = closed("The night is over", ", ".join(nets))
            await service.server.close(last_words)

    async def _lobby_closed(self, has_had_enough: bool | None) -> None:
        if self._link:
            table = self._link.table
            self._link.room.start()
            if has_had_enough:
                await self.stop("stop")
                table.catch_up()


class TableLink:
    """One table's screen, as the `Laptop` of a room of phones."""

    def __init__(self, service: Service, table: TableScreen, awake: StayAwake) -> None:
        self.table, self._service, self._app, self._awake = table, service, table.app, awake
        self._joined: set[int] = set()
        self._sent_notice = ""
        self._is_open = False
        self.room: Room = service.open_room(table.session, self)
        self._is_open = True
        self._timers = [
            self._app.set_interval(_SECONDS_BETWEEN_CHECKS, self._check),
            self._app.set_interval(SECONDS_BETWEEN_NETWORK_CHECKS, self._follow_the_network),
        ]
        self.catch_up(None)

    @property
    def notice(self) -> str:
        return self.table.notice

    @property
    def is_asking(self) -> bool:
        top = self._app.screen
        is_rating = (
            self._has_the_recap and isinstance(top, Dialog) and type(top) is not SeatQuestion
        )
        return self.table.questions.is_open or is_rating

    @property
    def _has_the_recap(self) -> bool:
        return any(isinstance(screen, Recap) for screen in self._app.screen_stack)

    def lobby(self) -> Lobby:
        self._joined = set(self.room.session.phones.connected)
        return Lobby(self._service, self.room)

    def catch_up(self, news: str | None) -> None:
        if not self._is_open or not self.table.is_attached:
            return
        self.table.catch_up(news)
        top = self._app.screen
        if news is None:
            self._check()
        elif isinstance(top, GameScreen) and top.closes_when_play_goes_on():
            top.leave()

    def deal(self, choice: int | None) -> None:
        self.table.questions.deal(choice)

    def show_recap(self) -> None:
        if not self._has_the_recap:
            self.table.action_next()

    def rematch(self) -> None:
        self.table.action_rematch()

    def close(self) -> None:
        self._is_open = False
        self._awake.set(is_wanted=False)
        for timer in self._timers:
            timer.stop()

    async def _follow_the_network(self) -> None:
        if await self._service.follow_the_network():
            self.table.announce("The Wi-Fi has changed. Press j, and scan the new code.")

    def _check(self) -> None:
        """Do whatever was waiting for the laptop to be free."""
        if not self.table.is_attached:
            self.close()
            if self._service.room is self.room:
                self._service.server.serve(None)
            return
        room, top, state = self.room, self._app.screen, self.table.hotseat.state
        room.release_held_commands()
        room.drop_abandoned_requests()
        self._awake.set(is_wanted=bool(room.held))
        if not room.session.phones.is_gathering and (news := self._awake.news()):
            self.table.announce(news)
        if self.notice != self._sent_notice:
            self._sent_notice = self.notice
            self._service.server.update_soon()
        if isinstance(state, CardsOpen):
            room.move_to_the_laptop(room.session.player_at(state.seat).id)
        if isinstance(top, SeatQuestion):
            if top.request not in room.requests.waiting.values():
                top.leave()
        elif room.requests.waiting and self._is_free():
            self._ask_about(next(iter(room.requests.waiting.values())))
        elif isinstance(top, Lobby):
            top.catch_up()
            people = room.session.table.people
            if self._joined != room.session.phones.connected == {p.id for p in people}:
                top.leave()

    def _is_free(self) -> bool:
        """Whether a question would interrupt nobody's cards, move or menu."""
        top, hotseat = self._app.screen, self.table.hotseat
        if top is not self.table:
            is_only_news = isinstance(top, GameScreen) and top.closes_when_play_goes_on()
            return is_only_news or isinstance(top, Lobby | Recap)
        is_choosing = hotseat.chooser is not None and hotseat.chooser.selected is not None
        return not is_choosing and (hotseat.private is None or hotseat.is_solo)

    def _ask_about(self, request: Request) -> None:
        name = self.room.session.table.player(request.player_id).name
        is_taken = request.player_id in self.room.held.values()

        def answered(is_yes: bool | None) -> None:
            self.room.answer(request, is_yes=bool(is_yes))

        self._app.push_screen(SeatQuestion(request, name, is_taken=is_taken), answered)
