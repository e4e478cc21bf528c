//! Peers whose messages are JSON.

use grid_games::serde_json::json;
use grid_games::*;

fn pair() -> [Peer; 2] {
    let rules = json!({"size": "4x3", "fleet": "2,1", "turns": "salvo"});
    let rules = AnyRules::from_json("sea-battle", &rules).unwrap();
    [(Player::First, ["A1-A2", "C4"]), (Player::Second, ["B3-B4", "A1"])].map(|(seat, pieces)| {
        Peer::new(rules.clone(), seat, &pieces.map(String::from), (seat.index() as u64).into())
            .unwrap()
    })
}

fn exchange(peers: &mut [Peer; 2]) {
    for to in [0, 1, 0, 1, 0] {
        for message in peers[1 - to].sent() {
            peers[to].receive(&message).unwrap();
        }
    }
}

#[test]
fn peers_see_what_a_match_would_show_and_can_be_stored_at_each_step() {
    let mut peers = pair();
    assert_eq!(peers[0].snapshot(), None);
    exchange(&mut peers);
    while let Some(caller) = peers.iter_mut().find(|peer| peer.phase() == PeerPhase::Calling) {
        caller.call(&caller.snapshot().unwrap().legal[0]).unwrap();
        assert_eq!(Peer::load(&json!(caller)).as_ref(), Ok(&*caller));
        exchange(&mut peers);
    }
    let refereed = Match::load(&peers[0].record().unwrap(), 0).unwrap();
    for peer in &peers {
        let (shown, expected) = (peer.snapshot().unwrap(), refereed.snapshot(peer.seat()));
        assert_eq!(
            peer.verdict().unwrap().outcome,
            expected.result.as_ref().map(|end| end.outcome)
        );
        assert_eq!(shown, expected);
    }
}

#[test]
fn a_false_coin_is_refused_and_can_be_protested() {
    let [mut ada, bo] = pair();
    ada.receive(&bo.sent()[0]).unwrap();
    assert_eq!(ada.receive(&json!({"number": 1})).unwrap_err().code(), "malformed");
    let coin = json!({"number": 1, "body": {"coin": "7"}});
    assert_eq!(ada.receive(&coin).unwrap_err().code(), "false-coin");
    ada.protest(&coin).unwrap();
    let foul = ada.verdict().unwrap().foul.unwrap();
    assert_eq!((foul.by, foul.refusal.code()), (Player::Second, "false-coin"));
}
