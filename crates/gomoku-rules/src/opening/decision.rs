//! What a player is asked for.

use crate::{Point, PointSet};
use core::fmt;
use grid_core::{Color, Size};

/// Where an opening stone may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Area {
    /// On any point.
    Anywhere,
    /// In the central square with this odd side.
    Inside(u8),
    /// Not in the central square with this odd side.
    Outside(u8),
}

impl Area {
    /// Its points on a board, empty or not.
    ///
    /// ```
    /// # use gomoku_rules::{Area, Size};
    /// assert_eq!(Area::Outside(5).points(Size::new(15, 15)?).len(), 200);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn points(self, size: Size) -> PointSet {
        PointSet::full(size).into_iter().filter(|&point| self.contains(point, size)).collect()
    }

    pub(crate) fn contains(self, point: Point, size: Size) -> bool {
        let distance = point.distance(Point::centre(size));
        match self {
            Self::Anywhere => true,
            Self::Inside(side) => distance <= side / 2,
            Self::Outside(side) => distance > side / 2,
        }
    }
}

impl fmt::Display for Area {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Anywhere => f.write_str("anywhere"),
            Self::Inside(1) => f.write_str("at the centre"),
            Self::Inside(side) => write!(f, "in the central {side}x{side}"),
            Self::Outside(side) => write!(f, "outside the central {side}x{side}"),
        }
    }
}

/// What is due from the player whose turn it is. Its text is a prompt.
///
/// ```
/// use gomoku_rules::{Gomoku, Opening, Rules};
///
/// let game = Gomoku::new(Rules::RENJU.with_opening(Opening::Rif)?);
/// assert_eq!(game.decision().unwrap().to_string(), "place a black stone at the centre");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Decision {
    /// An ordinary move with the player's own colour: a stone, or a pass if the rules allow.
    Move(Color),
    /// An opening stone, which need not be of the player's colour.
    Place {
        /// The stone's colour.
        color: Color,
        /// Where it may go.
        area: Area,
    },
    /// [`Action::Choose`](crate::Action::Choose).
    Choose,
    /// A colour, or [`Action::AddTwo`](crate::Action::AddTwo).
    ChooseOrAddTwo,
    /// A colour, or [`Action::OfferTen`](crate::Action::OfferTen).
    ChooseOrOfferTen,
    /// [`Action::Declare`](crate::Action::Declare).
    Declare {
        /// The largest number. The smallest is 1.
        most: u8,
    },
    /// A point as a fifth move, not symmetric to any on offer.
    Offer {
        /// How many are still due, this one included.
        left: u8,
    },
    /// One of the offered points, to stand as the fifth move.
    Keep,
}

impl Decision {
    /// Its kind, as stored data names it.
    ///
    /// ```
    /// assert_eq!(gomoku_rules::Decision::ChooseOrAddTwo.name(), "choose-or-add-two");
    /// ```
    pub const fn name(self) -> &'static str {
        match self {
            Self::Move(_) => "move",
            Self::Place { .. } => "place",
            Self::Choose => "choose",
            Self::ChooseOrAddTwo => "choose-or-add-two",
            Self::ChooseOrOfferTen => "choose-or-offer-ten",
            Self::Declare { .. } => "declare",
            Self::Offer { .. } => "offer",
            Self::Keep => "keep",
        }
    }
}

impl fmt::Display for Decision {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Move(color) => write!(f, "place a {color} stone"),
            Self::Place { color, area } => write!(f, "place a {color} stone {area}"),
            Self::Choose => f.write_str("choose take-black or take-white"),
            Self::ChooseOrAddTwo => f.write_str("choose take-black, take-white or add-two"),
            Self::ChooseOrOfferTen => f.write_str("choose take-black, take-white or offer-ten"),
            Self::Declare { most } => {
                write!(f, "say how many fifth moves, from declare-1 to declare-{most}")
            }
            Self::Offer { left: 1 } => f.write_str("offer a fifth move"),
            Self::Offer { left } => write!(f, "offer {left} fifth moves, one at a time"),
            Self::Keep => f.write_str("keep one of the offered fifth moves"),
        }
    }
}
