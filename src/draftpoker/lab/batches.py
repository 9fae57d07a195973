"""A worker's job: play a run of deals under every variant, and sum them up."""

from collections.abc import Iterator, Mapping
from copy import deepcopy
from dataclasses import dataclass
from random import Random
from typing import NamedTuple

import numpy as np

from draftpoker.bots.base import Bot, BotError, ask
from draftpoker.bots.registry import load_bot
from draftpoker.engine.hand import Hand, HandRecord
from draftpoker.lab.measures import Played, measures_for, observe
from draftpoker.lab.plan import Plan, Variant
from draftpoker.lab.statistics import Tally


class BotFailure(NamedTuple):
    problem: str
    position: HandRecord


class Notable(NamedTuple):
    score: int
    record: HandRecord


@dataclass(frozen=True)
class Batch:
    tally: Tally
    hands: list[int]
    """By variant."""
    notable: dict[tuple[int, str], Notable]
    """By variant and what is notable about it."""

    def __add__(self, later: "Batch") -> "Batch":
        """A new total, so that Ctrl-C can never catch one half added."""
        notable = later.notable | self.notable
        for key, hand in later.notable.items():
            if hand.score > notable[key].score:
                notable[key] = hand
        hands = [ours + theirs for ours, theirs in zip(self.hands, later.hands, strict=True)]
        return Batch(self.tally + later.tally, hands, notable)


def play_batch(plan: Plan, deals: range) -> Batch | BotFailure:
    # Fresh bots, so that one that keeps notes plays the same on any number of workers.
    bots = {
        name: load_bot(bot) if isinstance(bot, str) else deepcopy(bot)
        for name, bot in zip(plan.bot_names, plan.bots, strict=True)
    }
    places = {(m.section, m.key): 2 * at for at, m in enumerate(measures_for(plan))}
    samples = np.zeros((len(deals), len(places), len(plan.variants), 2))
    hands, notable = [0] * len(plan.variants), dict[tuple[int, str], Notable]()
    for column, variant in enumerate(plan.variants):
        seatings = plan.seatings(variant)
        for row, deal in enumerate(deals):
            sums = [0.0] * 2 * len(places)
            for seating in seatings[: max(0, plan.hands - deal * len(seatings))]:
                played = _play_hand(plan, variant, deal, seating, bots)
                if isinstance(played, BotFailure):
                    return played
                hands[column] += 1
                for section, key, amount, chances in observe(played):
                    at = places[section, key]
                    sums[at] += amount
                    sums[at + 1] += chances
                for reason, score in _claims_to_fame(played):
                    if (column, reason) not in notable or score > notable[column, reason].score:
                        notable[column, reason] = Notable(score, played.hand.record)
            samples[row, :, column] = np.reshape(sums, (-1, 2))
    return Batch(Tally(samples), hands, notable)


def _play_hand(
    plan: Plan, variant: Variant, deal: int, seating: list[str], bots: Mapping[str, Bot]
) -> Played | BotFailure:
    rules, seats = variant.rules, range(variant.players)
    deck = rules.shuffled_deck(Random(f"{plan.seed} deck {deal}"))
    hand = Hand(rules, [plan.stack] * variant.players, deck, number=deal + 1)
    rngs = [Random(f"{plan.seed} seat {seat} {deal}") for seat in seats]
    decisions = looks = 0
    holding_laptop = None
    while (seat := hand.turn) is not None:
        view = hand.view(seat, perfect_memory=True)
        # A look lasts while one seat's private choices follow each other, as it does for people.
        if view.decision and view.decision.is_private:
            if holding_laptop != seat:
                looks += 1
            holding_laptop = seat
        else:
            if view.fresh and view.looks[-1].source != "stock":
                looks += 1
            holding_laptop = None
        try:
            hand.play(ask(seating[seat], bots[seating[seat]], view, rngs[seat]))
        except BotError as error:
            return BotFailure(str(error), hand.record)
        decisions += 1
    assert hand.outcome
    return Played(hand, hand.outcome, seating, decisions, looks)


def _claims_to_fame(played: Played) -> Iterator[tuple[str, int]]:
    yield "biggest-pot", sum(played.outcome.won)
    yield "longest", played.decisions
    if values := played.showdown_values():
        yield "best-hand", values[0]
        if values[1] < values[0]:
            yield "best-loser", values[1]
