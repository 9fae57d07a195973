"""The phones at one table: what each is shown, and what its messages do to the game.

It knows nothing of the network, so it can be played and tested without one.
"""

from collections.abc import Callable, Mapping
from typing import Protocol

from draftpoker.engine.actions import Action
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.player import Player
from draftpoker.engine.spelling import whole_number
from draftpoker.engine.view import View
from draftpoker.game.commands import Command, carry_out, commands_for, settle_those_out_of_chips
from draftpoker.game.option_picker import OptionPicker
from draftpoker.game.session import Session
from draftpoker.phones.parts import Json
from draftpoker.phones.questions import TAPS, tap
from draftpoker.phones.seats import Phone, Request, Requests
from draftpoker.phones.state import command_json, night_page, table_state, who
from draftpoker.text.lines import listed

Message = Mapping[str, str]
"""What a phone sends: `do`, and for most commands an `id`.

A move has its text in `move`, and a tap on a question's card or entry has its index in `at`.
So has the dealer's choice of a game.
"""


class Laptop(Protocol):
    """The screen that shows the public table."""

    @property
    def notice(self) -> str:
        """The news that it is showing, which the phones repeat."""

    @property
    def is_asking(self) -> bool:
        """Whether a question is open whose answer may replace the table's players or rules."""

    def catch_up(self, news: str | None) -> None:
        """Show what a phone has done. With None for `news`, only the phones themselves changed."""

    def deal(self, choice: int | None) -> None: ...

    def show_recap(self) -> None: ...

    def rematch(self) -> None: ...


_DONE_AT_ONCE = ("go-on", "skip", "use-laptop", "not-me")
"""The commands that change nothing which a question on the laptop depends on."""
_TO_COME_BACK = "To come back, press t on the laptop between hands."
_NOT_DONE = {
    "rebuy": "No chips were bought",
    "sit-out": "You are not sitting out",
    "come-back": "You are not dealt in yet",
    "undo": "Your move stands",
    "show": "Your cards were not shown",
}
"""For a command that came too late. Any other was only what someone else has done already."""


