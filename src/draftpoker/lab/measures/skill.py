"""Measures of results and their luck, and of the choices that a draft offers."""

from functools import partial

from draftpoker.lab.measures.measure import NOT_OBSERVED, Headline, Measure, Observation, Section
from draftpoker.lab.measures.picking_skill import SKILL
from draftpoker.lab.measures.played import PlayedHand

CHOICES = Section("choices", "Choices, of all picks")
BOTS = Section("bots", "Chips won per 100 hands")


def _chips_won_by(name: str, played: PlayedHand) -> Observation:
    nets = [net for net, who in zip(played.outcome.net, played.seating, strict=True) if who == name]
    return sum(nets), len(nets)


def _squared_big_bets(played: PlayedHand) -> Observation:
    return sum([net * net for net in played.outcome.net]) / played.big_bet**2, len(played.seating)


def _clear_picks(played: PlayedHand) -> Observation:
    watcher = played.watcher
    return (watcher.clear, watcher.picks + played.unasked_picks) if watcher.judge else NOT_OBSERVED


def _forced_picks(played: PlayedHand) -> Observation:
    watcher = played.watcher
    return watcher.forced + played.unasked_picks, watcher.picks + played.unasked_picks


SWING = Measure(
    SKILL,
    "swing",
    "swing of one hand",
    _squared_big_bets,
    "root-mean",
    Headline("swing of one hand", 0.5, "bigger swings", "smaller swings"),
)
CLEAR = Measure(CHOICES, "clear", "one card is clearly best", _clear_picks)
FORCED = Measure(
    CHOICES,
    "forced",
    "forced",
    _forced_picks,
    headline=Headline("forced picks", 0.1, "less choice", "more choice", better="lower"),
)


def chips_won_by(name: str) -> Measure:
    return Measure(BOTS, name, name, partial(_chips_won_by, name), "per-100")
