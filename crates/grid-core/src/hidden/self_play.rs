//! Measuring a bot.

use super::{Bot, Chart, Coord, DrawError, Layout, Sampler, Solo, Strategy, View};
use crate::{Budget, Game, Generator, Level, Player, Seed};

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
        tally(&self.rules, &mut self.generator, Some(games), budget, |game| {
            self.bot.choose(game.chart())
        })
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
        tally(&self.rules, &mut self.generator, None, budget, |game| self.bot.choose(game.chart()))
    }

    /// Puts another shooter in the bot's place, against the layouts that [`random`](Self::random)
    /// draws for so many games, or with `None` against [`all`](Self::all).
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, GameView, Level, Rules, SelfPlay};
    /// let bench = SelfPlay::new(&Rules::RUSSIAN, Level::Easy, 1);
    /// let row_by_row = bench.with_shooter(Some(5), &mut Budget::default(), |view| view.legal_actions().next())?;
    /// assert!(row_by_row.mean_shots() > 80.0);
    /// # Ok::<(), sea_battle_rules::DrawError>(())
    /// ```
    ///
    /// # Errors
    /// As those two.
    pub fn with_shooter(
        mut self,
        games: Option<u64>,
        budget: &mut Budget,
        mut choose: impl FnMut(&View<R>) -> Option<Coord>,
    ) -> Result<Tally, DrawError> {
        tally(&self.rules, &mut self.generator, games, budget, |game| {
            choose(&game.view(Player::First))
        })
    }
}

fn tally<R: Strategy>(
    rules: &R,
    generator: &mut Generator,
    games: Option<u64>,
    budget: &mut Budget,
    mut choose: impl FnMut(&Solo<R>) -> Option<Coord>,
) -> Result<Tally, DrawError> {
    let (blank, mut tally) = (Chart::new(rules), Tally::default());
    let mut play = |layout: Layout<R>| {
        let mut game = Solo::new(layout);
        while choose(&game).is_some_and(|at| game.play(at).is_ok()) {}
        let shots = game.chart().shots().len();
        tally.games += 1;
        tally.shots += shots as u64;
        tally.squares += (shots * shots) as u64;
        tally.worst = tally.worst.max(shots);
        budget.spend(SelfPlay::<R>::NODES_PER_GAME).map_err(DrawError::from)
    };
    match games {
        Some(games) => {
            let mut sampler = Sampler::new(&blank);
            (0..games).try_for_each(|_| play(sampler.draw(generator)?))?;
        }
        None => blank.layouts(&mut Budget::default())?.into_iter().try_for_each(play)?,
    }
    if games.is_none() && tally.games == 0 { Err(DrawError::NoLayout) } else { Ok(tally) }
}
