"""People coming and going, and other changes to a game under way."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from textual.binding import Binding
from textual.screen import Screen

from draftpoker.bots.registry import BUILT_IN
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.player import Player, PlayerStatus
from draftpoker.engine.rules.stakes import USUAL_STAKES, Stakes
from draftpoker.engine.spelling import whole_number
from draftpoker.engine.table import MOST_HANDS_A_DOUBLING, Table
from draftpoker.game.commands import Change, with_status
from draftpoker.game.lineup import bot_name
from draftpoker.game.session import Session
from draftpoker.store.database.season import has_record_apart, merge_names
from draftpoker.store.database.settings import load_own_name, save_own_name
from draftpoker.text.games import titles_of, who_chooses
from draftpoker.text.lines import counted
from draftpoker.text.narration import game_title, stakes
from draftpoker.tui.setup.display import DisplayScreen
from draftpoker.tui.setup.game_list import GameList, Night
from draftpoker.tui.setup.rules_editor import RulesEditor
from draftpoker.tui.table import keys, seating
from draftpoker.tui.table.rating import ask_for_rating, has_a_game_to_rate
from draftpoker.tui.terminal.shell import Shell
from draftpoker.tui.terminal.widgets.dialogs import Confirm, Menu, Notice, Prompt

Answer = TypeVar("Answer")
Step = Callable[[], Awaitable[str | None]]
"""An item of the menu. It asks what it needs to, makes a change, and says what that was."""


class TableMenu:
    def __init__(
        self, app: Shell, session: Session, shortcuts: Sequence[tuple[str, Binding]]
    ) -> None:
        self._app, self._session, self._shortcuts = app, session, shortcuts
        self._between_hands = session.view().outcome is not None
        self._action = ""

    async def run(self) -> tuple[str | None, str]:
        """Show the menu. Gives the news of any change, and the action of any shortcut chosen."""
        hotkeys: dict[str, Step] = {}
        common, rare = list[tuple[str, Step]](), list[tuple[str, Step]]()
        for label, binding in self._shortcuts:
            step = hotkeys[binding.key_display or ""] = partial(self._hand_back, binding)
            group = rare if binding.action in keys.SELDOM_WANTED else common
            group.append((f"{label:44}{binding.key_display}", step))
        rare.append(("Display…", self._display))
        *common, leaving = common
        if self._between_hands:
            rules: list[tuple[str, Step]] = [
                ("Change the stakes or rules…", self._edit_rules),
                ("Change how often the stakes double…", self._doubling),
                *self._rating(),
            ]
            rare[:0] = [
                ("Add a bot…", self._add_bot),
                ("Put the seats in the order of the chairs…", self._chairs),
            ]
            items: list[tuple[str, Step]] = [
                ("Rebuy, sit out, leave or rename…", self._someone),
                ("Add a player, or bring one back…", self._add_person),
                ("Change the game…", self._change_game),
                *common,
                ("Stakes, rules and rating…", partial(self._choose, "Stakes and rules", rules)),
                ("More: bots, chairs, the log, display…", partial(self._choose, "More", rare)),
                ("End the night…", self._end),
                leaving,
            ]
        else:
            items = [
                *common,
                ("Someone has to go…", self._someone),
                ("More: the log, display…", partial(self._choose, "More", rare)),
                ("Cancel this hand…", self._cancel_hand),
                ("End the night…", self._end_in_mid_hand),
                leaving,
            ]
        note = (
            ""
            if self._between_hands
            else "Joining, rebuys and rules wait until the hand ends or is cancelled."
        )
        news = None
        try:
            menu = Menu("Table", [("Back to the game", _nothing), *items], note, hotkeys)
            news = await (await self._ask(menu) or _nothing)()
        except DraftPokerError as error:
            await self._ask(Notice("That cannot be done", str(error)))
        return news, self._action

    async def _hand_back(self, binding: Binding) -> None:
        self._action = binding.action

    @property
    def _table(self) -> Table:
        return self._session.table

    async def _ask(self, screen: Screen[Answer | None]) -> Answer | None:
        return await self._app.push_screen_wait(screen)

    async def _choose(
        self, title: str, items: list[tuple[str, Step]], note: str = ""
    ) -> str | None:
        return await (await self._ask(Menu(title, items, note)) or _nothing)()

    def _change(self, table: Table | None, news: str) -> str | None:
        if table is None:
            return None
        self._session.change(table)
        return news

    def _make(self, change: Change | None) -> str | None:
        return self._change(*change) if change else None

    async def _someone(self) -> str | None:
        players = [
            player
            for player in self._table.players
            if self._between_hands or (player.id in self._table.seating and not player.bot)
        ]
        items: list[tuple[str, Step]] = [
            (_described(p) if self._between_hands else p.name, partial(self._player, p))
            for p in players
        ]
        return await self._choose("Who?", items or [("Only bots are playing", _nothing)])

    async def _player(self, player: Player) -> str | None:
        between, is_playing = self._between_hands, player.status == "playing"
        to_the_end = "" if between else ": check or fold to the end of the hand"
        offered: list[tuple[bool, str, Step]] = [
            (between, "Rebuy…", partial(self._rebuy, player)),
            (not is_playing, "Come back", partial(self._status, player, "playing")),
            (is_playing, f"Sit out{to_the_end}", partial(self._status, player, "sitting-out")),
            (player.status != "left", f"Leave{to_the_end}", partial(self._status, player, "left")),
            (True, "Let a bot take over…", partial(self._hand_over, player)),
            (
                between and bool(player.bot),
                "Let a person take over",
                partial(self._take_over, player),
            ),
            (between, "Rename…", partial(self._rename, player)),
        ]
        items = [(label, step) for applies, label, step in offered if applies]
        note = "" if between else "Until they fold, their picks are made for them, without thought."
        return await self._choose(player.name, [("No change", _nothing), *items], note)

    async def _status(self, player: Player, status: PlayerStatus) -> str | None:
        return self._make(with_status(self._table, player, status))

    async def _rebuy(self, player: Player) -> str | None:
        return self._make(await seating.rebuy(self._app, self._table, player))

    async def _chairs(self) -> str | None:
        return self._make(await seating.change_chairs(self._app, self._table))

    async def _rename(self, player: Player) -> str | None:
        renamed = partial(self._table.rename, player.id)
        table = await self._ask(Prompt("New name", player.name, renamed))
        if table is None:
            return None
        old, new = player.name, table.player(player.id).name
        if player.id in self._session.phones.held.values() and not await self._keeps_phone(
            old, new
        ):
            self._session.phones.release(player.id)
        news = self._change(table, f"{old} is now {new}.")
        if player.bot is None:
            if len(table.people) == 1 and old == load_own_name(self._app.database):
                save_own_name(self._app.database, new)
            await self._carry_record(old, new)
        return news

    async def _keeps_phone(self, old: str, new: str) -> bool:
        title, note = f"Is {old}'s phone {new}'s?", f"If so, it goes on to show {new}'s cards."
        return bool(await self._ask(Confirm(title, "it is the same person", "release it", note)))

    async def _carry_record(self, old: str, new: str) -> None:
        """Ask whether a new name is the same person's, and if so merge the two records."""
        database = self._app.database
        if not has_record_apart(database, old, new):
            return
        question = Menu(
            f"Is {new} the {old} of other nights?",
            [(f"Yes, {old}'s record goes to {new}", True), ("No, that is someone else", False)],
        )
        if await self._ask(question):
            merge_names(database, old, new)

    async def _hand_over(self, player: Player) -> str | None:
        if level := await self._level():
            table = self._table.with_bot(player.id, level).with_status(player.id, "playing")
            return self._change(table, f"A {level} bot plays for {player.name}.")
        return None

    async def _take_over(self, player: Player) -> str | None:
        return self._change(self._table.with_bot(player.id, None), f"A person plays {player.name}.")

    async def _level(self) -> str | None:
        levels = [(f"{name:8}{what}", name) for name, what in BUILT_IN.items()]
        return await self._ask(Menu("Which bot?", levels))

    async def _add_person(self) -> str | None:
        return self._make(await seating.welcome(self._app, self._table))

    async def _add_bot(self) -> str | None:
        if level := await self._level():
            name = bot_name(level, [player.name for player in self._table.players])
            table = self._table.join(name, self._table.buy_in, level)
            return self._change(table, f"{name} is dealt into the next hand.")
        return None

    async def _edit_rules(self) -> str | None:
        at: int | None = self._table.playing
        if self._table.has_several_games:
            titles = titles_of(self._table.games)
            at = await self._ask(Menu("Of which game?", [(t, at) for at, t in enumerate(titles)]))
        if at is None:
            return None
        players = self._table.seats_needed
        rules = await self._ask(RulesEditor(self._table.next_games[at].rules, players))
        table = self._table.with_rules(rules, at) if rules else None
        return self._change(table, "New rules from the next hand.")

    async def _doubling(self) -> str | None:
        def changed(text: str) -> Table:
            every = whole_number(text)
            if every is None or not 0 <= every <= MOST_HANDS_A_DOUBLING:
                raise DraftPokerError(f"Type a whole number from 0 to {MOST_HANDS_A_DOUBLING:,}.")
            return self._table.with_doubling(every)

        in_force = stakes(self._table.next_rules)
        note = f"The stakes are now {in_force}. Type 0 to keep them there."
        title = "Double the stakes every how many hands?"
        table = await self._ask(Prompt(title, str(self._table.stakes_double_every), changed, note))
        if table and table.stakes_double_every:
            return self._change(
                table, f"The stakes double every {counted(table.stakes_double_every, 'hand')}."
            )
        return self._change(table, f"The stakes stay at {in_force}.")

    async def _change_game(self) -> str | None:
        table, now = self._table, self._table.next_rules
        night = Night(table.next_games, table.rotate_every)
        if (chosen := await self._ask(GameList(night, table.seats_needed))) is None:
            return None
        table, (game, *others) = replace(table, rotate_every=chosen.rotate_every), chosen.games
        if others or table.has_several_games:  # Each has its own stakes, as they have doubled.
            games = [g if g in night.games else g.doubled(table.doublings) for g in chosen.games]
            table = table.with_games(games)
            return self._change(
                table, f"{counted(len(games), 'game')} from now on. {who_chooses(table)}".strip()
            )
        with_its_own, opening = table.with_games([game]), night.games[0].opening_stakes
        at_ours = game._replace(rules=Stakes.of(now).applied_to(game.rules), opening_stakes=opening)
        table = table.with_games([at_ours])
        if Stakes.of(game.rules) not in (USUAL_STAKES, Stakes.of(now)):
            items = [
                (f"The table's: {stakes(table.rules)}", table),
                (f"This game's own: {stakes(game.rules)}", with_its_own),
            ]
            if (answer := await self._ask(Menu("For which stakes?", items))) is None:
                return None
            table = answer
        return self._change(table, f"Next: {game_title(table.rules)}, {stakes(table.rules)}.")

    def _rating(self) -> list[tuple[str, Step]]:
        if not has_a_game_to_rate(self._session):
            return []
        return [("Rate the game…", partial(ask_for_rating, self._app, self._session))]

    async def _cancel_hand(self) -> str | None:
        note = "Every chip goes back, and no card is shown. It cannot be undone."
        if not await self._ask(Confirm("Cancel this hand?", "cancel it", "play on", note)):
            return None
        self._session.cancel_hand()
        return ""  # The table says so itself, and older news is out of date.

    async def _end_in_mid_hand(self) -> None:
        note = "This hand is cancelled, and every chip in it goes back."
        if await self._ask(Confirm("End the night now?", "show who won", "play on", note)):
            self._session.cancel_hand_and_end()

    async def _end(self) -> None:
        if await self._ask(Confirm("End the night?", "show who won", "play on")):
            self._session.end()

    async def _display(self) -> None:
        await self._ask(DisplayScreen())


async def _nothing() -> None:
    return None


def _described(player: Player) -> str:
    states = [f"{player.stack:,} chips", player.bot and "bot", player.status.replace("-", " ")]
    return f"{player.name}: {', '.join(state for state in states if state and state != 'playing')}"
