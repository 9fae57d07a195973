"""Choosing a bet: by letter, by arrows, or by typing an amount."""

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.spelling import whole_number
from draftpoker.engine.view import View
from draftpoker.game.offers import bet_label, bet_sizes, is_all_in
from draftpoker.tui.table import keys
from draftpoker.tui.table.choices import Chooser, OfferedMove
from draftpoker.tui.terminal.widgets.keys import BACKSPACE

_MOST_TYPED = 18
_FOLD, _CHECK, _CALL = keys.MOVE_KEYS["fold"], keys.MOVE_KEYS["check"], keys.MOVE_KEYS["call"]
_BET, _RAISE = keys.MOVE_KEYS["bet"], keys.MOVE_KEYS["raise"]
_SIZE_KEYS = {
    "Least": keys.LEAST,
    "Half pot": keys.HALF_POT,
    "Pot": keys.POT,
    "All-in": keys.ALL_IN,
}


class BetChooser(Chooser):
    def __init__(self, view: View, decision: Decision) -> None:
        super().__init__(view, decision)
        self._typed = ""
        self._amount = decision.least
        self._wager_at = len(decision.actions) - 1 if decision.most else None

    @property
    def has_range(self) -> bool:
        return self.decision.most > self.decision.least

    @property
    def is_typing(self) -> bool:
        return bool(self._typed)

    @property
    def problem(self) -> str:
        amount, least, most = whole_number(self._typed), self.decision.least, self.decision.most
        if not self._typed or (amount and least <= amount <= most):
            return ""
        if not most:
            return "You cannot raise now."
        allowed = f"{least:,} to {most:,}" if self.has_range else f"{least:,}, the only amount"
        cause = "is not whole chips" if amount is None else "is out of range"
        return f"“{self._typed}” {cause}: type {allowed}."

    @property
    def action(self) -> Action | None:
        return None if self.problem else super().action

    @property
    def choices(self) -> list[OfferedMove]:
        actions = list(self.decision.actions)
        if self._wager_at is not None:
            actions[self._wager_at] = self.decision.wager(self._amount)
        moves = [
            OfferedMove(keys.MOVE_KEYS[each.kind], self._label(each), each) for each in actions
        ]
        return moves + self._presets()

    def select(self, index: int | None) -> None:
        self.selected, self._typed = index, ""
        if index is not None and self.choices[index].is_preset:
            self._amount = self.choices[index].action.amount
        elif index != self._wager_at:
            self._amount = self.decision.least

    def point_at(self, action: Action) -> None:
        self._amount = action.amount or self.decision.least
        super().point_at(action)

    def step(self, direction: int) -> None:
        """Change the amount by one least bet. Without a range, move the selection."""
        if not self.has_range:
            super().step(direction)
            return
        if self.action and self.action.amount:
            amount = self.action.amount + direction * self.view.rules.bet
            self._amount = min(max(amount, self.decision.least), self.decision.most)
        self.select(self._wager_at)

    def press(self, typed: str) -> str:
        is_wagering = bool(self.action and self.action.amount)
        if typed == BACKSPACE:
            self._type((self._typed or (str(self._amount) if is_wagering else ""))[:-1])
        elif self._typed:
            self._type(self._typed + typed)
        elif self.has_range and typed in (keys.MORE, "="):
            self.step(1)
        elif self.has_range and typed == keys.LESS and is_wagering:
            self.step(-1)
        elif (index := self._index_of(self._as_meant(typed))) is not None:
            self.select(index)
        elif typed.isalpha():
            self.select(None)
            return self._refusal(typed)
        else:
            self._type(typed)
        return ""

    def _type(self, text: str) -> None:
        self.select(self._wager_at if text else None)
        self._typed = text if len(text) <= _MOST_TYPED else f"{text[: _MOST_TYPED - 1]}…"
        self._amount = self.decision.least if self.problem else whole_number(text) or self._amount

    def _label(self, action: Action) -> str:
        if self.problem and action.amount:
            return f"{'Raise to' if action.kind == 'raise' else 'Bet'} {self._typed}"
        return bet_label(self.view, self.decision, action)

    def _presets(self) -> list[OfferedMove]:
        return [
            OfferedMove(_SIZE_KEYS[size], size, self.decision.wager(total), is_preset=True)
            for size, total in bet_sizes(self.view, self.decision).items()
        ]

    def _as_meant(self, key: str) -> str:
        """The key of the move meant: a call of nothing is a check, and bet may mean raise."""
        all_in = [c.key for c in self.choices if is_all_in(self.view, self.decision, c.action)]
        if key == keys.ALL_IN and all_in:
            return all_in[-1]
        synonyms = {_BET: _RAISE} if self.decision.to_call else {_RAISE: _BET, _CALL: _CHECK}
        return synonyms.get(key, key)

    def _refusal(self, key: str) -> str:
        decision, no_raise = self.decision, "You cannot raise now."
        at_most = f"The most you can make it is {decision.most:,}." if decision.most else no_raise
        return {
            _FOLD: "No need to fold: checking is free.",
            _CHECK: f"You cannot check: it is {decision.to_call:,} to call.",
            _BET: no_raise,
            _RAISE: no_raise,
            keys.ALL_IN: at_most,
        }.get(key, "Choose a move with its letter, the arrows or the mouse.")
