"""Learn every preset afresh, for every size of table, into the package."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product

from draftpoker import DraftPokerError, load_rules
from draftpoker.bots.value_model.cache import SHIPPED, draft_of, learn_ensemble
from draftpoker.bots.value_model.weights_file import SUFFIX, write_weights
from draftpoker.store.files.rules_file import presets

USUAL_PLAYERS = 6


def preset_drafts():
    """Each different draft, with a file name from the first preset and table that play it."""
    drafts = {}
    for players, preset in product((USUAL_PLAYERS, 2, 3, 4, 5, 7, 8, 9, 10), presets()):
        with suppress(DraftPokerError):
            draft = draft_of(load_rules(preset.path).for_players(players))
            table = "" if players == USUAL_PLAYERS else f"-for-{players}"
            drafts.setdefault(draft, f"{preset.name}{table}{SUFFIX}")
    return drafts


if __name__ == "__main__":
    for old in SHIPPED.iterdir():
        old.unlink()
    with ProcessPoolExecutor() as workers:
        for draft, name in preset_drafts().items():
            write_weights(SHIPPED / name, draft, learn_ensemble(draft, workers.map))
            print(name, flush=True)
