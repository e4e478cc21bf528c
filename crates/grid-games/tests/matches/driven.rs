//! Matches driven by random requests from both seats.

use crate::moves::{check, tables};
use crate::shown;
use grid_games::serde_json::{Value, json};
use grid_games::{Generator, Match, Millis, Passes, Player, Settings, TimeControl, Viewer};
use std::{cell::RefCell, collections::BTreeSet};

/// JSON text with the keys of every object in a random order.
fn reordered(value: &Value, generator: &mut Generator) -> String {
    match value {
        Value::Object(fields) => {
            let mut fields: Vec<_> = fields
                .iter()
                .map(|(key, value)| format!("{}:{}", json!(key), reordered(value, generator)))
                .collect();
            generator.shuffle(&mut fields);
            format!("{{{}}}", fields.join(","))
        }
        Value::Array(items) => {
            format!(
                "[{}]",
                items.iter().map(|item| reordered(item, generator)).collect::<Vec<_>>().join(",")
            )
        }
        plain => plain.to_string(),
    }
}

fn stored_and_loaded(live: &Match, generator: &mut Generator) -> Match {
    shown("StoredMatch", live);
    let text = reordered(&json!(live), generator);
    let loaded = Match::load(&text.parse().unwrap(), 0).unwrap();
    assert_eq!((&loaded, &serde_json::from_str::<Match>(&text).unwrap()), (live, live));
    assert_eq!(
        postcard::from_bytes::<Match>(&postcard::to_allocvec(live).unwrap()).unwrap(),
        *live
    );
    if let Ok(record) = live.record() {
        let resumed = Match::load(&reordered(&record, generator).parse().unwrap(), 0).unwrap();
        assert!(resumed.events().starts_with(live.events()) && resumed.rules() == live.rules());
    }
    loaded
}

#[test]
fn a_refusal_changes_nothing_and_a_loaded_match_is_the_live_one() {
    let seen = RefCell::new(BTreeSet::new());
    check(&tables(), 3, |rules, seed, moves| {
        let clock = [
            None,
            Some(TimeControl::PerMove(Millis(4000))),
            Some(TimeControl::Increment { base: Millis(9000), increment: Millis(100) }),
        ];
        let passes = [Passes::Automatic, Passes::Manual][seed as usize % 2];
        let settings = Settings::default().with_clock(clock[seed as usize % 3]).with_passes(passes);
        let mut live = Match::with_settings(rules, seed, settings).unwrap();
        // The copy is stored and loaded now and then, and must go on to answer as the live one does.
        let (mut copy, mut now, generator) = (live.clone(), 0, &mut Generator::new(seed));
        for step in moves {
            now += u64::from(step.picks[1] % 700);
            assert_eq!(live.tick(Millis(now)), copy.tick(Millis(now)));
            let (before, (seat, request)) = (live.clone(), step.request(&live));
            shown("Request", &request);
            let answer = live.request(seat, request.clone()).map(<[_]>::to_vec);
            assert_eq!(answer, copy.request(seat, request.clone()).map(<[_]>::to_vec));
            if let Err(refusal) = &answer {
                shown("RefusalData", refusal);
                assert_eq!(live, before);
            }
            if generator.below(8) == 0 {
                copy = stored_and_loaded(&copy, generator);
            }
            assert_eq!(copy, live);

            let viewers = [Player::First.into(), Player::Second.into(), Viewer::Spectator];
            let snapshot = live.snapshot(generator.pick(viewers).unwrap());
            shown("Snapshot", &snapshot);
            assert_eq!(
                snapshot.legal.is_empty(),
                snapshot.turn.map(Viewer::Player) != Some(snapshot.viewer)
            );
            let mut seen = seen.borrow_mut();
            seen.insert(format!("{} {}", json!(request)["type"], answer.is_ok()));
            seen.extend(snapshot.result.map(|result| result.reason));
            seen.extend((snapshot.round > 1).then(|| "rematch".into()));
        }
    });
    // The moves must reach all that the property is about.
    let requests =
        "name place remove move turn sheet fill ready layout action resign offer accept decline";
    let both_ways =
        requests.split(' ').flat_map(|name| [true, false].map(|ok| format!("\"{name}\" {ok}")));
    for wanted in
        both_ways.chain(["rematch", "timeout", "agreed-draw", "all-down", "resign"].map(Into::into))
    {
        assert!(seen.borrow().contains(&wanted), "no {wanted} in {seen:?}");
    }
}
