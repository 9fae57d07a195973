"""A designer's verbs: fold, pay a player, muck, reveal and tag, and grids and reshuffles."""

from collections import Counter
from random import Random

import pytest

from draftpoker import Ask, Bet, Deal, Discard, Hand, Option, Rules, parse_cards, phase
from draftpoker.engine.view import cards_seen
from tests.every_verb import every_verb_hand
from tests.example_games import example, hand_of
from tests.invariants import play_checked
from tests.sweeps import size
from tests.twins import twin

DECK = "As Ks Qs Js Ts  9c 9d 2h 3h 4d  2c 3c 4h 5d 7h"
IN, OUT = 1, 2


def play(hand, *moves):
    for move in moves:
        hand.play(move)
    return hand


def choose(hand, *numbers):
    for number in numbers:
        hand.play(f"p{hand.turn + 1} choose {number}")
    return hand


def events(hand, kind):
    return [event for event in hand.view().log if event.kind == kind]


@phase
def in_or_out(table):
    yield [Ask(seat, "In?", [Option("In"), Option("Out", fold=True)]) for seat in table.live]


@pytest.mark.slow
def test_chips_and_cards_are_conserved_in_random_play_of_every_verb():
    rng, seen = Random(1), Counter()
    for _ in range(size(300, 5000)):
        play_checked(hand := every_verb_hand(rng), rng)
        assert hand.record.replay().view(0) == hand.view(0)
        seen.update({event.kind for event in hand.view().log})
        seen["side pot"] += len(hand.outcome.pots) > 1
        seen["all fold"] += not hand.outcome.showdown and len(hand.view().live) > 1
    wanted = ("fold", "collect", "muck", "reveal", "peek", "tag", "reshuffle", "middle")
    assert all(seen[kind] for kind in (*wanted, "side pot", "all fold"))


def test_a_player_who_folds_cannot_win_and_is_not_shown():
    hand = choose(hand_of(in_or_out(), deck=DECK), OUT, IN, IN)
    assert hand.outcome.won == (0, 3, 0) and hand.outcome.hands[0] is None
    assert [event.seat for event in events(hand, "fold")] == [0]


def test_the_last_player_in_wins_at_once_and_the_rest_of_the_phase_is_not_run():
    @phase
    def then_fail(table):
        yield from in_or_out(table)
        raise AssertionError

    hand = choose(hand_of(then_fail(), Bet(), deck=DECK), OUT, OUT, IN)
    assert hand.outcome.won == (0, 0, 3) and not hand.outcome.showdown


def test_if_all_fold_at_once_they_split_each_pot_and_show_nothing():
    hand = hand_of(Bet("left"), in_or_out(), Bet(), deck=DECK, stacks=(2, 50, 50), bet=4)
    choose(play(hand, "p1 check", "p2 bet 4", "p3 call", "p1 call"), OUT, OUT, OUT)
    assert [pot.amount for pot in hand.outcome.pots] == [6, 6]
    assert hand.outcome.won == (2, 5, 5) and not hand.outcome.showdown
    assert not cards_seen(hand.view()) and hand.outcome.hands == (None,) * 3


def test_the_side_pot_of_players_who_have_all_folded_goes_with_the_last_pot():
    hand = hand_of(Bet("left"), in_or_out(), deck=DECK, stacks=(2, 50, 50), bet=4)
    choose(play(hand, "p1 check", "p2 bet 4", "p3 call", "p1 call"), IN, OUT, OUT)
    assert hand.stacks == (12, 45, 45)


def test_an_all_in_player_can_be_folded():
    hand = choose(hand_of(in_or_out(), deck=DECK, stacks=(1, 50, 50)), OUT, IN, IN)
    assert hand.stacks == (0, 52, 49)


def test_the_blinds_skip_a_seat_that_a_phase_has_folded():
    hand = choose(hand_of(in_or_out(), Bet(), stacks=[50] * 4, blinds=[1, 2]), IN, OUT, IN, IN)
    assert hand.view().wagers == (1, 0, 2, 0) and hand.turn == 3


@phase
def pays(table, payee):
    yield Ask(0, "Pay", [Option(pay=7, pay_to=payee)])


