"""What a phone's messages do to the game, and what they cannot do."""

from dataclasses import replace
from random import Random

import pytest

from draftpoker import Action, Hand, Rules, load_rules
from draftpoker.phones.seats import MOST_ASLEEP, SECONDS_AFTER_A_NO, SECONDS_ASLEEP
from draftpoker.store.files.rules_file import presets
from draftpoker.text.lines import signed
from tests.phones.tables import command, moves_in, passive_move, phone, room_at
from tests.tui.driving import NAMES
from tests.tui.painting import hand_of, up_to

QUICK = Rules(game="own", schedule="deal 5 down, bet", betting="no-limit")
ACES_THEN_RAGS = "As Ah Ad Ac Ks  2c 3d 5h 7s 9c  2d 3h 5s 7c Td"
NEWCOMER = phone(9)


def quick_room(stacks=(50, 50, 50), **options):
    record = Hand(QUICK, stacks, ACES_THEN_RAGS, players=NAMES[: len(stacks)]).record
    return room_at(record, **options)


def state(room, seat):
    return room.states()[phone(seat)]


def move(room, seat, text):
    room.receive(
        phone(seat), {"do": "move", "id": state(room, seat)["decision"]["id"], "move": text}
    )


def do(room, seat, verb):
    room.receive(phone(seat), command(state(room, seat), verb))


def offered(room, seat):
    return {each["do"] for each in state(room, seat)["commands"]} - {"use-laptop", "not-me"}


@pytest.mark.parametrize("name", [preset.name for preset in presets()])
@pytest.mark.sweep(8)
def test_every_legal_move_of_every_preset_has_a_button(name):
    rules, rng = load_rules(name), Random(1)
    room = room_at(Hand(rules, [100] * 3, rules.shuffled_deck(rng)).record)
    while seats := room.session.to_act:
        seat = rng.choice(seats)
        shown, decision = state(room, seat), room.session.view(seat).decision
        moves, wager = moves_in(shown), shown["decision"].get("wager")
        texts = {each["move"] for each in moves}
        if wager:
            texts.add(f"{wager['verb']} {wager['least']}..{wager['most']}")
        assert {f"p{seat + 1} {text}" for text in texts} == set(decision.spelled_out())
        room.receive(phone(seat), rng.choice([each for each in moves if each["move"] != "fold"]))
        assert room.session.decision_id(seat) != shown["decision"]["id"]


def test_a_move_counts_once_however_often_it_comes():
    room = room_at(Hand(Rules(game="own", schedule="deal 5 down, bet, bet"), [9, 9], "").record)
    check = passive_move(state(room, 0))
    room.receive(phone(0), check)
    move(room, 1, "check")
    room.receive(phone(0), check)
    assert (room.session.view().phase_index, room.session.turn) == (2, 0)


def test_a_move_that_was_taken_back_is_not_made_again_by_its_old_message():
    room = quick_room()
    check = passive_move(state(room, 0))
    room.receive(phone(0), check)
    assert "undo" in offered(room, 0) and "undo" not in offered(room, 1)
    do(room, 0, "undo")
    room.receive(phone(0), check)
    assert room.session.turn == 0 and state(room, 1)["notice"] == "Taken back: Ann's check."


def test_a_pick_stands_once_a_phone_has_been_shown_the_pack_that_it_passed():
    room = room_at(up_to(hand_of("yoker", 4, 1), 0))
    room.receive(phone(1), passive_move(state(room, 1)))
    assert "undo" in offered(room, 1)
    room.receive(phone(0), passive_move(state(room, 0)))
    assert "undo" not in offered(room, 0)


@pytest.mark.parametrize("text", ["fold", "bet 1", "bet 999", "pick As", "", "check; p2 fold"])
def test_an_illegal_move_is_explained_and_changes_nothing(text):
    room = quick_room()
    move(room, 0, text)
    assert room.session.turn == 0 and state(room, 0)["notice"] and not state(room, 1)["notice"]


@pytest.mark.parametrize("sender", [phone(1), NEWCOMER])
def test_nobody_moves_for_a_seat_that_is_not_theirs(sender):
    room = quick_room()
    room.connect(NEWCOMER)
    room.receive(sender, passive_move(state(room, 0)))
    room.receive(sender, {"do": "deal", "id": "1."})
    assert room.session.turn == 0 and room.session.view().number == 1


