"""Turn order: the higher the card that you take, the later you pick next time."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def row(table):
    """Take a card from a row sorted low to high. A lower card picks earlier next time."""
    table.lay_out(sorted(table.draw(len(table.live))))
    last_card = table.notes  # By seat, the card that it took from the row before.
    for seat in sorted(table.live, key=lambda seat: last_card.get(seat, 0)):
        options = [Option(take=[card], face_up=True) for card in table.middle]
        chosen = yield Ask(seat, "Take a card", options, public=True)
        last_card[seat] = chosen.take[0]


RULES = Rules(
    game="turn-order",
    schedule=[Deal(down=2), row(), Bet(), row(), Bet(), row(), Bet()],
)
