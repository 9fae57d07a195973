"""Plays at random until it is killed, printing each action once it is saved."""

import sys
from random import Random

from draftpoker import Rules
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_list import list_games

STACK = 10_000


def step(session, rng):
    if session.turn is None:
        session.next_hand()
        return None
    action = rng.choice(session.view(session.turn).decision.actions)
    session.play(action)
    return action


def main():
    database, rng = Database(), Random(sys.argv[1])
    if games := list_games(database):
        session = Session.resume(database, games[0].key)
    else:
        session = Session.start(database, new_table(Rules(), ["Ann", "Bo", "Cy", "Di"], (), STACK))
    while True:
        if action := step(session, rng):
            assert not session.warning
            print(session.view().number, action, flush=True)


if __name__ == "__main__":
    main()
