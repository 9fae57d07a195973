"""Learning new rules, keeping what was learned, and never keeping a table waiting."""

import os
from dataclasses import replace
from random import Random
from threading import Event

import pytest

from draftpoker import Hand, Rules, load_bot, load_rules, simulate
from draftpoker.bots import cache, learning
from draftpoker.bots.registry import without_waiting
from draftpoker.bots.value_model import feature_keys, self_play, shipped, weights_file
from draftpoker.bots.value_model.shipped import _stages_of
from draftpoker.store.cache_folder import CacheFolder
from scripts.learn_presets import preset_drafts, tables_for
from tests.questioning_games import GUTS
from tests.sweeps import size

pytestmark = pytest.mark.slow

NEW = Rules(game="own", schedule=["packs 5", "pass 3", "bet", "board 2", "bet"], wild="9")


@pytest.fixture(autouse=True)
def nothing_learned(monkeypatch):
    monkeypatch.setattr(cache, "_in_memory", {})


def result(rules=NEW, **settings):
    return simulate(rules, players=3, hands=120, seed=1, **settings).to_dict()


def test_every_preset_ships_with_its_learning_and_nothing_else_does():
    names = {path.name for path in shipped.SHIPPED.iterdir()}
    assert names == set(preset_drafts().values()), "Run make learn"
    for draft, name in preset_drafts().items():
        assert weights_file.read_weights(shipped.SHIPPED / name, draft), "Run make learn"


@pytest.mark.parametrize(
    ("target", "value"),
    [
        ("weights_file.ALL_KEYS", [*feature_keys.ALL_KEYS, "a new key"]),
        ("features._SHORT_TABLE", 1),
        ("weights_file.METHOD", 0),
    ],
)
@pytest.mark.sweep(1)
def test_weights_that_were_learned_on_other_features_are_learned_again(target, value, monkeypatch):
    rules = Rules(game="own", schedule=["deal 3 down", "flop 2", "bet"]).for_players(2)
    cache.learned_for(rules, 2)
    cache._in_memory.clear()
    assert cache.already_learned(rules, 2) and not cache.already_learned(rules, 3)
    cache._in_memory.clear()
    monkeypatch.setattr(f"draftpoker.bots.value_model.{target}", value)
    monkeypatch.setattr(weights_file, "fingerprint", weights_file.fingerprint.__wrapped__)
    assert cache.already_learned(rules, 2) is None


def test_a_feature_is_made_of_declared_keys_and_plain_numbers():
    assert feature_keys.slot_of((feature_keys.OWN, feature_keys.WILD, (3, 4, 3), 1)) == 61782
    for feature in [("a label", 1), (feature_keys.OWN, 0.5)]:
        with pytest.raises(TypeError):
            feature_keys.slot_of(feature)


def test_stakes_and_peeking_need_no_new_learning():
    changes = {"ante": 5, "betting": "pot-limit", "blinds": [1, 2], "peek": "betting"}
    assert cache.already_learned(Rules().changed(changes).for_players(5), 5) is not None


@pytest.mark.parametrize("damage", [lambda data: data, lambda data: data[:99], lambda data: b"x"])
@pytest.mark.sweep(1)
def test_a_seed_gives_one_result_with_a_cache_a_damaged_one_or_none(damage, data_home):
    first = result(jobs=1)
    [file] = (data_home / "learned").iterdir()
    sound = file.read_bytes()
    file.write_bytes(damage(sound))
    cache._in_memory.clear()
    assert result(jobs=2) == first
    assert file.read_bytes() == sound


def test_self_play_finds_from_nothing_that_low_cards_are_good_in_lowball():
    rules = Rules(game="own", schedule=["packs 7", "pass 5", "bet"], scoring="low")
    draft, course = cache.draft_of(rules.for_players(3)), self_play.Course(3000, 4, 0.1)
    cache._in_memory[draft, 3] = weights_file.Ensemble([self_play.learn(draft, [3], course, 0)] * 4)
    won = result(rules, bots=["casual", "caller"], jobs=1)["bots"]["casual"]
    assert won["ci95"][0] > 0


