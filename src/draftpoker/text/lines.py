"""Lines of text that may hold cards, and small turns of phrase."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from draftpoker.engine.cards.card import Card, face
from draftpoker.engine.view import View


class Name(NamedTuple):
    """A player's name, to be shown in their colour."""

    seat: int
    text: str


Line = list[str | Card | Name]


def plain(line: Line) -> str:
    return "".join(map(_text, line))


def _text(part: str | Card | Name) -> str:
    if isinstance(part, Name):
        return part.text
    return face(part) if isinstance(part, Card) else part


def named(view: View, seat: int) -> Name:
    return Name(seat, view.players[seat])


def all_named(view: View, seats: Iterable[int]) -> Line:
    """The seats' names as a list, such as "Ann, Bo and Cy"."""
    *others, last = [named(view, seat) for seat in seats]
    line: Line = [part for name in others for part in (name, ", ")]
    return [*line[:-1], " and ", last] if others else [last]


def spaced(cards: Iterable[Card]) -> Line:
    line: Line = []
    for card in cards:
        line += [" ", card]
    return line[1:]


def listed(words: Sequence[str]) -> str:
    """The words as a list, such as "Ann, Bo and Cy"."""
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))


def counted(count: int, noun: str) -> str:
    return f"1 {noun}" if count == 1 else f"{count:,} {noun}s"


def ordinal(number: int) -> str:
    ending = "th" if number % 100 in (11, 12, 13) else {1: "st", 2: "nd", 3: "rd"}.get(number % 10)
    return f"{number}{ending or 'th'}"


def percent(chance: float) -> str:
    """A chance as a percentage, which for an estimate is never 0 or 100."""
    return "<1%" if chance < 0.005 else f"{min(chance, 0.99):.0%}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def chips(amount: int) -> str:
    """An amount in at most six cells, for a column. Prices are always written in full."""
    for size, letter in ((10**12, "T"), (10**9, "B"), (10**6, "M"), (10**3, "K")):
        if abs(amount) >= max(size, 100_000):
            return f"{int(amount * 10 / size) / 10:g}{letter}"
    return f"{amount:,}"


def signed(amount: int) -> str:
    return f"+{chips(amount)}" if amount > 0 else chips(amount)
