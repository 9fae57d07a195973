"""A designer's questions at the terminal: answering them, and what the others see meanwhile."""

import re
from random import Random

import pytest

from draftpoker import Action, Ask, Bet, Option, phase
from draftpoker.engine.cards.card import face
from draftpoker.engine.table import Table
from draftpoker.tui.replay.screen import Replay
from draftpoker.tui.table.scenes.director import scene_of
from draftpoker.tui.table.states import PublicMove, Summoning
from tests import example_games
from tests.awkward_games import SCHEDULES, at_each_question, dealt, long_text
from tests.tui.driving import LARGE, OWN_KEY, SMALL, running, table_of
from tests.tui.mashing import check_privacy, mash_once
from tests.tui.painting import cells_of, hotseat_at, painted, played_out, text_of, up_to
from tests.tui.test_nothing_overlaps import watched
from tests.tui.test_privacy import scenes
from tests.twins import twin

WITH_QUESTIONS = [
    *("auction", "cut_and_choose", "draw_and_declare", "keep_and_burn", "market", "turn_order"),
    *("grid", "guts", "sealed_bid", "spy"),
]


def first_question(name, players=3):
    return next(at_each_question(dealt(name, players), Random(1)))


def opened(record, bots=()):
    hotseat = hotseat_at(record, bots)
    hotseat.open(hotseat.awaited)
    return hotseat


def at(record):
    return running(Table.around(record), position=record)


def words_of(hotseat):
    return " ".join(text_of(painted(hotseat)).split())


@pytest.mark.slow
@pytest.mark.parametrize("name", [*example_games.NAMES, "peek", "swap"])
@pytest.mark.sweep(2)
def test_twins_look_the_same_at_every_step(name):
    rng = Random(1)
    record = played_out(dealt(name), rng, folding=0)
    for steps in range(len(record.actions)):
        position = up_to(record, steps)
        viewer = None if steps % 2 else rng.randrange(3)
        if position.actions and position.actions[-1].kind == "choose" and name != "peek":
            assert motions(position) == motions(twin(position, None, rng, turned=()))
        if name != "peek" or viewer is None:  # A twin does not follow cards shown with no choice.
            assert scenes(position, viewer) == scenes(twin(position, viewer, rng), viewer)


def motions(record):
    hotseat = hotseat_at(up_to(record, len(record.actions) - 1))
    hotseat.play(record.actions[-1])
    return scene_of(hotseat)


def test_a_secret_question_shows_only_that_it_was_answered():
    declaring = list(at_each_question(dealt("draw_and_declare"), Random(1)))[3]
    pictures = []
    for answer in (0, 1):
        hotseat = hotseat_at(declaring)
        assert isinstance(hotseat.state, Summoning) and "who has a choice" in words_of(hotseat)
        hotseat.open(0)
        assert "High or low?" in words_of(hotseat)
        hotseat.chooser.select(answer)
        hotseat.confirm()
        assert hotseat.state == Summoning(1) and "has chosen" in words_of(hotseat)
        assert "High" not in words_of(hotseat) and "low" not in words_of(hotseat).lower()
        pictures.append(cells_of(painted(hotseat)))
    assert pictures[0] == pictures[1]


@pytest.mark.slow
async def test_the_public_replay_does_not_tell_a_secret_answer():
    record, screens = first_question("wordy"), []
    for action in record.replay().decision(0).actions[:2]:
        replay = Replay(record._replace(actions=(action,)))
        async with running(opening=lambda app, replay=replay: app.push_screen(replay)) as g:
            await g.wait_for("Ann will choose")
            screens.append(g.look)
    assert screens[0] == screens[1]


def reached_by_keys(chooser, keys, depth):
    """The options that some run of up to `depth` of these keys selects."""
    found, runs = set(), [()]
    for _ in range(depth):
        runs = [(*run, key) for run in runs for key in keys if key not in run]
        for run in runs:
            chooser.select(None)
            for key in run:
                chooser.press(key)
            found.add(chooser.action)
    return found - {None}


@pytest.mark.slow
@pytest.mark.parametrize("name", [*WITH_QUESTIONS, "give_away", "swap"])
def test_digits_reach_every_option(name):
    for record in at_each_question(dealt(name), Random(1)):
        chooser = opened(record).chooser
        depth = 3 if name == "draw_and_declare" else 2
        assert reached_by_keys(chooser, "12345678", depth) == set(chooser.decision.actions)


