"""A whole evening: people coming and going, undo, resuming, replays and standings."""

import re
from dataclasses import replace

import pytest

from draftpoker import Hand, Rules, parse_cards
from draftpoker.engine.table import Table
from draftpoker.store.database.connection import Database
from draftpoker.store.database.settings import load_display
from tests.tui.driving import OWN_KEY, running, table_of

QUICK = "five-card-draft"


async def fold_round(g):
    await g.turn("b")
    while not g.hotseat.public.outcome:
        await g.turn("f")


async def menu(g, *items):
    await g.type("t")
    await g.choose(*items)


async def test_undo_is_asked_for_and_announced():
    async with running(table_of(QUICK)) as g:
        name = g.hotseat.public.players[g.hotseat.person]
        await g.turn("b")
        await g.type("u", "y")
        assert f"Taken back: {name}'s bet of 2." in g.text
        assert (g.hotseat.public.pot, g.hotseat.private) == (4, None)


async def test_the_keys_that_the_menu_lists_work_in_it():
    async with running(table_of()) as g:
        await g.type("t", "s")
        await g.wait_for("No hand has finished yet")


async def test_undo_ends_once_the_next_player_has_seen_a_card():
    async with running(table_of()) as g:
        await g.turn()
        await g.press(OWN_KEY, "space", "u")
        assert "Nothing to undo" in g.text


async def test_a_game_resumes_behind_the_curtain():
    async with running(table_of()) as g:
        await g.turn()
        await g.turn()
        assert g.hotseat.private
        open_look = g.look
    async with running() as g:
        await g.type("r")
        assert g.hotseat.private is None
        await g.press(OWN_KEY)
        assert g.look == open_look


async def test_people_join_rebuy_rename_and_leave_between_hands():
    async with running(table_of(QUICK, 3)) as g:
        await fold_round(g)
        await menu(g, "Add a player")
        await g.type(*"Zed", "enter", "enter", "enter")
        await menu(g, "Add a bot", "casual")
        await menu(g, "Rebuy", "Ann", "Rebuy")
        await g.type(*"50", "enter")
        assert "Ann buys 50 more chips." in g.text
        assert re.search(rf"Ann +{g.session.table.player(0).stack} ", g.text)
        await menu(g, "Rebuy", "Bo", "Rename")
        await g.type(*"Ann", "enter")
        assert "Two players are called" in g.words
        await g.type("a", "enter")
        await menu(g, "Rebuy", "Cy", "Leave")
        await g.type("n")
        assert g.hotseat.public.players == ("Ann", "Anna", "Zed", "Otter")
        assert g.session.table.player(0).bought == 150


async def test_a_rule_changed_between_hands_applies_to_the_next():
    async with running(table_of(QUICK, 2)) as g:
        await fold_round(g)
        await menu(g, "Change the stakes")
        await g.type("down", "5", "enter", "enter", "n")
        assert g.hotseat.public.pot == 10


async def test_the_rules_just_played_are_rated_from_the_menu_and_never_unasked(run):
    async with running(table_of(QUICK, 2)) as g:
        await fold_round(g)
        await menu(g, "Change the stakes")
        await g.type("down", "5", "enter", "enter")
        assert g.showing == "TableScreen"
        await menu(g, "Rate the game")
        assert "How was Five Card Draft?" in g.text
        await g.type("4", *"[b]Fun", "enter")
        await menu(g, "End the night", "Yes")
        await g.wait_for("Rematch")
        await g.type("h")
        assert g.showing == "Home" and "Resume" not in g.text
    assert "five-card-draft: 4 of 5. [b]Fun" in run("report")[1]


async def test_a_night_ended_in_mid_hand_is_rated_on_its_recap_but_not_from_history(run):
    async with running(replace(table_of(QUICK, 2), stakes_double_every=1)) as g:
        await fold_round(g)
        await g.type("n")
        stacks = [player.stack for player in g.session.table.players]
        await g.turn("b")
        await menu(g, "End the night", "Yes")
        await g.wait_for("after 1 hand")
        assert [player.stack for player in g.session.table.players] == stacks
        await g.click("Rate")
        await g.type("5", "enter")
        await g.wait_for("rated 5 of 5")
        await g.type("h", "h", "enter")
        await g.choose("Recap")
        await g.type("g")
        assert g.showing == "Recap" and "Rate" not in g.text
    assert "5 of 5" in run("report")[1]


@pytest.mark.parametrize("item", ["Cancel this hand", "End the night"])
async def test_enter_alone_calls_off_no_hand(item):
    async with running(table_of(QUICK)) as g:
        await g.turn("b")
        before = g.session.view()
        await menu(g, item)
        await g.type("enter")
        assert (g.showing, g.session.view()) == ("TableScreen", before)


@pytest.mark.parametrize("table", [table_of(QUICK), table_of(QUICK, 1, ["caller"])])
@pytest.mark.sweep(1)
async def test_a_cancelled_hand_rests_with_no_cards_or_replay_and_is_dealt_again(table):
    async with running(table) as g:
        await g.turn("b")
        await menu(g, "Cancel this hand", "Yes")
        await g.type("r", "u", "v", "l")
        assert "Hand cancelled" in g.text
        await g.type("escape", "right")
        assert g.showing == "TableScreen" and "Hand cancelled. Every chip is back." in g.text
        assert not re.search("[♣♦♥♠]|Replay", g.text)
        await g.type("t")
        assert "Add a player" in g.text and "Rate" not in g.text
        await g.type("escape")
        await g.click("Deal again")
        assert g.hotseat.public.number == 1 and not g.hotseat.ending


