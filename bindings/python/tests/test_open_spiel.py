"""Random play beside OpenSpiel's independent rules."""

import grid_games as gg
import numpy as np
import pyspiel
import pytest


@pytest.mark.parametrize(
    ("game", "rules", "peer", "steps"),
    [
        ("reversi", "othello", "othello", 1300),
        ("gomoku", "freestyle", "gomoku", 700),
        # Games on a small board fill it, and so draw.
        ("gomoku", {"size": 6}, "gomoku(size=6)", 400),
    ],
)
def test_masks_endings_and_rewards_equal_open_spiels(pick, game, rules, peer, steps):
    env, peer = gg.VectorEnv(game, 32, rules), pyspiel.load_game(peer)
    step, states = env.reset(), [peer.new_initial_state() for _ in range(env.num_envs)]
    results = []
    for _ in range(steps):
        masks = np.zeros_like(step.mask)
        for place, state in enumerate(states):
            masks[place, state.legal_actions()] = True
        np.testing.assert_array_equal(step.mask, masks)
        assert step.player.tolist() == [state.current_player() for state in states]
        actions = pick(step.mask)
        step = env.step(actions)
        for place, state in enumerate(states):
            state.apply_action(actions[place])
            assert step.done[place] == state.is_terminal()
            assert step.rewards[place].tolist() == state.returns()
            if state.is_terminal():
                results.append(state.returns()[0])
                states[place] = peer.new_initial_state()
    assert len(results) > 150
    assert set(results) >= ({1, -1} if rules == "freestyle" else {1, 0, -1})