@pytest.mark.parametrize(
    ("changes", "nearest"),
    [
        ({"wild": "J"}, "yoker-deuces-wild"),
        ({"scoring": "hi-lo", "lowest_rank": 3}, "yoker-hi-lo"),
        ({"game": "five-card-draft", "spare_cards": 4}, "five-card-draft"),
    ],
)
def test_a_new_game_starts_from_the_preset_most_like_it(changes, nearest):
    draft, preset = (
        cache.draft_of(rules.for_players(6)) for rules in (Rules(**changes), load_rules(nearest))
    )
    found = shipped.nearest_preset(draft)
    assert (found.phases, found.scoring, found.wild) == (preset.phases, preset.scoring, preset.wild)


def test_with_hardly_any_learning_a_new_wild_rank_is_drafted_well():
    report = simulate(Rules(wild="J"), players=4, hands=200, seed=1, jobs=1).to_dict()
    assert report["skill"]["over_greedy"]["ci95"][0] > 0


def test_a_cache_keeps_the_latest_used_within_its_limit(monkeypatch):
    monkeypatch.setattr("draftpoker.store.cache_folder.MOST_BYTES", 25)
    folder = CacheFolder("test")
    for age, key in enumerate([b"used", b"stale"]):
        folder.write(key, bytes(10))
        os.utime(folder._path(key), (age, age))
    folder.read(b"used")
    folder.write(b"new", bytes(10))
    assert [bool(folder.read(key)) for key in (b"used", b"stale", b"new")] == [True, False, True]


def moves_learned_from(rules, moves, monkeypatch):
    hands = []

    def deal(*given):
        hands.append(Hand(*given))
        return hands[-1]

    monkeypatch.setattr(self_play, "Hand", deal)
    self_play.learn(rules, tables_for(rules), self_play.Course(moves, 2, 0.1), seed=0)
    return sum(len(hand.record.actions) + 1 for hand in hands)


@pytest.mark.parametrize(
    ("schedule", "options", "most"),
    [
        ("flop 7", {}, 600),
        ("flop 7", {"spare_cards": 42, "decks": 2}, 300),
        (["deal 7 down", *["give 7"] * 23], {}, 100),
    ],
)
def test_a_game_whose_moves_are_dear_learns_from_fewer(schedule, options, most, monkeypatch):
    draft = cache.draft_of(Rules(game="own", schedule=schedule, **options).for_players(2))
    assert 0 < moves_learned_from(draft, 1000, monkeypatch) < most


def test_no_preset_is_cut_short_so_its_shipped_weights_stand(monkeypatch):
    for draft, name in list(preset_drafts().items())[:: size(5, 1)]:
        assert moves_learned_from(draft, 400, monkeypatch) >= 400, name


def test_each_member_is_learned_apart_and_the_mean_lies_between_them():
    learned = cache.learned_for(NEW.for_players(3), 3)
    assert len({tuple(values.weights) for values in learned.members}) == weights_file.MEMBERS
    slots = zip(learned.mean.weights, *(values.weights for values in learned.members), strict=True)
    assert all(min(copies) <= mean <= max(copies) for mean, *copies in slots)


def test_a_stand_in_plays_until_the_learning_is_done(monkeypatch):
    may_finish, learn = Event(), learning.learn
    monkeypatch.setattr(learning, "learn", lambda *given: may_finish.wait() and learn(*given))
    hand, bot = Hand(NEW, [9, 9], ""), load_bot("casual")
    view = hand.view(hand.turn)
    with cache._background:  # Any learning that an earlier test began is over.
        pass
    stand_in = without_waiting(bot, view)
    assert stand_in is not bot and view.decision.allows(stand_in.act(view, Random(1)))
    may_finish.set()
    with cache._background:
        assert without_waiting(bot, view) is bot


@pytest.mark.sweep(0)
def test_casual_beats_easy_and_easy_beats_a_baseline():
    for better, worse in (("casual", "easy"), ("easy", "caller")):
        report = simulate(load_rules("yoker"), players=4, hands=2000, bots=[better, worse], seed=1)
        assert report.to_dict()["bots"][better]["ci95"][0] > 0


def test_stakes_need_new_learning_only_where_a_question_may_have_a_price():
    def differ(rules):
        drafts = [cache.draft_of(replace(rules, ante=ante).for_players(4)) for ante in (1, 9)]
        return drafts[0] != drafts[1]

    assert differ(GUTS) and not differ(load_rules("yoker"))


@pytest.mark.parametrize(("name", "stage"), [("anaconda", (4, 6)), ("yoker-winston", (1, 6))])
def test_a_new_game_starts_from_the_same_stage_of_its_nearest_preset(name, stage):
    assert stage in _stages_of(cache.draft_of(load_rules(name).for_players(3)))
