"""Learn every preset afresh, for every size of table, into the package."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from itertools import product

from draftpoker import DraftPokerError, load_rules
from draftpoker.bots.learning.library import SHIPPED, draft_of, file_name, learn_copies, write
from draftpoker.store.rules_file import presets


def preset_drafts():
    drafts = {}
    for players, preset in product((6, 2, 3, 4, 5, 7, 8, 9, 10), presets()):
        with suppress(DraftPokerError):
            draft = draft_of(load_rules(preset.path).for_players(players))
            drafts.setdefault(draft, f"{preset.name} for {players}")
    return drafts


if __name__ == "__main__":
    for old in SHIPPED.glob("*.gz"):
        old.unlink()
    with ProcessPoolExecutor() as workers:
        for draft, name in preset_drafts().items():
            write(SHIPPED / file_name(draft), learn_copies(draft, workers.map))
            print(name, flush=True)
