"""Spy: five-card stud, in which you can pay to see a rival's hole card."""

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def spy(table, price):
    """You may pay a rival to see their hole card. Everyone knows who looked."""
    for seat in table.live:
        rivals = [rival for rival in table.live if rival != seat and table.stack(seat) >= price]
        looks = [Option(pay=price, pay_to=rival) for rival in rivals]
        chosen = yield Ask(seat, "Pay to see a hole card?", [Option("Pass"), *looks], public=True)
        if chosen.pay_to is not None:
            table.reveal(table.down(chosen.pay_to), to=seat)
            table.tag(seat, f"saw {table.name(chosen.pay_to)}")


RULES = Rules(
    game="spy",
    schedule=[Deal(down=1, up=2), Bet("showing"), Deal(up=2), spy(1), Bet("showing")],
)
