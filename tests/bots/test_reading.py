"""What bots make of rivals' picks and bets."""

from collections import Counter
from random import Random

import pytest

from draftpoker import Ask, Bet, Hand, Option, Rules, load_bot, load_rules, parse_cards, phase
from draftpoker.bots import yielding as courtesy
from draftpoker.bots.betting.equity import Contest
from draftpoker.bots.betting.opponent_model import OpponentModel
from draftpoker.bots.betting.parameters import STEADY
from draftpoker.bots.betting.wagering import faces_a_real_bet
from draftpoker.bots.search.imagining import imagined_hands
from draftpoker.bots.search.lookahead import try_out
from draftpoker.bots.search.sampler import HiddenCardSampler
from draftpoker.bots.value_model.hole_cards import hole_card_odds
from tests.bots.test_positions import last_round
from tests.example_games import hand_of
from tests.random_play import random_hand
from tests.tui.painting import played_out

THREE_ROUNDS = Rules(
    game="plain",
    schedule=["deal 1 down", "bet", "deal 1 down", "bet", "deal 3 down", "bet"],
    betting="no-limit",
)
FITTED = STEADY.parameters_for(THREE_ROUNDS).calling
NO_BLUFFS = FITTED._replace(bluff_bet=-20)
CHECKS = ["p1 check", "p2 check"]


def game_of(view):
    return load_bot("casual").features(view).model


def chance_after(*moves, on_the_cards=0.7, calling=FITTED):
    hand = Hand(THREE_ROUNDS, [500, 500], "")
    for move in moves:
        hand.play(move)
    opponents = OpponentModel(hand.view(), calling)
    opponents.catch_up(hand.view())
    return opponents.chance([Contest({0: on_the_cards}, {})], respect=1)


def test_a_check_is_good_news_and_a_bet_is_worse_the_larger_and_later_it_is():
    checked = chance_after(*CHECKS, *CHECKS, "p1 check")
    early = chance_after("p1 bet 2")
    small = chance_after("p1 check", "p2 bet 9", "p1 call", *CHECKS, "p1 bet 2")
    large = chance_after("p1 check", "p2 bet 9", "p1 call", *CHECKS, "p1 bet 20")
    raised = chance_after(*CHECKS, *CHECKS, "p1 check", "p2 bet 2", "p1 raise 8")
    assert checked > 0.7 > early > small > large > raised


def test_one_who_has_bet_from_the_first_card_is_believed_less():
    wild = ["p1 bet 2", "p2 raise 4", "p1 raise 6", "p2 call"] * 2
    quiet = ["p1 check", "p2 bet 6", "p1 call"] * 2
    for calling, gap in (NO_BLUFFS, 0.2), (FITTED, 0.05):
        after = [chance_after(*moves, "p1 bet 26", calling=calling) for moves in (wild, quiet)]
        assert after[0] > after[1] + gap


def test_a_late_bet_may_be_a_bluff_and_a_huge_one_seldom_is():
    def gain_from_doubt(bet):
        moves = "p1 bet 9", "p2 call", *CHECKS, f"p1 bet {bet}"
        return chance_after(*moves) - chance_after(*moves, calling=NO_BLUFFS)

    assert gain_from_doubt(20) > 1.5 * gain_from_doubt(480) > 0


def test_a_token_bet_says_little_and_is_played_as_a_check():
    before = "p1 bet 49", "p2 call", *CHECKS
    token, real = (chance_after(*before, f"p1 bet {bet}", calling=NO_BLUFFS) for bet in (2, 40))
    assert token > chance_after(*before) - 0.1 > real
    for bet, is_real in (2, False), (40, True):
        hand = Hand(THREE_ROUNDS, [500, 500], "")
        for move in (*before, f"p1 bet {bet}"):
            hand.play(move)
        assert faces_a_real_bet(hand.view(1)) is is_real


@pytest.mark.parametrize("certain", [0, 1])
def test_no_bet_shakes_a_certainty(certain):
    moves = [*CHECKS, *CHECKS, "p1 bet 400"]
    assert chance_after(*moves, on_the_cards=certain) == pytest.approx(certain)


