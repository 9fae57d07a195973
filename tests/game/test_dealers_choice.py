"""A night of several games: who chooses, rotations, stakes, crashes, and what it is called."""

import json
from dataclasses import replace
from random import Random

import pytest

from draftpoker import DraftPokerError
from draftpoker.cli.common import games_from
from draftpoker.game.commands import commands_for
from draftpoker.game.lineup import new_table
from draftpoker.game.session import Session
from draftpoker.phones.room import Room
from draftpoker.store.database.connection import Database
from draftpoker.store.database.playtests import Opinion
from draftpoker.text.games import titles_of
from draftpoker.text.recap import highlights
from tests.own_games import NAMES, move, resume
from tests.phones.tables import Laptop, command, phone
from tests.tui.driving import running, table_of
from tests.tui.test_night import menu

THREE = ("yoker", "five-card-draft", "omaha")


def table_for(*sources, players=3, bots=(), **settings):
    table = new_table(games_from(sources or THREE), NAMES[:players], bots, 200, seed=1)
    return replace(table, **settings)


def finish(session):
    rng = Random(session.table.hands_played)
    while session.turn is not None:
        move(session, rng)
    session.go_on(to_the_end=True)
    return session.view()


def play(session, *choices):
    """For each hand: its game and its dealer."""
    hands = []
    for choice in choices:
        session.next_hand(choice)
        hands.append((session.title, session.view().players[finish(session).dealer]))
    return hands


def test_the_choice_goes_left_whatever_the_game():
    session, hands = Session.start(Database(), table_for()), []
    for choice in (0, 2, 2, 0, 1):
        chooser = session.table.chooser.name
        hands += play(session, choice)
        assert hands[-1][1] == chooser
    assert [dealer for _, dealer in hands] == ["Ann", "Bo", "Cy", "Ann", "Bo"]
    assert [title for title, _ in hands] == ["Yoker", "Omaha", "Omaha", "Yoker", "Five Card Draft"]


def test_whoever_chose_deals_though_the_seats_are_shuffled():
    games = games_from(["five-card-draft", "guts"], ["reseat_every=1"])
    session = Session.start(Database(), new_table(games, NAMES, (), 200, seed=1))
    for _ in range(8):
        chooser = session.table.chooser.name
        assert play(session, 0)[0][1] == chooser


def test_a_bot_chooses_at_random_and_a_cancelled_hand_is_chosen_again():
    table = table_for(players=0, bots=["caller"] * 3)
    assert table.chooser is None
    assert {table.deal(Random(seed))[0].playing for seed in range(20)} == {0, 1, 2}
    session = Session.start(Database(), table_for())
    session.next_hand(2)
    session.cancel_hand()
    assert session.table.chooser.name == "Ann" and play(session, 1) == [("Five Card Draft", "Ann")]


def test_a_rotation_skips_what_cannot_seat_the_table():
    session = Session.start(Database(), table_for("guts", "yoker-winston", "omaha", rotate_every=2))
    finish(session)
    assert [title[0] for title, _ in play(session, *[None] * 6)] == [*"GYYOOG"]
    session.change(session.table.join("Di", 50))
    assert [title[0] for title, _ in play(session, *[None] * 4)] == [*"GOOG"]


def test_a_game_that_cannot_seat_the_table_is_not_offered():
    session = Session.start(Database(), table_for("guts", "yoker-winston", "omaha"))
    session.change(session.table.join("Di", 50))
    assert [each.title for each in commands_for(session)["deal"].games] == ["Guts", "Omaha"]
    with pytest.raises(DraftPokerError, match="cannot seat 4"):
        session.next_hand(1)


def test_every_games_own_stakes_double_and_a_rematch_has_the_first():
    table = table_for().with_doubling(1)
    session = Session.start(Database(), table)
    play(session, 0, 2)
    assert session.view().rules.blinds == (2, 4)
    session.change(session.table.with_doubling(0))
    play(session, 1)
    assert (session.view().rules.ante, session.view().rules.blinds) == (4, ())
    assert session.table.afresh().games == table.games


def test_a_crash_at_any_point_loses_nothing(forget_code):
    session, rng = (
        Session.start(Database(), table_for("guts", "market", "five-card-draft")),
        Random(1),
    )
    while session.table.hands_played < 3:
        session.saved.release()
        forget_code()
        before, session = session, resume()
        assert session.table.chooser == before.table.chooser and not session.saved.news
        assert (session.title, session.turn) == (before.title, before.turn)
        if session.turn is None:
            session.next_hand(session.table.hands_played)
        else:
            move(session, rng)
            session.keep_last_move()


