"""What the table is told."""

from draftpoker import Action, Hand, Rules, parse_cards
from draftpoker.text.lines import plain
from draftpoker.text.narration import log_lines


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
