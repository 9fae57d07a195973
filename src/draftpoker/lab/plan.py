"""What a run will play: the variants, who sits where, and how many hands."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from draftpoker.bots.base import Bot
from draftpoker.engine.errors import DraftPokerError, RulesError, quoted
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import MOST_BUY_IN

MOST_HANDS = 10**9
MOST_VARIANTS = 24


class PlanError(DraftPokerError):
    """A run that cannot be made as asked."""


class Variant(NamedTuple):
    name: str
    rules: Rules
    players: int

    @property
    def betting_rounds(self) -> int:
        return self.rules.for_players(self.players).betting_rounds


@dataclass(frozen=True)
class Plan:
    variants: tuple[Variant, ...]
    bots: tuple[str | Bot, ...]
    """They repeat round the table."""
    hands: int
    """For each variant, replays included."""
    seed: int
    stack: int

    def __post_init__(self) -> None:
        check_count("hands", self.hands, MOST_HANDS)
        check_count("stack", self.stack, MOST_BUY_IN)
        check_count("The number of variants", len(self.variants), MOST_VARIANTS)
        if not self.bots:
            raise PlanError("There are no bots. Name at least one, like casual.")
        for name, rules, players in self.variants:
            if type(players) is not int:
                raise PlanError(f"players cannot be {quoted(players)}. Give a number of seats.")
            try:
                rules.for_players(players)
            except RulesError as error:
                raise RulesError(f"{name}: {error}") from None
            if len(self.bots) > players:
                raise PlanError(
                    f"{len(self.bots)} bots cannot sit in {players} seats. "
                    "Name fewer bots, or more players."
                )

    @cached_property
    def bot_names(self) -> list[str]:
        """A name for each of `bots`. Different objects of one class are numbered."""
        names: dict[str | int, str] = {}
        for bot in self.bots:
            name = bot if isinstance(bot, str) else type(bot).__name__
            if _identity(bot) not in names:
                names[_identity(bot)] = (
                    f"{name} {len(names) + 1}" if name in names.values() else name
                )
        return [names[_identity(bot)] for bot in self.bots]

    def seatings(self, variant: Variant) -> list[list[str]]:
        """Every different rotation of the bots. A deal is played once in each."""
        names = self.bot_names
        first = [names[seat % len(names)] for seat in range(variant.players)]
        rotations = [first[-turn:] + first[:-turn] for turn in range(variant.players)]
        return [each for turn, each in enumerate(rotations) if each not in rotations[:turn]]

    @property
    def deals(self) -> int:
        return max(-(-self.hands // len(self.seatings(variant))) for variant in self.variants)


def _identity(bot: str | Bot) -> str | int:
    return bot if isinstance(bot, str) else id(bot)


def check_count(what: str, count: object, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise PlanError(f"{what} cannot be {quoted(count)}. Use 1 to {most:,}.")
