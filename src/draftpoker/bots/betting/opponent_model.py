"""What each seat's betting in this hand says about its cards."""

from itertools import islice
from math import exp, log2, prod

from draftpoker.bots.betting.equity import Contest, equity
from draftpoker.bots.betting.parameters import (
    DOUBT,
    MANIAC_ODDS,
    MANIAC_PER_EARLY_WAGER,
    MANIAC_PER_PASSIVE_MOVE,
    SMALLEST_REAL_BET,
    Calling,
)
from draftpoker.engine import events
from draftpoker.engine.phases.betting import Bet
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.view import View

_MOST_SIGNAL, _MOST_MANIAC_ODDS = 60, 1000
_USUAL_PRICE, _USUAL_SEATS = 0.2, 4
"""Where the terms for the price and for the seats add nothing to the odds of a bluff."""


def _fractions_dealt(rules: Rules) -> list[float]:
    """By betting round, how much of a player's cards have come."""
    in_all = sum(rules.cards_gained)  # It is none if a designer's phases could not be counted.
    return [
        sum(rules.cards_gained[:at]) / in_all if in_all else 1
        for at, phase in enumerate(rules.phases)
        if type(phase) is Bet
    ]


def _chance_under(signal: float, worst_part: float) -> float:
    """The chance that a hand is in that part of a range, once the signal has tilted it."""
    if abs(signal) < 0.001:
        return worst_part
    worst = exp(-signal)
    return (exp(-signal * (1 - worst_part)) - worst) / (1 - worst)


