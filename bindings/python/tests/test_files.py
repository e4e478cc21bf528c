import pickle

import grid_games as gg
import pytest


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
