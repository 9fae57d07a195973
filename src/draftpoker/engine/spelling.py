"""Reading words and numbers as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches


def squash(text: str) -> str:
    """Text without the case, spaces, hyphens and underscores that people vary."""
    return re.sub(r"[\s_\-‐‑–]", "", unicodedata.normalize("NFKC", text).casefold())


def did_you_mean(text: str, known: Iterable[str]) -> str:
    """A sentence that suggests the nearest of `known`, or nothing."""
    by_squashed = {squash(word): word for word in known}
    nearest = get_close_matches(squash(text[:100]), by_squashed, n=1)
    return f" Did you mean {by_squashed[nearest[0]]}?" if nearest else ""


def has_thousands_point(text: str) -> bool:
    """Whether it is like 1.000, which is one in some countries and a thousand in others."""
    return bool(re.fullmatch(r"[+-]?[1-9]\d{0,2}(\.\d{3})+", text.strip()))


def number_hint(value: object) -> str:
    """A sentence on why `value` is not taken for a whole number, if that is not plain."""
    if isinstance(value, str) and has_thousands_point(value):
        return f" That point is ambiguous. If it marks thousands, write {value.replace('.', '')}."
    return ""


def whole_number(value: object) -> int | None:
    """The whole number that `value` is or spells, if any. True is not 1."""
    if isinstance(value, str):
        text = value.strip()
        if re.fullmatch(r"[+-]?(\d{1,30}|\d{1,3}([,_]\d{3}){1,9})", text):
            return int(re.sub("[,_]", "", text))
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None
