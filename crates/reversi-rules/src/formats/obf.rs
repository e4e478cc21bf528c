//! Endgame problems, one a line: a board string, then moves with their scores.
//!
//! ```
//! let problems = reversi_rules::formats::obf::read(b"---- -OX- -XO- ---- X; b1:-10; % White wins.");
//! let problem = problems[0].as_ref().unwrap();
//! assert_eq!((problem.score, problem.moves.len()), (Some(-10), 1));
//! ```

use super::{Cause, ReadError};
use crate::{Action, Position};
use alloc::vec::Vec;
use grid_core::text::{self, Line, ParseError};

/// A position, and what the file knows of it. Scores are for the side to move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Problem {
    /// The position.
    pub position: Position,
    /// The best score that is listed.
    pub score: Option<i32>,
    /// The moves that are listed, with their scores.
    pub moves: Vec<(Action, i32)>,
}

/// Reads a file of problems. Lines that start with `%` or `#` are comments.
pub fn read(bytes: &[u8]) -> Vec<Result<Problem, ReadError>> {
    let text = grid_formats::decode(bytes);
    let located =
        |line: Line| problem(line.text).map_err(|cause| ReadError::new(cause).on_line(line.number));
    text::lines(&text).filter(|line| !line.text.starts_with('%')).map(located).collect()
}

fn problem(line: &str) -> Result<Problem, Cause> {
    let mut problem = Problem { position: line.parse()?, score: None, moves: Vec::new() };
    let line = text::normalize(line);
    let fields = line.split('%').take(1).flat_map(|line| line.split(';').skip(1));
    for field in fields.map(str::trim).filter(|field| !field.is_empty()) {
        let (action, score) = field.rsplit_once(':').unwrap_or(("", field));
        let score =
            score.trim().parse().map_err(|_| ParseError::new(field, "a score such as g8:+18"))?;
        problem.score = problem.score.max(Some(score));
        if !action.is_empty() {
            problem.moves.push((action.parse()?, score));
        }
    }
    Ok(problem)
}
