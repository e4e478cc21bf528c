"""Spreads self-play with a search over Ray workers, and prints each game as a line of JSON.

The lines are the same however many workers there are. With none, the games are played here.
Run: python examples/ray_selfplay.py --game gomoku --workers 2
"""

import argparse
import json
import os
import site
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import pairwise
from pathlib import Path
from typing import Any

import grid_games as gg
import numpy as np
from numpy.typing import NDArray


def evaluate(observation: NDArray[Any], mask: NDArray[Any]) -> tuple[NDArray[Any], NDArray[Any]]:
    """Your network goes here. This one knows nothing."""
    return np.zeros(mask.shape), np.zeros(len(mask))


def play(game: str, seed: int, steps: int, indices: range) -> list[str]:
    """The games that end within so many steps, for a share of the run's indices."""
    env = gg.VectorEnv(game, len(indices), seed=seed, first_index=indices.start)
    names = np.array(env.action_names())
    actions, starts = np.zeros((len(indices), steps), int), np.zeros(len(indices), int)
    finished = []
    for now in range(steps):
        actions[:, now] = env.search(evaluate, simulations=8).action
        step = env.step(actions[:, now])
        for place in step.done.nonzero()[0]:
            moves = " ".join(names[actions[place, starts[place] : now + 1]])
            line = {
                "index": indices[place],
                "rewards": step.rewards[place].tolist(),
                "moves": moves,
            }
            finished.append((place, now, json.dumps(line)))
            starts[place] = now + 1
    return [line for _, _, line in sorted(finished)]


@contextmanager
def local_cluster(workers: int) -> Iterator[None]:
    """A cluster on loopback that contacts nothing else."""
    with tempfile.TemporaryDirectory() as home:
        # Even with its statistics off, Ray asks cloud metadata servers where it runs, unless this
        # file in the home folder tells it.
        Path(home, "ray_bootstrap_config.yaml").write_text("provider: {type: local}\n")
        os.environ.update(
            PYTHONUSERBASE=site.getuserbase(),
            HOME=home,
            USERPROFILE=home,
            RAY_USAGE_STATS_ENABLED="0",
            RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER="0",  # On any system, this chooses loopback.
        )
        import ray

        with ray.init("local", num_cpus=workers, include_dashboard=False, log_to_driver=False):
            yield


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", default="reversi")
    parser.add_argument("--envs", type=int, default=64)
    parser.add_argument("--steps", type=int, default=400)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--workers", type=int, default=2)
    arguments = parser.parse_args()
    run, envs = (arguments.game, arguments.seed, arguments.steps), arguments.envs
    workers = min(arguments.workers, envs)

    if workers < 1:
        shares = [play(*run, range(envs))]
    else:
        with local_cluster(workers):
            import ray

            bounds = pairwise(envs * worker // workers for worker in range(workers + 1))
            shares = ray.get([ray.remote(play).remote(*run, range(*pair)) for pair in bounds])
    for share in shares:
        for line in share:
            print(line)


if __name__ == "__main__":
    main()
