"""What a run will play or go over: the variants, who sits where, and how many hands."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, NamedTuple

from draftpoker.bots.base import Bot
from draftpoker.bots.cache import draft_of
from draftpoker.bots.registry import is_learner
from draftpoker.bots.value_model.shipped import shipped
from draftpoker.engine.custom.trial import try_out
from draftpoker.engine.errors import DesignError, DraftPokerError, RulesError, quoted
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import MOST_BUY_IN
from draftpoker.lab.measures.replays import Replay, sample_size
from draftpoker.store.database.game_rows import SeatResult
from draftpoker.store.database.playtests import Opinion, Timing

MOST_HANDS = 10**9
MOST_VARIANTS = 24
LOOKS = (300, 600, 1200)
"""When a comparison that is given no number of hands may stop."""

OwnMeasures = Mapping[str, Callable[[Hand], float | None]]


class PlanError(DraftPokerError):
    """A run that cannot be made as asked."""


class Recorded(NamedTuple):
    record: HandRecord
    timing: Timing | None = None
    results: tuple[SeatResult, ...] = ()
    """How it ended, if it cannot be played again because its game's code is not loaded."""

    @property
    def minutes(self) -> float | None:
        """How long it took, if people played it and every move was timed."""
        if self.timing is None or not any(self.timing.people):
            return None
        return self.timing.minutes(len(self.record.actions))


class Variant(NamedTuple):
    name: str
    rules: Rules
    players: int
    bot: str | None = None
    """What fills every seat, in place of the plan's bots."""
    baseline: int = 0
    """The place of the variant that it is set against."""
    recorded: tuple[Recorded, ...] = ()
    """Hands that were played at a table. With these, no bot plays it."""
    opinions: tuple[Opinion, ...] = ()

    @property
    def settled(self) -> Rules:
        return self.rules.for_players(self.players)

    @property
    def table_sizes(self) -> set[int]:
        return {len(hand.record.stacks) for hand in self.recorded} or {self.players}


@dataclass(frozen=True)
class Plan:
    variants: tuple[Variant, ...]
    bots: tuple[str | Bot, ...]
    """The bots, which repeat round the table."""
    hands: int
    """How many hands bots play of each variant, replays included."""
    seed: int
    stack: int
    measures: OwnMeasures = field(default_factory=dict)
    keeps_rows: bool = False
    keeps_hands: bool = False
    looks: tuple[int, ...] = ()
    """The counts of hands at which it stops if its verdict is clear. The last is `hands`."""
    is_sweep: bool = False
    """Whether the variants are steps of a rule, which makes a curve of them."""
    folder: Path = field(default_factory=Path.cwd)
    """Where a bot's file is looked for, wherever a worker may be."""

    def __post_init__(self) -> None:
        check_count("hands", self.hands, MOST_HANDS)
        check_count("stack", self.stack, MOST_BUY_IN)
        check_count("The number of variants", len(self.variants), MOST_VARIANTS)
        if not self.bots:
            raise PlanError("There are no bots. Name at least one, like casual.")
        for variant in self.variants:
            self._check_seats(variant)
        if not isinstance(self.measures, Mapping) or not all(
            isinstance(name, str) and callable(measure) for name, measure in self.measures.items()
        ):
            raise PlanError("measures must map names to functions, like {'pot': pot_of}.")

    def _check_seats(self, variant: Variant) -> None:
        if type(variant.players) is not int:
            raise PlanError(f"players cannot be {quoted(variant.players)}. Give a number of seats.")
        try:
            variant.rules.for_players(variant.players)
        except RulesError as error:
            raise RulesError(f"{variant.name}: {error}") from None
        if len(self.bots) > variant.players and not variant.recorded:
            raise PlanError(
                f"{len(self.bots)} bots cannot sit in {variant.players} seats. "
                "Name fewer bots, or more players."
            )
        try:
            if not variant.recorded:
                try_out(variant.rules, variant.players)
        except DesignError as error:
            table = f"{variant.name}, with {variant.players} players"
            raise DesignError(f"{table}: {error}", f"{table}: {error.without_cards}") from error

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

    def bots_of(self, variant: Variant) -> dict[str, str | Bot]:
        """The bots that play a variant, by name."""
        if variant.recorded:
            return {}
        if variant.bot:
            return {variant.bot: variant.bot}
        return dict(zip(self.bot_names, self.bots, strict=True))

    def lineup(self, variant: Variant) -> list[str]:
        if variant.recorded:
            everyone = (name for hand in variant.recorded for name in hand.record.players or ())
            return list(dict.fromkeys(everyone))
        return [variant.bot] if variant.bot else self.bot_names

    def learned_draft(self, variant: Variant) -> tuple[Rules, int] | None:
        """What its bots go by, if any of them learns. Variants that draft alike share one."""
        has_learner = any(map(is_learner, self.bots_of(variant).values()))
        if not has_learner:
            return None
        draft = draft_of(variant.settled)
        return draft, 0 if shipped(draft) else variant.players  # A preset's serve every table.

    def seatings(self, variant: Variant) -> list[list[str]]:
        """Every different rotation of the bots. A deal is played once in each."""
        names = self.lineup(variant)
        first = [names[seat % len(names)] for seat in range(variant.players)]
        rotations = [first[-turn:] + first[:-turn] for turn in range(variant.players)]
        return [each for turn, each in enumerate(rotations) if each not in rotations[:turn]]

    def hands_of(self, variant: Variant) -> int:
        return len(variant.recorded) or self.hands

    def hands_a_deal(self, variant: Variant) -> int:
        return 1 if variant.recorded else len(self.seatings(variant))

    def deals_of(self, variant: Variant) -> int:
        return -(-self.hands_of(variant) // self.hands_a_deal(variant))

    def part_replayed(self, variant: Variant, replay: Replay[Any]) -> float:
        """The part of a variant's deals that are played again in that way."""
        if variant.recorded:
            return 1
        hands_each = variant.players if replay.is_from_every_seat else 1
        return min(1, sample_size(replay.hands, self.hands) / hands_each / self.deals_of(variant))

    @property
    def deals(self) -> int:
        return max(map(self.deals_of, self.variants))


def _identity(bot: str | Bot) -> str | int:
    return bot if isinstance(bot, str) else id(bot)


def check_count(what: str, count: object, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise PlanError(f"{what} cannot be {quoted(count)}. Use 1 to {most:,}.")
