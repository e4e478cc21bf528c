//! Play between honest peers.

mod cheats;
mod refusals;
mod stored;

use super::{Hidden, Planes, choose, drawn};
use crate::{cases, choices};
use grid_core::hidden::peers::{Peer, Phase, Verdict};
use grid_core::hidden::{Duel, Event, View};
use proptest::prelude::*;
use proptest::sample::Index;
use sea_battle_rules::{Ending, Game, History, Player, Rules as Sea, Seed, Status};

fn pair<R: Hidden>(rules: &R, seed: u64) -> [Peer<R>; 2] {
    [Player::First, Player::Second].map(|seat| {
        let own = seed ^ (seat.index() as u64) << 63;
        Peer::new(drawn(rules, own), seat, Seed::from(own))
    })
}

/// Carries messages both ways until none is left, and returns each side's events.
fn exchange<R: Hidden>(peers: &mut [Peer<R>; 2]) -> [Vec<Event<R>>; 2] {
    let mut events = [vec![], vec![]];
    let waiting = |peers: &[Peer<R>; 2], to: usize| {
        peers[1 - to].sent().get(peers[to].received().len()).map(|message| (to, message.clone()))
    };
    while let Some((to, message)) = waiting(peers, 0).or_else(|| waiting(peers, 1)) {
        events[to].extend(peers[to].receive(&message).unwrap());
    }
    events
}

/// Through JSON with its keys reordered, and through a binary format.
fn reloaded<T: serde::Serialize + serde::de::DeserializeOwned + Eq + std::fmt::Debug>(
    value: &T,
) -> T {
    let mut json = serde_json::json!(value);
    json.sort_all_objects();
    let loaded: T = serde_json::from_value(json).unwrap();
    assert_eq!(&loaded, value);
    assert_eq!(&postcard::from_bytes::<T>(&postcard::to_allocvec(value).unwrap()).unwrap(), value);
    loaded
}

/// Plays a game through peers and through a duel, and compares all that either side sees.
fn assert_equals_the_duel<R: Hidden>(
    rules: &R,
    seed: u64,
    choices: Vec<Index>,
    resign_at: Option<usize>,
    store_every: usize,
) {
    let (mut peers, mut choices) = (pair(rules, seed), choices.into_iter());
    exchange(&mut peers);
    let layouts = peers.each_ref().map(|peer| peer.layout().clone());
    let setup = grid_core::hidden::DuelSetup::new(layouts, peers[0].view().unwrap().first());
    let mut duel = History::<Duel<R>>::start(&setup).unwrap();
    while let Some(shooter) = duel.status().turn() {
        let (step, mover) = (duel.actions().len(), &mut peers[shooter.index()]);
        let mut own = None;
        let due = if resign_at == Some(step) {
            mover.resign().unwrap();
            duel.end(Ending::Resign(shooter)).map(|()| vec![])
        } else {
            let at = choose(&mover.view().unwrap(), &mut choices);
            own = mover.call(at).unwrap();
            duel.play(at).map(|event| vec![event])
        };
        if step % store_every == 0 {
            peers = reloaded(&peers);
            reloaded::<View<R>>(&peers[shooter.index()].view().unwrap());
        }
        let mut events = exchange(&mut peers);
        events[shooter.index()].extend(own);
        assert_eq!(events, [due.clone().unwrap(), due.unwrap()]);
        assert!(peers.iter().all(|peer| peer.view() == Some(duel.view(peer.seat()))));
    }
    let Status::Over { outcome, reason } = duel.status() else { unreachable!() };
    for peer in reloaded(&peers) {
        assert_eq!(
            (peer.phase(), peer.verdict()),
            (Phase::Over, Some(&Verdict::Fair { outcome, reason }))
        );
        assert_eq!(peer.record(), Some(duel.record()));
    }
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn honest_peers_play_the_duel(
        sea in Sea::any(),
        planes in Planes::any(),
        seed: u64,
        choices in choices(60),
        resign_at in proptest::option::weighted(0.2, 0..20usize),
        store_every in 9..40usize,
    ) {
        assert_equals_the_duel(&sea, seed, choices.clone(), resign_at, store_every);
        assert_equals_the_duel(&planes, seed, choices, resign_at, store_every);
    }
}

#[test]
fn every_preset_is_played_between_peers() {
    Sea::presets().iter().for_each(|rules| assert_equals_the_duel(rules, 1, vec![], None, 99));
    Planes::presets().iter().for_each(|rules| assert_equals_the_duel(rules, 1, vec![], None, 99));
}

#[test]
fn either_secret_alone_decides_the_toss_evenly() {
    let layout = drawn(&crate::rules("2", "1"), 1);
    for varied in [0, 1] {
        let firsts = (1..=200).filter(|&secret| {
            let secret = |seat: Player| Seed::from(if seat.index() == varied { secret } else { 0 });
            let mut peers = [Player::First, Player::Second]
                .map(|seat| Peer::new(layout.clone(), seat, secret(seat)));
            exchange(&mut peers);
            peers[0].phase() == Phase::Calling
        });
        assert!((75..=125).contains(&firsts.count()));
    }
}

#[test]
fn nothing_sent_before_the_end_tells_two_agreeing_layouts_apart() {
    let rules = crate::rules("4", "2");
    let [one, other] = ["D1-D2", "D3-D4"].map(|ship| {
        let mut peers = pair(&rules, 1);
        peers[0] = Peer::new(crate::layout(&rules, ship), Player::First, Seed::from(7));
        exchange(&mut peers);
        for _ in 0..6 {
            let mover = peers.iter_mut().find(|peer| peer.phase() == Phase::Calling).unwrap();
            mover.call(choose(&mover.view().unwrap(), &mut std::iter::empty())).unwrap();
            exchange(&mut peers);
        }
        (peers[0].sent()[1..].to_vec(), peers[1].view(), format!("{:?}", peers[0]))
    });
    assert_eq!(one, other);
}
