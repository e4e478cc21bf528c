//! The tree search that plays any game.

use crate::connect_four::{ConnectFour, after};
use grid_core::*;

fn analyze(game: &ConnectFour, limits: Limits) -> Analysis<u8> {
    Mcts::<ConnectFour>::default().analyze(&game.view(Viewer::Spectator), &mut { limits }).unwrap()
}

/// By plain minimax: whether a seat wins within so many moves of its own.
fn wins_within(game: &ConnectFour, seat: Player, moves: u32) -> bool {
    let wins = |column, moves| {
        let mut next = game.clone();
        next.play(column).is_ok() && wins_within(&next, seat, moves)
    };
    match game.status().turn() {
        None => game.status().winner() == Some(seat),
        Some(_) if moves == 0 => false,
        Some(mover) if mover == seat => game.legal_actions().any(|column| wins(column, moves - 1)),
        Some(_) => game.legal_actions().all(|column| wins(column, moves)),
    }
}

#[test]
fn an_open_three_is_a_proved_win_and_the_search_then_ends() {
    let analysis = analyze(&after(&[2, 2, 3, 3]), Limits::unlimited());
    let best = &analysis.moves[0];
    assert!([1, 4].contains(&best.action));
    assert_eq!((best.value, best.exact, best.line.len()), (Value::WinIn(2), true, 3));
}

#[test]
fn every_proof_agrees_with_minimax() {
    let (generator, mut proofs) = (&mut Generator::new(1), [0; 3]);
    for _ in 0..150 {
        let mut game = after(&[]);
        let mut past = Vec::new();
        while let Some(column) = generator.pick(game.legal_actions()) {
            past.push(game.clone());
            game.play(column).unwrap();
        }
        let empty = 42 - past.len() as u32 + 3;
        let game = &past[past.len() - 3];
        let mover = game.status().turn().unwrap();
        for ranked in analyze(game, Limits::new(1_500).with_top(7)).moves {
            let mut next = game.clone();
            next.play(ranked.action).unwrap();
            let (kind, holds) = match (ranked.value, ranked.exact) {
                (Value::WinIn(moves), true) => (0, wins_within(&next, mover, moves - 1)),
                (Value::LossIn(moves), true) => (1, wins_within(&next, mover.other(), moves)),
                (Value::Score(0), true) => {
                    (2, !Player::ALL.iter().any(|&seat| wins_within(&next, seat, empty)))
                }
                (Value::Score(score), false) => (2, score.abs() <= 1000),
                other => panic!("{other:?}"),
            };
            assert!(holds, "{ranked:?} in {game:?}");
            proofs[kind] += 1;
        }
    }
    assert!(proofs.iter().all(|&count| count > 20), "{proofs:?}");
}

#[test]
fn each_limit_ends_the_search_with_legal_moves() {
    let game = after(&[0; 6]);
    let stopped = analyze(&game, Limits::unlimited().with_top(9).until(|| true));
    assert_eq!((stopped.moves.len(), stopped.depth), (6, 0));
    assert_eq!(analyze(&game, Limits::unlimited().with_depth(2)).depth, 2);
    let few = analyze(&game, Limits::new(5_000).with_memory(0));
    assert!((5_000..5_010).contains(&few.nodes) && few.moves[0].line.len() == 1);
    assert_eq!(analyze(&game, Limits::new(5_000)), analyze(&game, Limits::new(5_000)));
}

#[test]
fn medium_beats_easy_and_easy_beats_random_play() {
    let generator = &mut Generator::new(2);
    for (stronger, weaker) in [(Level::Easy, None), (Level::Medium, Some(Level::Easy))] {
        let wins = Player::ALL.iter().cycle().take(8).filter(|&&seat| {
            let mut game = after(&[]);
            while let Some(mover) = game.status().turn() {
                let (view, limits) = (game.view(mover), &mut Limits::unlimited());
                let column = match if mover == seat { Some(stronger) } else { weaker } {
                    Some(level) => {
                        Mcts::<ConnectFour>::default().choose(&view, level, generator, limits)
                    }
                    None => generator.pick(game.legal_actions()),
                };
                game.play(column.unwrap()).unwrap();
            }
            game.status().winner() == Some(seat)
        });
        assert!(wins.count() >= 7, "{stronger}");
    }
}

#[test]
fn nothing_is_proved_where_a_layout_is_hidden() {
    use sea_battle_rules::{Duel, Rules};
    let rules = Rules::RUSSIAN.with_size(Size::of::<2, 1>()).with_fleet("1".parse().unwrap());
    let duel = Duel::random(&rules, &mut Generator::new(1)).unwrap();
    let view = duel.view(duel.status().turn().unwrap());
    let analysis = Mcts::<Duel>::default().analyze(&view, &mut Limits::new(2_000).with_top(2));
    assert!(analysis.unwrap().moves.iter().map(|ranked| ranked.exact).eq([false; 2]));
}
