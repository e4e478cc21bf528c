//! Another name for [`move_list`].

use super::{ReadError, Scoresheet, move_list};
use crate::{Reversi, Rules};
use alloc::{string::String, vec::Vec};
use grid_core::History;

/// The same as [`move_list::read`].
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    move_list::read(bytes, rules)
}

/// The same as [`move_list::parse`].
///
/// # Errors
///
/// Those of [`move_list::parse`].
pub fn parse(text: &str, rules: Rules) -> Result<History<Reversi>, ReadError> {
    move_list::parse(text, rules)
}

/// The same as [`move_list::write`].
pub fn write(history: &History<Reversi>) -> String {
    move_list::write(history)
}
