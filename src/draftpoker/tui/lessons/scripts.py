"""The lessons: what is dealt, what the rivals do, and what the learner is told."""

from collections.abc import Mapping
from random import Random
from typing import Literal, NamedTuple

from draftpoker.engine.actions import Action
from draftpoker.engine.cards.card import Cards, parse_cards
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.specs import FIVE_CARD_DRAFT, YOKER
from draftpoker.engine.table import USUAL_STACK
from draftpoker.engine.view import View
from draftpoker.game.lineup import BOT_NAMES, LONE_PLAYER

LEARNER, FRIEND = 0, 1
"""The seats that share the laptop as a lesson begins."""

Moment = tuple[int, Literal["open", "pick", "bet"], int]
"""A seat, what it is to do, and how many cards it holds."""


class LessonStep(NamedTuple):
    talk: str = ""
    """What is read before the move."""
    take: str = ""
    """The card that the lesson needs. With none, any will do."""
    is_secret: bool = False
    """Whether the talk gives a hidden card away, and so must keep off the public table."""


class Lesson(NamedTuple):
    game: str
    deck: str
    rivals_want: tuple[str, ...]
    """For each rival, its cards in the order that it gets them."""
    rivals_bet_with: int
    """How many cards they hold in the one round that they open."""
    shared_phases: int
    """For how many phases the learner plays the friend too. Then a bot takes that seat."""
    steps: Mapping[Moment, LessonStep]
    moral: str

    @property
    def position(self) -> HandRecord:
        names = (LONE_PLAYER, "Bo", *BOT_NAMES[1 : len(self.rivals_want)])
        stacks = (USUAL_STACK,) * len(names)
        return HandRecord(Rules(game=self.game), stacks, parse_cards(self.deck), players=names)


class Rivals:
    """The bots of a lesson. They take its cards, and never fold or raise."""

    def __init__(self, lesson: Lesson) -> None:
        self._lesson = lesson

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision and view.seat and view.cards is not None
        actions = view.decision.actions
        if view.decision.to_call:
            return actions[1]
        if view.decision.is_bet:
            return actions[-1] if len(view.cards) == self._lesson.rivals_bet_with else actions[0]
        wanted: Cards = parse_cards(self._lesson.rivals_want[view.seat - 1])
        return next((each for each in actions if each.card == wanted[len(view.cards)]), actions[0])


_GREEN_IS_PUBLIC = (
    f"Friends share one laptop, so at first you are both {LONE_PLAYER} and Bo. This green table is "
    "public. Below, it names who takes the laptop, and the key that opens their cards."
)
_OWN_KEYS = (
    "Confirming closed the cards, and the table calls the next player. Each person has a key of "
    "their own, the same all night. So the last player's key cannot open these cards: try it."
)
_SAY_IT_ALOUD = (
    "Bets are no secret, so the laptop goes in the middle. Say your move aloud, and anyone keys "
    "it in."
)
_PHONES = "To skip the passing, friends can hold their cards on phones: press j in a real game."
_ALONE = "A bot plays Bo from here, so the laptop stays with you."

