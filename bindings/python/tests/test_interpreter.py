"""Threads, signals and bad arguments."""

import _thread
import contextlib
import inspect
import signal
import threading

import grid_games as gg
import numpy as np
import pytest

FOR_EVER = {"nodes": 2**63}


@pytest.mark.parametrize(
    "call",
    [
        lambda: gg.Match("reversi").hint(**FOR_EVER),
        lambda: gg.Match("reversi").solve(**FOR_EVER),
        lambda: gg.Match.random("gomoku", moves=2, seed=1).bot_request(
            "first", level="expert", **FOR_EVER
        ),
        lambda: gg.read("f5d6c3d3c4", "reversi")[0].to_match().review(**FOR_EVER),
        lambda: gg.Chart("sea-battle", {"size": 14, "preset": "american"}).heat(**FOR_EVER),
        lambda: gg.VectorEnv("sea-battle", 100_000, {"size": 9}),
        lambda: gg.VectorEnv("reversi", 2).bot_actions("expert", **FOR_EVER),
        lambda: gg.VectorEnv("reversi", 2).action_values(**FOR_EVER),
        lambda: gg.read("f5d6c3d3c4f4c5b3c2\n" * 2_000_000, "reversi"),
    ],
)
def test_a_long_call_lets_a_thread_run_and_stops_on_its_ctrl_c(call):
    # A process that a script starts in the background ignores Ctrl-C.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    timer = threading.Timer(0.2, _thread.interrupt_main)
    timer.start()
    try:
        with pytest.raises(KeyboardInterrupt):
            call()
    finally:
        timer.cancel()


def test_an_exception_in_a_callback_stops_the_search():
    with pytest.raises(ZeroDivisionError):
        gg.Match("reversi").hint(on_depth=lambda _: 1 / 0, **FOR_EVER)


def test_a_match_cannot_be_changed_under_its_own_search():
    match = gg.Match("reversi")
    with pytest.raises(RuntimeError, match="borrowed"):
        match.hint(on_depth=lambda _: match.play("f5"), depth=2)
    assert match.turn == "first"


def bad_values():
    endless, deep = [], []
    endless.append(endless)
    for _ in range(100_000):
        deep = [deep]
    numbers = [-1, 0, 2**32, 2**64 - 1, 2**200, 0.5, float("nan"), True]
    texts = ["", "\0", "\ud800", "z99", "[" * 100_000, b"\xff\xfe\x00"]
    return [
        None,
        object(),
        endless,
        deep,
        {},
        {1: deep},
        {"size": 2**70},
        np.eye(2),
        *numbers,
        *texts,
    ]


def callables():
    """Everything that can be called, each on a fresh object."""
    yield from [
        lambda made=made: made
        for made in (gg.read, gg.to_arrays, gg.Match, gg.Rules, gg.Chart, gg.Peer, gg.VectorEnv)
    ]
    for make in [
        lambda: gg.Match("reversi", {"size": 4}),
        lambda: gg.Match("gomoku", {"size": 5}),
        lambda: gg.Match("planes"),
        lambda: gg.Rules("planes"),
        lambda: gg.Chart("planes", {"size": 6, "planes": 1}),
        lambda: gg.Peer("planes", seat="first"),
        lambda: gg.read("h8 h9", "gomoku")[0],
        lambda: gg.VectorEnv("planes", 2),
    ]:
        for name in dir(make()):
            if (name[0] != "_" or name in ("_restore", "__setstate__")) and callable(
                getattr(make(), name)
            ):
                yield lambda make=make, name=name: getattr(make(), name)


def test_no_argument_of_anything_crashes_the_interpreter():
    """A panic would come through as a BaseException."""
    good = {
        "game": "planes",
        "seat": "first",
        "num_envs": 2,
        "data": "f5",
        "cell": "C3",
        "answer": "miss",
    }
    good |= {"id": 1, "comment": "", "place": 0, "request": {"type": "fill"}, "actions": [0, 0]}
    good |= {"evaluate": lambda _, mask: (mask, [0, 0]), "simulations": 2, "indices": [0]}
    calls, values = 0, bad_values()
    for fresh in callables():
        parameters = inspect.signature(fresh()).parameters
        names = [name for name in parameters if name != "limits"]
        usual = {name: good[name] for name in names if name in good}
        if "limits" in parameters:
            usual |= {"nodes": 2000, "time": 10}
        for name in names + ["top", "depth", "nodes", "time", "memory", "threads"] * (
            "limits" in parameters
        ):
            for value in values:
                calls += 1
                with contextlib.suppress(
                    ValueError, TypeError, OverflowError, IndexError, RecursionError
                ):
                    if (
                        name in parameters
                        and parameters[name].kind == inspect.Parameter.POSITIONAL_ONLY
                    ):
                        fresh()(value)
                    else:
                        fresh()(**usual | {name: value})
    assert calls > 2000
