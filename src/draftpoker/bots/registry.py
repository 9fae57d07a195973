"""Bots by name."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial
from pathlib import PurePath

from draftpoker.bots.base import Bot
from draftpoker.bots.betting.parameters import BOLD, CAREFUL
from draftpoker.bots.cache import already_learned, learn_in_the_background
from draftpoker.bots.players.baselines import Caller, Raiser, RandomBot
from draftpoker.bots.players.casual import Casual, Easy
from draftpoker.bots.players.sharp import Sharp
from draftpoker.bots.players.untrained import Untrained
from draftpoker.engine.errors import DraftPokerError, quoted
from draftpoker.engine.rules.options import MOST_PLAYERS
from draftpoker.engine.spelling import did_you_mean, whole_number
from draftpoker.engine.view import View
from draftpoker.store.files.usercode import UserCodeError, is_python_file, load_object, names_code

BUILT_IN: dict[str, str] = {
    "casual": "A fair opponent: plays the odds, and bluffs now and then",
    "sharp": "The toughest: forgets no card, and takes the ones you need",
    "easy": "A beginner: chases flushes, calls too much, never bluffs",
    "careful": "Plays it safe: slow to bet, and quick to fold",
    "bold": "A gambler: bets big, and bluffs often",
    "random": "Has no plan at all: picks and bets at random",
    "caller": "Picks at random, and never folds or raises",
    "raiser": "Picks at random, and bets or raises whenever it can",
}
PLAYING_STYLES = ("easy", "casual", "careful", "bold", "sharp")
LEAST_MOVES = 100
MOST_MOVES = 1_000_000

_QUICK_BOTS: dict[str, Callable[[], Bot]] = {
    "casual": Casual,
    "easy": Easy,
    "careful": partial(Casual, CAREFUL),
    "bold": partial(Casual, BOLD),
    "random": RandomBot,
    "caller": Caller,
    "raiser": Raiser,
}
QUICK = frozenset(_QUICK_BOTS)


class UnknownBotError(DraftPokerError):
    """Text that names no bot."""


def load_bot(spec: str) -> Bot:
    """The bot that `spec` names: one of `BUILT_IN`, ``sharp:MOVES`` or ``file.py:Name``."""
    if not isinstance(spec, str):
        raise UnknownBotError(f"{quoted(spec)} is not a bot's name. Give one such as 'casual'.")
    spec = spec.strip()
    if names_code(spec):
        return _load_own(spec)
    name, colon, budget = spec.lower().partition(":")
    if name not in BUILT_IN:
        raise UnknownBotError(
            f"{quoted(spec)} is not a bot.{did_you_mean(name, BUILT_IN)} "
            f"The bots are {', '.join(BUILT_IN)}, or your own as file.py:Name."
        )
    if name == "sharp":
        return _load_sharp(budget if colon else None)
    if colon:
        raise UnknownBotError(f"{quoted(spec)}: only sharp takes a budget. Write {name} alone.")
    return _QUICK_BOTS[name]()


def _load_sharp(budget: str | None) -> Bot:
    if budget is None:
        return Sharp()
    moves = whole_number(budget)
    if moves is None or not LEAST_MOVES <= moves <= MOST_MOVES:
        raise UnknownBotError(
            f"sharp cannot have a budget of {quoted(budget)}. "
            f"Use {LEAST_MOVES} to {MOST_MOVES:,} imagined moves, like sharp:2000."
        )
    return Sharp(moves)


def _load_own(spec: str) -> Bot:
    found = load_object(spec, "Bot")
    if isinstance(found, type):
        try:
            found = found()
        except (Exception, SystemExit) as error:
            raise UserCodeError(
                f"{spec} could not be made without arguments: {type(error).__name__}: {error}"
            ) from error
    if not isinstance(found, Bot) or not callable(found.act):
        raise UserCodeError(f"{spec} is not a bot. Give it a method act(self, view, rng).")
    return found


def bot_list(typed: str) -> list[str]:
    """What ``--bots`` asks for: so many casual bots, or these, by name."""
    count = whole_number(typed)
    if count is not None and not 0 <= count <= MOST_PLAYERS:
        raise UnknownBotError(f"--bots cannot be {quoted(count)}. Use 0 to {MOST_PLAYERS}.")
    specs = [spec.strip() for spec in typed.split(",")] if count is None else ["casual"] * count
    for spec in specs:
        load_bot(spec)
    return [spec if names_code(spec) else spec.lower() for spec in specs]


def as_lineup(given: "Iterable[str | Bot] | str | int | Bot") -> "list[str | Bot]":
    """A list of bots, from a count, text as for ``--bots``, one bot, or an iterable of them."""
    if isinstance(given, str | int):
        return [*bot_list(str(given))]
    bots: list[str | Bot] = list(given) if isinstance(given, Iterable) else [given]
    for bot in bots:
        if isinstance(bot, type) or not isinstance(bot, str | Bot):
            raise UnknownBotError(
                f"{quoted(bot)} is not a bot. Give a name, or an object with act."
            )
    return bots


def built_in_or_casual(spec: str) -> Bot:
    """The bot that a saved game names. Since that is data, it is never loaded from a file."""
    with suppress(UnknownBotError):
        if not names_code(spec.strip()):
            return load_bot(spec)
    return Casual()


def describe_bot(spec: str) -> str:
    """What kind of player the bot that a saved game names is."""
    if names_code(spec):
        return "A bot from a file, which setup does not load. Casual plays for it"
    return BUILT_IN.get(bot_label(spec.strip().lower()), BUILT_IN["casual"])


def is_learner(bot: str | Bot) -> bool:
    if isinstance(bot, str):
        return not names_code(bot) and isinstance(load_bot(bot), Casual)
    return isinstance(bot, Casual)


def without_waiting(bot: Bot, view: View) -> Bot:
    """`bot`, or a stand-in while the rules that it needs are being learned."""
    if isinstance(bot, Casual) and already_learned(view.rules, len(view.stacks)) is None:
        learn_in_the_background(view.rules, len(view.stacks))
        return Untrained(asks_the_designer=bot.asks_the_designer)
    return bot


def bot_label(spec: str) -> str:
    """A short name for a bot: ``sharp`` for sharp:2000, and ``Greedy`` for bots.py:Greedy."""
    if is_python_file(spec):
        return PurePath(spec).stem
    return spec.rpartition(":")[2] if names_code(spec) else spec.partition(":")[0]
