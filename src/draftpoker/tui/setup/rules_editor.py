"""Every option of a game, as its declaration gives it."""

from textual.app import ComposeResult
from textual.containers import Horizontal, Vertical
from textual.widgets import Button, Static

from draftpoker.engine.errors import DraftPokerError
from draftpoker.engine.rules.rules import Rules
from draftpoker.engine.rules.stakes import small_bet_warning
from draftpoker.store.files.rules_file import save_rules
from draftpoker.text.rulebook import explainable
from draftpoker.tui.terminal.widgets.dialogs import Prompt
from draftpoker.tui.terminal.widgets.fields import Stepper, follow_big_blind, option_field
from draftpoker.tui.terminal.widgets.form import Form


class RulesEditor(Form[Rules]):
    """A form for every option. It gives the changed rules, once they can seat `players`."""

    def __init__(self, rules: Rules, players: int) -> None:
        super().__init__()
        self._rules, self._players = rules, players
        # A list of scorings is no choice for a stepper, which could not step back to it.
        fixed = ("game", "schedule", *([] if isinstance(rules.scoring, str) else ["scoring"]))
        self.fields = {
            option.key: option_field(option, getattr(rules, option.key))
            for option in rules.options
            if option.key not in fixed
        }

    def content(self) -> ComposeResult:
        with Vertical(classes="form narrow"):
            yield Static(f"Rules of {self._rules.title}", markup=False, classes="title")
            yield Vertical(*self.fields.values(), classes="fields")
            yield self.explanation
            with Horizontal(classes="buttons"):
                yield Button("Use these rules", action="screen.accept", compact=True, id="accept")
                yield Button("Save as…", action="screen.save", compact=True)
                yield Button("Cancel", action="screen.back", compact=True)

    def rules_in_force(self) -> Rules | None:
        return explainable(self._checked() or self._rules, self._players)

    def action_onward(self) -> None:
        self.query_one("#accept").focus()

    def action_accept(self) -> None:
        if rules := self._checked():
            self.leave(rules)

    def action_save(self) -> None:
        if rules := self._checked():
            note = "The name joins the list of games, here and on the command line."
            prompt = Prompt("Save these rules as", "house", lambda n: save_rules(n, rules), note)
            self.app.push_screen(prompt, self._saved)

    def _saved(self, name: str | None) -> None:
        if name:
            self.call_after_refresh(self.explain, f"Saved. Play it with: draftpoker play {name}")

    def field_changed(self, field: Stepper) -> None:
        if field is self.fields["blinds"]:
            follow_big_blind(self.fields, self._rules)
            self.fields["big_bet"].set(None)
        rules = self._checked()
        if rules and (warning := small_bet_warning(rules)):
            self.explain(warning, is_problem=True)

    def _checked(self) -> Rules | None:
        try:
            rules = self._rules.changed({key: field.value for key, field in self.fields.items()})
            rules.for_players(self._players)
        except DraftPokerError as error:
            self.explain(str(error), is_problem=True)
            return None
        return rules
