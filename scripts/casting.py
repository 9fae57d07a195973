"""Finding hands that are worth a picture. The search is run each time, as the bots may change."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from draftpoker.bots.registry import load_bot
from draftpoker.engine.actions import Action
from draftpoker.engine.hand import HandRecord
from draftpoker.engine.table import Table
from draftpoker.engine.view import View

MOST_SEEDS = 20_000


class Story(NamedTuple):
    table: Table
    deal: HandRecord
    """The hand before any move."""
    moves: list[Action]


def first_story(table: Table, is_good: Callable[[View], bool]) -> Story:
    """The first seeded hand, with casual in every seat, whose last view is good."""
    bot = load_bot("casual")
    for seed in range(MOST_SEEDS):
        rng = Random(seed)
        seated, hand = table.deal(rng)
        deal = hand.record
        while not hand.finished:
            hand.play(bot.act(hand.view(hand.turn), rng))
        if is_good(hand.view()):
            return Story(seated, deal, list(hand.record.actions))
    raise LookupError(f"None of {MOST_SEEDS:,} hands will do for {is_good.__name__}.")
