//! What a release stored opens whole. Each line of a fixture has the `stored` form, what that release
//! had `seen` in it, and for some matches a request and what was stored `then`.

use grid_games::{Match, Peer, Player, Request, Tree};
use serde_json::{Value, from_value, json};

/// The lines of each release's fixture of a name, and where each is.
fn lines(name: &str) -> impl Iterator<Item = (Value, String)> {
    ["0.1.1", "0.2.0"].into_iter().flat_map(move |release| {
        let path = format!("{release}/{name}.jsonl");
        let fixture = std::fs::read_to_string(&path).unwrap();
        let line =
            |(line, number): (&str, u32)| (line.parse().unwrap(), format!("{path}:{number}"));
        let lines: Vec<_> = fixture.lines().zip(1..).map(line).collect();
        assert!(lines.len() >= 10);
        lines
    })
}

/// Today's JSON may have more keys, and must have all that the release's had.
fn assert_keeps(now: &Value, released: &Value, path: &str) {
    match (now, released) {
        (Value::Object(now), Value::Object(released)) => {
            for (key, released) in released {
                let now = now.get(key).unwrap_or_else(|| panic!("{path}/{key} is gone"));
                assert_keeps(now, released, &format!("{path}/{key}"));
            }
        }
        (Value::Array(now), Value::Array(released)) if now.len() == released.len() => {
            for (index, (now, released)) in now.iter().zip(released).enumerate() {
                assert_keeps(now, released, &format!("{path}/{index}"));
            }
        }
        _ => assert_eq!(now, released, "at {path}"),
    }
}

#[test]
fn matches_of_every_game_and_phase_open_and_go_on() {
    for (line, place) in lines("matches") {
        let mut game = Match::load(&line["stored"], 0).unwrap();
        let mut now = json!({"stored": game.store(), "seen": game.snapshot(Player::First)});
        if let Some(then) = line.get("then") {
            let (seat, request) = (&then["seat"], &then["request"]);
            game.request(from_value(seat.clone()).unwrap(), Request::from_json(request).unwrap())
                .unwrap();
            now["then"] = json!({"seat": seat, "request": request, "stored": game.store()});
        }
        assert_keeps(&now, &line, &place);
    }
}

/// A hidden game's tree was stored as a game called `any`, with a name around its setup and its shots.
fn under_its_own_name(mut line: Value) -> Value {
    let tree = &mut line["stored"];
    if tree["game"] == "any" {
        let (game, setup) = tree["setup"].as_object().unwrap().clone().into_iter().next().unwrap();
        (tree["game"], tree["setup"]) = (game.into(), setup);
        for node in tree["nodes"].as_array_mut().unwrap() {
            node[1] = node[1]["hidden"].take();
        }
    }
    line
}

#[test]
fn trees_of_every_game_open() {
    for (line, place) in lines("trees") {
        let tree = Tree::load(&line["stored"]).unwrap();
        let seen = tree.snapshot(Some(Player::First.into())).unwrap();
        let now = json!({"stored": tree.store(), "seen": seen});
        assert_keeps(&now, &under_its_own_name(line), &place);
    }
}

#[test]
fn peers_of_every_game_and_phase_open() {
    for (line, place) in lines("peers") {
        let peer = Peer::load(&line["stored"]).unwrap();
        let verdict = peer.verdict().map(|verdict| {
            let foul = verdict.foul.map(|foul| json!({"by": foul.by, "code": foul.refusal.code()}));
            json!({"outcome": verdict.outcome, "foul": foul})
        });
        let seen = json!({
            "phase": peer.phase(), "sent": peer.sent(), "record": peer.record(), "verdict": verdict
        });
        assert_keeps(&json!({"stored": peer.store(), "seen": seen}), &line, &place);
    }
}

#[test]
#[should_panic = "/seats/1/name is gone"]
fn a_lost_key_is_noticed() {
    assert_keeps(&json!({"seats": [{}, {}]}), &json!({"seats": [{}, {"name": null}]}), "");
}
