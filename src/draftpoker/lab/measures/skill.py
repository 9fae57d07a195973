"""Measures of skill and luck, and of the choices that a draft offers."""

from functools import partial

from draftpoker.lab.measures.measure import (
    NOT_OBSERVED,
    Headline,
    Meaning,
    Measure,
    Observation,
    Section,
)
from draftpoker.lab.measures.played import PlayedHand

SKILL = Section("skill", "Skill and luck, in big bets")
CHOICES = Section("choices", "Choices, of all picks")
BOTS = Section("bots", "Skill: chips won per 100 hands")
LUCK = Section("luck", "Luck")

INTACT = "intact"
"""In an ablation, the name of the bot that keeps all of its skill."""
_MORE_SKILL = Meaning("more skill", "less skill", better="higher")


def _chips_won_by(name: str, played: PlayedHand) -> Observation:
    nets = [net for net, who in zip(played.outcome.net, played.seating, strict=True) if who == name]
    return sum(nets), len(nets)


def _big_bets_won_by_intact_bots(played: PlayedHand) -> Observation:
    chips, seats = _chips_won_by(INTACT, played)
    return chips / played.big_bet, seats


def _squared_chips(played: PlayedHand) -> Observation:
    return sum([net * net for net in played.outcome.net]), len(played.seating)


def _squared_big_bets(played: PlayedHand) -> Observation:
    squares, seats = _squared_chips(played)
    return squares / played.big_bet**2, seats


def _clear_picks(played: PlayedHand) -> Observation:
    watcher = played.watcher
    return (watcher.clear, watcher.picks + played.unasked_picks) if watcher.judge else NOT_OBSERVED


def _forced_picks(played: PlayedHand) -> Observation:
    watcher = played.watcher
    return watcher.forced + played.unasked_picks, watcher.picks + played.unasked_picks


SKILL_MEASURES = (
    Measure(
        SKILL,
        "picks",
        "picks earn, per 100 hands",
        _big_bets_won_by_intact_bots,
        "per-100",
        Headline("Skill", "good picks earn", _MORE_SKILL),
        ablation="picks",
    ),
    Measure(
        SKILL,
        "betting",
        "betting earns, per 100",
        _big_bets_won_by_intact_bots,
        "per-100",
        Headline("Skill", "good betting earns", _MORE_SKILL),
        ablation="betting",
    ),
    Measure(
        SKILL,
        "swing",
        "swing of one hand",
        _squared_big_bets,
        "root-mean",
        Headline("Luck", "swing of one hand", Meaning("bigger swings", "smaller swings")),
    ),
    Measure(
        CHOICES,
        "clear",
        "one card is clearly best",
        _clear_picks,
        headline=Headline("Picks", "clear-cut picks", Meaning("easier picks", "closer picks")),
    ),
    Measure(
        CHOICES,
        "forced",
        "forced",
        _forced_picks,
        headline=Headline("Picks", "forced picks", Meaning("less choice", "more choice", "lower")),
    ),
)
SPREAD = Measure(LUCK, "spread", "spread of a hand's result", _squared_chips, "root-mean")


def chips_won_by(name: str) -> Measure:
    return Measure(BOTS, name, name, partial(_chips_won_by, name), "per-100")
