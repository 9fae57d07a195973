"""Where learned weights come from: the package, the user's cache, self-play, or a lab's caller."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from functools import cache, lru_cache, partial
from hashlib import sha256
from pathlib import Path
from threading import Lock, Thread

from draftpoker.bots.value_model.self_play import learn
from draftpoker.bots.value_model.weights import Weights
from draftpoker.bots.value_model.weights_file import (
    MEMBERS,
    SUFFIX,
    Ensemble,
    game_line,
    read_weights,
    unpack,
    write_weights,
)
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.paths import data_folder, make_private_folder

SHIPPED = Path(__file__).with_name("shipped")
MOVES = 120_000
"""How much self-play goes into one member of an ensemble."""

_ANTE = 5040
"""The ante of self-play, which any number of winners can split evenly."""
_background = Lock()

Mapper = Callable[[Callable[[int], Weights], Iterable[int]], Iterable[Weights]]
"""`map`, or something that does its work on other processes."""
PackedWeights = Mapping[Rules, bytes]
"""`Ensemble.packed`, by draft."""


class NotSent(BaseException):
    """A worker lacks these rules' weights. As an Exception, it would pass for a bot's crash."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules


_in_memory: dict[Rules, Ensemble] = {}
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


def already_learned(rules: Rules) -> Ensemble | None:
    draft, sent = draft_of(rules), _sent.get()
    if sent is not None:
        return _unpack_once(sent[draft]) if draft in sent else _shipped(draft)
    if draft not in _in_memory and (
        learned := _shipped(draft) or read_weights(_cache_file(draft), draft)
    ):
        return _in_memory.setdefault(draft, learned)
    return _in_memory.get(draft)


def learned_for(rules: Rules, mapper: Mapper = map) -> Ensemble:
    """The weights for these rules, learned now if they have to be."""
    learned, draft = already_learned(rules), draft_of(rules)
    if learned is None:
        if _sent.get() is not None:
            raise NotSent(rules)
        path = _cache_file(draft)
        learned = _in_memory[draft] = learn_ensemble(draft, mapper)
        with suppress(OSError):  # Without a cache, it is learned again next time.
            make_private_folder(path.parent)
            write_weights(path, draft, learned)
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


def learn_ensemble(draft: Rules, mapper: Mapper) -> Ensemble:
    return Ensemble(mapper(partial(learn, draft, MOVES), range(MEMBERS)))


def learn_in_the_background(rules: Rules) -> None:
    """Learn these rules on a thread, unless some other game is being learned already."""
    if _background.acquire(blocking=False):
        Thread(target=_learn_and_release, args=(rules,), daemon=True).start()


def _learn_and_release(rules: Rules) -> None:
    try:
        learned_for(rules)
    finally:
        _background.release()


@lru_cache(maxsize=64)
def _shipped(draft: Rules) -> Ensemble | None:
    path = _shipped_files().get(game_line(draft))
    return read_weights(path, draft) if path else None


@cache
def _shipped_files() -> dict[bytes, Path]:
    """The package's files, by their first lines."""
    files = {}
    for path in SHIPPED.glob(f"*{SUFFIX}"):
        with path.open("rb") as file:
            files[file.readline()] = path
    return files


def _cache_file(draft: Rules) -> Path:
    return data_folder() / "learned" / f"{sha256(game_line(draft)).hexdigest()[:16]}{SUFFIX}"


_unpack_once = lru_cache(maxsize=64)(unpack)  # The same weights come with every batch.
