"""Rating the rules, for a table that chooses to."""

from contextlib import suppress

from draftpoker.engine.rules.rules import Rules
from draftpoker.game.session import Session
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.playtests import LONGEST_NOTE, Opinion
from draftpoker.text.narration import game_title
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Prompt

_MEANINGS = {5: "Again, please", 4: "Good", 3: "All right", 2: "Dull", 1: "Never again"}


def rules_to_rate(session: Session) -> Rules | None:
    """The rules of the last hand that was played to its end, if people are there to rate them."""
    if all(player.bot for player in session.table.players):
        return None
    if not session.table.was_cancelled:
        return session.view().rules
    with suppress(StorageError):
        return session.saved.finished_hand(session.table.hands_played).rules
    return None


async def ask_for_rating(app: Shell, session: Session, rules: Rules) -> str | None:
    """Ask for a rating and a note, and save them. Gives what to tell the table, if it rated."""
    question = Menu(
        f"How was {game_title(rules)}?",
        [(f"{rating}  {meaning}", rating) for rating, meaning in _MEANINGS.items()],
        "Press 1 to 5, or Esc to go back.",
        {str(rating): rating for rating in _MEANINGS},
        has_default=False,
    )
    if (rating := await app.push_screen_wait(question)) is None:
        return None
    hint = "For whoever chose these rules. Or just press Enter."
    note = await app.push_screen_wait(Prompt("A note?", "", str.strip, hint, LONGEST_NOTE))
    session.rate(Opinion(rules, rating, note or ""))
    return f"{game_title(rules)} is rated {rating} of 5."
