"""A designer's questions on phones: answering them, and what the others are sent meanwhile."""

import json
from itertools import permutations
from random import Random

import pytest
from playwright.async_api import expect

from draftpoker.engine.cards.naming import card_name
from tests import example_games
from tests.awkward_games import at_each_question, dealt
from tests.phones.browsers import SMALLEST, button, chromium, needs_chromium, open_phone
from tests.phones.tables import phone, room_at, serving, token_of
from tests.phones.test_page import WHAT_IS_OUT_OF_SIGHT
from tests.phones.test_privacy import sent_at
from tests.sweeps import size
from tests.tui.painting import played_out, up_to
from tests.tui.test_questions import WITH_QUESTIONS, first_question
from tests.twins import twin


def state_of(room, seat):
    return room.states()[phone(seat)]


def tap(room, seat, verb, at):
    room.receive(phone(seat), {"do": verb, "id": room.session.decision_id(seat), "at": at})


@pytest.mark.slow
@pytest.mark.parametrize("name", example_games.NAMES)
@pytest.mark.sweep(4)
def test_twins_are_sent_the_same_bytes_at_every_step(name):
    rng = Random(2)
    record = played_out(dealt(name), rng, folding=0)
    for steps in range(len(record.actions) + 1):
        position, viewer = up_to(record, steps), rng.randrange(3)
        assert sent_at(position, viewer) == sent_at(twin(position, viewer, rng, ()), viewer)


def test_others_are_sent_nothing_of_a_secret_question_or_its_marks_or_its_answer():
    declaring, sent = list(at_each_question(dealt("draw_and_declare"), Random(1)))[3], []
    for answer in "01":
        room = room_at(declaring)
        before = state_of(room, 0)
        tap(room, 2, "select", answer)
        assert state_of(room, 0) == before
        move = state_of(room, 2)["decision"]["ask"]["chosen"]["move"]
        room.receive(phone(2), {"do": "move", "id": room.session.decision_id(2), "move": move})
        assert room.session.to_act == (0, 1)
        sent.append(state_of(room, 0))
    assert sent[0] == sent[1]
    drawing = room_at(first_question("draw_and_declare"))
    assert "Discard up to three" in json.dumps(state_of(drawing, 0)["prompt"])
    assert "Discard" not in json.dumps(state_of(drawing, 1) | {"rules": None})


@pytest.mark.slow
@pytest.mark.parametrize("name", [*WITH_QUESTIONS, "give_away"])
def test_taps_reach_every_option(name):
    for record in list(at_each_question(dealt(name), Random(1)))[::3]:
        seat = record.replay().turn
        room, moves = room_at(record, [seat]), set()

        def ask(room=room, seat=seat):
            return state_of(room, seat)["decision"]["ask"]

        marks = [each["mark"] for each in ask()["cards"] if each["mark"]]
        most = {"draw_and_declare": 3, "keep_and_burn": 2}.get(name, 1)
        for run in (run for n in range(most + 1) for run in permutations(marks, n)):
            if list(run) != sorted(run):
                continue
            room._pickers.clear()
            for mark in run:
                tap(room, seat, "mark", mark)
            moves.add((marked := ask()).get("chosen", {}).get("move"))
            for entry in marked["entries"]:
                tap(room, seat, "select", entry["select"])
                moves.add(ask()["chosen"]["move"])
        count = len(room.session.view(seat).decision.options)
        assert moves - {None} == {f"choose {n + 1}" for n in range(count)}


def test_a_stale_or_senseless_tap_changes_nothing():
    room = room_at(first_question("keep_and_burn"))
    before = room.states()
    for verb, at in [("mark", "6"), ("mark", "-1"), ("mark", "x"), ("select", "0"), ("mark", "")]:
        tap(room, 0, verb, at)
    room.receive(phone(0), {"do": "mark", "id": room.session.decision_id(0)})
    room.receive(phone(0), {"do": "mark", "id": "old", "at": "0"})
    room.receive(phone(1), {"do": "mark", "id": room.session.decision_id(0), "at": "0"})
    assert room.states() == before


def test_a_public_question_is_watched_and_no_value_is_sent():
    record = list(at_each_question(dealt("numbers"), Random(1)))[1]
    states = room_at(record).states()
    [watched] = states[phone(1)]["watched"]
    assert watched["title"][-1] == "Name a number" and len(watched["entries"]) == 1024
    assert "VALUE" not in json.dumps(list(states.values()))


def test_a_peek_goes_to_its_own_phone_until_that_seat_moves():
    room = room_at(dealt("peek").record)
    session = room.session

    def check():
        session.play(session.view().decision.check_or_call)

    for _ in range(3):
        check()
    seat, states = session.turn, room.states()
    for card in session.view(seat).looks[-1].seen:
        told = [
            each for each, state in states.items() if card_name(card) in str(state | {"rules": 0})
        ]
        assert told == [phone(seat)] and card_name(card) in str(state_of(room, seat)["news"])
    check()
    assert state_of(room, seat)["news"] == []


@needs_chromium
async def test_marking_cards_and_choosing_from_a_list_in_a_browser():
    room = room_at(first_question("draw_and_declare"))
    session = room.session
    first, second = session.view(0).cards[:2]
    async with chromium() as browser, serving(room) as server:
        page = await open_phone(browser, server.url, SMALLEST, token_of(0))
        await expect(button(page, "Tap 1 to 3 cards")).to_be_disabled()
        for card in (first, second):
            await button(page, card_name(card)).click()
        await button(
            page, f"Confirm: Discard {card_name(first)} {card_name(second)}, draw 2"
        ).click()
        await page.get_by_text("Waiting for Bo").first.wait_for()
        assert session.view(0).looks[-3].lost == tuple(sorted([first, second]))
        for seat in (1, 2):
            session.play(session.view(seat).decision.actions[0])
        while session.view().decision:
            session.play(session.view().decision.check_or_call)
        await button(page, "Low").click()
        await expect(button(page, "Low")).to_have_attribute("aria-pressed", "true")
        await button(page, "Confirm: Low").click()
        await page.get_by_text("Waiting for Bo and Cy").first.wait_for()
        assert session.view(0).status.chosen.label == "Low" and not page.errors


@needs_chromium
async def test_no_examples_question_needs_scrolling_on_the_smallest_phone():
    hidden = {}
    async with chromium() as browser:
        for name in WITH_QUESTIONS[:: size(4, 1)]:
            room = room_at(record := first_question(name, 6))
            seat = record.replay().turn
            for place in "01":
                tap(room, seat, "mark", place)
            async with serving(room) as server:
                page = await open_phone(browser, server.url, SMALLEST, token_of(seat))
                await page.get_by_text("Your turn").first.wait_for()
                if found := await page.evaluate(WHAT_IS_OUT_OF_SIGHT) or page.errors:
                    hidden[name] = found[0]
                await page.context.close()
    assert hidden == {}
