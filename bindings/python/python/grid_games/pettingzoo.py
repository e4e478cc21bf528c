"""The games as PettingZoo environments, in which the agents take turns.

>>> game = env("sea-battle", rules="russian")
>>> game.reset(seed=1)
>>> for agent in game.agent_iter():
...     observation, reward, terminated, truncated, info = game.last()
...     mask = observation["action_mask"]
...     game.step(None if terminated else game.action_space(agent).sample(mask))
>>> game.unwrapped.match.is_over
True
"""

import operator
from typing import TYPE_CHECKING, Any, ClassVar

import numpy as np
from gymnasium import spaces
from gymnasium.utils import seeding
from numpy.typing import NDArray
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from . import Match, Refusal, Rules
from .types import Player

if TYPE_CHECKING:
    from ._native import _RulesSpec

__all__ = ["GridEnv", "env", "raw_env"]

_SEATS: dict[str, Player] = {"player_0": "first", "player_1": "second"}
_AGENTS = {seat: agent for agent, seat in _SEATS.items()}
_Observation = dict[str, NDArray[Any]]


class GridEnv(AECEnv[str, _Observation, int | None]):  # type: ignore[misc]
    """One game at a time between `player_0` and `player_1`, or for `player_0` alone.

    Actions and planes are those of a VectorEnv of floats, and each agent has the planes from its
    own side. An illegal action raises a Refusal and changes nothing.
    """

    metadata: ClassVar[dict[str, Any]] = {
        "name": "grid_games_v0",
        "render_modes": ["ansi", "human"],
        "is_parallelizable": False,
    }

    match: Match
    """The game under way, for snapshots, hints and its record."""

    def __init__(
        self, game: str, rules: "_RulesSpec" = None, *, render_mode: str | None = None
    ) -> None:
        super().__init__()
        if render_mode not in (None, *self.metadata["render_modes"]):
            raise ValueError(f"render_mode is 'ansi', 'human' or None, not {render_mode!r}")
        self.rules, self.render_mode = Rules(game, rules), render_mode
        self.possible_agents = list(_SEATS)[: 1 if self.rules.is_solo else 2]
        self._dice, _ = seeding.np_random()
        self.match = self._new_match()
        self._actions, shape = self.match.action_names(), self.match.observation().shape
        self.action_spaces = {
            agent: spaces.Discrete(len(self._actions)) for agent in self.possible_agents
        }
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, 1, shape, np.float32),
                action_mask=spaces.Box(0, 1, (len(self._actions),), np.int8),
            )
            for agent in self.possible_agents
        }

    def _new_match(self) -> Match:
        seed = self._dice.bytes(32).hex()
        if self.rules.hides:
            return Match.random(self.rules.name, self.rules, seed=seed)
        return Match(self.rules.name, self.rules, seed=seed, passes="manual")

    def observation_space(self, agent: str) -> spaces.Space[Any]:
        """The planes under "observation", and the legal actions under "action_mask"."""
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        """The indices of the actions."""
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Begins a game. A seed fixes its layouts, and those of the games after it."""
        if seed is not None:
            self._dice, _ = seeding.np_random(operator.index(seed))
        self.match = self._new_match()
        self.agents = list(self.possible_agents)
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0.0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos: dict[str, dict[str, Any]] = {agent: {} for agent in self.agents}
        self.agent_selection = _AGENTS[self.match.turn or "first"]

    def observe(self, agent: str) -> _Observation:
        """What an agent sees. Its mask is empty unless it is to move."""
        seat = _SEATS[agent]
        mask = self.match.mask() & (self.match.turn == seat)
        return {"observation": self.match.observation(seat), "action_mask": mask.astype(np.int8)}

    def step(self, action: int | None) -> None:
        """Acts for the selected agent. After the end, each agent takes None and leaves."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None or not 0 <= operator.index(action) < len(self._actions):
            sentence = f"{action} is not an action: they go from 0 to {len(self._actions) - 1}"
            raise Refusal(sentence, "no-action", values={"action": str(action)})
        self.match.play(self._actions[action])
        if turn := self.match.turn:
            self.agent_selection = _AGENTS[turn]
        else:
            self.terminations = dict.fromkeys(self.agents, True)
        if winner := self.match.winner:
            self.rewards = {
                agent: 1.0 if _SEATS[agent] == winner else -1.0 for agent in self.agents
            }
            self._accumulate_rewards()
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        """The boards as a spectator sees them: returned under "ansi", printed under "human"."""
        if self.render_mode == "human":
            print(self.match, end="\n\n")
        return str(self.match) if self.render_mode == "ansi" else None

    def close(self) -> None:
        """There is nothing to release."""


raw_env = GridEnv


def env(
    game: str, rules: "_RulesSpec" = None, *, render_mode: str | None = None
) -> AECEnv[str, _Observation, int | None]:
    """A GridEnv that also checks the order of calls."""
    return OrderEnforcingWrapper(GridEnv(game, rules, render_mode=render_mode))
