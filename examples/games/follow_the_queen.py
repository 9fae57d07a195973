"""Follow the Queen: seven-card stud, with a wild rank that keeps changing."""

from draftpoker import Bet, Deal, Rules, phase

QUEEN = 12


@phase
def street(table):
    """Each gets a card face up. Queens are wild, and so is the rank dealt after the last queen."""
    for seat in table.live:
        [card] = table.draw(1)
        table.deal(seat, [card], face_up=True)
        if card.rank == QUEEN:
            table.set_wild()
        elif table.notes.get("last rank") == QUEEN:
            table.set_wild(card.rank)
        table.notes["last rank"] = card.rank


RULES = Rules(
    game="follow-the-queen",
    wild="Q",
    schedule=[Deal(down=2), *[street(), Bet("showing")] * 4, Deal(down=1), Bet("showing")],
)
