//! SGF, for any board game: whole trees, with comments, marks and unknown properties.

mod charset;
mod date;
mod games;
mod header;
mod notes;
mod parse;
mod write;

pub(crate) use charset::decode;
pub use games::games;
pub(crate) use notes::{note, properties};
pub use parse::SgfError;
pub use write::{letter, write_sheet, write_tree};

use alloc::string::String;
use grid_core::{Cell, Color, Finish, Verdict, text};

/// What describes the file or the start, and so is written afresh and not kept.
const STRUCTURE: [&str; 7] = ["FF", "GM", "CA", "AP", "SZ", "RU", "XV"];
const SET_UP: [&str; 4] = ["AB", "AW", "AE", "PL"];
/// What `Info` has fields for. `XD` is the date as it was written, where `DT` has it in ISO form,
/// and `XM` the margin of a result that `RE` gives by its cause.
const INFO: [&str; 7] = ["PB", "PW", "EV", "DT", "XD", "RE", "XM"];

/// The private property that holds the seconds that a move took.
pub const SECONDS: &str = "XT";

/// Reads a point: two letters, or a letter and a number. The column is first, and row 0 is on top.
fn cell(value: &str) -> Option<Cell> {
    let letters = |value: &str| match *value.as_bytes() {
        [column @ b'a'..=b'z', row @ b'a'..=b'z'] => Cell::new(row - b'a', column - b'a'),
        _ => None,
    };
    letters(value)
        .or_else(|| letters(&text::normalize(value)))
        .or_else(|| text::letter_and_number(value).and_then(|(column, row)| Cell::new(row, column)))
}

/// A point as two letters.
fn point(cell: Cell) -> String {
    [cell.column(), cell.row()].map(|index| char::from(b'a' + index)).iter().collect()
}

/// A result in SGF's manner, such as `B+R`.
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
        _ => return None,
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