def test_chips_paid_to_a_player_leave_at_once_and_arrive_at_the_payout_even_after_a_fold():
    hand = hand_of(pays(2), Bet("left"), deck=DECK)
    assert hand.stacks == (42, 49, 49) and hand.view().pot == 3
    play(hand, "p1 bet 2", "p2 call", "p3 fold")
    assert hand.outcome.won == (7, 0, 0) and hand.outcome.net == (-3, -3, 6)
    assert hand.stacks == (47, 47, 56)
    assert [(event.seat, event.amount) for event in events(hand, "collect")] == [(2, 7)]


def test_being_paid_gives_an_all_in_player_no_right_to_bet():
    hand = hand_of(pays(1), Bet("left"), deck=DECK, stacks=(50, 1, 50))
    play(hand, "p1 bet 2", "p3 call")
    assert hand.stacks == (47, 7, 47)


def test_a_cancelled_hand_returns_what_was_paid_to_a_player():
    hand = hand_of(pays(1), Bet())
    hand.cancel()
    assert hand.stacks == (50, 50, 50)


def test_a_phase_reads_the_pot_the_deck_the_names_and_the_discards():
    seen = []

    @phase
    def reads(table):
        seen[:] = table.pot, table.cards_left, table.name(1), sorted(table.discards)

    rules = Rules(game="own", schedule=[Deal(down=6), Discard(1), Bet(), reads()])
    hand = Hand(rules, [9] * 3, "", players=["Ann", "Bo", "Cy"])
    play(hand, "p1 discard 2c", "p2 discard 4c", "p3 discard 5c", "p1 bet 2", "p2 call", "p3 fold")
    assert seen == [7, 34, "Bo", list(parse_cards("2c 4c 5c 5d 5h 5s 6c 6d"))]


def test_a_folded_hand_that_is_laid_out_leaves_its_seat():
    hand = Hand(example("scavenger"), [9] * 3, "As Ks Qs  2c 3c 4c  7d 8d 9d", dealer=1)
    play(hand, "p2 bet 2", "p3 call", "p1 fold")
    assert hand.view().flop == parse_cards("Qs Ks As")
    assert hand.view(0).cards == hand.view().shown[0] == ()


def test_mucking_takes_cards_from_a_hand_and_the_middle_and_shows_only_those_face_up():
    @phase
    def mucks(table):
        table.deal(0, table.draw(2), face_up=True)
        table.lay_out(table.draw(2))
        table.muck([table.down(0)[0], table.up(0)[0], table.middle[1]])
        table.say(" ".join(map(str, table.discards)))

    hand = hand_of(mucks(), Bet(), deck=f"{DECK} 8c 8d 8h 8s")
    assert hand.view(0).cards == parse_cards("Ks Qs Js Ts 8d")
    assert hand.view().flop == parse_cards("8h")
    told = [(event.seat, event.cards, event.amount) for event in events(hand, "muck")]
    assert told == [(0, parse_cards("8c"), 1), (None, parse_cards("8s"), 0)]
    assert events(hand, "say")[0].text == "8c As 8s"


def test_of_two_equal_cards_the_one_that_was_named_is_meant():
    @phase
    def mucks_the_second_joker(table):
        table.reveal(table.down(1)[:1])
        table.muck(table.down(1)[:1])

    deck = "Jk 2c 3c 4c 5c 6c  Jk 2d 3d 4d 5d 6d"
    hand = hand_of(mucks_the_second_joker(), Bet(), deck=deck, dealt=6, jokers=2)
    assert hand.view().held == (6, 5, 6) and events(hand, "reveal")[0].seat == 1


def test_a_card_revealed_to_one_seat_is_seen_by_no_other_and_stays_where_it_is():
    @phase
    def spies(table):
        table.reveal(table.down(0)[:1], to=1)
        table.reveal(table.down(0)[1:2])

    hand, (ace, king) = hand_of(spies(), Bet(), deck=DECK), parse_cards("As Ks")
    assert {ace, king} <= cards_seen(hand.view(1)) and cards_seen(hand.view()) == {king}
    assert ace not in cards_seen(hand.view(2)) and hand.view().shown[0] == ()


