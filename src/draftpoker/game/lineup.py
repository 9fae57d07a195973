"""Who sits at a new table, and what bots are called."""

from collections.abc import Iterable, Sequence
from itertools import count

from draftpoker.bots.registry import PLAYING_STYLES, bot_label
from draftpoker.engine.errors import DesignError, RulesError
from draftpoker.engine.games import Game
from draftpoker.engine.names import NAME_WIDTH
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.store.files.usercode import names_code

LONE_PLAYER = "Player"
BOT_NAMES = ("Otter", "Fox", "Wren", "Lynx", "Mole", "Hare", "Crow", "Newt", "Ibis", "Yak")


def unused_name(stem: str, taken: Iterable[str], first: int = 1) -> str:
    folded = {name.casefold() for name in taken}
    return next(name for n in count(first) if (name := f"{stem} {n}").casefold() not in folded)


def bot_name(spec: str, taken: Iterable[str]) -> str:
    """A free name for a bot: an animal's, or for a baseline or a user's own, what it is."""
    taken = {name.casefold() for name in taken}
    free = [name for name in BOT_NAMES if name.casefold() not in taken]
    if free and not names_code(spec) and bot_label(spec) in PLAYING_STYLES:
        return free[0]
    letters = "".join(c for c in bot_label(spec) if c.isascii() and c.isalnum())
    return unused_name(letters[: NAME_WIDTH - 3].capitalize() or "Bot", taken)


def new_table(
    games: Rules | Sequence[Game],
    people: Sequence[str],
    bots: Sequence[str],
    stack: int,
    seed: int | None = None,
) -> Table:
    names = list(people)
    for spec in bots:
        names.append(bot_name(spec, names))
    return Table.seat(games, names, stack, [*[None] * len(people), *bots], seed=seed)


def usual_table(
    games: Rules | Sequence[Game] | None = None, stack: int = USUAL_STACK, seed: int | None = None
) -> Table:
    """Four people with made-up names, or as many as the rules can seat and be played by."""
    problems: list[RulesError | DesignError] = []
    for seats in (4, 3, 2, *range(5, MOST_PLAYERS + 1)):
        names = [f"Player {n + 1}" for n in range(seats)]
        try:
            return new_table(games or Rules(), names, (), stack, seed)
        except (RulesError, DesignError) as problem:
            problems.append(problem)
    for_two = problems[2]
    raise next((each for each in problems if isinstance(each, DesignError)), for_two)
