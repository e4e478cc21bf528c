//! The twin test: two matches that differ only in the second seat's secrets look the same to
//! everyone else.

use crate::moves::{check, tables};
use crate::shown;
use grid_games::snapshot::{Event, Phase};
use grid_games::{
    AnyEngine, Budget, Generator, Level, Limits, Match, Player, Refusal, Request, Viewer,
};
use std::{cell::RefCell, collections::BTreeSet};

/// The twins' seeds differ too, so the first seat must not draw from them.
fn draws_at_random(request: &Request) -> bool {
    matches!(request, Request::Fill {} | Request::Layout { pieces: None })
}

fn answer(game: &mut Match, seat: Player, request: &Request) -> Result<Vec<Event>, Refusal> {
    Ok(game.request(seat, request.clone())?.iter().map(Event::from).collect())
}

fn assert_advice_is_the_same(twins: &[Match; 2]) {
    let seat = Player::First;
    let [hints, other] = twins
        .each_ref()
        .map(|game| game.hint(seat, &mut Default::default(), &mut Limits::new(20_000).with_top(3)));
    assert_eq!(hints, other);
    hints.map_or_else(|refusal| shown("RefusalData", &refusal), |hints| shown("Hints", &hints));
    let [heat, other] = twins.each_ref().map(|game| game.heat(seat, &mut Budget::new(20_000)));
    assert_eq!(heat, other);
    heat.iter().for_each(|heat| shown("Heat", heat));
    let [choice, other] = twins.each_ref().map(|game| {
        let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(1));
        game.bot_request(seat, Level::Hard, engine, generator, &mut Limits::new(20_000))
    });
    assert_eq!(choice, other);
}

#[test]
fn snapshots_refusals_and_hints_hold_no_secret_in_any_phase() {
    let hidden: Vec<_> =
        tables().into_iter().filter(|rules| rules.info().hides.is_some()).collect();
    let phases = RefCell::new(BTreeSet::new());
    check(&hidden, 4, |rules, seed, moves| {
        let mut twins = [seed, !seed].map(|seed| Match::new(rules.clone(), seed).unwrap());
        let generator = &mut Generator::new(seed);
        for step in moves {
            let (seat, mut request) = step.request(&twins[0]);
            if seat == Player::First && draws_at_random(&request) && !rules.is_solo() {
                request = Request::Layout { pieces: rules.random_layout(&[], generator).ok() };
            }
            let mut next = twins.clone();
            let [one, other] = next.each_mut().map(|game| answer(game, seat, &request));
            let is_ready = |game: &Match| !game.waits_for(Player::Second);
            match (seat, &one, &other) {
                // An answer to a shot, and being ready, are the second seat's to tell.
                (_, Ok(one), Ok(other)) if one != other => continue,
                (Player::Second, ..) if is_ready(&next[0]) != is_ready(&next[1]) => continue,
                (Player::Second, ..) => {}
                (Player::First, ..) => {
                    assert_eq!(one, other);
                    assert_eq!(twins[0].preview(seat, &request), twins[1].preview(seat, &request));
                    twins[0].preview(seat, &request).iter().for_each(|held| shown("Preview", held));
                }
            }
            twins = next;
            one.iter().flatten().for_each(|event| shown("Event", event));
            one.err().iter().for_each(|refusal| shown("RefusalData", refusal));

            for viewer in [Player::First.into(), Viewer::Spectator] {
                let mut snapshots = twins.each_ref().map(|game| game.snapshot(viewer));
                shown("Snapshot", &snapshots[0]);
                // The end of a game that was played shows both layouts, and nothing else may differ.
                for snapshot in snapshots
                    .iter_mut()
                    .filter(|_| twins[0].is_over() && twins[0].history().is_ok())
                {
                    snapshot.boards.retain(|board| board.owner == Some(Player::First));
                }
                assert_eq!(snapshots[0], snapshots[1]);
            }
            assert_eq!(format!("{:?}", twins[0]), format!("{:?}", twins[1]));
            if generator.below(16) == 0 {
                assert_advice_is_the_same(&twins);
            }
            let secrets = twins.each_ref().map(|game| game.snapshot(Player::Second));
            if secrets[0] != secrets[1] {
                let has_shots = secrets[0].events.len() > 3 || secrets[0].phase != Phase::Playing;
                phases.borrow_mut().extend(has_shots.then(|| format!("{:?}", secrets[0].phase)));
            }
        }
    });
    assert_eq!(phases.borrow().len(), 3, "the twins differed only in {phases:?}");
}
