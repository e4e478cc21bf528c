//! The names that players give to the first moves of Othello.

use crate::{Position, Reversi, Square};
use grid_core::History;

/// Each name with a line that leads to its position.
const OPENINGS: &[(&str, &str)] = &[
    ("Parallel", "f5f4"),
    ("Diagonal", "f5f6"),
    ("Wing", "f5f6d3f4"),
    ("Semi-Wing", "f5f6c4f4"),
    ("Buffalo", "f5f6e6f4c3"),
    ("Hokuriku Buffalo", "f5f6e6f4c3c4"),
    ("Maruoka Buffalo", "f5f6e6f4c3d7f3"),
    ("Tanida Buffalo", "f5f6e6f4c3d6f3c4c5b4"),
    ("Cow", "f5f6e6f4e3"),
    ("Chimney", "f5f6e6f4e3d6"),
    ("Rose-v-Toth", "f5f6e6f4e3c5c4"),
    ("Landau", "f5f6e6f4e3c5c4d3c3"),
    ("Maruoka", "f5f6e6f4e3c5c4d3f3e2"),
    ("Tanida", "f5f6e6f4e3c5c4e7"),
    ("Aircraft", "f5f6e6f4e3c5c4e7g4"),
    ("Sailboat", "f5f6e6f4e3c5c4e7b5e2"),
    ("Bat", "f5f6e6f4e3c5g5"),
    ("Hamilton", "f5f6e6f4g3f3g4"),
    ("Lollipop", "f5f6e6f4g3d6"),
    ("Raccoon Dog", "f5f6e6f4g4"),
    ("Heath", "f5f6e6f4g5"),
    ("Heath-Chimney", "f5f6e6f4g5d6"),
    ("Heath-Bat", "f5f6e6f4g5e7e3"),
    ("Iwasaki", "f5f6e6f4g5e7d7"),
    ("Snake", "f5f6e6f4g6"),
    ("X-square", "f5f6e6f4g7"),
    ("Perpendicular", "f5d6"),
    ("Ganglion", "f5d6c3g5"),
    ("Tiger", "f5d6c3d3c4"),
    ("Aubrey", "f5d6c3d3c4b3"),
    ("Brightwell", "f5d6c3d3c4f4e3"),
    ("Leader's Tiger", "f5d6c3d3c4f4e6"),
    ("Rose-Bill", "f5d6c3d3c4f4c5b3c2"),
    ("Tamenori", "f5d6c3d3c4f4c5b3c2e6"),
    ("Stephenson", "f5d6c3d3c4f4f6"),
    ("Comp'Oth", "f5d6c3d3c4f4f6f3"),
    ("Kung", "f5d6c3d3c4f4f6b4"),
    ("No-Kung", "f5d6c3d3c4f4f6g5"),
    ("Cat", "f5d6c4d3c5"),
    ("Sakaguchi", "f5d6c4d3c5f4e3f3c2c6"),
    ("Berner", "f5d6c4d3c5f4e3f3c2b4b3"),
    ("Italian", "f5d6c4d3e6"),
    ("No-Cat", "f5d6c4g5"),
    ("Swallow", "f5d6c4g5c6"),
    ("Horse", "f5d6c5f4d3"),
    ("Mimura", "f5d6c5f4e3d3"),
    ("Bhagat", "f5d6c5f4e3c6d7"),
    ("Shaman", "f5d6c5f4e3c6f3"),
    ("Inoue", "f5d6c5f4e3c6e6"),
    ("Iago", "f5d6c5f4e3c6e6f6"),
    ("Ralle", "f5d6c5f4e3c6d3f3"),
    ("Rose", "f5d6c5f4e3c6d3f6e6d7"),
    ("Greenberg", "f5d6c5f4e3c6d3f6e6d7e7"),
    ("Flat", "f5d6c5f4e3c6d3f6e6d7g4"),
    ("Rotating Flat", "f5d6c5f4e3c6d3f6e6d7g4c4"),
    ("Rose-Birth", "f5d6c5f4e3c6d3f6e6d7g3c4"),
];

impl Position {
    /// The name of the well-known opening that leads to this very position, under any symmetry,
    /// order of moves or exchange of the colours.
    ///
    /// ```
    /// let position = reversi_rules::Position::default().after("c4".parse()?)?.after("c3".parse()?)?;
    /// assert_eq!(position.opening_name(), Some("Diagonal"));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn opening_name(&self) -> Option<&'static str> {
        let shape = |position: Self| {
            let (canonical, _) = position.canonical();
            (canonical.size(), canonical.own(), canonical.opp())
        };
        let discs = (self.own() | self.opp()).len();
        let mut as_long = OPENINGS.iter().filter(|(_, line)| 4 + line.len() / 2 == discs);
        as_long
            .find(|(_, line)| end_of(line).map(shape) == Some(shape(*self)))
            .map(|(name, _)| *name)
    }
}

/// The name of the last well-known opening that a game passed through.
///
/// ```
/// use reversi_rules::{Rules, formats::move_list, opening_name};
///
/// let game = move_list::parse("f5d6c3d3c4f4", Rules::OTHELLO)?;
/// assert_eq!(opening_name(&game), Some("Tiger"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn opening_name(game: &History<Reversi>) -> Option<&'static str> {
    let positions = game.steps().map(|(game, _)| *game.position()).chain([*game.game().position()]);
    positions.filter_map(|position| position.opening_name()).last()
}

fn end_of(line: &str) -> Option<Position> {
    line.as_bytes().chunks(2).try_fold(Position::default(), |position, name| {
        position.after(Square::new(name[1] - b'1', name[0] - b'a')?.into()).ok()
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_line_is_legal_and_has_a_position_of_its_own() {
        for &(name, line) in super::OPENINGS {
            assert_eq!(super::end_of(line).and_then(|end| end.opening_name()), Some(name));
        }
    }
}
