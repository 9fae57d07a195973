"""A designer's mistakes: each gets a message with its file and line."""

from random import Random
from textwrap import indent

import pytest

from draftpoker import Ask, Bet, DraftPokerError, Option, parse_cards, phase
from draftpoker.engine.errors import DesignError
from draftpoker.engine.table import Table
from draftpoker.store.files.rules_file import as_rules
from tests.example_games import hand_of

GAME = """\
import itertools, random, sys
from draftpoker import *
@phase
def mine(table):
{phase}
@scoring
def best(hand):
{scoring}
RULES = Rules(game="own", scoring=["high", best], schedule={schedule})
"""
TWO = "[Option(), Option()]"
HELPER = f"def helper(*_):\n    yield Ask(table.live[0], 'x', {TWO})"


def seat(tmp_path, phase="pass", scoring="pass", schedule="[Deal(down=5), Bet(), mine(), Bet()]"):
    path = tmp_path / "game.py"
    bodies = {"phase": indent(phase, "    "), "scoring": indent(scoring, "    ")}
    path.write_text(GAME.format(schedule=schedule, **bodies))
    return Table.seat(as_rules(path), ["Ann", "Bo", "Cy"], 100)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("x = 1\ny = x / 0", 6, "ZeroDivisionError"),
        ("def inner():\n    return {}['k']\ninner()", 6, "KeyError: 'k'"),
        ("sys.exit(3)", 5, "SystemExit"),
        ("table.stock", 5, "AttributeError"),
        ("yield Ask(0, 'x', [])", 5, "no options"),
        ("yield Ask(table.live[0], 'x', ['a', 'b'])", 5, "not a str"),
        (
            "yield Ask(table.live[0], 'x', (Option() for _ in itertools.count()))",
            5,
            "1,024 options",
        ),
        (f"yield Ask(table.live[0], 'x' * 201, {TWO})", 5, "The most is 200"),
        (f"for seat in range(3):\n    yield Ask(seat, 'x', {TWO})", 6, "has folded"),
        (f"yield Ask(7, 'x', {TWO})", 5, "not at the table"),
        (f"yield [Ask(table.live[0], 'x', {TWO})] * 2", 5, "asked twice"),
        ("yield Option()", 5, "must yield an Ask"),
        (f"return Ask(0, 'x', {TWO})", 3, "Write yield"),
        (f"Ask(0, 'x', {TWO})", 5, "Write yield"),
        (f"chosen = Ask(0, 'x', {TWO})", 5, "Write yield"),
        (f"yield []\nAsk(0, 'x', {TWO})", 6, "Write yield"),
        (f"yield []\nchosen = Ask(0, 'x', {TWO})", 6, "Write yield"),
        (f"{HELPER}\nhelper()", 7, r"Write yield from helper"),
        (f"{HELPER}\nyield []\nchosen = helper()", 8, r"Write yield from helper"),
        (f"{HELPER}\nhelper().value", 7, r"Write yield from"),
        (f"{HELPER}\nyield helper()", 7, r"write yield from"),
        (f"{HELPER}\nyield []\nreturn helper()", 3, r"Write yield from, not return"),
        (f"{HELPER}\n[helper() for _ in table.live]", 7, r"Write yield from helper"),
        (f"{HELPER}\nphase(helper)(table)", 7, r"Write yield from helper"),
        ("mine()", 5, "give it the table"),
        ("Bet()", 5, "Put it in the schedule"),
        ("yield Ask(0, 'x', [Option(pay=5, to=1)])", 5, "has no give="),
        ("yield Ask(0, 'x', [Option(pay=1, face_up=True)])", 5, "face_up= does nothing"),
        ("yield Ask(0, 'x', [Option(give='As', face_up=True)])", 5, "face_up= does nothing"),
        (f"yield Ask(0, 'x', {TWO}, public='no')", 5, "True or False"),
        ("table.deal(table.live[0], table.draw(1), 'down')", 5, "True or False"),
        (f"chosen = Ask(0, 'x', {TWO})\nchosen.value", 6, "Write yield"),
        ("a, b, *_ = table.live\ntable.deal(a, table.down(b)[:1])", 6, "ask its owner"),
        (
            "yield Ask(table.live[0], 'x', [Option(), Option(take='As')])",
            5,
            "As is not in the middle",
        ),
        ("yield Ask(table.live[0], 'x', [Option(take=table.draw(1) * 2)])", 5, "taken twice"),
        (
            "c = table.draw(1)\nyield [Ask(s, 'x', [Option(take=c)]) for s in table.live]",
            6,
            "taken twice",
        ),
        ("c = table.draw(1)\nfor s in table.live:\n    table.deal(s, c)", 7, "taken it already"),
        ("a, b, *_ = table.live\nyield Ask(a, 'x', [Option(give=table.down(b))])", 6, "not there"),
        ("table.lay_out(table.down(0))", 5, "not among those drawn"),
        ("table.deal(table.live[0], 2)", 5, "use table.draw"),
        ("yield Ask(table.live[0], 'x', [Option(), Option(pay=5)])", 5, "costs more"),
        ("yield Ask(table.live[0], 'x', [Option(pay=-1)])", 5, "0 or more"),
        ("yield Ask(0, 'x', [Option(pay=5, to=1)])", 5, "write pay_to="),
        ("yield Ask(0, 'x', [Option(pay_to=1)])", 5, "has none"),
        ("s = table.live[0]\nyield Ask(s, 'x', [Option(pay=0, pay_to=s)])", 6, "payer's own"),
        ("yield Ask(table.live[0], 'x', [Option(pay=0, pay_to=3)])", 5, "not at the table"),
        ("yield Ask(0, 'x', [Option(fold='no')])", 5, "True or False"),
        ("table.muck(table.draw(1) * 2)", 5, "taken twice"),
        ("table.muck(table.discards)", 5, "out of play already"),
        ("table.add_to_board(table.draw(1))\ntable.muck(table.board)", 6, "on the board"),
        ("table.reveal('As')", 5, "use table.draw"),
        ("table.reveal(table.draw(1), to=0)", 5, "has folded"),
        ("table.reveal(0, table.draw(1))", 5, "list of cards"),
        ("table.tag('Low', 0)", 5, "seat must be a whole number"),
        ("table.tag(0, None)", 5, "must be text"),
        ("table.name(3)", 5, "no seat 3"),
        ("table.lay_out(table.draw(2), columns=0)", 5, "from 1 to 10"),
        ("best_hand(table.down(0), 'razz')", 5, "no ranking"),
        ("table.draw(60)", 5, "deck has run out"),
        ("yield Ask(table.live[0], 'x', [Option(draw=60)])", 5, "deck has run out"),
        ("table.deal(table.live[0], table.draw(6))", 5, "10 is the most"),
        ("s = table.live[0]\nyield Ask(s, 'x', [Option(give=table.down(s))])", 3, "needs 5"),
        ("table.set_wild(*table.draw(1))", 5, "takes ranks"),
        (f"while True:\n    yield Ask(table.live[0], 'x', {TWO})", 6, "1,000 questions"),
        ("while True:\n    yield []", 6, "1,000 questions"),
        ("while table.live:\n    pass", 5, "loop with no way out"),
        (f"yield Ask(table.live[0], str(random.random()), {TWO})", 5, "does not repeat"),
        ("table.draw(random.randrange(20))", 3, "does not repeat"),
    ],
)
def test_a_mistake_in_a_phase_shows_before_anyone_sits_down(tmp_path, body, line, words):
    with pytest.raises(DesignError, match=rf"^game\.py, line {line}: .*{words}"):
        seat(tmp_path, phase=body)


