//! A ship on the sheet.

use crate::Coord;
use core::{cmp::Reverse, fmt, str::FromStr};
use grid_core::text::{self, ParseError};

/// The way that a ship lies from its bow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Orientation {
    /// To the right. A ship of one deck always lies so.
    Across,
    /// Downwards.
    Down,
}

grid_core::named!(Orientation, "an orientation": Across => "across", Down => "down");

/// A straight ship. The text names its ends, `B2-B4`, or its only deck. Longer ships sort first.
///
/// ```
/// use sea_battle_rules::{Orientation, Ship};
///
/// let ship: Ship = "D2-B2".parse()?;
/// assert_eq!(Ship::new("B2".parse()?, 3, Orientation::Down), Some(ship));
/// assert_eq!(ship.cells().map(|at| at.to_string()).collect::<Vec<_>>(), ["B2", "C2", "D2"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Ship {
    length: Reverse<u8>,
    bow: Coord,
    stern: Coord,
}

impl Ship {
    /// The ship with this top or left end, or `None` if it has no deck or no sheet holds it.
    ///
    /// ```
    /// # use sea_battle_rules::{Orientation, Ship};
    /// assert_eq!(Ship::new("B2".parse()?, 3, Orientation::Across), Some("B2-B4".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[inline]
    pub fn new(bow: Coord, length: usize, orientation: Orientation) -> Option<Self> {
        let behind = i8::try_from(length.checked_sub(1)?).ok()?;
        let stern = match orientation {
            Orientation::Across => bow.offset(0, behind),
            Orientation::Down => bow.offset(behind, 0),
        };
        Some(Self { length: Reverse(length as u8), bow, stern: stern? })
    }

    /// The ship with these ends, or `None` if they share neither a row nor a column.
    ///
    /// ```
    /// # use sea_battle_rules::Ship;
    /// assert_eq!(Ship::between("B4".parse()?, "B2".parse()?).map(Ship::length), Some(3));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn between(one: Coord, other: Coord) -> Option<Self> {
        let rows = one.row().abs_diff(other.row());
        let columns = one.column().abs_diff(other.column());
        let (bow, stern) = (one.min(other), one.max(other));
        (rows == 0 || columns == 0).then_some(Self {
            length: Reverse(rows + columns + 1),
            bow,
            stern,
        })
    }

    /// The top or left end.
    pub const fn bow(self) -> Coord {
        self.bow
    }

    /// The bottom or right end.
    pub const fn stern(self) -> Coord {
        self.stern
    }

    /// The number of decks.
    #[inline]
    pub const fn length(self) -> usize {
        self.length.0 as usize
    }

    /// The way that it lies.
    #[inline]
    pub const fn orientation(self) -> Orientation {
        if self.bow.row() == self.stern.row() { Orientation::Across } else { Orientation::Down }
    }

    /// The decks, from the bow.
    #[inline]
    pub fn cells(self) -> impl Iterator<Item = Coord> {
        let down = u8::from(self.orientation() == Orientation::Down);
        let (row, column) = (self.bow.row(), self.bow.column());
        (0..self.length.0)
            .filter_map(move |deck| Coord::new(row + deck * down, column + deck * (1 - down)))
    }

    /// Whether a deck is on the cell.
    #[inline]
    pub const fn covers(self, at: Coord) -> bool {
        (self.bow.row() <= at.row())
            & (at.row() <= self.stern.row())
            & (self.bow.column() <= at.column())
            & (at.column() <= self.stern.column())
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.length() {
            1 => write!(f, "{}", self.bow),
            _ => write!(f, "{}-{}", self.bow, self.stern),
        }
    }
}

impl fmt::Debug for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Ship({self})")
    }
}

impl FromStr for Ship {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let clean = text::normalize(input);
        let (one, other) = clean.split_once('-').unwrap_or((&clean, &clean));
        (one.parse().ok().zip(other.parse().ok()))
            .and_then(|(one, other)| Self::between(one, other))
            .ok_or_else(|| ParseError::new(input, "a straight ship such as B2-B4"))
    }
}

grid_core::serde_as_text!(Ship);
