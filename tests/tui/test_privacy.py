"""Two hands that differ only in what a viewer may not know must look the same to that viewer."""

from random import Random

import pytest
from draftpoker.tui.paint.table import draw_table
from textual import events

from draftpoker import Hand
from draftpoker.cli.common import rules_from
from draftpoker.engine.table import Table
from draftpoker.session import Session
from draftpoker.store.database import Database
from draftpoker.tui.crash import Crash
from draftpoker.tui.paint.canvas import Appearance, Canvas
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.table.hotseat import HotSeat
from tests.random_play import random_hand
from tests.tui.driving import LARGE, NAMES, SMALL, running, table_of
from tests.twins import twin


def played_out(hand, rng):
    while (seat := hand.turn) is not None:
        actions = hand.decision(seat).actions
        action = rng.choice(actions)
        hand.play(actions[1] if action.kind == "fold" and rng.random() < 0.7 else action)
    return hand.record


def hand_of(source, players, rng):
    rules = rules_from(source)
    return played_out(
        Hand(rules, [60] * players, rules.shuffled_deck(rng), players=NAMES[:players]), rng
    )


def up_to(record, steps):
    return record._replace(actions=record.actions[:steps])


class Unsaved:
    def save(self, table, hand):
        pass


def pictures(record, is_open, size):
    seat = HotSeat(Session(Unsaved(), Table.around(record), record.replay()))
    if is_open:
        seat.open()
    for seat.remembering in (False, True)[: 1 + is_open]:
        canvas = Canvas(*size, Appearance())
        draw_table(canvas, seat, "", 1)
        yield [list(canvas.strip(y)) for y in range(size[1])], canvas.hotspots


@pytest.mark.parametrize("seed", range(12))
def test_the_table_at_every_step_under_random_rules(seed):
    rng, size = Random(seed), (SMALL, LARGE)[seed % 2]
    record = played_out(random_hand(rng), rng)
    for steps in range(len(record.actions) + 1):
        position = up_to(record, steps)
        for viewer in {None, position.replay().turn}:
            other, is_open = twin(position, viewer, rng), viewer is not None
            assert list(pictures(position, is_open, size)) == list(pictures(other, is_open, size))


def test_the_comparison_can_fail():
    rng = Random(1)
    position = up_to(hand_of("yoker", 4, rng), 0)
    other = twin(position, None, rng)
    assert list(pictures(position, True, SMALL)) != list(pictures(other, True, SMALL))


async def screens_through(record, viewer, tmp_path, monkeypatch):
    """Play the last move, and then all that the viewer could do: look, undo, quit and resume."""
    monkeypatch.setenv("DRAFTPOKER_HOME", str(tmp_path))
    before, last, seen = up_to(record, len(record.actions) - 1), record.actions[-1], []
    async with running(Table.around(before), position=before) as g:
        await g.press("space")
        choices = [choice.action for choice in g.hotseat.chooser.choices]
        await g.press(*["right"] * (choices.index(last) + 1), "enter", "escape")
        seen.append(g.look)
        for keys in (["l"], ["escape", "u"], ["escape"]):
            await g.type(*keys)
            seen.append(g.look)
    async with running() as g:
        await g.type("r")
        seen.append(g.look)
        for key in ("space", "m") if viewer is not None else ():
            await g.press(key)
            seen.append(g.look)
    async with running(Table.around(before), position=before) as g:
        g.hotseat.play(last)
        await g.type("u", "y")
        seen.append(g.look)
    return seen


@pytest.mark.parametrize(
    ("source", "players", "steps"),
    [("yoker", 4, 1), ("yoker", 4, 20), ("yoker", 2, 9), ("five-card-draft", 3, 2)],
)
@pytest.mark.parametrize("is_public", [True, False])
async def test_the_running_game_with_undo_and_resume(
    source, players, steps, is_public, tmp_path, monkeypatch
):
    rng = Random(steps)
    record = up_to(hand_of(source, players, rng), steps)
    viewer = None if is_public else record.replay().turn
    ours = await screens_through(record, viewer, tmp_path / "a", monkeypatch)
    theirs = await screens_through(twin(record, viewer, rng), viewer, tmp_path / "b", monkeypatch)
    assert ours == theirs


async def replay_screens(record, viewer):
    async with running(opening=lambda app: app.push_screen(Replay(record))) as g:
        if viewer is not None:
            await g.type("v")
            await g.choose(NAMES[viewer])
        seen = []
        for key in [*["right"] * len(record.actions), "g", "l"]:
            await g.press(key)
            seen.append(g.look)
        return seen


@pytest.mark.parametrize(
    ("source", "players"), [("yoker", 4), ("yoker", 2), ("five-card-draft", 3)]
)
@pytest.mark.parametrize("viewer", [None, 1])
async def test_the_replay_from_one_seat(source, players, viewer):
    rng = Random(3)
    record = hand_of(source, players, rng)
    other = twin(record, viewer, rng)
    assert other != record
    assert await replay_screens(record, viewer) == await replay_screens(other, viewer)


@pytest.mark.parametrize("peek", ["betting", "showdown"])
async def test_peek_hides_everything_that_would_give_the_picks_away(peek):
    async with running(table_of(peek=peek), LARGE) as g:
        await g.turn()
        await g.press("space")
        kept = g.hotseat.chooser.choices[0].action.card
        await g.press("1", "enter")
        assert g.hotseat.private.seat == 1
        for key in ("m", "m", "h"):
            await g.press(key)
            assert not g.shows(kept) and "high" not in g.text


@pytest.mark.parametrize("way", ["?", "q", "t", "l", "s", "ctrl+c", "blur", "suspend", "shrink"])
async def test_cards_close_when_anything_interrupts(way):
    async with running(table_of()) as g:
        await g.press("space")
        pack = g.hotseat.private.decision.cards
        if way == "blur":
            g.app.post_message(events.AppBlur())
        elif way == "suspend":
            g.app.app_resume_signal.publish(g.app)
        elif way == "shrink":
            await g.pilot.resize_terminal(79, 24)
        else:
            await g.press(way)
        await g.pilot.pause()
        assert g.hotseat.private is None
        assert not any(g.shows(card) for card in pack)


async def test_there_is_no_command_palette():
    async with running(table_of()) as g:
        await g.type("ctrl+p")
        assert g.showing == "TableScreen"


async def test_a_crash_prints_no_cards_and_loses_nothing(data_home, monkeypatch, capsys):
    def fail(self):
        deck = self.session.view(0).decision.cards  # noqa: F841
        raise RuntimeError("planted")

    monkeypatch.setattr(HotSeat, "open", fail)
    with pytest.raises(Crash):
        async with running(table_of()) as g:
            await g.pilot.press("space")
    printed = "".join(capsys.readouterr())
    assert "draftpoker resume" in printed and "Traceback" not in printed
    report = (data_home / "crash.txt").read_text()
    assert "RuntimeError: planted" in report and "deck =" not in report
    assert Database().exists
