"""Two hands that differ only in what a viewer may not know must look the same to that viewer."""

from random import Random

import pytest
from textual import events

from draftpoker.engine.table import Table
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.table.scenes.director import scene_of
from tests.random_play import random_hand
from tests.tui.driving import LARGE, NAMES, OWN_KEY, SMALL, running, table_of
from tests.tui.painting import cells_of, hand_of, hotseat_at, painted, played_out, up_to
from tests.twins import twin

FRAMES = [frame / 8 for frame in range(9)]


def scenes(record, viewer):
    """All that `viewer` can bring up, in turn or out of it. Painters see nothing but a scene."""
    hotseat = hotseat_at(record)
    if viewer is not None:
        hotseat.open(viewer)
    found = [scene_of(hotseat)]
    for index in range(len(hotseat.chooser.choices)) if hotseat.chooser else ():
        hotseat.chooser.select(index)
        found.append(scene_of(hotseat))
    if viewer is not None:
        hotseat.state.is_remembering = True
    return [*found, scene_of(hotseat)]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_every_look_and_preview_at_every_step_under_random_rules(seed):
    rng = Random(seed)
    record = played_out(random_hand(rng), rng)
    for steps in range(len(record.actions)):
        position = up_to(record, steps)
        for viewer in {None, position.replay().turn, rng.randrange(len(record.stacks))}:
            assert scenes(position, viewer) == scenes(twin(position, viewer, rng), viewer)


def frames_of_the_last_move(record, size):
    hotseat = hotseat_at(up_to(record, len(record.actions) - 1))
    hotseat.play(record.actions[-1])
    return [cells_of(painted(hotseat, size, progress)) for progress in FRAMES]


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_every_frame_of_a_movement(seed):
    rng, size, moved = Random(seed), (SMALL, LARGE)[seed % 2], 0
    hands = (played_out(random_hand(rng), rng) for _ in range(99))
    record = next(hand for hand in hands if any(move.amount for move in hand.actions))
    last = len(record.actions)
    first_bet = next(at for at, move in enumerate(record.actions, start=1) if move.amount)
    for steps in [*rng.sample(range(1, last), min(9, last - 1)), first_bet, last]:
        position = up_to(record, steps)
        frames = frames_of_the_last_move(position, size)
        assert frames == frames_of_the_last_move(twin(position, None, rng, turned=()), size)
        moved += frames[0] != frames[-1]
    assert moved


def frames_of_a_showdown(record, steps):
    hotseat = hotseat_at(record)
    for _ in range(steps):
        hotseat.go_on()
    return hotseat.ending, [cells_of(painted(hotseat, SMALL, progress)) for progress in FRAMES[::2]]


@pytest.mark.parametrize("seed", range(12))
@pytest.mark.slow
@pytest.mark.sweep(4)
def test_each_step_of_a_showdown_owes_nothing_to_the_hands_still_down(seed):
    rng, steps = Random(seed), 0
    record = played_out(random_hand(rng), rng, folding=0)
    while True:
        ending, frames = frames_of_a_showdown(record, steps)
        assert frames == frames_of_a_showdown(twin(record, None, rng, ending.turned), steps)[1]
        if ending.is_over:
            break
        steps += 1
    assert steps > 2


def test_the_comparisons_can_fail():
    rng, record = Random(1), hand_of("yoker", 4, 1, folding=0)
    assert scenes(up_to(record, 0), 0) != scenes(twin(up_to(record, 0), None, rng), 0)
    other = twin(record, None, rng, turned=())
    assert frames_of_a_showdown(record, 1)[1] != frames_of_a_showdown(other, 1)[1]


