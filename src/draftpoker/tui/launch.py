"""Starting the game from a shell, or from Python."""

import gc
import os
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing
from typing import TYPE_CHECKING

from draftpoker.engine.errors import DraftPokerError, quoted
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.store.database.connection import Database

if TYPE_CHECKING:
    from draftpoker.bots.base import Bot
    from draftpoker.phones.address import Listen
    from draftpoker.tui.app import Opening


def play(
    rules: Rules | str,
    players: Sequence[str],
    *,
    bots: "Sequence[str | Bot] | int" = (),
    stack: int = USUAL_STACK,
    seed: int | None = None,
) -> None:
    """Open the table in this terminal, and return when people quit."""
    from draftpoker.bots.registry import as_lineup, load_bot
    from draftpoker.game.lineup import new_table
    from draftpoker.store.files.rules_file import as_rules

    if not isinstance(players, Iterable):
        raise DraftPokerError(f"players cannot be {quoted(players)}. Give a list of names.")
    people, lineup = players.split(",") if isinstance(players, str) else players, as_lineup(bots)
    # An object is saved like a bot from a file: casual plays for it when the game is resumed.
    specs = [
        bot if isinstance(bot, str) else f"object-{at}.py:{type(bot).__name__}"
        for at, bot in enumerate(lineup)
    ]
    own = {
        spec: load_bot(bot) if isinstance(bot, str) else bot
        for spec, bot in zip(specs, lineup, strict=True)
    }
    play_at(new_table(as_rules(rules), list(people), specs, stack, seed), own)


def play_at(
    table: Table,
    bots: "dict[str, Bot]",
    position: HandRecord | None = None,
    phones: "Listen | None" = None,
) -> None:
    from draftpoker.game.session import Session

    launch(
        lambda app: app.sit_down(Session.start(app.database, table, bots, position)), phones=phones
    )


def launch(
    opening: "Opening | None" = None,
    database: Database | None = None,
    phones: "Listen | None" = None,
) -> None:
    check_terminal()
    os.environ.setdefault("TEXTUAL_FPS", "240")  # At 60, a key can wait 17 ms for its frame.
    from draftpoker.tui.app import DraftPokerApp  # Textual is slow to import.
    from draftpoker.tui.terminal.textual_internals import (
        outlive_the_terminal,
        read_keys_in_any_encoding,
    )

    read_keys_in_any_encoding()
    outlive_the_terminal()
    with closing(database or Database()) as database:
        app = DraftPokerApp(database, opening)
        if phones:
            app.use_phones(phones)
        gc.freeze()  # Or each full collection would go over all that was imported, for 40 ms.
        app.run()
    for line in app.parting_words:
        print(line, file=sys.stderr)
    if app.return_code or app.has_left_a_game_unsaved:
        raise SystemExit(app.return_code or 1)


def check_terminal() -> None:
    streams = (sys.stdin, sys.stdout, sys.stderr)
    if not all(s and s.isatty() for s in streams) or os.environ.get("TERM") == "dumb":
        raise DraftPokerError(
            "The game needs a terminal, and there is none. Run it in one, without a pipe or a "
            "redirect. simulate, compare and replay --json work anywhere."
        )
