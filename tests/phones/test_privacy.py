"""Two hands that differ only in what a seat may not know send its phone the very same bytes."""

import asyncio
import json
from random import Random

import pytest

from draftpoker.store.files.rules_file import presets
from tests.phones.tables import client, phone, room_at, serving, token_of
from tests.random_play import random_hand
from tests.tui.painting import hand_of, played_out, up_to
from tests.twins import twin

STRANGER, ASKER = phone(50), phone(51)


def sent_at(record, viewer, reveal_steps=0):
    """The state of that seat's phone, or for None those of phones with no seat."""
    room = room_at(record)
    for _ in range(reveal_steps):
        room.session.go_on()
    for unseated in (STRANGER, ASKER):
        room.connect(unseated)
    room.receive(ASKER, {"do": "join", "id": "0"})
    states = room.states()
    return json.dumps(
        [states[STRANGER], states[ASKER]] if viewer is None else states[phone(viewer)]
    )


def check_every_step(record, rng):
    for steps in range(len(record.actions)):
        position = up_to(record, steps)
        for viewer in {None, position.replay().turn, rng.randrange(len(record.stacks))}:
            assert sent_at(position, viewer) == sent_at(twin(position, viewer, rng), viewer)
    reveal, steps = room_at(record).session.reveal, 0
    while True:
        for viewer in [None, *range(len(record.stacks))]:
            other = twin(record, viewer, rng, reveal.turned)
            assert sent_at(record, viewer, steps) == sent_at(other, viewer, steps)
        if reveal.is_over:
            return
        reveal.go_on()
        steps += 1


@pytest.mark.slow
@pytest.mark.parametrize("name", [preset.name for preset in presets()])
@pytest.mark.sweep(1)
def test_every_step_of_every_preset_and_of_its_showdown(name):
    check_every_step(hand_of(name, 3 if "winston" in name else 4, 1, folding=0.1), Random(1))


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_under_random_rules(seed):
    rng = Random(seed)
    check_every_step(played_out(random_hand(rng), rng), rng)


def test_the_comparisons_can_fail():
    rng, record = Random(1), hand_of("yoker", 4, 1, folding=0)
    assert sent_at(up_to(record, 0), 0) != sent_at(twin(up_to(record, 0), 1, rng), 0)
    assert sent_at(record, 0, 2) != sent_at(twin(record, 0, rng, turned=()), 0, 2)


async def frames_of_a_whole_hand(record, viewer):
    room = room_at(up_to(record, 0))
    async with (
        serving(room) as server,
        client(server.url, token_of(viewer)) as own,
        client(server.url) as stranger,
    ):
        for action in [None, *record.actions]:
            if action:
                room.session.play(action)
            for each, who in ((own, phone(viewer)), (stranger, None)):
                await asyncio.sleep(0)
                now = json.loads(json.dumps(room.states().get(who)))
                await each.until(lambda state, now=now: now in (None, state))
        return own.frames, stranger.frames


@pytest.mark.parametrize("name", ["yoker", "five-card-draft", "anaconda"])
@pytest.mark.sweep(1)
async def test_the_frames_on_the_wire(name):
    record = hand_of(name, 4, 2, folding=0)
    ours = await frames_of_a_whole_hand(record, 1)
    assert ours == await frames_of_a_whole_hand(twin(record, 1, Random(1), turned=()), 1)
    assert len(ours[0]) > 20 and len(ours[1]) == 1
