//! The rules again, on sheets of characters.

use crate::{bomb, options, sheet};
use plane_rules::*;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::{RngSeed, TestCaseResult};
use std::collections::BTreeSet;

/// Each cell of a plane, with its `H` or `x`.
type Drawn = BTreeSet<(usize, usize, char)>;

fn single_planes(rules: &Rules) -> BTreeSet<Drawn> {
    let mut rows: Vec<Vec<char>> =
        rules.shape().to_string().split('/').map(|row| row.chars().collect()).collect();
    let mut all = BTreeSet::new();
    for _ in 0..4 {
        rows = (0..rows[0].len())
            .map(|column| rows.iter().rev().map(|row| row[column]).collect())
            .collect();
        for top in 0..(usize::from(rules.size().height()) + 1).saturating_sub(rows.len()) {
            for left in 0..(usize::from(rules.size().width()) + 1).saturating_sub(rows[0].len()) {
                let marks = (top..).zip(&rows).flat_map(|(row, marks)| {
                    (left..).zip(marks).map(move |(column, &mark)| (row, column, mark))
                });
                all.insert(marks.filter(|cell| cell.2 != '.').collect());
            }
        }
    }
    all
}

fn answer(planes: &[&Drawn], at: Coord) -> Answer {
    let has = |mark| {
        planes.iter().any(|plane| plane.contains(&(at.row().into(), at.column().into(), mark)))
    };
    match (has('H'), has('x')) {
        (true, _) => Answer::Kill,
        (_, true) => Answer::Hurt,
        _ => Answer::Miss,
    }
}

fn drawn(rules: &Rules, plane: Plane) -> Drawn {
    let mark = |at: Coord| {
        (at.row().into(), at.column().into(), if at == plane.head() { 'H' } else { 'x' })
    };
    rules.cells(plane).map(mark).collect()
}

/// Checks a game's answers, and the odds after them, against every pair of planes.
fn check_against_brute_force(mut game: Solo) -> TestCaseResult {
    let rules = *game.rules();
    let singles = single_planes(&rules);
    let apart = |a: &Drawn, b: &Drawn| a.iter().all(|a| b.iter().all(|b| (a.0, a.1) != (b.0, b.1)));
    let pairs = singles.iter().flat_map(|a| singles.iter().map(move |b| [a, b]));
    let _ = game.end(Ending::Abort);
    let (chart, layout) = (game.chart(), game.revealed().unwrap());
    let hidden = [0, 1].map(|index| drawn(&rules, layout.pieces()[index]));
    let agrees = |layout: &[&Drawn; 2]| {
        chart.shots().iter().all(|shot| {
            answer(layout, shot.at) == shot.answer
                && shot.shown.is_none_or(|plane| layout.contains(&&drawn(&rules, plane)))
        })
    };
    prop_assert!(hidden.iter().all(|plane| singles.contains(plane)) && agrees(&hidden.each_ref()));
    prop_assert_eq!(layout.audit(chart), Ok(()));
    prop_assert_eq!(Chart::parse(&rules, &chart.to_string()), Ok(chart.clone()));
    let left: Vec<_> = pairs.filter(|[a, b]| a < b && apart(a, b)).filter(agrees).collect();
    let odds = Odds::new(chart).unwrap();
    prop_assert_eq!(odds.layouts(), Count::Exact(left.len() as u128));
    for at in rules.size().cells().map(Coord::from) {
        let share = |told| {
            left.iter().filter(|pair| answer(&pair[..], at) == told).count() as f64
                / left.len() as f64
        };
        prop_assert!((odds.head(at) - share(Answer::Kill)).abs() < 1e-12);
        prop_assert!((odds.body(at) - share(Answer::Hurt)).abs() < 1e-12);
    }
    Ok(())
}

#[test]
fn answers_and_odds_agree_with_brute_force() {
    let generator = &mut Generator::new(1);
    for rules in options(sheet("8x7", 2)) {
        for shots in [0, 3, 8, 30] {
            let mut game = Solo::random(&rules, generator).unwrap();
            bomb(&mut game, shots, generator);
            check_against_brute_force(game).unwrap();
        }
    }
}

/// Any drawing within three rows and columns, joined up or not.
fn any_shape() -> impl Strategy<Value = Shape> {
    (any::<[bool; 9]>(), 0..9usize).prop_map(|(body, head)| {
        let mark =
            |cell: usize| if cell == head { "H" } else { [".", "x"][usize::from(body[cell])] };
        let row = |row: usize| [0, 1, 2].map(|column| mark(3 * row + column)).concat();
        [0, 1, 2].map(row).join("/").parse().unwrap()
    })
}

/// Two planes of any shape under any options, on a sheet that has room for them.
fn any_layout() -> impl Strategy<Value = Layout> {
    let options = select(options(sheet("1", 2)).collect::<Vec<_>>());
    (options, any_shape(), 2..=6usize, 2..=5usize, any::<u64>()).prop_filter_map(
        "the planes fit",
        |(rules, shape, width, height, seed)| {
            let rules = rules.with_shape(shape).with_size(Size::new(width, height).ok()?);
            Layout::random(&rules, &mut Generator::new(seed)).ok()
        },
    )
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 64,
        max_shrink_iters: 4096,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_shape_gives_the_answers_and_odds_of_brute_force(
        layout in any_layout(),
        choices in prop::collection::vec(any::<Index>(), 0..16),
    ) {
        let mut game = Solo::new(layout);
        for choice in choices {
            let legal: Vec<_> = game.legal_actions().collect();
            if !legal.is_empty() {
                game.play(*choice.get(&legal)).unwrap();
            }
        }
        check_against_brute_force(game)?;
    }

    #[test]
    fn a_shape_reads_back_and_covers_just_its_cells(shape in any_shape(), heading in select(Heading::ALL)) {
        prop_assert_eq!(shape.to_string().parse(), Ok(shape));
        let (rules, plane) = (sheet("5", 1).with_shape(shape), Plane::new("C3".parse().unwrap(), heading));
        let covered = rules.size().cells().map(Coord::from).filter(|&at| rules.covers(plane, at));
        let cells: CellSet<Coord> = rules.cells(rules.normal(plane)).collect();
        prop_assert_eq!((covered.collect(), shape.cell_count()), (cells, cells.len()));
    }
}
