"""Each person's own key: the letter that opens their cards on a shared laptop."""

from collections.abc import Mapping
from dataclasses import replace

from draftpoker.engine.player import Player
from draftpoker.engine.table import Table

_GOOD_KEYS = "wzeidghv"
"""The letters that are no move or command while people share a hand. The first five never are."""

_LAST_RESORTS = "xs"
"""The letters of two rare commands, which a full table reaches through the menu."""

OWN_KEYS = _GOOD_KEYS + _LAST_RESORTS


def with_own_keys(table: Table, usual: Mapping[str, str]) -> Table:
    """The table with a key for each person in its latest hand. Whoever has one keeps it.

    `usual` has the keys of earlier games, by name in lower case, since a habit outlasts a game.
    """
    people = [player for player in table.players if player.id in table.seating and not player.bot]
    # By letter first, so that a damaged save cannot give two people one key.
    holders = {player.key: player.id for player in table.players if player.key in set(OWN_KEYS)}
    keys = {player_id: key for key, player_id in holders.items()}
    keyless = [player for player in people if player.id not in keys]
    if not keyless:
        return table
    if len(keys) + len(keyless) > len(OWN_KEYS):  # Those who are not in the hand give theirs up.
        keys = {player.id: keys[player.id] for player in people if player.id in keys}

    def as_before(player: Player) -> str:
        return _usable(usual.get(player.name.casefold(), ""))

    # Everyone's first choice is served first, so that nobody's is taken as another's second.
    for choices in (as_before, _initial, _letters_of_name, lambda player: OWN_KEYS):
        for player in keyless:
            free = [letter for letter in choices(player) if letter not in keys.values()]
            if free and player.id not in keys:
                keys[player.id] = free[0]
    players = (replace(player, key=keys.get(player.id, "")) for player in table.players)
    return replace(table, players=tuple(players))


def _initial(player: Player) -> str:
    return _usable(player.name[0])


def _letters_of_name(player: Player) -> str:
    return _usable(player.name)


def _usable(text: str) -> str:
    return "".join(letter for letter in text.lower() if letter in _GOOD_KEYS)
