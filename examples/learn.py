"""Learns 6x6 Othello by self-play, and shows its score against random play as it goes.

The player is a linear softmax policy, trained by REINFORCE. Run: python examples/learn.py
"""

import argparse
from typing import Any

import grid_games as gg
import numpy as np
from numpy.typing import NDArray

Floats = NDArray[np.floating[Any]]

RULES = {"size": 6}
GAMES = 512
STEPS = 36
RATE = 4.0


def features(step: gg.Step) -> Floats:
    return step.observation.reshape(len(step.done), -1)


def policy(weights: Floats, step: gg.Step) -> Floats:
    """The chance of each action in each game."""
    logits = np.where(step.mask, features(step) @ weights, -np.inf)
    odds: Floats = np.exp(logits - logits.max(axis=1, keepdims=True))
    odds /= odds.sum(axis=1, keepdims=True)
    return odds


def sample(chances: Floats, rng: np.random.Generator) -> NDArray[np.int64]:
    """An action for each game: the winner of a race of exponential clocks."""
    actions: NDArray[np.int64] = (chances / rng.exponential(size=chances.shape)).argmax(axis=1)
    return actions


def gradient(weights: Floats, env: gg.VectorEnv, rng: np.random.Generator) -> Floats:
    """Plays both sides, and makes the winner's moves likelier and the loser's less so."""
    step, turns, games = env.reset(), [], np.arange(GAMES)
    for _ in range(STEPS):
        chances = policy(weights, step)
        actions = sample(chances, rng)
        before, step = step, env.step(actions)
        turns.append((before, np.eye(env.num_actions)[actions] - chances, step))
    total, results = np.zeros_like(weights), np.zeros((GAMES, 2))
    for before, surprise, after in reversed(turns):
        results[after.done] = after.rewards[after.done]
        total += features(before).T @ (surprise * results[games, before.player, None])
    return total / (GAMES * STEPS)


def score(weights: Floats, rng: np.random.Generator) -> float:
    """The share of the points in 2,000 games against random play, half of them in each seat."""
    env = gg.VectorEnv("reversi", 2000, RULES, dtype=np.float32)
    step, games = env.reset(), np.arange(env.num_envs)
    seats, playing, total = games % 2, np.ones(env.num_envs, bool), 0.0
    while playing.any():
        ours = (step.player == seats)[:, None]
        step = env.step(sample(np.where(ours, policy(weights, step), step.mask), rng))
        total += step.rewards[games, seats][playing].sum()
        playing &= ~step.done
    return (1 + total / env.num_envs) / 2


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=200)
    parser.add_argument("--seed", type=int, default=1)
    arguments = parser.parse_args()

    rng = np.random.default_rng(arguments.seed)
    env = gg.VectorEnv("reversi", GAMES, RULES, dtype=np.float32)
    weights = np.zeros((np.prod(env.observation_shape), env.num_actions), np.float32)
    for done in range(arguments.rounds + 1):
        if done % 20 == 0:
            print(f"after {done * GAMES:7,} games: {score(weights, rng):.1%} against random play")
        weights += RATE * gradient(weights, env, rng)


if __name__ == "__main__":
    main()
