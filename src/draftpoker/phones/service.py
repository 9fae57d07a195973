"""Serving phones for a night: choosing the address, and keeping seats from game to game."""

from contextlib import suppress
from ipaddress import ip_address
from time import monotonic

from draftpoker.game.phones_in_use import Address
from draftpoker.game.session import Session
from draftpoker.phones.address import USUAL_PORT, Listen, PhonesError, home_addresses
from draftpoker.phones.room import Laptop, Room
from draftpoker.phones.seats import Phone, new_code
from draftpoker.phones.server import Server

NO_NETWORK = (
    "This laptop is not on a home network. Join the Wi-Fi that the phones use, or one phone's "
    "hotspot. No internet is needed."
)


class Service:
    def __init__(self, server: Server, known: Address | None) -> None:
        self.server = server
        self.room: Room | None = None
        self.has_moved = known not in (None, self._address)
        """Whether the game's phones knew it at another address."""

    @classmethod
    async def start(cls, known: Address | None, listen: Listen) -> "Service":
        """Listen where the game's phones last found it, if that can be done."""
        server, host = Server(known.code if known else new_code()), listen.host or _host(known)
        if not listen.port:
            usual = [] if listen.port == 0 else [USUAL_PORT]
            for port in [known.port, *usual] if known else usual:
                with suppress(PhonesError):
                    await server.listen(host, port)
                    return cls(server, known)
        await server.listen(host, listen.port or 0)
        return cls(server, known)

    def open_room(self, session: Session, laptop: Laptop) -> Room:
        """Serve that game. If it is a new one, phones follow their people to it, by name."""
        phones = session.phones
        if self.room and not session.has_begun:
            phones.held = _holds_by_name(self.room.session, session)
        elif phones.address and phones.address.code != self.server.code:
            phones.held = {}  # A phone's token goes with the code.
        self.room = Room(session, laptop, monotonic)
        self._note_address()
        self.server.serve(self.room)
        return self.room

    def other_addresses(self) -> list[str]:
        """The laptop's other addresses, from the next one round."""
        addresses, host = home_addresses(), self.server.host
        if host not in addresses:  # It was asked for by name, or has gone.
            return [] if ip_address(host).is_loopback else addresses
        at = addresses.index(host)
        return addresses[at + 1 :] + addresses[:at]

    async def move_to_the_next_address(self) -> None:
        for host in self.other_addresses()[:1]:
            await self.server.listen(host, self.server.port)
            self._note_address()

    @property
    def _address(self) -> Address:
        return Address(self.server.code, self.server.host, self.server.port)

    def _note_address(self) -> None:
        assert self.room
        self.room.session.phones.address = self._address
        self.room.session.note_phones()


def _holds_by_name(old: Session, new: Session) -> dict[Phone, int]:
    ids = {player.name.casefold(): player.id for player in new.table.people}
    names = {
        phone: old.table.player(each).name.casefold() for phone, each in old.phones.held.items()
    }
    return {phone: ids[name] for phone, name in names.items() if name in ids}


def _host(known: Address | None) -> str:
    if known and ip_address(known.host).is_loopback:
        return known.host
    if not (addresses := home_addresses()):
        raise PhonesError(NO_NETWORK)
    return known.host if known and known.host in addresses else addresses[0]
