import copy
import json
import pickle

import grid_games as gg
import numpy as np
import pytest

COPIES = [copy.copy, copy.deepcopy, lambda value: pickle.loads(pickle.dumps(value))]


def test_a_refusal_has_its_code_and_cells_and_changes_nothing(played):
    match = played("gomoku", "f8 a1 g8 a2 h6 a3 h7 a4", "renju")
    before = match.store()
    with pytest.raises(gg.Refusal, match="h8 is forbidden to black: double three") as caught:
        match.play("h8")
    assert match.store() == before
    for refusal in [caught.value, *(again(caught.value) for again in COPIES)]:
        assert (refusal.code, refusal.cells) == ("double-three", ["h8"])
        assert str(refusal) == str(caught.value)


def test_bots_finish_a_match_whose_record_loads(preset):
    match, events = gg.Match(*preset, seed=1), []
    while not match.is_over:
        seat = "first" if match.waits_for("first") else "second"
        events += match.request(seat, match.bot_request(seat, level="easy"))
    snapshot = match.snapshot()
    assert (match.turn, match.legal_actions(), snapshot["events"]) == (None, [], events)
    assert snapshot["result"]["outcome"] == ({"win": match.winner} if match.winner else "draw")
    for stored in [match.record(), match.store(), json.dumps(match.record()).encode()]:
        assert gg.Match.load(stored).snapshot() == snapshot


@pytest.mark.parametrize("again", COPIES)
@pytest.mark.parametrize("game", ["reversi", "sea-battle"])
def test_a_copy_goes_on_as_the_match_does_and_apart_from_it(again, game):
    match = gg.Match(game, clock={"per-move": 5000})
    match.request("first", match.bot_request("first", level="easy"))
    twin, before = again(match), match.store()
    assert twin == match

    def go_on(match):
        for _ in range(12):
            seat = match.turn or "second"
            match.request(seat, match.bot_request(seat, level="easy"))

    go_on(twin)
    assert match.store() == before
    assert twin != match
    go_on(match)
    assert twin == match


def test_a_seed_fixes_the_layouts_and_none_gives_fresh_ones():
    def record(seed):
        return gg.Match.random("sea-battle", seed=seed).record()

    assert record(7) == record(np.int64(7)) == record("07" + "0" * 62) != record(8)
    assert record(None) != record(None)


def test_a_seat_sees_its_own_pieces_alone():
    duel = gg.Match("planes", first="second")
    preview = duel.preview("first", {"type": "place", "cell": "A1", "turns": np.int8(0)})
    assert preview["refusal"]["code"] == "off-board"
    for seat in ("first", "second"):
        duel.request(seat, {"type": "layout"})
    assert duel.turn == "second"
    assert [len(board["pieces"]) for board in duel.snapshot("first")["boards"]] == [3, 0]
    assert not any(board["pieces"] for board in duel.snapshot()["boards"])
    assert duel.view("first") != duel.view("spectator") == duel.view()
    duel.request("second", {"type": "name", "name": "Ada"})
    assert [duel.seat_of(name) for name in ("Ada", "Bo")] == ["second", None]


def test_the_host_can_undo_end_and_tell_the_time():
    match = gg.Match("reversi", clock={"increment": {"base": 1000, "increment": 0}})
    assert match.tick(0) is None
    match.play("f5")
    match.undo()
    match.end("agreed-draw")
    assert (match.is_over, match.winner) == (True, None)
    match.undo()
    assert match.tick(1000) == {"timeout": "first"}
    assert match.winner == "second"


def test_paused_clocks_let_time_pass_them_by():
    match = gg.Match("gomoku", clock={"per-move": 1000})
    match.pause_clocks()
    assert [match.tick(0), match.tick(9000)] == [None, None]
    match.resume_clocks(20)
    assert [match.tick(1019), match.tick(1020)] == [None, {"timeout": "first"}]


