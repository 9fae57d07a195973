"""The words for a designer's game."""

from random import Random

import pytest

from draftpoker import Ask, Bet, Hand, Option, phase, scoring
from draftpoker.engine.cards.card import with_cards, with_faces
from draftpoker.game.draft_grid import draft_grid
from draftpoker.text.hands import hand_so_far
from draftpoker.text.lines import plain
from draftpoker.text.memory import draft_memory
from draftpoker.text.narration import log_lines
from draftpoker.text.results import full_results, payouts
from draftpoker.text.rulebook import outline, ranking, rulebook
from draftpoker.text.story import story_of
from tests.example_games import NAMES, example, example_hand, hand_of
from tests.random_play import random_action
from tests.twins import twin

DECK = "As Ks Qs Js Ts  9c 9d 2h 3h 4d  2c 3c 4h 5d 7h  8c 8d 8h"


@pytest.mark.parametrize("name", NAMES)
def test_the_help_and_the_introduction_give_every_docstring(name):
    rules = example(name).for_players(4)
    book = " ".join(text for _, texts in rulebook(rules) for text in texts)
    pictures = " ".join(step.text for step in outline(rules))
    for function in rules.functions:
        assert function.rule and function.rule in book and function.rule in pictures


def test_the_usual_order_of_hands_is_given_only_where_it_holds():
    assert "Full house" in plain(ranking(example("chicago"))[2])
    assert [plain(line)[:11] for line in ranking(example("short_deck"))] == ["Short deck:"]


@pytest.mark.parametrize(
    ("option", "public", "told"),
    [
        (Option("Pass"), True, "chooses “Pass”"),
        (Option("Pass"), False, "has chosen"),
        (Option("Cheap", take="8c", pay=2), False, "takes 8♣, pays 2"),
        (Option(take="8c 8d"), False, "takes 8♣ and 1 more"),
        (Option(take="8d", pay=49), True, "takes 8♦, pays 49, all-in"),
        (Option(give="As Ks", draw=2), False, "discards 2 cards, draws 2"),
        (Option(give="As", to=1), False, "gives 1 card to Player 2"),
        (Option(give="As", to=1), True, "gives A♠ to Player 2"),
        (Option(give="As", to=0, face_up=True), False, "shows A♠"),
        (Option(draw=1, face_up=True), False, "draws 8♥"),
        (Option(pay=2, pay_to=1), False, "pays 2 to Player 2"),
        (Option("Out", fold=True), False, "folds"),
        (Option("Send Ts"), True, "chooses “Send 10♠”"),
    ],
)
def test_the_log_tells_what_an_answer_visibly_did(option, public, told):
    @phase
    def ask(table):
        table.lay_out(table.draw(2)[:1])
        yield Ask(0, "Well?", [option, Option()], public=public)
        table.set_wild(9, 12)
        table.say("Two\nlines\x1b")

    hand = hand_of(ask(), Bet(), deck=DECK)
    hand.play("p1 choose 1")
    lines = [plain(line) for line in log_lines(hand.view())]
    assert lines[4:8] == [
        "The middle gets 8♣",
        f"Player 1 {told}",
        "Queens and nines are wild",
        "Two lines",
    ]


def test_each_share_of_a_pot_is_named_for_its_scoring():
    hand = Hand(example("chicago"), [9] * 2, "Ah Ad 3s 8d  As 4c Ac 9c Kd Jh Kh 6h 2h 7d")
    assert hand_so_far(hand.view(0).cards, hand.view(0)) == "three aces"
    assert (
        hand_so_far(hand.view(1).cards, hand.view(1)) == "eight high, three of spades in the hole"
    )
    while not hand.finished:
        hand.play(hand.decision(hand.turn).check_or_call)
    assert (
        plain(payouts(hand.view())[1].line)
        == "High spade: Player 2 wins 1: three of spades in the hole"
    )


