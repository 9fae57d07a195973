"""Questions that are hard to show: long, many, repeated, secret, or with nothing to choose."""

from itertools import combinations
from random import Random

from draftpoker import Ask, Bet, Board, Deal, Hand, Option, Rules, phase
from tests.example_games import example
from tests.tui.driving import NAMES


def long_text(start, end):
    """As long as a label may be. Its end shows whether all of it can be read."""
    return f"{start} {'and then some more ' * 12}"[: 199 - len(end)] + f" {end}"


@phase
def numbers(table, public):
    options = [Option(f"Bid number {n}", value="VALUE") for n in range(1, 1025)]
    yield Ask(table.live[0], "Name a number", options, public=public)


@phase
def wordy(table, public):
    cards = table.draw(3)
    options = [Option(long_text(f"Label {n}", f"END{n}")) for n in range(4)]
    prompt = long_text("<b>[red]Prompt", "FINIS")
    if public:
        table.lay_out(cards)
    yield Ask(table.live[0], prompt, options, cards=cards, public=public)


@phase
def wide(table, public):
    cards = table.draw(24)
    if public:
        table.lay_out(cards)
    options = [Option(take=[card], pay=n) for n, card in enumerate(cards)]
    yield Ask(table.live[0], "Take one", [*options, Option("Pass")], public=public)


@phase
def any_of_ten(table):
    seat = table.live[0]
    ways = [cards for n in range(11) for cards in combinations(table.down(seat), n)]
    yield Ask(seat, "Change any", [Option(give=cards, draw=len(cards)) for cards in ways])


@phase
def give_away(table):
    seat, *others = table.live
    options = [Option(give=[card], to=other) for card in table.down(seat) for other in others]
    yield Ask(seat, "Give a card to anyone", options)


@phase
def swap(table):
    table.lay_out(table.draw(3))
    seat = table.live[0]
    options = [
        Option(take=[new], give=[old], pay=1) for new in table.middle for old in table.down(seat)
    ]
    yield Ask(seat, "Swap with the middle", [*options, Option()])


@phase
def peek(table):
    for seat in table.live:
        yield Ask(seat, "Look", [Option()], cards=table.draw(2))


@phase
def gossip(table):
    yield Ask(table.live[0], "Ready?", [Option("Yes"), Option("No")], public=True)
    for text in ("First news", "Second news", long_text("Third news", "OVER")[-120:]):
        table.say(text)
    table.set_wild(7)
    table.lay_out(table.draw(2))


@phase
def uneven(table):
    for extra, seat in enumerate(table.live):
        table.deal(seat, table.draw(max(0, 5 - 2 * extra)), face_up=True)
    yield Ask(table.live[0], "Ready?", [Option("Yes"), Option("No")])


@phase
def in_turn(table):
    for seat in table.live:
        yield Ask(seat, "", [Option("Yes"), Option("No")])


SCHEDULES = {
    "in_turn": [Deal(down=5), in_turn(), Bet()],
    "numbers": [Deal(down=5), numbers(False), numbers(True), Bet()],
    "wordy": [Deal(down=5), wordy(False), wordy(True), Bet()],
    "wide": [Deal(down=5), wide(False), Bet()],
    "wide_open": [Deal(down=5), wide(True), Bet()],
    "any_of_ten": [Deal(down=10), any_of_ten(), Bet()],
    "give_away": [Deal(down=6), give_away(), Bet()],
    "swap": [Deal(down=3), Board(2), swap(), Bet()],
    "peek": [Deal(down=5), Bet(), peek(), Bet(), Bet()],
    "gossip": [Deal(down=5), gossip(), Bet(), Bet()],
    "uneven": [Deal(down=5), uneven(), Bet()],
}


def rules_of(name):
    return Rules(game="own", schedule=SCHEDULES[name]) if name in SCHEDULES else example(name)


def dealt(name, players=3, deck=None, **changes):
    """A hand of one of these games or of an example. Ann is on the dealer's left."""
    rules = rules_of(name).changed(changes) if changes else rules_of(name)
    deck = rules.shuffled_deck(Random(1)) if deck is None else deck
    return Hand(rules, [100] * players, deck, dealer=players - 1, players=NAMES[:players])


def at_each_question(hand, rng):
    """Play the hand out with no folds, and yield its record whenever a question is open."""
    while (seat := hand.turn) is not None:
        decision = hand.decision(seat)
        if decision.options:
            yield hand.record
        hand.play(decision.check_or_call if decision.is_bet else rng.choice(decision.actions))