async def screens_through(record, viewer, tmp_path, monkeypatch):
    """Play the last move, and then all that the viewer could do: look, undo, quit and resume."""
    monkeypatch.setenv("DRAFTPOKER_HOME", str(tmp_path))
    before, last, seen = up_to(record, len(record.actions) - 1), record.actions[-1], []
    async with running(Table.around(before), position=before) as g:
        await g.type("o", g.key_of(last.seat))
        choices = [choice.action for choice in g.hotseat.chooser.choices]
        await g.press(*["right"] * (choices.index(last) + 1), "enter")
        g.table.conceal()
        await g.pilot.pause()
        seen.append(g.look)
        for keys in (["l"], ["escape", "u"], ["n"]):
            await g.type(*keys)
            await g.pilot.pause()
            seen.append(g.look)
    async with running() as g:
        await g.type("r")
        seen.append(g.look)
        for key in ("o", g.key_of(viewer), "m") if viewer is not None else ():
            await g.type(key)
            seen.append(g.look)
    async with running(Table.around(before), position=before) as g:
        g.hotseat.play(last)
        await g.type("u", "y")
        seen.append(g.look)
    return seen


@pytest.mark.parametrize(
    ("source", "players", "steps"),
    [("yoker", 4, 20), ("yoker", 2, 9), ("five-card-draft", 3, 2)],
)
@pytest.mark.parametrize("is_public", [True, False])
@pytest.mark.sweep(1)
async def test_the_running_game_with_undo_and_resume(
    source, players, steps, is_public, tmp_path, monkeypatch
):
    rng = Random(steps)
    record = up_to(hand_of(source, players, 3), steps)
    viewer = None if is_public else record.replay().turn
    ours = await screens_through(record, viewer, tmp_path / "a", monkeypatch)
    theirs = await screens_through(twin(record, viewer, rng), viewer, tmp_path / "b", monkeypatch)
    assert ours == theirs


async def replay_screens(record, viewer):
    async with running(opening=lambda app: app.push_screen(Replay(record))) as g:
        if viewer is not None:
            await g.type("v")
            await g.choose(NAMES[viewer])
        while any(w.group == "judging" and not w.is_finished for w in g.app.workers):
            await g.pilot.pause(0.01)  # The costliest pick is marked once the coach has found it.
        seen = []
        for key in [*["right"] * len(record.actions), "g", "l"]:
            await g.press(key)
            seen.append(g.look)
        return seen


@pytest.mark.parametrize(
    ("source", "players"), [("yoker", 4), ("yoker", 2), ("five-card-draft", 3)]
)
@pytest.mark.parametrize("viewer", [None, 1])
@pytest.mark.sweep(1)
async def test_the_replay_from_one_seat(source, players, viewer):
    rng = Random(3)
    record = hand_of(source, players, 3)
    other = twin(record, viewer, rng)
    assert other != record
    assert await replay_screens(record, viewer) == await replay_screens(other, viewer)


@pytest.mark.parametrize("peek", ["betting", "showdown"])
async def test_peek_hides_everything_that_would_give_the_picks_away(peek):
    async with running(table_of(peek=peek), LARGE) as g:
        await g.turn()
        await g.press(OWN_KEY)
        kept = g.hotseat.chooser.choices[0].action.card
        await g.press("1", "enter")
        assert g.hotseat.private.seat == 1
        for key in ("m", "m", "h"):
            await g.press(key)
            assert not g.shows(kept) and "high" not in g.text


@pytest.mark.parametrize(
    "way", ["?", "q", "t", "l", "s", "escape", "ctrl+c", "blur", "suspend", "shrink"]
)
@pytest.mark.sweep(4)
async def test_cards_close_when_anything_interrupts(way):
    async with running(table_of()) as g:
        await g.press(OWN_KEY)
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


class Cheat:
    def act(self, view, rng):
        return view.decision.cards


class Blurter:
    def act(self, view, rng):
        raise ValueError(f"I hold {view.decision.cards}")


@pytest.mark.parametrize("bot", [Cheat(), Blurter()])
@pytest.mark.sweep(1)
async def test_a_failing_bot_gives_no_card_away_and_no_deck_until_the_hand_is_over(bot, data_home):
    async with running(table_of(players=3, bots=["x.py:Bad"]), bots={"x.py:Bad": bot}) as g:
        await g.wait_for("Casual plays for it")
        assert not any(
            f"{card}," in g.text or g.shows(card) for card in g.session.view(3).decision.cards
        )
        await g.type("enter")
        assert not list(data_home.glob("bot-errors/*"))
        await g.play_out()
        [details] = data_home.glob("bot-errors/*")
        assert "x.py:Bad" in details.read_text()
