//! Measuring a bot.

use super::{Bot, Chart, DrawError, Layout, Sampler, Solo, Strategy};
use crate::{Budget, Game, Generator, Level, Seed, Stop};

/// The shots that a series of solo games took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    games: u64,
    shots: u64,
    squares: u64,
    worst: usize,
}

impl Tally {
    /// The number of games.
    pub const fn games(&self) -> u64 {
        self.games
    }

    /// The mean number of shots in a game, or 0 if there were no games.
    pub fn mean_shots(&self) -> f64 {
        self.shots as f64 / self.games.max(1) as f64
    }

    /// The standard error of that mean, or 0 for fewer than two games.
    pub fn std_error(&self) -> f64 {
        let (games, shots) = (u128::from(self.games), u128::from(self.shots));
        let scatter = games * u128::from(self.squares) - shots * shots;
        libm::sqrt(scatter as f64 / (games * games * games.saturating_sub(1)).max(1) as f64)
    }

    /// The most shots that a game took.
    pub const fn worst(&self) -> usize {
        self.worst
    }
}

/// One bot playing solo games.
///
/// Each game spends [`Self::NODES_PER_GAME`] of the series' budget, so that the budget's hook is
/// called after every game. Each move has the default budget.
#[derive(Debug)]
pub struct SelfPlay<R: Strategy> {
    rules: R,
    bot: Bot<R>,
    generator: Generator,
}

impl<R: Strategy> SelfPlay<R> {
    /// The nodes that a game counts as.
    pub const NODES_PER_GAME: u64 = 1024;

    /// The seed fixes the bot's ties and the layouts, and tells the bot nothing about them.
    pub fn new(rules: &R, level: Level, seed: impl Into<Seed>) -> Self {
        let mut generator = Generator::new(seed);
        Self { rules: *rules, bot: Bot::new(level, generator.seed()), generator }
    }

    /// Plays so many uniformly drawn layouts.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Level, Rules, SelfPlay};
    /// let series = SelfPlay::new(&Rules::BEGINNER, Level::Easy, 1);
    /// assert_eq!(series.random(3, &mut Budget::default())?.games(), 3);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a layout cannot be drawn, or the budget ends first.
    pub fn random(mut self, games: u64, budget: &mut Budget) -> Result<Tally, DrawError> {
        let (mut sampler, mut tally) = (Sampler::new(&Chart::new(&self.rules)), Tally::default());
        for _ in 0..games {
            let layout = sampler.draw(&mut self.generator)?;
            self.play(layout, &mut tally, budget)?;
        }
        Ok(tally)
    }

    /// Plays every layout once, if the default budget can list them.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Level, Rules, SelfPlay};
    /// let rules = Rules::RUSSIAN.with_size("4x1".parse()?).with_fleet("1".parse()?);
    /// let tally = SelfPlay::new(&rules, Level::Hard, 1).all(&mut Budget::default())?;
    /// assert_eq!((tally.mean_shots(), tally.worst()), (2.5, 4));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout or too many to list, or the budget ends first.
    pub fn all(mut self, budget: &mut Budget) -> Result<Tally, DrawError> {
        let mut tally = Tally::default();
        for layout in Chart::new(&self.rules).layouts(&mut Budget::default())? {
            self.play(layout, &mut tally, budget)?;
        }
        if tally.games == 0 { Err(DrawError::NoLayout) } else { Ok(tally) }
    }

    fn play(
        &mut self,
        layout: Layout<R>,
        tally: &mut Tally,
        budget: &mut Budget,
    ) -> Result<(), Stop> {
        let mut game = Solo::new(layout);
        while self.bot.choose(game.chart()).is_some_and(|at| game.play(at).is_ok()) {}
        let shots = game.chart().shots().len();
        tally.games += 1;
        tally.shots += shots as u64;
        tally.squares += (shots * shots) as u64;
        tally.worst = tally.worst.max(shots);
        budget.spend(Self::NODES_PER_GAME)
    }
}
