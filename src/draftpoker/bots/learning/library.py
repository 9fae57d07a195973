"""Where learned weights come from: the package, the user's cache, self-play, or a lab's caller."""

import gzip
import hashlib
import json
import struct
import zlib
from array import array
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cached_property, lru_cache, partial
from io import BytesIO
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
PackedWeights = Mapping[Rules, bytes]
"""`Learned.packed`, by draft."""


class Learned:
    def __init__(self, copies: Iterable[Weights]) -> None:
        self.copies = [Values(weights) for weights in copies]

    @cached_property
    def mean(self) -> Values:
        return Values(mean_of([values.weights for values in self.copies]))

    @cached_property
    def packed(self) -> bytes:
        """16-bit little-endian integers, gzipped. The checksum catches damage and half a write."""
        weights = chain.from_iterable(values.weights for values in self.copies)
        return gzip.compress(_LAYOUT.pack(*weights), mtime=0)


class NotSent(BaseException):
    """A worker lacks these rules' weights. As an Exception, it would pass for a bot's crash."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules


_in_memory: dict[Rules, Learned] = {}
_sent: ContextVar[PackedWeights | None] = ContextVar("sent", default=None)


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
    draft, sent = draft_of(rules), _sent.get()
    if sent is not None:
        return _unpack_once(sent[draft]) if draft in sent else _shipped(draft)
    if draft not in _in_memory and (
        learned := _shipped(draft) or _read(_cache_folder() / file_name(draft))
    ):
        return _in_memory.setdefault(draft, learned)
    return _in_memory.get(draft)


def learned_for(rules: Rules, mapper: Mapper = map) -> Learned:
    """Learned now, if they have to be."""
    learned, draft = already_learned(rules), draft_of(rules)
    if learned is None:
        if _sent.get() is not None:
            raise NotSent(rules)
        path = _cache_folder() / file_name(draft)
        learned = _in_memory[draft] = learn_copies(draft, mapper)
        with suppress(OSError):  # Without a cache, it is learned again next time.
            make_private_folder(path.parent)
            write(path, learned)
    return learned


def packed_weights(games: Iterable[Rules]) -> PackedWeights:
    """What has been learned of these games and does not come with the package."""
    return {
        draft_of(rules): learned.packed
        for rules in games
        if not _shipped(draft_of(rules)) and (learned := already_learned(rules))
    }


@contextmanager
def using_only(weights: PackedWeights) -> Iterator[None]:
    """Have this thread go by these and the package's, with no cache and no learning."""
    token = _sent.set(weights)
    try:
        yield
    finally:
        _sent.reset(token)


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
    path.write_bytes(learned.packed)


@lru_cache(maxsize=64)
def _shipped(draft: Rules) -> Learned | None:
    return _read(SHIPPED / file_name(draft))


def _read(path: Path) -> Learned | None:
    with suppress(OSError, EOFError, zlib.error, struct.error):
        return _unpack(path)
    return None


@lru_cache(maxsize=64)
def _unpack_once(packed: bytes) -> Learned:
    """The same weights come with every batch."""
    return _unpack(BytesIO(packed))


def _unpack(source: Path | BytesIO) -> Learned:
    with gzip.open(source) as file:
        weights = array("h", _LAYOUT.unpack(file.read(_LAYOUT.size + 1)))
    return Learned(weights[copy * SLOTS : (copy + 1) * SLOTS] for copy in range(COPIES))


def _cache_folder() -> Path:
    return data_folder() / "learned"
