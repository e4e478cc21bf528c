//! Reversi beside `magpie`. Both sides draw their random moves from the same generator.
//!
//! `magpie` has only a move-by-move API, so a row marked "bulk call" is not like for like.

use criterion::Criterion;
use magpie::othello as peer;
use reversi_rules::{Backend, Budget, Generator, Goal, Position, Reversi, playout};
use std::hint::black_box;

const GAMES: u32 = 1000;

fn peer_perft(board: &peer::Board, stone: peer::Stone, depth: u32) -> u64 {
    let moves = board.moves_for(stone);
    if depth == 1 {
        return moves.count_set().max(1).into();
    }
    if moves.is_empty() {
        let over = board.moves_for(stone.flip()).is_empty();
        return if over { 1 } else { peer_perft(board, stone.flip(), depth - 1) };
    }
    let leaves = |square| {
        let mut child = board.clone();
        child.play(stone, square);
        peer_perft(&child, stone.flip(), depth - 1)
    };
    moves.hot_bits().map(leaves).sum()
}

/// The same walk as the peer's, with each move checked and played by `Position::play`.
fn perft_by_play(position: &Position, depth: u32) -> u64 {
    if depth == 1 || position.is_over() {
        return position.moves().len().max(1) as u64;
    }
    let leaves = |action| {
        let mut child = *position;
        child.play(action).unwrap();
        perft_by_play(&child, depth - 1)
    };
    position.legal_actions().map(leaves).sum()
}

/// The same again, with the positions of `children` passed by value, so that they stay in registers.
fn perft_by_children(position: Position, depth: u32) -> u64 {
    if depth == 1 || position.is_over() {
        return position.moves().len().max(1) as u64;
    }
    position.children().map(|(_, child)| perft_by_children(child, depth - 1)).sum()
}

/// On its unchecked `Board`, which is its fastest way.
fn peer_board_game(generator: &mut Generator) -> bool {
    let (mut board, mut stone, mut passes) = (peer::Board::standard(), peer::Stone::Black, 0);
    while passes < 2 {
        passes += 1;
        if let Some(square) = generator.pick(board.moves_for(stone).hot_bits()) {
            board.play(stone, square);
            passes = 0;
        }
        stone = stone.flip();
    }
    board.bits_for(peer::Stone::Black).count_set() > board.bits_for(peer::Stone::White).count_set()
}

fn peer_checked_game(generator: &mut Generator) -> peer::Status {
    let mut game = peer::Game::new();
    while game.status() == peer::Status::Progressing {
        match generator.pick(game.moves().hot_bits()) {
            Some(square) => game.play(square).unwrap(),
            None => game.pass_turn(),
        }
    }
    game.status()
}

fn perft(criterion: &mut Criterion) {
    const LEAVES: u64 = 212_258_800;
    let mut group = benches::group(criterion, "perft 11", LEAVES);
    group.bench_function("magpie, move by move", |b| {
        b.iter(|| {
            assert_eq!(
                peer_perft(&peer::Board::standard(), peer::Stone::Black, black_box(11)),
                LEAVES
            )
        });
    });
    group.bench_function("ours, move by move", |b| {
        b.iter(|| assert_eq!(perft_by_play(&Position::default(), black_box(11)), LEAVES));
    });
    group.bench_function("ours, move by move, children", |b| {
        b.iter(|| assert_eq!(perft_by_children(Position::default(), black_box(11)), LEAVES));
    });
    for (name, backend) in
        [("ours, bulk call", Backend::Fastest), ("ours, bulk call, portable", Backend::Portable)]
    {
        let leaves =
            || Position::default().perft_on(backend, black_box(11), &mut Budget::unlimited());
        group.bench_function(name, |b| b.iter(|| assert_eq!(leaves(), Ok(LEAVES))));
    }
}

fn games(criterion: &mut Criterion) {
    let generator = &mut Generator::new(1);
    let mut group = benches::group(criterion, "random games, batch", GAMES.into());
    group.bench_function("magpie, move by move", |b| {
        b.iter(|| (0..GAMES).filter(|_| peer_board_game(generator)).count())
    });
    group.bench_function("ours, bulk call", |b| {
        b.iter(|| Position::default().playouts(Goal::Most, GAMES, generator))
    });
    group.finish();

    let mut group = benches::group(criterion, "random games, checked", 1);
    group.bench_function("magpie", |b| b.iter(|| peer_checked_game(generator)));
    group.bench_function("ours", |b| b.iter(|| playout(&mut Reversi::default(), generator)));
}

fn main() {
    let mut criterion = Criterion::default().configure_from_args();
    perft(&mut criterion);
    games(&mut criterion);
    criterion.final_summary();
}
