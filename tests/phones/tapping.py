"""Random taps on every phone of a table, with checks on the chips and on what each is sent."""

import json
from collections import Counter
from dataclasses import replace

from draftpoker.engine.custom.trial import can_seat
from draftpoker.engine.games import Game
from tests.example_games import NAMES, example, example_hand
from tests.phones.tables import moves_in, phone, room_at
from tests.phones.test_privacy import sent_at
from tests.random_play import random_hand
from tests.twins import twin

_GIVING_UP = ("use-laptop", "not-me")
_SEAT_COMMANDS = ("rebuy", "sit-out", "come-back")
"""Every phone offers these between hands, so they are tapped less, or they would fill the run."""


def buttons_in(state):
    """Every message that the page could send now."""
    offered = [each for each in state.get("commands", ()) if each["do"] not in _GIVING_UP]
    commands = [
        {"do": each["do"], "id": each["id"]} | choice
        for each in offered
        for choice in [{"at": str(game["at"])} for game in each["games"]] or [{}]
    ]
    decision = state.get("decision", {})
    if not (ask := decision.get("ask")):
        return moves_in(state) * 3 + commands
    taps = [{"do": "mark", "at": each["mark"]} for each in ask["cards"] if each.get("mark")]
    taps += [{"do": "select", "at": each["select"]} for each in ask["entries"]]
    confirming = [{"do": "move", "move": ask["chosen"]["move"]}] * 9 if "chosen" in ask else []
    return [each | {"id": decision["id"]} for each in taps + confirming] + commands


def tap(rng, taps):
    """A night of random rules, an example or several games. Gives the count of each message."""
    hand = example_hand(rng.choice(NAMES), rng) if rng.random() < 0.5 else random_hand(rng)
    room, sent, counts = room_at(hand.record), [], Counter()
    phones, session = [phone(seat) for seat in range(len(hand.stacks))], room.session
    if rng.random() < 0.4:
        others = [Game(example(name)) for name in rng.sample(NAMES, 2)]
        games = [game for game in others if can_seat(game.rules, len(phones))]
        table = session.table.with_games([*session.table.games, *games])
        session.change(replace(table, rotate_every=rng.choice([0, 0, 2])))
    for _ in range(taps):
        states = json.loads(json.dumps(room.states()))
        choices = [(each, message) for each in phones for message in buttons_in(states[each])]
        assert choices, "Nobody has anything to press."
        if rng.random() < 0.02:  # A reload.
            room.disconnect(reloaded := rng.choice(phones))
            room.connect(reloaded)
        is_stale = sent and rng.random() < 0.1
        weights = [1 if message["do"] in _SEAT_COMMANDS else 10 for _, message in choices]
        sent.append(rng.choice(sent) if is_stale else rng.choices(choices, weights)[0])
        room.receive(*sent[-1])
        counts[sent[-1][1]["do"]] += 1
        record, view = session._hand.record, session.view()
        due = 0 if view.outcome else sum(each.chips for each in session._hand._state.transfers)
        assert sum(view.stacks) + view.pot + due == sum(record.stacks)
        if session.to_act and rng.random() < 0.05:
            viewer = rng.randrange(len(record.stacks))
            assert sent_at(record, viewer) == sent_at(twin(record, viewer, rng, ()), viewer)
    return counts
