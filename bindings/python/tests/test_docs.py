"""The docstrings, the manual and the example scripts run."""

import doctest
import importlib.metadata
import inspect
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import grid_games as gg
import grid_games.pettingzoo
import grid_games.types
import pytest

ROOT = Path(__file__).parents[3]


def documented():
    yield from [gg, grid_games.pettingzoo]
    for item in filter(callable, (getattr(gg, name) for name in gg.__all__)):
        yield item
        if inspect.isclass(item):
            yield from (getattr(item, name) for name in vars(item) if name[0] != "_")


def test_everything_has_a_docstring_whose_examples_hold():
    runner = doctest.DocTestRunner()
    for item in documented():
        assert item.__doc__, item
        names = {**vars(gg), "env": grid_games.pettingzoo.env}
        runner.run(doctest.DocTestParser().get_doctest(item.__doc__, names, repr(item), None, 0))
    assert runner.failures == 0
    assert runner.tries > 40


def test_the_wheel_has_its_licences_and_no_rust_in_its_docstrings():
    names = {file.name for file in importlib.metadata.files("grid-games")}
    assert {"LICENSE-APACHE", "LICENSE-MIT"} <= names
    assert not re.search(r"```|\w::\w|\[`", inspect.getsource(gg.types))


@pytest.mark.parametrize(
    "page", ["docs/python.md", "docs/learning.md", "bindings/python/README.md"]
)
def test_the_manuals_programs_run(page):
    programs = re.findall(r"```python\n(.*?)```", (ROOT / page).read_text("utf-8"), re.DOTALL)
    assert programs
    exec("\n".join(programs), {})


def output(script, *arguments):
    command = [sys.executable, ROOT / "examples" / script, *arguments]
    # On a busy machine, the threads of a small matrix product mostly wait on each other.
    variables = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    return subprocess.check_output(command, text=True, env=variables)


def test_the_learners_score_rises():
    before, after = (
        float(
            re.search(
                r"([\d.]+)%", output("learn.py", rounds, "--against=easy", "--simulations=16")
            )[1]
        )
        for rounds in ["--rounds=0", "--rounds=3"]
    )
    assert before + 10 < after


def test_two_ray_workers_give_the_games_of_a_serial_run():
    serial, spread = (output("ray_selfplay.py", "--envs=7", f"--workers={n}") for n in (0, 2))
    assert serial == spread
    games = [json.loads(line) for line in serial.splitlines()]
    assert {game["index"] for game in games} == set(range(7))
    assert len({game["moves"] for game in games}) == len(games) > 7
