"""Making variants: from sweeps of a rule, and from hands that people played."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from contextlib import suppress
from itertools import product
from math import prod
from statistics import mode

from draftpoker.bots.registry import bot_list
from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.rules.in_use import rules_that_matter
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.spelling import squash, whole_number
from draftpoker.lab.reports.describing import setting_text
from draftpoker.lab.run.plan import MOST_VARIANTS, Recorded, Variant, check_count
from draftpoker.store.database.playtests import Opinion
from draftpoker.store.files.rules_file import with_settings

_CHANGES_IN_A_NAME = 3


def with_distinct_names(variants: Iterable[Variant]) -> tuple[Variant, ...]:
    named: list[Variant] = []
    for variant in variants:
        is_taken = any(other.name == variant.name for other in named)
        named.append(
            variant._replace(name=f"{variant.name} ({len(named) + 1})") if is_taken else variant
        )
    return tuple(named)


def swept(
    sources: Sequence[tuple[str, Rules]], sweeps: Sequence[str], players: int
) -> tuple[Variant, ...]:
    """Every source with every step of each sweep. A change of rules is judged under each bot."""
    steps = [_steps(sweep) for sweep in sweeps if not _is_key(sweep, "bots")]
    bots = [step for sweep in sweeps if _is_key(sweep, "bots") for step in _steps(sweep)]
    games = len(sources) * prod(map(len, steps))
    check_count("The number of variants", games * (len(bots) or 1), MOST_VARIANTS)
    variants: list[Variant] = []
    for bot_step in [[step] for step in bots] or [[]]:
        baseline = len(variants) if games > 1 else 0
        for (source, rules), changes in product(sources, map(list, product(*steps))):
            said = changes if len(sources) == 1 and (changes or bots) else [source, *changes]
            variant = Variant(" ".join(said + bot_step), rules, players, baseline=baseline)
            for change in changes + bot_step:
                variant = _changed(variant, change)
            variants.append(variant)
    return with_distinct_names(variants)


def _is_key(setting: str, key: str) -> bool:
    return squash(setting.partition("=")[0]) == key


def _steps(sweep: str) -> list[str]:
    """``jokers=0,1`` as two settings. A list keeps its commas: ``bet_after=[4,7],[7]``."""
    key, _, typed = sweep.partition("=")
    values = [value.strip() for value in re.findall(r"\s*\[[^\]]*\]|[^,]+", typed)]
    if not values:
        raise RulesError(f"--vary: {quoted(sweep)} has no values. Write it like jokers=0,1,2.")
    return [f"{key.strip()}={value}" for value in values]


def _changed(variant: Variant, setting: str) -> Variant:
    value = setting.partition("=")[2]
    try:
        if _is_key(setting, "bots"):
            if whole_number(value) is not None or len(bots := bot_list(value)) != 1:
                raise RulesError(f"bots cannot be {quoted(value)}. Name them: casual,sharp:500.")
            return variant._replace(bot=bots[0])
        if _is_key(setting, "bot") or _is_key(setting, "player"):
            raise RulesError(f"write {squash(setting.partition('=')[0])}s=, with an s.")
        if not _is_key(setting, "players"):
            return variant._replace(rules=with_settings(variant.rules, [setting]))
        if seats := whole_number(value):
            return variant._replace(players=seats)
        raise RulesError(f"players cannot be {quoted(value)}. Use 2 to 10.")
    except RulesError as error:
        raise RulesError(f"--vary: {error}") from None


def as_played(hands: Iterable[Recorded], opinions: Sequence[Opinion]) -> tuple[Variant, ...]:
    """A variant for each set of rules, in the order first played."""
    by_rules: defaultdict[Rules, list[Recorded]] = defaultdict(list)
    for hand in hands:
        by_rules[hand.record.rules].append(hand)
    first_played = {rules.game: rules for rules in reversed(by_rules)}
    return with_distinct_names(
        Variant(
            _name(rules, first_played[rules.game], len(recorded[0].record.stacks)),
            rules,
            max(len(hand.record.stacks) for hand in recorded),
            recorded=tuple(recorded),
            opinions=tuple(opinion for opinion in opinions if opinion.rules == rules),
        )
        for rules, recorded in by_rules.items()
    )


def _name(rules: Rules, first_played: Rules, players: int) -> str:
    """The game, and how these rules differ from its usual ones, or from a house game's first."""
    usual = first_played if rules.schedule else Rules(game=rules.game)
    with suppress(RulesError):  # The usual deck may be too small.
        usual = usual.for_players(players)
    if usual.code_files != rules.code_files:
        return f"{rules.game} edited"
    before, now = usual.to_mapping(), rules_that_matter(rules)
    changes = [setting_text(key, value) for key, value in now.items() if before.get(key) != value]
    return " ".join([rules.game, *changes[:_CHANGES_IN_A_NAME]])


def beside_bots(played: Sequence[Variant], bot: str) -> tuple[Variant, ...]:
    """Each variant, and then its rules played by `bot` at the table's usual size."""
    variants: list[Variant] = []
    for variant in played:
        seats = mode(len(hand.record.stacks) for hand in variant.recorded)
        bots = Variant(f"{variant.name}: {bot}", variant.rules, seats, bot, baseline=len(variants))
        variants += variant, bots
    return tuple(variants)
