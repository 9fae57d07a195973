"""One person against bots, in one question."""

from draftpoker.bots.registry import BUILT_IN
from draftpoker.engine.names import clean_name
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.game.lineup import LONE_PLAYER, bot_name, new_table
from draftpoker.store.database.settings import load_own_name, save_own_name
from draftpoker.tui.messages import StartGame
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Prompt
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


async def with_own_name(app: Shell, table: Table) -> Table:
    """The table with its one person named. They are asked the first time, and never again."""
    name = load_own_name(app.database)
    if not name:
        note = "It goes on your seat and in the standings."
        question = Prompt("What is your name?", LONE_PLAYER, clean_name, note)
        answer: str | None = await app.push_screen_wait(question)
        name = answer or LONE_PLAYER
        save_own_name(app.database, name)
    for player in table.players:
        if player.bot and player.name.casefold() == name.casefold():
            table = table.rename(player.id, bot_name(player.bot, [p.name for p in table.players]))
    return table.rename(table.people[0].id, name)
