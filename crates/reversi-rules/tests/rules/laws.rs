use crate::all_rules;
use grid_core::laws::Laws;
use reversi_rules::*;

#[test]
fn every_preset_and_size_keeps_the_laws() {
    let squares = Size::of::<11, 11>().cells().map(|cell| Action::Place(cell.into()));
    let candidates: Vec<Action> = squares.chain([Action::Pass, "z26".parse().unwrap()]).collect();
    for rules in all_rules() {
        let setup = |generator: &mut Generator| {
            Setup::random_opening(rules, 5 * generator.below(2) as usize, generator)
        };
        let laws = Laws::<Reversi>::new(setup, candidates.clone()).with_games(3);
        laws.check().and(laws.check_encoding()).and(laws.check_samples()).unwrap();
    }
}

#[test]
fn listing_and_playing_moves_allocates_nothing() {
    for rules in all_rules() {
        let (game, mut generator) = (Reversi::new(rules), Generator::new(1));
        let allocations =
            allocation_counter::measure(|| _ = playout(&mut game.clone(), &mut generator));
        assert_eq!(allocations.count_total, 0);
    }
}

#[test]
fn a_random_opening_never_ends_the_game() {
    for (rules, seed) in all_rules().zip(0..) {
        assert!(
            !Setup::random_opening(rules, usize::MAX, &mut Generator::new(seed)).start.is_over()
        );
    }
}

#[test]
fn observations_are_from_the_side_to_move() {
    let mut planes = [0.0; 192];
    Reversi::observe(&crate::played("f5").view(Viewer::Spectator), &mut planes).unwrap();
    assert_eq!(
        planes.chunks(64).map(|plane| plane.iter().sum()).collect::<Vec<f32>>(),
        [1.0, 4.0, 59.0]
    );
    assert_eq!(planes[27], 1.0);
}

#[test]
fn squares_keep_their_row_and_column_and_sort_row_by_row() {
    use reversi_rules::Square;
    let places: Vec<_> = (0..26).flat_map(|row| (0..26).map(move |column| (row, column))).collect();
    let squares: Vec<_> =
        places.iter().flat_map(|&(row, column)| Square::new(row, column)).collect();
    assert!(squares.iter().map(|square| (square.row(), square.column())).eq(places));
    assert!(squares.is_sorted_by(|one, next| one < next));
}
