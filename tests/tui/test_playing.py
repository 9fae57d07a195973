"""Whole hands, by keyboard and by mouse."""

import pytest

from draftpoker import Hand, Rules, load_hand, parse_cards
from draftpoker.cli.common import rules_from
from draftpoker.engine.table import Table
from draftpoker.store.rules_file import presets
from tests.tui.driving import LARGE, NAMES, SMALL, running, table_of


def position(rules, stacks, deck):
    record = Hand(rules, stacks, parse_cards(deck), players=NAMES[: len(stacks)]).record
    return {"table": Table.around(record), "position": record}


@pytest.mark.parametrize(("game", "most"), [("yoker", 27), ("five-card-draft", 6)])
async def test_six_players_need_few_private_looks(game, most):
    async with running(table_of(game, 6)) as g:
        assert await g.play_out() == most
        assert g.hotseat.public.outcome.showdown


@pytest.mark.parametrize("preset", [*(each.name for each in presets()), "examples/hybrid.py"])
async def test_a_whole_hand_of_every_preset(preset):
    async with running(table_of(rules_from(preset), 3 if "winston" in preset else 4)) as g:
        await g.play_out()
        assert sum(g.hotseat.public.stacks) == 100 * len(g.hotseat.public.players)
        assert "Next hand" in g.text
        await g.press("n")
        assert g.hotseat.public.number == 2


@pytest.mark.parametrize("size", [SMALL, LARGE])
@pytest.mark.parametrize("game", ["yoker", "five-card-draft"])
async def test_a_whole_hand_by_mouse(game, size):
    async with running(
        table_of(game, 2, draft="pass") if game == "yoker" else table_of(game, 2), size
    ) as g:
        while "Next hand" not in g.text:
            if "choose first" not in g.text:
                await g.click("See my cards")
            await g.click(
                next(
                    text for text in ("Call", "Bet 2", "Bet 4", " 2   ") if text in g.lines_of_dock
                )
            )
            await g.click("Confirm")
        assert g.hotseat.public.outcome.showdown
        assert sorted(g.hotseat.public.stacks) == [87, 113]
        await g.click("Next hand")
        assert "hand 2" in g.text


async def test_from_the_home_screen_to_the_table_with_enter_alone():
    async with running() as g:
        for _ in range(8):
            await g.type("enter")
        assert "Pass the laptop to Player 1" in g.text


async def test_setup_by_keyboard_is_remembered():
    async with running() as g:
        await g.type("n", "right", "enter", "left", "enter", *"Zoë", "enter", *"Bo[/]", "enter")
        await g.type("right", "tab", "right", "enter", "enter")
        assert g.hotseat.public.players == ("Zoë", "Bo[/]", "Casual 1")
        assert g.hotseat.public.rules.game == "five-card-draft"
    async with running() as g:
        assert "Resume Five Card Draft: Zoë, Bo[/], Casual 1" in g.text
        await g.type("n")
        assert all(text in g.text for text in ("five-card-draft", "Bo[/]", "casual"))


async def test_keys_that_arrive_in_one_burst_land_where_they_were_meant_to():
    async with running() as g:
        names = [*"Anx", "backspace", "n", "enter", *"Bo", "enter"]
        for key in [
            "n",
            "enter",
            "2",
            "enter",
            *names,
            "enter",
            "space",
            "1",
            "enter",
            "q",
            "down",
        ]:
            g.send(key)
        await g.wait_for("▶ Quit")
        assert (g.hotseat.public.players, g.hotseat.public.held) == (("Ann", "Bo"), (0, 1))


async def test_setup_by_mouse():
    async with running() as g:
        await g.click("New game")
        await g.click("More rules")
        await g.click_arrow("Jokers", "▸")
        await g.click("Use these rules")
        await g.click_arrow("Players", "▸")
        await g.click("Deal")
        assert (g.hotseat.public.rules.jokers, len(g.hotseat.public.players)) == (1, 5)


@pytest.mark.parametrize(
    ("keys", "message"),
    [
        (["enter", "enter", "backspace"], "A name is empty"),
        (["enter", "enter", *"player 2"], "Two players are called"),
        (["enter", "enter", *"Wolfeschlegelstein"], "is too long"),
        (["enter", "9"], "Yoker seats 2 to 8 players, not 9"),
        (["enter", *"55"], "Yoker seats 2 to 8 players, not 55"),
    ],
)
async def test_setup_says_what_is_wrong(keys, message):
    async with running() as g:
        await g.type("n", *keys)
        await g.click("Deal")
        assert message in g.words


