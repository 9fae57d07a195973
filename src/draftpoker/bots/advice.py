"""What `sharp` would do, for hints and replays."""

from random import Random
from typing import NamedTuple

from draftpoker.bots.casual import rough_chance
from draftpoker.bots.sharp import Sharp
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


class Advice(NamedTuple):
    action: Action
    chance: float
    """From 0 to 1: the seat's expected share of the pot at a showdown with the live players."""


def advise(view: View, rng: Random) -> Advice:
    return Advice(Sharp().act(view, rng), rough_chance(view, rng))
