//! What a peer refuses at once.

use super::{exchange, pair, reloaded};
use crate::both::{Hidden, Planes, choose};
use crate::{at, cases, choices, reference, rules, variants};
use proptest::prelude::*;
use proptest::sample::select;
use sea_battle_rules::peers::*;
use sea_battle_rules::*;
use std::collections::HashSet;

/// A peer whose turn it is, and its opponent.
fn begun(rules: &Rules) -> [Peer; 2] {
    let mut peers = pair(rules, 1);
    exchange(&mut peers);
    peers.sort_by_key(|peer| peer.phase() != Phase::Calling);
    peers
}

fn next(peer: &Peer, body: Body) -> Message {
    Message { number: peer.received().len(), body }
}

fn answers(peer: &Peer, shots: &str) -> Message {
    next(peer, Body::Answers(shots.split(' ').map(|shot| shot.parse().unwrap()).collect()))
}

/// The code of a refusal, which must change nothing.
fn refused<T>(peer: &Peer, request: impl FnOnce(&mut Peer) -> Result<T, PeerError>) -> String {
    let mut tried = peer.clone();
    let refusal = request(&mut tried).err().expect("a refusal").refusal();
    assert_eq!(&tried, peer);
    refusal.code().into()
}

#[test]
fn an_answer_must_tell_just_what_the_rules_say() {
    let cells = Rules::AMERICAN.with_fleet("2,1".parse().unwrap()).with_sinking(Sinking::Cells);
    for (rules, told) in [
        (cells, "A1=sunk1"),
        (cells, "A1=sunk:A1"),
        (cells, "A1=sunk1:A2"),
        (cells, "A1=sunk2:A1-A2"),
        (cells, "A1=hit:A1-A2"),
        (cells.with_sinking(Sinking::Length), "A1=sunk1:A1"),
        (Rules::RUSSIAN, "A1=sunk9:A1-A9"),
        (Rules::RUSSIAN.with_repeats(Repeats::Wasted), "A1=repeat"),
    ] {
        let [mut peer, _] = begun(&rules);
        peer.call(at("A1")).unwrap();
        let message = answers(&peer, told);
        assert_eq!(refused(&peer, |peer| peer.receive(&message)), "impossible-answer", "{told}");
    }
}

#[test]
fn an_answer_that_earlier_ones_rule_out_is_refused_and_a_protest_stands_without_a_reveal() {
    let [mut peer, other] = begun(&Rules::RUSSIAN);
    peer.call(at("E5")).unwrap();
    peer.receive(&answers(&peer, "E5=hit")).unwrap();
    peer.call(at("F6")).unwrap();
    assert_eq!(refused(&peer, |peer| peer.protest(&answers(peer, "F6=miss"))), "no-foul");
    assert_eq!(refused(&peer, |peer| peer.receive(&answers(peer, "F6=hit"))), "impossible-answer");
    peer.protest(&answers(&peer, "F6=hit")).unwrap();
    // What was already on its way is passed over.
    assert_eq!(peer.receive(&next(&peer, Body::Call(at("A1")))), Ok(None));
    peer.time_out().unwrap();
    let foul = Foul::ImpossibleAnswers(vec!["F6=hit".parse().unwrap()]);
    assert_eq!(reloaded(&peer).verdict(), Some(&Verdict::Foul { by: other.seat(), foul }));
    assert_eq!(peer.record(), None);
}

#[test]
fn after_a_protest_only_one_salvo_of_messages_and_the_reveal_are_kept() {
    let [mut peer, _] = begun(&Rules::SALVO);
    let call = |peer: &Peer| next(peer, Body::Call(at("A1")));
    peer.protest(&call(&peer)).unwrap();
    for _ in 0..6 {
        assert_eq!(peer.receive(&call(&peer)), Ok(None));
    }
    assert_eq!(refused(&peer, |peer| peer.receive(&call(peer))), "game-over");
    assert_eq!(refused(&peer, |peer| peer.protest(&call(peer))), "game-over");

    // A peer that was stored with more still opens whole.
    let mut stored = serde_json::json!(peer);
    stored["steps"].as_array_mut().unwrap().push(serde_json::json!({"receive": call(&peer)}));
    let longer: Peer = serde_json::from_value(stored).unwrap();
    assert_eq!(longer.received().len(), peer.received().len() + 1);

    peer.receive(&next(&peer, Body::Reveal { pieces: vec![], salt: 0.into() })).unwrap();
    assert_eq!(peer.phase(), Phase::Over);
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn an_answer_is_refused_exactly_when_no_fleet_gives_it(
        rules in select(variants(rules("4x3", "2,2,1"))),
        seed: u64,
        choices in choices(24),
        lie in select(&[Answer::Miss, Answer::Hit, Answer::Sunk(Some(1)), Answer::Sunk(Some(2)), Answer::Repeat]),
    ) {
        let (fleets, choices) = (reference::all_fleets(&rules), &mut choices.into_iter());
        let mut peers = pair(&rules, seed);
        exchange(&mut peers);
        while let Some(mover) = peers.iter().position(|peer| peer.phase() == Phase::Calling) {
            let view = peers[mover].view().unwrap();
            peers[mover].call(choose(&view, choices)).unwrap();
            let call = peers[mover].sent().last().unwrap().clone();
            if let Some((truth, before)) = peers[1 - mover].receive(&call).unwrap().unwrap().shots().split_last() {
                let told = [before, &[Shot::new(truth.at, lie)]].concat();
                let all = [view.chart(peers[mover].seat()).shots(), &told].concat();
                let withholds = rules.shows_pieces() && matches!(lie, Answer::Sunk(_));
                let is_possible = !withholds && fleets.iter().any(|fleet| reference::agrees(fleet, &all));
                let message = next(&peers[mover], Body::Answers(told));
                prop_assert_eq!(peers[mover].clone().receive(&message).is_ok(), is_possible);
            }
            exchange(&mut peers);
        }
    }
}