async def test_rules_can_be_saved_under_a_name():
    async with running() as g:
        await g.type("n")
        await g.click("More rules")
        await g.click_arrow("Scoring", "▸")
        await g.click("Save as")
        await g.type(*"Friday", "enter")
        await g.wait_for("draftpoker play friday")
    assert rules_from("friday") == Rules(scoring="hi-lo")


async def test_a_held_enter_opens_nothing_and_plays_nothing():
    async with running(table_of()) as g:
        await g.press("space", "1", *["enter"] * 20)
        assert g.hotseat.private is None
        assert g.hotseat.public.held == (1, 0, 0, 0)


async def test_a_double_click_on_confirm_opens_nothing():
    async with running(table_of()) as g:
        await g.press("space", "1")
        await g.click("Confirm", times=3)
        assert g.hotseat.private is None
        assert g.hotseat.public.held == (1, 0, 0, 0)


async def test_a_new_card_must_be_seen_before_a_bet():
    async with running(table_of("five-card-draft")) as g:
        await g.press("k", "enter")
        assert g.hotseat.public.log[-1].kind == "round"
        assert "press Space" in g.text
        await g.press("space")
        assert "new" in g.text


@pytest.mark.parametrize(
    ("keys", "wager"),
    [("b", 2), ("/", 3), ("p", 6), ("a", 99), ("17", 17), ("b++", 6), ("P", 6)],
)
async def test_bet_entry(keys, wager):
    async with running(table_of("five-card-draft-no-limit", 6)) as g:
        await g.press("space", *keys, "enter")
        assert max(g.hotseat.public.wagers) == wager


@pytest.mark.parametrize("amount", ["1", "100", "0"])
async def test_an_amount_out_of_range_is_refused_with_the_range(amount):
    async with running(table_of("five-card-draft-no-limit")) as g:
        await g.press("space", *amount, "enter")
        assert f"You cannot bet {amount}: type 2 to 99." in g.text
        await g.press("enter")
        assert g.hotseat.public.pot == 4


async def test_a_refused_key_leaves_nothing_selected():
    async with running(table_of("five-card-draft")) as g:
        await g.press("space", "b", "f")
        assert "checking is free" in g.text
        await g.press("enter")
        assert g.hotseat.public.pot == 4


async def test_the_showdown_says_who_won_which_pot_and_why():
    deck = "As Ah Ks Kh Qs Qh 2c 3d 4h 6c 7d 8h 9c Td 2d"
    async with running(**position(Rules(game="five-card-draft"), [2, 50, 50], deck)) as g:
        await g.turn("b")
        await g.turn("r")
        await g.play_out()
        assert "Main pot: Ann wins 6" in g.words
        assert "pair of aces beats pair of kings" in g.words
        assert "Side pot: Bo wins 4" in g.words


async def test_the_felt_says_who_opens_and_who_picks_when():
    async with running(
        **position(Rules(game="five-card-draft"), [50] * 3, "2c 9h 3c 9s 4c 5d")
    ) as g:
        await g.press("space")
        assert "Bo opens with the best showing: nine high, by suit" in g.text
        for _ in range(3):
            await g.turn()
        places = {name: next(line for line in g.lines if f" {name} " in line) for name in NAMES[:3]}
        assert "1st" in places["Cy"] and "2nd" in places["Ann"] and "3rd" in places["Bo"]


@pytest.mark.parametrize(("direction", "arrow", "to"), [("left", "↓", "Bo"), ("right", "↑", "Di")])
async def test_arrows_follow_the_pass_direction(direction, arrow, to):
    async with running(table_of(pass_direction=direction)) as g:
        await g.press("space")
        assert g.text.count(arrow) == 4
        assert f"pass 6 cards to {to}" in g.text


async def test_the_top_of_the_stock_is_shown_in_the_same_sitting():
    async with running(table_of(players=2, peek="showdown")) as g:
        await g.press("space", *["p", "enter"] * 3)
        [card] = g.hotseat.fresh
        assert g.shows(card) and "Bo" in g.text
        await g.press("enter")
        assert not g.shows(card)
        await g.turn()
        await g.press("space")
        assert not g.shows(card)


