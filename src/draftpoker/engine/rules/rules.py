"""The rules in force: the options, checked against each other, and the schedule of phases."""

import re
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, fields, replace
from functools import cached_property, lru_cache
from random import Random
from typing import Any

from draftpoker.engine.cards.card import Card, ordered_deck
from draftpoker.engine.custom.code import CodeFile, DesignerFunction
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.phases.base import CardCounts, PhaseBase
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Schedule
from draftpoker.engine.phases.custom import CustomPhase
from draftpoker.engine.rules.counting import count_by_playing
from draftpoker.engine.rules.options import MOST_PLAYERS, Draft, Options
from draftpoker.engine.rules.schedule import (
    FIVE_CARD_DRAFT_SCHEDULE,
    LEAST_CARDS,
    ScheduleSpec,
    cards_gained,
    cards_needed,
    check_cards_held,
    count_cards,
    yoker_schedule,
)
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, OWN_GAME, YOKER, OptionSpec, declare
from draftpoker.engine.rules.stored_code import read_code_files, with_functions
from draftpoker.engine.spelling import did_you_mean, squash


@dataclass(frozen=True, kw_only=True)
class Rules(Options):
    """A game and its options. Values are cleaned and checked as they are given."""

    schedule: Schedule | None = declare(
        None,
        ScheduleSpec(
            games=(OWN_GAME,),
            when_unset="the named game's own",
            meaning="The phases of a game of your own",
        ),
    )

    def __post_init__(self) -> None:
        for key, option in OPTIONS.items():
            value = getattr(self, key)
            if key == "game" and self.schedule is not None:
                value = _own_game_name(value)
            elif value is not None or option.default is not None:
                value = option.read(value)
            object.__setattr__(self, key, value)
            if value != option.default:
                self._check_applies(option)
        if self.schedule is not None:
            check_cards_held(self.schedule, self.least_cards)
        self._check_names_differ()
        if self.hand_size and max(self.bet_after or [0]) > self.hand_size:
            raise RulesError(
                f"bet_after has pick 7, but hands have {self.hand_size} cards. "
                "Take it out, or set hand_size = 7 (eight players then need decks = 2)."
            )

    @classmethod
    def from_mapping(cls, typed: Mapping[str, object]) -> "Rules":
        """Rules from keys and values as people type them. The game must be among them."""
        values = _read_keys(typed, ())
        if "game" not in values:
            raise RulesError(
                f'game is missing. Add game = "{YOKER}" or game = "{FIVE_CARD_DRAFT}".'
            )
        bare = cls(
            game=values["game"],
            schedule=values.get("schedule"),
            scoring=values.get("scoring", "high"),
        )
        return bare.changed(values)

    def changed(self, typed: Mapping[str, object]) -> "Rules":
        """These rules with some keys changed. Changing the game drops the old game's options."""
        values = _read_keys(typed, self.code_files)
        game = values.get("game", self.game)
        schedule = values.get("schedule", self.schedule if game == self.game else None)
        bare = Rules(game=game, schedule=schedule, scoring=values.get("scoring", self.scoring))
        for key in values:
            bare._check_applies(OPTIONS[key])
        kept = {option.key: getattr(self, option.key) for option in bare.options}
        return Rules(**kept | values)

    def to_mapping(self) -> dict[str, object]:
        """Every option of this game that has a value, as TOML and JSON can hold it."""
        values = {option.key: getattr(self, option.key) for option in self.options}
        values["blinds"] = list(self.blinds)
        if self.bet_after is not None:
            values["bet_after"] = list(self.bet_after)
        if self.schedule is not None:
            values["schedule"] = [str(phase) for phase in self.schedule]
        if not isinstance(self.scoring, str):
            values["scoring"] = [str(scoring) for scoring in self.scoring]
        if self.code_files:
            values["code"] = dict(self.code_files)
        return {key: value for key, value in values.items() if value is not None}

    @cached_property
    def custom_phases(self) -> tuple[CustomPhase, ...]:
        return tuple(phase for phase in self.schedule or () if isinstance(phase, CustomPhase))

    @cached_property
    def functions(self) -> tuple[DesignerFunction, ...]:
        """The designer's phases and scorings, once each."""
        phases = [phase.code for phase in self.custom_phases]
        return tuple(dict.fromkeys([*phases, *self.scorer.custom.values()]))

    @cached_property
    def code_files(self) -> tuple[CodeFile, ...]:
        """The Python files that those are in."""
        return tuple(sorted({file for function in self.functions for file in function.files}))

    @cached_property
    def lacks_code(self) -> bool:
        """Whether these are stored rules that cannot be played until their file is loaded."""
        return any(each.function is None for each in self.functions)

    @property
    def least_cards(self) -> int:
        """The fewest cards at a showdown, with the board. A designer's scorings take any."""
        return 1 if len(self.scorer.custom) == len(self.scorer.sides) else LEAST_CARDS

    @property
    def family(self) -> str:
        return self.game if self.schedule is None else OWN_GAME

    @property
    def title(self) -> str:
        return self.game.replace("-", " ").title()

    @property
    def options(self) -> list[OptionSpec]:
        return [option for option in OPTIONS.values() if self.family in option.games]

    @property
    def most_players(self) -> int:
        return 8 if self.family == YOKER else MOST_PLAYERS

    @property
    def button_goes_left(self) -> bool:
        """Whether the deal moves left between hands."""
        return self.button_direction == "left" if self.button_direction else self.family != YOKER

    @cached_property
    def phases(self) -> Schedule:
        """The schedule of a hand. For Yoker it is only certain after `for_players`."""
        if self.schedule is not None:
            return self.schedule
        if self.game == FIVE_CARD_DRAFT:
            return FIVE_CARD_DRAFT_SCHEDULE
        return yoker_schedule(self.draft == "winston", self.hand_size or 7, self._betting_picks)

    @cached_property
    def card_counts(self) -> tuple[CardCounts, ...]:
        """What each live player has after each of `phases`. A designer's may give them less."""
        if self.custom_phases:
            return count_by_playing(self.phases, self, tuple(self.full_deck))
        return count_cards(self.phases)

    @cached_property
    def cards_gained(self) -> tuple[int, ...]:
        """How many new cards each of `phases` brings a player, with the board's."""
        return tuple(cards_gained(self.phases, self.card_counts))

    @cached_property
    def betting_rounds(self) -> int:
        return len([phase for phase in self.phases if isinstance(phase, Bet)])

    def has_phase(self, kind: type[PhaseBase]) -> bool:
        return any(isinstance(phase, kind) for phase in self.phases)

    @cached_property
    def full_deck(self) -> list[Card]:
        return ordered_deck(self.decks, self.jokers, self.lowest_rank)

    def shuffled_deck(self, rng: Random) -> list[Card]:
        # As fair as `rng.shuffle`, and twice as quick.
        draw = rng.random
        return sorted(self.full_deck, key=lambda _: draw())

    def for_players(self, players: int) -> "Rules":
        """These rules with nothing left to default, or a RulesError if they cannot seat so many."""
        return _settle(self, players)

    def as_schedule(self, players: int) -> "Rules":
        """A game of one's own that plays the same at a table of so many."""
        if self.schedule is not None:
            return self
        settled = self.for_players(players)
        shared = {o.key: getattr(self, o.key) for o in self.options if OWN_GAME in o.games}
        shared |= {"game": f"my-{self.game}", "button_direction": settled.button_direction}
        return Rules(schedule=settled.phases, **shared)

    def with_defaults_restored(self, players: int) -> "Rules":
        """The same game for so many players, with defaults left free to follow the table."""
        rules = self
        for key in ("bet_after", "hand_size", "draft", "big_bet", "button_direction"):
            with suppress(RulesError):
                simpler = replace(rules, **{key: OPTIONS[key].default})  # type: ignore[arg-type]
                if simpler.for_players(players) == self.for_players(players):
                    rules = simpler
        return rules

    @property
    def _betting_picks(self) -> tuple[int, ...]:
        if self.bet_after is not None:
            return self.bet_after
        return (2, 4, 5, 6) if self.hand_size == 6 else (2, 5, 6, 7)

    def _check_applies(self, option: OptionSpec) -> None:
        if self.family not in option.games:
            raise RulesError(
                f"{option.key} is not an option of {self.game}. "
                f'Take it out, or set game = "{option.games[0]}".'
            )

    def _check_names_differ(self) -> None:
        """Refuse what a saved game could not tell apart."""
        for names in ([each.name for each in self.functions], [f.name for f in self.code_files]):
            if twice := next((name for name in names if names.count(name) > 1), None):
                raise RulesError(f"The game uses two things called {twice}. Rename one.")

    def _settled(self, players: int) -> "Rules":
        if not 2 <= players <= self.most_players:
            way_out = " Five Card Draft seats 10." if self.most_players < players <= 10 else ""
            raise RulesError(
                f"{self.title} seats 2 to {self.most_players} players, not {players}.{way_out}"
            )
        rules = replace(
            self,
            big_bet=self.late_bet,
            button_direction="left" if self.button_goes_left else "right",
        )
        if self.family == YOKER:
            if self.draft == "winston" and players > 3:
                raise RulesError(
                    f'draft = "winston" seats 2 or 3 players, not {players}. Set draft = "auto".'
                )
            automatic: Draft = "winston" if players <= 3 else "pass"
            rules = replace(
                rules,
                draft=automatic if self.draft == "auto" else self.draft,
                hand_size=self.hand_size or (6 if players == 8 and self.decks == 1 else 7),
            )
            rules = replace(rules, bet_after=rules._betting_picks)
        rules._check_deck_serves(players)
        return rules

    def _check_deck_serves(self, players: int) -> None:
        needed, held = cards_needed(self.phases, players, self), len(self.full_deck)
        if needed <= held:
            return
        way_out = {
            YOKER: "Set hand_size = 6 or decks = 2",
            FIVE_CARD_DRAFT: f"Set spare_cards = {self.spare_cards - needed + held} or less",
            OWN_GAME: "Shorten the schedule" if self.decks == 2 else "Set decks = 2",
        }[self.family]
        if self.lowest_rank > 2:
            way_out = "Lower lowest_rank" + ("" if self.decks == 2 else ", set decks = 2")
        where = ""
        if self.schedule:
            ends = range(1, len(self.schedule) + 1)
            end = next(at for at in ends if cards_needed(self.phases[:at], players, self) > held)
            where = f", so it runs out at phase {end}, '{self.phases[end - 1]}'"
        raise RulesError(
            f"{players} players need {needed} cards, and the deck has {held}{where}. "
            f"{way_out}, or seat fewer."
        )