def test_a_name_is_free_only_in_the_lobby():
    room = quick_room(seated=[0])
    room.session.phones.is_gathering = True
    for seat in (1, 2):
        room.connect(phone(seat))
    room.receive(phone(1), {"do": "join", "id": "1"})
    room.start()
    assert state(room, 1)["hand"]
    room.receive(phone(2), {"do": "join", "id": "2"})
    assert state(room, 2)["screen"] == "asking"


@pytest.mark.parametrize(
    ("verb", "news"), [("not-me", "had Bo's cards"), ("use-laptop", "Bo plays")]
)
@pytest.mark.parametrize("in_a_showdown", [False, True])
def test_any_phone_can_give_its_seat_back_and_needs_a_yes_to_have_it_again(
    verb, news, in_a_showdown
):
    room = after_bo_goes_broke() if in_a_showdown else quick_room()
    room._laptop.is_asking = True
    do(room, 1, verb)
    assert state(room, 1)["screen"] == "join" and news in state(room, 0)["notice"]
    assert not room.session.is_on_a_phone(1)
    room.receive(phone(1), {"do": "join", "id": "1"})
    assert state(room, 1)["screen"] == "asking"


@pytest.mark.parametrize(
    ("goes", "told"),
    [
        (lambda table: table.with_bot(1, "caller"), "A bot plays for Bo"),
        (lambda table: table.with_status(1, "left"), "Bo has left"),
    ],
)
def test_a_phone_holds_a_person_and_not_a_chair(goes, told):
    room = quick_room()
    room.connect(NEWCOMER)
    room.receive(NEWCOMER, {"do": "join", "id": "1"})
    request, before = room.requests.waiting[NEWCOMER], room.session.table
    room.session.change(goes(before))
    assert told in state(room, 1)["notice"]
    room.session.change(before.rename(1, "Eve"))
    room.answer(request, is_yes=True)
    assert state(room, 1)["screen"] == state(room, 9)["screen"] == "join"


@pytest.mark.parametrize(("peek", "may_undo"), [("showdown", False), ("any-time", True)])
def test_a_fold_stands_once_it_has_shown_picks_that_the_peek_rule_hid(peek, may_undo):
    room = room_at(Hand(replace(QUICK, peek=peek), [50, 50], "").record)
    move(room, 0, "bet 2")
    move(room, 1, "fold")
    assert state(room, 1)["hand"]["cards"][0]["rank"]
    assert ("undo" in offered(room, 1)) == may_undo
    assert bool(room.session.saved._provisional) == may_undo


def between_hands():
    room = quick_room()
    for seat, text in enumerate(("bet 2", "fold", "fold")):
        move(room, seat, text)
    return room


@pytest.mark.parametrize("dealer", [0, 1])
@pytest.mark.parametrize("order", [1, -1])
def test_a_rebuy_that_waits_for_the_menu_is_made_before_any_deal(dealer, order):
    room = between_hands()
    room._laptop.is_asking = True
    for seat, verb in [(1, "rebuy"), (1, "rebuy"), (dealer, "deal")][::order]:
        do(room, seat, verb)
    assert room.session.table.player(1).bought == 50
    room._laptop.is_asking = False
    room.release_held_commands()
    assert (room.session.table.player(1).bought, room.session.view().number) == (100, 2)
    assert "No chips" not in state(room, 1)["notice"]


@pytest.mark.parametrize("is_held_back", [True, False])
def test_whoever_confirmed_what_cannot_be_done_is_told_why(is_held_back):
    room = between_hands()
    rebuy = command(state(room, 1), "rebuy")
    if is_held_back:
        room._laptop.is_asking = True
        room.receive(phone(1), rebuy)
    room.session.next_hand()
    room._laptop.is_asking = False
    room.release_held_commands() if is_held_back else room.receive(phone(1), rebuy)
    room.disconnect(phone(1))
    room.connect(phone(1))
    assert state(room, 1)["notice"] == "No chips were bought: a hand was dealt first."


def test_a_seat_that_is_taken_moves_only_with_a_yes_and_a_no_cannot_be_nagged():
    now = [0]
    room = quick_room(clock=lambda: now[0])
    room.connect(NEWCOMER)
    for is_yes in (False, True):
        room.receive(NEWCOMER, {"do": "join", "id": "0"})
        assert "hand" not in state(room, 9) and "hand" in state(room, 0)
        room.answer(room.requests.waiting[NEWCOMER], is_yes=is_yes)
        room.receive(NEWCOMER, {"do": "join", "id": "0"})
        assert not room.requests.waiting
        now[0] += SECONDS_AFTER_A_NO
    assert "hand" in state(room, 9) and "Another phone now has" in state(room, 0)["notice"]


