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
