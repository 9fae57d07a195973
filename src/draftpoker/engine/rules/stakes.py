"""The stakes: the rules that are amounts of chips."""

from dataclasses import replace
from typing import NamedTuple

from draftpoker.engine.rules.options import MOST_CHIPS
from draftpoker.engine.rules.rules import Rules


class Stakes(NamedTuple):
    ante: int
    blinds: tuple[int, ...]
    bet: int
    big_bet: int | None

    @classmethod
    def of(cls, rules: Rules) -> "Stakes":
        return cls(rules.ante, rules.blinds, rules.bet, rules.big_bet)

    def applied_to(self, rules: Rules) -> Rules:
        return replace(rules, **self._asdict())

    def doubled(self, times: int) -> "Stakes":
        """These stakes after so many doublings. With no blinds, an ante of 0 counts as 1."""
        if times <= 0:
            return self

        def raised(chips: int) -> int:
            return min(chips << min(times, MOST_CHIPS.bit_length()), max(chips, MOST_CHIPS))

        return Stakes(
            raised(self.ante if self.blinds else max(self.ante, 1)),
            tuple(map(raised, self.blinds)),
            raised(self.bet),
            raised(self.big_bet) if self.big_bet else None,
        )


USUAL_STAKES = Stakes.of(Rules())


def small_bet_warning(rules: Rules) -> str:
    """A sentence on a bet that is less than the big blind, which is allowed but seldom meant."""
    if not rules.blinds or rules.bet >= rules.blinds[1]:
        return ""
    big_blind = rules.blinds[1]
    return f"The bet of {rules.bet:,} is less than the big blind. The usual bet is {big_blind:,}."
