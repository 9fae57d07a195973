"""Players' names."""

import unicodedata
from collections.abc import Iterable

from draftpoker.engine.errors import TableError, quoted

NAME_WIDTH = 12
"""The widest name, in terminal cells. A CJK character or an emoji takes two."""

_JOINER = "\u200d"
_SKIN_TONES = range(0x1F3FB, 0x1F400)
_INVISIBLE_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"


def _width(name: str) -> int:
    width = 0
    for before, char in zip(f" {name}", name, strict=False):
        is_mark = unicodedata.category(char) in ("Mn", "Me", "Cf") or ord(char) in _SKIN_TONES
        if char == "\ufe0f" and unicodedata.east_asian_width(before) != "W":
            width += 1  # It turns the narrow symbol before it into an emoji.
        elif not is_mark and before != _JOINER:
            width += 2 if unicodedata.east_asian_width(char) in "WF" else 1
    return width


def clean_name(typed: str) -> str:
    if not isinstance(typed, str):
        raise TableError(f"{quoted(typed)} is not a name. Give each as text.")
    if any(
        unicodedata.category(c) in ("Cc", "Cf", "Cs") and c not in "\u200c\u200d" for c in typed
    ):
        raise TableError(f"The name {quoted(typed)} has a control character. Take it out.")
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    if not _width(name.strip(f" {_INVISIBLE_LETTERS}")):
        raise TableError("A name is empty. Give every player a name.")
    if len(name) > 4 * NAME_WIDTH or _width(name) > NAME_WIDTH:
        raise TableError(
            f"The name {quoted(name)} is too long. Use up to {NAME_WIDTH} letters "
            "(an emoji or CJK character counts as two)."
        )
    return name


def clean_names(typed: Iterable[str]) -> tuple[str, ...]:
    names = tuple(map(clean_name, typed))
    folded = [name.casefold() for name in names]
    for place, name in enumerate(folded):
        if name in folded[:place]:
            raise TableError(
                f"Two players are called {quoted(names[place])}. Give each a different name."
            )
    return names
