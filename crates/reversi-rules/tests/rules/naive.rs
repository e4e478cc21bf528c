//! A board written straight from the rules, which the fast one must agree with.

use crate::{any_rules, cases, positions, random_game};
use proptest::prelude::*;
use reversi_rules::{Backend, Budget, Color, Generator, Goal, Position, Rules, Square};

#[derive(Clone, Debug, PartialEq)]
pub struct Naive {
    rows: Vec<Vec<Option<Color>>>,
    to_move: Color,
}

impl Naive {
    pub fn new(position: &Position) -> Self {
        Self {
            rows: position.rows().map(|row| row.map(|(_, disc)| disc).collect()).collect(),
            to_move: position.to_move(),
        }
    }

    fn at(&self, (row, column): (i32, i32)) -> Option<Color> {
        *self.rows.get(row as usize)?.get(column as usize)?
    }

    fn flips(&self, (row, column): (i32, i32)) -> Vec<(i32, i32)> {
        let mut flips = Vec::new();
        for (down, right) in [(-1, -1), (-1, 0), (-1, 1), (0, -1), (0, 1), (1, -1), (1, 0), (1, 1)]
        {
            let step = |count: i32| (row + count * down, column + count * right);
            let run: Vec<_> = (1..)
                .map(step)
                .take_while(|&at| self.at(at) == Some(self.to_move.other()))
                .collect();
            if self.at(step(run.len() as i32 + 1)) == Some(self.to_move) {
                flips.extend(run);
            }
        }
        flips
    }

    fn moves(&self) -> Vec<(i32, i32)> {
        let side = self.rows.len() as i32;
        let squares = (0..side * side).map(|index| (index / side, index % side));
        squares.filter(|&at| self.at(at).is_none() && !self.flips(at).is_empty()).collect()
    }

    fn passed(&self) -> Self {
        Self { to_move: self.to_move.other(), ..self.clone() }
    }

    fn children(&self) -> Vec<Self> {
        let place = |at| {
            let mut next = self.passed();
            for (row, column) in self.flips(at).into_iter().chain([at]) {
                next.rows[row as usize][column as usize] = Some(self.to_move);
            }
            next
        };
        let children: Vec<_> = self.moves().into_iter().map(place).collect();
        if children.is_empty() && !self.passed().moves().is_empty() {
            vec![self.passed()]
        } else {
            children
        }
    }

    fn perft(&self, depth: u32) -> u64 {
        if depth == 0 {
            1
        } else {
            self.children().iter().map(|child| child.perft(depth - 1)).sum::<u64>().max(1)
        }
    }

    /// The final margin for the side to move, by plain minimax.
    pub fn minimax(&self, goal: Goal) -> i32 {
        self.children().iter().map(|child| -child.minimax(goal)).max().unwrap_or_else(|| {
            let count =
                |disc| self.rows.concat().into_iter().filter(|&found| found == disc).count() as i32;
            let lead = count(Some(self.to_move)) - count(Some(self.to_move.other()));
            (lead + lead.signum() * count(None)) * if goal == Goal::Most { 1 } else { -1 }
        })
    }
}

proptest! {
    #![proptest_config(cases(100))]

    #[test]
    fn the_fast_board_agrees_on_random_play(rules in any_rules(), seed: u64) {
        let indices = |square: Square| (square.row().into(), square.column().into());
        for position in positions(&random_game(rules, seed)) {
            let naive = Naive::new(&position);
            prop_assert_eq!(position.moves().iter().map(indices).collect::<Vec<_>>(), naive.moves());
            prop_assert_eq!(position.children().map(|(_, child)| Naive::new(&child)).collect::<Vec<_>>(), naive.children());
            prop_assert_eq!(position.is_over(), naive.children().is_empty());
            prop_assert_eq!(position.mobility(position.to_move().other()), naive.passed().moves().len());
            for square in position.moves() {
                prop_assert_eq!(position.flips(square).len(), naive.flips(indices(square)).len());
            }
            if position.is_over() {
                prop_assert_eq!(position.margin(rules.goal()), naive.minimax(rules.goal()));
            }
        }
    }

    #[test]
    fn perft_agrees_near_the_end_where_passes_are_common(seed: u64, depth in 0..8u32) {
        let position = positions(&random_game(Rules::OTHELLO, seed)).into_iter().nth_back(6).unwrap();
        for backend in [Backend::Fastest, Backend::Portable] {
            prop_assert_eq!(position.perft_on(backend, depth, &mut Budget::unlimited()), Ok(Naive::new(&position).perft(depth)));
        }
    }

    #[test]
    fn both_backends_play_the_same_random_games(seed: u64, from in 0..9usize, games in 0..40u32) {
        let position = positions(&random_game(Rules::OTHELLO, seed)).into_iter().step_by(7).take(from + 1).next_back().unwrap();
        let tally = |backend| position.playouts_on(backend, Goal::Most, games, &mut Generator::new(seed));
        let fastest = tally(Backend::Fastest);
        prop_assert_eq!(fastest, tally(Backend::Portable));
        prop_assert_eq!(fastest.wins + fastest.draws + fastest.losses, games);
    }

    #[test]
    fn random_games_average_what_uniform_play_expects(rules in any_rules(), seed: u64) {
        fn moments(position: Position, goal: Goal) -> (f64, f64) {
            let children: Vec<_> = position.children().map(|(_, child)| moments(child, goal)).collect();
            let (margin, count) = (f64::from(position.margin(goal)), children.len() as f64);
            let mean = |(sum, squares), &(mean, square)| (sum - mean / count, squares + square / count);
            if children.is_empty() { (margin, margin * margin) } else { children.iter().fold((0.0, 0.0), mean) }
        }
        let position = positions(&random_game(rules, seed)).into_iter().rev().take(6).find(|position| position.empty().len() == 5);
        prop_assume!(position.is_some());
        let (mean, square) = moments(position.unwrap(), rules.goal());
        let tally = position.unwrap().playouts(rules.goal(), 1001, &mut Generator::new(seed));
        let error = ((square - mean * mean).abs() / 1001.0).sqrt();
        prop_assert!((tally.margin as f64 / 1001.0 - mean).abs() <= 5.0 * error + 1e-9);
    }
}