@pytest.mark.parametrize(
    ("body", "line", "words"),
    [
        ("return Score(max(hand.up), 'x')", 8, "ValueError"),
        ("return 3", 6, "Return Score"),
        ("return Score('high', 'x')", 8, "not a str"),
        ("return Score(float('nan'), 'x')", 8, "not NaN"),
        ("return Score((1,) if hand.seat else 1, 'x')", 6, "one shape"),
        ("return Score(1, 'x', hand.down * 2)", 6, "not in the hand"),
        ("return Score(random.random(), 'x')", 6, "does not repeat"),
    ],
)
def test_a_mistake_in_a_scoring_does_too(tmp_path, body, line, words):
    with pytest.raises(DesignError, match=rf"^game\.py, line {line}: .*{words}"):
        seat(tmp_path, scoring=body)


@pytest.mark.parametrize(
    ("schedule", "words"),
    [
        ("[type('Mine', (Deal,), {})(down=5)]", "Mine is not a built-in phase.*@phase"),
        ("[Deal(down=5), lambda table: None]", "Put @phase above it"),
        ("[Deal(down=5), Bet]", "Bet needs its brackets"),
        ("[mine(3)]", "too many positional arguments"),
        ("[DealPacks(5), PassDraft(5, 1, 'left')]", "True or False"),
        ("[mine(max)]", "a saved game must hold it"),
    ],
)
def test_a_mistake_in_a_schedule_is_refused_as_the_file_loads(tmp_path, schedule, words):
    with pytest.raises(DraftPokerError, match=rf"game\.py failed to load at line 9: .*{words}"):
        seat(tmp_path, schedule=schedule)


