"""Scavenger: folded hands go face up in the middle, for those still in to draft."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def scavenge(table):
    """Folded hands are laid out. Take one of those cards, or draw one face up."""
    table.lay_out(sorted(table.discards))
    for seat in table.weakest_first():
        options = [Option(take=[card], face_up=True) for card in table.middle]
        yield Ask(seat, "Take a card", [*options, Option(draw=1, face_up=True)], public=True)


RULES = Rules(
    game="scavenger",
    schedule=[Deal(down=2, up=1), Bet(), scavenge(), Bet(), scavenge(), Bet()],
)
