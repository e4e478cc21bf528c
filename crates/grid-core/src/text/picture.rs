//! Boards drawn in plain text.

use crate::{Cell, Size};
use alloc::{format, string::String};
use core::fmt;

/// Draws a board under its column labels, with a label before each row and no final newline.
///
/// # Errors
///
/// If `out` fails.
pub fn picture<C: fmt::Display, R: fmt::Display>(
    out: &mut impl fmt::Write,
    size: Size,
    column_label: impl Fn(u8) -> C,
    row_label: impl Fn(u8) -> R,
    mark: impl Fn(Cell) -> char,
) -> fmt::Result {
    let widest = format!("{}", column_label(size.width() - 1)).chars().count();
    let width = widest + 1;
    let header: String =
        (0..size.width()).map(|column| format!("{:>width$}", column_label(column))).collect();
    write!(out, "  {header}")?;
    for (row, cells) in (0..).zip(size.rows()) {
        write!(out, "\n{:>2}", row_label(row))?;
        for cell in cells {
            write!(out, "{:>width$}", mark(cell))?;
        }
    }
    Ok(())
}
