"""Chairs, newcomers, rebuys, the recap, and all nights added up."""

import re
from contextlib import closing
from dataclasses import replace

import pytest

from draftpoker import Hand, Rules
from draftpoker.engine.table import Table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.database.game_rows import summarise
from draftpoker.store.database.season import season_of
from draftpoker.text.recap import highlights
from draftpoker.tui.lessons.scripts import LESSONS, Rivals
from tests.tui.driving import position, running, table_of
from tests.tui.test_night import QUICK, fold_round, menu

ALL_IN = Rules(game="own", schedule=["deal 5 down"])
ACES, KINGS, RAGS = "As Ah Ad Ac 9s", "Ks Kh Kd 2d 2h", "2c 3d 4h 5s 7c"


@pytest.mark.parametrize(
    ("players", "said", "unsaid"),
    [
        (3, "Winston draft", "Timed"),
        (4, "A rough estimate", "Winston"),
    ],
)
async def test_setup_says_what_the_table_means(players, said, unsaid):
    table = table_of(players=players)
    async with running(opening=lambda app: app.set_up(table, asks_for_game=False)) as g:
        await g.wait_for(" a hand.")
        assert said in g.words and unsaid not in g.words


async def test_seats_are_ordered_in_setup_and_a_change_of_game_keeps_them():
    table = table_of(players=3, bots=["easy"], ante=5)
    async with running(opening=lambda app: app.set_up(table, asks_for_game=False)) as g:
        await g.click("Order the seats")
        await g.choose("Otter", "Cy")
        await g.click("Change game")
        await g.choose_game("Classic Five Card")
        await g.click("Deal")
        seats = [(player.name, player.bot) for player in g.session.table.players]
        assert seats == [("Ann", None), ("Otter", "easy"), ("Cy", None), ("Bo", None)]
        assert g.hotseat.public.rules.game == "five-card-draft"


async def test_people_change_chairs_sit_where_they_say_and_come_back():
    async with running(table_of(QUICK)) as g:
        await fold_round(g)
        await menu(g, "Put the seats", "Di", "Cy")
        await menu(g, "Add a player")
        await g.type(*"Zed", "enter")
        await g.choose("On Di's left")
        await g.type(*"40", "enter")
        await menu(g, "Rebuy", "Bo", "Leave")
        await g.type("n")
        assert g.hotseat.public.players == ("Ann", "Di", "Zed", "Cy")
        assert g.session.table.player(4).bought == 40
        await fold_round(g)
        await menu(g, "Add a player")
        await g.type(*"bo", "enter")
        await g.choose("Yes", "On Ann's left")
        await g.type("n")
        assert g.hotseat.public.players == ("Ann", "Bo", "Di", "Zed", "Cy")
        assert len(g.session.table.players) == 5


async def test_each_who_is_out_of_chips_is_offered_a_rebuy_once():
    deck = f"{ACES} {KINGS} {RAGS} 3c 4c 6d 8h Td"
    async with running(**position(ALL_IN, [50, 1, 1, 1], deck)) as g:
        await g.type("escape", "n")
        assert "Bo is out of chips" in g.text
        await g.choose("Buy 50 more", "Sit out", "Buy another")
        await g.type(*"20", "enter")
        assert g.hotseat.public.players == ("Ann", "Bo", "Di")
        assert [player.bought for player in g.session.table.players] == [50, 51, 1, 21]
        await g.type("escape", "n")
        assert g.hotseat.public.number == 3


async def test_a_held_enter_buys_nobody_chips():
    deck = f"{ACES} {KINGS} {RAGS}"
    async with running(**position(ALL_IN, [50, 1, 1], deck)) as g:
        await g.type("escape", "enter")
        await g.press("enter", after=0.5)
        await g.press(*["enter"] * 10, after=0.05)
        assert "Bo is out of chips" in g.text
        assert [player.bought for player in g.session.table.players] == [50, 1, 1]


async def test_a_held_enter_seats_nobody():
    async with running(table_of(QUICK)) as g:
        await fold_round(g)
        await menu(g, "Add a player")
        await g.press("enter", after=0.5)
        await g.press(*["enter"] * 10, after=0.05)
        assert len(g.session.table.players) == 4


@pytest.mark.parametrize("item", range(1, 9))
@pytest.mark.sweep(2)
async def test_the_menu_survives_everyone_leaving(item):
    async with running(table_of(QUICK, 2)) as g:
        await fold_round(g)
        g.session.change(g.session.table.with_status(0, "left").with_status(1, "left"))
        await g.type("t", *["down"] * item, "enter")
        if item == 7:
            await g.choose("Put the seats")
            assert "three or more are at the table" in g.words
        await g.type(*["enter"] * 3, "escape", "escape", "escape")
        assert g.app.is_running and g.showing != "Home"


async def test_a_last_showdown_can_be_resumed_until_it_has_been_seen():
    table = replace(table_of(QUICK, 2), ending="hands", hand_limit=1)
    async with running(table) as g:
        await g.play_to_the_showdown()
    async with running() as g:
        await g.type("r")
        assert g.hotseat.ending.is_waiting
        await g.type("escape")
    async with running() as g:
        assert "Resume" not in g.text


