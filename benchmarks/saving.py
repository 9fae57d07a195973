"""Saving and resuming cost the same however long the night has been."""

import os
from collections.abc import Callable
from contextlib import closing
from functools import cache, partial
from pathlib import Path
from random import Random
from time import perf_counter

from benchmarks.frame import interleaved, row
from draftpoker import Rules
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games


def database_of(hands: int) -> Database:
    home = os.environ["DRAFTPOKER_HOME"]
    os.environ["DRAFTPOKER_HOME"] = str(Path(home, str(hands)))
    try:
        database = Database()
        fill(hands, database.path)
    finally:
        os.environ["DRAFTPOKER_HOME"] = home
    return database


@cache
def fill(hands: int, path: Path) -> None:
    """Play so many hands, saving each once."""
    table, rng = new_table(Rules(), list("ABCDEF"), (), 10**6, seed=1), Random(1)
    with closing(Database()) as database, closing(Session.start(database, table)) as session:
        for _ in range(hands):
            table, hand = table.deal(rng)
            while (seat := hand.turn) is not None:
                hand.play(rng.choice(hand.decision(seat).actions))
            table = table.settle(hand)
            session.saved.save(table, hand)
        session.saved.save(*table.deal(rng))


def resume(database: Database) -> Session:
    return Session.resume(database, list_games(database)[0].key)


def resuming(hands: int) -> float:
    with closing(database_of(hands)) as database:
        start = perf_counter()
        with closing(resume(database)):
            return 1000 * (perf_counter() - start)


def acting(hands: int) -> float:
    """One pick, then taken back, so that every sample meets the same position."""
    with closing(database_of(hands)) as database, closing(resume(database)) as session:
        action = session.view(session.turn).decision.actions[0]
        start = perf_counter()
        session.play(action)
        took = perf_counter() - start
        session.undo()
        return 1000 * took


def late_and_early(sample: Callable[[int], float]) -> tuple[float, float]:
    return interleaved(partial(sample, 5000), partial(sample, 50), rounds=41)


@row("resume-after-5,000-hands", peer="after 50", unit="ms", at_most=1.5)
def resume_late() -> tuple[float, float]:
    return late_and_early(resuming)


@row("action-after-5,000-hands", peer="after 50", unit="ms", at_most=1.5)
def act_late() -> tuple[float, float]:
    return late_and_early(acting)
