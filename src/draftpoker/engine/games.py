"""The schedules of the two games that ship."""

from draftpoker.engine.phases import (
    Bet,
    Deal,
    DealPacks,
    FlopDraft,
    PassDraft,
    Phase,
    Schedule,
    WinstonDraft,
)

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