def test_a_pot_that_nobody_claims_says_so():
    @scoring
    def nobody(hand):
        return None

    [payout] = payouts(hand_of(scoring=nobody, stacks=(9, 9)).view())
    assert plain(payout.line) == "Player 1 and Player 2 split 2: nobody has a claim"


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sweep(4)
def test_what_is_told_of_a_finished_hand_gives_away_no_hidden_card(name):
    def told(record):
        hand = record.replay()
        return story_of(record), draft_grid(hand), full_results(hand.view()), log_lines(hand.view())

    rng, showdowns = Random(name), 0
    for _ in range(12):
        hand = example_hand(name, rng, stacks=[40] * 4)
        while not hand.finished:
            hand.play(random_action(hand, rng))
        assert told(hand.record) == told(twin(hand.record, None, rng))
        for row, seat in zip(draft_grid(hand).rows, hand.outcome.shown, strict=True):
            assert sorted(cell.card for cell in row.cells) == sorted(
                hand.outcome.shown[seat].main.held
            )
        assert draft_memory(hand.view(0))
        showdowns += hand.outcome.showdown
    assert showdowns


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("Send Th", "Send 10♥"),
        ("As or Jk?", "A♠ or Jk★?"),
        ("Keep As instead", "Keep A♠ instead"),
        ("2c, 7s and Ad", "2♣, 7♠ and A♦"),
        ("As you like. Ah, well", "As you like. Ah, well"),
        ("7s are wild, and a pair of Ks wins", "7s are wild, and a pair of Ks wins"),
        ("The 4th Asp, 10h", "The 4th Asp, 10h"),
    ],
)
def test_a_card_in_a_designers_text_is_shown_as_one_and_a_word_is_not(text, shown):
    assert plain(with_cards(text)) == with_faces(text) == shown


@phase
def eventful(table):
    yield Ask(1, "", [Option(give="9c", draw=1)])
    yield Ask(1, "The top two, in order", [Option()], cards=table.draw(2)[::-1])
    yield Ask(0, "", [Option(give="As", to=1)])
    table.reveal(table.down(2)[:1], to=1)
    table.muck(table.down(1)[:1])
    table.reveal(table.down(2)[1:2])
    table.deal(0, table.draw(1))
    table.tag(2, "has 3c")


def test_the_log_and_the_memory_call_each_verb_what_it_is():
    hand = hand_of(eventful(), Bet(), deck=DECK)
    assert [plain(line) for line in log_lines(hand.view())][4:-1] == [
        "Player 2 discards 1 card, draws 1",
        "Player 2 is shown 2 cards",
        "Player 1 loses 1 card to Player 2",
        "Player 2 is shown 1 card",
        "Player 2 loses 1 card",
        "Everyone is shown Player 3's 3♣",
        "Player 1 is dealt 1 down",
        "Player 3: has 3♣",
    ]
    assert [plain(line) for line in draft_memory(hand.view(1))][1:] == [
        "Lost 9♣",
        "Drew 8♣",
        "The top two, in order: 8♥ 8♦",
        "Took A♠ from Player 1",
        "Saw Player 3's 2♣",
        "Lost 9♦",
    ]


@pytest.mark.parametrize(
    ("asked", "story"),
    [
        (Ask(1, "", [Option(give="2h", draw=1)]), "Player 2 drew the third nine."),
        (Ask(0, "", [Option(give="9s", to=1)]), "Player 2 took the third nine from Player 1."),
    ],
)
def test_the_story_tells_a_drawn_card_and_a_stolen_one(asked, story):
    @phase
    def acts(table):
        yield asked

    deck = "Ac Ad 9s 7c 6d 5c  9c 9d 2h 3h 4d Jc  9h"
    hand = hand_of(acts(), deck=deck, stacks=(9, 9), dealt=6)
    assert [plain(line) for line in story_of(hand.record)] == [story]


def test_when_all_fold_at_once_the_result_says_so():
    hand = Hand(example("guts"), [9, 9], "", players=["Ann", "Bo"])
    hand.play("Ann choose 2")
    hand.play("Bo choose 2")
    assert plain(payouts(hand.view())[0].line) == "Bo and Ann split 2: they all folded at once"