class Room:
    def __init__(self, session: Session, laptop: Laptop, clock: Callable[[], float]) -> None:
        self.session, self.requests, self._laptop = session, Requests(clock), laptop
        self.on_change: Callable[[], None] = lambda: None
        """Called whenever some phone's state may have changed."""
        self._connections: set[Phone] = set()
        self._at_the_laptop: set[int] = set()
        """Players who have taken up the laptop since their phones went quiet."""
        self._held_back: list[tuple[Phone, Message]] = []
        """Commands that wait for the laptop's question to close, in the order sent."""
        self._last_done: dict[Phone, Message] = {}
        self._last_held: dict[Phone, int] = {}
        """By phone, the player whose cards it had last, to say why it has them no more."""
        self._problems: dict[Phone, str] = {}
        self._pickers: dict[int, tuple[str, OptionPicker]] = {}
        """By seat, the name of the question last put to it, and its marks so far."""
        session.watchers.append(self._session_changed)
        self._note_phones()

    @property
    def held(self) -> dict[Phone, int]:
        return self.session.phones.held

    def player_of(self, phone: Phone) -> Player | None:
        return self.session.table.player(self.held[phone]) if phone in self.held else None

    def connect(self, phone: Phone) -> None:
        self._connections.add(phone)
        self._at_the_laptop.discard(self.held.get(phone, -1))
        self._seats_changed()

    def disconnect(self, phone: Phone) -> None:
        self.drop_abandoned_requests()
        self._connections.discard(phone)
        self._seats_changed()

    def drop_abandoned_requests(self) -> None:
        self.requests.drop_the_abandoned(self._connections)

    def move_to_the_laptop(self, player_id: int) -> None:
        """Treat a player as one of the hot seat, until their quiet phone comes back."""
        if player_id in self.session.phones.quiet:
            self._at_the_laptop.add(player_id)
            self._seats_changed()

    def answer(self, request: Request, *, is_yes: bool) -> None:
        """Answer a request, unless its phone has given up meanwhile."""
        if self.requests.waiting.get(request.phone) != request:
            return
        del self.requests.waiting[request.phone]
        if is_yes:
            self._seat(request.phone, request.player_id)
        else:
            self.requests.refuse(request.phone)
        self._seats_changed()

    def release(self, player_id: int) -> None:
        """Take a player's cards off their phone. In the lobby they go to any phone that asked."""
        self.session.phones.release(player_id)
        for request in list(self.requests.waiting.values()):
            if self._is_free_to_take(request.player_id):
                self.answer(request, is_yes=True)
        self._seats_changed()

    def start(self) -> None:
        self.session.phones.is_gathering = False
        self._seats_changed()

    def close(self) -> None:
        self.session.watchers.remove(self._session_changed)
        self.session.phones.connected, self.session.phones.quiet = set(), set()

    def states(self) -> dict[Phone, Json]:
        """The whole state of each connected phone."""
        session, players = self.session, {p: self.player_of(p) for p in self._connections}
        seated = set() if session.phones.is_gathering else {p.id for p in players.values() if p}
        # All look first, since what one sees can end another's chance to undo.
        seats = enumerate(session.table.seating)
        views = {player_id: session.look(seat) for seat, player_id in seats if player_id in seated}
        states = {}
        for phone, player in players.items():
            if player is None:
                state = self._join_state(phone)
            elif session.phones.is_gathering:
                state = self._gathering_state(player)
            else:
                own = views.get(player.id)
                state = table_state(session, player, own, self._picker(own) if own else None)
                state |= {"screen": "table", "me": who(player), "notice": self._notice(phone)}
                state["commands"] = [*map(command_json, self._offered(player))]
            states[phone] = {"game": session.title, **state}
        return states

    def receive(self, phone: Phone, message: Message) -> None:
        """Act on a phone's message. One that is stale or not allowed changes nothing."""
        self.release_held_commands()  # They came first.
        self._problems.pop(phone, None)
        player, verb = self.player_of(phone), message["do"]
        is_gathering = self.session.phones.is_gathering
        if player is None:
            self._ask_for_a_seat(phone, message)
        elif is_gathering and verb == "leave":
            del self._last_held[phone]
            self.release(player.id)
        elif not is_gathering:
            self.session.phones.opened_on_the_laptop.discard(player.id)
            self._act(phone, player, message)
        self.on_change()

    def release_held_commands(self) -> None:
        """Do what was asked for while the laptop had a question open, if it still can be done."""
        # A deal goes last, since nobody meant it to cut off a rebuy that was waiting too.
        self._held_back.sort(key=lambda held: held[1]["do"] in ("deal", "recap", "rematch"))
        while self._held_back and not self._laptop.is_asking:
            phone, message = self._held_back.pop(0)
            if player := self.player_of(phone):
                self._act(phone, player, message)
            self.on_change()

    def _ask_for_a_seat(self, phone: Phone, message: Message) -> None:
        """Take a tap from a phone with no seat: on a name, or to stop asking for one."""
        people = {str(player.id): player.id for player in self.session.table.people}
        wanted = people.get(message.get("id", ""))
        if message["do"] == "leave":
            self.requests.waiting.pop(phone, None)
        elif message["do"] != "join" or wanted is None:
            return
        elif self._is_free_to_take(wanted):
            self._seat(phone, wanted)
        else:
            self.requests.ask(phone, wanted)
        self._seats_changed()

    def _is_free_to_take(self, player_id: int) -> bool:
        """Whether a tap is enough, as it is only in the lobby of a game that has not begun."""
        is_lobby = self.session.phones.is_gathering and not self.session.has_begun
        return is_lobby and player_id not in self.held.values()

    def _seat(self, phone: Phone, player_id: int) -> None:
        self.session.phones.release(player_id)
        self.held[phone] = player_id
        self.requests.waiting.pop(phone, None)
        self._at_the_laptop.discard(player_id)

    def _act(self, phone: Phone, player: Player, message: Message) -> None:
        try:
            if message["do"] in ("move", *TAPS):
                self._move(player, message)
            else:
                self._command(phone, player, message)
        except DraftPokerError as error:
            self._problems[phone] = str(error)

    def _command(self, phone: Phone, player: Player, message: Message) -> None:
        wanted, offered = (message["do"], message.get("id")), self._offered(player)
        command = next((each for each in offered if (each.do, each.id) == wanted), None)
        if command is None:
            is_second_tap = self._last_done.get(phone) == message
            if not is_second_tap and (not_done := _NOT_DONE.get(message["do"])):
                is_dealt = not self.session.reveal and message["do"] != "undo"
                cause = "a hand was dealt first" if is_dealt else "the table had moved on"
                self._problems[phone] = f"{not_done}: {cause}."
        elif command.do in _DONE_AT_ONCE or not self._laptop.is_asking:
            self._carry_out(command, player, whole_number(message.get("at")))
            self._last_done[phone] = message
        elif not any(p == phone and m["do"] == command.do for p, m in self._held_back):
            self._held_back.append((phone, message))

    def _move(self, player: Player, message: Message) -> None:
        session = self.session
        for seat in session.to_act:
            is_theirs = session.player_at(seat).id == player.id and session.is_person(seat)
            if not is_theirs or message.get("id") != session.decision_id(seat):
                continue
            if message["do"] == "move":
                session.play(Action.parse(f"p{seat + 1} {message.get('move')}"))
                self._laptop.catch_up("")
            elif picker := self._picker(session.view(seat)):
                tap(picker, message["do"], message.get("at"))

    def _picker(self, own: View) -> OptionPicker | None:
        """The seat's way through the question in front of it, kept until that is answered."""
        if not (own.decision and own.decision.options):
            return None
        seat = own.decision.seat
        name = self.session.decision_id(seat)
        if seat not in self._pickers or self._pickers[seat][0] != name:
            self._pickers[seat] = name, OptionPicker.to_answer(own)
        return self._pickers[seat][1]

    def _offered(self, player: Player) -> list[Command]:
        """What a seated phone may do besides making a move. Nothing else is ever done."""
        question = "Give up this phone's seat? To have it again takes a yes on the laptop."
        return [
            *commands_for(self.session, player).values(),
            Command("use-laptop", str(player.id), "Play on the laptop", "menu", question),
            Command("not-me", str(player.id), f"I am not {player.name}", "menu", question),
        ]

    def _carry_out(self, command: Command, player: Player, choice: int | None) -> None:
        match command.do:
            case "deal":
                if command.games and choice not in [each.at for each in command.games]:
                    return None
                settle_those_out_of_chips(self.session)
                return self._laptop.deal(choice if command.games else None)
            case "recap":
                return self._laptop.show_recap()
            case "rematch":
                return self._laptop.rematch()
            case "use-laptop":
                self.release(player.id)
                news = f"{player.name} plays on the laptop now."
            case "not-me":
                self.release(player.id)
                news = f"Someone else's phone had {player.name}'s cards, and has given them back."
            case _:
                news = carry_out(self.session, command.do, player)
        return self._laptop.catch_up(news)

    def _notice(self, phone: Phone) -> str:
        if phone in self._problems:
            return self._problems[phone]
        if any(sender == phone for sender, _ in self._held_back):
            return "That waits until the laptop's menu is closed."
        if self.held[phone] in self.session.phones.opened_on_the_laptop:
            return "Your cards were opened on the laptop."
        if self.session.warning:
            return "The laptop cannot save the game just now."
        return self._laptop.notice

    def _join_state(self, phone: Phone) -> Json:
        table, taken = self.session.table, self.session.phones.connected
        if request := self.requests.waiting.get(phone):
            player = table.player(request.player_id)
            return {"screen": "asking", "me": who(player), "number": request.number}
        people = [who(player) | {"taken": player.id in taken} for player in table.people]
        last = table.player(self._last_held[phone]) if phone in self._last_held else None
        title = (
            f"{last.name} is not playing" if last and last not in table.people else "Who are you?"
        )
        notice = self._why_unseated(phone)
        return {"screen": "join", "title": title, "people": people, "notice": notice}

    def _why_unseated(self, phone: Phone) -> str:
        if self.requests.was_refused(phone):
            return "The laptop said no. You can ask again in a moment."
        if phone not in self._last_held:
            return ""
        player = self.session.table.player(self._last_held[phone])
        if player.bot:
            return f"A bot plays for {player.name} now. {_TO_COME_BACK}"
        if player.status == "left":
            return f"{player.name} has left. {_TO_COME_BACK}"
        if player.id in self.held.values():
            return f"Another phone now has {player.name}'s cards. Tap to ask for them."
        return f"This phone no longer has {player.name}'s cards. Tap your name to ask for yours."

    def _gathering_state(self, player: Player) -> Json:
        people = self.session.table.people
        absent = [each.name for each in people if each.id not in self.held.values()]
        prompt = f"Waiting for {listed(absent)}, or for Enter on the laptop." if absent else ""
        rules = night_page(self.session)
        return {"screen": "gathering", "me": who(player), "prompt": [prompt], "rules": rules}

    def _note_phones(self) -> None:
        phones, people = self.session.phones, {player.id for player in self.session.table.people}
        phones.connected = {each for phone, each in self.held.items() if phone in self._connections}
        phones.quiet = set(self.held.values()) - phones.connected - self._at_the_laptop
        self._last_held |= self.held
        for request in list(self.requests.waiting.values()):
            if request.player_id not in people:
                del self.requests.waiting[request.phone]

    def _session_changed(self) -> None:
        self._note_phones()
        self.on_change()

    def _seats_changed(self) -> None:
        self.session.note_phones()
        self._session_changed()
        self._laptop.catch_up(None)