async def test_a_hand_dealt_again_does_not_shuffle_the_seats_again():
    async with running(table_of(QUICK, reseat_every=1)) as g:
        await fold_round(g)
        await g.type("n", "enter")
        players = g.hotseat.public.players
        await menu(g, "Cancel this hand", "Yes")
        await g.type("n")
        assert (g.showing, g.hotseat.public.players) == ("TableScreen", players)
        assert "shuffled" not in g.text


async def test_the_stakes_editor_shows_and_sets_the_ante_in_force():
    table = replace(table_of(QUICK, 2), stakes_double_every=2, hands_played=8)
    async with running(table) as g:
        await fold_round(g)
        await menu(g, "Change the stakes")
        assert re.search(r"Ante +◂ +16 ", g.text)
        await g.type("down", "1", "0", "enter", "enter")
        await menu(g, "Change how often")
        await g.type("0", "enter", "n")
        assert g.hotseat.public.pot == 20
        assert replace(g.session.table, hands_played=99).next_rules.ante == 10


@pytest.mark.parametrize("way", [["Leave"], ["Let a bot", "casual"]])
@pytest.mark.sweep(1)
async def test_someone_can_go_in_mid_hand_without_lifting_the_curtain(way):
    async with running(table_of(players=2)) as g:
        await menu(g, "Someone has to go", "Bo", *way)
        await g.wait_for("Ann, press W")
        assert g.hotseat.private is None
        await g.play_out()
        assert sum(g.hotseat.public.stacks) == 200


async def test_the_only_person_is_offered_a_rebuy_when_out_of_chips():
    rules = Rules(game="own", schedule=["deal 5 down"])
    record = Hand(rules, [1, 9], parse_cards("2c 3d 4h 5s 7c As Ah Ad Ac Ks")).record
    async with running(Table.around(record, [None, "casual"]), position=record) as g:
        await g.type("escape", "n")
        await g.choose("Buy 9 more")
        assert (g.hotseat.public.number, g.session.table.player(0).bought) == (2, 10)


async def test_a_table_that_shrinks_to_three_says_it_changes_to_winston():
    async with running(table_of(bet_after=[1])) as g:
        for _ in range(4):
            await g.turn()
        await fold_round(g)
        await menu(g, "Rebuy", "Di", "Sit out")
        await g.type("n")
        assert "changes to Winston" in g.text


async def test_reseating_tells_people_where_to_move():
    async with running(table_of(QUICK, reseat_every=1)) as g:
        await fold_round(g)
        await g.type("n")
        first, second, *_ = g.hotseat.public.players
        assert f"{second}: sit to the left of {first}" in g.text


async def test_the_standings_give_the_biggest_pot_and_the_best_hand():
    async with running(table_of(QUICK, 2)) as g:
        await g.play_out()
        winner = g.session.table.standings[0].name
        await g.type("s")
        assert f"Biggest pot 2 to {winner}, in hand 1" in g.words
        assert f"Best hand {winner}'s" in g.words


async def test_memory_shows_what_was_passed_and_what_was_gone():
    async with running(table_of(bet_after=[])) as g:
        while g.hotseat.public.held[g.hotseat.person] < 4:
            await g.turn()
        if g.hotseat.private is None:
            await g.press(OWN_KEY)
        await g.press("m")
        first = g.hotseat.private.looks[0]
        gone = set(first.left) - set(g.hotseat.private.decision.cards)
        [line] = [line for line in g.lines[:15] if "is back; gone:" in line]
        assert len(gone) == 3 and all(g.shows(card, line) for card in gone)
        assert f"to {g.hotseat.public.players[first.passed_to]}" in g.text


async def test_history_replays_a_hand_with_all_cards_up_only_after_asking():
    async with running(table_of()) as g:
        await g.play_out()
        first_pick = g.session.finished_record().actions[0].card
        await g.type("n")
    async with running() as g:
        await g.type("h", "enter")
        await g.choose("Replay a hand")
        assert "Hand 2" not in g.text
        await g.type("enter", "right", "a", "enter")
        assert "1/" in g.text and not g.shows(first_pick)
        await g.type("a", "y")
        assert g.shows(first_pick)
        await g.type("h")
        await g.wait_for("Coach: ")
        for key, step in (("down", 8), ("down", 12), ("right", 13), ("up", 12), ("up", 8)):
            await g.type(key)
            assert f"hand 1, {step}/" in g.text
        await g.type("g")
        assert "pack 1" in g.text and g.shows(first_pick, g.lines[g.find("pick 1")[1] + 1])


async def test_display_settings_apply_and_persist():
    async with running() as g:
        await g.type("d", "right", "down", "right")
        assert "As" in g.text and "♠" not in g.text
    assert load_display(Database())[:2] == (True, True)


async def test_full_ascii_can_be_chosen_in_any_terminal():
    async with running(table_of()) as g:
        await menu(g, "Display")
        await g.type("down", "down", "right")
        assert g.text.isascii()
        await g.type("escape")
        assert g.text.isascii() and "x7" in g.text
        await g.press(OWN_KEY, "1")
        assert g.text.isascii() and "^" in g.text


async def test_a_game_that_cannot_be_saved_warns_and_goes_on(data_home):
    data_home.write_text("a file where the folder should be")
    async with running(table_of(QUICK, 2)) as g:
        await g.play_out()
        assert "NOT SAVED" in g.text
    assert "not saved" in g.app.parting_words[0]


async def test_a_damaged_database_is_named_on_the_home_screen(data_home):
    data_home.mkdir()
    (data_home / "games.sqlite3").write_text("not a database" * 100)
    async with running() as g:
        assert "is damaged" in g.words
        assert str(data_home / "games.sqlite3") in "".join(g.text.split())
