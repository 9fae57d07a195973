"""The API takes what a programmer would try first, or says what it wants."""

import pytest

import draftpoker
from draftpoker import (
    Action,
    DraftPokerError,
    Hand,
    Rules,
    evaluate,
    hand_name,
    load_hand,
    load_rules,
    parse_cards,
    simulate,
)
from draftpoker.engine.phases.catalogue import parse_phase

FLUSH = "Ah 9h 7h 4h 2h"


@pytest.mark.parametrize(
    "form", [iter, set, lambda cards: FLUSH, lambda cards: FLUSH.split(), lambda c: map(int, c)]
)
def test_evaluate_takes_cards_in_any_form(form):
    assert hand_name(evaluate(form(parse_cards(FLUSH)))) == "flush, ace high"


def test_a_hand_takes_its_deck_and_its_moves_as_text():
    hand = Hand(Rules(game="five-card-draft"), [9, 9], "2c Ah 3c 4d", players=["Ann", "Bo"])
    hand.play("p1 check")
    hand.play("Bo bets 2")
    assert hand.view().wagers == (0, 2)


def test_simulate_takes_a_presets_name_and_bots_as_on_the_command_line():
    report = simulate("yoker-jokers", hands=2, bots="caller,raiser", jobs=1).to_dict()
    assert (report["rules"]["jokers"], report["lineup"]) == (2, ["caller", "raiser"])


@pytest.mark.parametrize(("bots", "seated"), [("sharp", ["sharp"]), (2, ["casual", "casual"])])
def test_play_takes_them_too(bots, seated, monkeypatch):
    tables = []
    monkeypatch.setattr("draftpoker.tui.launch.play_at", lambda table, _: tables.append(table))
    draftpoker.play("yoker", "Ann,Bo", bots=bots)
    assert [player.bot for player in tables[0].players] == [None, None, *seated]


@pytest.mark.parametrize("joint", ["-", "_", "", "–", "‑", "  "])
@pytest.mark.parametrize(
    "phase",
    [
        *("bet left", "bet showing", "deal 2 down", "deal 1 down 2 up", "packs 5", "winston 2"),
        *("pass 4 keep 2 up right", "flop 3", "board 1", "give 3 left", "discard 2", "show 1"),
    ],
)
def test_a_phases_words_may_be_joined_in_any_way(phase, joint):
    assert str(parse_phase(joint.join(phase.title().split()))) == phase


def test_a_schedule_may_mix_its_joints():
    typed = Rules(game="own", schedule="packs5, pass_4 keep-2, bet - left, deal 1-up")
    assert list(map(str, typed.schedule)) == ["packs 5", "pass 4 keep 2", "bet left", "deal 1 up"]


@pytest.mark.parametrize(
    "text",
    [
        *("deal -2 down", "deal –2 down", "deal--2-down", "deal_-2_down", "deal - 2 down"),
        *("pass 1-2", "pass 1_2", "pass12", "pass 2-", "flop -1", "-bet", "pass 4 keep -2"),
        *("bets", "showing 1", "be t", "pass 1.5", "pass 2 upleftright"),
    ],
)
def test_what_may_mean_something_else_is_not_read_as_a_phase(text):
    with pytest.raises(DraftPokerError, match=f"'{text}' is not a phase"):
        parse_phase(text)


def a_pick_with_an_amount():
    hand = Hand(Rules(), [9] * 4, "")
    hand.play(hand.decision(0).actions[0]._replace(amount=3))


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: Hand("yoker", [9, 9], ""), r"load_rules\('yoker'\)"),
        (lambda: Hand(Rules(), 100, ""), "one a seat"),
        (lambda: Hand(Rules(), [9, 9], "", players="Ann"), "list of names"),
        (lambda: Hand(Rules(), [9, 9], "", players=[1, 2]), "not a name"),
        (lambda: Hand(Rules(), [9, 9], None), "not text"),
        (lambda: Hand(Rules(), [9, 9], "", dealer="Bo"), "dealer must be"),
        (lambda: Hand(Rules(), [9, 9], "").view("Bo"), "no seat 'Bo'"),
        (lambda: Hand(Rules(), [9, 9], "").play(None), "not an Action"),
        (lambda: Hand(Rules(), [9, 9], "").play(Action(1, "pass", 3)), "has an amount"),
        (a_pick_with_an_amount, "has an amount"),
        (lambda: evaluate("2c 3c 4c 5c 6c 7c 8c 9c"), "at most 7 cards, not 8"),
        (lambda: evaluate([99]), "not a card"),
        (lambda: hand_name(parse_cards(FLUSH)), r"hand_name\(evaluate"),
        (lambda: load_rules("examples/hybrid.py"), "never runs code"),
        (lambda: load_rules(None), "not a path"),
        (lambda: load_hand(3), "not a path"),
        (lambda: simulate("yoker", players=["Ann", "Bo"]), "number of seats"),
        (lambda: simulate("yoker", bots=[Hand]), "not a bot"),
    ],
)
def test_a_wrong_argument_is_named(call, message):
    with pytest.raises(DraftPokerError, match=message):
        call()
