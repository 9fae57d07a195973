"""Where learned weights come from: the package, the user's cache, or self-play."""

import gzip
import hashlib
import json
import struct
import zlib
from array import array
from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property, lru_cache, partial
from itertools import chain
from pathlib import Path
from threading import Lock, Thread

from draftpoker.bots.learning.self_play import learn
from draftpoker.bots.learning.values import SLOTS, Values, Weights, mean_of
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.folders import data_folder, make_private_folder

SHIPPED = Path(__file__).with_name("shipped")
COPIES = 4
"""Each game is learned so many times over, so that the lab can see how much learning varies."""
MOVES = 120_000
"""How much self-play goes into one copy."""

_METHOD = 2
"""Raise it when features or learning change, so that older caches go unused."""
_ANTE = 5040
"""Any number of winners can split it evenly."""
_LAYOUT = struct.Struct(f"<{COPIES * SLOTS}h")
_background = Lock()

Mapper = Callable[[Callable[[int], Weights], Iterable[int]], Iterable[Weights]]
"""`map`, or something that does its work on other processes."""


class Learned:
    def __init__(self, copies: Iterable[Weights]) -> None:
        self.copies = [Values(weights) for weights in copies]

    @cached_property
    def mean(self) -> Values:
        return Values(mean_of([values.weights for values in self.copies]))


_in_memory: dict[Rules, Learned] = {}


@lru_cache(maxsize=64)
def draft_of(rules: Rules) -> Rules:
    """Settled rules, less all that has no bearing on which hand wins."""
    flop_rules = {"spare_cards": rules.spare_cards, "draft_order": rules.draft_order}
    return Rules(
        game="draft",
        schedule=tuple(Bet() if isinstance(phase, Bet) else phase for phase in rules.phases),
        ante=_ANTE,
        scoring=rules.scoring,
        wild=rules.wild,
        decks=rules.decks,
        jokers=rules.jokers,
    ).changed(flop_rules if rules.has_phase(FlopDraft) else {})


def file_name(draft: Rules) -> str:
    keys = ("schedule", "scoring", "wild", "decks", "jokers", "spare_cards", "draft_order")
    values = draft.to_mapping()
    described = json.dumps([_METHOD, *(values[key] for key in keys)])
    return f"{hashlib.sha256(described.encode()).hexdigest()[:16]}.gz"


def already_learned(rules: Rules) -> Learned | None:
    draft = draft_of(rules)
    if draft not in _in_memory:
        for folder in (SHIPPED, _cache_folder()):
            if learned := _read(folder / file_name(draft)):
                return _in_memory.setdefault(draft, learned)
    return _in_memory.get(draft)


def learned_for(rules: Rules, mapper: Mapper = map) -> Learned:
    """Learned now, if they have to be."""
    learned, draft = already_learned(rules), draft_of(rules)
    if learned is None:
        path = _cache_folder() / file_name(draft)
        learned = _in_memory[draft] = learn_copies(draft, mapper)
        with suppress(OSError):  # Without a cache, it is learned again next time.
            make_private_folder(path.parent)
            write(path, learned)
    return learned


def learn_copies(draft: Rules, mapper: Mapper) -> Learned:
    return Learned(mapper(partial(learn, draft, MOVES), range(COPIES)))


def learn_in_the_background(rules: Rules) -> None:
    """One game at a time, so that changing the rules again and again cannot swamp the table."""
    if _background.acquire(blocking=False):
        Thread(target=_learn_and_release, args=(rules,), daemon=True).start()


def _learn_and_release(rules: Rules) -> None:
    try:
        learned_for(rules)
    finally:
        _background.release()


def write(path: Path, learned: Learned) -> None:
    """16-bit little-endian integers, gzipped. Gzip's checksum catches damage and half a write."""
    weights = chain.from_iterable(values.weights for values in learned.copies)
    path.write_bytes(gzip.compress(_LAYOUT.pack(*weights), mtime=0))


def _read(path: Path) -> Learned | None:
    with suppress(OSError, EOFError, zlib.error, struct.error), gzip.open(path) as file:
        weights = array("h", _LAYOUT.unpack(file.read(_LAYOUT.size + 1)))
        return Learned(weights[copy * SLOTS : (copy + 1) * SLOTS] for copy in range(COPIES))
    return None


def _cache_folder() -> Path:
    return data_folder() / "learned"
