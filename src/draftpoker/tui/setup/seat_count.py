"""The field for the number of players, which offers only those that the game can seat."""

from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.rules.options import TABLE_SIZES
from draftpoker.engine.rules.rules import Rules
from draftpoker.tui.terminal.widgets.fields import NumberStepper


class SeatCount(NumberStepper):
    """Each size is tried only when it is reached, since a designer's game takes a while to try."""

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__("Players", players, TABLE_SIZES, "How many seats, bots included.")
        self.rules = rules

    def set_nearest(self, players: int) -> None:
        nearest_first = sorted(TABLE_SIZES, key=lambda size: (abs(size - players), -size))
        self.set(next((size for size in nearest_first if can_seat(self.rules, size)), players))

    def step(self, direction: int) -> None:
        now = self.value if isinstance(self.value, int) else 0
        beyond = (size for size in TABLE_SIZES[::direction] if (size - now) * direction > 0)
        if size := next((size for size in beyond if can_seat(self.rules, size)), None):
            self._typed = ""
            self._change(size)
