"""The key of each feature, and the slot in a weights file that a feature has.

The values below are stored data, since slots are hashed from them. Rename a constant freely. To
change a value is to change the features: the fingerprint then differs, and `make learn` is needed.
"""

from functools import lru_cache
from zlib import crc32

SLOTS = 1 << 16

Feature = tuple[object, ...]
"""A key, followed by whole numbers, truth values, None, and tuples of those."""

# Whose hand a group of features describes.
OWN = "own"
RIVAL = "rival"

# What a player has seen, or can see, of the other cards.
COUNT = "count"
RIVALS = "rivals"
SET_CARDS_GONE = "of sets gone"
SINGLE_CARDS_GONE = "of singles gone"
SUIT_CARDS_GONE = "of suit gone"
MAY_COME_BACK = "may come back"
LEAD = "lead"
RIVALS_IN_REACH = "rivals in reach"

# A hand by itself.
PROGRESS = "stage"
SHORT_TABLE = "short table"
SETS_AT_LEAST = "at least"
LARGEST_SET_AT_LEAST = "set of at least"
SETS = "groups"
SETS_AND_SUIT = "groups and suit"
SUITED = "suits"
STRAIGHT = "straight"
WILD = "wild"
TOP_RANK_AT_LEAST = "first at least"
TOP_RANK = "first"
SECOND_RANK = "second, roughly"
LOW_RANKS = "low"
LOW_TOP = "low top"
LOW_TOP_TWO = "low top two"
LOW_TOTAL = "low total"
BOTH_WAYS = "both ways"

ALL_KEYS = sorted(value for name, value in vars().items() if name.isupper() and type(value) is str)

# A hand's scores, in a designer's game. These are listed apart, so that the fingerprints of other
# games do not depend on them.
PERCENTILE = "percentile"
RIVALS_AHEAD = "rivals ahead"

SCORING_KEYS = [PERCENTILE, RIVALS_AHEAD]


@lru_cache(maxsize=1 << 15)
def slot_of(feature: Feature) -> int:
    return crc32(_serialise(feature).encode()) % SLOTS


def _serialise(part: object) -> str:
    """A feature, or a part of one, as the text that is hashed."""
    if type(part) is tuple:
        return f"({', '.join(map(_serialise, part))})"
    if type(part) is str and (part in ALL_KEYS or part in SCORING_KEYS):
        return f"'{part}'"
    if part is None or type(part) in (int, bool):
        return str(part)
    raise TypeError(f"{part!r} cannot be part of a feature. A key belongs in feature_keys.")
