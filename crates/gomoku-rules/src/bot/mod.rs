//! The computer player.

mod opening;
mod search;
mod survey;

use crate::vcf::Solver;
use crate::{Action, Gomoku, Point, PointSet, View};
use alloc::vec::Vec;
use grid_core::{Budget, Game, Generator, Level, Seed};
use search::{PLY, Search};
use survey::Survey;

/// A computer player for every variant and opening rule.
///
/// | Level | Plays |
/// |---|---|
/// | Easy | a win, a block, or else one of the points that look best, with no search |
/// | Medium | short runs of fours, and a search two moves deep |
/// | Hard | long runs of fours, and a search that deepens for 300,000 nodes |
///
/// No level misses a win in one or a legal block, or plays on a forbidden point. The same seed and
/// the same views give the same moves within a release.
///
/// ```
/// use gomoku_rules::{Bot, Game, Gomoku, Level, Rules, Setup, Viewer};
///
/// let start = "g8 a1 a3 a5 / h8 i8 j8 k8 / black".parse()?;
/// let game = Gomoku::start(&Setup::new(Rules::RENJU, start))?;
/// let action = Bot::new(Level::Hard, 1).choose(&game.view(Viewer::Spectator));
/// assert_eq!(action, Some("l8".parse()?));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    strength: Strength,
    generator: Generator,
}

#[derive(Clone, Copy, Debug)]
struct Strength {
    nodes: u64,
    /// The longest run of fours that it looks for first.
    fours: u16,
    depth: i32,
    /// How many moves it weighs.
    width: usize,
    /// Each point's urgency is raised at random by up to this percentage.
    noise: u32,
}

impl Bot {
    /// A bot whose choices among like moves follow from the seed.
    pub fn new(level: Level, seed: impl Into<Seed>) -> Self {
        let strength = match level {
            Level::Easy => Strength { nodes: 2_000, fours: 1, depth: 0, width: 1, noise: 80 },
            Level::Medium => {
                Strength { nodes: 20_000, fours: 4, depth: 2 * PLY, width: 6, noise: 20 }
            }
            _ => Strength { nodes: 300_000, fours: 30, depth: 20 * PLY, width: 20, noise: 10 },
        };
        Self { strength, generator: Generator::new(seed) }
    }

    /// A legal action for the player whose turn it is, or `None` if the game is over.
    pub fn choose(&mut self, view: &View) -> Option<Action> {
        self.choose_within(view, &mut Budget::unlimited())
    }

    /// Like [`choose`](Self::choose), but it also stops when the budget does, and then gives the
    /// best action so far.
    pub fn choose_within(&mut self, view: &View, budget: &mut Budget) -> Option<Action> {
        let (game, decision): (&Gomoku, _) = (view, view.decision()?);
        budget.share(self.strength.nodes, |budget| {
            opening::decide(game, decision, &mut self.generator, budget)
                .or_else(|| self.point(game, budget).map(Action::Place))
                .or(Some(Action::Pass))
        })
    }

    fn point(&mut self, game: &Gomoku, budget: &mut Budget) -> Option<Point> {
        let (position, variant) = (game.position(), game.rules().variant());
        let legal: PointSet = game.legal_actions().filter_map(Action::point).collect();
        let legal = legal - game.forbidden();
        let first_of = |points: PointSet| (points & legal).into_iter().next();
        if let Some(win) = first_of(position.winning_points(variant)) {
            return Some(win);
        }
        let Strength { nodes, fours, depth, .. } = self.strength;
        let attack = |budget: &mut Budget| Solver::new(variant).shortest(position, fours, budget);
        let (threats, blocks) = (position.threats(variant), position.blocks(variant));
        if blocks.len() == 1 {
            return first_of(blocks);
        }
        if let Ok(Some(line)) = budget.share(nodes.min(budget.left()) / 4, attack) {
            return line.first().copied();
        }
        let best = match (threats.is_empty(), blocks.is_empty()) {
            (true, _) => {
                Search::new(variant).best(position, self.moves(game, legal), depth, budget)
            }
            (false, false) => {
                Search::new(variant).best(position, blocks.iter().collect(), depth, budget)
            }
            // The game is lost, but the opponent may yet overlook the other five.
            (false, true) => first_of(threats).or_else(|| self.moves(game, legal).first().copied()),
        };
        let centre = Point::centre(position.size());
        best.or_else(|| legal.iter().min_by_key(|point| point.distance(centre)))
    }

    /// The legal points worth a search, the most urgent first.
    fn moves(&mut self, game: &Gomoku, legal: PointSet) -> Vec<Point> {
        let mut survey = Survey::new(game.position(), game.rules().variant(), 2);
        survey.candidates.retain(|candidate| legal.contains(candidate.point));
        self.generator.shuffle(&mut survey.candidates);
        for candidate in &mut survey.candidates {
            let percent = 100 + self.generator.below(self.strength.noise) as i32;
            candidate.mine.value *= percent;
            candidate.theirs.value *= percent;
        }
        survey.into_moves(self.strength.width)
    }
}
