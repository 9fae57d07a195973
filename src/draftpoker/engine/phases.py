"""The phases that games are made of. A game is a schedule of them, and so is plain data."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from draftpoker.engine.errors import RulesError, quoted
from draftpoker.engine.ranking import MOST_CARDS

PILES = 3
PILE_LIMIT = 3
MOST_PHASES = 24


@dataclass(frozen=True, slots=True)
class Deal:
    """Deal each live player cards face down, then face up."""

    down: int = 0
    up: int = 0

    def __str__(self) -> str:
        return "deal" + f" {self.down} down" * bool(self.down) + f" {self.up} up" * bool(self.up)


@dataclass(frozen=True, slots=True)
class DealPacks:
    """Deal each live player a face-down pack. What is left of earlier packs leaves play."""

    size: int

    def __str__(self) -> str:
        return f"packs {self.size}"


@dataclass(frozen=True, slots=True)
class PassDraft:
    """Keep one card of a pack and pass the rest, `picks` times."""

    picks: int

    def __str__(self) -> str:
        return f"pass {self.picks}"


@dataclass(frozen=True, slots=True)
class WinstonDraft:
    """Take turns at three face-down piles until everyone has gained `picks` cards."""

    picks: int

    def __str__(self) -> str:
        return f"winston {self.picks}"


@dataclass(frozen=True, slots=True)
class FlopDraft:
    """Fill the face-up flop, and take one card each in order of the hands showing."""

    def __str__(self) -> str:
        return "flop"


@dataclass(frozen=True, slots=True)
class Bet:
    """A betting round, opened by the dealer or by the best hand showing."""

    opener: Literal["dealer", "showing"] = "dealer"

    def __str__(self) -> str:
        return "bet" if self.opener == "dealer" else f"bet {self.opener}"


Phase = Deal | DealPacks | PassDraft | WinstonDraft | FlopDraft | Bet
Schedule = tuple[Phase, ...]

_COUNTED: dict[str, type[DealPacks | PassDraft | WinstonDraft]] = {
    "packs": DealPacks,
    "pass": PassDraft,
    "winston": WinstonDraft,
}


def parse_phase(text: str) -> Phase:
    words = " ".join(text.lower().split())
    if found := re.fullmatch(r"(packs|pass|winston) ([1-9])", words):
        return _COUNTED[found[1]](int(found[2]))
    if found := re.fullmatch(r"deal(?= )(?: ([1-9]) down)?(?: ([1-9]) up)?", words):
        return Deal(int(found[1] or 0), int(found[2] or 0))
    plain: dict[str, Phase] = {"flop": FlopDraft(), "bet": Bet(), "bet showing": Bet("showing")}
    if words not in plain:
        raise RulesError(
            f"schedule: {quoted(text)} is not a phase. Use packs N, pass N, winston N, "
            "deal N down N up, flop, bet or bet showing, with N from 1 to 9."
        )
    return plain[words]


def cards_gained(phase: Phase) -> int:
    """How many cards the phase adds to each live player's hand."""
    match phase:
        case Deal(down, up):
            return down + up
        case PassDraft(picks) | WinstonDraft(picks):
            return picks
        case FlopDraft():
            return 1
        case _:
            return 0


def has_phase(schedule: Sequence[Phase], kind: type[Phase]) -> bool:
    return any(isinstance(phase, kind) for phase in schedule)


def cards_needed(schedule: Sequence[Phase], players: int, spare_cards: int) -> int:
    """The most cards that a hand can take from the deck."""
    each = sum(
        phase.size if isinstance(phase, DealPacks) else cards_gained(phase)
        for phase in schedule
        if not isinstance(phase, PassDraft)
    )
    return (
        each * players
        + spare_cards * has_phase(schedule, FlopDraft)
        + PILES * PILE_LIMIT * has_phase(schedule, WinstonDraft)
    )


def check_schedule(schedule: Sequence[Phase]) -> None:
    in_pack = 0
    any_showing = False
    for phase in schedule:
        match phase:
            case DealPacks(size):
                in_pack = size
            case PassDraft(picks):
                if picks > in_pack:
                    raise RulesError(
                        f"schedule: at '{phase}' the packs hold {in_pack} cards. "
                        f"Put 'packs {picks}' or larger before it."
                    )
                in_pack -= picks
            case Bet("showing") if not any_showing:
                raise RulesError(
                    "schedule: 'bet showing' comes before any card is face up. Use 'bet'."
                )
            case Deal(up=up):
                any_showing |= up > 0
            case FlopDraft():
                any_showing = True
    held = sum(map(cards_gained, schedule))
    if not 5 <= held <= MOST_CARDS:
        raise RulesError(
            f"schedule: players end with {held} cards. Give them from 5 to {MOST_CARDS}."
        )
