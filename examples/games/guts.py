"""Guts: no betting, just in or out, with everyone deciding at once."""

from draftpoker import Ask, Deal, Option, Rules, phase


@phase
def in_or_out(table, price):
    """Everyone says in or out, in secret and at once. Staying in costs chips."""
    asks = []
    for seat in table.live:
        stay = Option("In", pay=min(price, table.stack(seat)))
        asks.append(Ask(seat, "In or out?", [stay, Option("Out", fold=True)]))
    yield asks


RULES = Rules(game="guts", schedule=[Deal(down=5), in_or_out(4)])