class OpponentModel:
    """A signal for each seat, and the chance that it is bluffing.

    A signal is the log of how much likelier the seat's best hand is than its worst. A bluffer
    has the signal that it brought from earlier rounds, and then that of a bluff.
    """

    def __init__(self, view: View, calling: Calling) -> None:
        self.fraction_dealt = 0.0
        """How much of a player's cards had come by the latest betting round."""
        seats = self._seats = self._live = len(view.stacks)
        self._calling, self._rules, self._pot = calling, view.rules, view.rules.ante * seats
        self._fractions_dealt = _fractions_dealt(view.rules)
        self._signals, self._maniac = [0.0] * seats, [MANIAC_ODDS] * seats
        self._bluffing, self._earlier_signals = [0.0] * seats, [0.0] * seats
        self._wagers, self._raises, self._checks, self._size = [0] * seats, 0, 0, 1.0
        self._round_weight = 0.0
        self._read: list[events.Event] = []

    def is_continued_by(self, view: View) -> bool:
        """Whether the view's log goes on from what has been read."""
        is_same_table = view.rules is self._rules and len(view.stacks) == self._seats
        return is_same_table and self._read == list(islice(view.log, len(self._read)))

    def catch_up(self, view: View) -> None:
        unread = list(islice(view.log, len(self._read), None))
        self._read += unread
        # Every bot reads every event, and these tests are several times as quick as a `match`.
        for event in unread:
            if type(event) is events.Checked:
                self._note_check(event.seat)
            elif type(event) in (events.Folded, events.FoldedByOption):
                self._live -= 1
            elif type(event) is events.Called:
                self._note_call(event)
            elif type(event) is events.RoundOpened:
                self._note_round(event.number)
            elif type(event) is events.BetMade:
                self._note_wager(event.seat, event.total, self._signal_of_bet(event))
            elif type(event) is events.Raised:
                self._note_wager(event.seat, event.total, self._calling.raise_signal)
            elif type(event) is events.BlindPosted:
                self._pay(event.seat, event.amount)
            elif type(event) is events.OptionChosen and event.paid_to is None:
                self._pot += event.paid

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
        as_signalled = _chance_under(respect * self._signals[seat], worst_part)
        if bluffing := self._bluffing[seat]:
            signal = self._earlier_signals[seat] + self._calling.bluff_signal * self._round_weight
            as_a_bluff = _chance_under(respect * signal, worst_part)
            as_signalled += bluffing * (as_a_bluff - as_signalled)
        believed = (1 - DOUBT) / (1 + self._maniac[seat])
        return believed * as_signalled + (1 - believed) * worst_part

    def _note_round(self, number: int) -> None:
        self.fraction_dealt = self._fractions_dealt[number - 1]
        self._round_weight = self.fraction_dealt**self._calling.fraction_dealt_power
        kept = self._calling.signal_kept_next_round
        self._earlier_signals = [kept * signal for signal in self._signals]
        self._signals = self._earlier_signals.copy()
        self._bluffing = [0.0] * self._seats
        self._raises, self._checks, self._size = 0, 0, 1.0
        if number > 1:
            self._wagers = [0] * self._seats
        elif self._rules.blinds:  # They came before it opened, and count toward the cap.
            self._raises = 1

    def _note_check(self, seat: int) -> None:
        self._add_signal(seat, self._calling.check_signal)
        self._maniac[seat] *= MANIAC_PER_PASSIVE_MOVE
        self._checks += 1

    def _note_call(self, call: events.Called) -> None:
        seat, chips, all_in = call.seat, call.amount, call.all_in
        self._add_signal(seat, self._calling.call_signal * self._size)
        self._pay(seat, chips)
        if all_in:
            return
        if self._rules.betting != "fixed-limit" or self._raises < self._rules.cap:
            self._maniac[seat] *= MANIAC_PER_PASSIVE_MOVE
        elif self.fraction_dealt < 0.5:  # At a table of maniacs, most find the round capped.
            self._seems_wilder(seat)

    def _signal_of_bet(self, bet: events.BetMade) -> float:
        lost = self._calling.signal_lost_when_checked_to * self._checks / (self._live - 1)
        signal = self._calling.bet_signal * (1 - lost)
        if self._rules.betting == "fixed-limit" or bet.all_in:
            return signal
        return signal * min(1, bet.total / max(1, SMALLEST_REAL_BET * self._pot))

    def _note_wager(self, seat: int, total: int, signal: float) -> None:
        highest = max(self._wagers)
        of_the_pot = (total - highest) / max(1, self._pot + highest - self._wagers[seat])
        self._size = 1 + self._calling.signal_per_pot_bet * min(of_the_pot, 8)
        self._add_signal(seat, signal * self._size)
        self._bluffing[seat] = self._chance_of_a_bluff(of_the_pot)
        self._pay(seat, total - self._wagers[seat])
        self._raises += 1
        self._seems_wilder(seat)

    def _chance_of_a_bluff(self, of_the_pot: float) -> float:
        """The chance that a wager of that size, made now, is a bluff, by a logistic model."""
        calling, dearer = self._calling, of_the_pot / (1 + 2 * of_the_pot) - _USUAL_PRICE
        if self._raises:
            log_odds = calling.bluff_raise + calling.bluff_raise_per_price * dearer
            log_odds += calling.bluff_reraise * (self._raises > 1)
        else:
            log_odds = calling.bluff_bet + calling.bluff_bet_per_price * dearer
        log_odds += calling.bluff_per_overbet * log2(max(1, of_the_pot / 2))
        log_odds += calling.bluff_per_fraction_to_come * (1 - self.fraction_dealt)
        log_odds += calling.bluff_heads_up * (self._live == 2)
        log_odds += calling.bluff_per_seat * (self._seats - _USUAL_SEATS)
        return 1 / (1 + exp(-log_odds))

    def _seems_wilder(self, seat: int) -> None:
        odds = self._maniac[seat] * (1 + MANIAC_PER_EARLY_WAGER * (1 - self.fraction_dealt))
        self._maniac[seat] = min(odds, _MOST_MANIAC_ODDS)

    def _add_signal(self, seat: int, signal: float) -> None:
        crowd = 1 + self._calling.signal_per_extra_rival * (self._live - 2)
        signal = self._signals[seat] + signal * crowd * self._round_weight
        self._signals[seat] = min(signal, _MOST_SIGNAL)

    def _pay(self, seat: int, chips: int) -> None:
        self._wagers[seat] += chips
        self._pot += chips
