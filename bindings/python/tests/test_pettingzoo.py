import copy

import grid_games as gg
import pytest
from grid_games.pettingzoo import env
from pettingzoo.test import api_test, render_test, seed_test

# Its advice, such as that an observation be an array where masks need a dictionary.
pytestmark = pytest.mark.filterwarnings("ignore::UserWarning:pettingzoo.test")


def test_pettingzoos_api_test_passes(preset):
    api_test(env(*preset), num_cycles=300)


def test_pettingzoos_seed_test_passes(preset):
    seed_test(lambda: env(*preset), num_cycles=100)


def test_pettingzoos_render_test_passes():
    render_test(lambda render_mode: env("planes", render_mode=render_mode))


def test_the_winner_gets_one_and_the_loser_minus_one(pick):
    game = env("gomoku", {"opening": "swap2", "size": 9})
    game.reset(seed=1)
    rewards = {}
    for agent in game.agent_iter():
        observation, rewards[agent], terminated, *_ = game.last()
        game.step(None if terminated else pick(observation["action_mask"]))
    expected = [1, -1] if game.unwrapped.match.winner == "first" else [-1, 1]
    assert [rewards["player_0"], rewards["player_1"]] == expected


@pytest.mark.parametrize("action", [0, -28, 65, None])
def test_an_illegal_action_raises_and_changes_nothing(action):
    game = env("reversi")
    game.reset()
    before = copy.deepcopy(game)
    with pytest.raises(gg.Refusal):
        game.step(action)
    assert game.unwrapped.match == before.unwrapped.match


@pytest.mark.parametrize(
    ("name", "actions", "stones"),
    [("reversi", [19, 18, 17, 11, 4, 43, 51, 20, 29], [13, 0]), ("gomoku", [0, 20, 1], [2, 1])],
)
def test_each_agent_has_the_planes_from_its_own_side(name, actions, stones):
    game = env(name)
    game.reset()
    for action in actions:
        game.step(action)
    for agent, expected in [("player_0", stones), ("player_1", stones[::-1])]:
        assert game.observe(agent)["observation"][:2].sum(axis=(1, 2)).tolist() == expected