#[test]
fn messages_may_come_twice_but_not_early_or_changed() {
    let [mut mover, mut other] = begun(&Rules::SALVO);
    mover.call(at("A1")).unwrap();
    mover.call(at("A2")).unwrap();
    assert_eq!(refused(&other, |peer| peer.receive(&mover.sent()[3])), "out-of-order");
    let events =
        mover.sent().iter().chain(mover.sent()).flat_map(|message| other.receive(message).unwrap());
    assert_eq!(events.count(), 2);
    let changed = Message { number: 2, body: Body::Call(at("B1")) };
    assert_eq!(refused(&other, |peer| peer.receive(&changed)), "out-of-order");
    assert_eq!(
        refused(&other, |peer| peer.receive(&next(peer, Body::Call(at("A2"))))),
        "already-called"
    );
}

#[test]
fn each_request_out_of_place_has_its_code() {
    let [fresh, _] = pair(&Rules::RUSSIAN, 1);
    let [mut mover, waiter] = begun(&Rules::RUSSIAN);
    let sent = |peer: &Peer, body| refused(peer, |peer| peer.receive(&next(peer, body)));
    let Body::Commit { terms, seat, .. } = fresh.sent()[0].body.clone() else { unreachable!() };
    let (layout, coin) = ([1; 32].into(), [2; 32].into());
    let commit = |version| Body::Commit { version, terms: terms.clone(), seat, layout, coin };
    assert_eq!(
        [sent(&fresh, commit(2)), sent(&fresh, commit(1))],
        ["unknown-version", "same-seat"]
    );
    assert_eq!(sent(&fresh, fresh.sent()[0].body.clone()), "copied-commitment");
    assert_eq!(sent(&fresh, Body::Coin(1.into())), "unexpected-message");
    assert_eq!(sent(&mover, Body::Call(at("A1"))), "unexpected-message");
    assert_eq!(sent(&waiter, Body::Call(at("K1"))), "off-board");
    for peer in [&fresh, &waiter] {
        assert_eq!(refused(peer, |peer| peer.call(at("A1"))), "out-of-turn");
        assert_eq!(refused(peer, Peer::resign), "out-of-turn");
    }
    assert_eq!(refused(&mover, |peer| peer.call(at("K1"))), "off-board");
    assert_eq!(refused(&mover, Peer::time_out), "no-foul");
    mover.call(at("A1")).unwrap();
    assert_eq!(refused(&mover, |peer| peer.call(at("A2"))), "out-of-turn");
    for told in ["A2=miss", "A1=miss A2=miss"] {
        assert_eq!(
            refused(&mover, |peer| peer.receive(&answers(peer, told))),
            "unexpected-message"
        );
    }
    mover.time_out().unwrap();
    assert_eq!(mover.verdict(), Some(&Verdict::Foul { by: waiter.seat(), foul: Foul::Silence }));
    assert_eq!(refused(&mover, |peer| peer.receive(&answers(peer, "A1=miss"))), "game-over");
    assert_eq!(refused(&mover, Peer::time_out), "game-over");
    let fouls =
        [Foul::OtherRules, Foul::FalseCoin, Foul::BrokenCommitment, Foul::Silence, Foul::NoReveal];
    assert_eq!(
        fouls.map(|foul| foul.refusal().code().to_owned()),
        ["different-rules", "false-coin", "broken-commitment", "silence", "no-reveal"]
    );
}

#[test]
fn other_rules_have_other_terms() {
    let sea = [Rules::presets(), Rules::variants()].concat();
    let planes = [Planes::presets(), Planes::variants()].concat();
    let terms: HashSet<_> =
        sea.iter().map(Terms::terms).chain(planes.iter().map(Terms::terms)).collect();
    assert_eq!(terms.len(), sea.len() + planes.len());
}
