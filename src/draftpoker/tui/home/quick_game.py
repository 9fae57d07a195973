"""One person against bots, in one question."""

from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.table import USUAL_STACK
from draftpoker.game.lineup import LONE_PLAYER, new_table
from draftpoker.tui.messages import StartGame
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu


def ask_for_quick_game(app: Shell) -> None:
    tables = [
        (
            f"{rules.title} against three {level} bots",
            new_table(rules, [LONE_PLAYER], [level] * 3, USUAL_STACK),
        )
        for level in ("easy", "casual", "sharp")
        for rules in (Rules(game=YOKER), Rules(game=FIVE_CARD_DRAFT))
    ]
    app.push_screen(
        Menu("Quick game", tables, "The easiest come first. At the table, h asks the coach."),
        lambda table: app.post_message(StartGame(table)) if table else None,
    )
