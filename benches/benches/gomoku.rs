//! Gomoku beside `figrid-board`, on crowded Renju positions with black to move.

use criterion::Criterion;
use figrid_board::board::{self as peer, RuleSet};
use gomoku_rules::{
    Budget, Color, Generator, Gomoku, Point, Position, Rules, Variant, VctSolver, playout,
};
use std::hint::black_box;

const FORBIDDEN: &str =
    include_str!("../../crates/gomoku-rules/tests/fixtures/renju-forbidden.tsv");
const PATTERNED: &str = include_str!("../../crates/gomoku-rules/tests/fixtures/deep-threes.txt");
const VCF: &str = include_str!("../../crates/gomoku-rules/tests/fixtures/vcf.tsv");
const VCT: &str = include_str!("../../crates/gomoku-rules/tests/fixtures/vct.tsv");

/// The positions in the first `columns` columns of a table.
fn positions(table: &str, columns: usize) -> Vec<Position> {
    let rows = table.lines().filter(|line| !line.starts_with('#'));
    rows.map(|row| row.split('\t').take(columns).collect::<Vec<_>>().join("/").parse().unwrap())
        .collect()
}

fn index(point: Point) -> usize {
    peer::to_idx(point.row().into(), point.column().into())
}

fn peer_board(position: &Position) -> peer::Board {
    let mut board = peer::Board::new();
    board.set_rule_set(RuleSet::Renju);
    for (color, stone) in [(Color::White, peer::Stone::White), (Color::Black, peer::Stone::Black)] {
        for point in position.stones(color) {
            board.side_to_move = stone;
            board.make_move(index(point));
        }
    }
    board.side_to_move = peer::Stone::Black;
    board
}

/// Neither side keeps an answer from one scan to the next.
fn scans(criterion: &mut Criterion) {
    let positions = positions(FORBIDDEN, 2);
    let boards: Vec<_> = positions.iter().map(peer_board).collect();
    let theirs = || -> usize {
        let scan = |board: &peer::Board| {
            let empty = (0..peer::NUM_CELLS).filter(|&cell| board.is_empty(cell));
            empty.filter(|&cell| board.is_forbidden_for_side_to_move(cell)).count()
        };
        black_box(&boards).iter().map(scan).sum()
    };
    let ours = || -> usize {
        black_box(&positions)
            .iter()
            .map(|position| position.forbidden(black_box(Variant::Renju)).len())
            .sum()
    };
    assert_eq!(ours(), theirs());
    let mut group = benches::group(criterion, "forbidden scan", positions.len() as u64);
    group.bench_function("figrid-board", |b| b.iter(theirs));
    group.bench_function("ours", |b| b.iter(ours));
}

/// The slowest kind of position: 26×26, with threes that depend on each other.
fn patterned_scans(criterion: &mut Criterion) {
    let mut group = benches::group(criterion, "forbidden scan of patterned threes", 1);
    for (position, variant) in positions(PATTERNED, 1).iter().zip([Variant::Renju, Variant::Omok]) {
        group.bench_function(variant.name(), |b| b.iter(|| black_box(position).forbidden(variant)));
    }
}

/// Every empty point of each position.
fn moves(criterion: &mut Criterion) {
    let with_moves = |position: Position| (position.empty().iter().collect::<Vec<_>>(), position);
    let mut ours: Vec<_> = positions(FORBIDDEN, 2).into_iter().take(50).map(with_moves).collect();
    let count = ours.iter().map(|(points, _)| points.len() as u64).sum();
    let mut group = benches::group(criterion, "win check, play and undo", count);
    group.bench_function("ours", |b| {
        b.iter(|| {
            let (variant, mut wins) = (black_box(Variant::Renju), 0);
            for (points, position) in &mut ours {
                for &point in points.iter() {
                    wins += u32::from(position.wins(point, variant));
                    position.play(point).unwrap();
                    black_box(&mut *position).undo(point);
                }
            }
            wins
        });
    });
}

/// Through the checked `Game` interface, with the legal actions listed at every turn.
fn games(criterion: &mut Criterion) {
    let generator = &mut Generator::new(1);
    let mut group = benches::group(criterion, "random gomoku games", 1);
    for (name, rules) in [("freestyle", Rules::FREESTYLE), ("renju", Rules::RENJU)] {
        group.bench_function(name, |b| b.iter(|| playout(&mut Gomoku::new(rules), generator)));
    }
}

fn vcf(criterion: &mut Criterion) {
    let positions = positions(VCF, 3);
    let mut group = benches::group(criterion, "shortest vcf", positions.len() as u64);
    group.bench_function("ours", |b| {
        b.iter(|| {
            positions.iter().filter_map(|position| position.vcf(Variant::Renju).unwrap()).count()
        });
    });
}

/// The wins of a table, each by a new solver. `GRID_DATA` gives the whole table in place of a slice.
fn vct(criterion: &mut Criterion) {
    let whole = std::env::var("GRID_DATA").map(|data| format!("{data}/gomoku/vct.tsv"));
    let table = whole.map_or(VCT.into(), |path| std::fs::read_to_string(path).unwrap());
    let wins: Vec<_> = table.lines().filter(|row| row.contains("\tyes\t")).collect();
    let positions = positions(&wins.join("\n"), 3);
    let solve = |position| {
        let line = VctSolver::default().solve(position, Variant::Renju, 10, &mut Budget::default());
        line.unwrap().unwrap().len()
    };
    let mut group = benches::group(criterion, "vct within 10 attacks", positions.len() as u64);
    group.bench_function("ours", |b| b.iter(|| positions.iter().map(solve).sum::<usize>()));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    scans(&mut criterion);
    patterned_scans(&mut criterion);
    moves(&mut criterion);
    games(&mut criterion);
    vcf(&mut criterion);
    vct(&mut criterion);
    criterion.final_summary();
}
