from collections import Counter
from itertools import combinations, combinations_with_replacement, product
from random import Random

import pytest
from phevaluator import evaluate_cards

from draftpoker import Rules, evaluate, hand_name, parse_cards
from draftpoker.engine.cards.card import ALL_CARDS, JOKER, card_of, format_cards
from draftpoker.engine.cards.ranking import as_high, category_of, evaluate_low, low_ranks, ranks_of
from draftpoker.engine.cards.scoring import Scoring
from tests.sweeps import size

NATURALS = ALL_CARDS[:52]


def best_high(cards):
    return Scoring().score(tuple(cards)).main


def best_low(cards):
    return Scoring("hi-lo").score(tuple(cards)).on("low")


@pytest.mark.slow
def test_every_five_card_hand_falls_in_phevaluators_class():
    """Outside a soak it takes each set of ranks in all clubs, and in one mixture of suits."""
    by_ranks = [
        [card_of(rank, at % 4 * is_mixed) for at, rank in enumerate(ranks)]
        for ranks in combinations_with_replacement(range(2, 15), 5)
        for is_mixed in (False, True)
    ]
    hands = size([hand for hand in by_ranks if len(set(hand)) == 5], combinations(NATURALS, 5))
    pairs = {(evaluate(hand), evaluate_cards(*hand)) for hand in hands}
    assert len({ours for ours, _ in pairs}) == 7462
    assert [theirs for _, theirs in sorted(pairs, reverse=True)] == list(range(1, 7463))


def test_seven_card_hands_order_as_in_phevaluator():
    rng = Random(1)
    hands = (rng.sample(NATURALS, 7) for _ in range(30_000))
    theirs = [peer for _, peer in sorted({(evaluate(h), -evaluate_cards(*h)) for h in hands})]
    assert theirs == sorted(set(theirs))


def score_five(ranks, is_flush):
    groups = sorted(Counter(ranks).items(), key=lambda group: (group[1], group[0]), reverse=True)
    shape = [count for _, count in groups]
    by_group = [rank for rank, count in groups for _ in range(count)]
    down = [5, 4, 3, 2, 1] if by_group == [14, 5, 4, 3, 2] else sorted(ranks, reverse=True)
    is_straight = len(shape) == 5 and down[0] - down[4] == 4
    shapes = [[1] * 5, [2, 1, 1, 1], [2, 2, 1], [3, 1, 1], 4, 5, [3, 2], [4, 1], 8, [5]]
    scores = [(shapes.index(shape), by_group)]
    if is_straight:
        scores.append((8 if is_flush else 4, down))
    if is_flush:
        scores.append((5, sorted(ranks, reverse=True)))
    return max(scores)


def brute_force_high(cards):
    """Try every five cards, with every joker as every rank."""
    scores = []
    for five in set(combinations(sorted(cards), 5)):
        ranks = [card.rank for card in five if card != JOKER]
        suited = len({card.suit for card in five if card != JOKER}) <= 1
        for wild in combinations_with_replacement(range(2, 15), 5 - len(ranks)):
            lacking = len(set(wild) - set(ranks)) == len(wild)
            scores.append(score_five([*ranks, *wild], suited and lacking))
    return max(scores)


def brute_force_low(cards):
    choices = [range(1, 9) if c == JOKER else [1 if c.rank == 14 else c.rank] for c in cards]
    lows = [
        sorted(ranks, reverse=True)
        for five in combinations(choices, 5)
        for ranks in product(*five)
        if len(set(ranks)) == 5 and max(ranks) <= 8
    ]
    return min(lows, default=[])


def crowded_hands(count):
    """Hands from few ranks and suits, so that the rare categories are common."""
    rng = Random(2)
    for _ in range(count):
        ranks = rng.sample(range(2, 15), rng.choice([4, 6, 13]))
        if rng.random() < 0.3:
            ranks = [14, 2, 3, 4, 5, 6, 7, 8]
        suits = rng.sample(range(4), rng.choice([1, 2, 4]))
        pool = [c for c in Rules(decks=2).full_deck if c.rank in ranks and c.suit in suits]
        jokers = rng.choice([0, 0, 0, 1, 1, 1, 2])
        yield [*rng.sample(pool, rng.randint(5, 7) - jokers), *[JOKER] * jokers]


