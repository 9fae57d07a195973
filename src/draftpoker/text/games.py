"""What a night and its games are called."""

from collections.abc import Sequence

from draftpoker.engine.games import Game
from draftpoker.engine.player import Player
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import USUAL_STAKES
from draftpoker.engine.table import Table
from draftpoker.text.lines import counted, listed
from draftpoker.text.narration import game_title


def titles_of(games: Sequence[Game]) -> list[str]:
    """A title for each game, which no other has."""
    usual = [game_title(game.rules) for game in games]
    titles = [
        title if usual.count(title) == 1 and not _is_a_variant(game) else game.title or title
        for game, title in zip(games, usual, strict=True)
    ]
    return [
        title if titles.count(title) == 1 else f"{title} {titles[: at + 1].count(title)}"
        for at, title in enumerate(titles)
    ]


def _is_a_variant(game: Game) -> bool:
    """Whether it differs from a built-in game in a way that `game_title` does not tell."""
    rules = USUAL_STAKES.applied_to(game.rules)
    return (
        not rules.schedule and game_title(rules) == rules.title and rules != Rules(game=rules.game)
    )


def title_of_hand(table: Table, settled: Rules) -> str:
    """The title of the latest hand's game."""
    if table.is_yet_to_deal:
        return way_of_choosing(0)
    if table.has_several_games and table.rules.game == settled.game:
        return titles_of(table.games)[table.playing]
    return game_title(settled)


def way_of_choosing(rotate_every: int) -> str:
    return f"{counted(rotate_every, 'hand')} each" if rotate_every else "Dealer's choice"


def night_title(table: Table, played: Sequence[str] = ()) -> str:
    """What a night was. `played` has its finished hands' titles, as its list may have changed."""
    titles = list(dict.fromkeys(filter(None, played)))
    if table.has_several_games:
        way = "A rotation" if table.rotate_every else way_of_choosing(0)
        return f"{way}: {listed(titles or titles_of(table.games))}"
    if {title.partition(",")[0] for title in titles} <= {table.rules.title}:
        return game_title(table.rules)
    return listed(titles)


def who_chooses(table: Table, reader: Player | None = None) -> str:
    if table.chooser is None:
        return ""
    who = (
        "You choose"
        if reader and reader.id == table.chooser.id
        else f"{table.chooser.name} chooses"
    )
    return f"{who} the {'first' if table.is_yet_to_deal else 'next'} game."