def test_a_seat_taken_by_mistake_goes_to_whoever_was_asking_for_it():
    room = quick_room()
    room.session.phones.is_gathering = True
    room.connect(NEWCOMER)
    room.receive(NEWCOMER, {"do": "join", "id": "0"})
    room.receive(phone(0), {"do": "leave"})
    assert state(room, 9)["screen"] == "gathering"
    room.disconnect(phone(1))
    assert [each["taken"] for each in state(room, 0)["people"]] == [True, False, True]


def test_a_bots_seat_cannot_be_joined_and_no_cards_are_sent_while_people_gather():
    room = quick_room(seated=[0], bots=[None, None, "caller"])
    room.session.phones.is_gathering = True
    room.connect(NEWCOMER)
    room.receive(NEWCOMER, {"do": "join", "id": "2"})
    assert [each["name"] for each in state(room, 9)["people"]] == ["Ann", "Bo"]
    assert "hand" not in state(room, 0)
    room.receive(phone(0), {"do": "leave"})
    assert not room.held


def after_bo_goes_broke(**options):
    room = quick_room(**options)
    for text in ("p1 bet 49", "p2 call", "p3 fold"):
        room.session.play(Action.parse(text))
    return room


def test_the_showdown_goes_a_step_at_a_time_and_pays_nobody_early():
    room = after_bo_goes_broke()
    go_on = command(state(room, 0), "go-on")
    for seat in (0, 1):
        room.receive(phone(seat), go_on)
    assert room.session.reveal.turned == [1]
    assert state(room, 0)["stack"] == "all-in" and offered(room, 1) == {"go-on", "skip"}
    do(room, 2, "skip")
    assert (state(room, 0)["stack"], state(room, 0)["pot"]) == ("101", "0")


def test_whoever_is_out_of_chips_buys_once_and_is_dealt_in():
    room = after_bo_goes_broke()
    do(room, 0, "skip")
    assert offered(room, 1) == {"rebuy", "sit-out"}
    rebuy = command(state(room, 1), "rebuy")
    for _ in range(2):
        room.receive(phone(1), rebuy)
    assert state(room, 1)["notice"] == "Bo buys 50 more chips."
    do(room, 2, "deal")
    assert room.session.view().players == ("Ann", "Bo", "Cy")
    assert room.session.table.player(1).bought == 100


def test_the_others_can_deal_without_them_and_they_can_buy_in_later():
    room = after_bo_goes_broke()
    do(room, 0, "skip")
    do(room, 0, "deal")
    assert room.session.view().players == ("Ann", "Cy") and "hand" not in state(room, 1)
    do(room, 1, "rebuy")
    assert room.session.table.player(1).is_dealt_in and "rebuy" not in offered(room, 0)


@pytest.mark.parametrize(("ending", "seats"), [("open", 3), ("last-standing", 2)])
def test_a_bot_that_is_out_of_chips_needs_nobody_at_the_laptop(ending, seats):
    room = after_bo_goes_broke(seated=[0, 2], bots=[None, "caller", None])
    room.session.change(replace(room.session.table, ending=ending))
    do(room, 0, "skip")
    do(room, 0, "deal")
    assert len(room.session.view().players) == seats


def test_only_the_winner_by_folds_may_show_and_then_everyone_sees():
    room = quick_room()
    for seat, text in enumerate(("bet 2", "fold", "fold")):
        move(room, seat, text)
    assert "show" not in offered(room, 1) and "aces" not in str(state(room, 1))
    do(room, 0, "show")
    assert state(room, 1)["middle"][0]["label"] == "Four aces"


def test_sitting_out_and_coming_back():
    room = quick_room()
    do(room, 0, "sit-out")
    assert not room.session.is_person(0) and "decision" not in state(room, 0)
    do(room, 0, "come-back")
    assert "decision" in state(room, 0)


def test_phones_are_told_of_a_cancelled_hand_and_one_deals_it_again():
    room = quick_room()
    stale_move, stale_sit_out = passive_move(state(room, 0)), command(state(room, 1), "sit-out")
    room.session.cancel_hand()
    told = state(room, 1)
    assert told["prompt"] == ["Hand cancelled. Every chip is back."]
    assert not told["hand"]["cards"] and {seat["stack"] for seat in told["seats"]} == {"50"}
    stale_deal = command(told, "deal")
    room.receive(phone(1), stale_deal)
    dealt = room.states()
    assert room.session.view().number == 1 and "decision" in dealt[phone(0)]
    room.receive(phone(0), stale_move)
    room.receive(phone(1), stale_sit_out)
    dealt[phone(1)]["notice"] = "You are not sitting out: a hand was dealt first."
    assert room.states() == dealt
    room.session.cancel_hand()
    room.receive(phone(1), stale_deal)
    assert room.session.view().outcome.cancelled


