"""The end of a hand, a step at a time."""

import pytest

from draftpoker import Rules
from draftpoker.text.lines import plain
from draftpoker.text.story import story_of
from tests.tui.driving import LARGE, OWN_KEY, position, running, table_of

DEALT = Rules(game="own", schedule=["deal 5 down", "bet"], ante=5)
KINGS_TWOS_ACES = "Ks Kh 3c 4d 7h 2s 2h 5c 6d 9h As Ah 8c 9d Jh"


async def test_it_waits_with_no_result_and_then_turns_one_hand_at_a_time():
    async with running(**position(DEALT, [50] * 3, KINGS_TWOS_ACES)) as g:
        await g.play_to_the_showdown()
        await g.type("l", "s", "t", "r", "n")
        assert g.showing == "TableScreen" and "Turn the hands over" in g.text
        assert "Pot 15" in g.text and "60" not in g.text and "♥" not in g.text
        for said in ("twos is the hand to beat", "aces takes the lead", "kings loses to Cy"):
            await g.press("space")
            assert f"Pair of {said}" in g.words and "60" not in g.text
        assert "leads" in next(line for line in g.lines if "▶ Cy" in line)
        await g.press("space")
        assert "Cy wins 15: pair of aces beats pair of kings" in g.words
        assert "60" in g.text and "Pot" not in g.text


@pytest.mark.parametrize("key", ["space", "enter"])
async def test_a_held_key_does_not_start_it(key):
    async with running(**position(DEALT, [50] * 3, KINGS_TWOS_ACES)) as g:
        await g.play_to_the_showdown()
        await g.press(key, after=0.66)
        await g.press(*[key] * 30, after=0.1)
        assert g.hotseat.ending.is_waiting


@pytest.mark.parametrize("seconds", [0.25, 0.7, 1.1])
async def test_someone_who_keeps_tapping_gets_to_see_it(seconds):
    async with running(**position(DEALT, [50] * 3, KINGS_TWOS_ACES)) as g:
        await g.play_to_the_showdown()
        await g.press("space", after=seconds)
        assert g.hotseat.ending.is_waiting
        await g.press(*["space"] * 4, after=seconds)
        assert g.hotseat.ending.turned


async def test_someone_who_keeps_tapping_enter_gets_to_the_next_hand():
    async with running(**position(DEALT, [50] * 3, KINGS_TWOS_ACES)) as g:
        await g.play_out()
        await g.press("enter", "enter", after=0.7)
        assert g.hotseat.public.number == 2


@pytest.mark.parametrize("key", ["space", "enter"])
async def test_a_held_key_stops_at_the_result(key):
    async with running(**position(DEALT, [50] * 3, KINGS_TWOS_ACES)) as g:
        await g.play_to_the_showdown()
        await g.press(key)
        await g.press(*[key] * 20, after=0.1)
        assert g.hotseat.ending.is_over and g.hotseat.public.number == 1


async def test_each_pot_goes_to_its_winner_in_turn():
    async with running(**position(DEALT, [50, 50, 5], KINGS_TWOS_ACES)) as g:
        await g.turn("b")
        await g.play_to_the_showdown()
        await g.press(*["space"] * 4)
        assert "Main pot: Cy wins 15" in g.words and "Pot 4" in g.text and "Side" not in g.text
        await g.press("space")
        assert "Side pot: Ann wins 4: pair of kings beats pair of twos" in g.words
        await g.press("space")
        assert "Main pot" in g.text and "Side pot" in g.text and "Next hand" in g.text


async def test_hi_lo_shows_each_half():
    rules = DEALT.changed({"scoring": "hi-lo"})
    async with running(**position(rules, [50] * 2, "Ks Kh 3c 4d 7h 2s 3h 5c 6d 8h")) as g:
        await g.play_to_the_showdown()
        await g.press("space", "space")
        assert "leads high" in g.text and "leads low" in g.text
        await g.press("space")
        assert "High: Ann wins 5: pair of kings" in g.words
        await g.press("space")
        assert "Low: Bo wins 5: 8-6-5-3-2 low" in g.words


async def test_a_rare_hand_gets_its_moment():
    async with running(**position(DEALT, [50] * 2, "Kd Kh 3c 4d 7h As Ks Qs Js Ts")) as g:
        await g.play_to_the_showdown()
        await g.press("space")
        assert "★ ROYAL FLUSH ★" in g.words
        await g.press("space")
        assert "★" not in g.text


async def test_a_rare_hand_keeps_its_moment_beside_side_pots():
    deck = "Ks Kh 3c 4d 7h 2s 2h 5c 6d 8h 9s 9h 9c 9d Jh"
    async with running(**position(DEALT, [50, 50, 5], deck)) as g:
        await g.turn("b")
        await g.play_out()
        assert "★ FOUR NINES ★" in g.words and "Main pot" in g.text and "Side pot" in g.text


async def test_hole_cards_are_marked():
    rules = Rules(game="own", schedule=["deal 1 down 4 up", "bet"])
    async with running(**position(rules, [50] * 2, KINGS_TWOS_ACES), size=LARGE) as g:
        await g.press(OWN_KEY)
        assert g.text.count("hole") == 1
        await g.play_to_the_showdown()
        await g.press("space")
        marked = [shown.card for shown in g.table.scene().cards if shown.note == "hole"]
        assert list(map(str, marked)) == ["2s"] and g.text.count("hole") == 2


async def test_the_result_tells_the_story_and_one_key_opens_the_grid():
    async with running(table_of("yoker", 4)) as g:
        await g.play_out()
        assert plain(story_of(g.session.finished_record())[0]) in g.words
        await g.type("g")
        assert "pack 4" in g.text and all(map(g.shows, sum(g.hotseat.public.shown, ())))
        await g.type("escape", "r", "g")
        assert "pack 4" in g.text
        await g.type("escape")
        assert g.showing == "Replay" and "pack 4" not in g.text


async def test_a_joker_is_noted_beside_the_hand_that_holds_it():
    rules = DEALT.changed({"jokers": 1})
    async with running(**position(rules, [9, 9], "9s 9h Jk 2c 4d Ks Kh 3c 5d 7h")) as g:
        await g.play_out()
        assert "three nines (★ as 9♦) beats pair of kings" in g.words


async def test_a_winner_by_folds_may_show_and_the_fold_then_stands():
    async with running(table_of("five-card-draft", 2)) as g:
        hole, _ = g.session.view(g.hotseat.person).cards
        await g.turn("b")
        await g.turn("f")
        await g.type("v", "enter")
        assert not g.shows(hole) and g.session.can_undo
        await g.type("v", "y")
        assert g.shows(hole) and not g.session.can_undo
