"""Searches, bots and examples over a batch."""

import copy
import mmap
import pickle

import grid_games as gg
import numpy as np
import pytest


def nothing(_observation, mask):
    return np.zeros(mask.shape), np.zeros(len(mask))


@pytest.mark.parametrize("method", ["gumbel", "puct"])
def test_a_search_gives_legal_actions_and_a_policy_on_them(preset, method):
    env, seen = gg.VectorEnv(preset[0], 3, preset[1], seed=1), []
    step = env.reset()
    found = env.search(lambda *arrays: seen.append(arrays) or nothing(*arrays), 5, method=method)
    assert len(seen) == 6
    assert (seen[0][0] == step.observation).all()
    assert not found.policy[~step.mask].any()
    np.testing.assert_allclose(found.policy.sum(axis=1), 1, rtol=1e-5)
    env.step(found.action)


@pytest.mark.parametrize(
    ("evaluate", "settings", "error", "sentence"),
    [
        (lambda _, mask: (mask.T, [0, 0]), {}, ValueError, r"logits have the shape \(65, 2\)"),
        (lambda _, mask: (mask, 0), {}, ValueError, "values have the shape"),
        (lambda _, mask: mask, {}, TypeError, "a pair"),
        (lambda _, mask: (mask * np.nan, [0, 0]), {}, gg.Refusal, "game 0: .* NaN"),
        (lambda _, mask: (mask, [0, np.nan]), {}, gg.Refusal, "game 1: .* NaN"),
        (lambda _, mask: 1 / 0, {}, ZeroDivisionError, "division"),
        (nothing, {"alpha": 1}, gg.Refusal, "unknown field `alpha`"),
        (nothing, {"method": "uct"}, gg.Refusal, "gumbel"),
        (nothing, {"noise": 2}, gg.Refusal, "noise goes from 0 to 1"),
    ],
)
def test_a_bad_network_or_setting_changes_nothing(evaluate, settings, error, sentence):
    env = gg.VectorEnv("reversi", 2)
    before = pickle.dumps(env)
    with pytest.raises(error, match=sentence):
        env.search(evaluate, **settings)
    assert pickle.dumps(env) == before


def test_copies_of_a_game_differ_only_under_a_new_seed():
    env = gg.VectorEnv("gomoku", 1, seed=1)
    same, varied = env.take([0] * 8), env.take([0] * 8, seed=2)
    assert (
        len(set(same.search(nothing, 2).action)) == 1 < len(set(varied.search(nothing, 2).action))
    )


def test_the_experts_values_are_those_of_its_hints():
    env = gg.VectorEnv("reversi", 1)
    for _ in range(9):
        env.step(env.bot_actions("easy"))
    values = dict(zip(env.action_names(), env.action_values(depth=3)[0], strict=True))
    hints = {hint["move"]: hint["value"] for hint in env.get_game(0).hint(depth=3, top=64)["moves"]}
    assert {name: value for name, value in values.items() if value > -np.inf} == pytest.approx(
        hints
    )


def test_the_last_board_is_from_the_side_that_ended_the_game():
    env = gg.VectorEnv("reversi", 2)
    wipeout = ["d3", "c3", "b3", "d2", "e1", "d6", "d7", "e3", "f4"]
    for name in wipeout:
        step = env.step([env.action_names().index(name), env.observe().mask[1].argmax()])
    assert step.done.tolist() == [True, False]
    for kept in [env, copy.copy(env)]:
        assert kept.final_observation().sum(axis=(2, 3)).tolist() == [[13, 0, 51], [0, 0, 0]]


def test_games_that_were_read_become_arrays():
    games = gg.read("d3c3b3d2e1d6d7e3f4\nf5f5\nf5d6\n", "reversi", split="lines")
    with pytest.warns(UserWarning, match="game 1 is left out"):
        examples = gg.to_arrays(games, dtype=np.float32)
    assert examples.game.tolist() == [0] * 9 + [2] * 2
    np.testing.assert_array_equal(examples.result, [1, -1] * 4 + [1, np.nan, np.nan])
    env = gg.VectorEnv("reversi", 1, dtype=np.float32)
    for row, action in enumerate(examples.action):
        for shown, kept in zip(env.observe()[:3], examples[:3], strict=True):
            np.testing.assert_array_equal(shown[0], kept[row], strict=True)
        env.step([action])
    with pytest.raises(gg.Refusal, match=r"game 1: .* other rules"):
        gg.to_arrays([games[0], *gg.read("h8", "gomoku")])


def test_read_takes_any_buffer():
    with mmap.mmap(-1, 4) as mapped:
        mapped.write(b"f5d6")
        for data in [bytearray(b"f5d6"), memoryview(b"f5d6"), np.frombuffer(b"f5d6", "u1"), mapped]:
            assert gg.read(data, "reversi")[0].write("moves") == "f5d6\n"


def test_a_pickle_is_smaller_than_its_games():
    env = gg.VectorEnv("reversi", 1000)
    for _ in range(30):
        env.step(env.observe().mask.argmax(axis=1))
    assert len(pickle.dumps(env)) < 40 * env.num_envs
