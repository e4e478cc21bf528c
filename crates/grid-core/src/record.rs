//! The stored form of a game.

use crate::{Ending, Game};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// The version of the records that this release writes.
pub const FORMAT_VERSION: u32 = 1;

/// A setup, the actions and any early ending: all that [`History::replay`] needs.
///
/// With `serde` it is stored behind the [`FORMAT_VERSION`] and the game's name, which are
/// checked as they are read. Where a store reorders keys, check the [`RecordHeader`] first.
///
/// **The record of a hidden game holds both layouts**, so keep it from the players until the game
/// is over.
///
/// ```
/// use reversi_rules::{History, Record, Reversi, Setup};
///
/// let record = Record::<Reversi>::new(Setup::default(), vec!["f5".parse()?, "a1".parse()?], None);
/// assert_eq!(History::replay(&record).unwrap_err().to_string(), "action 2: a1 flips nothing");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// [`History::replay`]: crate::History::replay
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Record<G: Game> {
    /// How the game began.
    pub setup: G::Setup,
    /// What was played.
    pub actions: Vec<G::Action>,
    /// A resignation or the like, after the last action.
    pub ending: Option<Ending>,
}

impl<G: Game> Record<G> {
    /// A record that has not been checked yet.
    pub fn new(setup: G::Setup, actions: Vec<G::Action>, ending: Option<Ending>) -> Self {
        Self { setup, actions, ending }
    }
}

/// Why a record does not replay.
#[derive(Clone, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ReplayError<G: Game> {
    /// The game refuses the setup.
    #[error("the setup: {0}")]
    Setup(G::SetupError),
    /// The game refuses an action.
    #[error("action {number}: {cause}")]
    Action {
        /// Its place in the record, from 1.
        number: usize,
        /// The action.
        action: G::Action,
        /// Why it is refused.
        cause: G::Error,
    },
    /// The game refuses the early ending.
    #[error("the ending: {0}")]
    Ending(G::Error),
}

// A derived `Debug` would ask the game itself for one.
impl<G: Game> fmt::Debug for ReplayError<G> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "ReplayError({self})")
    }
}

/// The version and game of a stored record, for a reader that does not know what it holds.
/// Any JSON record deserializes as its header.
///
/// ```
/// use reversi_rules::{RecordHeader, Reversi};
///
/// let header: RecordHeader = serde_json::from_str(r#"{"actions": [], "game": "gomoku", "version": 1}"#)?;
/// assert!(header.game == "gomoku" && header.check::<Reversi>().is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Deserialize))]
#[non_exhaustive]
pub struct RecordHeader {
    /// The format version.
    pub version: u32,
    /// The [`Game::NAME`].
    pub game: String,
}

/// Why a stored record is not for this reader.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum HeaderError {
    /// It has a version that this release does not know.
    #[error("the record has format version {0}, and this release reads version {FORMAT_VERSION}")]
    Version(u32),
    /// It is of another game.
    #[error("the record is of `{}`, not of `{expected}`", crate::text::excerpt(found))]
    Game {
        /// The name in the record.
        found: String,
        /// The reader's game.
        expected: &'static str,
    },
}

impl RecordHeader {
    /// Says whether the record is one that this release reads as a game of `G`.
    ///
    /// # Errors
    /// When the version is unknown, or the record is of another game.
    pub fn check<G: Game>(&self) -> Result<(), HeaderError> {
        check_version(self.version)?;
        check_name::<G>(&self.game)
    }
}

/// Passes a stored format version that this release reads.
///
/// # Errors
/// For any other.
pub fn check_version(version: u32) -> Result<u32, HeaderError> {
    if version == FORMAT_VERSION { Ok(version) } else { Err(HeaderError::Version(version)) }
}

fn check_name<G: Game>(name: &str) -> Result<(), HeaderError> {
    if name == G::NAME {
        Ok(())
    } else {
        Err(HeaderError::Game { found: name.into(), expected: G::NAME })
    }
}

#[cfg(feature = "serde")]
pub(crate) mod stored {
    use super::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    #[derive(Serialize, Deserialize)]
    #[serde(rename = "Record", deny_unknown_fields)]
    #[serde(bound(
        serialize = "G::Setup: Serialize, G::Action: Serialize",
        deserialize = "G::Setup: Deserialize<'de>, G::Action: Deserialize<'de>"
    ))]
    struct Stored<G: Game> {
        #[serde(deserialize_with = "version")]
        version: u32,
        #[serde(deserialize_with = "name::<G, _>")]
        game: String,
        setup: G::Setup,
        actions: Vec<G::Action>,
        ending: Option<Ending>,
    }

    pub(crate) fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
        check_version(u32::deserialize(deserializer)?).map_err(Error::custom)
    }

    pub(crate) fn name<'de, G: Game, D: Deserializer<'de>>(
        deserializer: D,
    ) -> Result<String, D::Error> {
        let name = String::deserialize(deserializer)?;
        check_name::<G>(&name).map(|()| name).map_err(Error::custom)
    }

    impl<G: Game<Setup: Serialize, Action: Serialize>> Serialize for Record<G> {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            let Self { setup, actions, ending } = self.clone();
            Stored::<G> { version: FORMAT_VERSION, game: G::NAME.into(), setup, actions, ending }
                .serialize(serializer)
        }
    }

    impl<'de, G: Game<Setup: Deserialize<'de>, Action: Deserialize<'de>>> Deserialize<'de>
        for Record<G>
    {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let Stored::<G> { setup, actions, ending, .. } = Stored::deserialize(deserializer)?;
            Ok(Self { setup, actions, ending })
        }
    }
}
