//! The ships that a side hides.

use crate::RulesError;
use alloc::{string::String, string::ToString, vec::Vec};
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Size, hidden::MAX_PIECES};

/// The lengths of 1 to 64 ships, each of 1 to 26 decks. The text is `4,3,3,2`, in any order.
///
/// ```
/// let fleet: sea_battle_rules::Fleet = "2, 4, 2".parse()?;
/// assert_eq!(fleet.lengths().collect::<Vec<_>>(), [4, 2, 2]);
/// # Ok::<(), sea_battle_rules::RulesError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Fleet {
    /// Longest first, and zeros behind them.
    lengths: [u8; MAX_PIECES],
    ships: u8,
}

impl Fleet {
    /// For a preset, longest first.
    pub(crate) const fn of(ships: &[u8]) -> Self {
        let mut lengths = [0; MAX_PIECES];
        lengths.split_at_mut(ships.len()).0.copy_from_slice(ships);
        Self { lengths, ships: ships.len() as u8 }
    }

    /// A ship of each length.
    ///
    /// ```
    /// # use sea_battle_rules::Fleet;
    /// assert_eq!(Fleet::new([2, 3, 2])?.to_string(), "3,2,2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When there are no ships or more than 64, or a length is not 1 to 26.
    pub fn new(lengths: impl IntoIterator<Item = usize>) -> Result<Self, RulesError> {
        let decks = |length| match u8::try_from(length) {
            Ok(decks @ 1..=Size::MAX_SIDE) => Ok(decks),
            _ => Err(RulesError::Length(length)),
        };
        let mut ships: Vec<u8> =
            lengths.into_iter().take(MAX_PIECES + 1).map(decks).collect::<Result<_, _>>()?;
        if !(1..=MAX_PIECES).contains(&ships.len()) {
            return Err(RulesError::Ships);
        }
        ships.sort_unstable_by(|a, b| b.cmp(a));
        Ok(Self::of(&ships))
    }

    /// The length of each ship, longest first.
    #[inline]
    pub fn lengths(&self) -> impl ExactSizeIterator<Item = usize> {
        self.lengths[..self.ships.into()].iter().map(|&length| length.into())
    }
}

impl fmt::Display for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.lengths().map(|length| length.to_string()).collect::<Vec<String>>().join(","))
    }
}

impl fmt::Debug for Fleet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Fleet({self})")
    }
}

impl FromStr for Fleet {
    type Err = RulesError;

    fn from_str(input: &str) -> Result<Self, RulesError> {
        let clean = text::normalize(input);
        let words = clean.split([',', ';', ' ']).filter(|word| !word.is_empty());
        let lengths: Result<Vec<usize>, _> = words.map(str::parse).collect();
        Self::new(lengths.map_err(|_| ParseError::new(input, "a fleet such as 4,3,3,2"))?)
    }
}

grid_core::serde_as_text!(Fleet);
