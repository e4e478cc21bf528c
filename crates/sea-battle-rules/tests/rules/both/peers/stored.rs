//! Stored peers.

use crate::both::{Hidden, Planes};
use crate::text::mutated;
use grid_core::hidden::peers::{Peer, Phase, Verdict};
use sea_battle_rules::{Generator, Rules as Sea};
use serde_json::{Value, from_str, from_value, json};

/// Each has the two sides of a game in which a call is on its way, then both at a fair end, then a
/// side that protested and timed out.
const SEA: &str = include_str!("../../../fixtures/v1/peers.json");
const PLANES: &str = include_str!("../../../fixtures/v1/plane-peers.json");

fn assert_opens<R: Hidden>(text: &str) {
    let peers: [Peer<R>; 5] = from_str(text).unwrap();
    assert_eq!(json!(peers), from_str::<Value>(text).unwrap());
    let [one, other, finished, _, protester] = peers;
    assert!(matches!(finished.verdict(), Some(Verdict::Fair { .. })));
    assert!(matches!(protester.verdict(), Some(Verdict::Foul { .. })));
    // What each side sends is not stored, so this holds only while the commitments are made as then.
    let mut peers = [one, other];
    assert!(peers[1].sent().starts_with(peers[0].received()));
    assert!(peers[0].sent().starts_with(peers[1].received()));
    assert!(super::exchange(&mut peers).iter().all(|events| events.len() == 1));
    assert!(peers.iter().any(|peer| peer.phase() == Phase::Calling));
}

#[test]
fn version_1_peers_open_and_play_on() {
    assert_opens::<Sea>(SEA);
    assert_opens::<Planes>(PLANES);
}

#[test]
fn a_peer_of_another_version_or_game_or_with_a_false_step_is_refused() {
    let edited = |pointer: &str, value| {
        let mut peer = from_str::<Value>(SEA).unwrap()[0].take();
        *peer.pointer_mut(pointer).unwrap() = value;
        from_value::<Peer<Sea>>(peer).unwrap_err().to_string()
    };
    assert!(edited("/version", json!(2)).contains("format version 2"));
    assert!(edited("/peer", json!("planes")).contains("not of `sea-battle`"));
    assert!(edited("/steps/1", json!("resign")).starts_with("step 2: it is not the"));
    assert!(edited("/steps/1/receive/body/coin", json!("7")).contains("its coin is not"));
}

#[test]
fn no_mutated_peer_panics_a_deserializer() {
    // The order of the keys would otherwise depend on the features of `serde_json`.
    let mut peer = from_str::<Value>(SEA).unwrap()[4].take();
    peer.sort_all_objects();
    let (generator, peer) = (&mut Generator::new(1), peer.to_string());
    let opened = (0..2400).filter(|_| from_str::<Peer<Sea>>(&mutated(&peer, generator)).is_ok());
    let opened = opened.count();
    assert!((5..300).contains(&opened), "{opened}");
}
