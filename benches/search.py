"""VectorEnv's search beside Pgx with mctx, and beside OpenSpiel's, on one core in the same run.

Needs the package, pgx, mctx and open_spiel. Run: python benches/search.py [WORD...], where the
words pick among agreement, othello, take and gomoku. A step here is one simulation of one game.
"""

import os
import sys
from collections.abc import Callable
from functools import partial
from typing import Any, Literal, TypeAlias

import grid_games as gg
import numpy as np
from batch import CORES, DICE, GAMES, Side, compare, pick, rate

SIMULATIONS = 64

# A value of a peer's, whose types are not installed with the checker.
Peer: TypeAlias = Any
# From the two planes of discs, games by 128, to the logits and the values.
Network = Callable[[Peer], tuple[Peer, Peer]]


def twins(games: int, moves: int) -> tuple[gg.VectorEnv, Peer, Peer]:
    """The same Othello positions here and in Pgx, with Pgx's step."""
    import jax
    import pgx

    env, peer = gg.VectorEnv("reversi", games, seed=1), pgx.make("othello")
    step = jax.jit(jax.vmap(peer.step))
    state = jax.vmap(peer.init)(jax.random.split(jax.random.key(0), games))
    goes_on = np.ones(games, bool)
    for _ in range(moves):
        mask = env.observe().mask
        assert (mask == state.legal_action_mask)[goes_on].all()
        actions = pick(mask)
        goes_on &= ~env.step(actions).done
        state = step(state, actions)
    places = np.resize(np.flatnonzero(goes_on), games)
    return env.take(places), jax.tree.map(lambda values: values[places], state), step


def mctx_search(step: Peer, network: Network, simulations: int, noise: float) -> Peer:
    """Gumbel search, jitted whole, as in Pgx's own AlphaZero."""
    import jax
    import jax.numpy as jnp
    import mctx

    def evaluate(state: Peer) -> tuple[Peer, Peer]:
        logits, value = network(state.observation.transpose(0, 3, 1, 2).reshape(-1, 128))
        lowest = jnp.finfo(jnp.float32).min
        return jnp.where(state.legal_action_mask, logits, lowest), value * ~state.terminated

    def expand(_parameters: None, _key: Peer, action: Peer, state: Peer) -> tuple[Peer, Peer]:
        mover, state = state.current_player, step(state, action)
        reward = state.rewards[jnp.arange(len(mover)), mover]
        discount = jnp.where(state.terminated, 0.0, -1.0)
        logits, value = evaluate(state)
        outcome = {"reward": reward, "discount": discount, "prior_logits": logits, "value": value}
        return mctx.RecurrentFnOutput(**outcome), state

    def search(state: Peer) -> tuple[Peer, Peer, Peer]:
        logits, value = evaluate(state)
        root = mctx.RootFnOutput(prior_logits=logits, value=value, embedding=state)
        illegal = ~state.legal_action_mask
        found = mctx.gumbel_muzero_policy(
            None, jax.random.key(1), root, expand, simulations, illegal, gumbel_scale=noise
        )
        return found.action, found.action_weights, found.search_tree.summary().value

    return jax.jit(search)


def agreement() -> None:
    """With no noise, and a network whose sums are exact in any order."""
    weights = (DICE.integers(-64, 65, (128, 66)) / 256).astype(np.float32)

    def network(discs: Peer) -> tuple[Peer, Peer]:
        output = discs @ weights
        return output[:, :-1], output[:, -1] / (1 + abs(output[:, -1]))

    for moves, simulations in [(0, 16), (10, 7), (20, 64), (40, 200)]:
        env, state, step = twins(256, moves)
        action, policy, value = mctx_search(step, network, simulations, noise=0)(state)
        found = env.search(
            lambda planes, _: network(planes[:, :2].reshape(-1, 128)), simulations, noise=0
        )
        apart = np.maximum(abs(found.policy - policy).max(axis=1), abs(found.value - value))
        print(
            f"  after {moves} moves, {simulations} simulations:",
            f"{(found.action == action).sum()} of 256 actions are the same,",
            f"and {(apart < 1e-4).sum()} policies with their values, within 0.0001",
        )


