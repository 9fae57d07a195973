"""One variant's hands: played by bots, or gone over from their records."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from copy import Error as CopyError
from copy import deepcopy
from random import Random

from draftpoker.bots.base import Bot, BotError, ask, show_ending
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.registry import load_bot
from draftpoker.bots.value_model.weights_file import MEMBERS
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.lab.measures.catalogue import SKILL, Observation
from draftpoker.lab.measures.watching import Played, Watcher
from draftpoker.lab.run.ablation import SPOILERS
from draftpoker.lab.run.plan import Plan, Recorded, Variant
from draftpoker.store.files.usercode import anchored

DEALS_A_PROBE = 9
"""One deal in so many has its picks judged, and one is played again with each half spoiled."""
LONGEST_DECISION = 120
"""In seconds. Anything longer was a break."""


class BotFailureError(Exception):
    def __init__(self, problem: str, position: HandRecord) -> None:
        super().__init__(problem, position)
        self.problem, self.position = problem, position


def copy_for(deal: int) -> int:
    """Which learned copy plays. Each takes two deals, since packs may go left and then right."""
    return deal // 2 % MEMBERS


class BotTable:
    """Its bots are fresh, so that one that keeps notes plays the same on any number of workers."""

    def __init__(self, plan: Plan, variant: Variant) -> None:
        self._plan, self._variant, self._seatings = plan, variant, plan.seatings(variant)
        self._bots = {name: _fresh(bot, plan) for name, bot in plan.bots_of(variant).items()}
        self._learners = [bot for bot in self._bots.values() if isinstance(bot, Casual)]
        self._judge = Casual() if self._learners else None

    def hands_of(self, deal: int) -> Iterator[Played]:
        for bot in filter(None, (self._judge, *self._learners)):
            bot.use_member(copy_for(deal))
        left = self._plan.hands - deal * len(self._seatings)
        for seating in self._seatings[: max(0, left)]:
            judge = self._judge if deal % DEALS_A_PROBE == 0 else None
            watcher = Watcher(judge, keeps_moves=self._plan.keeps_rows)
            played = Played.of(self._play(deal, seating, self._bots, watcher), seating, watcher)
            try:
                for name, view in zip(seating, played.views, strict=True):
                    show_ending(name, self._bots[name], view)
            except BotError as error:
                raise BotFailureError(str(error), played.hand.record) from None
            yield played

    def probes_of(self, deal: int) -> Iterator[Observation]:
        """What the first learner earns in half of the seats, against itself spoiled in the rest."""
        turn, seats = deal % DEALS_A_PROBE, range(self._variant.players)
        is_dealt = deal * len(self._seatings) < self._plan.hands
        if turn >= len(SPOILERS) or not self._learners or not is_dealt:
            return
        half, spoil = list(SPOILERS.items())[turn]
        whole = Random(f"{self._plan.seed} whole {deal}").sample(seats, len(seats) // 2)
        bots = {"whole": self._learners[0], "spoiled": spoil(self._learners[0])}
        outcome = self._play(
            deal, ["whole" if s in whole else "spoiled" for s in seats], bots
        ).outcome
        assert outcome
        big_bet = self._variant.settled.big_bet or 1
        yield SKILL, half, sum([outcome.net[seat] for seat in whole]) / big_bet, len(whole)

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
                raise BotFailureError(str(error), hand.record) from None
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

    def hands_of(self, deal: int) -> Iterator[Played]:
        for recorded in self._recorded[deal : deal + 1]:
            hand = recorded.record.replay(0)
            watcher = Watcher(self._judge, keeps_moves=self._plan.keeps_rows)
            for action in recorded.record.actions:
                watcher.note(hand.view(action.seat, perfect_memory=True), action)
                hand.play(action)
            yield Played.of(hand, hand.view().players, watcher, _seconds(recorded))

    def probes_of(self, deal: int) -> Iterator[Observation]:
        """People cannot be asked to play a deal again."""
        return iter(())


def _seconds(recorded: Recorded) -> float | None:
    timing = recorded.timing
    if timing is None or not any(timing.people):
        return None
    timed = [min(each, LONGEST_DECISION) for each in timing.seconds if each is not None]
    return sum(timed) if len(timed) == len(recorded.record.actions) else None
