"""Bots in games with a designer's phases and scorings, a short deck, or ten cards."""

from dataclasses import replace
from functools import cache
from random import Random

import pytest

from draftpoker import (
    Ask,
    Bet,
    Deal,
    DraftPokerError,
    Hand,
    Option,
    Rules,
    Score,
    imagine,
    load_bot,
    parse_cards,
    phase,
    scoring,
)
from draftpoker.bots import cache as bots_cache
from draftpoker.bots import learning
from draftpoker.bots.base import BotError, ask
from draftpoker.bots.betting.chances import can_be_counted
from draftpoker.bots.betting.equity import pot_odds
from draftpoker.bots.betting.nuts import cannot_lose
from draftpoker.bots.players.coach import costliest_pick
from draftpoker.bots.players.untrained import Untrained
from draftpoker.bots.registry import BUILT_IN, without_waiting
from draftpoker.bots.value_model.card_keys import KEYS, SUIT_BITS, rank_counts
from draftpoker.bots.value_model.option_values import DRAWS, option_worths
from draftpoker.bots.value_model.weights_file import game_line
from draftpoker.engine.errors import DesignError
from draftpoker.game.bot_seats import BotSeats
from draftpoker.store.files.rules_file import as_rules
from draftpoker.text.advice import coaching
from tests.example_games import NAMES, PATHS, example, example_hand, hand_of
from tests.twins import twin

ACES = "As Ah 9c 4d  Ks Qh 8c 3d  Kh Qs 8d 3c  Js Th 7c 5d  Jh Ts 7d 5c"
"""Four cards each for five players. The first has a pair of aces."""


@pytest.fixture(autouse=True)
def quick_learning(monkeypatch):
    monkeypatch.setattr(bots_cache, "_in_memory", {})
    monkeypatch.setattr(bots_cache, "_failures", {})


@cache
def learned_from(draft, players):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(learning, "MOVES", 1000)
        return learning.learn_game(draft, players)


def teach(hand):
    game = bots_cache.draft_of(hand.record.rules), len(hand.stacks)
    bots_cache._in_memory[game] = learned_from(*game)
    return hand


def chosen(hand, bot="casual", seed=0):
    view = hand.view(hand.turn)
    bot = load_bot(bot) if isinstance(bot, str) else bot
    return view.decision.options[bot.act(view, Random(seed)).amount - 1]


def strength(hand, seat):
    return load_bot("casual").features(hand.view(seat)).strength()


@pytest.mark.slow
@pytest.mark.parametrize("name", NAMES)
@pytest.mark.sweep(4)
def test_every_bot_and_the_coach_play_legally_and_see_no_hidden_card(name):
    rng = Random(name)
    bots = [load_bot("sharp:100" if spec == "sharp" else spec) for spec in BUILT_IN]
    hand = example_hand(name, rng, stacks=[40, 40, 3])
    while (seat := hand.turn) is not None:
        view = hand.view(seat)
        moves = [ask("", bot, view, Random(0)) for bot in (*bots, Untrained())]
        if view.decision.options or len(hand.record.actions) < 2:
            assert view.decision.allows(coaching(view).action)
            assert (
                bots[0].act(twin(hand.record, seat, rng).replay().view(seat), Random(0)) == moves[0]
            )
        hand.play(view.decision.check_or_call if view.decision.is_bet else rng.choice(moves))
    costliest_pick(hand.record, 0)


@phase
def shop(table):
    for seat in table.live:
        one, other = table.draw(2)
        yield Ask(
            seat, "", [Option(take=one, pay=1), Option(take=other), Option(take=other, pay=1)]
        )


@phase
def offer(table):
    for seat in table.live:
        buy = Option("Buy", take=table.draw(1), pay=1)
        if (yield Ask(seat, "", [buy, Option("Pass")])) is not buy:
            table.deal(seat, table.draw(1))


@phase
def extra(table):
    for seat in table.live:
        yield Ask(seat, "", [Option("Pass"), Option("Take", take=table.draw(1))])


@pytest.mark.slow
@pytest.mark.parametrize("bot", ["casual", "sharp", Untrained()])
def test_a_bot_pays_for_a_third_ace_and_not_for_a_card_that_it_can_have_free(bot):
    def choice(on_offer):
        deck = f"{ACES} {on_offer}"
        return chosen(
            teach(hand_of(shop(), Bet(), Bet(), deck=deck, stacks=[50] * 5, dealt=4)), bot
        )

    assert choice("Ad 2c") == Option(take="Ad", pay=1)
    assert choice("2c Ad") == Option(take="Ad")


