//! What a front end needs to draw a sheet and to place by hand.

use super::{Hidden, Planes, choose, drawn, duel};
use crate::{at, cases, choices, rules};
use grid_core::hidden::{Builder, Layout, Pose};
use proptest::prelude::*;
use proptest::sample::Index;
use proptest::test_runner::TestCaseResult;
use sea_battle_rules::{CellSet, CellState, Chart, Coord, Game, Orientation, PlaceError, Player};
use sea_battle_rules::{Rules as Sea, Touching, Viewer};

#[derive(Clone, Copy, Debug)]
enum Request {
    Place,
    Move,
    Turn,
    Lift,
}

fn requests() -> impl Strategy<Value = Vec<(Request, [Index; 4])>> {
    let kinds = [Request::Place, Request::Place, Request::Move, Request::Turn, Request::Lift];
    prop::collection::vec((prop::sample::select(kinds.to_vec()), any::<[Index; 4]>()), 0..40)
}

/// Checks a preview against the distances between cells, and against `place`.
fn check_preview<R: Hidden>(builder: &Builder<R>, pose: Pose<R>) -> TestCaseResult {
    let (rules, preview) = (builder.rules(), builder.preview(pose));
    let signed = |at: Coord| (at.row() as i8, at.column() as i8);
    let on_sheet: Vec<_> = preview.cells.iter().map(signed).collect();
    let is_inside = |&(row, column): &(i8, i8)| {
        (0..rules.size().height() as i8).contains(&row)
            && (0..rules.size().width() as i8).contains(&column)
    };
    prop_assert_eq!(on_sheet.len() + preview.off_board.len(), pose.length);
    prop_assert!(on_sheet.iter().all(is_inside) && !preview.off_board.iter().any(is_inside));
    let is_too_near = |taken: &Coord| {
        let (row, column) = signed(*taken);
        on_sheet.iter().map(|own| (own.0.abs_diff(row), own.1.abs_diff(column))).any(
            |(rows, columns)| match rules.touching() {
                Touching::Forbidden => rows.max(columns) <= 1,
                Touching::Corners => rows + columns <= 1,
                _ => rows + columns == 0,
            },
        )
    };
    let taken = builder.pieces().iter().flat_map(|&piece| rules.cells(piece));
    prop_assert_eq!(preview.in_the_way(), taken.filter(is_too_near).collect());
    prop_assert_eq!(preview.overlaps, preview.in_the_way() & preview.cells);
    let is_clear = preview.off_board.is_empty() && preview.in_the_way().is_empty();
    prop_assert_eq!(
        preview.piece.is_ok(),
        is_clear && builder.remaining().any(|left| left == pose.length)
    );
    if let Ok(piece) = preview.piece {
        prop_assert_eq!((rules.cells(piece).collect(), rules.pose(piece)), (preview.cells, pose));
    }
    Ok(())
}

fn check_placing<R: Hidden>(
    rules: &R,
    seed: u64,
    requests: &[(Request, [Index; 4])],
) -> TestCaseResult {
    let mut builder = Builder::from(&drawn(rules, seed));
    let (cells, lengths): (Vec<_>, Vec<_>) =
        (rules.size().cells().collect(), rules.lengths().collect());
    for &(request, [from, to, length, way]) in requests {
        let (from, to, before) =
            (Coord::from(*from.get(&cells)), Coord::from(*to.get(&cells)), builder.clone());
        let length = *length.get(&lengths);
        let pose = Pose::new(length, to, *way.get(rules.orientations(length)));
        check_preview(&builder, pose)?;
        let done = match request {
            Request::Place => builder.preview(pose).piece.and_then(|piece| builder.place(piece)),
            Request::Lift => builder.remove(from).map(drop).ok_or(PlaceError::NoPiece(from)),
            Request::Move | Request::Turn => {
                let moved = match request {
                    Request::Move => builder.move_piece(from, to, pose.orientation),
                    _ => builder.turn_piece(from),
                };
                moved.map(|moved| {
                    let kept = |&piece| if rules.covers(piece, from) { moved } else { piece };
                    assert!(before.pieces().iter().map(kept).eq(builder.pieces().iter().copied()));
                })
            }
        };
        prop_assert!(done.is_ok() || builder == before);
        let again = Layout::new(rules, builder.pieces().iter().copied());
        prop_assert_eq!(again, builder.finish());
    }
    Ok(())
}