def test_rules_are_values():
    rules = gg.Rules("gomoku", {"preset": "renju", "size": np.int64(19)})
    assert {rules, *(again(rules) for again in COPIES)} == {eval(f"gg.{rules!r}")}
    assert (rules.preset_name, gg.Rules("gomoku", "renju").preset_name) == (None, "renju")
    assert gg.Match("gomoku", rules).rules == rules
    assert any("five" in line.lower() for line in rules.explain())


def test_hints_report_each_depth_and_repeat_under_a_limit_in_nodes(played):
    match, depths = played("reversi", "f5 d6"), []
    hints = match.hint(top=3, depth=4, on_depth=lambda found: depths.append(found["depth"]))
    assert (len(hints["moves"]), depths[-1], sorted(depths)) == (3, 4, depths)
    assert match.hint(nodes=20_000) == match.hint(nodes=20_000)


def test_the_solvers_find_known_answers(played):
    assert gg.Match("reversi", {"size": 4}).solve()["margin"] == -10
    assert played("gomoku", "h8 a1 i8 a3 j8 a5").vcf() in (["g8"], ["k8"])
    assert played("gomoku", "h8 a1").vcf() is None
    with pytest.raises(gg.Refusal) as caught:
        gg.Match("reversi").solve(nodes=1000)
    assert caught.value.code == "over-budget"


def test_a_double_three_wins_by_threats_and_not_by_fours(played):
    match = played("gomoku", "f8 a1 g8 a3 h6 o1 h7 o3")
    assert (match.vcf(), match.vct(attacks=1)) == (None, None)
    assert match.vct(attacks=2)[0] == "h8"
    assert match.vct_proof(attacks=2).line()[1]["action"] == "h8"


def test_a_review_finds_the_move_that_lost(played):
    match, searches = played("reversi", "d3 c3 b3 d2 e1 d6 d7 e3 f4"), []
    moves = match.review(depth=3, on_progress=searches.append)["moves"]
    assert searches == list(range(9))
    assert max(moves, key=lambda move: move["loss"])["played"]["move"] == "e3"


@pytest.mark.parametrize("again", COPIES)
def test_a_chart_gives_odds_and_hints(again):
    chart = gg.Chart("planes")
    assert chart.heat()["count"] == "66816"
    assert set(chart.answers("E5")) == {"miss", "hurt", "kill"}
    chart.record("E5", "hurt")
    twin = again(chart)
    chart.undo()
    assert (str(chart), str(twin)) == ("start", "E5=hurt")
    assert twin == eval(f"gg.{twin!r}")
    assert twin.hint(nodes=10**6)["moves"][0]["move"] in twin.snapshot()["legal"]


def test_two_peers_play_a_fair_duel_across_pickling():
    peers = [gg.Peer("planes", seat=seat) for seat in ("first", "second")]
    while not all(peer.verdict for peer in peers):
        for peer, other in (peers, peers[::-1]):
            for message in other.sent()[-3:]:
                peer.receive(message)
            if peer.phase == "calling":
                peer.call(peer.snapshot()["legal"][0])
        peers[0] = COPIES[-1](peers[0])
    assert peers[0].verdict["foul"] is None
    assert peers[0].verdict["outcome"] == {"win": gg.Match.load(peers[1].record()).winner}


def test_a_timed_search_builds_on_the_last_and_a_counted_one_repeats():
    match = gg.read("f5d6c3d3c4f4c5b3c2", "reversi")[0].to_match()
    counted = match.hint(nodes=20_000)

    class DeepEnoughError(Exception):
        pass

    def nodes_to_depth_ten():
        def stop(hints):
            if hints["depth"] == 10:
                raise DeepEnoughError(hints["nodes"])

        with pytest.raises(DeepEnoughError) as stopped:
            match.hint(time=10**6, on_depth=stop)
        return stopped.value.args[0]

    assert nodes_to_depth_ten() > 2 * nodes_to_depth_ten()
    assert match.hint(nodes=20_000) == counted


def test_threads_prove_the_same_margin():
    match = gg.Match.random("reversi", moves=43, seed=1)
    assert match.solve(threads=3)["margin"] == match.solve()["margin"]
