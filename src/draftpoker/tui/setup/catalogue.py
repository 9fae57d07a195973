"""The games that can be chosen, and the headings that they are listed under."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.games import Game
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import OWN_GAME
from draftpoker.store.files.examples import examples
from draftpoker.store.files.game_files import described, edit_of, played_files
from draftpoker.store.files.kept_code import is_a_copy
from draftpoker.store.files.preset_groups import presets_by_heading, presets_suited_to
from draftpoker.store.files.rules_file import NamedRules, load_rules, named_rules, path_of
from draftpoker.text.narration import game_title, stakes


class ListedGame(NamedTuple):
    family: str
    title: str
    description: str
    game: Game | None
    """None until its file has been read. A Python file is not run just to be listed."""
    source: str = ""
    preset: str | None = None
    """The preset's name. None for any other game."""

    @property
    def key(self) -> str:
        """What tells its row from any other, whether or not it has been read."""
        return self.source or self.title + self.description

    @property
    def rules(self) -> Rules | None:
        return self.game.rules if self.game else None

    def cannot_seat(self, players: int) -> bool:
        return self.rules is not None and not can_seat(self.rules, players)


def named_variants() -> list[ListedGame]:
    return [_read_once(named) if named.is_preset else _read(named) for named in named_rules()]


def has_a_name(rules: Rules) -> bool:
    return any(variant.rules == rules for variant in named_variants())


def own_files() -> list[ListedGame]:
    """The files that this user has played, the latest first, less the rules saved by name."""
    saved = {named.path.resolve() for named in named_rules()}
    return [
        ListedGame(OWN_GAME, title, f"{summary}. {where} {path}", None, source)
        for source in played_files()
        if (path := path_of(source)) and path not in saved
        for title, summary in [described(path)]
        for where in ["Its file is gone, and a copy is at" if is_a_copy(path) else "Its file is"]
    ]


@cache
def listed_examples() -> list[ListedGame]:
    return [
        ListedGame(OWN_GAME, title, f"{summary}.", None, example.name)
        for example in examples()
        for title, summary in [described(example.path)]
    ]


def as_listed(game: Game, known: Sequence[ListedGame]) -> ListedGame:
    """The row for a game that a table has: one of those `known`, or else one of its own."""
    for each in known:
        if each.rules == game.rules:
            return each
        if each.game is None and each.title == game.title:
            path = path_of(each.source)
            if path is None or is_a_copy(path) or (game.file and game.file.source == each.source):
                return each if edit_of(game) else each._replace(game=game)
    rules = game.rules
    description = f"{game_title(rules)}, {stakes(rules)}, with the changes that you made."
    return ListedGame(
        rules.family, f"{game.title or rules.title}, as you set it", description, game
    )


def suited(variants: Sequence[ListedGame], players: int) -> list[ListedGame]:
    """Those of `variants` to suggest first to so many players."""
    return _presets_among(variants, presets_suited_to(players))


def grouped(variants: Sequence[ListedGame], players: int) -> dict[str, list[ListedGame]]:
    """Each preset once, by heading: from those that suit the table to those that do not."""
    leading = suited(variants, players)
    unfit = [variant for variant in variants if variant.cannot_seat(players)]
    rest = [variant for variant in variants if variant not in (*leading, *unfit)]
    groups = {
        f"Good for {players} players": leading,
        **{heading: _presets_among(rest, names) for heading, names in presets_by_heading().items()},
        f"Cannot seat {players}": unfit,
    }
    return {heading: group for heading, group in groups.items() if group}


def _presets_among(variants: Sequence[ListedGame], names: Sequence[str]) -> list[ListedGame]:
    return [variant for name in names for variant in variants if variant.preset == name]


def _read(named: NamedRules) -> ListedGame:
    try:
        rules = load_rules(named.path)
    except DraftPokerError as error:
        return ListedGame(OWN_GAME, named.title, str(error), None, str(named.path))
    game, preset = Game(rules, *described(named.path)), named.name if named.is_preset else None
    family = named.filed_under or rules.family
    return ListedGame(family, named.title, named.description, game, str(named.path), preset)


_read_once = cache(_read)
