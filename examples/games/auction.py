"""Auction: each card goes to whoever first agrees to its price."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def auction(table, opening_price):
    """Each player buys one card. Its price falls a chip at a time, until someone takes it."""
    bidders = table.weakest_first()
    while bidders:
        table.lay_out(table.draw(1))
        prices = range(opening_price if len(bidders) > 1 else 0, -1, -1)
        for price, seat in [(price, seat) for price in prices for seat in bidders]:
            if price <= table.stack(seat):
                buy = Option(take=table.middle, face_up=True, pay=price)
                options = [buy, Option("Pass")] if price else [buy]
                if (yield Ask(seat, f"Buy it for {price}?", options, public=True)) is buy:
                    bidders.remove(seat)
                    break


RULES = Rules(
    game="auction",
    schedule=[Deal(down=2, up=1), Bet(), auction(3), Bet(), auction(3), Bet()],
)
