"""A designer's mistake at the table: finding it, and keeping it for the designer."""

from draftpoker.engine.errors import DesignError
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.store.database.game_rows import played_again
from draftpoker.store.files.hand_file import save_design_error


def mistake_in_deal(hand: Hand) -> DesignError:
    """Why a hand was dealt already cancelled. The hand itself keeps only what all may be told."""
    assert hand.outcome
    try:
        hand.record.replay()
    except DesignError as error:
        return error
    return DesignError(hand.outcome.reason)


def hand_at(position: HandRecord, news: list[str]) -> Hand:
    """A recorded hand. If the game's own code fails, it is cancelled, and `news` says so."""
    try:
        return played_again(position)
    except DesignError as error:
        hand = Hand.cancelled_from(position, error.without_cards)
        news.append(keep_for_designer(hand, error))
        return hand


def keep_for_designer(hand: Hand, error: DesignError) -> str:
    """Write the full message and the position to a private file. Gives what to tell the table."""
    path = save_design_error(hand.record, error)
    where = f" The full message and the position are in {path}" if path else ""
    return f"{error.without_cards} The hand is cancelled, and every chip is back.{where}"
