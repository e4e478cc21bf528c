//! The opponents for people: easy, medium and hard.
//!
//! Below the expert, the search is alpha-beta over the most urgent points. A block of a four costs
//! no depth and an answer to a three costs half, and each leaf is tried for a VCF. Every level
//! takes a win in one and makes a legal forced block, even with no time at all. In an opening the
//! bot places stones that leave the game level, and takes the colour that is ahead.
//!
//! `hard` first does `medium`'s work, and keeps that answer until its own search is as deep, so a
//! deadline never makes it the weaker of the two.

use super::opening;
use super::search::{DECIDED, Search};
use super::survey::Survey;
use crate::vcf::Solver;
use crate::{Action, Gomoku, Point, PointSet};
use alloc::vec::Vec;
use grid_core::{Game, Generator, Level, Meter};

#[derive(Clone, Copy)]
pub(super) struct Strength {
    nodes: u64,
    /// The longest run of fours that it looks for first.
    fours: u16,
    depth: u16,
    /// How many moves it weighs.
    width: usize,
    /// Each point's urgency is raised at random by up to this percentage.
    noise: u32,
}

/// A point, and how many moves deep the search for it was finished.
type Choice = (Option<Point>, u16);

impl Strength {
    const EASY: Self = Self { nodes: 2_000, fours: 1, depth: 0, width: 1, noise: 80 };
    const MEDIUM: Self = Self { nodes: 20_000, fours: 4, depth: 2, width: 6, noise: 20 };
    const HARD: Self = Self { nodes: 300_000, fours: 30, depth: 20, width: 20, noise: 10 };

    /// `None` for the expert, who has no bounds of its own.
    pub(super) fn of(level: Level) -> Option<Self> {
        match level {
            Level::Easy => Some(Self::EASY),
            Level::Medium => Some(Self::MEDIUM),
            Level::Hard => Some(Self::HARD),
            _ => None,
        }
    }

    pub(super) fn at_most(self, depth: u32) -> Self {
        Self { depth: depth.min(self.depth.into()) as u16, ..self }
    }

    /// A level above medium begins with medium's work, and keeps that answer until it has looked
    /// as deep itself. So it is no worse, wherever it is stopped.
    pub(super) fn choose(
        self,
        game: &Gomoku,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Option<Action> {
        if opening::is_weighed(game) {
            return meter.share(self.nodes, |meter| opening::decide(game, generator, meter));
        }
        let within = |level: Self, generator: &mut _, meter: &mut Meter| {
            meter.share(level.nodes, |meter| level.point(game, generator, meter))
        };
        let modest = (self.depth > Self::MEDIUM.depth)
            .then(|| within(Self::MEDIUM, &mut generator.clone(), meter).0);
        let (own, depth) = within(self, generator, meter);
        let point = modest.filter(|_| depth < Self::MEDIUM.depth).unwrap_or(own);
        Some(point.map_or(Action::Pass, Action::Place))
    }

    fn point(self, game: &Gomoku, generator: &mut Generator, meter: &mut Meter) -> Choice {
        let (position, variant) = (game.position(), game.rules().variant());
        let first_of = |points: PointSet| points.into_iter().next();
        if let Some(win) = first_of(position.winning_points(variant)) {
            return (Some(win), self.depth);
        }
        let (threats, blocks) = (position.threats(variant), position.blocks(variant));
        if blocks.len() == 1 {
            return (first_of(blocks), self.depth);
        }
        let legal = playable(game, 1, meter);
        let mut solver = Solver::new(variant, meter.memory());
        let attack = |meter: &mut Meter| solver.shortest(position, self.fours, meter);
        if let Ok(Some(line)) = meter.share(meter.left() / 4, attack) {
            return (line.first().copied(), self.depth);
        }
        drop(solver);
        let (best, depth) = match (threats.is_empty(), blocks.is_empty()) {
            (true, _) => self.best(game, self.moves(game, legal, generator, meter), meter),
            (false, false) => self.best(game, blocks.iter().collect(), meter),
            // The game is lost, but the opponent may yet overlook the other five.
            (false, true) => {
                let urgent = || self.moves(game, legal, generator, meter).first().copied();
                (first_of(threats & legal).or_else(urgent), self.depth)
            }
        };
        let centre = Point::centre(position.size());
        (best.or_else(|| legal.iter().min_by_key(|point| point.distance(centre))), depth)
    }

    /// The best of some moves, by iterative deepening.
    fn best(self, game: &Gomoku, moves: Vec<Point>, meter: &mut Meter) -> Choice {
        let mut search = Search::new(game.rules().variant(), meter.memory());
        let mut lines: Vec<_> = moves.into_iter().map(|point| (point, 0)).collect();
        let mut finished = self.depth;
        for depth in 1..=self.depth {
            if search.rank(game.position(), &mut lines, depth, meter).is_err() {
                finished = depth - 1;
                break;
            }
            let is_hopeful = |&(_, score): &(Point, i32)| score > -DECIDED;
            if lines.iter().copied().filter(is_hopeful).count() <= 1 || lines[0].1 >= DECIDED {
                break;
            }
            lines.retain(is_hopeful);
        }
        (lines.first().map(|&(point, _)| point), finished)
    }

    /// The legal points worth a search, the most urgent first.
    fn moves(
        self,
        game: &Gomoku,
        legal: PointSet,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Vec<Point> {
        let mut survey = Survey::new(game.position(), game.rules().variant(), 2, meter);
        survey.candidates.retain(|candidate| legal.contains(candidate.point));
        generator.shuffle(&mut survey.candidates);
        for candidate in &mut survey.candidates {
            let percent = 100 + generator.below(self.noise) as i32;
            candidate.mine.value *= percent;
            candidate.theirs.value *= percent;
        }
        survey.into_moves(self.width)
    }
}

/// The legal points that are not forbidden. Those whose check the meter cuts short are left out,
/// unless fewer than `wanted` would remain.
pub(super) fn playable(game: &Gomoku, wanted: usize, meter: &mut Meter) -> PointSet {
    let (position, variant) = (game.position(), game.rules().variant());
    if game.stage.is_some() {
        return game.legal_actions().filter_map(Action::point).collect();
    }
    let is_allowed = |&point: &_| position.foul_counted(point, variant, meter) == Ok(None);
    let known: PointSet = position.empty().into_iter().filter(is_allowed).collect();
    if known.len() < wanted { position.moves(variant) } else { known }
}
