"""Where what bots know comes from: the package, the user's cache, learning, or a lab's caller."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from threading import Lock, Thread

from draftpoker.bots.learning import Mapper, learn_game, unpacked
from draftpoker.bots.value_model.shipped import shipped, start_name
from draftpoker.bots.value_model.weights_file import STAKES, Ensemble, game_line, header
from draftpoker.engine.errors import DesignError, MissingCodeError
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules
from draftpoker.store.cache_folder import CacheFolder

_ANTE = 5040
"""The ante of self-play, which any number of winners can split evenly."""
_FOLDER = CacheFolder("learned")
_background = Lock()

Game = tuple[Rules, int]
"""Settled rules, and the number of players."""
PackedWeights = Mapping[tuple[bytes, int], bytes]
"""`Ensemble.packed`, by `game_line` and the number of players."""


class NotSent(BaseException):
    """A worker lacks a game's weights. As an Exception, it would pass for a bot's crash."""

    def __init__(self, game: Game) -> None:
        super().__init__(game)
        self.game = game


_in_memory: dict[Game, Ensemble] = {}
_failures: dict[Game, DesignError | MissingCodeError] = {}
_sent: ContextVar[PackedWeights | None] = ContextVar("sent", default=None)


@lru_cache(maxsize=64)
def draft_of(rules: Rules) -> Rules:
    """Settled rules, less all that has no bearing on which hand wins, or which answer is best."""
    kept = ["scoring", "wild", "decks", "jokers", "lowest_rank"]
    kept += ["spare_cards", "draft_order"] if rules.has_phase(FlopDraft) else []
    if rules.custom_phases:
        values = {key: getattr(rules, key) for key in (*kept, *STAKES)}
        return Rules(game="draft", schedule=rules.phases, **values)
    schedule = tuple(Bet() if isinstance(phase, Bet) else phase for phase in rules.phases)
    return Rules(
        game="draft", schedule=schedule, ante=_ANTE, **{k: getattr(rules, k) for k in kept}
    )


def already_learned(rules: Rules, players: int) -> Ensemble | None:
    if rules.lacks_code:
        return None
    draft, sent = draft_of(rules), _sent.get()
    if learned := shipped(draft):
        return learned
    if sent is not None:
        packed = sent.get((_line_of(draft), players))
        return unpacked(draft, packed) if packed else None
    if (draft, players) not in _in_memory:
        packed = _FOLDER.read(_key(draft, players))
        if learned := unpacked(draft, packed) if packed else None:
            _in_memory[draft, players] = learned
    return _in_memory.get((draft, players))


def learned_for(rules: Rules, players: int, mapper: Mapper = map) -> Ensemble:
    """What bots know of these rules at such a table, learned now if it has to be."""
    learned, draft = already_learned(rules, players), draft_of(rules)
    if learned is None:
        if _sent.get() is not None:
            raise NotSent((rules, players))
        learned = _in_memory[draft, players] = learn_game(draft, players, mapper)
        _FOLDER.write(_key(draft, players), learned.packed)
    return learned


def packed_weights(games: Iterable[Game]) -> PackedWeights:
    """What has been learned of these games and does not come with the package."""
    return {
        (_line_of(draft_of(rules)), players): learned.packed
        for rules, players in games
        if not shipped(draft_of(rules)) and (learned := already_learned(rules, players))
    }


@contextmanager
def using_only(weights: PackedWeights) -> Iterator[None]:
    """Have this thread go by these and the package's, with no cache and no learning."""
    token = _sent.set(weights)
    try:
        yield
    finally:
        _sent.reset(token)


def learn_in_the_background(rules: Rules, players: int) -> None:
    """Learn these rules on a thread, unless some other game is being learned already."""
    if not failure_to_learn(rules, players) and _background.acquire(blocking=False):
        Thread(target=_learn_and_release, args=(rules, players), daemon=True).start()


def failure_to_learn(rules: Rules, players: int) -> DesignError | MissingCodeError | None:
    """What stopped these rules from being learned in the background. It is not tried again."""
    return _failures.get((draft_of(rules), players))


def _learn_and_release(rules: Rules, players: int) -> None:
    try:
        learned_for(rules, players)
    except (DesignError, MissingCodeError) as error:
        _failures[draft_of(rules), players] = error
    finally:
        _background.release()


def _key(draft: Rules, players: int) -> bytes:
    return header(draft) + f"{players} players, from {start_name(draft)}".encode()


_line_of = lru_cache(maxsize=64)(game_line)
