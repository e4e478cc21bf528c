//! The rules again, on sheets of characters.

use crate::{bomb, options, sheet};
use plane_rules::*;
use std::collections::BTreeSet;

/// Each cell of a plane, with its `H` or `x`.
type Drawn = BTreeSet<(usize, usize, char)>;

fn single_planes(rules: &Rules) -> BTreeSet<Drawn> {
    let mut rows: Vec<Vec<char>> =
        rules.shape().to_string().split('/').map(|it| it.chars().collect()).collect();
    let mut all = BTreeSet::new();
    for _ in 0..4 {
        rows =
            (0..rows[0].len()).map(|it| rows.iter().rev().map(|row| row[it]).collect()).collect();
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
    let has =
        |mark| planes.iter().any(|it| it.contains(&(at.row().into(), at.column().into(), mark)));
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

#[test]
fn answers_and_odds_agree_with_brute_force() {
    let generator = &mut Generator::new(1);
    for rules in options(sheet("8x7", 2)) {
        let singles = single_planes(&rules);
        let apart =
            |a: &Drawn, b: &Drawn| a.iter().all(|a| b.iter().all(|b| (a.0, a.1) != (b.0, b.1)));
        let pairs = singles.iter().flat_map(|a| singles.iter().map(move |b| [a, b]));
        let layouts: Vec<_> = pairs.filter(|[a, b]| a < b && apart(a, b)).collect();
        for shots in [0, 3, 8, 30] {
            let mut game = Solo::random(&rules, generator).unwrap();
            bomb(&mut game, shots, generator);
            let _ = game.end(Ending::Abort);
            let hidden = [0, 1].map(|it| drawn(&rules, game.revealed().unwrap().pieces()[it]));
            let agrees = |layout: &[&Drawn; 2]| {
                game.chart().shots().iter().all(|shot| {
                    answer(layout, shot.at) == shot.answer
                        && shot.shown.is_none_or(|plane| layout.contains(&&drawn(&rules, plane)))
                })
            };
            assert!(hidden.iter().all(|it| singles.contains(it)) && agrees(&hidden.each_ref()));
            let (odds, left): (_, Vec<_>) = (
                Odds::new(game.chart()).unwrap(),
                layouts.iter().filter(|it| agrees(it)).collect(),
            );
            assert_eq!(odds.layouts(), Count::Exact(left.len() as u128));
            for at in rules.size().cells().map(Coord::from) {
                let share = |told| {
                    left.iter().filter(|it| answer(&it[..], at) == told).count() as f64
                        / left.len() as f64
                };
                assert!((odds.head(at) - share(Answer::Kill)).abs() < 1e-12);
                assert!((odds.body(at) - share(Answer::Hurt)).abs() < 1e-12);
            }
        }
    }
}
