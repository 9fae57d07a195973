"""Serving phones for a night: choosing the address, and keeping seats from game to game."""

from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_address
from itertools import product
from time import monotonic

from draftpoker.game.phones_in_use import Address
from draftpoker.game.session import Session
from draftpoker.phones.address import (
    USUAL_PORT,
    Listen,
    PhonesError,
    home_addresses,
    why_no_address,
)
from draftpoker.phones.room import Laptop, Room
from draftpoker.phones.seats import Phone, new_code
from draftpoker.phones.server import Server


class Service:
    def __init__(self, server: Server, known: Address | None, listen: Listen) -> None:
        self.server, self._listen = server, listen
        self.room: Room | None = None
        self.has_moved = known not in (None, self._address)
        """Whether the game's phones knew it at another address."""

    @classmethod
    async def start(cls, known: Address | None, listen: Listen) -> "Service":
        """Listen where the game's phones last found it, if that can be done."""
        server = Server(known.code if known else new_code())
        hosts = [listen.host] if listen.host else _hosts(known)
        await _listen_on_any(server, hosts, _ports(known, listen.port))
        return cls(server, known, listen)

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
        addresses, host = home_addresses(with_virtual=True), self.server.host
        if host not in addresses:  # It was asked for by name, or has gone.
            return [] if ip_address(host).is_loopback else addresses
        at = addresses.index(host)
        return addresses[at + 1 :] + addresses[:at]

    async def move_to_the_next_address(self) -> None:
        if hosts := self.other_addresses():
            await self._move(hosts)

    async def follow_the_network(self) -> bool:
        """Move if the laptop's address has gone and it has another, and say whether it did."""
        host = self.server.host
        is_ours_to_choose = not (self._listen.host or ip_address(host).is_loopback)
        if is_ours_to_choose and host not in home_addresses(with_virtual=True):
            with suppress(PhonesError):
                await self._move(_hosts(None))
        return self.server.host != host

    async def _move(self, hosts: Sequence[str]) -> None:
        await _listen_on_any(self.server, hosts, [self.server.port, 0])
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


def _hosts(known: Address | None) -> list[str]:
    """The addresses to try, led by the one that the phones know if the laptop still has it."""
    if known and ip_address(known.host).is_loopback:
        return [known.host]
    has_it = known and known.host in home_addresses(with_virtual=True)
    if not (hosts := [*([known.host] if known and has_it else []), *home_addresses()]):
        raise PhonesError(why_no_address())
    return hosts


def _ports(known: Address | None, asked_for: int | None) -> list[int]:
    """The ports to try, led by the one that the phones know. Port 0 is any that is free."""
    if asked_for:
        return [asked_for]
    others = [0] if asked_for == 0 else [USUAL_PORT, 0]
    return [known.port, *others] if known else others


async def _listen_on_any(server: Server, hosts: Sequence[str], ports: Sequence[int]) -> None:
    *others, last = product(hosts, ports)
    for host, port in others:
        with suppress(PhonesError):
            return await server.listen(host, port)
    return await server.listen(*last)
