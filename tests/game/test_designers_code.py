"""A designer's code at the table: its mistakes, and taking back a choice."""

import os
from pathlib import Path
from random import Random

import pytest

from draftpoker import Action, Ask, Deal, Option, Rules, phase
from draftpoker.game.lineup import new_table, usual_table
from draftpoker.game.session import Session
from draftpoker.store.database.connection import Database
from draftpoker.store.files.rules_file import as_rules
from tests.own_games import FRAGILE, MARKET, NAMES, move, names_a_card, resume, start, write


@pytest.fixture
def session(forget_code):
    return start(write(Path("fragile.py"), FRAGILE))


def choose(session, number=1):
    session.play(Action(session.turn, "choose", number))


def fail_in_a_move(session):
    Path("break-a-move").touch()
    choose(session)
    return session


def fail_in_an_automatic_move(session):
    for _ in range(3):
        choose(session)
    Path("break-the-showdown").touch()
    for _ in range(3):  # Then nothing is left to bet on, so the cards turn up by themselves.
        session.play(session.view(session.turn).decision.check_or_call)
    return session


def fail_in_a_deal(session):
    session.cancel_hand()
    Path("break-the-deal").touch()
    session.next_hand()
    return session


def fail_in_an_undo(session):
    choose(session)
    choose(session)
    Path("break-a-move").touch()
    session.undo()
    return session


def fail_in_a_resume(session):
    choose(session)
    session.close()
    Path("break-a-move").touch()
    return resume()


@pytest.mark.parametrize(
    "fail",
    [fail_in_a_move, fail_in_an_automatic_move, fail_in_a_deal, fail_in_an_undo, fail_in_a_resume],
)
def test_a_mistake_cancels_the_hand_and_the_night_goes_on(session, fail, data_home, run):
    session = fail(session)
    view, [news] = session.view(0), session.saved.news
    reason = view.outcome.reason
    assert reason.startswith("fragile.py, line 7: ValueError") and news.startswith(reason)
    assert not names_a_card(news) and not view.cards and not session.can_undo
    assert [player.stack for player in session.table.players] == list(view.stacks) == [50] * 3

    [position] = (data_home / "game-errors").iterdir()
    assert news.endswith(str(position)) and names_a_card(position.read_text().splitlines()[0])
    assert os.name != "posix" or position.parent.stat().st_mode & 0o077 == 0
    assert "fragile.py, line 7: ValueError" in run("replay", position, "--with", "fragile.py")[2]

    cancellations = session.table.cancellations
    session.saved.release()  # As a crash would.
    session = resume()
    assert (session.view().outcome.reason, session.table.cancellations) == (reason, cancellations)
    assert not session.saved.news and not session.saved.summaries()
    for path in Path().glob("break-*"):
        path.unlink()
    session.next_hand()
    assert (session.view().number, session.view().outcome) == (1, None)


@pytest.mark.parametrize("is_resumed", [False, True])
def test_a_phase_that_does_not_repeat_cancels_the_hand(session, is_resumed):
    choose(session, 3)
    Path("offer-less").touch()
    if is_resumed:
        session.close()
        session = resume()
    else:
        session.undo()
    assert "repeat" in session.view().outcome.reason and session.table.was_cancelled


def test_a_finished_hand_that_fails_when_played_again_still_stands(session, run):
    rng = Random(1)
    while session.turn is not None:
        move(session, rng)
    session.close()
    Path("break-a-move").touch()
    assert "Hand 1 cannot be replayed: fragile.py, line 7" in run("export")[2]
    again = resume()
    assert again.table.players == session.table.players and again.view().number == 2
    assert "line 7" in again.saved.news[0] and not names_a_card(again.saved.news[0])


def test_a_choice_can_be_taken_back_without_telling_what_it_was(session):
    choose(session)
    seat, before = session.turn, session.view(session.turn)
    choose(session, 2)
    assert session.undoable == Action(seat, "choose")
    session.undo()
    assert session.view(seat) == before


def test_undo_returns_a_card_and_its_price(forget_code):
    session = start(write(Path("market.py")))
    while session.view(session.turn).decision.is_bet:
        session.play(session.view(session.turn).decision.check_or_call)
    before = session.view()
    choose(session, 3)
    assert session.view().pot == before.pot + 2
    session.undo()
    assert session.view() == before


@pytest.mark.parametrize(
    ("effect", "can_undo"),
    [("keep", True), ("turn up", False), ("draw", False), ("say", False), ("offer", False)],
)
def test_a_choice_that_revealed_something_stands(effect, can_undo):
    @phase
    def pick(table):
        first, second, _ = table.live
        *cards, spare = table.draw(3)
        how = {"face_up": effect == "turn up", "draw": int(effect == "draw")}
        yield Ask(first, "Take one", [Option(take=[card], **how) for card in cards])
        if effect == "say":
            table.say("It was red.")
        yield Ask(
            second, "Well?", [Option("Yes"), Option("No")], cards=[spare] * (effect == "offer")
        )

    rules = Rules(game="own", schedule=[Deal(5), pick()])
    session = Session.start(Database(), new_table(rules, NAMES[:3], (), 50))
    choose(session)
    assert session.can_undo == can_undo


def test_setup_starts_from_a_table_that_the_game_can_be_played_at(forget_code, run):
    never = MARKET.replace("    table.lay_out", "    assert False\n    table.lay_out")
    source = FRAGILE.replace('trip("break-the-deal"', 'assert len(table.live) == 6; trip("x"')
    assert len(usual_table(as_rules(write(Path("six.py"), source))).players) == 6
    status, _, error = run("play", write(Path("never.py"), never))
    assert status == 1 and "never.py, line 9: AssertionError" in error
