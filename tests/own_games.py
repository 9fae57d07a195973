"""Games in real Python files, and nights of them played through a session."""

import re
from contextlib import closing
from random import Random

from draftpoker import Action
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games
from draftpoker.store.files.game_files import game_named
from draftpoker.store.files.supplied import supply
from tests.example_games import PATHS

NAMES = ["Ann", "Bo", "Cy", "Di"]
MARKET = PATHS["market"].read_text()
FRAGILE = """\
from pathlib import Path
from draftpoker import Ask, Bet, Deal, Option, Rules, Score, Show, phase, scoring


def trip(name, cards):
    if Path(__file__).with_name(name).exists():
        raise ValueError(f"with {cards[0]}")


@phase
def opening(table):
    trip("break-the-deal", table.down(table.live[0]))


@phase
def swap(table):
    for seat in table.live:
        count = 1 if Path(__file__).with_name("offer-less").exists() else 2
        yield Ask(seat, "Which?", [Option(f"Way {n}") for n in range(count + 1)])
        trip("break-a-move", table.down(seat))


@scoring
def top(hand):
    trip("break-the-showdown", hand.down)
    return Score(10**12 + max(hand.down), "=top [b]card")


RULES = Rules(game="fragile", scoring=[top], schedule=[Deal(3), opening(), swap(), Bet(), Show(1)])
"""


def write(path, source=MARKET):
    path.parent.mkdir(exist_ok=True)
    path.write_text(source)
    return path


def start(path, players=3, **settings):
    table = new_table([game_named(str(path))], NAMES[:players], (), 50, seed=1)
    return Session.start(Database(), table.with_doubling(settings.get("doubling", 0)))


def resume(*files):
    with closing(Database()) as database:
        return Session.resume(database, list_games(database)[0].key, supply(files))


def move(session, rng):
    decision = session.view(session.turn).decision
    if decision.is_bet:
        folds = decision.to_call and rng.random() < 0.3
        bets = decision.most and rng.random() < 0.3
        action = decision.wager(decision.least) if bets else decision.check_or_call
        session.play(Action(decision.seat, "fold") if folds else action)
    else:
        session.play(rng.choice(decision.actions))


def play_night(path, hands=3, moves=4, **settings):
    """So many hands, and then so many moves of the next, unless that is None."""
    session, rng = start(path, **settings), Random(2)
    for number in range(hands):
        while session.turn is not None:
            move(session, rng)
        if moves is not None or number < hands - 1:
            session.next_hand()
    for _ in range(moves or 0):
        move(session, rng)
    session.close()
    return session


def names_a_card(text):
    return bool(re.search(r"with [2-9TJQKA][cdhs]\b", text))
