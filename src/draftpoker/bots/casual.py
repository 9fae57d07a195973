"""The casual bot: rules of thumb, quick enough for bulk simulation."""

from random import Random

from draftpoker.bots.calibration import Curve, curves_for, lead_of
from draftpoker.bots.drafting import choose_card
from draftpoker.bots.plain import Plain
from draftpoker.bots.potential import has_tables, potential_for
from draftpoker.bots.wagering import Style, choose_wager
from draftpoker.engine.actions import Action
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_STYLE = Style(bet_above=0.14, raise_above=0.36, bluffs=0.2, pot_fraction=0.6)
_RESPECT = 0.4
"""How much each bet or raise of a round shrinks the chance that the bot gives itself."""
_HOPE = 2
"""How far it talks itself into a call. Without this, a rival who always bets would rob it."""


class Casual:
    def __init__(self) -> None:
        self._rules: Rules | None = None

    def act(self, view: View, rng: Random) -> Action:
        decision = view.decision
        assert decision
        if view.rules is not self._rules:
            if not has_tables(view.rules):
                return Plain().act(view, rng)
            self._potential = potential_for(view.rules)
            self._curves: dict[int, list[Curve]] = {}
            self._rules = view.rules
        if decision.kind != "bet":
            return choose_card(view, decision, self._potential, rng)
        chance, owed = self._chance(view), decision.to_call
        progress = len(view.cards or ()) / len(self._potential.slots)
        if owed:
            chance **= 1 + _pressure(view, owed, progress)
            is_raised = view.wagers[decision.actions[0].seat] > 0
            if 2 * owed <= view.pot and not is_raised:
                chance *= 1 + _HOPE / len(view.live) * (1 - progress / 2) * (1 - chance)
        elif view.pot <= view.rules.ante * len(view.stacks):
            chance **= 1 - _RESPECT * progress**2  # Nobody has liked their cards so far.
        return choose_wager(view, decision, chance, _STYLE, rng)

    def _chance(self, view: View) -> float:
        cards, live = view.cards or (), len(view.live)
        if live not in self._curves:
            self._curves[live] = curves_for(view.rules, live)
        shown, me = view.shown, view.seat
        showing = [shown[seat] for seat in view.live if seat != me] if any(shown) else [()]
        return self._curves[live][len(cards)].at(lead_of(self._potential, cards, showing))


def _pressure(view: View, owed: int, progress: float) -> float:
    """How much to believe this round's wagers: little early on, or where all always raise."""
    earlier = rounds = wagers = 0
    for event in view.log:
        if event.kind == "round":
            earlier, rounds, wagers = earlier + wagers, rounds + 1, 0
        elif event.kind in ("bet", "raise"):
            wagers += 1
    wildness = max(1, earlier / rounds)
    return _RESPECT * progress**2 * (min(wagers, 3) + min(2 * owed / view.pot, 1)) / wildness
