"""The moves on offer to one player, and which of them is selected."""

from typing import NamedTuple

from draftpoker.engine.actions import Action, Decision
from draftpoker.engine.errors import IllegalActionError
from draftpoker.engine.view import View
from draftpoker.tui.words.narration import instruction
from draftpoker.tui.words.text import Line, plain, sentence

CARD_KEYS = "1234567890-"
_MOST_DIGITS = 14
_KEYS = {"fold": "f", "check": "k", "call": "c", "bet": "b", "raise": "r", "pass": "p"}


class Choice(NamedTuple):
    key: str
    label: str
    action: Action
    is_preset: bool = False


class Chooser:
    """Made afresh for each decision, so that no selection outlives its turn."""

    def __init__(self, view: View, decision: Decision) -> None:
        self.decision, self._view = decision, view
        self.seat = decision.actions[0].seat
        self.selected: int | None = None
        self.typed = ""
        self._is_stepped = False

    @property
    def has_range(self) -> bool:
        return self.decision.most > self.decision.least

    @property
    def choices(self) -> list[Choice]:
        decision = self.decision
        if decision.kind == "bet":
            return self._bets() + self._presets()
        cards = enumerate(sorted(decision.cards, reverse=True))
        picks = [
            Choice(CARD_KEYS[at : at + 1], "", Action(self.seat, "pick", card=card))
            for at, card in cards
        ]
        return picks + [Choice("p", "Pass", decision.actions[-1])] * (decision.kind == "pile")

    @property
    def summary(self) -> Line:
        """The selected move, in words."""
        if self.selected is None:
            return []
        return instruction(self.choices[self.selected].action, self.decision.to_call)

    def select(self, index: int | None) -> None:
        self.selected = index
        if index != len(self.decision.actions) - 1:
            self.typed = ""

    def move(self, step: int) -> None:
        start = (-1 if step > 0 else 0) if self.selected is None else self.selected
        self.select((start + step) % len(self.choices))

    def press(self, key: str) -> str:
        """Select by key. If that cannot be done, nothing stays selected, and this says why."""
        if self.has_range and (key.isdigit() or key == "backspace"):
            self._type(key)
        elif self.has_range and key in "+=-":
            self.step(-1 if key == "-" else 1)
        else:
            self.typed, self.selected = "", self._index_of(key)
            if self.selected is None:
                return self._refusal(key)
        return ""

    def step(self, direction: int) -> None:
        """Change the amount of a bet by one least bet, or else move the selection."""
        if not self.has_range:
            self.move(-direction)
            return
        least, most = self.decision.least, self.decision.most
        amount = 0 if self.selected is None else self.choices[self.selected].action.amount
        amount = amount + direction * self._view.rules.bet if amount else least
        self.typed, self._is_stepped = str(min(max(amount, least), most)), True
        self.selected = len(self.decision.actions) - 1

    def confirmed(self) -> Action | None:
        if self.selected is None:
            return None
        action, decision = self.choices[self.selected].action, self.decision
        if not decision.allows(action):
            move = plain(instruction(action))
            raise IllegalActionError(
                f"You cannot {move}: type {decision.least:,} to {decision.most:,}."
            )
        return action

    def _type(self, key: str) -> None:
        typed = "" if self._is_stepped and key != "backspace" else self.typed
        self.typed = typed[:-1] if key == "backspace" else (typed + key)[:_MOST_DIGITS]
        self._is_stepped = False
        self.selected = len(self.decision.actions) - 1 if self.typed else None

    def _bets(self) -> list[Choice]:
        actions = list(self.decision.actions)
        if self.typed:
            actions[-1] = self.decision.wager(int(self.typed))
        choices = []
        for action in actions:
            label = sentence(plain(instruction(action, self.decision.to_call)))
            choices.append(
                Choice(_KEYS[action.kind], label + " all-in" * self._is_all_in(action), action)
            )
        return choices

    def _presets(self) -> list[Choice]:
        view, decision = self._view, self.decision
        if not self.has_range:
            return []
        highest, pot = max(view.wagers), view.pot + decision.to_call
        everything = view.stacks[self.seat] + view.wagers[self.seat]
        amounts = (
            ("<", "Least", decision.least),
            ("/", "Half pot", highest + pot // 2),
            ("p", "Pot", highest + pot),
            ("a", "All-in", everything),
        )
        return [
            Choice(key, label, decision.wager(amount), is_preset=True)
            for key, label, amount in amounts
            if decision.least <= amount <= decision.most
        ]

    def _is_all_in(self, action: Action) -> bool:
        stack, wagered = self._view.stacks[self.seat], self._view.wagers[self.seat]
        cost = self.decision.to_call if action.kind == "call" else action.amount - wagered
        return cost == stack

    def _index_of(self, key: str) -> int | None:
        choices = self.choices
        if self.decision.kind == "bet":
            if key.isdigit():
                return int(key) - 1 if 1 <= int(key) <= len(choices) else None
            if key == "a":
                all_in = [at for at, c in enumerate(choices) if self._is_all_in(c.action)]
                return all_in[-1] if all_in else None
            # A call of nothing is a check, and people say bet and raise for each other.
            key = ({"b": "r"} if self.decision.to_call else {"r": "b", "c": "k"}).get(key, key)
        return next((at for at, choice in enumerate(choices) if choice.key == key), None)

    def _refusal(self, key: str) -> str:
        decision = self.decision
        if decision.kind != "bet":
            return "Choose a card with its number, the arrows or the mouse."
        no_raise = "You cannot raise now."
        at_most = f"The most you can make it is {decision.most:,}." if decision.most else no_raise
        return {
            "f": "No need to fold: checking is free.",
            "k": f"You cannot check: it is {decision.to_call:,} to call.",
            "b": no_raise,
            "r": no_raise,
            "a": at_most,
        }.get(key, "Choose a move with its letter, the arrows or the mouse.")
