"""One variant's hands: played by bots, or gone over from their records."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from copy import Error as CopyError
from copy import deepcopy
from random import Random

from draftpoker.bots.base import Bot, BotError, ask, show_ending
from draftpoker.bots.players.casual import Casual
from draftpoker.bots.registry import load_bot
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.lab.measures.played import PlayedHand, Watcher
from draftpoker.lab.measures.replays import Deal, is_sampled, member_for, sample_size
from draftpoker.lab.run.plan import Plan, Variant
from draftpoker.store.files.usercode import anchored

_HANDS_JUDGED = 220
"""The size of the sample whose picks are weighed, to see if they were clear."""


class BotFailureError(Exception):
    def __init__(self, problem: str, position: HandRecord) -> None:
        super().__init__(problem, position)
        self.problem, self.position = problem, position


class BotTable:
    """A table of fresh bots, so that one that keeps notes plays alike on any number of workers."""

    def __init__(self, plan: Plan, variant: Variant) -> None:
        self._plan, self._variant, self._seatings = plan, variant, plan.seatings(variant)
        self._bots = {name: _fresh(bot, plan) for name, bot in plan.bots_of(variant).items()}
        self._learners = [bot for bot in self._bots.values() if isinstance(bot, Casual)]
        self._judge = Casual() if self._learners else None

    def deal(self, number: int) -> Deal | None:
        """The deal of that number, from 0, with the bots made ready for it. None after the last."""
        plan, rules = self._plan, self._variant.rules
        if number >= plan.deals_of(self._variant):
            return None
        for bot in filter(None, (self._judge, *self._learners)):
            bot.use_member(member_for(number))
        deck = tuple(rules.shuffled_deck(Random(f"{plan.seed} deck {number}")))
        record = HandRecord(rules, (plan.stack,) * self._variant.players, deck, number=number + 1)
        return Deal(number, record, f"{plan.seed} {number}", self._judge)

    def hands_of(self, deal: Deal) -> Iterator[PlayedHand]:
        number, hands = deal.number, self._plan.hands
        is_judged = is_sampled(number, sample_size(_HANDS_JUDGED, hands) / hands)
        for seating in self._seatings[: hands - number * len(self._seatings)]:
            watcher = Watcher(self._judge if is_judged else None, keeps_moves=self._plan.keeps_rows)
            played = PlayedHand(self._play(deal, seating, watcher), seating, watcher)
            try:
                for name, view in zip(seating, played.views, strict=True):
                    show_ending(name, self._bots[name], view)
            except BotError as error:
                raise BotFailureError(str(error), played.hand.record) from None
            yield played

    def _play(self, deal: Deal, seating: Sequence[str], watcher: Watcher) -> Hand:
        hand, number, bots = deal.record.replay(), deal.number, self._bots
        rngs = [Random(f"{self._plan.seed} seat {seat} {number}") for seat in range(len(seating))]
        while (seat := hand.turn) is not None:
            view = hand.view(seat, perfect_memory=True)
            try:
                action = ask(seating[seat], bots[seating[seat]], view, rngs[seat])
            except BotError as error:
                raise error.design_error or BotFailureError(str(error), hand.record) from None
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

    def deal(self, number: int) -> Deal | None:
        if number >= len(self._recorded):
            return None
        return Deal(number, self._recorded[number].record, str(number), self._judge)

    def hands_of(self, deal: Deal) -> Iterator[PlayedHand]:
        hand = deal.record.replay(0)
        watcher = Watcher(self._judge, keeps_moves=self._plan.keeps_rows)
        for action in deal.record.actions:
            watcher.note(hand.view(action.seat, perfect_memory=True), action)
            hand.play(action)
        yield PlayedHand(hand, hand.view().players, watcher, self._recorded[deal.number].minutes)
