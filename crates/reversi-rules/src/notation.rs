//! Positions as text and as stored data.

use crate::{Position, SetupError, Square};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};
use grid_core::{Color, Diagram, text};

impl Position {
    pub(crate) fn diagram(&self) -> Diagram {
        Diagram::new(self.size(), |cell| self.get(cell.into()))
    }

    pub(crate) fn from_diagram(diagram: &Diagram, to_move: Color) -> Result<Self, SetupError> {
        let discs = |color| {
            diagram
                .pieces()
                .filter(|piece| piece.1 == color)
                .map(|(cell, _)| Square::from(cell))
                .collect()
        };
        Self::new(diagram.size(), discs(Color::Black), discs(Color::White), to_move)
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            let mark = |cell: grid_core::Cell| Diagram::mark(self.get(cell.into()));
            return text::picture(
                f,
                self.size(),
                |column| char::from(b'a' + column),
                |row| row + 1,
                mark,
            );
        }
        write!(f, "{} {}", self.diagram().rows().concat(), Diagram::mark(Some(self.to_move())))
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

/// Reads a board string. Black is also `*` or `b`, white `w` and empty `.`. Blanks are skipped,
/// and so is anything from a `;` or a `%`.
impl FromStr for Position {
    type Err = SetupError;

    fn from_str(input: &str) -> Result<Self, SetupError> {
        let clean = text::normalize(input);
        let marks: Vec<char> =
            clean.chars().take_while(|c| !matches!(c, ';' | '%')).filter(|&c| c != ' ').collect();
        let (17 | 37 | 65 | 101, [squares @ .., side]) = (marks.len(), marks.as_slice()) else {
            return Err(SetupError::Length(marks.len()));
        };
        let rows: Vec<String> =
            squares.chunks(squares.len().isqrt()).map(String::from_iter).collect();
        let to_move =
            Diagram::from_rows(&[String::from(*side)]).ok().and_then(|mark| mark.pieces().next());
        Self::from_diagram(&Diagram::from_rows(&rows)?, to_move.ok_or(SetupError::Side(*side))?.1)
    }
}

#[cfg(feature = "serde")]
mod stored {
    use super::*;
    use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

    impl Serialize for Position {
        fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
            self.diagram().serialize_position(self.to_move(), serializer)
        }
    }

    impl<'de> Deserialize<'de> for Position {
        fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
            let (diagram, to_move) = Diagram::deserialize_position(deserializer)?;
            Self::from_diagram(&diagram, to_move).map_err(Error::custom)
        }
    }
}
