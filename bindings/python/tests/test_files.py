import copy
import json
import pickle
from pathlib import Path

import grid_games as gg
import pytest

INPUTS = Path(__file__).parents[3] / "examples/tests/fixtures/inputs"
ROWS = (INPUTS / "expected.tsv").read_text("utf-8").splitlines()


def answers(tree, job):
    shown = tree.snapshot()
    result, seats = shown["result"], shown["seats"]
    won = result and isinstance(result["outcome"], dict) and result["outcome"]["win"]
    black, white = (result and result["score"]) or [seat["score"] for seat in seats]
    solution = tree.to_match().solve() if job == "solve" else {"margin": None, "line": [None]}
    return {
        "moves": sum(event["color"] is not None for event in shown["events"]),
        "over": result is not None,
        "winner": seats[won == "second"]["color"] if won else None,
        "black": black,
        "white": white,
        "black_name": tree.info["black"],
        "white_name": tree.info["white"],
        "forbidden": shown["forbidden"],
        "score": solution["margin"],
        "best": solution["line"][0],
        "text": tree.write("position") if job == "convert" else None,
    }


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(
    "row", [row for row in ROWS if row[0] != "#"], ids=lambda row: row.split()[0]
)
def test_a_file_is_told_from_its_content_and_gives_its_known_answers(row):
    name, command, expected = row.split("\t")
    game, job, *flags = command.split()
    options = {"game": game, "rules": "renju"} if job == "forbidden" else {}
    if "--charset" in flags:
        options["charset"] = flags[-1]
    trees = gg.read((INPUTS / name).read_bytes(), **options)
    for tree, known in zip(trees, json.loads(expected), strict=True):
        found = answers(tree, job)
        assert (tree.rules.name, {key: found[key] for key in known}) == (game, known)


def test_a_writer_warns_of_what_it_leaves_out():
    [tree] = gg.read("(;GM[4]SZ[15]PB[Ann];B[hh]C[The centre])")
    assert tree.left_out("sgf") == []
    with pytest.warns(UserWarning, match=".") as warnings:
        assert tree.write("moves") == "h8\n"
    left_out = [f"moves: {part['text']}" for part in tree.left_out("moves")]
    assert [str(warning.message) for warning in warnings] == left_out
    assert len(left_out) >= 2


def test_a_node_keeps_its_id_through_copying_pickling_and_storing():
    [tree] = gg.read("h8 i9 j10")
    tree.go_to(1)
    other = tree.play("g7")
    tree.promote(other)
    tree.delete(3)
    for twin in [copy.copy(tree), pickle.loads(pickle.dumps(tree)), gg.Tree.load(tree.store())]:
        assert [twin.node(node)["action"] for node in (2, other)] == ["i9", "g7"]


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize(("game", "actions"), [("reversi", "f5 d6 c3"), ("gomoku", "h8 h9 i9")])
def test_each_format_reads_back_as_it_was_written(played, game, actions):
    match = played(game, actions)
    tree = gg.Tree.from_match(match)
    assert len(tree.formats) >= 5
    for name in tree.formats:
        written = tree.write(name)
        assert isinstance(written, bytes if name == "lib" else str)
        [read] = gg.read(written, game)
        assert read.snapshot()["boards"][0]["marks"] == match.snapshot()["boards"][0]["marks"]


def test_a_bad_game_is_a_refusal_in_its_place():
    first, bad, last = gg.read("f5d6c3\nf5d6a1\nf5f6e6\n", "reversi", split="lines")
    assert (first.node()["action"], last.node()["action"]) == ("c3", "e6")
    assert isinstance(bad, gg.Refusal)
    assert "a1" in str(bad)


def test_names_are_read_in_their_charset_and_a_string_is_not_decoded_again():
    text = "(;GM[4]SZ[15]CA[GB2312]PB[李明];B[hh])"
    bare = text.replace("CA[GB2312]", "").encode("gb2312")
    for [tree] in [gg.read(text), gg.read(text.encode("gb2312")), gg.read(bare, charset="gb2312")]:
        assert tree.info["black"] == "李明"


def test_a_tree_keeps_its_variations_through_pickling(played):
    tree = gg.Tree.from_match(played("gomoku", "h8 h9"))
    tree.go_to(tree.node()["parent"])
    other = tree.play("i9")
    tree.set_comment(other, "diagonal")
    tree.promote(other)
    twin = pickle.loads(pickle.dumps(tree))
    assert twin.store() == tree.store()
    assert [node["action"] for node in twin.line()] == [None, "h8", "i9"]
    assert twin.to_match().snapshot()["events"][-1]["action"] == "i9"
    tree.delete(other)
    assert "diagonal" in twin.write("sgf")
    assert "diagonal" not in tree.write("sgf")
