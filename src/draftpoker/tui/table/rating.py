"""Rating the rules, for a table that chooses to."""

from draftpoker.game.session import Session
from draftpoker.store.database.connection import StorageError
from draftpoker.store.database.playtests import LONGEST_NOTE, Opinion
from draftpoker.text.narration import game_title
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Prompt

_MEANINGS = {5: "Again, please", 4: "Good", 3: "All right", 2: "Dull", 1: "Never again"}


def has_a_game_to_rate(session: Session) -> bool:
    table = session.table
    return table.hands_played > 0 and not all(player.bot for player in table.players)


async def ask_for_rating(app: Shell, session: Session) -> str | None:
    """Ask for a rating and a note, and save them. Gives what to tell the table, if it rated."""
    session.keep_last_move()
    last_hands = {hand.game: hand.number for hand in session.saved.summaries()}
    played = sorted(last_hands.items(), key=lambda each: -each[1])
    choices = [(title or "The earlier hands", number) for title, number in played]
    number: int | None = session.table.hands_played
    if len(choices) > 1 and not (
        number := await app.push_screen_wait(Menu("Rate which?", choices))
    ):
        return None
    try:
        rules = session.saved.finished_hand(number or 0).rules
    except StorageError as error:
        return str(error)
    title = next((title for title, last in played if last == number), "") or game_title(rules)
    question = Menu(
        f"How was {title}?",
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
    return f"{title} is rated {rating} of 5."
