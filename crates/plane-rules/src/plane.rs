//! A plane on the sheet.

use crate::Coord;
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};

/// The way that a plane points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Heading {
    /// As its shape is drawn.
    Up,
    /// A quarter turn clockwise.
    Right,
    /// A half turn.
    Down,
    /// A quarter turn anticlockwise.
    Left,
}

grid_core::named!(Heading, "a heading": Up => "up", Right => "right", Down => "down", Left => "left");

impl Heading {
    /// Turns rows down and columns right of the head from `Up` to this heading.
    #[inline]
    pub(crate) const fn turn(self, (down, right): (i8, i8)) -> (i8, i8) {
        match self {
            Self::Up => (down, right),
            Self::Right => (right, -down),
            Self::Down => (-down, -right),
            Self::Left => (-right, down),
        }
    }

    /// The heading whose turn undoes this one's.
    #[inline]
    pub(crate) const fn inverse(self) -> Self {
        match self {
            Self::Right => Self::Left,
            Self::Left => Self::Right,
            other => other,
        }
    }
}

/// Where a plane's head is and which way it points. The text is `A3-up`.
///
/// Its cells depend on the shape, so the rules give them.
///
/// ```
/// use plane_rules::{Heading, Plane, Rules, Ruleset};
///
/// let plane: Plane = "A3-up".parse()?;
/// assert_eq!(plane, Plane::new("A3".parse()?, Heading::Up));
/// assert!(Rules::STANDARD.cells(plane).any(|at| at.to_string() == "B1"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Plane {
    head: Coord,
    heading: Heading,
}

impl Plane {
    /// A plane, which need not fit any sheet.
    pub const fn new(head: Coord, heading: Heading) -> Self {
        Self { head, heading }
    }

    /// The cell that kills it.
    pub const fn head(self) -> Coord {
        self.head
    }

    /// The way that it points.
    pub const fn heading(self) -> Heading {
        self.heading
    }
}

impl fmt::Display for Plane {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}-{}", self.head, self.heading)
    }
}

impl FromStr for Plane {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let clean = text::normalize(input);
        let (head, heading) = (clean.split_once('-').or_else(|| clean.rsplit_once(' ')))
            .ok_or_else(|| ParseError::new(input, "a plane such as A3-up"))?;
        Ok(Self::new(head.parse()?, heading.parse()?))
    }
}

grid_core::serde_as_text!(Plane);
