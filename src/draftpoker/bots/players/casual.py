"""The casual bot: it plays by learned values, quickly enough for bulk simulation."""

from random import Random

from draftpoker.bots.betting.chances import on_the_cards
from draftpoker.bots.betting.opponent_model import OpponentModel
from draftpoker.bots.betting.wagering import STEADY, Style, choose_wager
from draftpoker.bots.value_model.cache import learned_for
from draftpoker.bots.value_model.features import Features, ValueModel
from draftpoker.bots.value_model.picking import best_card
from draftpoker.engine.actions import Action
from draftpoker.engine.view import View


class Casual:
    def __init__(self, style: Style = STEADY) -> None:
        self.style = style
        self._member: int | None = None
        self._games: dict[int | None, ValueModel] = {}
        """By member of the ensemble, the one that it last played."""
        self._opponents: OpponentModel | None = None

    def __getstate__(self) -> dict[str, object]:
        """What it has worked out is large, and is quicker worked out again than copied."""
        return vars(self) | {"_games": {}, "_opponents": None}

    def act(self, view: View, rng: Random) -> Action:
        assert view.decision
        features = self.features(view)
        if not view.decision.is_bet:
            return best_card(features, view.decision, rng)
        opponents = self.opponent_model(view)
        chance = opponents.chance(on_the_cards(features), self.style.respect)
        return choose_wager(view, chance, opponents.fraction_dealt, self.style, rng)

    def use_member(self, member: int) -> None:
        """Play by one member of the ensemble, in place of their mean."""
        self._member = member

    def features(self, view: View) -> Features:
        game, players = self._games.get(self._member), len(view.stacks)
        if game is None or game.rules is not view.rules or game.players != players:
            learned = learned_for(view.rules)
            values = learned.mean if self._member is None else learned.members[self._member]
            game = self._games[self._member] = ValueModel(view.rules, players, values)
        return Features(game, view)

    def opponent_model(self, view: View) -> OpponentModel:
        """They are kept from turn to turn, so that a log is only read once."""
        if self._opponents is None or not self._opponents.lead_to(view):
            self._opponents = OpponentModel(view)
        self._opponents.read_on(view)
        return self._opponents
