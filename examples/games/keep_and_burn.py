"""Keep and burn: a pass draft in which you also deny your neighbour a card."""

from itertools import permutations

from draftpoker import Ask, Bet, Deal, Option, Rules, phase


@phase
def keep_and_burn(table, size):
    """Keep one card of your pack, burn another unseen, and pass the rest to the left."""
    packs = {seat: table.draw(size) for seat in table.live}
    for _ in range(size // 2):
        asks = []
        for seat, pack in packs.items():
            options = [Option(take=two, give=two[1:]) for two in permutations(pack, 2)]
            asks.append(Ask(seat, "Keep one card, and burn one", options, cards=pack))
        for pack, chosen in zip(packs.values(), (yield asks), strict=True):
            for card in chosen.take:
                pack.remove(card)
        packs = {table.left_of(seat): pack for seat, pack in packs.items()}


RULES = Rules(
    game="keep-and-burn",
    schedule=[Deal(up=1), keep_and_burn(6), Bet(), Deal(down=1), Bet()],
)