def ours(env: gg.VectorEnv, method: Literal["gumbel", "puct"] = "gumbel") -> Side:
    nothing = np.zeros((GAMES, env.num_actions), np.float32), np.zeros(GAMES, np.float32)
    search = partial(env.search, lambda _planes, _mask: nothing, SIMULATIONS, method=method)
    return lambda: rate(GAMES * SIMULATIONS, search)


def othello() -> None:
    import jax
    import jax.numpy as jnp

    env, state, step = twins(GAMES, 20)
    nothing = jnp.zeros((GAMES, 65)), jnp.zeros(GAMES)
    search = mctx_search(step, lambda _discs: nothing, SIMULATIONS, noise=1)
    search(state)

    def peer() -> float:
        return rate(GAMES * SIMULATIONS, lambda: jax.block_until_ready(search(state)))

    compare({"ours": ours(env), "Pgx with mctx": peer}, ("ours", "Pgx with mctx"))


def take() -> None:
    """Games are gathered at random and each gets a move, as a search of one's own does."""
    import jax

    env, state, step = twins(GAMES, 20)
    mask = env.observe().mask
    rows = [(places, pick(mask[places])) for places in DICE.integers(GAMES, size=(50, GAMES))]
    peer_rows = jax.tree.map(jax.numpy.int32, rows)

    def gather_and_step(state: Peer, places: Peer, actions: Peer) -> Peer:
        return step(jax.tree.map(lambda values: values[places], state), actions)

    jitted = jax.jit(gather_and_step)

    def with_ours() -> None:
        for places, actions in rows:
            env.take(places).step(actions)

    def with_pgx() -> None:
        for places, actions in peer_rows:
            last = jitted(state, places, actions)
        jax.block_until_ready(last)

    with_pgx()
    sides = {"ours": with_ours, "Pgx": with_pgx}
    timed: dict[str, Side] = {n: partial(rate, len(rows) * GAMES, w) for n, w in sides.items()}
    compare(timed, ("ours", "Pgx"))


def gomoku() -> None:
    """OpenSpiel's Python search takes a network, and its C++ one only playouts."""
    import pyspiel
    from open_spiel.python.algorithms import mcts

    env, peer = gg.VectorEnv("gomoku", GAMES, seed=1), pyspiel.load_game("gomoku")
    states = [peer.new_initial_state() for _ in range(16)]
    for _ in range(10):
        actions = pick(env.observe().mask)
        env.step(actions)
        for state, action in zip(states, actions, strict=False):
            state.apply_action(action)

    class Nothing:
        def evaluate(self, _state: Peer) -> tuple[float, float]:
            return 0.0, 0.0

        def prior(self, state: Peer) -> list[tuple[int, float]]:
            legal = state.legal_actions()
            return [(action, 1 / len(legal)) for action in legal]

    def side(bot: Peer) -> Side:
        return lambda: rate(len(states) * SIMULATIONS, lambda: list(map(bot.mcts_search, states)))

    puct = mcts.SearchNode.puct_value
    in_python = mcts.MCTSBot(peer, 1.25, SIMULATIONS, Nothing(), False, child_selection_fn=puct)
    playouts = pyspiel.RandomRolloutEvaluator(1, 1)
    in_cpp = pyspiel.MCTSBot(peer, playouts, 1.25, SIMULATIONS, 1000, False, 1, False)
    sides = {"ours, PUCT": ours(env, method="puct"), "ours, Gumbel": ours(env)}
    sides |= {"OpenSpiel, Python": side(in_python), "OpenSpiel, C++ with playouts": side(in_cpp)}
    compare(sides, *(("ours, PUCT", name) for name in sides if "OpenSpiel" in name))


if __name__ == "__main__":
    os.sched_setaffinity(0, CORES[-1:])
    for benchmark in (agreement, othello, take, gomoku):
        if benchmark.__name__ in sys.argv[1:] or len(sys.argv) == 1:
            print(benchmark.__name__)
            benchmark()
