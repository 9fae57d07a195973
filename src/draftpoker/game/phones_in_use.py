"""Which players hold their cards on phones."""

from dataclasses import dataclass, field
from typing import NamedTuple

from draftpoker.engine.table import Table
from draftpoker.store.database.phone_seats import StoredPhones


class Address(NamedTuple):
    """Where phones find the table."""

    code: str
    host: str
    port: int


@dataclass
class PhonesInUse:
    """The players with phones, by id."""

    held: dict[str, int] = field(default_factory=dict)
    """By phone, the person whose cards it may see."""
    address: Address | None = None
    """Where the phones were last served."""
    connected: set[int] = field(default_factory=set)
    quiet: set[int] = field(default_factory=set)
    opened_on_the_laptop: set[int] = field(default_factory=set)
    """Those whose phones are to be told of that, until their next tap or the next hand."""
    is_gathering: bool = False
    """Whether play is waiting for people to join."""

    @property
    def players(self) -> set[int]:
        return self.connected | self.quiet

    @property
    def to_store(self) -> StoredPhones | None:
        return StoredPhones(*self.address, dict(self.held)) if self.address else None

    def restore(self, stored: StoredPhones) -> None:
        self.address, self.held = Address(*stored[:3]), dict(stored.held)

    def release(self, player_id: int) -> None:
        """End the hold of any phone on that player's cards."""
        self.held = {phone: each for phone, each in self.held.items() if each != player_id}

    def release_those_gone(self, table: Table) -> None:
        """End the holds on whoever has left, or handed over to a bot. A phone holds a person."""
        people = {player.id for player in table.people}
        self.held = {phone: each for phone, each in self.held.items() if each in people}
