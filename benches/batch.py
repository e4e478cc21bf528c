"""VectorEnv and Match from Python, beside Pgx and OpenSpiel in the same run.

Needs the package, pgx and open_spiel. Run: python benches/batch.py [WORD...], where the words pick
among othello, gomoku, hidden, threads and single.

Random games are played beforehand, and each side is timed replaying their actions, with an
observation and a mask at every step. The sides take turns, so that each round's ratio has seen the
same load. All but `threads` run on one core.
"""

import copy
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor

import grid_games as gg
import numpy as np
from numpy.typing import NDArray

GAMES = 1024
ROUNDS = 7
DICE = np.random.default_rng(1)
CORES = sorted(os.sched_getaffinity(0))

Actions = NDArray[np.int64]
# Does its work once, and returns the steps a second.
Side = Callable[[], float]


def pick(mask: NDArray[np.bool_]) -> Actions:
    actions: Actions = (mask * (1 + DICE.random(mask.shape, np.float32))).argmax(axis=1)
    return actions


def recorded(game: str, rules: str | None, steps: int) -> Actions:
    env = gg.VectorEnv(game, GAMES, rules, seed=1)
    step, rows = env.reset(), []
    for _ in range(steps):
        rows.append(pick(step.mask))
        step = env.step(rows[-1])
    return np.array(rows)


def rate(steps: int, work: Callable[[], object]) -> float:
    begun = time.perf_counter()
    work()
    return steps / (time.perf_counter() - begun)


def replay(env: gg.VectorEnv, rows: Iterable[Actions]) -> None:
    for row in rows:
        _step = env.step(row)


def ours(game: str, rules: str | None, actions: Actions, dtype: str = "uint8") -> Side:
    def side() -> float:
        env = gg.VectorEnv(game, GAMES, rules, seed=1, dtype=dtype)
        return rate(actions.size, lambda: replay(env, actions))

    return side


def pgx_othello(steps: int) -> Side:
    """Pgx ends a blocked game only after two passes, so it replays random games of its own."""
    import jax
    import pgx

    env = pgx.make("othello")
    start = jax.vmap(env.init)(jax.random.split(jax.random.key(0), GAMES))
    first = jax.tree.map(lambda values: values[0], start)

    def restarting(state: pgx.State, action: jax.Array) -> tuple[pgx.State, jax.Array]:
        """Cheaper than Pgx's own auto_reset, which draws keys and makes each start anew."""
        state = env.step(state, action)
        return jax.lax.cond(state.terminated, lambda: first, lambda: state), state.rewards

    step, state, rows = jax.jit(jax.vmap(restarting)), start, []
    for _ in range(steps):
        rows.append(jax.numpy.int32(pick(np.asarray(state.legal_action_mask))))
        state, _rewards = step(state, rows[-1])

    def work() -> None:
        state = start
        for row in rows:
            state, _rewards = step(state, row)
        jax.block_until_ready(state)

    return lambda: rate(steps * GAMES, work)


def open_spiel(name: str, actions: Actions, *, as_lists: bool = False) -> Side:
    """Its observer writes into one array, which is far quicker than the usual way, as lists."""
    import pyspiel
    from open_spiel.python.observation import make_observation

    game = pyspiel.load_game(name)
    observe = pyspiel.State.observation_tensor if as_lists else make_observation(game).set_from
    games = actions.T.tolist()

    def work() -> None:
        for moves in games:
            state = game.new_initial_state()
            for action in moves:
                state.apply_action(action)
                if state.is_terminal():
                    state.returns()
                    state = game.new_initial_state()
                observe(state, state.current_player())
                state.legal_actions_mask()

    return lambda: rate(actions.size, work)


def compare(sides: dict[str, Side], *pairs: tuple[str, str]) -> None:
    rounds = [{name: side() for name, side in sides.items()} for _ in range(ROUNDS)]
    for name in sides:
        print(f"  {name}: {statistics.median(rates[name] for rates in rounds):,.0f} steps/s")
    for one, other in pairs:
        low, middle, high = statistics.quantiles(rates[one] / rates[other] for rates in rounds)
        print(f"  {one} / {other}: {middle:.2f}x (quartiles {low:.2f}-{high:.2f})")


def othello() -> None:
    actions = recorded("reversi", None, 130)
    sides = {dtype: ours("reversi", None, actions, dtype) for dtype in ("uint8", "float32")}
    sides |= {"Pgx": pgx_othello(130), "OpenSpiel": open_spiel("othello", actions[:, :32])}
    compare(sides, ("uint8", "Pgx"), ("float32", "Pgx"), ("uint8", "OpenSpiel"))


def gomoku() -> None:
    actions = recorded("gomoku", "freestyle", 400)
    sides = {dtype: ours("gomoku", "freestyle", actions, dtype) for dtype in ("uint8", "float32")}
    sides["Renju"] = ours("gomoku", "renju", recorded("gomoku", "renju", 400))
    sides["OpenSpiel"] = open_spiel("gomoku", actions[:, :16])
    sides["OpenSpiel, lists"] = open_spiel("gomoku", actions[:, :8], as_lists=True)
    ratios = [("uint8", "OpenSpiel"), ("uint8", "OpenSpiel, lists"), ("float32", "OpenSpiel")]
    compare(sides, *ratios, ("Renju", "uint8"))


def hidden() -> None:
    presets = [("planes", "standard"), ("sea-battle", "russian"), ("sea-battle", "salvo")]
    compare({" ".join(preset): ours(*preset, recorded(*preset, 400)) for preset in presets})


def threads() -> None:
    def side(env: gg.VectorEnv, actions: Actions, count: int) -> Side:
        def work() -> float:
            envs = [copy.copy(env) for _ in range(count)]
            with ThreadPoolExecutor(count) as pool:
                replays = [actions] * count
                return rate(count * actions.size, lambda: list(pool.map(replay, envs, replays)))

        return work

    os.sched_setaffinity(0, CORES)
    for game, steps in [("reversi", 3000), ("gomoku", 600), ("sea-battle", 50)]:
        env, actions = gg.VectorEnv(game, GAMES, seed=1), recorded(game, None, steps)
        one, two = f"{game}, one thread", f"{game}, two threads"
        compare({one: side(env, actions, 1), two: side(env, actions, 2)}, (two, one))


def single() -> None:
    """One Othello game after another, a move at a time, each time taking the first legal action."""
    import pyspiel

    peer, games = pyspiel.load_game("othello"), 300

    def with_match() -> None:
        for _ in range(games):
            match = gg.Match("reversi", passes="manual")
            while legal := match.legal_actions():
                match.play(legal[0])

    def with_open_spiel() -> None:
        for _ in range(games):
            state = peer.new_initial_state()
            while legal := state.legal_actions():
                state.apply_action(legal[0])

    sample = gg.Match("reversi")
    while legal := sample.legal_actions():
        sample.play(legal[0])
    steps = games * len(sample.snapshot()["events"])
    sides = {"Match": lambda: rate(steps, with_match)}
    compare(sides | {"OpenSpiel": lambda: rate(steps, with_open_spiel)}, ("Match", "OpenSpiel"))


if __name__ == "__main__":
    for benchmark in (othello, gomoku, hidden, threads, single):
        if benchmark.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            print(benchmark.__name__)
            os.sched_setaffinity(0, CORES[-1:])
            benchmark()
