"""What has to be said about a plan: the rules that bear on it, and what it cannot show."""

from dataclasses import replace

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import OPTIONS, Rules
from draftpoker.lab.run.plan import Plan, Variant
from draftpoker.store.files.supplied import with_options

FEW_HANDS = 200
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
    return {
        key: reason
        for key, reason in _BEYOND_BOTS.items()
        if any(_is_unusual(rules, key) for rules in simulated)
    }


def _is_unusual(rules: Rules, key: str) -> bool:
    if key == "button_direction":
        return rules.button_goes_left != replace(rules, button_direction=None).button_goes_left
    return bool(getattr(rules, key) != OPTIONS[key].default)


def warnings(plan: Plan) -> list[str]:
    found = [f"{key} cannot be simulated: {why}." for key, why in not_simulated(plan).items()]
    for variant in plan.variants:
        if variant.rules.lacks_code:
            found.append(
                f"{variant.name} is measured from its results alone. For picks, drama, folds, "
                f"winning hands and length, add {with_options(variant.rules)}, as it was then."
            )
    fewest = min(map(plan.hands_of, plan.variants))
    if fewest < FEW_HANDS:
        hands = "1 hand is" if fewest == 1 else f"{fewest} hands are"
        found.append(f"{hands} a small sample. Trust only what is starred.")
    return found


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
