"""The games of examples/games, and small games written for one test."""

from pathlib import Path
from random import Random

from draftpoker import Deal, Hand, Rules
from draftpoker.store.files.rules_file import as_rules

FOLDER = Path(__file__).parents[1] / "examples" / "games"
PATHS = {path.stem: path for path in sorted(FOLDER.glob("*.py"))}
NAMES = list(PATHS)


def example(name):
    return as_rules(PATHS[name])


def example_hand(name, rng, players=None, stacks=None):
    rules, players = example(name), players or rng.randint(2, 5)
    stacks = stacks or [rng.randint(1, rng.choice([4, 40, 300])) for _ in range(players)]
    return Hand(rules, stacks, rules.shuffled_deck(rng), dealer=rng.randrange(len(stacks)))


def hand_of(*phases, deck="", stacks=(50, 50, 50), dealt=5, **options):
    """A hand of `phases`, after a deal. The last seat deals, so seat 0 is on the dealer's left."""
    schedule = [Deal(down=dealt), *phases] if dealt else phases
    rules = Rules(game="own", schedule=schedule, **options)
    return Hand(rules, stacks, deck or rules.shuffled_deck(Random(1)), dealer=len(stacks) - 1)
