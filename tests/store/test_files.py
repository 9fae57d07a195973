"""Rules files and hand files, as people save, type and break them."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from draftpoker import DraftPokerError, Rules
from draftpoker.engine.rules.rules import OPTIONS
from draftpoker.store.files.hand_file import format_hand, hand_from_mapping, load_hand
from draftpoker.store.files.rules_file import format_rules, load_rules, presets, save_rules
from tests.example_games import example
from tests.random_play import random_action, random_hand, random_rules

FIXTURES = Path(__file__).parents[1] / "fixtures"
RULES = (FIXTURES / "rules-v1.toml").read_text(encoding="utf-8")
HAND = (FIXTURES / "hand-v1.toml").read_text(encoding="utf-8")


def written(folder, content):
    path = folder / "typed.toml"
    path.write_bytes(content if isinstance(content, bytes) else content.encode())
    return path


def test_version_1_files_open():
    assert load_rules(FIXTURES / "rules-v1.toml") == Rules(
        betting="pot-limit", hand_size=6, jokers=2, bet_after=(3, 6)
    )
    hand = load_hand(FIXTURES / "hand-v1.toml")
    assert (hand.stacks, hand.view().players, hand.turn) == ((47, 47), ("Ann", "Zoë"), 0)


SAVINGS = {
    "BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "UTF-16 without a mark": lambda text: text.encode("utf-16-le"),
    "ANSI": lambda text: text.encode("cp1252"),
    "CRLF": lambda text: text.replace("\n", "\r\n"),
    "capitals": lambda text: text.replace("game", "GAME").replace("-limit", "-LIMIT"),
    "spaces": lambda text: text.replace("-limit", " Limit"),
    "underscores": lambda text: text.replace("-limit", "_limit"),
    "hyphens": lambda text: text.replace("hand_size", "hand-size").replace("big_bet", "big-bet"),
    "full width": lambda text: text.replace("-limit", "－ｌｉｍｉｔ"),
    "UTF-16, big end first": lambda text: text.encode("utf-16-be"),
    "UTF-32": lambda text: text.encode("utf-32"),
    "a misleading comment": lambda text: f"# coding: cp1252\n{text}",
    "a code fence": lambda text: f"```toml\n{text}```\n",
    "quoted numbers": lambda text: text.replace("= 2\n", '= "2"\n'),
}


@pytest.mark.parametrize("saving", SAVINGS)
def test_a_file_reads_as_the_clean_one(saving, tmp_path):
    save = SAVINGS[saving]
    assert load_rules(written(tmp_path, save(RULES))) == load_rules(FIXTURES / "rules-v1.toml")
    clean = load_hand(FIXTURES / "hand-v1.toml").record
    assert load_hand(written(tmp_path, save(HAND))).record == clean


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ('game = "yoker"\njokerz = 1', "Did you mean jokers"),
        ('game = "yoker"\njokers = true', "jokers cannot be true"),
        ('game = "yoker"\njokers = 3', "from 0 to 2"),
        ("game = “yoker”", "line 1.*curly quotes"),
        ("game = yoker", "need quotes"),
        ('game = "yoker"\nspare_cards = 2', "spare_cards is not an option of yoker"),
        ('game = "yoker"\nbet = 1.000', "bet cannot be '1.000'.*thousands, write 1000"),
        ('game = "yoker"\nbet = 1,000', "no point or comma between the thousands"),
        ('game = "yoker-hi-lo"', 'Write game = "yoker" and scoring = "hi-lo"'),
        ('game = "yoker-deluxe"', "'yoker-deluxe'. Use yoker or"),
        ("format = 3", "newer"),
        ("", "game is missing"),
        (b"\x89PNG\r\n\x1a\n\0\0", "binary"),
        pytest.param("#" * 1_000_001, "over 1 MB", id="huge"),
        pytest.param("a = " + "[" * 5000, "nested", id="nested"),
        pytest.param("a" + ".a" * 5000 + " = 1", "nested", id="dotted"),
        (HAND, "hand file"),
    ],
)
def test_a_bad_rules_file_is_named_with_the_cause(content, cause, tmp_path):
    with pytest.raises(DraftPokerError, match=f"typed.toml: .*{cause}"):
        load_rules(written(tmp_path, content))


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("2c Kh", "Kh Kh", "Kh is there twice"),
        ("2c Kh", "2x Kh", "not a card"),
        ("stacks", "stack", "Did you mean stacks"),
        ("[50, 50]", "[50, true]", "stacks cannot hold true"),
        ("spare_cards = 1", "spare_cards = 42\nhand_size = 6", "hand_size is not an option"),
        ("p1 call", "p1 check", "action 2"),
        ("[50, 50]", "[50, 1.000]", "write 1000"),
        ("p1 call", "p1 call 3", "It is 2 for p1 to call"),
        ("p1 call", "p1 all-in", "action 2.*may only"),
        ("p1 call", "Anne calls", "Did you mean Ann"),
        ("p1 call", "Ann cals", "'Ann cals' is not an action"),
        ("dealer = 1", 'dealer = "Zoe"', "Did you mean Zoë"),
        ("dealer = 1", "dealer = 3", "dealer must be"),
    ],
)
def test_a_bad_hand_file_is_named_with_the_cause(old, new, cause, tmp_path):
    with pytest.raises(DraftPokerError, match=f"typed.toml: .*{cause}"):
        load_hand(written(tmp_path, HAND.replace(old, new)))


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("p2 bet 2", "Zoë bets 2"),
        ("p2 bet 2", "ZOE\u0308: bet 2"),
        ("p1 call", "p1 call 2"),
        ("p1 call", "Ann calls 2"),
        ("dealer = 1", 'dealer = "ann"'),
        ("dealer = 1", 'dealer = "p1"'),
        ("2c Kh 3c", "2cK♥3C"),
    ],
)
def test_a_hand_reads_as_people_write_it(old, new, tmp_path):
    assert old in HAND
    typed = load_hand(written(tmp_path, HAND.replace(old, new)))
    assert typed.record == load_hand(FIXTURES / "hand-v1.toml").record


def test_all_in_is_a_bet_a_raise_or_a_call_and_the_rules_may_span_lines(tmp_path):
    text = """
        players = ["Ann", "Ann Lee", "p1"]
        stacks = [30, 10, 20]
        dealer = "Ann Lee"
        deck = "2c3c 2dAs 2h4c 10hJkTd"
        actions = ["Ann Lee is all in", "p3 raises to 19, all-in", "Ann calls 19"]
        rules = {
            game = "own", schedule = ["deal 1 down 1 up", "bet", "deal 3 up"],
            betting = "no-limit", jokers = 1,
        }
    """
    moves = load_hand(written(tmp_path, text)).record.actions
    assert list(map(str, moves)) == ["p2 bet 9", "p3 raise 19", "p1 call"]
    text = text.replace("[30,", "[15,").replace("Ann calls 19", "p1 all-in")
    assert str(load_hand(written(tmp_path, text)).record.actions[-1]) == "p1 call"


@pytest.mark.parametrize("name", ["ÇaЖ", "ðcЖ"])
def test_an_unusual_name_in_utf_8_is_not_taken_for_another_encoding(name, tmp_path):
    text = f'players = ["{name}", "Bo"]\nstacks = [9, 9]\ndeck = "Ah"\n[rules]\ngame = "yoker"\n'
    assert load_hand(written(tmp_path, text)).record.players == (name, "Bo")


def test_a_whole_number_with_a_point_still_opens(tmp_path):
    assert load_rules(written(tmp_path, 'game = "yoker"\nbet = 5.0')).bet == 5


def test_a_folder_is_refused(tmp_path):
    with pytest.raises(DraftPokerError, match="folder"):
        load_rules(tmp_path)


def test_a_table_that_the_deck_cannot_serve_is_told_a_way_out():
    with pytest.raises(DraftPokerError, match="hand_size = 6 or decks = 2"):
        Rules(hand_size=7).for_players(8)


@pytest.mark.slow
def test_written_files_read_back(tmp_path):
    rng = Random(1)
    for _ in range(40):
        rules, _ = random_rules(rng)
        assert load_rules(written(tmp_path, format_rules(rules))) == rules
        hand = random_hand(rng)
        while not hand.finished:
            hand.play(random_action(hand, rng))
        assert load_hand(written(tmp_path, format_hand(hand.record))).record == hand.record


def test_rules_saved_under_a_name_load_by_it():
    assert save_rules("Friday Night", Rules(jokers=1)) == "friday-night"
    assert load_rules("friday-night") == Rules(jokers=1)
    with pytest.raises(DraftPokerError, match="already"):
        save_rules("yoker", Rules())


def test_the_games_that_ship_use_every_option_but_the_bet_sizes():
    changed = {
        key
        for rules in [*(load_rules(name) for name, _ in presets()), example("short_deck")]
        for key, option in OPTIONS.items()
        if getattr(rules, key) != option.default
    }
    assert set(OPTIONS) - changed == {"bet", "big_bet", "cap"}


JUNK = st.recursive(
    st.booleans() | st.integers() | st.floats() | st.text(max_size=8) | st.dates(),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=5,
)


@settings(max_examples=300)
@given(st.sampled_from([*OPTIONS, "stacks", "deck", "actions", "players", "dealer", "rules"]), JUNK)
@pytest.mark.slow
def test_junk_values_raise_only_our_error(key, value):
    values = {"stacks": [9, 9], "deck": "As", "rules": {"game": "yoker"}}
    (values["rules"] if key in OPTIONS else values)[key] = value
    with suppress(DraftPokerError):
        assert len(hand_from_mapping(values).stacks) >= 2


@settings(max_examples=300)
@given(at=st.integers(0, len(HAND)), cut=st.integers(0, 9), junk=st.binary(max_size=9))
@pytest.mark.slow
def test_junk_bytes_raise_only_our_error(tmp_path, at, cut, junk):
    for text, load in ((RULES.encode(), load_rules), (HAND.encode(), load_hand)):
        path = written(tmp_path, text[:at] + junk + text[at + cut :])
        try:
            load(path)
        except DraftPokerError as error:
            assert str(error).startswith(str(path))
