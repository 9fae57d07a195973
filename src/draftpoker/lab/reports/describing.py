"""What has to be said about a plan: the rules that bear on it, and what it cannot show."""

from dataclasses import replace

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.lab.run.plan import Plan, Variant

_BEYOND_BOTS = {
    "peek": "bots forget nothing",
    "reseat_every": "bots already play every deal from every seat",
    "button_direction": "seats are counted from the dealer",
}


def rules_that_matter(settled: Rules) -> dict[str, object]:
    is_fixed, has_flop = settled.betting == "fixed-limit", settled.has_phase(FlopDraft)
    applies = {
        "code": False,
        "big_bet": is_fixed,
        "cap": is_fixed,
        "spare_cards": has_flop,
        "draft_order": has_flop,
        "pass_direction": any(phase.passes_cards for phase in settled.phases),
        "button_moves": any(phase in (Bet(), Bet("left")) for phase in settled.phases),
    }
    return {key: value for key, value in settled.to_mapping().items() if applies.get(key, True)}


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
    # A house game may only be repeating the way of the game that it is compared with.
    usual_ways = {replace(rules, button_direction=None).button_goes_left for rules in variants}
    return any(rules.button_goes_left not in usual_ways for rules in variants)


def rules_without_effect(variant: Variant, baseline: Variant) -> list[str]:
    """The rules in which two variants differ, and that neither of them plays by."""
    ours, theirs = variant.settled.to_mapping(), baseline.settled.to_mapping()
    in_use = {"code", *rules_that_matter(variant.settled), *rules_that_matter(baseline.settled)}
    return [
        key
        for key in ours
        if key not in in_use
        and ours[key] != theirs.get(key)
        and getattr(variant.rules, key) != getattr(baseline.rules, key)  # Or it follows another.
    ]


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
