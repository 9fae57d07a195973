"""Asking the table what it thought of a variant, for `draftpoker report`."""

from draftpoker.engine.rules.rules import Rules
from draftpoker.game.session import Session
from draftpoker.store.database.playtests import LONGEST_NOTE, Opinion
from draftpoker.text.narration import game_title
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Prompt

_MEANINGS = {5: "Again, please", 4: "Good", 3: "All right", 2: "Dull", 1: "Never again"}


class Ratings:
    def __init__(self, session: Session) -> None:
        self._session = session
        self._asked_about: set[Rules] = set()

    async def ask(self, app: Shell) -> None:
        """About the rules of the hand that has just ended, once."""
        rules, players = self._session.view().rules, self._session.table.players
        if rules in self._asked_about or all(player.bot for player in players):
            return
        self._asked_about.add(rules)
        items = [(f"{rating}  {meaning}", rating) for rating, meaning in _MEANINGS.items()]
        question = Menu(
            f"How was {game_title(rules)}?",
            [("Skip", 0), *items],
            "Press 1 to 5, or Enter to skip.",
            {str(rating): rating for rating in _MEANINGS},
        )
        if rating := await app.push_screen_wait(question):
            hint = "For whoever chose these rules. Or just press Enter."
            note = await app.push_screen_wait(Prompt("A note?", "", str.strip, hint, LONGEST_NOTE))
            self._session.rate(Opinion(rules, rating, note or ""))
