"""Lessons, introductions, the coach, and costliest picks."""

import re
from random import Random
from threading import Event

import pytest

from draftpoker import Action, Hand, Rules, load_bot
from draftpoker.bots.players.coach import costliest_pick
from draftpoker.engine.cards.card import face
from draftpoker.game.sampling import Sample, sample_of
from draftpoker.store.files.rules_file import presets
from draftpoker.text.advice import coaching
from draftpoker.text.rulebook import rulebook
from draftpoker.tui.replay.screen import Replay
from tests.example_games import example
from tests.random_play import random_action, random_hand
from tests.tui.driving import OWN_KEY, position, running, table_of
from tests.tui.test_night import fold_round, menu


async def follow_the_lesson(g, bet):
    """Do only as the screen says. Gives the words of each screen."""
    said = []
    while not g.hotseat.ending:
        said.append(g.words)
        assert len(said) < 40, f"The lesson is stuck:\n{g.text}"
        told = re.search(r"Press (\w+)", g.lines[1])[1]
        if told == "Space" or told.isupper():
            await g.type(told.lower())
        else:
            may_bet = "to bet" in g.lines[1]
            await g.type(bet if may_bet and bet else "1" if told == "the" else told, "enter")
    return said


@pytest.mark.parametrize(("game", "second"), [("yoker", "Bo"), ("five-card-draft", "Player")])
@pytest.mark.sweep(1)
async def test_a_lesson_has_the_laptop_passed_on_the_real_screens_and_then_kept(game, second):
    async with running(opening=lambda app: app.learn(game)) as g:
        await g.wait_for("Enter to hide this")
        screens = await follow_the_lesson(g, "")
    rest = iter(screens)
    for told, on_the_screen in [
        ("This green table is public", "Pass the laptop to"),
        ("A blue screen is secret", "should be looking"),
        ("a key of their own", f"{second}, press "),
        ("Say your move aloud", "Laptop in the middle"),
        ("phones", "Laptop in the middle"),
        ("A bot plays Bo from here", "Press"),
    ]:
        assert any(told in words and on_the_screen in words for words in rest), told
    assert not any("Pass the laptop" in words for words in rest)
    assert len(screens) <= 17


async def test_a_lesson_names_no_hole_card_on_the_public_table():
    async with running(opening=lambda app: app.learn("five-card-draft")) as g:
        await g.type(OWN_KEY)
        assert "hidden 3♣" in g.words
        await g.type("space")
        assert g.hotseat.chooser and "3♣" not in g.text


async def test_a_lessons_words_are_put_away_by_enter_or_a_click_and_the_cards_stay_open():
    async with running(opening=lambda app: app.learn("yoker")) as g:
        await g.wait_for("This green table")
        await g.click("Friends share")
        assert "green table" not in g.words and g.hotseat.private is None
        await g.type(OWN_KEY)
        assert "blue screen" in g.words
        await g.type("enter")
        assert "blue screen" not in g.words and "Only Player should" in g.text


@pytest.mark.parametrize("bet", ["", "b"], ids=["meekly", "boldly"])
@pytest.mark.parametrize(
    ("game", "idea", "made"),
    [
        ("yoker", "Your first pack is back", "full house, nines"),
        ("five-card-draft", "to block", "three"),
    ],
)
@pytest.mark.sweep(1)
async def test_a_lesson_is_won_by_doing_as_it_says(game, idea, made, bet):
    async with running(opening=lambda app: app.learn(game)) as g:
        await g.wait_for("Enter to hide this")
        assert idea in " ".join(await follow_the_lesson(g, bet))
        outcome = g.hotseat.public.outcome
        assert outcome.net[0] > 0 and outcome.hands[0].main.name.startswith(made)
        await g.type("escape")
        await g.click("Finish")
        await g.choose("Play it against")
        await g.wait_for("What is your name?")
        await g.type("enter")
        await g.wait_for("coach")
        assert g.showing == "TableScreen" and g.hotseat.public.rules.game == game


async def test_a_lesson_turns_down_another_card_and_leaves_no_saved_game(data_home):
    async with running() as g:
        await g.type("l", "enter")
        await g.wait_for("Enter to hide this")
        await g.type(OWN_KEY, "1", "enter")
        assert "take the 9♠" in g.text and g.hotseat.private.cards == ()
        await g.type("4", "enter")
        await g.type("escape", "escape", "escape", "y")
        assert g.showing == "Home" and not (data_home / "games.sqlite3").exists()


def test_only_the_two_games_have_lessons(run):
    status, _, err = run("learn", "anaconda")
    assert status and "Try yoker or five-card-draft" in err


async def test_an_introduction_opens_each_new_way_of_playing_and_its_key_opens_no_cards():
    async with running(table_of("five-card-draft", 2), introductions=True) as g:
        await g.wait_for("With 2 players, it usually takes")
        assert "Pick from the flop" in g.text
        await g.press("space", "space", after=0.3)
        assert g.hotseat.private is None and g.showing == "TableScreen"
        await g.type("escape")
        await fold_round(g)
        await g.type("n")
        assert g.showing == "TableScreen"
        await fold_round(g)
        await menu(g, "Change the game")
        await g.type("up", "enter", "n")
        assert g.showing == "Introduction" and "pile 1" in g.words
    async with running(introductions=True) as g:
        await g.type("r")
        assert g.showing == "TableScreen"


