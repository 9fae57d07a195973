"""What setup says about a choice of game."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.text.lines import counted


class HandLength(NamedTuple):
    minutes: float
    on_phones: bool
    timed_hands: int = 0
    """How many of the table's own hands it is the mean of; 0 for an estimate."""


def note_on_rules(settled: Rules) -> str:
    """A sentence on anything in the rules that may surprise the table."""
    if warning := small_bet_warning(settled):
        return warning
    if settled.draft == "winston":
        return "Two or three players get the Winston draft, from piles, not packs."
    return ""


def how_long(length: HandLength) -> str:
    """A sentence on how long a hand takes, which says where the figure is from."""
    source = "A rough estimate"
    if length.timed_hands:
        source = f"Timed from your last {length.timed_hands} hands"
    where = " on phones" if length.on_phones else ""
    return f"{source}: {counted(_whole(length.minutes), 'minute')} a hand{where}."


def what_is_quicker(minutes_by_name: Mapping[str, float]) -> str:
    ways = [f"{name} {_whole(minutes)} min" for name, minutes in minutes_by_name.items()]
    return f"Quicker: {', '.join(ways)}." if ways else ""


def _whole(minutes: float) -> int:
    return max(1, round(minutes))


def table_sizes(sizes: Sequence[int]) -> str:
    """The numbers of players that a game seats, such as "2 to 8 players"."""
    if len(sizes) > 2 and len(sizes) == sizes[-1] - sizes[0] + 1:
        return f"{sizes[0]} to {sizes[-1]} players"
    return f"{' or '.join(map(str, sizes)) or 'no'} players"
