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
from draftpoker.engine.errors import DesignError, MissingCodeError
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.paths import data_folder, make_private_folder

SHIPPED = Path(__file__).with_name("shipped")
MOVES = 120_000
"""How much self-play goes into one member of an ensemble."""

_ANTE = 5040
"""The ante of self-play, which any number of winners can split evenly."""
_MOST_ANTE = 10_000
_background = Lock()

Mapper = Callable[[Callable[[int], Weights], Iterable[int]], Iterable[Weights]]
"""`map`, or something that does its work on other processes."""
PackedWeights = Mapping[bytes, bytes]
"""`Ensemble.packed`, by `game_line`."""


class NotSent(BaseException):
    """A worker lacks these rules' weights. As an Exception, it would pass for a bot's crash."""

    def __init__(self, rules: Rules) -> None:
        super().__init__(rules)
        self.rules = rules


_in_memory: dict[Rules, Ensemble] = {}
_failures: dict[Rules, DesignError | MissingCodeError] = {}
_sent: ContextVar[PackedWeights | None] = ContextVar("sent", default=None)


@lru_cache(maxsize=64)
def draft_of(rules: Rules) -> Rules:
    """Settled rules, less all that has no bearing on which hand wins."""
    flop_rules = {"spare_cards": rules.spare_cards, "draft_order": rules.draft_order}
    unit = _stakes_roughly(rules) if rules.custom_phases else None
    return Rules(
        game="draft",
        schedule=tuple(Bet() if isinstance(phase, Bet) else phase for phase in rules.phases),
        ante=unit or _ANTE,
        bet=2 * (unit or 1),
        scoring=rules.scoring,
        wild=rules.wild,
        decks=rules.decks,
        jokers=rules.jokers,
        lowest_rank=rules.lowest_rank,
    ).changed(flop_rules if rules.has_phase(FlopDraft) else {})


def _stakes_roughly(rules: Rules) -> int:
    """The stakes as a power of ten: enough for prices to mean something, and seldom changing."""
    digits = len(str(max(1, rules.ante, rules.bet // 2, *rules.blinds[:1])))
    return min(int(10 ** (digits - 1)), _MOST_ANTE)


def already_learned(rules: Rules) -> Ensemble | None:
    if rules.lacks_code:
        return None
    draft, sent = draft_of(rules), _sent.get()
    if sent is not None:
        packed = sent.get(game_line(draft))
        return _unpack_once(packed) if packed else _shipped(draft)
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
        game_line(draft_of(rules)): learned.packed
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
    if not failure_to_learn(rules) and _background.acquire(blocking=False):
        Thread(target=_learn_and_release, args=(rules,), daemon=True).start()


def failure_to_learn(rules: Rules) -> DesignError | MissingCodeError | None:
    """What stopped these rules from being learned in the background. It is not tried again."""
    return _failures.get(draft_of(rules))


def _learn_and_release(rules: Rules) -> None:
    try:
        learned_for(rules)
    except (DesignError, MissingCodeError) as error:
        _failures[draft_of(rules)] = error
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
