"""The help and the introduction, read as a person would, against what the engine does."""

import re
from random import Random

import pytest

from draftpoker import Hand, Rules, load_rules
from draftpoker.engine import events
from draftpoker.engine.rules.schedule import cards_needed
from draftpoker.store.files.rules_file import presets
from draftpoker.text.rulebook import explainable, order_of_play, outline, rulebook
from draftpoker.tui.table.introduction import draw_introduction
from draftpoker.tui.terminal.drawing.canvas import Appearance, Canvas
from tests.random_play import random_rules
from tests.tui.painting import text_of

PLAYERS = 3
USUAL_WINNER = "With 10 players, it usually takes three of a kind or better."
BOTH_WAYS = ["packs 7", "pass 2 left", "bet", "pass 4 keep 2 up right", "give 1 right", "give 2"]
LONGEST = ["deal 1 down", *["give 1", "bet"] * 10, "packs 9", "pass 6 keep 2 up right", "bet"]
TWISTS = {"scoring": "low", "wild": "9", "jokers": 1, "peek": "betting"}


def every_kind_of_rules():
    yield from (explainable(load_rules(preset.path), n) for preset in presets() for n in (2, 4))
    for schedule in (BOTH_WAYS, LONGEST):
        for way in ("left", "right", "alternate"):
            rules = Rules(game="own", schedule=schedule, pass_direction=way, **TWISTS)
            yield rules.for_players(PLAYERS)
    for seed in range(200):
        rules, players = random_rules(Random(seed))
        yield rules.for_players(players)


def played(rules, number):
    """A hand that is checked down, at a table where left and right differ if the deck allows."""
    players = PLAYERS if cards_needed(rules.phases, PLAYERS, rules) <= len(rules.full_deck) else 2
    hand = Hand(rules, [10_000] * players, rules.shuffled_deck(Random(0)), number=number)
    while not hand.finished:
        decision = hand.decision(hand.turn)
        hand.play(decision.check_or_call if decision.is_bet else decision.actions[0])
    return hand.view(0, perfect_memory=True)


def what_happened(view):
    """What the first seat saw happen, a card or a round at a time."""
    log, done = list(view.log), []
    for at, event in enumerate(log):
        is_own = event.seat == 0
        match event:
            case events.RoundOpened():
                done.append("bet")
            case events.PacksDealt(size):
                done.append(f"pack of {size}")
            case events.PassingEnded():
                looks = [look for look in view.looks if (look.source, look.when) == ("pack", at)]
                done += [("keep", look.passed_to, len(look.left)) for look in looks]
            case events.CardsDealt(_, down, up) if is_own:
                done += ["down"] * down + ["up"] * len(up)
            case events.BoardDealt(cards):
                done += ["board"] * len(cards)
            case events.CardsGiven(count, to_the_left):
                done += [f"give {'left' if to_the_left else 'right'}"] * count
            case events.CardsDiscarded(count):
                done += ["discard"] * count
            case events.CardsShown(_, cards) if is_own:
                done += ["turn"] * len(cards)
            case events.FlopPicked() if is_own:
                done.append("flop")
            case events.PilePicked() | events.StockPicked() if is_own:
                done.append("piles")
    return done


def what_is_said(lines, number, players):
    """The same, from the numbered lines of the help and their footnote."""
    if any("*" in line for line in lines):
        *lines, footnote = lines
        assert footnote == "* Left in odd-numbered hands, and right in even ones."
    assert lines[-1] == f"{len(lines)}. Showdown"
    said, in_pack = [], 0
    for at, line in enumerate(lines[:-1], start=1):
        line = line.removeprefix(f"{at}. ").replace("left*", "left" if number % 2 else "right")
        numbers = [int(each) for each in re.findall(r"\d", line.replace("twice", "2"))]
        way = "left" if "left" in line else "right"
        match line.lower().split():
            case ["bet"]:
                said.append("bet")
            case [*_, "pack", "of", size]:
                said.append(f"pack of {size}")
                in_pack = int(size)
            case ["keep", *_]:
                keep, times = (*numbers, 1)[:2]
                for kept in range(1, keep * times + 1):
                    in_pack -= 1
                    taker = 1 if way == "left" else players - 1
                    said.append(("keep", taker if in_pack and not kept % keep else None, in_pack))
                said += ["turn"] * keep * times * ("face up" in line)
            case ["deal", *_, "each"]:
                for count, face in re.findall(r"(\d) face (\w+)", line):
                    said += [face] * int(count)
            case ["give", *_]:
                said += [f"give {way}"] * numbers[0]
            case ["deal" | "take", *_, what] | [what, *_]:
                said += [what] * numbers[0]
    return said


@pytest.mark.parametrize("number", [1, 2], ids=["odd hand", "even hand"])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_the_help_lists_what_the_engine_does_in_order(number):
    for rules in every_kind_of_rules():
        view, lines = played(rules, number), dict(rulebook(rules))["A hand, step by step"]
        assert what_is_said(lines, number, len(view.players)) == what_happened(view), lines


def test_a_paragraph_or_picture_names_one_way_only_if_every_pack_goes_that_way():
    for rules in every_kind_of_rules():
        steps = [line for line in order_of_play(rules) if "Keep" in line]
        ways = {re.search(r"pass ([\w*]+)", line)[1] for line in steps}
        keeps = {re.search(r"Keep (\d)", line)[1] for line in steps}
        for text in [*dict(rulebook(rules))["The draft"], *(each.text for each in outline(rules))]:
            assert all({way} == ways for way in re.findall(r"the rest (\w+\*?),", text)), text
            assert all({keep} == keeps for keep in re.findall(r"keep (\d)", text)), text


@pytest.mark.parametrize("size", [(80, 23), (120, 35)])
@pytest.mark.slow
@pytest.mark.sweep(1)
def test_the_introduction_shows_every_step_and_cuts_nothing_short(size):
    for rules in list(every_kind_of_rules())[:120]:
        canvas = Canvas(*size, Appearance())
        draw_introduction(canvas, rules, USUAL_WINNER)
        text = text_of(canvas)
        assert all(line in text for line in dict(rulebook(rules))["A hand, step by step"]), text
        assert "five cards win" in text and "to play" in text and "…" not in text, text


@pytest.mark.parametrize(
    ("game", "pictured"),
    [("yoker", "pass the pack"), ("five-card-draft", "Pick from"), ("anaconda", "Give cards")],
)
def test_the_smallest_introduction_pictures_the_games_own_move(game, pictured):
    canvas = Canvas(80, 23, Appearance())
    draw_introduction(canvas, load_rules(game).for_players(4), "")
    assert pictured in text_of(canvas)
