"""What a bot is, and how to ask one for a move without trusting it."""

from random import Random
from traceback import extract_tb
from typing import Protocol, runtime_checkable

from draftpoker.engine.actions import Action
from draftpoker.engine.errors import DesignError, DraftPokerError, quoted
from draftpoker.engine.view import View


@runtime_checkable
class Bot(Protocol):
    def act(self, view: View, rng: Random) -> Action:
        """Choose a move for `view.decision`. Take all randomness from `rng`.

        A bot may also define `observe(view)`, to see each of its seats' views of a finished hand.
        """


class BotError(DraftPokerError):
    """A bot crashed, or made a move that the rules do not allow."""

    def __init__(self, message: str, without_cards: str = "") -> None:
        super().__init__(message)
        self.without_cards = without_cards or message
        """The message may name the bot's cards. This is what a table can be told."""

    @property
    def design_error(self) -> DesignError | None:
        """The mistake in the game's own code that the bot ran into, if that is what it was."""
        return self.__cause__ if isinstance(self.__cause__, DesignError) else None


def ask(name: str, bot: Bot, view: View, rng: Random) -> Action:
    assert view.decision
    try:
        action = bot.act(view, rng)
    except DesignError as error:
        raise BotError(str(error), error.without_cards) from error
    except (Exception, SystemExit) as error:
        raise _crash(name, error) from error
    if not view.decision.allows(action):
        played = quoted(str(action) if isinstance(action, Action) else action)
        legal = ", ".join(view.decision.spelled_out())
        raise BotError(
            f"The bot {name} played {played}, which is not an Action among: {legal}.",
            f"The bot {name} made a move that the rules do not allow.",
        )
    return action


def show_ending(name: str, bot: Bot, view: View) -> None:
    if observe := getattr(bot, "observe", None):
        try:
            observe(view)
        except (Exception, SystemExit) as error:
            raise _crash(name, error) from error


def _crash(name: str, error: BaseException) -> BotError:
    # With no frame of its own, it was the call itself that failed.
    places = [
        f" at {each.filename}, line {each.lineno}" for each in extract_tb(error.__traceback__)
    ]
    crash = f"The bot {name} crashed{places[-1] if places[1:] else ''}"
    kind = type(error).__name__
    return BotError(f"{crash}: {kind}: {error}.", f"{crash}: {kind}.")
