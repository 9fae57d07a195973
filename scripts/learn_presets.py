"""Learn every preset afresh, for every size of table, into the package."""

from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from itertools import product

from draftpoker import DraftPokerError, WinstonDraft, load_rules
from draftpoker.bots.cache import draft_of
from draftpoker.bots.value_model.self_play import Course, learn
from draftpoker.bots.value_model.shipped import SHIPPED
from draftpoker.bots.value_model.weights_file import MEMBERS, SUFFIX, Ensemble, write_weights
from draftpoker.engine.custom.trial import can_seat
from draftpoker.store.files.rules_file import presets

USUAL_PLAYERS = 6
COURSE = Course(moves=120_000, rounds=16, caution=0.1)


def preset_drafts():
    """Each different draft, with a file name from the first preset and table that play it."""
    drafts = {}
    for players, preset in product((USUAL_PLAYERS, 2, 3, 4, 5, 7, 8, 9, 10), presets()):
        with suppress(DraftPokerError):
            draft = draft_of(load_rules(preset.path).for_players(players))
            table = "" if players == USUAL_PLAYERS else f"-for-{players}"
            drafts.setdefault(draft, f"{preset.name}{table}{SUFFIX}")
    return drafts


def tables_for(draft):
    sizes = range(2, 4 if draft.has_phase(WinstonDraft) else 9)
    return [players for players in sizes if can_seat(draft, players)]


if __name__ == "__main__":
    for old in SHIPPED.iterdir():
        old.unlink()
    with ProcessPoolExecutor() as workers:
        for draft, name in preset_drafts().items():
            members = workers.map(partial(learn, draft, tables_for(draft), COURSE), range(MEMBERS))
            write_weights(SHIPPED / name, draft, Ensemble(members))
            print(name, flush=True)