OPTIONS: dict[str, OptionSpec] = {
    each.name: replace(each.metadata["option"], key=each.name, default=each.default)
    for each in fields(Rules)
}
_KEYS = {squash(key): key for key in OPTIONS}
# A simulation asks once a hand.
_settle = lru_cache(maxsize=64)(Rules._settled)


def _read_keys(typed: Mapping[str, object], files: tuple[CodeFile, ...]) -> dict[str, Any]:
    """Options by their own keys. Functions are found in `files`, or in those that `code` names."""
    options = {key: value for key, value in typed.items() if key != "code"}
    files = read_code_files(typed["code"]) if "code" in typed else files
    return with_functions(_clean_keys(options), files)


def _clean_keys(typed: Mapping[str, object]) -> dict[str, Any]:
    values: dict[str, Any] = {}
    for typed_key, value in typed.items():
        key = _KEYS.get(squash(typed_key))
        if key is None:
            hint = did_you_mean(typed_key, OPTIONS) or f" The rules are {', '.join(OPTIONS)}."
            raise RulesError(f"{quoted(typed_key)} is not a rule.{hint}")
        if key in values:
            raise RulesError(f"{key} is given twice. Take one out.")
        values[key] = value
    return values


def _own_game_name(value: object) -> str:
    if not isinstance(value, str) or not re.fullmatch(r"[^\W_][\w -]{0,23}", value):
        raise RulesError(
            f"game cannot be {quoted(value)}. Use up to 24 letters, digits, spaces and hyphens."
        )
    if squash(value) in (squash(YOKER), squash(FIVE_CARD_DRAFT)):
        raise RulesError(
            f"schedule is not an option of {value}. Take it out, or give the game a new name."
        )
    return value
