"""Errors whose messages are written for the person who will read them."""


class DraftPokerError(Exception):
    """Something a user can put right. The message names the cause and no hidden card."""


class NotationError(DraftPokerError):
    """Text that does not spell a card or an action."""


class RulesError(DraftPokerError):
    """A rule that is unknown, out of range, or impossible at this table."""


class TableError(DraftPokerError):
    """Names, chips, seats or a deck that no hand can be played with."""


class TooManyCardsError(DraftPokerError, ValueError):
    """More cards than a hand can hold."""


class DesignError(DraftPokerError):
    """A mistake in a designer's phase or scoring. This message alone may name a hidden card."""

    def __init__(self, problem: str, without_cards: str = "", where: str = "") -> None:
        super().__init__(problem, without_cards or problem, where)

    def __str__(self) -> str:
        problem, _, where = self.args
        return f"{where}: {problem}" if where else str(problem)

    @property
    def without_cards(self) -> str:
        """The message as the whole table may read it."""
        _, problem, where = self.args
        return f"{where}: {problem}" if where else str(problem)

    def at(self, where: str) -> "DesignError":
        """The same mistake with its file and line, unless it has them already."""
        problem, without_cards, known = self.args
        return DesignError(problem, without_cards, known or where)


class MissingCodeError(DraftPokerError):
    """Stored rules name a Python file that has not been loaded, or has changed since."""


class IllegalActionError(DraftPokerError):
    """A well-formed action that the rules do not allow now. The hand is unchanged."""

    def __init__(self, message: str, number: int | None = None) -> None:
        super().__init__(message)
        self.number = number
        """Its place in a replayed list of actions, from 1."""


def quoted(value: object) -> str:
    """A user's value, short and free of control characters, for use in a message."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, int) and value.bit_length() > 128:
        return "a huge number"  # Python refuses to print the very largest.
    try:
        text = repr(value)
    except ValueError:
        return "a huge number"
    return text if len(text) <= 40 else f"{text[:39]}…"
