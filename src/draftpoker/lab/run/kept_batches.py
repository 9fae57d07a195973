"""A baseline's batches on the disk, so that each edit of a variant need not play it again."""

import gzip
import json
import zlib
from contextlib import suppress
from functools import cache
from pathlib import Path

import numpy as np

from draftpoker.bots.registry import BUILT_IN, bot_label
from draftpoker.lab.measures.audit import Sums
from draftpoker.lab.run.batches import Batch
from draftpoker.lab.run.plan import Plan, Variant
from draftpoker.store.cache_folder import CacheFolder
from draftpoker.store.files.usercode import names_code

_FOLDER = CacheFolder("simulated")
_PACKAGE = Path(__file__).parents[2]


def can_be_kept(plan: Plan) -> bool:
    """Whether the batches are few, and hang on nothing but the rules and the program."""
    bots = [bot for variant in plan.variants for bot in plan.bots_of(variant).values()]
    are_ours = all(
        isinstance(bot, str) and not names_code(bot) and bot_label(bot) in BUILT_IN for bot in bots
    )
    return (
        bool(plan.looks) and are_ours and not (plan.measures or plan.keeps_rows or plan.keeps_hands)
    )


def load_batches(plan: Plan, variant: Variant, deals_a_batch: int) -> list[Batch] | None:
    """All of the variant's batches, unless they are missing or damaged."""
    with suppress(OSError, EOFError, zlib.error, ValueError):
        data = gzip.decompress(_FOLDER.read(_key(plan, variant, deals_a_batch)) or b"")
        return [
            Batch(
                hands,
                {key: np.array(each) for key, each in samples.items()},
                Sums({tuple(key): count for key, count in audit}),
                {},
            )
            for hands, samples, audit in json.loads(data)
        ]
    return None


def keep_batches(plan: Plan, variant: Variant, deals_a_batch: int, batches: list[Batch]) -> None:
    plain = [
        (each.hands, {k: v.tolist() for k, v in each.samples.items()}, list(each.audit.items()))
        for each in batches
    ]
    data = gzip.compress(json.dumps(plain).encode(), compresslevel=1)
    _FOLDER.write(_key(plan, variant, deals_a_batch), data)


def _key(plan: Plan, variant: Variant, deals_a_batch: int) -> bytes:
    game = variant.rules.to_mapping(), variant.players, plan.lineup(variant)
    run = plan.seed, plan.stack, plan.hands, plan.deals, deals_a_batch
    return json.dumps([game, run, _program()]).encode()


@cache
def _program() -> list[tuple[int, int]]:
    """The size and the time of each of the package's files, so that any change to it is noticed."""
    files = sorted(path for path in _PACKAGE.rglob("*.*") if path.suffix != ".pyc")
    return [(found.st_size, found.st_mtime_ns) for found in map(Path.stat, files)]