@pytest.mark.slow
def test_to_pass_is_to_get_an_average_card_only_if_one_is_sure_to_come():
    def sizes_weighed(step):
        view, sizes = hand_of(step).view(0), set()
        option_worths(
            view, view.decision.options, lambda h: sizes.add(len(h.cards)) or 0, Random(0)
        )
        return sizes

    assert (sizes_weighed(offer()), sizes_weighed(extra())) == ({6}, {5, 6})
    for card, label in [("Ad", "Buy"), ("2c", "Pass")]:
        deck = f"{ACES} {card}"
        hand = hand_of(offer(), Bet(), Bet(), deck=deck, stacks=[50] * 5, dealt=4)
        assert chosen(teach(hand)).label == label


@pytest.mark.slow
def test_in_the_draw_a_bot_keeps_a_made_hand_and_draws_to_three_of_a_kind():
    [draw, _] = example("draw_and_declare").custom_phases
    made, trips = (
        chosen(teach(hand_of(draw, deck=cards))) for cards in ("9s 8h 7c 6d 5s", "Qs Qh Qc 6d 2s")
    )
    assert made.give == ()
    assert trips.give and set(trips.give) <= set(parse_cards("6d 2s"))


@pytest.mark.slow
def test_a_spade_is_valued_in_the_hole_and_not_face_up():
    def strength_with(cards):
        rules = replace(example("chicago"), schedule=[Deal(down=2, up=3), Bet()])
        return strength(teach(Hand(rules, [50] * 2, cards)), 0)

    assert strength_with("As 9d Kh 7c 2d") > strength_with("Ah 9d Ks 7c 2d") + 50


@pytest.mark.slow
def test_in_short_deck_a_flush_stands_above_a_full_house():
    def steps(cards):
        rules = replace(example("short_deck"), schedule="deal 7 down, bet")
        features = load_bot("casual").features(Hand(rules, [50] * 2, cards).view(0))
        return features.terms_after(features.view.pending)[-1][-1]

    assert steps("As Ks Js 9s 7s 6d 6h") > steps("7s 7h 7d 6s 6h Kd Qc")


@pytest.mark.slow
def test_a_rank_that_a_phase_makes_wild_is_counted_as_wild():
    @phase
    def nines(table):
        table.set_wild(9)

    hand = hand_of(nines(), Bet(), deck="9s 9h 4c 3d Ks", stacks=[50] * 2)
    features = load_bot("casual").features(hand.view(0))
    assert rank_counts(features.hand_key >> SUIT_BITS) == {15: 2, 13: 1, 4: 1, 3: 1}


def test_keys_hold_eight_of_a_rank_and_ten_wild_cards():
    for cards, counts in [("9s 9h 9d 9c " * 2, {9: 8}), ("Jk " * 10, {15: 10})]:
        assert rank_counts(sum(KEYS[card] for card in parse_cards(cards)) >> SUIT_BITS) == counts


@pytest.mark.slow
@pytest.mark.parametrize("scoring", ["high", ["low", "high"]])
def test_bots_play_ten_cards_from_a_short_deck_with_many_wild(scoring):
    schedule = "deal 6 down, flop 2, bet, board 2, bet"
    rules = Rules(
        game="own", schedule=schedule, decks=2, jokers=2, wild="9", lowest_rank=9, scoring=scoring
    )
    rng, bots = Random(1), [load_bot("casual"), load_bot("sharp:100"), Untrained()]
    hand = Hand(rules, [50] * 3, rules.shuffled_deck(rng))
    while (seat := hand.turn) is not None:
        assert imagine(hand.view(seat), rng).view(seat) == hand.view(seat)
        hand.play(ask("", bots[seat], hand.view(seat), rng))


def test_ties_go_at_random_and_a_huge_question_takes_bounded_work():
    @phase
    def many(table):
        cards = table.down(0)
        subsets = [[c for at, c in enumerate(cards) if n >> at & 1] for n in range(1024)]
        yield Ask(0, "", [Option(give=each, draw=len(each)) for each in subsets])
        yield Ask(0, "", [Option("Heads"), Option("Tails")])

    hand, judged = hand_of(many(), dealt=10, stacks=[50] * 2), []
    view = hand.view(0)
    option_worths(view, view.decision.options, lambda h: judged.append(h) or 0, Random(0))
    assert 1024 <= len(judged) <= 2 * 1024 + DRAWS
    hand.play("p1 choose 1")
    assert {chosen(hand, Untrained(), seed).label for seed in range(9)} == {"Heads", "Tails"}


def advised(chooser):
    @phase
    def take(table):
        for seat in table.live:
            yield Ask(seat, "", [Option("Free"), Option("Dear", pay=9)])

    take.bot(chooser)
    return hand_of(take(), Bet())