def test_set_goes_to_every_game_that_has_the_rule():
    yoker, five = games_from(THREE[:2], ["ante=3", "Spare-Cards=2"])
    assert (yoker.rules.ante, five.rules.ante, five.rules.spare_cards) == (3, 3, 2)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("yoker yoker-quick --set spare_cards=2", "spare_cards is not an option"),
        ("yoker omaha --set jokerz=2", "Did you mean jokers"),
        ("omaha yoker --bots 8", "yoker: Yoker seats 2 to 8"),
        ("yoker triple-draw yoker-winston --bots 3", "yoker-winston: "),
        ("yoker yoker --rotate 2", "--rotate needs two games"),
        ("yoker omaah", "Did you mean omaha"),
        ("yoker " * 21, "at most 20"),
    ],
)
def test_what_cannot_be_played_is_named_before_anyone_sits_down(run, arguments, message):
    status, _, errors = run("play", *arguments.split())
    assert status == 1 and message in errors


def test_like_games_are_told_apart():
    games = games_from(["yoker", "yoker-quick", "yoker-jokers"])
    assert titles_of(games) == ["Classic Yoker", "Quick Yoker", "Yoker, 2 jokers"]
    assert titles_of(games_from(["guts", "yoker-quick"])) == ["Guts", "Quick Yoker"]
    assert titles_of([games[0], games[0]]) == ["Classic Yoker 1", "Classic Yoker 2"]


@pytest.mark.slow
def test_history_the_recap_and_the_report_have_each_game(run):
    session = Session.start(Database(), table_for())
    for choice, rating in ((2, 5), (1, 2)):
        play(session, choice)
        session.rate(Opinion(session.view().rules, rating, ""))
    assert "Dealer's choice: Omaha and Five Card Draft" in run("history")[1]
    session.change(session.table.with_games(session.table.games[:1]))
    session.close()
    assert "  Omaha and Five Card Draft: 2 hands" in run("history")[1]
    moments = highlights(session.table, session.saved.summaries(), session.saved.finished_hand)
    assert [each.title.split(",")[0] for each in moments[:2]] == ["Omaha", "Five Card Draft"]
    Session.start(Database(), table_for())  # A rematch with no hand is not the one to report on.
    variants = json.loads(run("report", "--json", "--jobs", 1)[1])["variants"]
    ratings = {each["name"]: each["opinions"][0]["rating"] for each in variants}
    assert ratings == {"omaha": 5, "five-card-draft": 2}


def test_only_the_dealers_phone_chooses_and_only_what_is_offered():
    session = Session.start(Database(), table_for())
    session.phones.held = {phone(seat): seat for seat in range(3)}
    room = Room(session, Laptop(session), lambda: 0)
    for seat in range(3):
        room.connect(phone(seat))
    states = room.states()
    deal = command(states[phone(0)], "deal")
    assert states[phone(1)]["prompt"] == ["Ann chooses the first game."]
    for seat, choice in ((1, {"at": "1"}), (0, {}), (0, {"at": "3"}), (0, {"at": "-1"})):
        room.receive(phone(seat), deal | choice)
        assert session.table.is_yet_to_deal
    room.receive(phone(0), deal | {"at": "2"})
    assert room.states()[phone(1)]["game"] == "Omaha"


async def test_the_dealer_chooses_on_the_laptop_and_each_game_is_introduced_once():
    async def after(*keys):
        await g.type(*keys)
        is_introduced = g.showing == "Introduction"
        await g.type(*["enter"] * is_introduced)
        title = g.lines[0].split(" · ")[0].strip()
        finish(g.session)
        g.table.catch_up("")
        return title, is_introduced

    async with running(table_for(), introductions=True) as g:
        await g.wait_for("Ann deals. Which game?")
        assert "Four cards in the hole" in g.text
        assert await after("3", "enter") == ("Omaha", True)
        assert "Bo chooses the next game." in g.text
        assert await after("n", "enter") == ("Omaha", False)
        assert await after("n", "up", "enter") == ("Five Card Draft", True)
    async with running(introductions=True) as g:
        await g.type("r")
        assert g.hotseat.ending.is_over
        assert await after("n", "down", "enter") == ("Omaha", False)
        assert await after("n", "down", "enter") == ("Yoker", True)


async def test_several_games_are_marked_in_setup_and_the_list_changes_between_hands():
    async with running(opening=lambda app: app.set_up(table_of(players=3))) as g:
        await g.click("Choose the game")
        await g.choose_game("Classic Yoker", "Guts", key="space")
        await g.type("right", "right", "enter")
        table = g.session.table
        assert (titles_of(table.games), table.rotate_every) == (["Yoker", "Guts"], 2)
        finish(g.session)
        g.table.catch_up("")
        await menu(g, "Change the game")
        await g.choose_game("Classic Yoker", "Omaha", key="space")
        await g.type("enter", "n")
        assert titles_of(g.session.table.games) == ["Guts", "Omaha"] and g.session.title == "Guts"
