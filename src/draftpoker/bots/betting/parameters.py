"""The numbers that bots bet by: those fitted in `parameters.toml`, and styles set by hand."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple, Self

import tomli

from draftpoker.engine.rules.rules import Rules

FITTED_FILE = Path(__file__).with_suffix(".toml")


class Calling(NamedTuple):
    """The numbers behind a call: what rivals' moves say, and the margin over the pot odds."""

    bet_signal: float
    """The signal of a small bet on a finished hand, into one rival. See `OpponentModel`."""
    raise_signal: float
    call_signal: float
    check_signal: float
    signal_per_extra_rival: float
    signal_per_pot_bet: float
    signal_lost_when_checked_to: float
    fraction_dealt_power: float
    signal_kept_next_round: float

    bluff_signal: float
    """The signal of a wager if it is a bluff. It is below zero, since weak hands bluff."""
    bluff_bet: float
    """The log of the odds that a bet is a bluff, before the terms below are added."""
    bluff_bet_per_price: float
    """The price is the pot odds that the wager offers: a third for a bet of the pot."""
    bluff_raise: float
    bluff_raise_per_price: float
    bluff_reraise: float
    bluff_per_overbet: float
    """For each doubling past twice the pot. So dear a bluff is put off by very few calls."""
    bluff_heads_up: float
    bluff_per_seat: float
    bluff_per_fraction_to_come: float

    wariness: float
    """How much more than its price an early call is taken to cost, for the bets still to come."""


class Threshold(NamedTuple):
    """The edge that a wager needs: a base, and slopes for the cards dealt and for its price."""

    base: float
    per_fraction_dealt: float
    per_price: float
    heads_up_discount: float
    """It is divided by the number of rivals."""


class Parameters(NamedTuple):
    """The fitted numbers for one game."""

    calling: Calling
    to_bet: Threshold
    to_raise: Threshold

    @classmethod
    def from_tables(cls, tables: Mapping[str, Mapping[str, float]]) -> Self:
        return cls(
            Calling(**tables["calling"]),
            Threshold(**tables["to_bet"]),
            Threshold(**tables["to_raise"]),
        )


def read_parameters(path: Path) -> dict[str, Parameters]:
    """A file's parameters, by the preset that they were fitted on."""
    games = tomli.loads(path.read_text(encoding="utf-8"))
    return {game: Parameters.from_tables(tables) for game, tables in games.items()}


FITTED = read_parameters(FITTED_FILE)


class Style(NamedTuple):
    """How one kind of bot leans."""

    shyness: float = 0.0
    """How much more edge than usual it wants before it bets or raises."""
    bluffs: float = 0.14
    pot_fraction: float = 0.42
    respect: float = 1.0
    """How far it believes rivals' bets."""
    wariness: float = 0.0
    """What it adds to the fitted wariness."""
    traps: float = 0.25
    """How often a hand worth a bet is checked instead, so that a check is no invitation."""
    parameters: Parameters | None = None
    """Numbers to bet by in place of the fitted ones."""

    def parameters_for(self, rules: Rules) -> Parameters:
        """Its own numbers, or those of the fitted game most like this one."""
        if self.parameters:
            return self.parameters
        game = "five-card-draft" if rules.card_counts[-1].up else "yoker"
        return FITTED[game if rules.betting == "fixed-limit" else f"{game}-no-limit"]


STEADY = Style()
CAREFUL = Style(shyness=0.15, bluffs=0.02, pot_fraction=0.35, respect=1.4, wariness=0.55)
BOLD = Style(shyness=-0.1, bluffs=0.6, pot_fraction=0.9, respect=0.8, wariness=-0.15)

THRESHOLD_NOISE = 0.1
BLUFFING_SHARE = 0.6  # Only a hand with less than this part of an even share bluffs.
LAST_ROUND_BLUFFING = 3  # How many times as often it bets as a bluff once all cards are dealt.
SMALLEST_REAL_BET = 0.3  # Of the pot. To respect a smaller one would sell a cheap showdown.
DOUBT = 0.03  # How often a rival's moves are taken to say nothing.

# The odds that a rival bets whatever it holds, and what its moves multiply them by. They were set
# by hand, and `make fit` leaves them alone. In Yoker they give a seat that wagers once in every
# round an even chance of being such a rival, twice a round 99%, and a seat that only calls none.
# `Maniac`'s losses in docs/bots.md are the check that they serve.
MANIAC_ODDS, MANIAC_PER_EARLY_WAGER, MANIAC_PER_PASSIVE_MOVE = 0.01, 10.7, 0.34
