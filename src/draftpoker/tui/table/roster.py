"""The row of names under the table, by which people open their cards."""

from dataclasses import dataclass

from draftpoker.engine.player import Player
from draftpoker.engine.table import Table


@dataclass
class NameChoice:
    """A choice from the row of names, while it is being made."""

    is_out_of_turn: bool
    """Whether anyone may open their cards, and not only the player who is awaited."""
    selected: str | None = None
    """The key of the name that the arrows have reached."""

    def move(self, keys: list[str], step: int) -> None:
        if self.selected in keys:
            self.selected = keys[(keys.index(self.selected) + step) % len(keys)]
        else:
            self.selected = keys[0 if step > 0 else -1]


def key_holders(table: Table) -> list[Player]:
    """The people who have a key, in an order that no change of seats disturbs."""
    return sorted((player for player in table.players if player.key), key=lambda player: player.id)