@pytest.mark.slow
def test_wild_and_two_deck_hands_match_brute_force():
    categories = set()
    for cards in crowded_hands(900):
        value = evaluate(cards)
        assert (category_of(value), ranks_of(value)) == brute_force_high(cards), cards
        assert evaluate(best_high(cards).cards) == value
        categories.add(category_of(value))
    assert len(categories) == 10


def brute_force_lowball(cards):
    """Try every five cards, with every joker as every rank. Less is better."""
    scores = []
    for five in set(combinations(sorted(cards), 5)):
        ranks = [1 if card.rank == 14 else card.rank for card in five if card != JOKER]
        for wild in combinations_with_replacement(range(1, 14), 5 - len(ranks)):
            groups = sorted(
                ((n, rank) for rank, n in Counter([*ranks, *wild]).items()), reverse=True
            )
            scores.append(([n for n, _ in groups], [rank for n, rank in groups for _ in range(n)]))
    return min(scores)


@pytest.mark.parametrize("wild", range(8))
@pytest.mark.slow
@pytest.mark.sweep(2)
def test_up_to_seven_wild_cards_match_brute_force_high_and_low(wild):
    rng, lows = Random(wild), []
    sevens = [card for card in NATURALS if card.rank == 7] * 2
    for _ in range(60 if wild < 3 else 8):
        ranks = rng.sample([2, 3, 4, 5, 6, 8, 9, 10, 11, 12, 13, 14], rng.choice([2, 3, 6, 12]))
        natural = rng.sample([card for card in NATURALS if card.rank in ranks] * 2, 7 - wild)
        cards = (*natural, *rng.sample([*sevens, JOKER, JOKER], wild))
        high, low = (Scoring(rule, wild_ranks=(7,)).score(cards).main for rule in ("high", "low"))
        as_jokers = [*natural, *[JOKER] * wild]
        assert (category_of(high.value), ranks_of(high.value)) == brute_force_high(as_jokers)
        assert ranks_of(as_high(low.value)) == brute_force_lowball(as_jokers)[1]
        assert not Counter(high.cards) - Counter(cards) and len(high.cards) == len(low.cards) == 5
        lows.append((low.value, brute_force_lowball(as_jokers)))
    best_first = [score for _, score in sorted(lows, reverse=True)]
    assert best_first == sorted(best_first)


def test_lows_match_brute_force_and_order_from_the_top_card():
    lows = {}
    for cards in crowded_hands(900):
        assert low_ranks(cards) == brute_force_low(cards), cards
        lows[evaluate_low(cards)] = low_ranks(cards)
    assert lows.pop(0) == []
    assert len(lows) > 20
    assert [lows[value] for value in sorted(lows, reverse=True)] == sorted(lows.values())


@pytest.mark.parametrize(
    ("cards", "name", "five"),
    [
        ("As Kd 7h 7c 2s 9d 4c", "pair of sevens", "7h 7c As Kd 9d"),
        ("6s 6d 6h Kc Ks", "full house, sixes over kings", "6s 6h 6d Ks Kc"),
        ("As 2d 3h 4c 5s Kd", "straight, five high", "5s 4c 3h 2d As"),
        ("Jk Ks Qs Js Ts 2d", "royal flush", "As Ks Qs Js Ts"),
        ("Ah Jk 9h 5h 2h", "flush, ace high", "Ah Kh 9h 5h 2h"),
        ("Qd 3c", "queen high", "Qd 3c"),
    ],
)
def test_a_hand_is_named_and_laid_out(cards, name, five):
    made = best_high(parse_cards(cards))
    assert (made.name, format_cards(each.plays_as for each in made.five)) == (name, five)
    assert hand_name(evaluate(parse_cards(cards))) == name


def test_a_joker_fills_a_low():
    assert best_low(parse_cards("As 2d Jk 7c 8h Kd")).name == "8-7-3-2-A low"
    assert best_low(parse_cards("As 2d 9c 7c 8h Kd")) is None


@pytest.mark.parametrize(
    ("winner", "loser", "why"),
    [
        ("Ah 9h 7h 4h 2h", "Ks 9s 7s 4s 2s", "flush, ace high, beats flush, king high"),
        ("7h 7c Ad", "7s 7d Kd", "pair of sevens, wins on the kicker: ace beats king"),
    ],
)
def test_a_win_is_explained(winner, loser, why):
    assert best_high(parse_cards(winner)).why_it_beats(best_high(parse_cards(loser))) == why
