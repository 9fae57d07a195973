"""What each seat's betting in this hand says about its cards."""

from itertools import islice
from math import exp, prod

from draftpoker.bots.betting import parameters as fitted
from draftpoker.bots.betting.equity import Contest, equity
from draftpoker.engine import events
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_MOST_SIGNAL, _MOST_MANIAC_ODDS = 60, 1000


def _fraction_dealt(rules: Rules, round_number: int) -> float:
    rounds = [at for at, phase in enumerate(rules.phases) if type(phase) is Bet]
    in_all = sum(rules.cards_gained)  # It is none if a designer's phases could not be counted.
    return sum(rules.cards_gained[: rounds[round_number - 1]]) / in_all if in_all else 1


class OpponentModel:
    """A signal for each seat: the log of how much likelier its best hand is than its worst."""

    def __init__(self, view: View) -> None:
        self.fraction_dealt = 0.0
        """How much of a player's cards had come by the latest betting round."""
        seats = self._live = len(view.stacks)
        self._rules, self._pot = view.rules, view.rules.ante * seats
        self._signals, self._maniac = [0.0] * seats, [fitted.MANIAC_ODDS] * seats
        self._wagers, self._raises, self._checks, self._size = [0] * seats, 0, 0, 1.0
        self._read: list[events.Event] = []

    def is_continued_by(self, view: View) -> bool:
        """Whether the view's log goes on from what has been read."""
        is_same_table = view.rules is self._rules and len(view.stacks) == len(self._wagers)
        return is_same_table and self._read == list(islice(view.log, len(self._read)))

    def catch_up(self, view: View) -> None:
        for event in islice(view.log, len(self._read), None):
            self._note(event)
            self._read.append(event)

    def chance(self, contests: list[Contest], respect: float) -> float:
        """The share of the pot to expect, from how the hand stands on the cards."""
        share = 0.0
        for beating, tying, part in contests:
            wins = {seat: self._after_bets(seat, each, respect) for seat, each in beating.items()}
            if not tying:
                share += part * prod(wins.values())
                continue
            share += part * equity(
                (win, self._after_bets(seat, beating[seat] + tying[seat], respect) - win)
                for seat, win in wins.items()
            )
        return share

    def _after_bets(self, seat: int, worst_part: float, respect: float) -> float:
        """The chance that a seat's hand is in that part of its range, given how it has bet."""
        signal, as_signalled = respect * self._signals[seat], worst_part
        if abs(signal) > 0.001:
            worst = exp(-signal)
            as_signalled = (exp(-signal * (1 - worst_part)) - worst) / (1 - worst)
        honest = 1 - fitted.BLUFF_RATE - fitted.EXTRA_BLUFF_RATE_HEADS_UP * (self._live == 2)
        believed = honest / (1 + self._maniac[seat])
        return believed * as_signalled + (1 - believed) * worst_part

    def _note(self, event: events.Event) -> None:
        match event:
            case events.Checked(seat):
                self._add_signal(seat, fitted.CHECK_SIGNAL)
                self._maniac[seat] *= fitted.MANIAC_PER_PASSIVE_MOVE
                self._checks += 1
            case events.Called(seat, chips, all_in):
                self._add_signal(seat, fitted.CALL_SIGNAL * self._size)
                self._pay(seat, chips)
                if not all_in:
                    self._note_what_a_call_passed_up(seat)
            case events.Folded():
                self._live -= 1
            case events.BetMade(seat, total):
                self._wager(
                    seat,
                    total,
                    1 - fitted.SIGNAL_LOST_WHEN_CHECKED_TO * self._checks / (self._live - 1),
                )
            case events.Raised(seat, total):
                self._wager(seat, total, fitted.RAISE_SIGNAL)
            case events.RoundOpened(_, number):
                self.fraction_dealt = _fraction_dealt(self._rules, number)
                self._signals = [fitted.SIGNAL_KEPT_NEXT_ROUND * signal for signal in self._signals]
                self._raises, self._checks, self._size = 0, 0, 1.0
                if number > 1:
                    self._wagers = [0] * len(self._wagers)
                elif self._rules.blinds:  # They came before it opened, and count toward the cap.
                    self._raises = 1
            case events.BlindPosted(seat, chips):
                self._pay(seat, chips)
            case events.OptionChosen():
                self._pot += event.paid

    def _wager(self, seat: int, total: int, weight: float) -> None:
        highest = max(self._wagers)
        of_the_pot = (total - highest) / max(1, self._pot + highest - self._wagers[seat])
        self._size = 1 + fitted.SIGNAL_PER_POT_BET * min(of_the_pot, 8)
        self._add_signal(seat, weight * self._size)
        self._pay(seat, total - self._wagers[seat])
        self._raises += 1
        self._seems_wilder(seat)

    def _note_what_a_call_passed_up(self, seat: int) -> None:
        if self._rules.betting != "fixed-limit" or self._raises < self._rules.cap:
            self._maniac[seat] *= fitted.MANIAC_PER_PASSIVE_MOVE
        elif (
            self.fraction_dealt < 0.5
        ):  # At a table of maniacs, most find the round capped already.
            self._seems_wilder(seat)

    def _seems_wilder(self, seat: int) -> None:
        odds = self._maniac[seat] * (1 + fitted.MANIAC_PER_EARLY_WAGER * (1 - self.fraction_dealt))
        self._maniac[seat] = min(odds, _MOST_MANIAC_ODDS)

    def _add_signal(self, seat: int, weight: float) -> None:
        crowd = 1 + fitted.SIGNAL_PER_EXTRA_RIVAL * (self._live - 2)
        signal = (
            self._signals[seat]
            + fitted.SIGNAL_SCALE
            * weight
            * crowd
            * self.fraction_dealt**fitted.FRACTION_DEALT_POWER
        )
        self._signals[seat] = min(signal, _MOST_SIGNAL)

    def _pay(self, seat: int, chips: int) -> None:
        self._wagers[seat] += chips
        self._pot += chips
