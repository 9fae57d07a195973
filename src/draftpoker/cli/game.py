"""Commands that open the table."""

import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from draftpoker.cli.common import (
    BOTS_HELP,
    RULES_HELP,
    Settings,
    With,
    check_seats,
    complete_rules,
    games_from,
)
from draftpoker.cli.files import supplied_for
from draftpoker.cli.history import Game, check_played_with, find_game
from draftpoker.engine.errors import DraftPokerError, quoted
from draftpoker.engine.games import MOST_HANDS_A_GAME
from draftpoker.engine.names import clean_names
from draftpoker.engine.rules.in_use import no_effect_warning
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.spelling import squash
from draftpoker.engine.table import USUAL_STACK, Table
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import DamagedGame, list_games
from draftpoker.store.database.last_group import last_group
from draftpoker.store.files.hand_file import load_hand_with
from draftpoker.store.files.supplied import supply
from draftpoker.tui.launch import check_terminal, launch, play_at

if TYPE_CHECKING:
    from draftpoker.phones.address import Listen
    from draftpoker.tui.app import DraftPokerApp

Phones = Annotated[bool, typer.Option("--phones", help="Let people hold their cards on phones.")]
Address = Annotated[
    str | None,
    typer.Option(
        metavar="HOST:PORT",
        help="Where phones connect. Port 0 takes a free one.",
        show_default="the home network",
    ),
]


def play(
    sources: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="RULES...",
            help=f"{RULES_HELP} Several make a night of dealer's choice.",
            autocompletion=complete_rules,
            show_default=YOKER,
        ),
    ] = None,
    players: Annotated[
        str | None, typer.Option(metavar="NAMES", help="Clockwise, with commas: Ann,Bo,Cy,Di.")
    ] = None,
    bots: Annotated[str, typer.Option(help=BOTS_HELP)] = "0",
    stack: Annotated[
        int | None, typer.Option(help="Each player's chips.", show_default=str(USUAL_STACK))
    ] = None,
    seed: Annotated[int | None, typer.Option(help="Deal the same cards every time.")] = None,
    settings: Settings = None,
    rotate: Annotated[
        int | None,
        typer.Option(
            metavar="N", min=1, max=MOST_HANDS_A_GAME, help="Play N hands of each game in turn."
        ),
    ] = None,
    position: Annotated[
        Path | None,
        typer.Option("--from", metavar="HAND.toml", help="Sit down where a hand file stops."),
    ] = None,
    code: With = None,
    phones: Phones = False,
    listen: Address = None,
) -> None:
    """Open the table. With no players or bots, open the setup screen."""
    from draftpoker.bots.registry import bot_list, load_bot
    from draftpoker.game.lineup import LONE_PLAYER, new_table, usual_table

    specs, names = bot_list(bots), None if players is None else _names(players)
    loaded, address = {spec: load_bot(spec) for spec in specs}, _address(phones, listen)
    if position:
        if sources or settings or rotate or stack is not None:
            raise DraftPokerError(
                "--from has its own rules and chips. Drop RULES, --set and --stack."
            )
        replayed = load_hand_with(position, supplied_for(code, [position]))
        record = replayed.hand.record
        if replayed.difference and replayed.hand.finished:
            raise DraftPokerError(f"{position}: {replayed.difference} To play on, take out result.")
        seats = len(record.stacks)
        if len(specs) > seats or (names and len(names) + len(specs) != seats):
            raise DraftPokerError(f"{position} has {seats} seats. Give that many players and bots.")
        if names:
            record = record._replace(players=_seated(new_table(record.rules, names, specs, 1)))
        table = Table.around(record, [*[None] * (seats - len(specs)), *specs], seed=seed)
        play_at(table, loaded, record, address)
        return
    if code:
        raise DraftPokerError(f"--with goes with --from. For a new game: draftpoker play {code[0]}")
    is_named, sources = bool(sources or settings), sources or [YOKER]
    games, chips = games_from(sources, settings), USUAL_STACK if stack is None else stack
    if rotate and len(set(games)) < 2:
        raise DraftPokerError("--rotate needs two games, like: play yoker omaha --rotate 3")
    if names is None and not specs:
        usual = replace(usual_table(games, chips, seed), rotate_every=rotate or 0)

        def set_up(app: "DraftPokerApp") -> None:
            players = (last_group(app.database) or usual).players
            app.set_up(replace(usual, players=players), asks_for_game=not is_named)

        launch(set_up, phones=address)
        return
    people = [LONE_PLAYER] if names is None else names
    for source, game in zip(sources, games, strict=True):
        check_seats(source, game.rules, len(people) + len(specs))
        if warning := no_effect_warning(game.rules, len(people) + len(specs)):
            print(f"draftpoker: {source}: {warning}", file=sys.stderr)
    table = replace(new_table(games, people, specs, chips, seed), rotate_every=rotate or 0)
    if names is None:
        launch(lambda app: app.play_alone(table, loaded), phones=address)
    else:
        play_at(table, loaded, phones=address)


def learn(
    game: Annotated[
        str | None,
        typer.Argument(metavar="GAME", help=f"{YOKER} or {FIVE_CARD_DRAFT}.", show_default="asks"),
    ] = None,
) -> None:
    """Play one guided hand, in about three minutes."""
    games = {squash(name): name for name in (YOKER, FIVE_CARD_DRAFT)}
    if game is not None and squash(game) not in games:
        raise DraftPokerError(
            f"There is no lesson in {quoted(game)}. Try {' or '.join(games.values())}."
        )
    launch(lambda app: app.learn(games[squash(game)] if game else None))


def resume(
    game: Game = None, code: With = None, phones: Phones = False, listen: Address = None
) -> None:
    """Continue the latest unfinished game."""
    from draftpoker.game.resuming import playable_table
    from draftpoker.game.session import Session

    address, supplied = _address(phones, listen), supply(code or [])
    with closing(Database()) as database:
        entry = find_game(
            [each for each in list_games(database) if not each.over], game, "unfinished "
        )
        if isinstance(entry, DamagedGame):
            raise DraftPokerError(f"{entry.problem} `draftpoker history` lists the others.")
        check_played_with(supplied, database, entry)
        playable_table(entry.id, entry.table, supplied)  # Say what is wrong, even in a pipe.
        check_terminal()
        session = Session.resume(database, entry.key, supplied)
        launch(lambda app: app.sit_down(session), database, address)


def _address(phones: bool, listen: str | None) -> "Listen | None":
    """Where to serve phones, if they are asked for. --listen asks for them too."""
    if not phones and listen is None:
        return None
    from draftpoker.phones.address import Listen, parse_listen

    return Listen() if listen is None else parse_listen(listen)


def _names(typed: str) -> tuple[str, ...]:
    if typed.strip().isdecimal():
        raise DraftPokerError("--players takes names here, like --players Ann,Bo,Cy,Di.")
    return clean_names(typed.replace("，", ",").split(","))


def _seated(table: Table) -> tuple[str, ...]:
    return tuple(player.name for player in table.players)
