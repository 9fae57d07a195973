"""The file that keeps one game's learned weights.

Its first line names the game, and its second the method and the features that the weights were
learned with. The rest is 16-bit little-endian integers, gzipped, whose checksum catches damage.
"""

import gzip
import json
import struct
import zlib
from array import array
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from hashlib import sha256
from io import BytesIO
from itertools import chain
from pathlib import Path
from random import Random
from typing import BinaryIO

from draftpoker.bots.value_model.custom_features import model_for
from draftpoker.bots.value_model.feature_keys import ALL_KEYS, SCORING_KEYS, SLOTS
from draftpoker.bots.value_model.self_play import starting_stacks
from draftpoker.bots.value_model.weights import Values, Weights, mean_of, slots_of
from draftpoker.engine.actions import NO_EFFECT
from draftpoker.engine.errors import DesignError
from draftpoker.engine.hand import Hand
from draftpoker.engine.rules.rules import Rules

SUFFIX = ".weights"
MEMBERS = 4
"""How many times each game is learned, so that the lab can see how much learning varies."""

METHOD = 2
"""The version of the features and the learning. Raise it so that older files go unused."""

_LAYOUT = struct.Struct(f"<{MEMBERS * SLOTS}h")
_RULES_THAT_MATTER = (
    "schedule",
    "scoring",
    "wild",
    "decks",
    "jokers",
    "spare_cards",
    "draft_order",
    "lowest_rank",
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
    game = {key: values[key] for key in _RULES_THAT_MATTER if key in values}
    if draft.functions:
        game |= {"code": sorted(file.checksum for file in draft.code_files), "ante": draft.ante}
    return json.dumps(game).encode() + b"\n"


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


_PLAYERS = 2
"""Every game can seat two."""


@lru_cache(maxsize=64)
def fingerprint(draft: Rules) -> str:
    """A hash of every key, and of the slots that one fixed hand of the game uses.

    The hand catches most changes to what a key describes. Raise METHOD for any change all the same.
    """
    keys, slots = [*ALL_KEYS, *(SCORING_KEYS if draft.functions else ())], list[int]()
    with suppress(DesignError):  # A designer's game may need more players.
        slots += _slots_of_a_hand(draft)
    return sha256(" ".join([*keys, *map(str, slots)]).encode()).hexdigest()[:16]


def _slots_of_a_hand(draft: Rules) -> Iterator[int]:
    hand = Hand(draft, starting_stacks(draft, _PLAYERS), draft.shuffled_deck(Random(0)))
    model = model_for(draft, _PLAYERS, Values(()))
    while hand.turn is not None:
        view = hand.view(hand.turn)
        assert view.decision
        features = model.features(view)
        rivals = map(features.rival_term, features.showing.values())
        for term in (*features.terms_after(NO_EFFECT), *rivals):
            yield from slots_of(term)
        hand.play(view.decision.actions[0])
