"""Sealed bid: the highest bidder picks first, and pays the bid to each of the others."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def sealed_bid(table):
    """Bid in secret for the first pick. The winner pays that bid to every other player."""
    table.lay_out(table.draw(len(table.live)))
    asks = []
    for seat in table.live:
        most = min(3, table.stack(seat) // (len(table.live) - 1))
        asks.append(Ask(seat, "Your bid", [Option(f"Bid {n}", value=n) for n in range(most + 1)]))
    bids = {ask.seat: option.value for ask, option in zip(asks, (yield asks), strict=True)}
    winner, *others = order = sorted(table.weakest_first(), key=bids.get, reverse=True)
    for seat in others:
        yield Ask(winner, "Pay your bid", [Option(pay=bids[winner], pay_to=seat)])
    for seat in order:
        table.tag(seat, f"bid {bids[seat]}")
    for seat in order:
        options = [Option(take=[card], face_up=True) for card in table.middle]
        yield Ask(seat, "Take a card", options, public=True)


RULES = Rules(
    game="sealed-bid",
    schedule=[Deal(down=2, up=1), Bet(), sealed_bid(), Bet(), sealed_bid(), Bet()],
)
