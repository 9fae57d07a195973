"""Someone at a table, from hand to hand."""

from dataclasses import dataclass
from typing import Literal

PlayerStatus = Literal["playing", "sitting-out", "left"]


@dataclass(frozen=True, slots=True)
class Player:
    id: int
    """A number that stays the same through renaming and reseating."""
    name: str
    stack: int
    bought: int
    """The first stack and every rebuy."""
    bot: str | None = None
    """The bot that plays this seat, or None for a person."""
    status: PlayerStatus = "playing"
    key: str = ""
    """The letter that opens a person's cards on a shared laptop, once they have been dealt in."""

    @property
    def net(self) -> int:
        return self.stack - self.bought

    @property
    def is_out_of_chips(self) -> bool:
        return self.status == "playing" and not self.stack

    @property
    def is_dealt_in(self) -> bool:
        return self.status == "playing" and self.stack > 0
