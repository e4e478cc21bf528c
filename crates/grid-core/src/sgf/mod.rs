//! The syntax of SGF.
//!
//! Reading follows the main line: the first variation at each fork.
//!
//! ```
//! use grid_core::sgf::{self, SgfError};
//!
//! let games = sgf::read::<SgfError>(b"(;SZ[15];B[hh](;W[ig])(;W[aa]))");
//! let names: Vec<_> = games[0].as_ref().unwrap().iter().map(|it| it.name.as_str()).collect();
//! assert_eq!(names, ["SZ", "B", "W"]);
//! ```

mod parse;
mod write;

pub use parse::{SgfError, read};
#[doc(hidden)]
pub use write::{letter, write};

use crate::{
    Cell, CellSet, Color, Diagram, Finish, Info, Property, ReadError, Size, Verdict, text,
};
use alloc::{format, string::String, vec::Vec};

/// A property on the main line of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Entry {
    /// The line of the file on which it starts.
    pub line: usize,
    /// Its name.
    pub name: String,
    /// Its values, unescaped.
    pub values: Vec<String>,
}

/// What describes the file or the start, and so is written afresh and not kept.
const STRUCTURE: [&str; 6] = ["FF", "GM", "CA", "AP", "SZ", "RU"];
const SET_UP: [&str; 4] = ["AB", "AW", "AE", "PL"];

impl Entry {
    /// The first value, trimmed.
    pub fn value(&self) -> &str {
        self.values.first().map_or("", |value| value.trim())
    }

    /// The mover, if this is a move.
    pub fn mover(&self) -> Option<Color> {
        match self.name.as_str() {
            "B" => Some(Color::Black),
            "W" => Some(Color::White),
            _ => None,
        }
    }

    /// An error that points at this property.
    #[doc(hidden)]
    pub fn error<C>(&self, cause: impl Into<C>) -> ReadError<C> {
        ReadError::new(cause).on_line(self.line).with_text(&format!(
            "{}[{}]",
            self.name,
            self.value()
        ))
    }

    /// Keeps a property that is not a move, and that stands after so many actions.
    #[doc(hidden)]
    pub fn keep_in<C: From<SgfError>>(
        &self,
        info: &mut Info,
        after: usize,
    ) -> Result<(), ReadError<C>> {
        let known =
            Some(self.value()).filter(|value| !matches!(*value, "" | "?")).map(String::from);
        match self.name.as_str() {
            name if SET_UP.contains(&name) && after > 0 => {
                return Err(self.error(SgfError::LateSetUp));
            }
            name if SET_UP.contains(&name) || STRUCTURE.contains(&name) => {}
            "PB" => info.black = known,
            "PW" => info.white = known,
            "EV" => info.event = known,
            "DT" => info.date = known,
            "RE" => info.result = verdict(self.value()),
            name => info.properties.push(Property::new(after, name, self.values.clone())),
        }
        Ok(())
    }
}

/// Whether a text opens with `(;`. Its comments can look like any other format, so ask this first.
#[doc(hidden)]
pub fn opens(text: &str) -> bool {
    text::lines(text)
        .flat_map(|line| line.text.split_whitespace())
        .flat_map(str::chars)
        .take(2)
        .eq(['(', ';'])
}

/// The first property with a name.
#[doc(hidden)]
pub fn find<'a>(entries: &'a [Entry], name: &str) -> Option<&'a Entry> {
    entries.iter().find(|entry| entry.name == name)
}

/// Reads a point: two letters, or a letter and a number. The column is first, and row 0 is on top.
#[doc(hidden)]
pub fn cell(value: &str) -> Option<Cell> {
    match *text::normalize(value).as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(row - b'a', column - b'a'),
        _ => text::letter_and_number(value).and_then(|(column, row)| Cell::new(row, column)),
    }
}

/// A point as two letters.
#[doc(hidden)]
pub fn point(cell: Cell) -> String {
    [cell.column(), cell.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// The board and the side to move that `AB`, `AW`, `AE` and `PL` set up before the first move,
/// or `None` if no stones are. Without `PL` the first mover is to move, or else black.
#[doc(hidden)]
pub fn set_up<C: From<SgfError>>(
    entries: &[Entry],
    size: Size,
) -> Result<Option<(Diagram, Color)>, ReadError<C>> {
    let mut to_move = entries.iter().find_map(Entry::mover).unwrap_or(Color::Black);
    let (mut black, mut white) = (CellSet::new(), CellSet::new());
    for entry in entries.iter().take_while(|entry| entry.mover().is_none()) {
        let cells = || points(&entry.values, size).ok_or_else(|| entry.error(SgfError::Point));
        match (entry.name.as_str(), entry.value()) {
            ("AB", _) => (black, white) = (black | cells()?, white - cells()?),
            ("AW", _) => (black, white) = (black - cells()?, white | cells()?),
            ("AE", _) => (black, white) = (black - cells()?, white - cells()?),
            ("PL", "B" | "b" | "1") => to_move = Color::Black,
            ("PL", "W" | "w" | "2") => to_move = Color::White,
            ("PL", _) => return Err(entry.error(SgfError::Side)),
            _ => {}
        }
    }
    let content = |cell| {
        black
            .contains(cell)
            .then_some(Color::Black)
            .or(white.contains(cell).then_some(Color::White))
    };
    Ok((!(black | white).is_empty()).then(|| (Diagram::new(size, content), to_move)))
}

/// Each value is a point, or two corners of a rectangle as in `aa:cc`.
fn points(values: &[String], size: Size) -> Option<CellSet> {
    values.iter().filter(|value| !value.is_empty()).try_fold(CellSet::new(), |set, value| {
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = (cell(from)?, cell(to).filter(|&to| size.contains(to))?);
        let rows = usize::from(from.row())..=to.row().into();
        let columns = (2u32 << to.column()).checked_sub(1 << from.column())?;
        let area = CellSet::from_rows(size, |row| if rows.contains(&row) { columns } else { 0 });
        (!area.is_empty()).then(|| set | area)
    })
}

fn verdict(value: &str) -> Option<Verdict> {
    let value = text::normalize(value);
    let (winner, how) = match value.split_once('+').unwrap_or((&value, "")) {
        ("b", how) => (Color::Black, how),
        ("w", how) => (Color::White, how),
        ("0", "") => return Some(Verdict::new(None, None, Finish::Played)),
        // SGF has two words for a draw and none for an agreed one, so the second serves.
        ("draw", "") => return Some(Verdict::new(None, None, Finish::Agreement)),
        _ => return None,
    };
    let finish = match how {
        "r" | "resign" => Finish::Resignation,
        "t" | "time" => Finish::Timeout,
        _ => Finish::Played,
    };
    Some(Verdict::new(
        Some(winner),
        how.parse().ok().filter(|margin: &f64| margin.is_finite()),
        finish,
    ))
}
