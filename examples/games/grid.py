"""Grid: nine cards in a square, from which you take a row or a column."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def grid(table):
    """Take a row or a column of the square. Its gaps are filled for the next player."""
    for seat in table.weakest_first():
        table.lay_out(table.draw(9 - len(table.middle)), columns=3)
        options = [
            Option(f"{kind} {number}", take=cards, face_up=True)
            for kind, lines in (("Row", table.grid), ("Column", zip(*table.grid, strict=True)))
            for number, cards in enumerate(lines, start=1)
        ]
        yield Ask(seat, "Take a row or a column", options, public=True)
    table.muck(table.middle)


RULES = Rules(game="grid", schedule=[Deal(down=2), Bet(), grid(), Bet(), Deal(down=1), Bet()])