@pytest.mark.parametrize("preset", presets(), ids=lambda preset: preset.name)
def test_every_preset_has_a_title_and_a_description(preset):
    assert preset.title and preset.description.endswith(".")


async def test_help_says_what_usually_wins_at_this_table():
    async with running(table_of(players=6)) as g:
        await g.type("?")
        await g.wait_for("With 6 players, it usually takes")


async def test_help_may_be_closing_as_its_answer_arrives(monkeypatch):
    may_answer = Event()
    monkeypatch.setattr(
        "draftpoker.game.sampling.sample_of", lambda *_: may_answer.wait() and Sample(1, 1, None)
    )
    async with running(table_of()) as g:
        await g.type("?")
        await g.app.screen.query("TabPane > *").remove()
        may_answer.set()
        await g.app.workers.wait_for_complete([w for w in g.app.workers if w.node is g.app.screen])
        assert g.app.return_code is None


def test_the_usual_winner_grows_with_the_table_and_people_slow_it(monkeypatch):
    monkeypatch.setattr("draftpoker.game.sampling.HANDS", 25)
    rules = Rules(game="five-card-draft", ante=2).for_players(2)
    few, many, alone = (sample_of(rules, p) for p in [(True,) * 2, (True,) * 8, (True, False)])
    assert few.usual_winner.value < many.usual_winner.value
    assert alone.minutes < few.minutes < many.minutes


def test_no_usual_winner_is_named_where_a_designers_scoring_shares_the_pot():
    chicago, people = example("chicago").for_players(7), (True,) * 7
    assert sample_of(chicago.changed({"scoring": "high"}), people).usual_winner
    assert sample_of(chicago, people).usual_winner is None


def test_winstons_help_has_the_burial_and_the_two_deck_flush():
    text = str(rulebook(Rules(decks=2).for_players(2)))
    assert "are buried" in text and "even with a rank twice" in text


@pytest.mark.parametrize("game", ["yoker", "five-card-draft"])
async def test_the_coach_prices_every_card_and_selects_the_best(game):
    async with running(table_of(game, 1, bots=["caller"] * 3)) as g:
        while g.hotseat.chooser.decision.kind == "bet":
            await g.turn()
        await g.press("h")
        await g.wait_for("Take ")
        chooser = g.hotseat.chooser
        [row] = [line for line in g.lines if line.count("%") > 1 and "to win" not in line]
        assert row.count("%") == len(chooser.decision.cards)
        assert chooser.chances[chooser.action] == max(chooser.chances.values())
        assert f"Take {face(chooser.action.card)}: " in g.text


async def test_the_coachs_bet_is_selected_at_its_own_amount():
    rules = Rules(game="own", schedule=["deal 5 down", "bet", "bet"], betting="no-limit", ante=10)
    load_bot("casual").features(Hand(rules, [99, 99], "").view(0))
    deal = position(rules, [99, 99], "As Ah Ad Ac Ks 2c 3d 4h 5s 7c", [None, "caller"])
    async with running(**deal) as g:
        await g.press("h")
        await g.wait_for("Bet 8: you win")
        assert g.hotseat.chooser.action == Action(0, "bet", 8)


FLOP = Rules(game="five-card-draft")
CHECKS = ("p2 check", "p1 check")


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_under_any_rules_the_coach_has_a_legal_move_and_calls_only_with_the_odds(seed, monkeypatch):
    monkeypatch.setattr("draftpoker.bots.players.sharp.MOVES", 1)
    rng = Random(seed)
    hand = random_hand(rng)
    while not hand.finished:
        view = hand.view(hand.turn, perfect_memory=True)
        load_bot("casual").features(view)
        text, action, _ = coaching(view)
        assert view.decision.allows(action) and len(text) <= 78, text
        if action.kind in ("call", "fold"):
            have, *_, need = map(int, re.findall(r"(\d+)%", text.replace("<1", "0")))
            assert have == need or (have > need) == (action.kind == "call"), text
        hand.play(random_action(hand, rng))


def thrown_away_king():
    """Ann takes a two over a second king, and Bo takes the king."""
    hand = Hand(FLOP, [50, 50], "Kd 4c 3h As Kh 2c 7d", players=["Ann", "Bo"])
    for move in (*CHECKS, "p1 pick 2c", "p2 pick Kh", "p2 bet 2", "p1 fold"):
        hand.play(move)
    return hand.record


def test_the_costliest_pick_is_judged_without_the_cards_to_come():
    record = thrown_away_king()
    slip = costliest_pick(record, 0)
    assert (slip.step, str(slip.better)) == (2, "p1 pick Kh") and slip.cost > 0.1
    other_stock = record._replace(deck=record.deck[:7] + record.deck[:6:-1])
    assert costliest_pick(other_stock, 0) == slip
    assert coaching(record.replay(2).view(0)).chances == slip.chances


async def test_a_replay_marks_a_costliest_pick_only_once_those_cards_are_up():
    async with running(opening=lambda app: app.push_screen(Replay(thrown_away_king()))) as g:
        await g.type("right", "right")
        assert "costliest pick:" not in g.text
        await g.type("home", "c")
        assert "would give cards away" in g.text
        await g.type("a", "y", "c")
        await g.wait_for("costliest pick:")
        assert re.search(r"Ann's costliest pick: \d+% to win. Better: take K♥", g.text)
        await g.type("v")
        await g.choose("Bo")
        assert "Ann's costliest" not in g.text