async def test_hidden_picks_are_all_counted_within_one_sitting():
    async with running(table_of(peek="showdown")) as g:
        await g.turn()
        await g.turn()
        assert "Bo: pick 2" in g.text and g.text.count("╭───╮") == 1


async def test_a_joker_is_noted_beside_the_hand_that_holds_it():
    rules = Rules(game="own", schedule=["deal 5 down", "bet"], jokers=1)
    async with running(**position(rules, [9, 9], "9s 9h Jk 2c 4d Ks Kh 3c 5d 7h")) as g:
        await g.play_out()
        assert "three nines (★ as 9♦) beats pair of kings" in g.words


async def test_someone_who_sits_down_in_mid_hand_sees_their_cards_first():
    record = load_hand("tests/fixtures/hand-v1.toml").record
    async with running(Table.around(record), position=record) as g:
        assert "Pass the laptop to Ann" in g.text


async def test_ten_players_and_eleven_cards_fit_the_least_window():
    names = ["Zoë", "山田太郎", "[Dee]", "Bo[/]", "🦊 Fox", "WWWWWWWWWWWW", *NAMES[6:]]
    async with running(table_of("five-card-draft", names)) as g:
        for _ in names:
            await g.turn()
        assert len(g.hotseat.public.flop) == 11
        assert all(g.shows(card) for card in g.hotseat.public.flop)
        assert all(name in g.text for name in names)
        assert {strip.cell_length for strip in g.strips} == {80}


async def test_help_gives_the_rules_in_force_and_this_screens_keys():
    async with running(table_of(players=8, jokers=1, pass_direction="right")) as g:
        await g.type("?")
        for text in ("pack of 6 cards", "pass the rest right", "1 joker", "2, 4, 5 and 6"):
            assert text in g.words
        await g.type("right")
        assert "Five of a kind" in g.text
        await g.type("right")
        assert "Confirm what is selected" in g.text


@pytest.mark.parametrize("keys", [[], ["n"], ["n", "enter", "enter"], ["b"], ["d"], ["h"]])
async def test_help_is_on_every_screen(keys):
    async with running() as g:
        await g.type(*keys)
        before = g.showing
        await g.type("?")
        assert g.showing == "Help"
        await g.type("?")
        assert g.showing == before


async def test_help_works_while_the_rules_cannot_seat_the_table():
    async with running(opening=lambda app: app.set_up(table_of("yoker-winston", 3))) as g:
        await g.type("down", "5")
        await g.click("More rules")
        await g.type("?")
        assert "Winston draft" in g.text


@pytest.mark.parametrize("key", ["q", "ctrl+c", "ctrl+q"])
async def test_quitting_asks_first(key):
    async with running(table_of()) as g:
        await g.type(key, key, "enter")
        assert g.showing == "TableScreen"
        assert g.app.is_running


async def test_a_small_window_says_what_it_needs_and_takes_no_keys():
    async with running(table_of()) as g:
        await g.press("space", "1")
        await g.pilot.resize_terminal(40, 10)
        await g.press("enter")
        assert "80×24" in g.words
        await g.pilot.resize_terminal(*SMALL)
        assert "Pass the laptop to Ann" in g.text


async def test_alone_against_bots_there_is_no_curtain_and_a_hint():
    async with running(table_of(players=1, bots=["casual"] * 3)) as g:
        await g.press("h")
        await g.wait_for("Sharp would take")
        assert await g.play_out() == 0


async def test_a_bot_does_not_move_once_the_game_has_gone_on_without_it():
    async with running(table_of(players=0, bots=["caller"] * 2)) as g:
        g.table.action_next()
        while not g.hotseat.public.outcome:
            g.hotseat.play(g.session.bot_thought()())
        await g.pilot.pause()
        assert g.app.return_code is None


async def test_a_bot_that_fails_is_replaced():
    class Broken:
        def act(self, view, rng):
            raise KeyError("oops")

    async with running(
        table_of("five-card-draft", 1, ["x.py:Broken"]), bots={"x.py:Broken": Broken()}
    ) as g:
        while g.showing == "TableScreen":
            await g.turn()
        await g.wait_for("x.py:Broken crashed")
        await g.type("enter")
        await g.play_out()
        assert sum(g.hotseat.public.stacks) == 200