async def test_a_night_ends_in_a_recap_and_a_rematch_seats_who_finished_it():
    async with running(replace(table_of(QUICK, 3), ending="hands", hand_limit=2)) as g:
        await fold_round(g)
        await menu(g, "Rebuy", "Bo", "Leave")
        await menu(g, "Add a bot", "caller")
        await g.type("n")
        await g.play_out()
        await g.click("The recap")
        await g.type("enter")
        assert g.showing == "Recap" and "Best hand" in g.text and "after 2 hands" in g.text
        await g.click("Rematch")
        await g.wait_for("hand 1 of 2")
        assert g.hotseat.public.players == ("Ann", "Cy", "Caller 1")
        table = g.session.table
        assert (table.hands_played, table.hand_limit, table.players[0].stack) == (0, 2, 100)


def recap_of(*hands):
    table, summaries = Table.around(hands[0].record), []
    for hand in hands:
        table = table.settle(hand)
        summaries.append(summarise(table, hand))
    found = highlights(table, summaries, lambda number: hands[number - 1].record)
    return {each.title.partition(",")[0]: each for each in found}


def lesson_played(game, picks):
    lesson, picks = LESSONS[game], iter(picks.split())
    hand = lesson.position.replay()
    while not hand.finished:
        view = hand.view(hand.turn)
        if view.seat:
            hand.play(Rivals(lesson).act(view, None))
        elif view.decision.kind == "bet":
            hand.play("p1 call" if view.decision.to_call else "p1 check")
        else:
            hand.play(f"p1 pick {next(picks)}")
    return hand


@pytest.mark.parametrize(
    ("game", "picks", "story"),
    [
        ("yoker", "9s 9d Jh Js 9h 3c", "Wren passed Player the 9♥ for a full house"),
        ("five-card-draft", "8c Kh 8d", "Fox left Player the 8♦ for three"),
    ],
)
def test_the_winning_card_is_the_last_that_was_needed_and_is_traced_to_its_giver(
    game, picks, story
):
    assert story in recap_of(lesson_played(game, picks))["The winning card"].text


def test_the_recap_gives_away_no_hand_that_was_folded_or_won_unseen():
    rules = Rules(game="own", schedule=["deal 5 down", "bet"], betting="no-limit")
    first = Hand(rules, [50, 50], f"{ACES} {KINGS}", players=["Ann", "Bo"])
    for move in ("p1 bet 9", "p2 raise 18", "p1 fold"):
        first.play(move)
    assert [*recap_of(first).values()] == [
        ("Biggest pot, in hand 1", "A pot of 20 to Bo.", (), None)
    ]
    second = Hand(rules, first.stacks, f"3s 3h 9c 9d Jd {RAGS}", number=2, players=["Ann", "Bo"])
    for move in ("p1 bet 24", "p2 call"):
        second.play(move)
    recap = recap_of(first, second)
    assert recap["Best hand"].text == "Ann's two pair, nines and threes."
    assert recap["Biggest comeback"].text == "Ann was 10 down after hand 1, and finished on +15."


def test_one_chip_is_no_comeback_and_a_pair_is_no_best_hand():
    rules = Rules(game="own", schedule=["deal 5 down"])
    first = Hand(rules, [50, 50], f"{RAGS} 3s 3h 9c 8c Jd", players=["Ann", "Bo"])
    second = Hand(rules, first.stacks, f"3s 3h 9c 8c Jd {RAGS}", number=2, players=["Ann", "Bo"])
    assert [*recap_of(first, second)] == ["Biggest pot"]


def a_night(database, names, deck, *, is_over):
    record = Hand(ALL_IN, [50] * len(names), deck, players=names).record
    with closing(Session.start(database, Table.around(record), position=record)) as session:
        if is_over:
            session.end()


def test_nights_add_up_by_name_with_the_best_hand_shown_even_if_it_lost(run):
    with closing(Database()) as database:
        a_night(database, ["ann", "Bo"], f"{ACES} {KINGS}", is_over=True)
        a_night(database, ["[b]Cy", "Ann", "Bo"], f"{RAGS} {KINGS} 3c 4c 6d 8h Td", is_over=False)
    _, ann, cy, bo = (line.split() for line in run("standings")[1].splitlines())
    assert ann[:8] == ["1", "Ann", "+3", "2", "1", "2", "2", "four"]
    assert cy[:7] == ["2", "[b]Cy", "-1", "1", "0", "1", "0"]
    assert bo[:9] == ["3", "Bo", "-2", "2", "0", "2", "0", "full", "house,"]


async def test_the_first_releases_nights_count_too_on_the_screen_as_well(saved_games):
    with closing(Database()) as database:
        careers = {career.name: career for career in season_of(database).careers}
    assert (careers["Zoë"].hands, sum(career.net for career in careers.values())) == (3, 0)
    async with running() as g:
        await g.type("s")
        assert re.search(rf"Zoë +\+?{careers['Zoë'].net} +1 ", g.text)


def test_a_season_with_no_nights_says_so(run):
    assert "No hand has been played" in run("standings")[1]
