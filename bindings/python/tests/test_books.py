import grid_games as gg
import pytest


def test_a_book_passes_over_bad_games_and_keeps_the_places_of_the_others():
    book = gg.Book(gg.read("f5f5\nf5d6c3\nd3c5f6\n", "reversi"))
    [first] = book.explore(gg.Match("reversi"))["moves"]
    assert (book.games, first["move"], first["games"]) == (2, "f5", 2)
    assert [game["index"] for game in first["examples"]] == [1, 2]
    assert book.choose(gg.Match("reversi"), seed=1) == "f5"
    assert book.choose(book.random_line(seed=1)) is None
    assert gg.Book(gg.read("f5d6", "reversi"), since=2000).games == 0
    with pytest.raises(TypeError):
        gg.Book(["f5d6"])


def test_a_review_leaves_out_an_even_opening_and_is_kept():
    match = gg.Match.even("gomoku", moves=4, seed=1)
    match.play("a1")
    review = match.review(after=4, nodes=5000)
    assert [step["number"] for step in review["moves"]] == [5]
    tree = gg.Tree.from_match(match)
    tree.annotate(review)
    assert "Better is" in tree.node()["comment"]
