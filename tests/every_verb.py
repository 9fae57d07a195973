"""A game that uses each of a designer's verbs, in an order that the deck decides."""

from draftpoker import (
    Ask,
    Bet,
    Deal,
    DealPacks,
    Hand,
    Option,
    PassDraft,
    Rules,
    best_hand,
    phase,
    scoring,
)


def pay_or_fold(table, seat):
    def options(payer):
        price, rival = min(3, table.stack(payer)), (payer + 1) % table.notes["seats"]
        return [Option(pay=price), Option(pay=price, pay_to=rival), Option(fold=True), Option()]

    yield [Ask(each, "Pay or fold?", options(each)) for each in table.live]


def redraw(table, seat):
    count = min(len(table.down(seat)), table.cards_left + len(table.discards))
    yield Ask(seat, "Draw?", [Option(), Option(give=table.down(seat)[:count], draw=count)])


def burn(table, seat):
    table.muck(table.draw(table.cards_left // 2))
    table.muck(table.middle[:1] + table.down(seat)[3:] + table.up(seat)[1:])
    yield []


def scavenge(table, seat):
    table.lay_out(table.discards[-4:][: 6 - len(table.middle)], columns=3)
    takes = [Option(take=card, face_up=True) for card in table.middle + table.discards[:1]]
    has_room = len(table.down(seat) + table.up(seat)) < 5
    yield Ask(seat, "Take one?", [Option(), *takes[: 9 * has_room]], public=True)


def spy(table, seat):
    rival = table.left_of(seat)
    table.reveal(table.down(rival)[:2], to=seat)
    table.reveal(table.down(seat)[:1])
    table.set_opener(rival)
    if table.pot > 40:
        table.skip_to_showdown()
    table.tag(seat, f"saw {table.name(rival)} with {table.pot} in the pot")
    yield Ask(rival, "Lose one", [Option(give=table.down(rival)[2:3])])


VERBS = (pay_or_fold, redraw, redraw, burn, scavenge, spy)


@phase
def anything(table, seats):
    """Whatever the top card says."""
    table.notes["seats"] = seats
    for seat in table.live:
        if seat in table.live:
            [card] = table.draw(1)
            table.muck(card)
            yield from VERBS[card % len(VERBS)](table, seat)


@scoring
def lowest(hand):
    return best_hand(hand.down + hand.up, "deuce-to-seven")


def every_verb_hand(rng):
    """Short stacks make side pots, and two decks and jokers make equal cards."""
    seats = rng.randint(2, 6)
    turn = [anything(seats), Bet()]
    rules = Rules(
        game="every-verb",
        scoring=[lowest],
        schedule=[Deal(down=3), DealPacks(3), *turn, PassDraft(1), *turn, *turn, anything(seats)],
        betting=rng.choice(["fixed-limit", "no-limit"]),
        ante=rng.choice([0, 1, 5]),
        blinds=rng.choice([[], [1, 2]]),
        decks=rng.choice([1, 1, 2]),
        jokers=rng.choice([0, 2]),
    )
    stacks = [rng.randint(1, rng.choice([4, 20, 100])) for _ in range(seats)]
    return Hand(rules, stacks, rules.shuffled_deck(rng), dealer=rng.randrange(seats))
