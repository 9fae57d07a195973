"""The one declaration of each rule option. Only the schedule is declared elsewhere."""

from dataclasses import dataclass
from functools import cached_property
from typing import Literal, get_args

from draftpoker.engine.cards.card import parse_card
from draftpoker.engine.cards.scoring import Scoring, ScoringRule, Scorings
from draftpoker.engine.rules.specs import (
    FIVE_CARD_DRAFT,
    OWN_GAME,
    YOKER,
    BlindsSpec,
    ChoiceSpec,
    NumberSpec,
    PickNumbersSpec,
    RankSpec,
    ScoringSpec,
    declare,
)

MOST_CHIPS = 10**12
MOST_PLAYERS = 10
TABLE_SIZES = range(2, MOST_PLAYERS + 1)

Structure = Literal["fixed-limit", "pot-limit", "no-limit"]
Draft = Literal["auto", "pass", "winston"]
PassDirection = Literal["left", "right", "alternate"]
Direction = Literal["left", "right"]
ButtonMoves = Literal["each-hand", "each-round"]
Peek = Literal["any-time", "betting", "showdown"]
DraftOrder = Literal["weakest-first", "strongest-first"]

_PACK_GAMES = (YOKER, OWN_GAME)
_FLOP_GAMES = (FIVE_CARD_DRAFT, OWN_GAME)


def direction_named(word: str | None) -> Direction | None:
    return "left" if word == "left" else "right" if word == "right" else None


@dataclass(frozen=True, kw_only=True)
class Options:
    """What a phase may read of the rules. `Rules` adds the schedule of phases, and the checks."""

    game: str = declare(
        YOKER, ChoiceSpec(choices=(YOKER, FIVE_CARD_DRAFT), meaning="The game to play")
    )
    betting: Structure = declare(
        "fixed-limit",
        ChoiceSpec(choices=get_args(Structure), meaning="How large a bet may be"),
    )
    ante: int = declare(
        1, NumberSpec(least=0, most=MOST_CHIPS, meaning="What everyone pays before the deal")
    )
    blinds: tuple[int, ...] = declare(
        (), BlindsSpec(most=MOST_CHIPS, meaning="Forced bets that start the first betting round")
    )
    bet: int = declare(2, NumberSpec(least=1, most=MOST_CHIPS, meaning="The fixed or least bet"))
    big_bet: int | None = declare(
        None,
        NumberSpec(
            least=1,
            most=2 * MOST_CHIPS,
            when_unset="twice bet",
            meaning="Fixed limit: the bet in the later half of the rounds",
        ),
    )
    cap: int = declare(
        4,
        NumberSpec(least=1, most=1000, meaning="Fixed limit: the most bets and raises in a round"),
    )
    scoring: Scorings = declare(
        "high",
        ScoringSpec(
            choices=get_args(ScoringRule),
            meaning="hi-lo halves each pot with a low of eight or under; low is lowball",
        ),
    )
    wild: str = declare("none", RankSpec(meaning="Every card of this rank is wild"))
    decks: int = declare(
        1, NumberSpec(least=1, most=2, meaning="How many decks are shuffled together")
    )
    jokers: int = declare(
        0, NumberSpec(least=0, most=2, meaning="Wild jokers in all, not per deck")
    )
    lowest_rank: int = declare(
        2, NumberSpec(least=2, most=9, meaning="Lower cards are taken out of the deck")
    )
    button_direction: Direction | None = declare(
        None,
        ChoiceSpec(
            choices=get_args(Direction),
            when_unset="right in Yoker, and left elsewhere",
            meaning="Which way the deal moves between hands",
        ),
    )
    reseat_every: int = declare(
        0,
        NumberSpec(least=0, most=1_000_000, meaning="Shuffle the seats every N hands; 0 is never"),
    )
    draft: Draft = declare(
        "auto",
        ChoiceSpec(
            choices=get_args(Draft),
            games=(YOKER,),
            meaning="Pass packs, or draft from three piles; auto is Winston for two or three",
        ),
    )
    hand_size: int | None = declare(
        None,
        NumberSpec(
            least=6,
            most=7,
            games=(YOKER,),
            when_unset="7, or 6 for eight players on one deck",
            meaning="How many cards each player drafts",
        ),
    )
    bet_after: tuple[int, ...] | None = declare(
        None,
        PickNumbersSpec(
            games=(YOKER,),
            when_unset="[2, 5, 6, 7], or [2, 4, 5, 6] with six cards",
            meaning="The picks that a betting round follows",
        ),
    )
    pass_direction: PassDirection = declare(
        "left",
        ChoiceSpec(
            choices=get_args(PassDirection),
            games=_PACK_GAMES,
            meaning="Which way packs travel; alternate is left in odd-numbered hands",
        ),
    )
    button_moves: ButtonMoves = declare(
        "each-hand",
        ChoiceSpec(
            choices=get_args(ButtonMoves),
            games=_PACK_GAMES,
            meaning="each-round moves the right to open to the right after every betting round",
        ),
    )
    peek: Peek = declare(
        "any-time",
        ChoiceSpec(
            choices=get_args(Peek),
            games=_PACK_GAMES,
            meaning="When players may look at their own picks",
        ),
    )
    spare_cards: int = declare(
        1,
        NumberSpec(
            least=1, most=42, games=_FLOP_GAMES, meaning="Flop cards beyond one a live player"
        ),
    )
    draft_order: DraftOrder = declare(
        "weakest-first",
        ChoiceSpec(
            choices=get_args(DraftOrder),
            games=_FLOP_GAMES,
            meaning="Which hand showing picks from the flop first",
        ),
    )

    @cached_property
    def scorer(self) -> Scoring:
        if self.wild == "none":
            return Scoring(self.scoring)
        return Scoring(self.scoring, wild_ranks=(parse_card(f"{self.wild}s").rank,))

    @property
    def late_bet(self) -> int:
        """`big_bet`, or its default."""
        return self.big_bet or 2 * self.bet

    def passes_left(self, hand_number: int) -> bool:
        if self.pass_direction == "alternate":
            return hand_number % 2 == 1
        return self.pass_direction == "left"
