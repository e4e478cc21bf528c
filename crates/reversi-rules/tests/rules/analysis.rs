use crate::{any_rules, cases, played, positions, random_game};
use grid_core::Direction;
use proptest::prelude::*;
use reversi_rules::{Color, Position, Square, Symmetry};

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn a_stable_disc_never_flips(rules in any_rules(), seed: u64) {
        let positions = positions(&random_game(rules, seed));
        for (index, position) in positions.iter().enumerate() {
            for &color in Color::ALL {
                let stable = position.stable(color);
                let mut later = positions[index..].iter().flat_map(|next| next.children().map(|(_, child)| child).chain([*next]));
                prop_assert!(stable.is_empty() || later.all(|next| (stable - next.discs(color)).is_empty()), "{position:#}");
            }
        }
    }

    #[test]
    fn corners_and_the_edge_runs_from_them_are_stable(rules in any_rules(), seed: u64) {
        let (size, a1) = (rules.size(), Square::new(0, 0).unwrap());
        for position in positions(&random_game(rules, seed)) {
            for symmetry in Symmetry::ALL {
                let edge = [a1].into_iter().chain(size.ray(a1.into(), Direction::Right).map(Square::from));
                let mut edge = edge.map(|square| square.transformed(symmetry, size).unwrap()).peekable();
                if let Some(color) = position.get(*edge.peek().unwrap()) {
                    let stable = position.stable(color);
                    prop_assert!(edge.take_while(|&square| position.get(square) == Some(color)).all(|square| stable.contains(square)));
                }
            }
        }
    }

    #[test]
    fn the_frontier_is_the_discs_beside_an_empty_square(rules in any_rules(), seed: u64) {
        for position in positions(&random_game(rules, seed)) {
            let touch = |a: Square, b: Square| a.row().abs_diff(b.row()) <= 1 && a.column().abs_diff(b.column()) <= 1;
            let discs = position.discs(Color::Black).iter();
            let beside = discs.filter(|&disc| position.empty().iter().any(|empty| touch(disc, empty)));
            prop_assert_eq!(position.frontier(Color::Black), beside.collect());
        }
    }

    #[test]
    fn symmetries_commute_with_moves_and_share_a_canonical_form(rules in any_rules(), seed: u64, index in 0..8usize) {
        let symmetry = Symmetry::ALL[index];
        for (game, action) in random_game(rules, seed).steps().step_by(5) {
            let (position, image) = (game.position(), game.position().transformed(symmetry));
            let moved = image.after(action.transformed(symmetry, rules.size()).unwrap());
            prop_assert_eq!(moved, position.after(action).map(|child| child.transformed(symmetry)));
            let (canonical, by) = position.canonical();
            prop_assert_eq!((image.canonical().0, position.transformed(by)), (canonical, canonical));
            prop_assert_eq!(image.key() == position.key(), image == *position);
        }
    }
}

#[test]
fn firmness_counts_directions_of_own_colour_to_the_edge() {
    let position: Position = "XXXX XXXX XXXO XXXX O".parse().unwrap();
    let firmness = |square: &str| position.firmness(square.parse().unwrap());
    assert_eq!(
        ["a1", "b2", "b3", "d3", "e1"].map(firmness),
        [Some(8), Some(8), Some(7), Some(3), None]
    );
}

#[test]
fn the_key_tells_the_side_to_move() {
    let position = *played("d3c3b3b2f5a3a1c1").game().position();
    assert_ne!(position.key(), position.after(reversi_rules::Action::Pass).unwrap().key());
}
