"""The field for the number of players, which offers only those that every game can seat."""

from collections.abc import Sequence

from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.games import Game
from draftpoker.engine.rules.options import TABLE_SIZES
from draftpoker.tui.terminal.widgets.fields import NumberStepper


class SeatCount(NumberStepper):
    """Each size is tried only when it is reached, since a designer's game takes a while to try."""

    def __init__(self, players: int) -> None:
        super().__init__("Players", players, TABLE_SIZES, "How many seats, bots included.")
        self.games: Sequence[Game] = ()

    def set_nearest(self, players: int) -> None:
        nearest_first = sorted(TABLE_SIZES, key=lambda size: (abs(size - players), -size))
        self.set(next((size for size in nearest_first if self._suits(size)), players))

    def step(self, direction: int) -> None:
        now = self.value if isinstance(self.value, int) else 0
        beyond = (size for size in TABLE_SIZES[::direction] if (size - now) * direction > 0)
        if size := next((size for size in beyond if self._suits(size)), None):
            self._typed = ""
            self._change(size)

    def _suits(self, size: int) -> bool:
        return all(can_seat(game.rules, size) for game in self.games)
