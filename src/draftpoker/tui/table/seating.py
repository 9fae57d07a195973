"""People sitting down, changing chairs, and buying chips."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from itertools import pairwise
from typing import TypeVar

from draftpoker.engine.errors import DraftPokerError, TableError
from draftpoker.engine.names import clean_names
from draftpoker.engine.player import Player
from draftpoker.engine.spelling import whole_number
from draftpoker.engine.table import Table
from draftpoker.game import commands
from draftpoker.game.commands import Change
from draftpoker.game.lineup import unused_name
from draftpoker.game.session import Session
from draftpoker.tui.setup.chairs import ask_for_order
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Menu, Prompt

Bought = TypeVar("Bought")
Ask = Callable[[Menu[Table | str]], Awaitable[Table | str | None]]
"""A way to ask that gives None if a phone answers first."""


async def welcome(app: Shell, table: Table) -> Change | None:
    """Ask who is joining: someone new, or someone who had left."""
    gone = {
        player.name.casefold(): player for player in table.players if player.status != "playing"
    }

    def checked(text: str) -> str:
        [name] = clean_names([text])
        if name.casefold() not in gone:
            table.join(name, table.buy_in)
        return name

    names = [player.name for player in table.players]
    suggestion = unused_name("Player", names, len(names) + 1)
    name = await app.push_screen_wait(Prompt("Who is joining?", suggestion, checked))
    if name is None:
        return None
    if player := gone.get(name.casefold()):
        return await _welcome_back(app, table, player)
    if (neighbour := await _ask_for_chair(app, table, name)) is None:
        return None
    joined = await _ask_for_chips(app, table, name, lambda chips: table.join(name, chips))
    if joined is None:
        return None
    seated = joined.moved(joined.players[-1].id, neighbour)
    return Change(seated, f"{name} is dealt into the next hand.")


async def _welcome_back(app: Shell, table: Table, player: Player) -> Change | None:
    note = f"They left with {player.stack:,} chips. If this is someone else, use another name."
    question = Menu(f"Is {player.name} back?", [("Yes, deal them in", True), ("No", False)], note)
    if not await app.push_screen_wait(question):
        return None
    back, news = commands.with_status(table, player, "playing")
    if (neighbour := await _ask_for_chair(app, table, player.name)) is None:
        return None
    return Change(back.moved(player.id, neighbour), news)


async def _ask_for_chair(app: Shell, table: Table, name: str) -> int | None:
    """Ask where someone sits, and give the id of the player on their right."""
    seated = [player for player in table.present if player.name != name] or list(table.players)
    pairs = zip(seated, seated[1:] + seated[:1], strict=True)
    gaps = [(f"On {right.name}'s left, before {left.name}", right.id) for right, left in pairs]
    return await app.push_screen_wait(Menu(f"Where does {name} sit?", gaps[-1:] + gaps[:-1]))


async def _ask_for_chips(
    app: Shell, table: Table, name: str, buy: Callable[[int], Bought]
) -> Bought | None:
    prompt = Prompt(
        f"Chips for {name}", str(table.buy_in), lambda text: buy(whole_number(text) or 0)
    )
    return await app.push_screen_wait(prompt)


async def rebuy(app: Shell, table: Table, player: Player) -> Change | None:
    return await _ask_for_chips(app, table, player.name, partial(commands.rebuy, table, player))


async def change_chairs(app: Shell, table: Table) -> Change | None:
    present = table.present
    if len(present) < 3:
        raise TableError("Seats have an order only when three or more are at the table.")
    order = await ask_for_order(app, [player.name for player in present])
    if order is None:
        return None
    seats = [present[at] for at in order]
    for right, player in pairwise(seats):
        table = table.moved(player.id, right.id)
    return Change(table, f"From the next hand: {' › '.join(player.name for player in seats)}")


async def offer_rebuys(app: Shell, session: Session, ask: Ask) -> bool:
    """Offer a rebuy to each who is out of chips. Gives False if the deal is called off, or made."""
    deal = session.deal_id
    while player := next((each for each in session.table.players if each.is_out_of_chips), None):
        before = session.table
        if table := await _offer_a_rebuy(app, before, player, ask):
            session.change(table)
        elif session.table == before or session.deal_id != deal:
            return False
    return True


async def _offer_a_rebuy(app: Shell, table: Table, player: Player, ask: Ask) -> Table | None:
    stays_out = table.with_status(player.id, "sitting-out")
    items: list[tuple[str, Table | str]] = [
        ("Sit out for now", stays_out),
        ("Leave", table.with_status(player.id, "left")),
    ]
    with suppress(DraftPokerError):  # A newcomer may have taken the last seat.
        buying = [(f"Buy {table.buy_in:,} more", table.rebuy(player.id, table.buy_in))]
        offers: list[tuple[str, Table | str]] = [*buying, ("Buy another amount…", "ask")]
        items = items + offers if table.ending == "last-standing" else offers + items
    title, note = f"{player.name} is out of chips", "Choose with ↓ and Enter, or click."
    chosen = await ask(Menu(title, items, note, has_default=False))
    if isinstance(chosen, str):
        change = await rebuy(app, table, player)
        return change.table if change else None
    return chosen
