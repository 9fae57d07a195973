"""Games of one's own, from the rules file to the table and the lab."""

from random import Random

import pytest

from draftpoker import DraftPokerError, Hand, Rules, load_rules, simulate
from draftpoker.store.files.hand_file import hand_from_mapping, record_to_mapping
from draftpoker.store.files.rules_file import format_rules, presets
from draftpoker.store.paths import data_folder
from draftpoker.text.lines import plain
from draftpoker.text.memory import draft_memory
from draftpoker.text.rulebook import ranking, rulebook
from tests.random_play import random_hand
from tests.tui.painting import hotseat_at, painted, played_out, text_of


def own(*schedule, **options):
    return Rules(game="own", schedule=schedule, **options)


@pytest.mark.parametrize(
    ("schedule", "message"),
    [
        (["deal 8 down", "board 3"], "phase 2, 'board 3', players would have 11 .* 'discard'"),
        (["deal 8 down 3 up", "discard 3"], "phase 1, 'deal 8 down 3 up', players would have 11"),
        (["deal 2 down 3 up", "give 3"], "phase 2, 'give 3', players have 2 face down.*'give 2'"),
        (["packs 7", "pass 5 keep 2"], "phase 2, 'pass 5 keep 2', .*multiple of 2"),
        (["deal 5 down", "discard 1"], "end with 4 cards.*'deal 1 down'"),
        (["deal 5 down", "swap 1"], "'swap 1' is not a phase.*give N"),
    ],
)
def test_a_schedule_that_cannot_work_is_told_where_and_a_way_out(schedule, message):
    with pytest.raises(DraftPokerError, match=message):
        own(*schedule)


def test_a_deck_too_small_is_told_where_it_runs_out():
    rules = own("deal 5 down", "discard 3", "deal 3 down", "board 2")
    with pytest.raises(DraftPokerError, match=r"58 cards.*phase 3, 'deal 3 down'. Set decks = 2"):
        rules.for_players(7)


@pytest.mark.parametrize("typed", [2, "2", "2s", "twos", "Deuces"])
def test_a_wild_rank_reads_as_people_say_it(typed):
    assert Rules(wild=typed).wild == "2"


@pytest.mark.parametrize("typed", [[2, 1], [1], [0, 2], "1/2/4", 2, [1.5, 3]])
def test_wrong_blinds_are_refused(typed):
    with pytest.raises(DraftPokerError, match="blinds cannot be"):
        Rules(blinds=typed)


@pytest.mark.parametrize("players", [2, 5, 8])
@pytest.mark.parametrize("preset", ["yoker", "yoker-mixer", "five-card-draft-wide"])
def test_a_game_as_a_schedule_plays_the_same(preset, players, tmp_path):
    rules, rng = load_rules(preset), Random(1)
    (tmp_path / "own.toml").write_text(format_rules(rules.as_schedule(players)))
    house = load_rules(tmp_path / "own.toml")
    assert house.schedule and house.button_goes_left == rules.button_goes_left
    for number in range(1, 9):
        hand = Hand(rules, [30] * players, rules.shuffled_deck(rng), number=number)
        same = played_out(hand, rng)._replace(rules=house).replay()
        assert same.view().log == hand.view().log


def test_saved_rules_keep_a_name_that_a_preset_has_since_taken():
    (data_folder() / "rules").mkdir(parents=True)
    (data_folder() / "rules" / "anaconda.toml").write_text('game = "yoker"\nante = 7')
    assert load_rules("anaconda").ante == 7


@pytest.mark.slow
def test_any_hand_is_written_read_back_explained_and_remembered():
    rng = Random(1)
    for _ in range(150):
        hand = random_hand(rng)
        record = played_out(hand, rng)
        assert hand_from_mapping(record_to_mapping(record)).record == record
        assert all(paragraphs for _, paragraphs in rulebook(record.rules)) and ranking(record.rules)
        view = hand.view(0)
        remembered = {part for line in draft_memory(view) for part in line}
        assert {card for look in view.looks for card in look.seen} <= remembered


@pytest.mark.parametrize("preset", [each.name for each in presets()])
@pytest.mark.slow
@pytest.mark.sweep(6)
def test_every_preset_can_be_played_at_the_table_with_arrows_and_enter(preset):
    rules = load_rules(preset)
    hotseat = hotseat_at(Hand(rules, [50] * 3, rules.shuffled_deck(Random(1))).record)
    while not hotseat.ending:
        if hotseat.chooser:
            hotseat.chooser.select(1 if hotseat.chooser.decision.to_call else 0)
            painted(hotseat)
            assert hotseat.confirm()
        elif hotseat.private:
            hotseat.close()
        else:
            hotseat.open(hotseat.person)
    hotseat.go_on(to_the_end=True)
    assert "Next hand" in text_of(painted(hotseat))


def choosing_table(*schedule):
    hotseat = hotseat_at(Hand(own(*schedule), [9, 9], "2c 3c 4c 5c 6c 7c 2d 3d 4d 5d 6d 7d").record)
    for seat in (0, 1):
        hotseat.open(seat)
        hotseat.chooser.press("1")
        hotseat.confirm()
    return hotseat


def test_a_gift_is_shown_to_its_receiver_and_cannot_be_taken_back():
    hotseat = choosing_table("deal 6 down", "give 1", "bet")
    assert "Player 1 gave you 7♣" in " ".join(text_of(painted(hotseat)).split())
    assert list(map(plain, draft_memory(hotseat.private)))[-2:] == [
        "Gave 7♦ to Player 1",
        "Got 7♣ from Player 1",
    ]
    assert hotseat.session.has_unseen_card(0) and not hotseat.session.can_undo


@pytest.mark.parametrize(("phase", "can_undo"), [("discard 1", True), ("show 1", False)])
def test_a_choice_can_be_taken_back_until_a_card_turns_up(phase, can_undo):
    assert choosing_table("deal 6 down", phase, "bet").session.can_undo == can_undo


def test_the_lab_counts_winning_lows():
    report = simulate("five-card-draft-lowball", hands=40, bots=["caller"] * 4, seed=1, jobs=1)
    winners = report.to_dict()["winning_hands"]
    assert all(key.endswith("_low") for key in winners) and len(winners) == 10
