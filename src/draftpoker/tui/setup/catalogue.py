"""The variants that can be chosen, and the headings that they are listed under."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import OWN_GAME
from draftpoker.store.files.preset_groups import presets_by_heading, presets_suited_to
from draftpoker.store.files.rules_file import NamedRules, load_rules, named_rules
from draftpoker.text.narration import game_title, stakes


class ListedRules(NamedTuple):
    family: str
    title: str
    description: str
    rules: Rules | None
    """None if its file cannot be read, which the description then explains."""
    preset: str | None = None
    """The preset's name. None for someone's own rules."""

    def cannot_seat(self, players: int) -> bool:
        return self.rules is not None and not can_seat(self.rules, players)


def named_variants() -> list[ListedRules]:
    return [_read_once(named) if named.is_preset else _read(named) for named in named_rules()]


def has_a_name(rules: Rules) -> bool:
    return any(variant.rules == rules for variant in named_variants())


def variants_with(current: Rules) -> list[ListedRules]:
    """All that have a name, after `current` if it has none."""
    known = named_variants()
    if any(variant.rules == current for variant in known):
        return known
    description = f"{game_title(current)}, {stakes(current)}, with the changes that you made."
    return [
        ListedRules(current.family, f"{current.title}, as you set it", description, current),
        *known,
    ]


def suited(variants: Sequence[ListedRules], players: int) -> list[ListedRules]:
    """Those of `variants` to suggest first to so many players."""
    return _presets_among(variants, presets_suited_to(players))


def grouped(variants: Sequence[ListedRules], players: int) -> dict[str, list[ListedRules]]:
    """Each variant once, by heading: from those that suit the table to those that do not."""
    leading = suited(variants, players)
    unfit = [variant for variant in variants if variant.cannot_seat(players)]
    rest = [variant for variant in variants if variant not in (*leading, *unfit)]
    groups = {
        f"Good for {players} players": leading,
        "Your own": [variant for variant in rest if variant.preset is None],
        **{heading: _presets_among(rest, names) for heading, names in presets_by_heading().items()},
        f"Cannot seat {players}": unfit,
    }
    return {heading: group for heading, group in groups.items() if group}


def _presets_among(variants: Sequence[ListedRules], names: Sequence[str]) -> list[ListedRules]:
    return [variant for name in names for variant in variants if variant.preset == name]


def _read(named: NamedRules) -> ListedRules:
    try:
        rules = load_rules(named.path)
    except DraftPokerError as error:
        return ListedRules(OWN_GAME, named.title, str(error), None)
    family, preset = named.filed_under or rules.family, named.name if named.is_preset else None
    return ListedRules(family, named.title, named.description, rules, preset)


_read_once = cache(_read)
