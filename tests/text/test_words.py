"""What the table is told."""

from draftpoker import Action, Hand, Rules, parse_cards
from draftpoker.engine.table import Table
from draftpoker.store.database.game_rows import summarise
from draftpoker.text.lines import plain
from draftpoker.text.narration import log_lines
from draftpoker.text.recap import highlights


def test_the_log_tells_each_wager_and_who_is_all_in():
    rules = Rules(game="five-card-draft", betting="no-limit")
    hand = Hand(rules, [50, 8], parse_cards("2c 9h 3c Kd"), players=["Ann", "Bo"])
    for move in ["p2 bet 2", "p1 raise 20", "p2 call"]:
        hand.play(Action.parse(move))
    assert [plain(line) for line in log_lines(hand.view())][3:8] == [
        "Bo opens betting round 1",
        "Bo bets 2",
        "Ann raises to 20",
        "Bo calls 5, all-in",
        "Ann takes back 13 that nobody matched",
    ]


def test_the_best_hand_of_a_night_is_the_best_of_all_that_were_shown():
    rules, records, summaries = Rules(game="own", schedule="deal 5 down"), [], []
    for number, deck in enumerate(["9c 9d 9h 2s Kc", "Ac Ad Ah As Kc", "5c 5d 8h 8s Kc"], start=1):
        hand = Hand(rules, [9, 9], f"{deck} 2c 3d 4h 6s Jc", number=number)
        table = Table.around(hand.record).settle(hand)
        records.append(hand.record)
        summaries.append(summarise(table, hand))
    [best] = highlights(table, summaries, lambda number: records[number - 1])
    assert best[:2] == ("Best hand, in hand 2", "Player 1's four aces.")
