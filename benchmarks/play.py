"""Random legal play at six seats, asking for the legal moves each time. Dealing is timed too."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from benchmarks.frame import interleaved, per_second, row
from draftpoker import Hand, Rules

SEATS = 6
STACK = 200


def our_hands(game: str, rng: Random) -> int:
    rules, actions = Rules(game=game), 0
    for _ in range(600):
        hand = Hand(rules, [STACK] * SEATS, rules.shuffled_deck(rng))
        while (seat := hand.turn) is not None:
            hand.play(rng.choice(hand.decision(seat).actions))
            actions += 1
    return actions


def open_spiel_hands(game: Any, rng: Random) -> int:
    """Dealing is timed but not counted, here as in our own hands."""
    actions = 0
    for _ in range(600):
        state = game.new_initial_state()
        while not state.is_terminal():
            actions += not state.is_chance_node()
            state.apply_action(rng.choice(state.legal_actions()))
    return actions


def against_open_spiel(game: str) -> tuple[float, float]:
    import pyspiel

    holdem = pyspiel.load_game(
        "universal_poker",
        {
            "betting": "nolimit",
            "bettingAbstraction": "fcpa",
            "numPlayers": SEATS,
            "stack": " ".join([str(STACK)] * SEATS),
            "numRounds": 4,
            "blind": "1 2 0 0 0 0",
            "firstPlayer": "3 1 1 1",
            "numSuits": 4,
            "numRanks": 13,
            "numHoleCards": 2,
            "numBoardCards": "0 3 1 1",
        },
    )
    return interleaved(
        per_second(partial(our_hands, game, Random(1))),
        per_second(partial(open_spiel_hands, holdem, Random(1))),
    )


def pokerkit_stud(hands: int, move: Callable[[Any], object]) -> int:
    """Play fixed-limit seven-card stud with `move`, and count the actions."""
    from pokerkit import Automation, FixedLimitSevenCardStud

    game, actions = FixedLimitSevenCardStud(tuple(Automation), True, 1, 1, 2, 4), 0
    for _ in range(hands):
        state = game(STACK, SEATS)
        while state.status:
            if state.can_post_bring_in():
                state.post_bring_in()
            else:
                move(state)
            actions += 1
    return actions


@row("play-yoker", peer="OpenSpiel", unit="actions/s", at_least=0.94)
def yoker() -> tuple[float, float]:
    return against_open_spiel("yoker")


@row("play-five-card-draft", peer="OpenSpiel", unit="actions/s", at_least=0.68)
def five_card_draft() -> tuple[float, float]:
    return against_open_spiel("five-card-draft")


@row("play-pokerkit", peer="PokerKit stud", unit="actions/s", at_least=16)
def yoker_against_pokerkit() -> tuple[float, float]:
    rng = Random(1)

    def any_move(state: Any) -> None:
        moves = [state.check_or_call]
        if state.can_fold():
            moves.append(state.fold)
        if state.can_complete_bet_or_raise_to():
            moves.append(state.complete_bet_or_raise_to)
        rng.choice(moves)()

    return interleaved(
        per_second(partial(our_hands, "yoker", Random(1))),
        per_second(partial(pokerkit_stud, 40, any_move)),
    )
