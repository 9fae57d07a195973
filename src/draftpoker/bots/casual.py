"""The casual bot: it plays by learned values, quickly enough for bulk simulation."""

from random import Random

from draftpoker.bots.chances import on_the_cards
from draftpoker.bots.claims import Claims
from draftpoker.bots.learning.library import learned_for
from draftpoker.bots.learning.outlook import Game, Outlook
from draftpoker.bots.learning.picking import best_card
from draftpoker.bots.wagering import STEADY, Style, choose_wager
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


class Casual:
    def __init__(self, style: Style = STEADY) -> None:
        self.style = style
        self._member: int | None = None
        self._games: dict[int | None, Game] = {}
        """By member of the ensemble, the one that it last played."""
        self._claims: Claims | None = None

    def __getstate__(self) -> dict[str, object]:
        """What it has worked out is large, and is quicker worked out again than copied."""
        return vars(self) | {"_games": {}, "_claims": None}

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        outlook = self.outlook(view)
        if view.decision.kind != "bet":
            return best_card(outlook, view.decision, rng)
        claims = self.claims_in(view)
        chance = claims.chance(on_the_cards(outlook), self.style.respect)
        return choose_wager(view, chance, claims.lateness, self.style, rng)

    def use_member(self, member: int) -> None:
        """Play by one member of the ensemble, in place of their mean."""
        self._member = member

    def outlook(self, view: View) -> Outlook:
        game, players = self._games.get(self._member), len(view.stacks)
        if game is None or game.rules is not view.rules or game.players != players:
            learned = learned_for(view.rules)
            values = learned.mean if self._member is None else learned.members[self._member]
            game = self._games[self._member] = Game(view.rules, players, values)
        return Outlook(game, view)

    def claims_in(self, view: View) -> Claims:
        """They are kept from turn to turn, so that a log is only read once."""
        if self._claims is None or not self._claims.lead_to(view):
            self._claims = Claims(view)
        self._claims.read_on(view)
        return self._claims