/// What a view calls water is empty, and what it calls a piece is one, in the true layout.
fn check_knowledge<R: Hidden>(rules: &R, seed: u64, choices: Vec<Index>) -> TestCaseResult {
    let (mut game, choices) = (duel(rules, seed), &mut choices.into_iter());
    let truth = game.view(Player::Second).layout(Player::Second).unwrap().clone();
    while choices.len() > 0 && !game.status().is_over() {
        let (view, own) = (game.view(Viewer::Spectator), game.view(Player::Second));
        let (chart, water) = (view.chart(Player::First), view.chart(Player::First).known_water());
        for at in rules.size().cells().map(Coord::from) {
            let (known, mark) = (view.piece_at(Player::Second, at), chart.get(at));
            let is_shown =
                rules.shows_pieces() && matches!(mark, CellState::Down | CellState::Shown);
            prop_assert!(known == truth.get(at) || (known.is_none() && !is_shown));
            prop_assert!(known.is_none() || (rules.shows_pieces() && mark != CellState::Unknown));
            prop_assert_eq!(
                (known, own.piece_at(Player::Second, at)),
                (chart.piece_at(at), truth.get(at))
            );
            prop_assert!(!water.contains(at) || truth.get(at).is_none());
            prop_assert!(water.contains(at) || mark != CellState::Water);
        }
        prop_assert_eq!(
            (game.calls_left(), chart.remaining().count()),
            (view.calls_left(), chart.pieces_left())
        );
        game.play(choose(&view, choices)).unwrap();
    }
    Ok(())
}

proptest! {
    #![proptest_config(cases(48))]

    #[test]
    fn ships_are_previewed_moved_and_turned_by_the_rules(rules in Sea::any(), seed: u64, requests in requests()) {
        check_placing(&rules, seed, &requests)?;
    }

    #[test]
    fn planes_are_previewed_moved_and_turned_by_the_rules(rules in Planes::any(), seed: u64, requests in requests()) {
        check_placing(&rules, seed, &requests)?;
    }

    #[test]
    fn a_view_knows_only_what_is_so(sea in Sea::any(), planes in Planes::any(), seed: u64, choices in choices(60)) {
        check_knowledge(&sea, seed, choices.clone())?;
        check_knowledge(&planes, seed, choices)?;
    }
}

#[test]
fn a_preview_names_the_cells_off_each_edge() {
    use plane_rules::Heading::*;
    let blank = Builder::new(&Planes::STANDARD);
    let off = |head, heading| blank.preview(Pose::new(10, at(head), heading)).off_board;
    assert_eq!([off("B5", Right), off("E2", Up)], [[(-1, 3)], [(5, -1)]]);
    assert_eq!([off("I5", Left), off("E9", Down)], [[(10, 5)], [(3, 10)]]);

    let largest = Builder::new(&rules("26", "3"));
    let preview = largest.preview(Pose::new(3, at("Z26"), Orientation::Down));
    assert_eq!(
        (preview.piece, preview.off_board),
        (Err(PlaceError::OffBoard), vec![(26, 25), (27, 25)])
    );
    for length in [0, 4, usize::MAX] {
        let pose = Pose::new(length, at("A1"), Orientation::Down).turned(largest.rules());
        assert_eq!(largest.preview(pose).piece, Err(PlaceError::NoneLeft(length)));
    }
}

#[test]
fn a_plane_turns_on_to_the_next_heading_that_fits() {
    let mut builder = Builder::new(&Planes::STANDARD);
    builder.place("E2-left".parse().unwrap()).unwrap();
    assert_eq!(builder.turn_piece(at("E2")), Err(PlaceError::OffBoard));
    builder.move_piece(at("E3"), at("E3"), plane_rules::Heading::Up).unwrap();
    let turns = [(); 3].map(|()| builder.turn_piece(at("E3")).unwrap().to_string());
    assert_eq!(turns, ["E3-down", "E3-left", "E3-up"]);
    assert_eq!(builder.turn_piece(at("A1")), Err(PlaceError::NoPiece(at("A1"))));
}

#[test]
fn known_water_rings_a_wreck_and_takes_the_corners_of_a_hit() {
    for (touching, water) in
        [(Touching::Forbidden, "A2 B2 C3"), (Touching::Corners, "A2"), (Touching::Allowed, "")]
    {
        let rules = rules("4", "2,1").with_touching(touching);
        let chart = Chart::parse(&rules, "A1=sunk B1=miss D4=hit").unwrap();
        assert_eq!(chart.known_water(), water.split_whitespace().map(at).collect::<CellSet<_>>());
    }
}
