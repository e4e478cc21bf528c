//! The 26 Renju openings.

use super::twins::{Place, images, place};
use crate::{Point, Rules};
use core::fmt;

/// One of the 26 ways, up to symmetry, to play move 1 on h8, move 2 in the central 3×3 and move 3
/// in the central 5×5. Thirteen are direct, with move 2 beside move 1, and thirteen indirect.
///
/// ```
/// use gomoku_rules::NamedOpening;
///
/// let moves = ["h8", "g8", "g7"].map(|point| point.parse().unwrap());
/// assert_eq!(NamedOpening::of(moves).unwrap().to_string(), "D4 Kagetsu");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct NamedOpening {
    /// The place in [`THIRD_MOVES`].
    index: u8,
}

const DIRECT: u8 = 13;

#[rustfmt::skip]
const THIRD_MOVES: [(&str, &str); 26] = [
    ("h10", "Kansei"), ("i10", "Keigetsu"), ("j10", "Sosei"), ("i9", "Kagetsu"), ("j9", "Zangetsu"),
    ("i8", "Ugetsu"), ("j8", "Kinsei"), ("h7", "Shogetsu"), ("i7", "Kyugetsu"), ("j7", "Shingetsu"),
    ("h6", "Zuisei"), ("i6", "Sangetsu"), ("j6", "Yusei"),
    ("j10", "Chosei"), ("j9", "Kyogetsu"), ("j8", "Kosei"), ("j7", "Suigetsu"), ("j6", "Ryusei"),
    ("i8", "Ungetsu"), ("i7", "Hogetsu"), ("i6", "Rangetsu"), ("h7", "Gingetsu"), ("h6", "Myojo"),
    ("g7", "Shagetsu"), ("g6", "Meigetsu"), ("f6", "Suisei"),
];

impl NamedOpening {
    /// D1 to D13, and then I1 to I13.
    ///
    /// ```
    /// # use gomoku_rules::NamedOpening;
    /// assert_eq!(NamedOpening::all().last().unwrap().name(), "Suisei");
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Self> + Clone {
        (0..THIRD_MOVES.len() as u8).map(|index| Self { index })
    }

    /// The opening that the first three moves make, under any symmetry.
    ///
    /// ```
    /// # use gomoku_rules::NamedOpening;
    /// let moves = ["h8".parse()?, "i9".parse()?, "i7".parse()?];
    /// assert_eq!(NamedOpening::of(moves).unwrap().name(), "Hogetsu");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn of(moves: [Point; 3]) -> Option<Self> {
        let played = moves.map(from_centre).map(images);
        Self::all().find(|opening| {
            let usual = opening.moves().map(from_centre);
            (0..8).any(|turn| played.map(|images| images[turn]) == usual)
        })
    }

    /// The three moves as they are usually shown, with move 2 on h9 or i9.
    ///
    /// ```
    /// # use gomoku_rules::NamedOpening;
    /// let kansei = NamedOpening::all().next().unwrap();
    /// assert_eq!(format!("{:?}", kansei.moves()), "[h8, h9, h10]");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn moves(self) -> [Point; 3] {
        let second = if self.is_direct() { "h9" } else { "i9" };
        ["h8", second, THIRD_MOVES[usize::from(self.index)].0]
            .map(|point| point.parse().unwrap_or_else(|_| centre()))
    }

    /// Whether move 2 is beside move 1, and not diagonally.
    pub const fn is_direct(self) -> bool {
        self.index < DIRECT
    }

    /// Its number among the direct or the indirect openings, from 1 to 13.
    pub const fn number(self) -> u8 {
        self.index % DIRECT + 1
    }

    /// Its Japanese name in Latin letters.
    pub const fn name(self) -> &'static str {
        THIRD_MOVES[self.index as usize].1
    }
}

fn centre() -> Point {
    Point::centre(Rules::RENJU.size())
}

fn from_centre(point: Point) -> Place {
    let (point, centre) = (place(point), place(centre()));
    (point.0 - centre.0, point.1 - centre.1)
}

impl fmt::Display for NamedOpening {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{} {}", if self.is_direct() { 'D' } else { 'I' }, self.number(), self.name())
    }
}