def test_a_free_seat_needs_the_laptops_yes_after_a_cancelled_first_hand():
    room = quick_room(seated=[0])
    room.session.cancel_hand()
    room.session.next_hand()
    room.connect(NEWCOMER)
    room.receive(NEWCOMER, {"do": "join", "id": "1"})
    assert room.states()[NEWCOMER]["screen"] == "asking"


def test_a_low_winners_seat_shows_the_low_cards():
    rules = Rules(game="own", schedule="deal 7 down", scoring="hi-lo")
    deck = "As Ah Ad Ac Ks Qs Js  Kh Kd 2c 3d 4h 5s 7c"
    room = room_at(Hand(rules, [50, 50], deck).record)
    do(room, 0, "skip")
    assert [card["rank"] for card in state(room, 0)["seats"][1]["cards"]] == [*"75432"]


def test_a_name_that_is_taken_is_not_free_even_in_the_lobby():
    room = quick_room()
    room.session.phones.is_gathering = True
    room.connect(NEWCOMER)
    room.receive(NEWCOMER, {"do": "join", "id": "0"})
    assert state(room, 9)["screen"] == "asking" and room.held[phone(0)] == 0


def test_a_request_outlasts_a_locked_screen_but_not_for_ever():
    now = [0]
    room = room_at(Hand(Rules(), [50] * 4, "").record, seated=[0], clock=lambda: now[0])
    for stranger in map(phone, range(10, 30)):
        room.connect(stranger)
        room.receive(stranger, {"do": "join", "id": "1"})
        room.disconnect(stranger)
    now[0] += SECONDS_ASLEEP - 1
    room.drop_abandoned_requests()
    assert len(room.requests.waiting) == MOST_ASLEEP
    room.connect(phone(29))
    now[0] += 2
    room.drop_abandoned_requests()
    assert [*room.requests.waiting] == [phone(29)]
    assert room.states()[phone(29)]["screen"] == "asking"


def test_a_phone_is_told_of_its_fold_the_round_and_no_result_before_its_time():
    rules = Rules(game="own", schedule="deal 5 down, bet")
    room = room_at(Hand(rules, [50] * 3, "", players=["Ann", "Bo", "Cy"]).record)
    for move in ("p1 check", "p2 bet 2", "p3 fold"):
        room.session.play(Action.parse(move))
    state = room.states()[phone(2)]
    assert state["prompt"][0] == "You have folded. " and len(state["round"]) == 3
    room.session.play(Action.parse("p1 call"))
    assert {each["net"] for each in room.states()[phone(2)]["standings"]} == {signed(0)}
    room.session.go_on(to_the_end=True)
    room.session.end()
    ending = room.states()[phone(2)]["ending"]
    assert ending["own"] == f"You came 2nd of 3, on {signed(-1)}" and "the night" in ending["title"]


def test_sitting_out_is_shown_and_the_advice_is_to_come_back():
    room = room_at(
        Hand(Rules(game="five-card-draft"), [50] * 3, "", players=["A", "B", "C"]).record
    )
    room.session.cancel_hand()
    for seat in (1, 2):
        room.receive(phone(seat), command(room.states()[phone(seat)], "sit-out"))
    assert [
        each["do"] for each in room.states()[phone(1)]["commands"] if each["place"] == "main"
    ] == ["come-back"]
    room.receive(phone(0), command(room.states()[phone(0)], "deal"))
    assert "B or C must come back in" in room.states()[phone(0)]["notice"]
    for seat, verb in ((1, "come-back"), (0, "deal")):
        room.receive(phone(seat), command(room.states()[phone(seat)], verb))
    assert room.states()[phone(0)]["away"] == "Sitting out: C"


def test_someone_whom_a_bot_has_replaced_is_told_so_and_how_to_come_back():
    room = room_at(Hand(Rules(), [50] * 4, "", players=["Ann", "Bo", "Cy", "Di"]).record)
    room.session.change(room.session.table.with_bot(3, "easy"))
    state = room.states()[phone(3)]
    assert state["title"] == "Di is not playing" and "To come back" in state["notice"]
