"""The main screens as text. After a change that is meant: UPDATE_SNAPSHOTS=1 make test."""

import os
from itertools import count
from pathlib import Path

import pytest

from tests.tui.driving import SMALL, running
from tests.tui.painting import hand_of, hotseat_at, painted, text_of, up_to

FOLDER = Path(__file__).with_name("snapshots")
WIDE = (150, 42)


def curtain():
    return hotseat_at(up_to(hand_of("yoker", 5, 1), 3))


def pick():
    hotseat = hotseat_at(up_to(hand_of("yoker", 5, 1, folding=0), 30))
    hotseat.open(hotseat.awaited)
    hotseat.chooser.select(0)
    return hotseat


def public_move(source, players, phase):
    """The second move of that phase."""
    record = hand_of(source, players, 1, folding=0)
    steps = next(at for at in count() if record.replay(at).view().phase_index == phase)
    hotseat = hotseat_at(up_to(record, steps + 1))
    hotseat.open(hotseat.awaited)
    hotseat.close()
    hotseat.chooser.select(1)
    return hotseat


def showdown(steps):
    hotseat = hotseat_at(hand_of("yoker", 4, 1, folding=0))
    for _ in range(steps):
        hotseat.go_on()
    return hotseat


SCENES = {
    "curtain-small": (curtain, SMALL),
    "curtain-large": (curtain, WIDE),
    "pick-small": (pick, SMALL),
    "pick-large": (pick, WIDE),
    "bet-small": (lambda: public_move("yoker-no-limit", 6, 4), SMALL),
    "flop-small": (lambda: public_move("five-card-draft", 6, 4), SMALL),
    "flop-large": (lambda: public_move("five-card-draft", 6, 4), WIDE),
    "showdown-small": (lambda: showdown(2), SMALL),
    "showdown-large": (lambda: showdown(2), WIDE),
    "result-small": (lambda: showdown(9), SMALL),
}


def check(name, text):
    path = FOLDER / f"{name}.txt"
    if os.environ.get("UPDATE_SNAPSHOTS"):
        path.write_text(text + "\n", encoding="utf-8")
    assert text + "\n" == path.read_text(encoding="utf-8")


@pytest.mark.parametrize("name", SCENES)
def test_the_table(name):
    hotseat, size = SCENES[name]
    check(name, text_of(painted(hotseat(), size)))


async def test_the_home_screen():
    async with running() as g:
        await g.wait_for("? help")
        check("home-small", "\n".join(line.rstrip() for line in g.lines))
