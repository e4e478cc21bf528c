"""Learns 6x6 Othello as AlphaZero does, in NumPy alone, and then plays the bots.

Run: python examples/learn.py
"""

import argparse
import sys
from collections import deque
from collections.abc import Iterator
from itertools import pairwise
from typing import Any, NamedTuple

import grid_games as gg
import numpy as np
from grid_games.types import Level
from numpy.typing import NDArray

Array = NDArray[Any]

RULES = {"size": 6}
CELLS = 36
WIDTH = 256
GAMES = 256
SIMULATIONS = 32
# The rounds whose games are learnt from, and the steps of learning in a round.
REMEMBERED, STEPS, BATCH = 8, 100, 512


class Lessons(NamedTuple):
    """Positions, with what the search made of them and what they were worth to the mover."""

    planes: Array
    policy: Array
    value: Array


def planes_of(observation: Array, mask: Array) -> Array:
    """Games by four planes by cells. The last plane has the legal moves."""
    cells = observation.reshape(len(mask), -1, CELLS)
    return np.concatenate([cells, mask[:, None, :CELLS]], axis=1)


class Network:
    """Two hidden layers. The last output is the value, and the others are the logits."""

    def __init__(self, rng: np.random.Generator) -> None:
        sizes = [4 * CELLS, WIDTH, WIDTH, CELLS + 2]
        self.weights = [
            rng.standard_normal((a, b), np.float32) / a**0.5 for a, b in pairwise(sizes)
        ]
        self.means = [np.zeros_like(layer) for layer in self.weights]
        self.squares = [np.zeros_like(layer) for layer in self.weights]

    def layers(self, planes: Array) -> list[Array]:
        """Each cell is on one of the first three planes, so the input needs no bias."""
        layers = [planes.reshape(len(planes), -1)]
        for weights in self.weights[:-1]:
            layers.append(np.maximum(layers[-1] @ weights, 0))
        return [*layers, layers[-1] @ self.weights[-1]]

    def evaluate(self, observation: Array, mask: Array) -> tuple[Array, Array]:
        output = self.layers(planes_of(observation, mask))[-1]
        return output[:, :-1], np.tanh(output[:, -1])

    def learn(self, lessons: Lessons, rate: float) -> None:
        """One step of Adam on the cross-entropies of the policy and of the value."""
        *inputs, output = self.layers(lessons.planes)
        odds = np.exp(output[:, :-1] - output[:, :-1].max(axis=1, keepdims=True))
        policy, value = odds / odds.sum(axis=1, keepdims=True), np.tanh(output[:, -1])
        error = np.column_stack([policy - lessons.policy, value - lessons.value])
        for layer in reversed(range(len(self.weights))):
            gradient = inputs[layer].T @ error
            error = (error @ self.weights[layer].T) * (inputs[layer] > 0)
            self.means[layer] += 0.1 * (gradient - self.means[layer])
            self.squares[layer] += 0.01 * (gradient**2 - self.squares[layer])
            self.weights[layer] -= rate * self.means[layer] / (np.sqrt(self.squares[layer]) + 1e-4)


def self_play(network: Network, env: gg.VectorEnv) -> Lessons:
    """Plays each game of the batch to its end."""
    step, playing, results = env.reset(), np.ones(GAMES, bool), np.zeros((GAMES, 2), np.float32)
    turns = []
    while playing.any():
        found = env.search(network.evaluate, SIMULATIONS)
        games = np.flatnonzero(playing)
        turn = planes_of(step.observation, step.mask), found.policy, found.value, step.player
        turns.append([games, *(array[games] for array in turn)])
        step = env.step(found.action)
        results[playing] += step.rewards[playing]
        playing &= ~step.done
    games, planes, policy, value, player = map(np.concatenate, zip(*turns, strict=True))
    # A game's result is true but noisy, and the search's value is steady.
    return Lessons(planes, policy, (results[games, player] + value) / 2)


def sample(lessons: Lessons, symmetries: Array, rng: np.random.Generator) -> Lessons:
    """Some of the lessons, turned or mirrored."""
    rows, image = rng.integers(len(lessons.value), size=BATCH), rng.choice(symmetries)
    planes, policy, value = (array[rows] for array in lessons)
    return Lessons(planes[:, :, image[:CELLS]], policy[:, image], value)


def wins(network: Network, level: Level, simulations: int, rng: np.random.Generator) -> float:
    """The share of 200 games that it wins, half of them in each seat, after four random moves."""
    env = gg.VectorEnv("reversi", 200, RULES, seed=int(rng.integers(2**63)), dtype=np.float32)
    step, games = env.reset(), np.arange(env.num_envs)
    for _ in range(4):
        step = env.step((step.mask * (1 + rng.random(step.mask.shape))).argmax(axis=1))
    seats, won = games % 2, 0
    while len(seats):
        ours = step.player == seats
        actions = np.zeros(len(seats), int)
        if ours.any():
            mine = env.take(np.flatnonzero(ours))
            actions[ours] = mine.search(network.evaluate, simulations, noise=0).action
        if not ours.all():
            actions[~ours] = env.take(np.flatnonzero(~ours)).bot_actions(level)
        step = env.step(actions)
        won += int((step.rewards[np.arange(len(seats)), seats] > 0).sum())
        if len(seats := seats[~step.done]):
            env = env.take(np.flatnonzero(~step.done))
            step = env.observe()
    return won / len(games)


def progress(rounds: int) -> Iterator[int]:
    for done in range(rounds + 1):
        bar = "#" * (40 * done // max(rounds, 1))
        end = "\r" if done < rounds else "\n"
        print(f"[{bar:40}] {done * GAMES:,} games", end=end, file=sys.stderr, flush=True)
        if done < rounds:
            yield done


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=120)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--simulations", type=int, default=800, help="for a move against a bot")
    parser.add_argument("--against", nargs="+", default=["easy", "medium"], metavar="LEVEL")
    arguments = parser.parse_args()

    rng = np.random.default_rng(arguments.seed)
    env = gg.VectorEnv("reversi", GAMES, RULES, seed=arguments.seed, dtype=np.float32)
    network, symmetries = Network(rng), env.symmetries()
    memory: deque[Lessons] = deque(maxlen=REMEMBERED)
    for done in progress(arguments.rounds):
        memory.append(self_play(network, env))
        lessons = Lessons(*map(np.concatenate, zip(*memory, strict=True)))
        for _ in range(STEPS):
            network.learn(sample(lessons, symmetries, rng), 0.002 * (1 - done / arguments.rounds))
    for level in arguments.against:
        share = wins(network, level, arguments.simulations, rng)
        print(f"It wins {share:.1%} of 200 games against the {level} bot.")


if __name__ == "__main__":
    main()
