"""Long sweeps. `make test` runs a seeded slice of each, and `make soak` runs all of it."""

import os
from collections import defaultdict
from random import Random

IS_SOAK = bool(os.environ.get("SOAK") or os.environ.get("UPDATE_SNAPSHOTS"))


def size(usually, in_a_soak):
    """What a test's own loop goes through, or how many times."""
    return in_a_soak if IS_SOAK else usually


def beyond_the_slice(items):
    """The cases of tests marked `sweep(n)` that are left for the soak.

    With `sweep(0)` the whole test is, which is only for one whose kind of check another makes.
    """
    cases = defaultdict(list)
    for item in [] if IS_SOAK else items:
        if marker := item.get_closest_marker("sweep"):
            cases[item.path.name, item.originalname, *marker.args].append(item)
    left = []
    for (_, name, kept), sweep in cases.items():
        left += Random(name).sample(sweep, len(sweep))[kept:]
    return left
