"""I cut, you choose: split four cards into two pairs, and your neighbour picks first."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def cut_and_choose(table):
    """Cut four cards into two pairs. The player on your left takes one, and you get the other."""
    asks = []
    for seat in table.live:
        a, b, c, d = cards = table.draw(4)
        cuts = [([a, b], [c, d]), ([a, c], [b, d]), ([a, d], [b, c])]
        options = [Option("{} {} or {} {}".format(*x, *y), value=(x, y)) for x, y in cuts]
        asks.append(Ask(seat, "Cut these into two pairs", options, cards=cards))
    cuts = yield asks
    choices = [
        [Option(take=x, value=y), Option(take=y, value=x)] for x, y in (c.value for c in cuts)
    ]
    seats = list(zip(table.live, choices, strict=True))
    taken = yield [Ask(table.left_of(seat), "Take a pair", options) for seat, options in seats]
    for seat, option in zip(table.live, taken, strict=True):
        table.deal(seat, option.value)


RULES = Rules(
    game="cut-and-choose",
    schedule=[Deal(down=1, up=1), Bet(), cut_and_choose(), Bet(), Deal(up=1), Bet()],
)