def test_a_bot_that_goes_from_hand_to_hand_plays_as_a_fresh_one():
    rng, rules, old = Random(1), load_rules("yoker-no-limit"), load_bot("casual")
    hands = [Hand(rules, [100] * 4, rules.shuffled_deck(rng)) for _ in range(6)]
    while hands := [hand for hand in hands if not hand.finished]:
        hand = rng.choice(hands)
        view = hand.view(hand.turn)
        move = old.act(view, Random(1))
        assert move == load_bot("casual").act(view, Random(1))
        hand.play(move)


@pytest.mark.parametrize("spec", ["casual", "sharp:2000"])
def test_a_flush_does_not_pay_off_a_quiet_player_who_moves_all_in_on_the_last_card(spec):
    packs = [
        "As Kd Qd 9d 8d 7d 2c",
        "Js Kc Qc 9c 8c 7c 2d",
        "8s Kh Qh 9h 8h 7h 2h",
        "5s 3c 3d 3h 6c 6d 6h",
        "4s Tc Td Th Jc Jd Jh",
    ]
    hand = Hand(load_rules("yoker-no-limit"), [100] * 5, " ".join(packs))
    while hand.view().phase_index < len(hand.view().rules.phases) - 1 or hand.turn != 4:
        actions = hand.decision(hand.turn).actions
        spades = [each for each in actions if each.card and each.card.suit == 3]
        others = [each for each in actions if each not in spades]
        hand.play((spades if hand.turn == 0 and spades else others)[0])
    hand.play("p5 bet 99")
    view = hand.view(0)
    assert view.rules.scorer.score(view.cards).main.category.label == "flush"
    assert str(load_bot(spec).act(view, Random(1))) == "p1 fold"


def test_one_who_takes_hearts_over_a_pair_is_read_as_holding_a_heart():
    view = last_round("As Kd Qc 9d 4c", "3h Th 8h 6h 2h").view(0)  # A ten lay in every flop.
    odds = hole_card_odds(game_of(view), view, 1)
    [heart, spade] = parse_cards("Jh Js")
    assert odds[heart] > 2 * odds[spade]


def test_imagined_rivals_have_drafted_like_real_ones():
    rng, bot, rules = Random(2), load_bot("casual"), Rules()
    hand = Hand(rules, [100] * 6, rules.shuffled_deck(rng))
    while hand.view().phase_index < len(rules.phases) - 1:
        view = hand.view(hand.turn)
        hand.play(view.decision.actions[0] if view.decision.kind == "bet" else bot.act(view, rng))
    view = hand.view(0)

    def strong_hands(sampler):
        hands = imagined_hands(sampler, view, 1000, rng)
        rivals = [next(hands).view(seat) for seat in [1, 2, 3, 4, 5] * 20]
        made = Counter(rules.scorer.score(rival.cards).main.category >= 5 for rival in rivals)
        return made[True]

    assert strong_hands(HiddenCardSampler(game_of(view), view, rng)) > 25 + strong_hands(None)


@pytest.mark.parametrize("seed", range(25))
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_looking_ahead_shares_out_one_pot_a_deal_under_any_rules(seed):
    rng = Random(seed)
    record = played_out(random_hand(rng), rng)
    while not record.actions:
        record = played_out(random_hand(rng), rng)
    hand = record.replay(rng.randrange(len(record.actions)))
    view = hand.view(hand.turn, perfect_memory=True)
    action = view.decision.actions[-1]
    [playouts] = try_out(game_of(view), view, [action], 100, rng.choice([1, 9]), rng)
    assert playouts and all(sum(each.shares.values()) == pytest.approx(1) for each in playouts)


def test_looking_ahead_gives_way_to_a_key_and_only_then(monkeypatch):
    naps, view = [], Hand(Rules(), [9] * 4, "").view(0)
    monkeypatch.setattr(courtesy, "sleep", naps.append)
    monkeypatch.setattr(courtesy, "_busy_until", 0)
    load_bot("sharp:100").act(view, Random(1))
    assert not naps
    monkeypatch.setattr(courtesy, "_SECONDS", 3600)
    courtesy.ask_for_quiet()
    load_bot("sharp:100").act(view, Random(1))
    assert naps


def test_chips_paid_to_a_player_are_no_part_of_the_pot_that_bets_are_sized_by():
    @phase
    def pays(table):
        yield Ask(0, "", [Option(pay=5, pay_to=1)])
        yield Ask(0, "", [Option(pay=2)])

    view = hand_of(pays(), Bet()).view(0)
    assert load_bot("casual").opponent_model(view)._pot == view.pot == 5
