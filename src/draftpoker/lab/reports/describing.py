"""What has to be said about a plan: the rules that bear on it, and what it cannot show."""

from dataclasses import replace

from draftpoker.engine.rules.in_use import rules_that_matter, set_in_vain
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.lab.run.plan import Plan, Variant

_BEYOND_BOTS = {
    "peek": "bots forget nothing",
    "reseat_every": "bots already play every deal from every seat",
    "button_direction": "seats are counted from the dealer",
}


def setting_text(key: str, value: object) -> str:
    """A rule and its value, as --set takes them."""
    return f"{key}=[{','.join(map(str, value))}]" if isinstance(value, list) else f"{key}={value}"


def not_simulated(plan: Plan) -> dict[str, str]:
    """The rules that were asked of bots and can change nothing for them, each with the reason."""
    simulated = [variant.rules for variant in plan.variants if not variant.recorded]
    return {key: reason for key, reason in _BEYOND_BOTS.items() if _is_changed(key, simulated)}


def _is_changed(key: str, variants: list[Rules]) -> bool:
    if key != "button_direction":
        return any(getattr(rules, key) != OPTIONS[key].default for rules in variants)
    # A house game's way is part of it, and is a change only beside its other way.
    usual = [replace(rules, button_direction=None) for rules in variants if not rules.schedule]
    ways = {(rules.game, rules.button_goes_left) for rules in (*variants, *usual)}
    return len(ways) > len({game for game, _ in ways})


def rules_without_effect(variant: Variant, baseline: Variant) -> list[str]:
    """The rules that a variant changes, or differs from its baseline in, and neither plays by."""
    ours, theirs = variant.settled.to_mapping(), baseline.settled.to_mapping()
    in_use = {"code", *rules_that_matter(variant.settled), *rules_that_matter(baseline.settled)}
    changed = [] if variant.recorded else set_in_vain(variant.rules, variant.players)
    differing = [
        key
        for key in ours
        if key not in in_use
        and ours[key] != theirs.get(key)
        and getattr(variant.rules, key) != getattr(baseline.rules, key)  # Or it follows another.
    ]
    return list(dict.fromkeys([*(key for key in changed if key not in in_use), *differing]))


def people_in(variant: Variant) -> list[str]:
    """The names of those known to have been people. Hand files and older saves do not say."""
    names = (
        name
        for record, timing, _ in variant.recorded
        for name, is_person in zip(
            record.players or (), timing.people if timing else (), strict=False
        )
        if is_person
    )
    return list(dict.fromkeys(names))
