//! Random requests, legal or not, for the property tests.

use grid_games::{
    AnyRules, Cell, Match, Offer, Player, Request, catalogue::GAMES, serde_json::json,
};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};

/// Every preset, and small or unusual rules whose games end soon.
pub fn tables() -> Vec<AnyRules> {
    let names = GAMES.iter().flat_map(|game| [Some(game.name), game.solo].map(|name| (name, game)));
    let presets = names.flat_map(|(name, game)| {
        game.presets.iter().filter_map(move |preset| Some((name?, json!(preset.name))))
    });
    let others = [
        ("reversi", json!({"size": 4, "centre": "parallel"})),
        ("gomoku", json!({"size": 5, "passing": "allowed", "move_limit": 12})),
        ("gomoku", json!({"preset": "renju", "opening": "taraguchi-10", "penalty": "loses"})),
        ("gomoku", json!({"size": 7, "opening": "swap2"})),
        (
            "planes",
            json!({"size": 4, "planes": 2, "shape": "H./xx", "reveal": "plane", "equal_turns": true}),
        ),
        ("sea-battle", json!({"size": "4x3", "fleet": "2,1", "repeats": "wasted"})),
        ("sea-battle", json!({"preset": "salvo", "size": 4, "fleet": "2,2,1", "sinking": "cells"})),
        ("sea-battle-solo", json!({"size": 3, "fleet": "2"})),
    ];
    presets.chain(others).map(|(game, rules)| AnyRules::from_json(game, &rules).unwrap()).collect()
}

/// Numbers that become a request once the match is known. They shrink towards legal actions.
#[derive(Clone, Copy, Debug)]
pub struct Move {
    pub kind: u8,
    pub seat: Player,
    pub picks: [u16; 2],
}

/// Runs a property under each of some rules, on a seed and a list of moves.
pub fn check(tables: &[AnyRules], cases: u32, property: impl Fn(AnyRules, u64, &[Move])) {
    let one = (0..48u8, any::<bool>(), any::<[u16; 2]>()).prop_map(|(kind, second, picks)| Move {
        kind,
        seat: Player::ALL[usize::from(second)],
        picks,
    });
    let strategy = (any::<u64>(), proptest::collection::vec(one, 0..120));
    let config = Config { cases, failure_persistence: None, ..Config::default() };
    for (rules, seed) in tables.iter().zip(1..) {
        let config = Config { rng_seed: RngSeed::Fixed(seed), ..config.clone() };
        let run = TestRunner::new(contextualize_config(config)).run(&strategy, |(seed, moves)| {
            property(rules.clone(), seed, &moves);
            Ok(())
        });
        run.unwrap_or_else(|failure| panic!("under {rules:?}: {failure}"));
    }
}

impl Move {
    /// Half of the moves take the game on. The others are as likely to be refused as not.
    pub fn request(self, game: &Match) -> (Player, Request) {
        let snapshot = game.snapshot(self.seat);
        let (board, [first, second]) = (&snapshot.boards[0], self.picks);
        let cell = |pick: u16| {
            let [row, column] = pick.to_le_bytes();
            let at =
                Cell::new(row % (board.rows.len() as u8 + 1), column % board.columns.len() as u8);
            at.and_then(|at| board.name(at))
                .unwrap_or(["z26", "?", "pass"][usize::from(pick) % 3].into())
        };
        let own = |pick: u16| {
            let piece = board.pieces.get(usize::from(pick) % (board.pieces.len() + 1));
            piece.map_or(cell(pick), |piece| piece.cells[0].clone())
        };
        let offer = [Offer::Takeback, Offer::Draw, Offer::Rematch][usize::from(first) % 3];
        let names = || {
            board
                .pieces
                .iter()
                .skip(usize::from(first) % 2)
                .map(|piece| piece.name.clone())
                .collect()
        };
        let request = match (self.kind, game.legal_actions()) {
            (..24, legal) if !legal.is_empty() => {
                let action = legal[usize::from(first) % legal.len()].to_string();
                return (snapshot.turn.unwrap(), Request::Action { action });
            }
            (..12, _) if game.is_over() => Request::Offer { offer: Offer::Rematch },
            (..3, _) => Request::Layout { pieces: None },
            (..6 | 33, _) => Request::Fill {},
            (..9 | 24, _) => Request::Ready {},
            (..15 | 25, _) => Request::Place {
                cell: cell(first),
                turns: second.into(),
                length: (second % 5 == 0).then_some((second % 7).into()),
            },
            (..18 | 26, _) => {
                Request::Move { from: own(first), to: cell(second), turns: first.into() }
            }
            (..20 | 27, _) => Request::Turn { cell: own(first) },
            (..22 | 28, _) => Request::Remove { cell: own(first) },
            (22 | 29, _) => Request::Sheet { pieces: names() },
            (23 | 30, _) => Request::Layout { pieces: Some(names()) },
            (31, _) => {
                Request::Name { name: ["Ann", "李", "a\u{1b}[2J"][usize::from(first) % 3].into() }
            }
            (32 | 34, _) if second % 3 == 0 => Request::Resign {},
            (..37, _) => Request::Action { action: cell(first) },
            (..42, _) => Request::Offer { offer },
            (..46, _) => Request::Accept {
                offer: snapshot.offer.filter(|_| second % 4 > 0).map_or(offer, |open| open.offer),
            },
            _ => Request::Decline { offer },
        };
        (self.seat, request)
    }
}
