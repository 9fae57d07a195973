"""The file that keeps one game's learned weights.

Its first line names the game, and its second the method and the features that the weights were
learned with. The rest is 16-bit little-endian integers and then any answers as JSON,
gzipped, whose checksum catches damage.
"""

import gzip
import json
import struct
import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cached_property, lru_cache
from hashlib import sha256
from itertools import chain
from pathlib import Path
from random import Random

from draftpoker.bots.answers.choosing import Answers
from draftpoker.bots.value_model.custom_features import model_for
from draftpoker.bots.value_model.feature_keys import ALL_KEYS, SCORING_KEYS, SLOTS
from draftpoker.bots.value_model.self_play import starting_stacks
from draftpoker.bots.value_model.weights import Term, Values, Weights, mean_of, slots_of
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
STAKES = ("betting", "ante", "blinds", "bet", "big_bet", "cap", "button_moves")
"""The rules that also matter where a designer's questions have prices."""

Start = Callable[[int | None], Callable[[Term], int]]
"""For a member, or None for their mean, what each term was worth before the learning."""


class Ensemble:
    """What bots know of one game: its weights, learned several times, and its answers."""

    def __init__(
        self,
        members: Iterable[Weights],
        start: Start = lambda member: lambda term: 0,
        answers: Answers | None = None,
    ) -> None:
        self.members = [Values(weights, start(at)) for at, weights in enumerate(members)]
        self.start, self.answers = start, answers or {}

    @cached_property
    def mean(self) -> Values:
        return Values(mean_of([values.weights for values in self.members]), self.start(None))

    @cached_property
    def packed(self) -> bytes:
        weights = chain.from_iterable(values.weights for values in self.members)
        answers = json.dumps(self.answers).encode() if self.answers else b""
        return gzip.compress(_LAYOUT.pack(*weights) + answers, compresslevel=6, mtime=0)


def game_line(draft: Rules) -> bytes:
    """The first line of that game's file."""
    values = draft.to_mapping()
    keys = _RULES_THAT_MATTER + (STAKES if draft.custom_phases else ())
    game = {key: values[key] for key in keys if key in values}
    if draft.functions:
        game["code"] = sorted(file.checksum for file in draft.code_files)
    return json.dumps(game).encode() + b"\n"


def write_weights(path: Path, draft: Rules, ensemble: Ensemble) -> None:
    path.write_bytes(header(draft) + ensemble.packed)


def read_weights(path: Path, draft: Rules) -> Ensemble | None:
    """The weights in a file, unless it is damaged, or made for other rules or features."""
    data, first_lines = path.read_bytes(), header(draft)
    return unpack(data[len(first_lines) :]) if data.startswith(first_lines) else None


def unpack(packed: bytes, start: Start = lambda member: lambda term: 0) -> Ensemble | None:
    """What `Ensemble.packed` holds, unless it is damaged."""
    with suppress(OSError, EOFError, zlib.error, struct.error, ValueError):
        data = gzip.decompress(packed)
        weights = array("h", _LAYOUT.unpack_from(data))
        members = (weights[at * SLOTS : (at + 1) * SLOTS] for at in range(MEMBERS))
        return Ensemble(members, start, json.loads(data[_LAYOUT.size :] or "{}"))
    return None


def header(draft: Rules) -> bytes:
    return game_line(draft) + f"method {METHOD}, features {fingerprint(draft)}\n".encode()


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
