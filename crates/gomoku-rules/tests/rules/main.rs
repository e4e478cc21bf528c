//! The rules against known answers, a naive reference and the laws.

#[cfg(feature = "bot")]
mod bot;
#[path = "../common/mod.rs"]
mod common;
#[cfg(feature = "bot")]
mod engine;
mod forbidden;
mod formats;
mod hostile;
mod laws;
mod lengths;
mod openings;
mod play;
mod positions;
mod properties;
mod reference;
mod refusals;
#[cfg(feature = "bot")]
mod review;
mod stored;
mod threats;
#[cfg(feature = "bot")]
mod vcf;
#[cfg(feature = "bot")]
mod vct;

use gomoku_rules::formats::move_list;
use gomoku_rules::{
    Action, Color, Game, Generator, Gomoku, History, Opening, Passing, Penalty, Point, PointSet,
    Position, Rules, Setup, Size, Variant,
};

fn point(text: &str) -> Point {
    text.parse().unwrap()
}

fn action(text: &str) -> Action {
    text.parse().unwrap()
}

fn position(text: &str) -> Position {
    text.parse().unwrap()
}

fn sized(rules: Rules, width: usize, height: usize) -> Rules {
    rules.with_size(Size::new(width, height).unwrap()).unwrap()
}

fn history(rules: Rules, moves: &str) -> History<Gomoku> {
    move_list::parse(moves, &rules.into()).unwrap()
}

fn played(rules: Rules, moves: &str) -> Gomoku {
    history(rules, moves).game().clone()
}

/// A game from a position, on the position's size.
fn set_up(rules: Rules, text: &str) -> Gomoku {
    let start = position(text);
    Gomoku::start(&Setup::new(rules.with_size(start.size()).unwrap(), start)).unwrap()
}

fn refusal(game: &Gomoku, text: &str) -> String {
    game.check(action(text)).unwrap_err().to_string()
}

/// Stones strewn over a board, so many in a hundred points for the side to move and the other.
fn strewn(size: Size, [own, other]: [u32; 2], generator: &mut Generator) -> Position {
    let to_move = generator.pick(Color::ALL).copied().unwrap();
    let mut stones = [PointSet::new(); 2];
    for point in PointSet::full(size) {
        match generator.below(100) {
            draw if draw < own => stones[to_move as usize].insert(point),
            draw if draw < own + other => stones[to_move.other() as usize].insert(point),
            _ => {}
        }
    }
    Position::new(size, stones[0], stones[1], to_move).unwrap()
}

/// Any variant with any options, and any opening rule or set-up stones.
fn any_setup(generator: &mut Generator) -> Setup {
    let size = Size::new(5 + generator.below(7) as usize, 5 + generator.below(7) as usize).unwrap();
    let opening = generator.pick(Opening::ALL).filter(|_| generator.below(2) == 0);
    let rules = Rules::from(*generator.pick(Variant::ALL).unwrap())
        .with_penalty(*generator.pick(Penalty::ALL).unwrap())
        .with_passing(*generator.pick(Passing::ALL).unwrap())
        .with_move_limit(Some(generator.below(160) as u16).filter(|&limit| limit < 60))
        .with_opening(opening.copied().unwrap_or_default())
        .unwrap();
    Setup::random_opening(
        rules.with_size(size).unwrap_or(rules),
        generator.below(4) as usize,
        generator,
    )
}

/// A game of random actions, in which passes are common. It may stop at any point.
fn any_history(generator: &mut Generator) -> History<Gomoku> {
    let mut history = History::<Gomoku>::start(&any_setup(generator)).unwrap();
    let longest = generator.pick([12, 30, 300]).unwrap();
    for _ in 0..generator.below(longest) {
        let passed = generator.below(8) == 0 && history.play(Action::Pass).is_ok();
        if let Some(action) = generator.pick(history.legal_actions()).filter(|_| !passed) {
            history.play(action).unwrap();
        }
    }
    history
}