@pytest.mark.slow
def test_the_designers_bot_decides_for_thinking_bots_and_in_self_play_unless_it_gives_none():
    calls = []
    hand = advised(lambda view, options, rng: calls.append(view.rules.game) or options[1])
    for bot in ["easy", "casual", "careful", "bold", "sharp", Untrained()]:
        assert chosen(hand, bot).label == "Dear"
    bots_cache.learned_for(hand.record.rules, 3)
    assert "draft" in calls and coaching(hand.view(0)).text.startswith("Dear: ")
    for baseline in ("random", "caller", "raiser"):
        assert "Free" in {chosen(hand, baseline, seed).label for seed in range(9)}
    assert chosen(advised(lambda view, options, rng: None)).label == "Free"


@pytest.mark.parametrize(
    ("chooser", "said"),
    [
        (lambda view, options, rng: 1 / 0, "ZeroDivisionError"),
        (lambda view, options, rng: 0, "gave a value of type int"),
        (lambda view, options, rng: Option("Other"), "gave another Option"),
    ],
)
def test_a_mistake_in_the_designers_bot_has_its_line_and_the_table_goes_on(chooser, said):
    hand, where = advised(chooser), f"test_custom_games.py, line {chooser.__code__.co_firstlineno}"
    rules, seats = hand.record.rules, BotSeats({}, seed=1)
    with pytest.raises(DesignError, match=f"{where}: .*{said}"):
        bots_cache.learned_for(rules, 3)
    with bots_cache._background:  # Any learning that an earlier test began is over.
        pass
    with pytest.raises(BotError) as failure:
        seats.thought("casual", hand, 0)()
    assert where in seats.replace("casual", hand, failure.value)
    with bots_cache._background:
        assert hand.view(0).decision.allows(seats.thought("casual", hand, 0)())
    assert not seats.is_still_learning("casual", rules, 3) and where in coaching(hand.view(0)).text


@pytest.mark.slow
def test_a_game_for_one_size_of_table_is_learned_at_that_size():
    @phase
    def for_three(table):
        first, _, _ = table.live
        yield Ask(first, "", [Option(draw=1), Option()])

    view, bot = hand_of(for_three(), Bet()).view(0), load_bot("casual")
    assert any(bots_cache.learned_for(view.rules, 3).mean.weights)
    assert without_waiting(bot, view) is bot


def test_weights_are_kept_by_the_files_contents_and_by_the_rules_that_matter(tmp_path):
    def line(rules):
        return game_line(bots_cache.draft_of(rules.for_players(2)))

    market, text = example("market"), PATHS["market"].read_text()
    (tmp_path / "moved.py").write_text(f"# A note.\n{text.replace('Market:', 'Shop:')}")
    (tmp_path / "market.py").write_text(text.replace("pay=n", "pay=0"))
    assert (
        line(as_rules(tmp_path / "moved.py"))
        == line(market)
        == line(replace(market, peek="betting"))
    )
    others = [{"lowest_rank": 6}, {"scoring": "low"}, {"ante": 50}]
    others.append({"schedule": "deal 3 down, market(2), market(3)"})
    games = [market, as_rules(tmp_path / "market.py"), *map(market.changed, others)]
    assert len(set(map(line, games))) == len(games)


@pytest.mark.slow
def test_imagine_refuses_a_designers_phases_and_takes_their_scorings():
    view = hand_of(shop(), Bet()).view(0)
    with pytest.raises(DraftPokerError, match=r"cannot deal .* shop\(\)"):
        imagine(view, Random(0))
    hand = example_hand("omaha", Random(1), stacks=[50] * 3)
    view = hand.view(hand.turn)
    assert imagine(view, Random(0)).view(view.seat) == view


@pytest.mark.slow
def test_a_royal_flush_is_not_counted_or_called_the_nuts_under_another_scoring():
    @scoring
    def fewest_spades(hand):
        return Score(-sum(card.suit == 3 for card in hand.down + hand.up), "few spades")

    for rule, is_sure in [("high", True), (fewest_spades, False)]:
        deck = "As Ks Qs Js Ts"
        hand = hand_of(Deal(1, 4), Bet("left"), dealt=0, deck=deck, stacks=[9, 9], scoring=rule)
        view = hand.view(0)
        assert cannot_lose(view) == can_be_counted(load_bot("casual").features(view)) == is_sure


def test_what_was_paid_for_options_is_dead_money_in_the_odds():
    @phase
    def toll(table):
        yield Ask(0, "", [Option(pay=20)])

    hand = hand_of(toll(), Bet("left"), stacks=[50, 5], betting="no-limit")
    hand.play("p1 bet 10")
    odds = pot_odds(hand.view(1))
    hand.play("p2 call")
    assert (odds.risk, odds.pot, odds.final_pot) == (4, 26, hand.outcome.pots[0].amount)
