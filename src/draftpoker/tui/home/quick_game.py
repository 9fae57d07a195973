"""One person against bots, in one question."""

from draftpoker.bots.registry import BUILT_IN
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.game.lineup import LONE_PLAYER, new_table
from draftpoker.tui.messages import StartGame
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu
from draftpoker.tui.terminal.widgets.marked_list import Heading


def ask_for_quick_game(app: Shell) -> None:
    tables: list[tuple[str, Table | None]] = []
    for level in ("easy", "casual", "sharp"):
        tables.append((Heading(BUILT_IN[level]), None))
        for rules in (Rules(game=YOKER), Rules(game=FIVE_CARD_DRAFT)):
            table = new_table(rules, [LONE_PLAYER], [level] * 3, USUAL_STACK)
            tables.append((f"{rules.title} against three {level} bots", table))
    app.push_screen(
        Menu("Quick game", tables, "The easiest come first. At the table, h asks the coach."),
        lambda table: app.post_message(StartGame(table)) if table else None,
    )