@pytest.mark.parametrize(
    ("later", "words"), [("Deal(down=6)", "10 is the most"), ("DealPacks(9)", "run out")]
)
def test_a_built_in_phase_that_cannot_follow_points_to_the_designers(tmp_path, later, words):
    with pytest.raises(DesignError, match=f"line 3: .*{words}"):
        seat(tmp_path, "table.draw(15)", schedule=f"[Deal(down=5), mine(), {later}]")


@pytest.mark.parametrize(
    "body",
    [
        f"{HELPER}\nreturn helper()",
        f"{HELPER}\nsteps = helper()\nif len(table.live) > 2:\n    yield from steps",
        f"asks = [Ask(s, 'x', {TWO}) for s in table.live]\nyield asks[:1]",
        "kind = Ask\ntable.say(kind.__name__)",
        "def seats():\n    yield from table.live\ntable.say(str(max(seats())))",
        "a, b, *_ = table.live\nyield Ask(a, 'x', [Option(give=[], to=b, face_up=True)])",
    ],
)
def test_what_only_looks_like_a_slip_is_played(tmp_path, body):
    assert seat(tmp_path, phase=body).players


def forgotten(table):
    yield Ask(table.live[0], "x", [Option(), Option()])


def test_a_helper_in_a_file_that_python_imported_is_watched_too():
    @phase
    def slips(table):
        forgotten(table)

    with pytest.raises(DesignError, match=r"mistakes\.py, line \d+: forgotten.* never runs"):
        hand_of(slips())


def test_a_failure_cancels_the_hand_returns_the_chips_and_shows_no_card():
    @phase
    def fails(table):
        yield Ask(0, "Pay", [Option(pay=3), Option(pay=4)])
        raise ValueError(table.down(1))

    hand = hand_of(fails(), Bet(), deck="2c 3c 4c 5c 6c As")
    with pytest.raises(DesignError, match="As"):
        hand.play("p1 choose 1")
    assert hand.cancelled and hand.stacks == (50, 50, 50)
    assert "test_design_mistakes.py, line" in hand.outcome.reason
    assert str(parse_cards("As")[0]) not in repr([hand.view(seat) for seat in (None, 0, 1)])


def test_a_table_deals_a_hand_that_fails_at_once_as_cancelled(tmp_path):
    body = "if table.stack(0) == 776:\n    table.lay_out('As')"
    rules = seat(tmp_path, body, schedule="[mine(), Deal(down=5)]").rules
    table, hand = Table.seat(rules, ["Ann", "Bo"], 777).deal(Random(1))
    assert hand.outcome.reason.startswith("game.py, line 6: A card is not among")
    assert [player.stack for player in table.settle(hand).players] == [777, 777]


def test_a_newcomer_whom_the_deck_cannot_serve_is_refused(tmp_path):
    table = seat(tmp_path, "table.draw(11 * len(table.live))")
    with pytest.raises(DesignError, match="seat fewer"):
        table.join("Di", 100)


def test_a_file_that_is_edited_is_loaded_afresh(tmp_path):
    first, second = (seat(tmp_path, f"table.draw({n})").rules for n in (1, 2))
    assert first.code_files != second.code_files
