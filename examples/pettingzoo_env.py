"""Any rules as a PettingZoo environment, a hand an episode.  python examples/pettingzoo_env.py

It needs pettingzoo. An action is a card (0 to 52), or one of MOVES; a bet is the least allowed.
"""

from random import Random
from typing import ClassVar

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete
from pettingzoo import AECEnv
from pettingzoo.test import api_test

from draftpoker import Hand, load_rules

CARDS = 53
MOVES = {"fold": 53, "check": 54, "call": 54, "bet": 55, "raise": 55, "pass": 56}
ACTIONS = 57
STACK = 100


def number_of(action):
    return MOVES[action.kind] if action.card is None else place_of(action.card)


def place_of(card):
    return CARDS - 1 if card.is_joker else 4 * (card.rank - 2) + card.suit


def plane(cards):
    return np.isin(np.arange(CARDS), [place_of(card) for card in cards])


class DraftPokerEnv(AECEnv):
    metadata: ClassVar = {"name": "draft_poker_v0", "render_modes": []}

    def __init__(self, rules="yoker", players=4):
        super().__init__()
        self.rules, self.rng = load_rules(rules), Random()
        self.possible_agents = [f"player_{seat}" for seat in range(players)]
        size = CARDS * (4 + players) + 2 * players
        spaces = {
            "observation": Box(0, 1, (size,), np.float32),
            "action_mask": Box(0, 1, (ACTIONS,), np.int8),
        }
        self.observation_spaces = {agent: Dict(spaces) for agent in self.possible_agents}
        self.action_spaces = {agent: Discrete(ACTIONS) for agent in self.possible_agents}

    def observation_space(self, agent):
        return self.observation_spaces[agent]

    def action_space(self, agent):
        return self.action_spaces[agent]

    def reset(self, seed=None, options=None):
        if seed is not None:
            self.rng.seed(int(seed))
        self.agents = list(self.possible_agents)
        deck = self.rules.shuffled_deck(self.rng)
        self.hand = Hand(self.rules, [STACK] * len(self.agents), deck)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self.agent_selection = self.agents[self.hand.turn]

    def observe(self, agent):
        view = self.hand.view(self.possible_agents.index(agent))
        seats = [(view.seat + step) % len(view.stacks) for step in range(len(view.stacks))]
        parts = [
            plane(view.cards or ()),
            plane(view.decision.cards if view.decision else ()),
            plane(card for look in view.looks for card in look.seen),
            plane(view.board),
            *(plane(view.shown[seat]) for seat in seats),
            [view.committed[seat] / STACK for seat in seats],
            [seat in view.live for seat in seats],
        ]
        mask = np.zeros(ACTIONS, np.int8)
        mask[[number_of(action) for action in view.decision.actions] if view.decision else []] = 1
        return {"observation": np.concatenate(parts, dtype=np.float32), "action_mask": mask}

    def step(self, action):
        if self.terminations[self.agent_selection]:
            self._was_dead_step(action)
            return
        legal = {number_of(each): each for each in self.hand.decision(self.hand.turn).actions}
        self.hand.play(legal[int(action)])
        if self.hand.finished:
            self.rewards = dict(zip(self.agents, self.hand.view().outcome.net, strict=True))
            self.terminations = dict.fromkeys(self.agents, True)
            self._accumulate_rewards()
        else:
            self.agent_selection = self.agents[self.hand.turn]


if __name__ == "__main__":
    for game in ("yoker", "five-card-draft", "anaconda"):
        api_test(DraftPokerEnv(game), num_cycles=200)
