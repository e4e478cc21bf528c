import grid_games as gg
import numpy as np
import pytest

PRESETS = [
    (name, preset["name"])
    for game in gg.catalogue()
    for name in filter(None, [game["name"], game["solo"]])
    for preset in game["presets"]
]


@pytest.fixture(params=PRESETS, ids="-".join)
def preset(request):
    return request.param


@pytest.fixture
def pick():
    """Chooses a random legal action for each row of a mask."""
    rng = np.random.default_rng(1)
    return lambda mask: (mask * (1 + rng.random(mask.shape))).argmax(axis=-1)


@pytest.fixture
def played():
    def play(game, actions, rules=None):
        match = gg.Match(game, rules, seed=1)
        for action in actions.split():
            match.play(action)
        return match

    return play
