"""Where learned weights come from: the package, the user's cache, or self-play."""

import gzip
import hashlib
import json
import struct
import zlib
from array import array
from collections.abc import Callable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from threading import Lock, Thread

from draftpoker.bots.learning.self_play import learn
from draftpoker.bots.learning.values import SLOTS, Values
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.folders import data_folder, make_private_folder

SHIPPED = Path(__file__).with_name("shipped")
POSITIONS = 160_000
"""How many positions are studied for one game."""

_METHOD = 1
"""Raise it when features or learning change, so that older caches go unused."""
_ANTE = 5040
"""Any number of winners can split it evenly."""
_LAYOUT = struct.Struct(f"<{SLOTS}i")
_in_memory: dict[Rules, Values] = {}
_background = Lock()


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


def known_values(rules: Rules) -> Values | None:
    """None if these rules have yet to be learned."""
    draft = draft_of(rules)
    if draft not in _in_memory:
        for folder in (SHIPPED, _cache_folder()):
            if (values := _read(folder / file_name(draft))) is not None:
                return _in_memory.setdefault(draft, values)
    return _in_memory.get(draft)


def values_for(rules: Rules, on_progress: Callable[[float], object] = lambda part: None) -> Values:
    """Learned now, if they have to be."""
    values, draft = known_values(rules), draft_of(rules)
    if values is None:
        path = _cache_folder() / file_name(draft)
        values = _in_memory[draft] = learn(draft, POSITIONS, on_progress)
        with suppress(OSError):  # Without a cache, it is learned again next time.
            make_private_folder(path.parent)
            write(path, values)
    return values


def learn_in_the_background(rules: Rules) -> None:
    """One game at a time, so that changing the rules again and again cannot swamp the table."""
    if _background.acquire(blocking=False):
        Thread(target=_learn_and_release, args=(rules,), daemon=True).start()


def _learn_and_release(rules: Rules) -> None:
    try:
        values_for(rules)
    finally:
        _background.release()


def write(path: Path, values: Values) -> None:
    """32-bit little-endian integers, gzipped. Gzip's checksum catches damage and half a write."""
    path.write_bytes(gzip.compress(_LAYOUT.pack(*values.weights), mtime=0))


def _read(path: Path) -> Values | None:
    with suppress(OSError, EOFError, zlib.error, struct.error), gzip.open(path) as file:
        return Values(array("i", _LAYOUT.unpack(file.read(_LAYOUT.size + 1))))
    return None


def _cache_folder() -> Path:
    return data_folder() / "learned"
