"""A list to choose from, which marks its place with a glyph as well as a colour."""

from collections.abc import Sequence

from rich.text import Text
from textual.widgets import OptionList
from textual.widgets.option_list import Option


class Heading(str):
    """A label that names the items below it, and cannot be chosen."""

    __slots__ = ()


class MarkedList(OptionList):
    def __init__(self, labels: Sequence[str | Text] = ()) -> None:
        self._labels = labels
        self._marked: int | None = None
        super().__init__(*self._all_options(), compact=True)

    def relabel(self, labels: Sequence[str | Text]) -> None:
        self._labels, self._marked = labels, None
        self.set_options(self._all_options())
        self.action_first()

    def watch_highlighted(self, highlighted: int | None) -> None:
        super().watch_highlighted(highlighted)
        before, self._marked = self._marked, highlighted
        for at in (before, highlighted):
            if at is not None:
                self.replace_option_prompt_at_index(at, self._prompt(at))

    def _all_options(self) -> list[Option]:
        return [
            Option(self._prompt(at), disabled=isinstance(label, Heading))
            for at, label in enumerate(self._labels)
        ]

    def _prompt(self, at: int) -> Text:
        label = self._labels[at]
        if isinstance(label, Heading):
            return Text(label)
        if at == self._marked:
            return Text(f"▶ {label}")  # Without its own colours, which may not show on gold.
        return Text.assemble("  ", label)
