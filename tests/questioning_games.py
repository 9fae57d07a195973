"""Small games whose questions are broken, or have answers that only results can tell apart."""

from draftpoker import Ask, Bet, Deal, Option, Rules, Score, phase, scoring


def game(*phases, dealt=5, **rules):
    return Rules(game="own", schedule=[Deal(down=dealt), *phases], **rules)


@phase
def one_or_three(table):
    for seat in table.live:
        yield Ask(seat, "How many?", [Option("One", draw=1), Option("Three", draw=3)])


@phase
def bonus(table, price):
    """The options differ only by their labels."""
    for seat in table.live:
        yes = Option("Yes", pay=min(price, table.stack(seat)))
        if (yield Ask(seat, f"A bonus, {table.name(seat)}?", [Option("No"), yes])) is yes:
            table.deal(seat, table.draw(2))


@phase
def heads_or_tails(table):
    for seat in table.live:
        yield Ask(seat, f"Call it. The pot is {table.pot}", [Option("Heads"), Option("Tails")])


@phase
def dear_or_free(table):
    for seat in table.live:
        rival = next(each for each in table.live if each != seat)
        tip = Option(pay=min(2, table.stack(seat)), pay_to=rival)
        yield Ask(seat, "A tip?", [tip, Option()])


@phase
def tips_of(table, most):
    """Only the dealer is asked, so that the seats' results do not cancel."""
    tips = [Option(f"Tip {n}", pay=min(n, table.stack(0)), pay_to=1) for n in range(1, most + 1)]
    if 0 in table.live and table.stack(0) >= most and 1 in table.live:
        yield Ask(0, "A tip?", [Option("No"), *tips])


@phase
def in_or_out(table):
    yield [
        Ask(
            seat,
            "In or out?",
            [Option("In", pay=min(4, table.stack(seat))), Option("Out", fold=True)],
        )
        for seat in table.live
    ]


@phase
def card_on_top(table):
    """The card is only named in the prompt, and the price is only asked afterwards."""
    for seat in table.live:
        [card] = table.draw(1)
        options = [Option("Have it", value=1), Option("Leave it", value=0)]
        wanted = (yield Ask(seat, f"Do you want {card}?", options)).value
        table.deal(seat, [card] if wanted else table.draw(1))


@phase
def first_come(table):
    """The dealer's left always has the pick of the plates."""
    table.lay_out(table.draw(3 * len(table.live)))
    for seat in table.live:
        plates = [table.middle[at : at + 3] for at in range(0, len(table.middle), 3)]
        yield Ask(seat, "Take a plate", [Option(take=each, face_up=True) for each in plates])


@phase
def two_doors(table):
    for seat in table.live:
        cards = table.draw(2)
        door = yield Ask(seat, "Which door?", [Option("Left", value=0), Option("Right", value=1)])
        table.deal(seat, [cards[door.value]])
        table.muck([cards[1 - door.value]])


@phase
def crown(table):
    """It changes nothing for a hand with no ace."""
    for seat in table.live:
        table.notes[seat] = (yield Ask(seat, "A crown?", [Option("No"), Option("Yes")])).label


@scoring
def crowned_aces(hand):
    is_crowned = hand.notes.get(hand.seat) == "Yes"
    return Score((is_crowned * [card.rank for card in hand.down].count(14), *hand.down), "cards")


@scoring
def dealers_edge(hand):
    return Score(max(hand.down).rank + 3.5 * (hand.seat == 0), "a high card")


@scoring
def highest_hole_card(hand):
    return Score(int(max(hand.down)), "a high card")


FREE_CARDS = game(Bet(), one_or_three(), Bet(), dealt=4)
FREE_BONUS = game(bonus(0), Bet())
POINTLESS = game(heads_or_tails(), Bet())
RUNAWAY = game(Bet(), Deal(up=1), Bet(), Deal(up=1), Bet(), dealt=1, scoring=highest_hole_card)
FIRST_COME = game(first_come(), Bet(), Bet(), dealt=2, ante=4)
DOORS = game(two_doors(), Bet(), dealt=4)
CROWN = game(crown(), Bet(), scoring=crowned_aces)
GUTS = game(in_or_out())
