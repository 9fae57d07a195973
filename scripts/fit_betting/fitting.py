"""The iterations of a fit, for one game."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from statistics import fmean

from benchmarks.branching import CachingCasual, deal, play_out
from benchmarks.late_wagers import BLUFFS, late_wagers
from draftpoker import load_rules
from draftpoker.bots.betting.parameters import Parameters, Style
from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.rules.options import TABLE_SIZES
from scripts.fit_betting.close_decisions import Sample, Sampler
from scripts.fit_betting.field import BestReplies, lineup
from scripts.fit_betting.step import Range, step

_START = tomllib.loads(Path(__file__).with_name("start.toml").read_text(encoding="utf-8"))
RANGES = {
    group: {name: Range(*each) for name, each in table.items()} for group, table in _START.items()
}
_RATE = 0.35

Tables = dict[str, dict[str, float]]
"""Parameters as their file has them: by group, and then by name."""


def fit(game: str, iterations: int, hands: int, seed: int) -> Tables:
    """The mean parameters of the later half of the iterations, which evens out their noise."""
    tables = {group: {name: r.start for name, r in RANGES[group].items()} for group in RANGES}
    replies, history, rng = BestReplies(), [], Random(f"fit {game} {seed}")
    for iteration in range(1, iterations + 1):
        samples = list(_samples(Parameters.from_tables(tables), game, hands, replies, rng))
        tables = {group: _stepped(group, values, samples) for group, values in tables.items()}
        history.append(tables)
        print(
            f"{game}: iteration {iteration} of {iterations}, "
            f"{len(samples):,} close decisions, {replies.update():.0%} of late bluffs won",
            flush=True,
        )
    later = history[iterations // 2 :]
    return {
        group: {name: round(fmean(each[group][name] for each in later), 3) for name in values}
        for group, values in tables.items()
    }


def _stepped(
    group: str, values: Mapping[str, float], samples: Sequence[Sample]
) -> dict[str, float]:
    own = [sample for sample in samples if sample.group == group]
    stepped = step(list(values.values()), list(RANGES[group].values()), own, _RATE)
    return dict(zip(values, stepped, strict=True))


def _samples(
    parameters: Parameters, game: str, hands: int, replies: BestReplies, rng: Random
) -> Iterator[Sample]:
    """The close decisions of so many new hands, with as many seats at each size of table."""
    style, sampler = Style(parameters=parameters), Sampler(parameters, rng)
    preset = load_rules(game)
    tables = {size: preset.for_players(size) for size in TABLE_SIZES if can_seat(preset, size)}
    for players in rng.choices(list(tables), [1 / size for size in tables], k=hands):
        rules = tables[players]
        bots = lineup(players, style, rng)
        played = play_out(deal(rules, players, rng), bots, rng)
        yield from sampler.calls(played, bots, weight=1)
        yield from sampler.wagers(played, bots)
        if all(isinstance(bot, CachingCasual) for bot in bots):
            for wager in late_wagers(played, bots, (*BLUFFS, "value"), rng):
                yield from sampler.calls(wager.line, bots, replies.weigh(players, wager))
