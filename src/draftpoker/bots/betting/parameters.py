"""The numbers that bots bet by. They are the same for every game.

They were fitted on recorded drafts of both games, to lose least to simple strategies and to the
best replies found to them. docs/bots.md has the matches that check them.
"""

from typing import NamedTuple


class Style(NamedTuple):
    """How one kind of bot leans."""

    shyness: float = 0.0
    """How much more edge than usual it wants before it bets or raises."""
    bluffs: float = 0.14
    pot_fraction: float = 0.42
    respect: float = 1.0
    """How far it believes rivals' bets."""
    wariness: float = 0.25
    """How much more than its price it takes an early call to cost, for the bets still to come."""
    traps: float = 0.25
    """How often a hand worth a bet is checked instead, so that a check is no invitation."""


STEADY = Style()
CAREFUL = Style(shyness=0.15, bluffs=0.02, pot_fraction=0.35, respect=1.4, wariness=0.8)
BOLD = Style(shyness=-0.1, bluffs=0.8, pot_fraction=0.9, respect=0.8, wariness=0.1)


class Threshold(NamedTuple):
    """The edge that a wager needs: a base, and slopes for the cards dealt and for its price."""

    base: float
    per_fraction_dealt: float
    per_price: float


TO_BET, TO_RAISE = Threshold(-0.11, 0.12, 0.23), Threshold(0.1, 0.36, -0.1)
HEADS_UP_DISCOUNT = 0.24  # Off either threshold, divided by the number of rivals.
THRESHOLD_NOISE = 0.1
BLUFFING_SHARE = 0.6  # Only a hand with less than this part of an even share bluffs.
WARINESS_WITH_NO_FIXED_LIMIT = 0.55

# What a move signals about a hand, against 1 for a small bet on a finished hand into one rival.
SIGNAL_SCALE = 1.76
CHECK_SIGNAL, CALL_SIGNAL, RAISE_SIGNAL = -0.2, 0.23, 4.5
SIGNAL_PER_EXTRA_RIVAL, SIGNAL_PER_POT_BET, SIGNAL_LOST_WHEN_CHECKED_TO = 0.21, 0.59, 0.43
FRACTION_DEALT_POWER = 3.75
SIGNAL_KEPT_NEXT_ROUND = 0.67
BLUFF_RATE, EXTRA_BLUFF_RATE_HEADS_UP = 0.07, 0.05

# The odds that a rival bets whatever it holds, and what its moves multiply them by.
MANIAC_ODDS, MANIAC_PER_EARLY_WAGER, MANIAC_PER_PASSIVE_MOVE = 0.01, 10.7, 0.34
