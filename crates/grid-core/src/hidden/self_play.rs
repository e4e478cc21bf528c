//! Measuring a bot.

use super::{Bot, Chart, DrawError, Engine, Layout, Sampler, Solo, Tactics};
use crate::{Analyst, Budget, Game, Generator, Level, Limits, Player, Seed};
use alloc::boxed::Box;
use core::fmt;

/// The shots that a series of solo games took.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Tally {
    games: u64,
    shots: u64,
    squares: u64,
    worst: usize,
}

impl Tally {
    fn add(&mut self, shots: usize) {
        self.games += 1;
        self.shots += shots as u64;
        self.squares += (shots * shots) as u64;
        self.worst = self.worst.max(shots);
    }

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
/// called after every game. Each shot has the default budget, unless it is given
/// [limits](Self::with_limits).
pub struct SelfPlay<R: Tactics> {
    rules: R,
    level: Level,
    seed: Seed,
    generator: Generator,
    limits: Option<Box<dyn Fn() -> Limits<'static> + Send + Sync>>,
}

impl<R: Tactics> SelfPlay<R> {
    /// The nodes that a game counts as.
    pub const NODES_PER_GAME: u64 = 1024;

    /// The seed fixes the bot's ties and the layouts, and tells the bot nothing about them.
    pub fn new(rules: &R, level: Level, seed: impl Into<Seed>) -> Self {
        let mut generator = Generator::new(seed);
        Self { rules: *rules, level, seed: generator.seed(), generator, limits: None }
    }

    /// Gives each shot the limits that `start` makes.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Level, Limits, Rules, SelfPlay};
    /// let hurried = SelfPlay::new(&Rules::BEGINNER, Level::Expert, 1).with_limits(|| Limits::new(500));
    /// assert_eq!(hurried.random(2, &mut Budget::default())?.games(), 2);
    /// # Ok::<(), sea_battle_rules::DrawError>(())
    /// ```
    #[must_use]
    pub fn with_limits(self, start: impl Fn() -> Limits<'static> + Send + Sync + 'static) -> Self {
        Self { limits: Some(Box::new(start)), ..self }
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
    pub fn random(self, games: u64, budget: &mut Budget) -> Result<Tally, DrawError> {
        let mut sampler = Sampler::new(&Chart::new(&self.rules));
        let mut generator = self.generator.clone();
        self.play((0..games).map(|_| sampler.draw(&mut generator)), budget)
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
    pub fn all(self, budget: &mut Budget) -> Result<Tally, DrawError> {
        let layouts = Chart::new(&self.rules).layouts(&mut Budget::default())?;
        if layouts.len() == 0 { Err(DrawError::NoLayout) } else { self.against(layouts, budget) }
    }

    /// Plays each of these layouts once, under the rules that it keeps.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Layout, Level, Rules, SelfPlay};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let corner = Layout::new(&rules, ["A1-A2".parse()?])?;
    /// let tally = SelfPlay::new(&rules, Level::Easy, 1).against([corner], &mut Budget::default())?;
    /// assert_eq!(tally.games(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget ends first.
    pub fn against(
        self,
        layouts: impl IntoIterator<Item = Layout<R>>,
        budget: &mut Budget,
    ) -> Result<Tally, DrawError> {
        self.play(layouts.into_iter().map(Ok), budget)
    }

    fn play(
        self,
        layouts: impl Iterator<Item = Result<Layout<R>, DrawError>>,
        budget: &mut Budget,
    ) -> Result<Tally, DrawError> {
        let (mut bot, mut ties) = (Bot::new(self.level, self.seed), Generator::new(self.seed));
        let mut choose = |game: &Solo<R>| match &self.limits {
            None => bot.choose(game.chart()),
            Some(start) => {
                let view = game.view(Player::First);
                Engine::default().choose(&view, self.level, &mut ties, &mut start())
            }
        };
        let mut tally = Tally::default();
        for layout in layouts {
            let mut game = Solo::new(layout?);
            while choose(&game).is_some_and(|at| game.play(at).is_ok()) {}
            tally.add(game.chart().shots().len());
            budget.spend(Self::NODES_PER_GAME)?;
        }
        Ok(tally)
    }
}

impl<R: Tactics> fmt::Debug for SelfPlay<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { rules, level, .. } = self;
        f.debug_struct("SelfPlay")
            .field("rules", rules)
            .field("level", level)
            .finish_non_exhaustive()
    }
}
