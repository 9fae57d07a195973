"""Which rules bear on a game. A cap does nothing in no limit, nor spare cards without a flop."""

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.rules.rules import Rules


def rules_that_matter(settled: Rules) -> dict[str, object]:
    has_bets, has_flop = settled.has_phase(Bet), settled.has_phase(FlopDraft)
    is_fixed = has_bets and settled.betting == "fixed-limit"
    applies = {
        "code": False,
        "betting": has_bets,
        "bet": has_bets,
        "big_bet": is_fixed,
        "cap": is_fixed,
        "spare_cards": has_flop,
        "draft_order": has_flop,
        "pass_direction": any(phase.passes_cards for phase in settled.phases),
        "button_moves": any(phase in (Bet(), Bet("left")) for phase in settled.phases),
    }
    return {key: value for key, value in settled.to_mapping().items() if applies.get(key, True)}


def set_in_vain(rules: Rules, players: int) -> list[str]:
    """The rules that have been changed from their defaults, and do nothing at such a table."""
    in_use = rules_that_matter(rules.for_players(players))
    changed = [each.key for each in rules.options if getattr(rules, each.key) != each.default]
    return [key for key in changed if key not in in_use]


def no_effect(key: str) -> str:
    return f"{key} has no effect under these rules."


def no_effect_warning(rules: Rules, players: int) -> str:
    return " ".join(map(no_effect, set_in_vain(rules, players)))
