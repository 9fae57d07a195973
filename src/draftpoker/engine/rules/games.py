"""The schedules of the two games that ship."""

from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.phases.catalogue import Phase, Schedule
from draftpoker.engine.phases.deal import Deal
from draftpoker.engine.phases.flop import FlopDraft
from draftpoker.engine.phases.passing import DealPacks, PassDraft
from draftpoker.engine.phases.winston import WinstonDraft

FIVE_CARD_DRAFT_SCHEDULE: Schedule = (
    Deal(down=1, up=1),
    Bet("showing"),
    *(FlopDraft(), Bet("showing")) * 3,
)


def yoker_schedule(winston: bool, hand_size: int, bet_after: tuple[int, ...]) -> Schedule:
    phases: list[Phase] = [] if winston else [DealPacks(hand_size)]
    held = 0
    for stop in sorted({*bet_after, hand_size}):
        phases.append(WinstonDraft(stop - held) if winston else PassDraft(stop - held))
        if stop in bet_after:
            phases.append(Bet())
        held = stop
    return tuple(phases)
