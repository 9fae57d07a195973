"""The file that keeps one game's learned weights.

Its first line names the game, and its second the method and the features that the weights were
learned with. The rest is 16-bit little-endian integers, gzipped, whose checksum catches damage.
"""

import gzip
import json
import struct
import zlib
from array import array
from collections.abc import Iterable
from contextlib import suppress
from functools import cached_property
from io import BytesIO
from itertools import chain
from pathlib import Path
from typing import BinaryIO

from draftpoker.bots.value_model.feature_keys import SLOTS
from draftpoker.bots.value_model.fingerprint import fingerprint
from draftpoker.bots.value_model.weights import Values, Weights, mean_of
from draftpoker.engine.rules.rules import Rules

SUFFIX = ".weights"
MEMBERS = 4
"""Each game is learned so many times over, so that the lab can see how much learning varies."""

METHOD = 2
"""Raise it when features or learning change, so that older files go unused."""

_LAYOUT = struct.Struct(f"<{MEMBERS * SLOTS}h")
_RULES_THAT_MATTER = (
    "schedule",
    "scoring",
    "wild",
    "decks",
    "jokers",
    "spare_cards",
    "draft_order",
)


class Ensemble:
    """The weights of one game, learned several times from different seeds."""

    def __init__(self, members: Iterable[Weights]) -> None:
        self.members = [Values(weights) for weights in members]

    @cached_property
    def mean(self) -> Values:
        return Values(mean_of([values.weights for values in self.members]))

    @cached_property
    def packed(self) -> bytes:
        weights = chain.from_iterable(values.weights for values in self.members)
        return gzip.compress(_LAYOUT.pack(*weights), mtime=0)


def game_line(draft: Rules) -> bytes:
    """The first line of that game's file."""
    values = draft.to_mapping()
    return json.dumps({key: values[key] for key in _RULES_THAT_MATTER}).encode() + b"\n"


def write_weights(path: Path, draft: Rules, ensemble: Ensemble) -> None:
    path.write_bytes(_header(draft) + ensemble.packed)


def read_weights(path: Path, draft: Rules) -> Ensemble | None:
    """The weights in a file, unless it is missing, damaged, or made for other rules or features."""
    with suppress(OSError, EOFError, zlib.error, struct.error), path.open("rb") as file:
        header = _header(draft)
        if file.read(len(header)) == header:
            return _unpack(file)
    return None


def unpack(packed: bytes) -> Ensemble:
    return _unpack(BytesIO(packed))


def _header(draft: Rules) -> bytes:
    return game_line(draft) + f"method {METHOD}, features {fingerprint(draft)}\n".encode()


def _unpack(source: BinaryIO) -> Ensemble:
    with gzip.open(source) as file:
        weights = array("h", _LAYOUT.unpack(file.read(_LAYOUT.size + 1)))
    return Ensemble(weights[at * SLOTS : (at + 1) * SLOTS] for at in range(MEMBERS))
