"""What the table is asked before something that cannot be taken back."""

from typing import Literal

from draftpoker.game.session import Session
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu

WayOut = Literal["stay", "quit", "home"]


async def agrees_to_undo(app: Shell, move: str) -> bool:
    return bool(
        await app.push_screen_wait(Confirm(f"Take back {move}?", "take it back", "it stands"))
    )


async def agrees_to_show(app: Shell, name: str) -> bool:
    note = "Everyone else folded, so you do not have to."
    question = Confirm(f"{name}, show everyone your cards?", "show them", "keep them secret", note)
    return bool(await app.push_screen_wait(question))


async def way_out(app: Shell, session: Session) -> WayOut | None:
    saved = "Not saved: see the warning above." if session.warning else "The game is saved."
    items: list[tuple[str, WayOut]] = [
        ("Keep playing", "stay"),
        ("Quit", "quit"),
        ("Go to the home screen", "home"),
    ]
    return await app.push_screen_wait(Menu("Leave the table?", items, saved))