def test_a_peek_keeps_its_prompt_and_its_order():
    @phase
    def peeks(table):
        yield Ask(0, "The top three, in order", [Option()], cards=table.draw(3))

    look = hand_of(peeks(), Bet(), deck=f"{DECK} 8c Ad 6h").view(0).looks[-1]
    assert (look.prompt, look.seen) == ("The top three, in order", parse_cards("8c Ad 6h"))


@pytest.mark.parametrize(
    "verb",
    [
        lambda table: table.tag(0, "Low"),
        lambda table: table.reveal(table.down(0), to=1),
        lambda table: table.muck(table.down(1)[0]),
    ],
)
def test_no_undo_goes_back_past_a_verb_that_may_tell_a_secret(verb):
    @phase
    def asks_first(table):
        yield Ask(0, "", [Option(), Option()])
        verb(table)

    hand = hand_of(asks_first(), Bet())
    assert hand.undo_barrier < choose(hand, 1).undo_barrier


def test_a_grid_keeps_its_gaps_until_new_cards_fill_them():
    grids = []

    @phase
    def square(table):
        table.lay_out(table.draw(5), columns=3)
        yield Ask(0, "", [Option(take=[table.grid[1][0], table.grid[0][1]])])
        grids[:] = [table.grid]
        table.lay_out(table.draw(4))
        grids.append(table.grid)
        table.muck(table.middle)
        table.lay_out(table.draw(2))
        grids.append(table.grid)

    hand = hand_of(square(), Bet(), deck=f"{DECK} Jk 6c 6d Jk 6h  8c 8d 8h 8s  Tc Td", jokers=2)
    assert list(map(str, grids)) == [
        "[[Jk, None, 6d], [None, 6h, None]]",
        "[[Jk, 8c, 6d], [8d, 6h, 8h], [8s, None, None]]",
        "[[Tc, Td]]",
    ]
    assert hand.view().grid == ()


def draws_all_round(seed):
    rules = example("draw_and_declare")
    hand = Hand(rules, [9] * 7, rules.shuffled_deck(Random(seed)))
    discarded = {}
    while len(discarded) < 7:
        decision = hand.decision(hand.turn)
        if not decision.is_bet:
            discarded[decision.seat] = decision.options[-1].give
        hand.play(decision.check_or_call if decision.is_bet else decision.actions[-1])
    return hand, discarded


@pytest.mark.parametrize("seed", range(5))
def test_a_deck_that_runs_out_gives_what_it_has_and_then_others_discards(seed):
    hand, discarded = draws_all_round(seed)
    *earlier, (sixth, _), (last, _) = discarded.items()
    *rest, reshuffled = hand.view(sixth).cards[-3:]
    pool = {card for _, cards in earlier for card in cards}
    assert tuple(rest) == hand.record.deck[-2:] and {reshuffled, *hand.view(last).cards[-3:]} < pool
    assert [event.amount for event in events(hand, "reshuffle")] == [15]


def test_a_reshuffle_is_part_of_the_stored_format():
    """If these cards change, saved hands replay differently."""
    hand, _ = draws_all_round(0)
    assert hand.view(0).cards[-3:] == parse_cards("Tc Js 4c")


def test_no_view_tells_twins_apart_after_a_reshuffle(monkeypatch):
    """Twins have different decks, so they are given one and the same shuffle."""
    monkeypatch.setattr("draftpoker.engine.state._shuffled", lambda cards, _: tuple(cards[::-1]))
    hand, _ = draws_all_round(1)
    for viewer in (None, 0, 6):
        other = twin(hand.record, viewer, Random(1))
        assert other.deck != hand.record.deck and other.replay().view(viewer) == hand.view(viewer)


def test_a_phase_names_who_opens_the_next_round_and_no_later_one():
    @phase
    def names(table):
        table.set_opener(1)

    hand = hand_of(names(), Bet("left"), Bet("left"))
    assert hand.turn == 1
    assert play(hand, "p2 check", "p3 check", "p1 check").turn == 0


def test_a_phase_can_skip_to_the_showdown_once_it_has_ended():
    @phase
    def ends(table):
        table.skip_to_showdown()
        yield Ask(0, "", [Option(pay=2)])

    hand = hand_of(ends(), Deal(down=1), Bet(), deck=DECK)
    assert hand.outcome.showdown and hand.outcome.won == (5, 0, 0) and hand.view().held == (5,) * 3
