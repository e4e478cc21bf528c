//! Opening books: `dx,dy, dx,dy, ...` from the middle of the board, one opening a line.
//!
//! Each offset is added to half the side, rounded down, and the sum counts from 0 at the top left.
//!
//! ```
//! use gomoku_rules::formats::{Options, book, move_list};
//!
//! let openings = book::read(b"0,0, 1,-1, -2,0", &Options::default());
//! assert_eq!(move_list::write(&openings[0].as_ref().unwrap().history), "h8i9f8");
//! ```

use super::{Options, ReadError, Scoresheet, replay};
use alloc::{format, vec::Vec};
use grid_core::text::{self, ParseError};

pub(super) fn recognize(text: &str) -> bool {
    let first = text::lines(text).next().and_then(|line| super::numbers(line.text));
    first.is_some_and(|numbers| numbers.len() > 1)
}

/// Reads each opening as a game.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let games = text::lines(&text)
        .map(|line| opening(line.text, options).map_err(|error| error.on_line(line.number)));
    super::numbered(games)
}

fn opening(line: &str, options: &Options) -> Result<Scoresheet, ReadError> {
    let rules = options.over(Options::default()).map_err(ReadError::new)?;
    let offsets =
        super::numbers(line).filter(|numbers| numbers.len() % 2 == 0).ok_or_else(|| {
            ReadError::new(ParseError::new(line, "a list of offsets such as 0,0, 1,-1"))
        })?;
    let [x, y] = [rules.size().width(), rules.size().height()].map(|side| i64::from(side / 2));
    let (history, ()) = replay::replay(rules.into(), options.rules.is_some(), |history| {
        offsets.chunks_exact(2).zip(1..).try_for_each(|(pair, number)| {
            let (dx, dy) = (pair[0], pair[1]);
            replay::play_at(history, x.saturating_add(dx), y.saturating_add(dy)).map_err(|cause| {
                ReadError::new(cause).at_move(number).with_text(&format!("{dx},{dy}"))
            })
        })
    })?;
    Ok(history.into())
}
