//! A property-test suite for the promises of [`Game`], [`Encode`] and [`Sample`].
//!
//! Each case is a setup and a list of choices among the legal actions. A list that breaks a law is
//! shrunk, and the [`Violation`] names the shortest game that was found to break one.
//!
//! The suite is seeded, so a run repeats. Proptest's settings hold: `PROPTEST_CASES` sets the
//! number of games, `PROPTEST_RNG_SEED` draws others, and `PROPTEST_MAX_SHRINK_ITERS` limits
//! shrinking. The [crate's front page](crate) runs it on a new game.

/// Returns the broken law from the enclosing function unless a condition holds.
macro_rules! law {
    ($holds:expr, $($law:tt)+) => {
        if !$holds {
            return Err(alloc::format!($($law)+));
        }
    };
}

mod learning;
mod play;
mod shrink;
mod storage;

use crate::{Encode, Game, Generator, History, Sample};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{fmt, fmt::Debug, hash::Hash};
use proptest::prelude::{Strategy, any};
use proptest::test_runner::{Config, RngSeed, TestRunner, contextualize_config};
use proptest::{collection::vec, sample::Index, strategy::ValueTree};
use serde::{Serialize, de::DeserializeOwned};
use shrink::{Failure, shrink};

/// Data that can be compared, shown and stored.
pub trait Plain: Debug + PartialEq + Serialize + DeserializeOwned {}

impl<T: Debug + PartialEq + Serialize + DeserializeOwned> Plain for T {}

/// A game whose types the laws can compare and store. Any game with the usual derives is one.
pub trait Lawful:
    Game<Setup: Plain, Action: Plain, Event: Plain, Reason: Plain, View: Plain, Error: PartialEq>
    + Debug
    + Eq
    + Hash
    + Send
    + Sync
{
}

impl<G> Lawful for G where
    G: Game<
            Setup: Plain,
            Action: Plain,
            Event: Plain,
            Reason: Plain,
            View: Plain,
            Error: PartialEq,
        > + Debug
        + Eq
        + Hash
        + Send
        + Sync
{
}

/// A law that a game breaks, with the setup and the actions that show it.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct Violation(String);

/// The law that is broken, in words.
type Checked = Result<(), String>;

type DrawSetup<'a, S> = Box<dyn Fn(&mut Generator) -> S + 'a>;

/// The laws, set up for one game.
///
/// ```
/// use grid_core::laws::Laws;
/// use reversi_rules::{Action, Reversi, Rules, Setup};
///
/// let candidates = [Action::Pass, "a1".parse()?, "z26".parse()?];
/// let laws = Laws::<Reversi>::new(|generator| Setup::random_opening(Rules::ANTI, 4, generator), candidates);
/// laws.with_games(1).check()?;
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub struct Laws<'a, G: Game> {
    setup: DrawSetup<'a, G::Setup>,
    candidates: Vec<G::Action>,
    games: u32,
}

impl<'a, G: Lawful> Laws<'a, G> {
    /// A game that is still going after this many actions is checked no further.
    const LONGEST: usize = 3000;

    /// `setup` gives or draws a setup. `candidates` are tried at every turn, and should include
    /// actions that are never legal, such as one off the board.
    pub fn new(
        setup: impl Fn(&mut Generator) -> G::Setup + 'a,
        candidates: impl IntoIterator<Item = G::Action>,
    ) -> Self {
        Self { setup: Box::new(setup), candidates: candidates.into_iter().collect(), games: 8 }
    }

    /// Sets the number of random games that each check plays, at least 1. The default is 8, and
    /// `PROPTEST_CASES` overrides both.
    #[must_use]
    pub fn with_games(self, games: u32) -> Self {
        Self { games: games.max(1), ..self }
    }