@pytest.mark.slow
def test_arrows_reach_every_one_of_many_cards_and_of_a_long_list():
    for name, arrows in (("wide", ["move"] * 24 + ["step"]), ("numbers", ["step"] * 1024)):
        chooser, reached = opened(first_question(name)).chooser, set()
        for arrow in arrows:
            chooser.move(1) if arrow == "move" else chooser.step(-1)
            reached.add(chooser.action)
        assert reached == set(chooser.decision.actions)


@pytest.mark.slow
async def test_marking_with_arrows_and_the_mouse_and_seeing_what_was_drawn():
    async with at(first_question("draw_and_declare")) as g:
        await g.press("enter", "1", "enter")
        assert g.calls("Ann")
        await g.press(OWN_KEY, "enter", "right", "up", "right", "right", "up")
        first, _, third, fourth, _ = [place.card for place in g.hotseat.chooser.picker.places]
        assert "draw 2" in g.words and "2 to draw" in g.words
        await g.press("escape")
        assert g.hotseat.private and not g.hotseat.chooser.has_selection
        await g.click("Do nothing")
        assert g.hotseat.chooser.picker.effect.lost == ()
        await g.press("1", "3")
        await g.click_at(*g.find(" 4 "))
        await g.click("Enter confirm")
        own = g.session.view(0)
        assert not {first, third, fourth} & set(own.cards) and len(own.fresh) == 3
        assert all(map(g.shows, own.fresh)) and "Only Ann should" in g.text
        await g.press("space")
        assert g.calls("Bo") and "drew 3" in g.text


@pytest.mark.slow
async def test_a_long_list_turns_its_pages():
    async with at(first_question("numbers")) as g:
        await g.press(OWN_KEY, "end")
        assert "▶1024 Bid number 1024" in g.text and "VALUE" not in g.text
        await g.press("5", "1", "2", "pagedown")
        assert "▶ 517 Bid number 517" in g.text
        await g.click("▼")
        await g.press("enter")
        assert g.session._hand.record.actions[-1].amount > 517


def test_the_longest_prompt_and_label_can_be_read_in_secret_and_in_the_open():
    hotseat = opened(first_question("wordy"))
    for _ in range(2):
        hotseat.chooser.press("3")
        assert all(each in words_of(hotseat) for each in ("<b>[red]Prompt", "FINIS", "END2"))
        hotseat.confirm()
        hotseat.close()


def test_an_open_question_is_answered_at_the_table_and_watched_when_a_bot_has_it():
    record = first_question("auction")
    hotseat = opened(record)
    hotseat.close()
    assert isinstance(hotseat.state, PublicMove)
    watching = hotseat_at(record, ["caller" if at == hotseat.awaited else None for at in range(3)])
    for words in map(words_of, (hotseat, watching)):
        assert all(each in words for each in ("Buy it for 3?", ", pay 3", "Pass"))


def test_all_that_is_said_in_one_move_is_shown_with_the_wild_ranks_and_the_middle():
    hotseat = opened(first_question("gossip"))
    hotseat.play(hotseat.chooser.decision.actions[0])
    for step in (hotseat.close, lambda: hotseat.open(1)):
        step()
        words = words_of(hotseat)
        wanted = ["First news", "Second news", "OVER", "Wild: 7", "middle"]
        assert all(each in words for each in [*wanted, *map(face, hotseat.public.flop)])
        assert "flop" not in words


@pytest.mark.parametrize("peek", ["any-time", "showdown"])
def test_a_player_is_called_to_see_cards_shown_with_no_choice(peek):
    hotseat = hotseat_at(dealt("peek", peek=peek).record)
    hand, shown = hotseat.session._hand, {}
    while not hotseat.ending:
        assert "Shown only" not in words_of(hotseat)
        if isinstance(hotseat.state, PublicMove):
            assert hotseat.awaited in shown or hotseat.public.phase_index == 1
            hotseat.play(hotseat.chooser.decision.check_or_call)
            continue
        hotseat.open(seat := hotseat.awaited)
        if "Shown only to you" in words_of(hotseat):
            shown[seat] = words_of(hotseat)
        hotseat.close()
    for seat in range(3):
        assert all(face(card) in shown[seat] for card in hand.view(seat).looks[-1].seen)


