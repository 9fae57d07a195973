"""Amounts, keypads and keyboard layouts."""

import pytest

from tests.tui.driving import OWN_KEY, TO_THE_FORM, running, table_of

NO_LIMIT = table_of("five-card-draft-no-limit", 6, stack=5000)


@pytest.mark.parametrize(
    ("keys", "wager"),
    [
        ("b", 2),
        ("/", 3),
        ("p", 6),
        ("P", 6),
        ("a", 4999),
        ("17", 17),
        ("b17", 17),
        ("1,250", 1250),
        ("b++", 6),
        ("p-", 4),
        (["b", "add", "add", "subtract"], 4),
        (["divide"], 3),
        (["1", "2", ".", "backspace"], 12),
    ],
)
@pytest.mark.sweep(6)
async def test_bet_entry(keys, wager):
    async with running(NO_LIMIT) as g:
        await g.press(OWN_KEY, *keys, "enter")
        assert max(g.hotseat.public.wagers) == wager


@pytest.mark.parametrize(
    "keys",
    [
        *("12.50", ".5", "1,5", "2k", "5f", "10+5", "-5", "$20", "3q", "1", "0", "5000", "9" * 40),
        ["1", "space", "5", "0", "0"],
        ["1", "2", "decimal", "5"],
    ],
    ids=str,
)
@pytest.mark.sweep(5)
async def test_what_is_no_amount_looks_wrong_as_it_is_typed_and_is_never_played(keys):
    async with running(NO_LIMIT) as g:
        await g.press(OWN_KEY, *keys)
        assert "× Bet" in g.text and "type 2 to 4,999" in g.text
        await g.press("enter", "enter")
        assert g.showing == "TableScreen" and g.hotseat.public.log[-1].kind == "round"


@pytest.mark.parametrize(("keys", "wagers"), [("4", [2, 4]), ("21", [0, 2]), ("1", [0, 2])])
async def test_in_fixed_limit_digits_are_an_amount_and_never_a_fold(keys, wagers):
    async with running(table_of("five-card-draft", 2)) as g:
        await g.turn("b")
        await g.press(OWN_KEY, *keys, "enter")
        assert sorted(g.hotseat.public.wagers) == wagers and len(g.hotseat.public.live) == 2


async def test_a_refused_key_leaves_nothing_selected():
    async with running(table_of("five-card-draft")) as g:
        await g.press(OWN_KEY, "b", "f")
        assert "checking is free" in g.text
        await g.press("enter")
        assert g.hotseat.public.pot == 4


async def test_a_form_skips_no_key_of_a_number():
    async with running() as g:
        await g.type(*TO_THE_FORM)
        g.app.screen.stack.focus()
        await g.type(*"12.50")
        assert "Chips each: type a whole number from 1 to" in g.words
        await g.click("Choose the game")
        assert g.showing == "Setup"


@pytest.mark.parametrize("table", [None, table_of()], ids=["home", "table"])
async def test_a_letter_of_another_alphabet_gets_a_hint(table):
    async with running(table) as g:
        await g.type("т")
        await g.wait_for("Switch layout")


async def test_a_night_needs_no_letter_or_digit():
    async with running(table_of("five-card-draft", 2)) as g:
        while not g.hotseat.ending:
            if g.hotseat.chooser:
                await g.press("right", "enter")
            else:
                await g.press("space", *["right"] * (g.hotseat.awaited + 1), "tab")
        while not g.hotseat.ending.is_over:
            await g.press("enter")
        await g.type("enter")
        assert g.hotseat.public.number == 2
        await g.type("escape")
        await g.choose("Quit, or go", "Go to the home screen")
        assert g.showing == "Home"


MODIFIERS = ["left_shift", "right_control", "left_alt", "left_super", "shift+caps_lock"]


async def test_a_modifier_pressed_alone_does_nothing():
    async with running(table_of(), introductions=True) as g:
        await g.type(*MODIFIERS)
        assert g.showing == "Introduction"
        await g.type("enter", OWN_KEY, "1")
        before = g.look
        await g.type(*MODIFIERS)
        assert g.look == before
