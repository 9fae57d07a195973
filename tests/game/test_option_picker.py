"""A designer's question as cards to mark and a list, before any screen draws it."""

from random import Random

import pytest

from draftpoker import Ask, Bet, Hand, Option, phase
from draftpoker.game.option_picker import OptionPicker
from draftpoker.game.pace import Pace
from draftpoker.text.announcements import lately_said
from draftpoker.text.lines import plain
from tests.awkward_games import at_each_question, dealt
from tests.example_games import hand_of


def picker_at(name, question=0, **options):
    records = list(at_each_question(dealt(name, **options), Random(1)))
    hand = records[question].replay()
    return OptionPicker.to_answer(hand.view(hand.turn))


def picker_for(make_options, deck="As Ks Qs Js Ts 9s 8d 7d 6d", dealt=1, **options):
    @phase
    def ask(table):
        yield Ask(0, "Which?", make_options(table))

    hand = hand_of(ask(), Bet(), deck=deck, dealt=dealt, stacks=(50, 50), **options)
    return OptionPicker.to_answer(hand.view(0))


def said(picker):
    return None if picker.selected is None else plain(picker.description(picker.selected))


def listed(picker):
    return [plain(picker.description(at)) for at in picker.entries]


@pytest.mark.parametrize(
    ("name", "question", "is_marking"),
    [
        *[(name, 0, True) for name in ("market", "turn_order", "draw_and_declare", "swap")],
        *[("keep_and_burn", question, True) for question in (0, -1)],
        *[("cut_and_choose", question, False) for question in (0, -1)],
        ("auction", 0, False),
        ("draw_and_declare", -1, False),
    ],
)
def test_cards_are_marked_unless_a_list_is_clearer(name, question, is_marking):
    picker = picker_at(name, question)
    assert picker.is_marking == is_marking and picker.action is None


def test_an_option_says_what_it_does_and_never_its_value():
    def options(table):
        [own], (a, b) = table.down(0), table.draw(2)
        return [
            Option(take=[a], pay=2, value="VALUE"),
            Option(take=[a, b], give=[b]),
            Option(give=[own], draw=1),
            Option(give=[own], to=1),
            Option(give=[own], to=0, face_up=True),
            Option("Free gift", take=[b], face_up=True, pay=49),
            Option(f"{a} or Kd"),
            Option(value="VALUE"),
        ]

    assert listed(picker_for(options)) == [
        "Take Q♠, pay 2",
        "Keep Q♠, discard J♠",
        "Discard A♠, draw 1",
        "Give A♠ to Player 2",
        "Show A♠",
        "Free gift (take J♠ face up, pay 49 all-in)",
        "Q♠ or K♦",
        "Do nothing",
    ]


def test_the_first_card_marked_is_kept_and_the_list_can_change_that():
    picker = picker_at("keep_and_burn", deck="2c 3c 4c As 7d Kh Qh Jh Th")
    picker.toggle(1)
    assert said(picker) is None and listed(picker) == []
    picker.toggle(0)
    assert said(picker) == "Keep 7♦, discard A♠"
    assert [picker.note(0), picker.note(1)] == ["drop", "keep"]
    picker.select(picker.entries[0])
    assert said(picker) == "Keep A♠, discard 7♦"
    picker.toggle(2)
    assert said(picker) == "Keep A♠, discard K♥"


def test_marks_that_leave_several_options_select_none():
    picker = picker_at("give_away")
    picker.toggle(0)
    assert picker.is_undecided and picker.action is None
    assert [each.split()[-1] for each in listed(picker)] == ["Bo", "Cy"]


def test_a_price_is_under_its_card_and_a_card_out_of_reach_cannot_be_marked():
    rules = dealt("market").record.rules
    hand = Hand(rules, [3, 3, 3], rules.shuffled_deck(Random(1)))
    next(at_each_question(hand, Random(1)))
    picker = OptionPicker.to_answer(hand.view())
    assert [place.card for place in picker.places] == list(hand.view().flop)
    assert list(map(picker.price, range(6))) == ["free", "pay 1", "pay 2", "", "", ""]
    picker.toggle(4)
    assert picker.marks == []


def test_equal_cards_have_their_own_places_and_prices():
    def row(table):
        table.lay_out(table.draw(3))
        return [Option(take=[card], pay=n) for n, card in enumerate(table.middle)]

    picker = picker_for(row, "2c 3c Ks 7d Ks", decks=2)
    assert list(map(picker.price, range(3))) == ["free", "pay 1", "pay 2"]
    picker.toggle(2)
    assert picker.selected == 2
    picker.select(None)
    picker.select(2)
    assert picker.marks == [2]


def test_either_or_both_of_two_equal_cards_can_be_discarded():
    deck = "Ks Qs Ks Qs 2c 3c 4c 5c 6c 7c"
    picker = picker_at("draw_and_declare", players=2, deck=deck, decks=2)
    picker.toggle(1)
    assert said(picker) == "Discard K♠, draw 1" and picker.is_lit(1) and not picker.is_lit(0)
    picker.toggle(0)
    assert said(picker) == "Discard K♠ K♠, draw 2"


def test_what_is_said_stays_until_everyone_has_moved():
    hand = dealt("gossip")
    hand.play("p1 choose 1")
    for _ in range(3):
        assert lately_said(hand.view())[:2] == [["First news"], ["Second news"]]
        hand.play(hand.decision(hand.turn).check_or_call)
    assert lately_said(hand.view()) == []


def pace_of(name):
    hand, pace = dealt(name), Pace()
    while (seat := hand.turn) is not None:
        pace.note(hand.view(seat))
        hand.play(hand.decision(seat).actions[0])
    return pace


def test_the_pace_counts_a_pass_for_a_peek_and_no_overlap_for_questions_in_turn():
    assert pace_of("peek").passes == 6
    in_turn, at_once = pace_of("in_turn"), pace_of("keep_and_burn")
    assert in_turn.minutes_on_phones == (20 + 6 * in_turn.picks + 3 * in_turn.bets) / 60
    assert at_once.minutes_on_phones < (20 + 6 * at_once.picks + 3 * at_once.bets) / 60