_YOKER = Lesson(
    YOKER,
    deck="9s Ad Qc Tc 9h 4d 2c  Ah Ks 5c Js 6d 3s 2h  Kc Ts Jh 8d 7h 4s 5d  Th 9d Qd 8c 6h 3c 7c",
    rivals_want=("Ah Ad Qd 8d 6d 4d 7c", "Kc Ks Qc 8c 7h 3s 2c", "Th Ts 5c Tc 6h 4s 2h"),
    rivals_bet_with=6,
    shared_phases=3,
    steps={
        (LEARNER, "open", 0): LessonStep(_GREEN_IS_PUBLIC),
        (LEARNER, "pick", 0): LessonStep(
            "A blue screen is secret. Keep one card of this pack and pass the rest, until you hold "
            "seven; your best five win. There are two nines: keep the 9♠, and remember the 9♥.",
            "9s",
        ),
        (LEARNER, "pick", 1): LessonStep(
            "Your pack has gone to Bo, and this one comes from Wren. Its nine makes you a pair.",
            "9d",
        ),
        (FRIEND, "open", 0): LessonStep(_OWN_KEYS),
        (FRIEND, "pick", 0): LessonStep(take="Ah"),
        (FRIEND, "pick", 1): LessonStep(take="Ad"),
        (LEARNER, "bet", 2): LessonStep(
            f"{_SAY_IT_ALOUD} Checking is free, and a bet makes the others pay or fold."
        ),
        (FRIEND, "bet", 2): LessonStep(f"Now key in Bo's move. {_PHONES}"),
        (LEARNER, "pick", 2): LessonStep(
            f"{_ALONE} No nine in this pack, so start a second rank: take the jack.", "Jh"
        ),
        (LEARNER, "pick", 3): LessonStep(take="Js"),
        (LEARNER, "pick", 4): LessonStep(
            "Your first pack is back, with the 9♥ still in it! And you know what has gone: the "
            "A♦, Q♣ and 10♣ are in your rivals' hands.",
            "9h",
        ),
        (LEARNER, "bet", 5): LessonStep(
            "Three nines and two jacks are a full house. That usually wins, so bet on it."
        ),
        (LEARNER, "bet", 7): LessonStep(
            "The last card of a pack is yours without a choice. One more round, then the showdown."
        ),
    },
    moral="You know what you passed, and a pack comes back when it has more cards than the table "
    "has players. So take one of a pair, and hope for the other. In a game, m shows all that you "
    "have seen go by.",
)

_FIVE_CARD_DRAFT = Lesson(
    FIVE_CARD_DRAFT,
    deck="8s 4d  3c Ks  Ts Qs  8c Kc 9h 2s  Kh 5d 6c  8d Jc Ac",
    rivals_want=("3c Ks Kc 5d Jc", "Ts Qs 9h 6c Ac"),
    rivals_bet_with=4,
    shared_phases=4,
    steps={
        (FRIEND, "open", 2): LessonStep(_GREEN_IS_PUBLIC),
        (FRIEND, "bet", 2): LessonStep(
            "A blue screen is secret: only Bo may see this hidden 3♣. Everyone sees the K♠, the "
            "best card showing, so Bo is first to bet. Checking is free.",
            is_secret=True,
        ),
        (LEARNER, "open", 2): LessonStep(_OWN_KEYS),
        (LEARNER, "bet", 2): LessonStep(
            "You have a hidden 8♠, and a 4♦ that everyone sees. Three more cards will come, all "
            "face up, and the best five-card hand wins.",
            is_secret=True,
        ),
        (LEARNER, "pick", 2): LessonStep(
            "Everyone now takes a card from the face-up flop. The weakest hand showing picks "
            "first, and that is your four. The 8♣ goes with your hole card, and nobody can tell.",
            "8c",
        ),
        (FRIEND, "pick", 2): LessonStep(take="Kc"),
        (FRIEND, "bet", 3): LessonStep(_SAY_IT_ALOUD),
        (LEARNER, "bet", 3): LessonStep(f"Now key in your own move. {_PHONES}"),
        (LEARNER, "pick", 3): LessonStep(
            f"{_ALONE} You pick first again, but nothing here helps you. Bo shows two kings, and "
            "the K♥ would make three. Take it yourself, to block.",
            "Kh",
        ),
        (LEARNER, "bet", 4): LessonStep(
            "Bo bets on those kings. Call, which matches the bet, to see the last flop."
        ),
        (LEARNER, "pick", 4): LessonStep(
            "That king made you look stronger than Fox, so Fox picked before you. The 8♦ is still "
            "here, and makes three eights.",
            "8d",
        ),
        (LEARNER, "bet", 5): LessonStep(
            "They see two eights, but you have three, which beat two kings. Bet!"
        ),
    },
    moral="The weakest hand showing picks first, so it pays to look weak. And when no card helps "
    "you, take the one that would help a rival: three kings would have beaten your eights.",
)

LESSONS = {lesson.game: lesson for lesson in (_YOKER, _FIVE_CARD_DRAFT)}
