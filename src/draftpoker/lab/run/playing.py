"""One variant's hands: played by bots, or gone over from their records."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import suppress
from copy import Error as CopyError
from copy import deepcopy
from dataclasses import dataclass
from random import Random

from draftpoker.bots.base import Bot, BotError, ask, show_ending
from draftpoker.bots.players.baselines import Caller
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.registry import load_bot
from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.engine.view import View
from draftpoker.lab.measures.played import PlayedHand, Watcher
from draftpoker.lab.measures.skill import INTACT
from draftpoker.lab.run.plan import Plan, Variant
from draftpoker.store.files.usercode import anchored

DEALS_A_PROBE = 9
"""One deal in so many has its picks judged, and one is played again with each ablation."""


@dataclass(frozen=True)
class _TwoBots:
    """A bot that leaves its picks to one bot and its bets to another."""

    picker: Bot
    bettor: Bot

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        return (self.bettor if view.decision.is_bet else self.picker).act(view, rng)


ABLATIONS: dict[str, Callable[[Bot], Bot]] = {
    "picks": lambda bot: _TwoBots(picker=Caller(), bettor=bot),
    "betting": lambda bot: _TwoBots(picker=bot, bettor=Caller()),
}
"""Ways to take one skill from a bot. A caller picks at random, and always checks or calls."""


class BotFailureError(Exception):
    def __init__(self, problem: str, position: HandRecord) -> None:
        super().__init__(problem, position)
        self.problem, self.position = problem, position


def member_for(deal: int) -> int:
    """Which member of an ensemble plays. Each takes two deals, as packs may alternate ways."""
    return deal // 2 % MEMBERS


class BotTable:
    """A table of fresh bots, so that one that keeps notes plays alike on any number of workers."""

    def __init__(self, plan: Plan, variant: Variant) -> None:
        self._plan, self._variant, self._seatings = plan, variant, plan.seatings(variant)
        self._bots = {name: _fresh(bot, plan) for name, bot in plan.bots_of(variant).items()}
        self._learners = [bot for bot in self._bots.values() if isinstance(bot, Casual)]
        self._judge = Casual() if self._learners else None

    def hands_of(self, deal: int) -> Iterator[PlayedHand]:
        for bot in filter(None, (self._judge, *self._learners)):
            bot.use_member(member_for(deal))
        left = self._plan.hands - deal * len(self._seatings)
        for seating in self._seatings[: max(0, left)]:
            judge = self._judge if deal % DEALS_A_PROBE == 0 else None
            watcher = Watcher(judge, keeps_moves=self._plan.keeps_rows)
            played = PlayedHand(self._play(deal, seating, self._bots, watcher), seating, watcher)
            try:
                for name, view in zip(seating, played.views, strict=True):
                    show_ending(name, self._bots[name], view)
            except BotError as error:
                raise BotFailureError(str(error), played.hand.record) from None
            yield played

    def ablation_of(self, deal: int) -> PlayedHand | None:
        """The deal played again, if its turn has come, with one skill taken from half the seats."""
        turn, seats = deal % DEALS_A_PROBE, range(self._variant.players)
        is_dealt = deal * len(self._seatings) < self._plan.hands
        if turn >= len(ABLATIONS) or not self._learners or not is_dealt:
            return None
        ablation, ablate = list(ABLATIONS.items())[turn]
        intact = Random(f"{self._plan.seed} whole {deal}").sample(seats, len(seats) // 2)
        seating = [INTACT if seat in intact else "ablated" for seat in seats]
        bots = {INTACT: self._learners[0], "ablated": ablate(self._learners[0])}
        hand = self._play(deal, seating, bots)
        return PlayedHand(hand, seating, Watcher(None, keeps_moves=False), ablation=ablation)

    def _play(
        self,
        deal: int,
        seating: Sequence[str],
        bots: Mapping[str, Bot],
        watcher: Watcher | None = None,
    ) -> Hand:
        rules, seed = self._variant.rules, self._plan.seed
        deck = rules.shuffled_deck(Random(f"{seed} deck {deal}"))
        hand = Hand(rules, [self._plan.stack] * len(seating), deck, number=deal + 1)
        rngs = [Random(f"{seed} seat {seat} {deal}") for seat in range(len(seating))]
        while (seat := hand.turn) is not None:
            view = hand.view(seat, perfect_memory=True)
            try:
                action = ask(seating[seat], bots[seating[seat]], view, rngs[seat])
            except BotError as error:
                raise error.design_error or BotFailureError(str(error), hand.record) from None
            if watcher:
                watcher.note(view, action)
            hand.play(action)
        return hand


def _fresh(bot: str | Bot, plan: Plan) -> Bot:
    if isinstance(bot, str):
        return load_bot(anchored(bot, plan.folder))
    with suppress(TypeError, CopyError):  # One that holds a lock or a file has to be shared.
        return deepcopy(bot)
    return bot


class RecordedTable:
    def __init__(self, plan: Plan, variant: Variant) -> None:
        self._plan, self._recorded, self._judge = plan, variant.recorded, Casual()

    def hands_of(self, deal: int) -> Iterator[PlayedHand]:
        for recorded in self._recorded[deal : deal + 1]:
            hand = recorded.record.replay(0)
            watcher = Watcher(self._judge, keeps_moves=self._plan.keeps_rows)
            for action in recorded.record.actions:
                watcher.note(hand.view(action.seat, perfect_memory=True), action)
                hand.play(action)
            yield PlayedHand(hand, hand.view().players, watcher, recorded.minutes)

    def ablation_of(self, deal: int) -> PlayedHand | None:
        return None  # People cannot be asked to play a deal again.
