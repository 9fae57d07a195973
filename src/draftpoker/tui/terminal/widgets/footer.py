"""Textual's footer, fit to be rebuilt thousands of times in a night."""

from typing import Any

from textual.screen import Screen
from textual.timer import Timer
from textual.widgets import Footer

_SETTLING_SECONDS = 0.05


class KeyFooter(Footer):
    def __init__(self) -> None:
        super().__init__(compact=True)
        self._rebuild: Timer | None = None

    def bindings_changed(self, screen: Screen[Any]) -> None:
        """Rebuilding takes longer than painting the table, so it waits for a pause in the keys."""
        if self._rebuild:
            self._rebuild.stop()
        rebuild = super().bindings_changed
        self._rebuild = self.set_timer(_SETTLING_SECONDS, lambda: rebuild(screen))

    async def recompose(self) -> None:
        await super().recompose()
        # Each old key still watches `compact`, and is only let go when that is set.
        self.mutate_reactive(Footer.compact)
