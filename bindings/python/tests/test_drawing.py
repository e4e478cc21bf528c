from xml.etree import ElementTree

import grid_games as gg


def shapes(picture, tag):
    return list(ElementTree.fromstring(picture).iter(f"{{http://www.w3.org/2000/svg}}{tag}"))


def test_every_phase_of_every_game_draws_with_its_labels(preset):
    match = gg.Match(*preset, seed=1)
    pictures = [match._repr_svg_()]
    while not match.is_over:
        seat = match.turn or ("first" if match.waits_for("first") else "second")
        match.request(seat, match.bot_request(seat, level="easy"))
    pictures += [match._repr_svg_(), gg.Tree.from_match(match)._repr_svg_()]
    board = match.snapshot()["boards"][0]
    for picture in pictures:
        assert {text.text for text in shapes(picture, "text")} >= {
            *board["rows"],
            *board["columns"],
        }
    assert pictures[0] != pictures[1]


def test_each_disc_is_drawn(played):
    circles = shapes(played("reversi", "f5")._repr_svg_(), "circle")
    assert sorted(circle.get("fill") for circle in circles if circle.get("r") == "11") == [
        "#222"
    ] * 4 + ["#fff"]


def test_a_name_stays_text():
    match, name = gg.Match("gomoku"), '</text><script>&"'
    match.request("first", {"type": "name", "name": name})
    assert shapes(match._repr_svg_(), "text")[-1].text.startswith(name)


def test_a_match_draws_no_secret():
    one, other = (gg.Match("sea-battle", seed=seed) for seed in (1, 2))
    for duel in (one, other):
        for seat in ("first", "second"):
            duel.request(seat, {"type": "layout"})
    assert (one._repr_svg_(), str(one), repr(one)) == (other._repr_svg_(), str(other), repr(other))
    assert gg.draw(one.snapshot("first")) != gg.draw(other.snapshot("first"))


def test_stones_are_drawn_in_the_colours_of_the_look():
    def has_red(rules):
        match = gg.Match("gomoku", rules)
        match.play("e5")
        return 'r="11" fill="#d3302f"' in gg.draw(match.snapshot())

    assert has_red({"preset": "red-black", "size": 12})
    assert not has_red({"size": 10})


def test_a_diagram_has_numbers_and_is_well_formed_with_any_name():
    [tree] = gg.read("(;GM[4]SZ[5]PB[\uffff<];B[cc];W[aa]TR[cc])")
    texts = [text.text for text in shapes(tree.draw(), "text")]
    assert texts[-3:-1] == ["1", "2"]
    assert texts[-1].startswith("\ufffd<")
    assert gg.draw(tree.snapshot(), numbers=True) != gg.draw(tree.snapshot())
