//! Computer players that see a chart and nothing else.

use super::tactics::shoot;
use super::{Chart, Coord, Hiding, Ruleset, Tactics};
use crate::{Budget, Generator, Level, Seed, Stop, scramble};
use alloc::collections::BTreeMap;
use core::hash::{Hash, Hasher};

/// A computer player.
///
/// Its choice depends on its seed and the chart alone, so give each game a new seed if a person
/// should not learn its opening. It remembers its choices, which speeds up a series of games.
#[derive(Clone)]
pub struct Bot<R: Tactics> {
    level: Level,
    seed: Seed,
    /// `None` for what the rules' [`Tactics`] expect.
    expected: Option<Hiding>,
    choices: BTreeMap<u64, Coord>,
    game: core::marker::PhantomData<R>,
}

impl<R: Tactics> Bot<R> {
    const MOST_REMEMBERED: usize = 500_000;

    /// A bot that breaks ties by the seed.
    pub fn new(level: Level, seed: impl Into<Seed>) -> Self {
        Self {
            level,
            seed: seed.into(),
            expected: None,
            choices: BTreeMap::new(),
            game: Default::default(),
        }
    }

    /// A bot that aims at an opponent who hides in this way. It always takes its best shot, even where
    /// that could be foreseen.
    #[must_use]
    pub fn expecting(self, hiding: Hiding) -> Self {
        Self { expected: Some(hiding), ..Self::new(self.level, self.seed) }
    }

    /// A cell that is neither shot nor called, or `None` if there is none or every piece is down.
    /// The expert spends the whole default budget, which takes seconds.
    ///
    /// ```
    /// # use sea_battle_rules::{Bot, Game, Generator, Level, Rules, Solo};
    /// let mut game = Solo::random(&Rules::BEGINNER, &mut Generator::new(1))?;
    /// let mut bot = Bot::new(Level::Medium, 2);
    /// while let Some(at) = bot.choose(game.chart()) {
    ///     game.play(at)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn choose(&mut self, chart: &Chart<R>) -> Option<Coord> {
        self.choose_within(chart, &mut Budget::default())
    }

    /// Like [`Self::choose`]. When the budget ends it gives the best shot found so far.
    ///
    /// ```
    /// # use sea_battle_rules::{Bot, Budget, Chart, Level, Rules};
    /// let chart = Chart::new(&Rules::RUSSIAN);
    /// assert!(Bot::new(Level::Expert, 1).choose_within(&chart, &mut Budget::new(100_000)).is_some());
    /// ```
    pub fn choose_within(&mut self, chart: &Chart<R>, budget: &mut Budget) -> Option<Coord> {
        let open = chart.open();
        if chart.pieces_left() == 0 || open.is_empty() {
            return None;
        }
        let key = fingerprint(chart);
        let standard = Budget::default();
        let is_standard = (budget.left(), budget.memory()) == (standard.left(), standard.memory());
        // What the expert chooses depends on what it is given.
        let may_recall = is_standard || self.level != Level::Expert;
        if let Some(&at) = self.choices.get(&key).filter(|&&at| may_recall && open.contains(at)) {
            return Some(at);
        }
        let mut seed: [u8; 32] = self.seed.into();
        seed[24..].iter_mut().zip(key.to_le_bytes()).for_each(|(byte, key)| *byte ^= key);
        let generator = &mut Generator::new(seed);

        let at = shoot(chart, self.level, self.expected.as_ref(), u32::MAX, generator, budget)?;
        let is_final = is_standard && budget.spend(0) != Err(Stop::Cancelled);
        if is_final && self.choices.len() < Self::MOST_REMEMBERED {
            self.choices.insert(key, at);
        }
        Some(at)
    }
}

/// The seed would tell its moves, so it is not shown.
impl<R: Tactics> core::fmt::Debug for Bot<R> {
    fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
        f.debug_struct("Bot").field("level", &self.level).finish_non_exhaustive()
    }
}

fn fingerprint<R: Ruleset>(chart: &Chart<R>) -> u64 {
    let mut hasher = Portable(0);
    (chart.rules(), chart.shots(), chart.called()).hash(&mut hasher);
    hasher.finish()
}

/// A hash that is the same on 32-bit and 64-bit targets.
struct Portable(u64);

impl Hasher for Portable {
    fn write(&mut self, bytes: &[u8]) {
        bytes.iter().for_each(|&byte| self.write_usize(byte.into()));
    }

    fn write_usize(&mut self, number: usize) {
        self.0 = scramble(self.0 ^ number as u64);
    }

    fn finish(&self) -> u64 {
        self.0
    }
}
