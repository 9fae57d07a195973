"""Random rules, tables and moves, for property tests and the soak."""

from contextlib import suppress

from draftpoker import Hand, Rules
from draftpoker.engine.errors import RulesError
from draftpoker.engine.phases.catalogue import parse_phase
from draftpoker.engine.rules.schedule import count_cards
from draftpoker.engine.rules.specs import ChoiceSpec


def random_phase(rng):
    n, way = rng.choice([1, 1, 2, 2, 3]), rng.choice(["", "", " left", " right"])
    keep, up = rng.choice([1, 1, 2]), rng.choice(["", "", " up"])
    passing = f"pass {keep * n} keep {keep}{up}{way}"
    return rng.choice(
        [
            *(f"deal {n} down", f"deal {n} up", f"deal {n} down 1 up", f"board {n}"),
            *(f"packs {rng.randint(2, 7)}", passing, passing, passing),
            *(f"winston {n}", f"flop {n}", f"give {n}{way}", f"discard {n}", f"show {n}"),
            *("bet", "bet left", "bet showing"),
        ]
    )


def random_schedule(rng):
    """Phases are drawn one at a time, and kept if they can follow those before."""
    phases = ()
    while True:
        longer = (*phases, parse_phase(random_phase(rng)))
        with suppress(RulesError):
            in_hand = count_cards(longer)[-1].in_hand
            phases = longer
            if len(phases) == 24 or (in_hand >= 5 and rng.random() < 0.25):
                return phases


def random_rules(rng):
    """Rules with every option drawn at random, and a number of players that they can seat."""
    while True:
        base = Rules(game=rng.choice(["yoker", "yoker", "five-card-draft"]))
        if rng.random() < 0.5:
            with suppress(RulesError):
                base = Rules(game="own", schedule=random_schedule(rng))
        drawn = {
            "ante": rng.choice([0, 1, 1, 2, 5]),
            "bet": rng.choice([1, 2, 5, 10]),
            "big_bet": rng.choice([None, rng.randint(1, 20)]),
            "blinds": rng.choice([[], [], sorted([rng.randint(1, 6), rng.randint(1, 12)])]),
            "cap": rng.randint(1, 5),
            "hand_size": rng.choice([None, 6, 7]),
            "decks": rng.choice([1, 1, 2]),
            "jokers": rng.randint(0, 2),
            "bet_after": rng.choice([None, rng.sample(range(1, 8), rng.randint(0, 7))]),
            "spare_cards": rng.choice([1, 1, 2, rng.randint(1, 42)]),
        }
        values = {
            option.key: rng.choice(option.choices)
            if isinstance(option, ChoiceSpec)
            else drawn[option.key]
            for option in base.options
            if option.key != "game" and (isinstance(option, ChoiceSpec) or option.key in drawn)
        }
        if rng.random() < 0.6:
            values["wild"] = "none"
        players = rng.randint(2, base.most_players)
        try:
            rules = base.changed(values)
            rules.for_players(players)
        except RulesError:
            continue
        return rules, players


def random_hand(rng):
    rules, players = random_rules(rng)
    stacks = [rng.randint(1, rng.choice([8, 40, 300])) for _ in range(players)]
    deck = rules.shuffled_deck(rng)
    return Hand(rules, stacks, deck, dealer=rng.randrange(players), number=rng.randint(1, 4))


def random_action(hand, rng):
    """Any legal move of any seat, with folds and big bets rare enough to reach showdowns."""
    decision = hand.decision(rng.choice(hand.to_act))
    action = rng.choice(decision.actions)
    if action.kind == "fold" and rng.random() < 0.6:
        return decision.actions[1]
    if action.kind in ("bet", "raise") and rng.random() < 0.3:
        return decision.wager(rng.randint(decision.least, decision.most))
    return action