    /// Checks that refusals change nothing, that `check`, `play`, `legal_actions` and the views
    /// agree, that a pass with no other choice is the `forced_pass`, that a seed means one game,
    /// that undo, redo and records restore the game, and that stored data is plain and reads back
    /// from JSON and from a binary format.
    ///
    /// A pass is known here by its `Debug` text, which holds `pass` or is `None`.
    ///
    /// # Errors
    /// The first law that is broken.
    pub fn check(&self) -> Result<(), Violation> {
        let at_each_turn = |game: &G| {
            play::one_truth(game, &self.candidates)?;
            play::passes(game)?;
            play::turns_and_endings(game)
        };
        self.along_random_games(at_each_turn, |history, generator| {
            play::history_restores(history)?;
            play::seeds_repeat::<G>(&self.setup, generator.seed())?;
            storage::round_trips(history)
        })
    }

    /// Checks that indices, masks, observations and their symmetries agree with the game, and that
    /// an only choice that is on no cell and hands the turn over is the `forced_pass`.
    ///
    /// # Errors
    /// The first law that is broken.
    pub fn check_encoding(&self) -> Result<(), Violation>
    where
        G: Encode,
    {
        self.along_random_games(learning::passes, |history, _| learning::encoding(history))
    }

    /// Checks that a game drawn from a view gives that view, and can be played to its end.
    ///
    /// # Errors
    /// The first law that is broken.
    pub fn check_samples(&self) -> Result<(), Violation>
    where
        G: Sample,
    {
        self.along_random_games(
            |_| Ok(()),
            |history, generator| learning::samples(history.game(), generator),
        )
    }

    /// The costly law runs at both ends of a game, and at one turn in eight between.
    fn along_random_games(
        &self,
        at_each_turn: impl Fn(&G) -> Checked,
        costly: impl Fn(&History<G>, &mut Generator) -> Checked,
    ) -> Result<(), Violation> {
        let config = contextualize_config(Config {
            cases: self.games,
            rng_seed: RngSeed::Fixed(0),
            max_shrink_iters: 20_000,
            failure_persistence: None,
            ..Config::default()
        });
        let (cases, tries) = (config.cases, config.max_shrink_iters as usize);
        let mut runner = TestRunner::new(config);
        let strategy = (any::<u64>(), vec(any::<Index>(), Self::LONGEST));
        for _ in 0..cases {
            let case = strategy.new_tree(&mut runner);
            let (seed, choices) = case.map_err(|why| Violation(why.message().into()))?.current();
            let broken = |history: &History<G>, in_full: bool| {
                // The same game must get the same draws, however it was reached.
                let generator =
                    &mut Generator::new(seed.wrapping_add(history.actions().len() as u64));
                let checked = at_each_turn(history.game());
                checked
                    .and_then(|()| if in_full { costly(history, generator) } else { Ok(()) })
                    .err()
            };
            if let Some(failure) = self.walk(seed, &choices, broken)? {
                let Failure { history, law } = shrink(failure, tries, |game| broken(game, true));
                let (actions, setup) = (history.actions(), history.setup());
                return Err(Violation(format!("{law}, after {actions:?} from {setup:?}")));
            }
        }
        Ok(())
    }

    fn walk(
        &self,
        seed: u64,
        choices: &[Index],
        broken: impl Fn(&History<G>, bool) -> Option<String>,
    ) -> Result<Option<Failure<G>>, Violation> {
        let generator = &mut Generator::new(seed);
        let mut history = History::<G>::start(&(self.setup)(generator))
            .map_err(|error| Violation(format!("the setup is refused: {error}")))?;
        for choice in choices {
            let is_an_end = history.actions().is_empty() || history.status().is_over();
            if let Some(law) = broken(&history, is_an_end || generator.below(8) == 0) {
                return Ok(Some(Failure { history, law }));
            }
            let mut legal = history.legal_actions();
            let Some(action) = legal.nth(choice.index(legal.len().max(1))) else { break };
            if let Err(error) = history.play(action) {
                let law = format!("the listed {action:?} is refused: {error}");
                return Ok(Some(Failure { history, law }));
            }
        }
        Ok(None)
    }
}

impl<G: Game> Debug for Laws<'_, G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Laws")
            .field("game", &G::NAME)
            .field("games", &self.games)
            .finish_non_exhaustive()
    }
}

const VIEWERS: [crate::Viewer; 3] = {
    use crate::{Player, Viewer};
    [Viewer::Player(Player::First), Viewer::Player(Player::Second), Viewer::Spectator]
};
