//! The laws that every game keeps, and what gomoku's arrays hold.

use crate::{action, any_setup, played, sized};
use gomoku_rules::{
    Action, Encode, Game, Generator, Gomoku, Opening, Passing, PointSet, Rules, Setup, Size,
    Variant, Viewer,
};
use grid_core::laws::Laws;

pub fn check(games: u32, setup: impl Fn(&mut Generator) -> Setup) {
    let others = "z26 pass take-black take-white add-two offer-ten declare-0 declare-1 declare-8 \
        declare-9 declare-12 declare-13";
    let points = PointSet::full(Size::of::<16, 16>()).into_iter().map(Action::Place);
    let laws = Laws::<Gomoku>::new(setup, points.chain(others.split_whitespace().map(action)));
    let laws = laws.with_games(games);
    for result in [laws.check(), laws.check_encoding(), laws.check_samples()] {
        result.unwrap_or_else(|violation| panic!("{violation}"));
    }
}

#[test]
fn the_laws_hold_for_every_preset() {
    // The limit stops each game early, and the smallest board's are played to the end.
    let shortened = |rules: Rules| rules.with_move_limit(Some(24)).into();
    Rules::PRESETS.iter().for_each(|&(_, rules)| check(1, |_| shortened(rules)));
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_laws_hold_for_every_preset() {
    Rules::PRESETS.iter().for_each(|&(_, rules)| check(2, |_| rules.into()));
}

#[test]
fn the_laws_hold_under_every_opening() {
    check_openings(Variant::ALL.iter().cycle().skip(2).zip(Opening::ALL));
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_laws_hold_for_every_variant_under_every_opening() {
    for variant in Variant::ALL {
        check_openings(Opening::ALL.iter().map(|opening| (variant, opening)));
    }
}

fn check_openings<'a>(pairs: impl Iterator<Item = (&'a Variant, &'a Opening)>) {
    for (&variant, &opening) in pairs {
        // The limit leaves the time to the openings. Other tests play whole games.
        let rules = Rules::from(variant).with_move_limit(Some(12));
        check(2, |_| rules.with_opening(opening).unwrap().into());
    }
}

#[test]
fn the_laws_hold_for_any_options_and_set_up_stones() {
    check(4, any_setup);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_laws_hold_for_any_options_and_set_up_stones() {
    check(40, any_setup);
}

#[test]
fn the_laws_hold_on_the_smallest_and_the_largest_boards() {
    check(3, |_| sized(Rules::RENJU, 5, 5).into());
    check(1, |_| sized(Rules::OMOK, 26, 26).with_move_limit(Some(5)).into());
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_laws_hold_on_the_smallest_and_the_largest_boards() {
    check(8, |_| sized(Rules::RENJU, 5, 5).into());
    check(1, |_| sized(Rules::OMOK, 26, 26).with_move_limit(Some(20)).into());
}

/// The sum of each plane, with a whole plane counted as 1.
fn plane_sums(game: &Gomoku) -> Vec<f32> {
    let view = game.view(Viewer::Spectator);
    let mut planes = vec![0.0; Gomoku::encoding(&view).observation_len()];
    Gomoku::observe(&view, &mut planes).unwrap();
    let sum = |plane: &[f32]| {
        if plane.iter().all(|&value| value == plane[0]) { plane[0] } else { plane.iter().sum() }
    };
    planes.chunks(225).map(sum).collect()
}

#[test]
fn the_planes_hold_what_the_documentation_says() {
    let rules = Rules::RENJU.with_passing(Passing::Allowed).with_move_limit(Some(16));
    let passed = played(rules, "f8 a1 g8 a3 h6 a5 h7 pass");
    assert_eq!(plane_sums(&passed), [4.0, 3.0, 218.0, 1.0, 1.0, 1.0, 0.5]);

    let rules = Rules::RENJU.with_opening(Opening::Yamaguchi).unwrap();
    let declared = played(rules, "h8 h9 h7 declare-6");
    assert_eq!(
        plane_sums(&declared),
        [1.0, 2.0, 222.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.0, 0.5, 5.0 / 11.0]
    );
    let offering = played(rules, "h8 h9 h7 declare-6 take-black h6 i8 i9 i10");
    assert_eq!(plane_sums(&offering)[7..], [3.0, 1.0, 0.25, 3.0 / 11.0]);
    assert_eq!(
        Gomoku::action_at(&offering.view(Viewer::Spectator), 241),
        Some(Action::Declare(12))
    );
}
