"""Market: a row of cards, where you pay to skip the ones in front."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def market(table, spare):
    """Take a card from the row, paying a chip for each one that you skip."""
    table.lay_out(table.draw(len(table.live) + spare - len(table.middle)))
    for seat in table.weakest_first():
        in_reach = table.middle[: table.stack(seat) + 1]
        options = [Option(take=[card], face_up=True, pay=n) for n, card in enumerate(in_reach)]
        yield Ask(seat, "Take a card", options, public=True)


RULES = Rules(
    game="market",
    schedule=[Deal(down=2, up=1), Bet(), market(3), Bet(), market(3), Bet()],
)
