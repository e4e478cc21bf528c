import copy
import pickle

import grid_games as gg
import numpy as np
import pytest


def assert_same(one, other):
    for mine, theirs in zip(one, other, strict=True):
        np.testing.assert_array_equal(mine, theirs, strict=True)


def test_a_step_shows_what_a_match_does(preset, pick):
    game, rules = preset
    is_hidden = gg.Rules(game).hides
    match = gg.Match.random(*preset, seed=1) if is_hidden else gg.Match(*preset, passes="manual")
    floats, small = (gg.VectorEnv(game, 1, rules, seed=1, dtype=kind) for kind in ("f4", None))
    floats.set_game(0, match)
    small.set_game(0, match)
    step, in_bytes, names = floats.observe(), small.observe(), floats.action_names()
    assert in_bytes.observation.dtype == np.uint8
    while not match.is_over:
        assert not step.done[0]
        assert not step.rewards.any()
        assert step.player[0] == (match.turn == "second")
        assert (step.observation[0] == match.observation()).all()
        assert abs(in_bytes.observation * small.observation_scale - step.observation).max() < 0.002
        assert {names[index] for index in step.mask[0].nonzero()[0]} == set(match.legal_actions())
        actions = pick(step.mask)
        match.play(names[actions[0]])
        step, in_bytes = floats.step(actions), small.step(actions)
    assert step.done[0]
    assert (
        step.rewards[0].tolist()
        == {"first": [1, -1], "second": [-1, 1], None: [0, 0]}[match.winner]
    )


def test_a_run_gives_the_same_games_however_it_is_split_or_copied(pick):
    whole = gg.VectorEnv("planes", 5, seed=3)
    parts = [gg.VectorEnv("planes", 2, seed=3), gg.VectorEnv("planes", 3, seed=3, first_index=2)]
    step, endings = whole.reset(), 0
    for now in range(300):
        if now % 100 == 50:
            parts = [copy.deepcopy(parts[0]), pickle.loads(pickle.dumps(parts[1]))]
        actions = pick(step.mask)
        step = whole.step(actions)
        steps = [parts[0].step(actions[:2]), parts[1].step(actions[2:])]
        assert_same(step, map(np.concatenate, zip(*steps, strict=True)))
        endings += step.done.sum()
    assert endings >= 5


def test_reset_brings_new_layouts_and_a_seed_brings_its_first_again():
    env = gg.VectorEnv("sea-battle", 4, seed=1)
    shown, first, second = env.observe(), env.reset(), env.reset()
    assert_same(shown, first)
    assert (first.observation != second.observation).any()
    assert_same(env.reset(seed=1), first)
    assert_same(env.reset(), second)


def test_a_step_never_writes_over_an_earlier_one_unless_it_is_given_as_out():
    env, twin = gg.VectorEnv("reversi", 2), gg.VectorEnv("reversi", 2)
    start, out = env.reset(), twin.reset()
    stepped = env.step([19, 37])
    assert_same(start, out)
    assert twin.step([19, 37], out=out) is out
    assert_same(out, stepped)


@pytest.mark.parametrize(
    "actions",
    [
        (19, 37),
        np.int8([19, 37]),
        np.uint64([19, 37]),
        np.array([19, 0, 37])[::2],
        np.array([19, 37], ">i8"),
    ],
)
def test_actions_are_whole_numbers_of_any_width(actions):
    assert_same(gg.VectorEnv("reversi", 2).step(actions), gg.VectorEnv("reversi", 2).step([19, 37]))


@pytest.mark.parametrize(
    ("actions", "error", "sentence"),
    [
        ([19, 0], gg.Refusal, "game 1: a1 flips nothing"),
        ([19, -1], gg.Refusal, "game 1: -1 is not an action"),
        ([19, 2**32 + 19], gg.Refusal, "game 1: 4294967315 is not an action"),
        ([19], gg.Refusal, "actions has 1 values, not 2"),
        ([19.0, 19.5], TypeError, "whole numbers"),
        ([True, False], TypeError, "whole numbers"),
        ([[19], [19]], ValueError, "one axis"),
    ],
)
def test_bad_actions_change_no_game(actions, error, sentence):
    env = gg.VectorEnv("reversi", 2)
    before = env.reset()
    with pytest.raises(error, match=sentence):
        env.step(actions)
    assert_same(env.observe(), before)


def test_arrays_that_cannot_take_a_step_are_refused():
    env = gg.VectorEnv("reversi", 2)
    step = env.reset()
    frozen = step.done.copy()
    frozen.flags.writeable = False
    for name, array in [
        ("observation", step.observation.astype(np.float32)),
        ("mask", np.asfortranarray(step.mask)),
        ("rewards", step.rewards.ravel()),
        ("player", step.observation.ravel()[:2]),
        ("done", frozen),
    ]:
        with pytest.raises(ValueError, match=f"out.{name} must be"):
            env.step([19, 19], out=step._replace(**{name: array}))
    assert_same(env.observe(), gg.VectorEnv("reversi", 2).reset())


def test_a_symmetry_maps_a_game_to_a_game(pick):
    env = gg.VectorEnv("gomoku", 8, "renju")
    step, images = env.reset(), env.symmetries()
    for _ in range(80):
        step = env.step(images[:, pick(step.mask[0])])
        cells = step.observation.reshape(8, -1, 225)
        for game, image in enumerate(images):
            assert (step.mask[game, image] == step.mask[0]).all()
            assert (cells[game][:, image[:225]] == cells[0]).all()