def test_a_cancelled_hand_shows_the_whole_of_a_long_reason():
    hotseat, reason = opened(first_question("wide")), long_text("game.py, line 9:", "END")
    hotseat.session.cancel_hand(reason)
    hotseat.sync()
    assert reason in words_of(hotseat) and "Deal again" in words_of(hotseat)
    assert not watched(scene_of(hotseat), SMALL).faults


def scenes_of(name, players):
    """The first and the last question, open and closed, the bet after, and the showdown."""
    hand = dealt(name, players)
    records = list(at_each_question(hand, Random(1))) or [up_to(hand.record, players)]
    for record in {records[0], records[-1], up_to(hand.record, len(records[-1].actions) + 1)}:
        hotseat = hotseat_at(record)
        if hotseat.ending:
            continue
        yield scene_of(hotseat)
        hotseat.open(hotseat.awaited)
        for step in (lambda: None, hotseat.close):
            step()
            yield scene_of(hotseat)
            if hotseat.chooser:
                hotseat.chooser.select(len(hotseat.chooser.decision.actions) - 1)
                yield scene_of(hotseat)
    hotseat = hotseat_at(hand.record)
    for is_last in (False, True):
        hotseat.go_on(to_the_end=is_last)
        yield scene_of(hotseat)


CROWDS = {"market": [2, 5, 9], "keep_and_burn": [3, 6], "auction": [7], "uneven": [2, 5]}


@pytest.mark.slow
@pytest.mark.parametrize("name", {**CROWDS, **SCHEDULES})
@pytest.mark.sweep(2)
def test_nothing_overlaps_or_is_cut_off(name):
    for players in CROWDS.get(name, [2]):
        for number, scene in enumerate(scenes_of(name, players)):
            for size in (SMALL, LARGE) if number % 2 else (SMALL,):
                assert not watched(scene, size).faults, (players, number, size)


@pytest.mark.slow
async def test_mashed_keys_break_nothing_and_show_nothing(monkeypatch):
    monkeypatch.setattr("ifaddr.get_adapters", list)  # A key may ask for phones.
    rng = Random(1)
    async with running(table_of(example_games.example("keep_and_burn"), 3)) as g:
        g.app.exit = lambda: None
        for _ in range(80):
            await mash_once(g, rng)
            check_privacy(g)


def test_a_grid_keeps_its_rows_on_the_smallest_screen():
    hotseat = hotseat_at(first_question("grid", 8))
    hotseat.open(hotseat.awaited)
    for step in (lambda: None, hotseat.close):
        step()
        lines = text_of(painted(hotseat)).splitlines()
        rows = [" +".join(map(face, row)).replace(" +", r"\W*") for row in hotseat.public.grid]
        first = [
            min(y for y, line in enumerate(lines) if re.search(row, line[:45])) for row in rows
        ]
        assert first == sorted(set(first))


def test_a_tag_is_on_its_seat_through_the_showdown_and_so_are_chips_that_are_due():
    hotseat = hotseat_at(played_out(dealt("draw_and_declare"), Random(1), folding=0))
    while not hotseat.ending.is_over:
        assert len(re.findall("(High|Low) ", words_of(hotseat))) == 3
        hotseat.go_on()
    spying = hotseat_at(first_question("spy"))
    spying.play(Action(0, "choose", 2))
    assert "+1 due" in words_of(spying)
    while not spying.ending:
        decision = spying.session.view(spying.awaited).decision
        spying.play(decision.check_or_call if decision.is_bet else decision.actions[0])
    bo = spying.session.seats(())[1]
    assert (bo.stack, bo.due) == ("99", "+1 due")


def test_a_player_is_told_of_a_card_that_was_taken_from_them():
    @phase
    def steals(table):
        yield Ask(0, "", [Option(give=table.down(0)[0], to=1)])

    hand = example_games.hand_of(Bet("left"), steals(), Bet("left"), deck="As", dealt=6)
    hotseat = hotseat_at(hand.record)
    for seat in range(3):
        hotseat.open(seat)
        hotseat.play(Action(seat, "check"))
    assert hotseat.state == Summoning(0) and "A♠" not in words_of(hotseat)
    hotseat.open(0)
    assert "Lost A♠ to Player 2" in words_of(hotseat)
