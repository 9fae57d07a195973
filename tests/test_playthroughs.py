"""Seeded hands of every preset, with the bots' moves, compared with a record of them.

Any change to the engine, the features or the bots that alters one move shows here. When that is
meant, record them again with UPDATE_SNAPSHOTS=1.
"""

import os
from pathlib import Path
from random import Random

import pytest

from draftpoker import Hand, load_bot, load_rules
from draftpoker.store.files.rules_file import presets

RECORDS = Path(__file__).parent / "fixtures/playthroughs"
TABLES = (
    *[["casual", "careful", "bold", "easy", "casual"]] * 3,
    ["sharp:300", "casual", "caller"],
)


def playthrough(rules):
    rng = Random(1)
    for number, names in enumerate(TABLES, start=1):
        names = names[:3] if rules.draft == "winston" else names
        bots = [load_bot(name) for name in names]
        hand = Hand(rules, [100] * len(bots), rules.shuffled_deck(rng), dealer=1, number=number)
        while (seat := hand.turn) is not None:
            hand.play(bots[seat].act(hand.view(seat, perfect_memory=True), rng))
        yield f"hand {number}: {' '.join(names)}"
        yield f"moves: {', '.join(map(str, hand.record.actions))}"
        yield f"log: {', '.join(map(event_text, hand.view().log))}"
        yield f"cards: {[hand.view(seat).cards for seat in range(len(bots))]}"
        yield f"stacks: {hand.stacks}"


def event_text(event):
    seat = [] if event.seat is None else [f"p{event.seat + 1}"]
    return " ".join(map(str, [*seat, event.kind, event.amount, *event.cards]))


@pytest.mark.parametrize("name", [preset.name for preset in presets()])
@pytest.mark.slow
@pytest.mark.sweep(5)
def test_a_preset_plays_as_recorded(name):
    played, record = list(playthrough(load_rules(name))), RECORDS / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        record.write_text("\n".join(played) + "\n")
    assert played == record.read_text().splitlines()
