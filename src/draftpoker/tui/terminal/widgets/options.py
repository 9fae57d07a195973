"""A list to choose from, which marks its place with a glyph as well as a colour."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import OptionList


class MarkedList(OptionList):
    def __init__(self, labels: Sequence[str | Text] = ()) -> None:
        self._labels = labels
        self._marked: int | None = None
        super().__init__(*(self._prompt(at) for at in range(len(labels))), compact=True)

    def relabel(self, labels: Sequence[str | Text]) -> None:
        self._labels, self._marked = labels, None
        self.set_options([self._prompt(at) for at in range(len(labels))])
        self.highlighted = 0

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        before, self._marked = self._marked, highlighted
        for at in (before, highlighted):
            if at is not None:
                self.replace_option_prompt_at_index(at, self._prompt(at))

    def _prompt(self, at: int) -> Text:
        label = self._labels[at]
        if at == self._marked:
            return Text(f"▶ {label}")  # Without its own colours, which may not show on gold.
        return Text.assemble("  ", label)
