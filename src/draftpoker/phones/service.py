"""Serving phones for a night: choosing the address, and keeping seats across games and crashes."""

import re
from contextlib import suppress
from ipaddress import ip_address
from time import monotonic
from typing import NamedTuple

from draftpoker.game.session import Session
from draftpoker.phones.address import USUAL_PORT, Listen, PhonesError, home_addresses
from draftpoker.phones.room import Laptop, Room
from draftpoker.phones.seats import CODE_LENGTH, Phone, Seats, new_code
from draftpoker.phones.server import Server
from draftpoker.store.database.connection import Database
from draftpoker.store.database.settings import read_setting, write_setting

NO_NETWORK = (
    "This laptop is not on a home network. Join the Wi-Fi that the phones use, or one phone's "
    "hotspot. No internet is needed."
)


class _Stored(NamedTuple):
    """What a saved game keeps, so that its phones find their seats again."""

    code: str
    host: str
    port: int
    held: dict[Phone, int]


class Service:
    def __init__(self, database: Database, server: Server, stored: _Stored | None) -> None:
        self.server, self._database = server, database
        self.room: Room | None = None
        self.has_moved = stored is not None and (server.host, server.port) != stored[1:3]
        """Whether the game's phones knew it at another address."""
        self._held = stored.held if stored else {}
        self._last_saved: tuple[str, _Stored] | None = None

    @classmethod
    async def start(cls, database: Database, session: Session, listen: Listen) -> "Service":
        """Listen where the game's phones last found it, if that can be done."""
        stored = _load(database, session)
        server, host = Server(stored.code if stored else new_code()), listen.host or _host(stored)
        if not listen.port:
            usual = [] if listen.port == 0 else [USUAL_PORT]
            for port in [stored.port, *usual] if stored else usual:
                with suppress(PhonesError):
                    await server.listen(host, port)
                    return cls(database, server, stored)
        await server.listen(host, listen.port or 0)
        return cls(database, server, stored)

    def open_room(self, session: Session, laptop: Laptop) -> Room:
        """Serve that game. Phones from the game before follow their players, by name."""
        if self.room:
            names = {p.id: p.name.casefold() for p in self.room.session.table.players}
            ids = {p.name.casefold(): p.id for p in session.table.players}
            held = self.room.seats.held.items()
            self._held = {phone: ids[names[old]] for phone, old in held if names[old] in ids}
        known = {player.id for player in session.table.players}
        seats = Seats(
            {phone: each for phone, each in self._held.items() if each in known}, monotonic
        )
        self.room = Room(session, seats, laptop)
        self.server.serve(self.room)
        return self.room

    def other_addresses(self) -> list[str]:
        """The laptop's other addresses, from the next one round."""
        addresses, host = home_addresses(), self.server.host
        if host not in addresses:  # It was asked for by name, or has gone.
            return [] if ip_address(host).is_loopback else addresses
        at = addresses.index(host)
        return addresses[at + 1 :] + addresses[:at]

    def save(self) -> None:
        """Keep the address and the seats with the game, if they have changed."""
        assert self.room
        server = self.server
        stored = _Stored(server.code, server.host, server.port, dict(self.room.seats.held))
        key = self.room.session.saved.phones_key
        if (key, stored) != self._last_saved and write_setting(
            self._database, key, stored._asdict()
        ):
            self._last_saved = key, stored


def _host(stored: _Stored | None) -> str:
    if stored and ip_address(stored.host).is_loopback:
        return stored.host
    if not (addresses := home_addresses()):
        raise PhonesError(NO_NETWORK)
    return stored.host if stored and stored.host in addresses else addresses[0]


def _load(database: Database, session: Session) -> _Stored | None:
    with suppress(TypeError, ValueError):
        stored = _Stored(**read_setting(database, session.saved.phones_key))
        held = {str(phone): int(player_id) for phone, player_id in dict(stored.held).items()}
        if re.fullmatch(f"[a-z0-9]{{{CODE_LENGTH}}}", stored.code) and stored.port in range(65536):
            return _Stored(stored.code, str(ip_address(stored.host)), int(stored.port), held)
    return None
