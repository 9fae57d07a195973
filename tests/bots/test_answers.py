"""Bots learn a designer's questions from results, by names that stay the same."""

from functools import cache
from random import Random

import pytest

from draftpoker import Ask, Bet, Hand, Option, load_bot, phase
from draftpoker.bots import cache as bots_cache
from draftpoker.bots import learning
from draftpoker.bots.answers.naming import answer_names, question_name
from draftpoker.bots.betting.known_cards import known_cards
from draftpoker.text.advice import coaching
from tests import questioning_games as games
from tests.example_games import hand_of


def asking(prompt, options_for):
    @phase
    def question(table):
        yield Ask(0, prompt, options_for(table))

    return hand_of(question(), deck="As Ks Qs Js 9d").view(0)


def test_a_questions_name_leaves_out_cards_players_and_numbers():
    view = asking("Pay Player 2 1,200 for Th?", lambda table: [Option(), Option("x")])
    assert question_name(view._replace(players=("Ann", "Player 2", "Cy"))) == (
        "Pay [player] [n] for [card]?"
    )


@pytest.mark.parametrize(
    ("options_for", "names"),
    [
        (lambda t: [Option(f"Bid {n}") for n in (0, 3)], ["Bid 0", "Bid 3"]),
        (lambda t: [Option(f"Match {t.pot}"), Option("No")], ["Match [n]", "No"]),
        (lambda t: [Option(f"Rob {t.name(seat)}") for seat in (1, 2)], ["Rob [player]"] * 2),
        (lambda t: [Option(f"Name {card}") for card in t.down(0)[:2]], ["Name [card]"] * 2),
        (lambda t: [Option(pay=1, pay_to=1), Option(fold=True)], ["pay a player", "fold"]),
        (lambda t: [Option(give=card) for card in t.down(0)[:2]], ["discard 1"] * 2),
        (lambda t: [Option(pay=n) for n in (1, 2)], ["pay 1", "pay 2"]),
        (lambda t: [Option("Door", value=n) for n in (7, 8)], ["Door #1", "Door #2"]),
        (lambda t: [Option(f"Bid {n}") for n in range(1, 10)], None),
    ],
)
def test_options_share_a_name_only_if_they_differ_in_a_card_or_a_player(options_for, names):
    bands = ["1", "2", *["3-4"] * 2, *["5-8"] * 4, "9-16"]
    assert answer_names(asking("", options_for)) == (names or [f"Bid {each}" for each in bands])


@cache
def learned(draft):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning, "MOVES", 400)
        return learning.learn_game(draft, 2)


@pytest.fixture(autouse=True)
def nothing_learned(monkeypatch):
    monkeypatch.setattr(bots_cache, "_in_memory", {})


def taught(rules, deck):
    hand = Hand(rules, [100, 100], deck, dealer=1)
    draft = bots_cache.draft_of(hand.record.rules)
    bots_cache._in_memory[draft, 2] = learned(draft)
    return hand.view(0)


def answers(view, bot="casual"):
    moves = {load_bot(bot).act(view, Random(seed)) for seed in range(8)}
    return {view.decision.options[move.amount - 1].label for move in moves}


RAGS, KINGS = "9s 7h 5d 4c 2c", "Ks Kh Kd 4c 2c"


@pytest.mark.slow
@pytest.mark.parametrize(
    ("rules", "deck", "answer"),
    [
        (games.game(games.bonus(0)), RAGS, "Yes"),
        (games.game(games.bonus(9)), RAGS, "No"),
        (games.GUTS, RAGS, "Out"),
        (games.GUTS, KINGS, "In"),
        (games.game(games.card_on_top(), dealt=4), "Ks 7d 4c 3s Jc 9h 8d 2s Kh", "Have it"),
        (games.game(games.card_on_top(), dealt=4), "Ks 7s 4s 3s Jc 9h 8d 2s 2h", "Leave it"),
    ],
)
def test_an_answer_is_learned_from_results_by_the_situation(rules, deck, answer):
    view = taught(rules, deck)
    assert answers(view) == answers(view, "easy") == answers(view, "sharp") == {answer}
    assert coaching(view).text.startswith(answer)


@pytest.mark.slow
def test_a_bot_pays_no_rival_for_nothing():
    view = taught(games.game(games.dear_or_free()), RAGS)
    assert {str(load_bot("casual").act(view, Random(n))) for n in range(8)} == {"p1 choose 2"}


@pytest.mark.slow
def test_a_bot_bets_by_the_cards_that_it_was_shown():
    @phase
    def look(table, seats):
        for seat in range(seats):
            table.reveal(table.down(1), to=seat)

    def move(seats):
        hand = hand_of(look(seats), Bet("left"), deck=f"{KINGS} As Ah Ad 3c 5c", stacks=[50, 50])
        hand.play("p1 check")
        hand.play("p2 bet 2")
        view = hand.view(0)
        return len(known_cards(view).get(1, ())), load_bot("casual").act(view, Random(0)).kind

    assert (move(0), move(1)) == ((0, "raise"), (5, "fold"))
