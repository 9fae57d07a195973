"""One person against bots, in one question."""

from typing import TYPE_CHECKING

from draftpoker.engine.rules.option import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK
from draftpoker.lineup import LONE_PLAYER, new_table
from draftpoker.tui.screens.dialogs import Menu

if TYPE_CHECKING:
    from draftpoker.tui.app import DraftPokerApp


def ask_for_quick_game(app: "DraftPokerApp") -> None:
    tables = [
        (
            f"{rules.title} against three {level} bots",
            new_table(rules, [LONE_PLAYER], [level] * 3, USUAL_STACK),
        )
        for level in ("casual", "sharp")
        for rules in (Rules(game=YOKER), Rules(game=FIVE_CARD_DRAFT))
    ]
    app.push_screen(
        Menu("Quick game", tables), lambda table: app.start_game(table) if table else None
    )
