//! SGF, for any board game.
//!
//! [`games`] and [`write_tree`] read and write whole trees, for a game that has a [`Dialect`].

mod date;
mod dialect;
mod games;
mod notes;
mod parse;
mod write;

pub use dialect::Dialect;
pub use games::games;
pub(crate) use notes::note;
pub use parse::SgfError;
pub use write::letter;
pub use write::{write_sheet, write_tree};

use crate::ReadError;
use alloc::{format, string::String, vec::Vec};
use grid_core::{Cell, CellSet, Color, Diagram, Finish, Info, Property, Size, Verdict, text};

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
/// What [`Info`] has fields for. `XD` is the date as it was written, where `DT` has it in ISO form.
const INFO: [&str; 6] = ["PB", "PW", "EV", "DT", "XD", "RE"];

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

    /// The side that a `PL` names.
    fn side(&self) -> Option<Color> {
        match self.value() {
            "B" | "b" | "1" => Some(Color::Black),
            "W" | "w" | "2" => Some(Color::White),
            _ => None,
        }
    }

    /// The name and the values. `XN` carries a property whose name SGF cannot hold.
    fn unescaped(mut self) -> (String, Vec<String>) {
        let carried = self.name == "XN" && self.values.len() > 1;
        (if carried { self.values.remove(0) } else { self.name }, self.values)
    }

    /// An error that points at this property.
    pub fn error<C>(&self, cause: impl Into<C>) -> ReadError<C> {
        ReadError::new(cause).on_line(self.line).with_text(&format!(
            "{}[{}]",
            self.name,
            self.value()
        ))
    }

    /// Keeps a property that is not a move, and that stands after so many actions.
    fn keep_in<C: From<SgfError>>(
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
            // It is stale if another program has changed the date.
            "XD" if date::iso(self.value()) == info.date => info.date = known,
            "XD" => {}
            "RE" => info.result = verdict(self.value()),
            _ => {
                let (name, values) = self.clone().unescaped();
                info.properties.push(Property::new(after, &name, values));
            }
        }
        Ok(())
    }
}

/// The first property with a name.
pub fn find<'a>(entries: &'a [Entry], name: &str) -> Option<&'a Entry> {
    entries.iter().find(|entry| entry.name == name)
}

/// Reads a point: two letters, or a letter and a number. The column is first, and row 0 is on top.
pub fn cell(value: &str) -> Option<Cell> {
    match *text::normalize(value).as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(row - b'a', column - b'a'),
        _ => text::letter_and_number(value).and_then(|(column, row)| Cell::new(row, column)),
    }
}

/// A point as two letters.
pub fn point(cell: Cell) -> String {
    [cell.column(), cell.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// The stones that are set up, if any are, and the side that `PL` or else the first move gives.
fn start<C: From<SgfError>>(
    entries: &[Entry],
    size: Size,
) -> Result<(Option<Diagram>, Option<Color>), ReadError<C>> {
    let mut to_move = entries.iter().find_map(Entry::mover);
    let (mut black, mut white) = (CellSet::new(), CellSet::new());
    for entry in entries.iter().take_while(|entry| entry.mover().is_none()) {
        let cells = || points(&entry.values, size).ok_or_else(|| entry.error(SgfError::Point));
        match entry.name.as_str() {
            "AB" => (black, white) = (black | cells()?, white - cells()?),
            "AW" => (black, white) = (black - cells()?, white | cells()?),
            "AE" => (black, white) = (black - cells()?, white - cells()?),
            "PL" => to_move = Some(entry.side().ok_or_else(|| entry.error(SgfError::Side))?),
            _ => {}
        }
    }
    let content = |cell| {
        black
            .contains(cell)
            .then_some(Color::Black)
            .or(white.contains(cell).then_some(Color::White))
    };
    Ok(((!(black | white).is_empty()).then(|| Diagram::new(size, content)), to_move))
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

pub(crate) fn verdict(value: &str) -> Option<Verdict> {
    let value = text::normalize(value);
    let (winner, how) = match value.split_once('+').unwrap_or((&value, "")) {
        // RenLib reads `B+Draw` as a draw.
        ("b" | "w", "draw") => return Some(Verdict::new(None, None, Finish::Agreement)),
        ("b", how) => (Color::Black, how),
        ("w", how) => (Color::White, how),
        ("0", "") => return Some(Verdict::new(None, None, Finish::Played)),
        // SGF has two words for a draw and none for an agreed one, so the second serves.
        ("draw", "") => return Some(Verdict::new(None, None, Finish::Agreement)),
        _ => return crate::stated_verdict(&value),
    };
    let finish = match how {
        "r" | "resign" => Finish::Resignation,
        "t" | "time" => Finish::Timeout,
        "f" | "forfeit" => Finish::Forfeit,
        _ => Finish::Played,
    };
    Some(Verdict::new(
        Some(winner),
        how.parse().ok().filter(|margin: &f64| margin.is_finite()),
        finish,
    ))
}
