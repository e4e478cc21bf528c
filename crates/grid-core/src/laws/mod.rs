//! A property-test suite for the promises of [`Game`], [`Encode`] and [`Sample`].
//!
//! The suite is seeded, so a run repeats. A failure ends the game that shows it, which the
//! [`Violation`] names. The [crate's front page](crate) runs it on a new game.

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
mod storage;

use crate::{Encode, Game, Generator, History, Sample};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use core::{fmt, fmt::Debug, hash::Hash};
use proptest::test_runner::{Config, RngAlgorithm, TestCaseError, TestError, TestRng, TestRunner};
use serde::{Serialize, de::DeserializeOwned};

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
/// let laws = Laws::<Reversi>::new(|it| Setup::random_opening(Rules::ANTI, 4, it), candidates);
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

    /// Sets the number of random games that each check plays, at least 1. The default is 8.
    #[must_use]
    pub fn with_games(self, games: u32) -> Self {
        Self { games: games.max(1), ..self }
    }

    /// Checks that refusals change nothing, that `check`, `play`, `legal_actions` and the views
    /// agree, that a seed means one game, that undo, redo and records restore the game, and that
    /// stored data is plain and reads back from JSON and from a binary format.
    pub fn check(&self) -> Result<(), Violation> {
        self.along_random_games(|history, generator| {
            play::one_truth(history.game(), &self.candidates)?;
            play::turns_and_endings(history.game())?;
            if is_spot_check(history, generator) {
                play::seeds_repeat::<G>(&self.setup, generator.seed())?;
                play::history_restores(history)?;
                storage::round_trips(history)?;
            }
            Ok(())
        })
    }

    /// Checks that indices, masks, observations and their symmetries agree with the game.
    pub fn check_encoding(&self) -> Result<(), Violation>
    where
        G: Encode,
    {
        self.along_random_games(|history, generator| {
            if is_spot_check(history, generator) { learning::encoding(history) } else { Ok(()) }
        })
    }

    /// Checks that a game drawn from a view gives that view, and can be played to its end.
    pub fn check_samples(&self) -> Result<(), Violation>
    where
        G: Sample,
    {
        self.along_random_games(|history, generator| {
            if is_spot_check(history, generator) {
                learning::samples(history.game(), generator)
            } else {
                Ok(())
            }
        })
    }

    fn along_random_games(
        &self,
        law: impl Fn(&History<G>, &mut Generator) -> Checked,
    ) -> Result<(), Violation> {
        let config = Config {
            cases: self.games,
            failure_persistence: None,
            max_shrink_iters: 0,
            ..Config::default()
        };
        let mut runner =
            TestRunner::new_with_rng(config, TestRng::deterministic_rng(RngAlgorithm::ChaCha));
        let walk = |seed: u64| -> Checked {
            let mut generator = Generator::new(seed);
            let setup = (self.setup)(&mut generator);
            let mut history = History::<G>::start(&setup)
                .map_err(|error| format!("the setup is refused: {error}"))?;
            for _ in 0..Self::LONGEST {
                law(&history, &mut generator).map_err(|broken| {
                    format!("{broken}, after {:?} from {setup:?}", history.actions())
                })?;
                let Some(action) = generator.pick(history.legal_actions()) else { break };
                history
                    .play(action)
                    .map_err(|error| format!("the listed {action:?} is refused: {error}"))?;
            }
            Ok(())
        };
        let result =
            runner.run(&proptest::num::u64::ANY, |seed| walk(seed).map_err(TestCaseError::fail));
        result.map_err(|(TestError::Fail(reason, _) | TestError::Abort(reason))| {
            Violation(reason.message().into())
        })
    }
}

/// The costlier laws run at both ends of a game, and at one turn in eight between.
fn is_spot_check<G: Game>(history: &History<G>, generator: &mut Generator) -> bool {
    history.actions().is_empty() || history.status().is_over() || generator.below(8) == 0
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
