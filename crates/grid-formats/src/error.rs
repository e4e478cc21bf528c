//! A fault with its place in a file.

use crate::Cause;
use alloc::{string::String, vec::Vec};
use core::fmt;
use grid_core::{Explain, Refusal, text};

/// A fault in a file, with where it is. `E` is the game's error for an illegal move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError<E> {
    /// The game's number in the file, from 1, unless the fault is in no game.
    pub game: Option<usize>,
    /// The line, from 1, in a text file.
    pub line: Option<usize>,
    /// The move's number in the game, from 1.
    pub move_number: Option<usize>,
    /// The offending text, cut short if it is long.
    pub text: String,
    /// What is wrong.
    pub cause: Cause<E>,
}

impl<E> ReadError<E> {
    /// A fault with no place yet.
    pub fn new(cause: impl Into<Cause<E>>) -> Self {
        Self { game: None, line: None, move_number: None, text: String::new(), cause: cause.into() }
    }

    /// Names the game.
    #[must_use]
    pub fn in_game(self, number: usize) -> Self {
        Self { game: Some(number), ..self }
    }

    /// Names the line, unless one is named already.
    #[must_use]
    pub fn on_line(self, number: usize) -> Self {
        Self { line: self.line.or(Some(number)), ..self }
    }

    /// Names the move.
    #[must_use]
    pub fn at_move(self, number: usize) -> Self {
        Self { move_number: Some(number), ..self }
    }

    /// Quotes the offending text.
    #[must_use]
    pub fn with_text(self, text: &str) -> Self {
        Self { text: text::excerpt(text), ..self }
    }
}

impl<E: core::error::Error> fmt::Display for ReadError<E> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let places = [("game", self.game), ("line", self.line), ("move", self.move_number)];
        let places = places
            .iter()
            .filter_map(|(what, number)| Some(alloc::format!("{what} {}", (*number)?)));
        let quote = (!self.text.is_empty()).then(|| alloc::format!("`{}`", self.text));
        let place: Vec<String> = places.chain(quote).collect();
        if !place.is_empty() {
            write!(f, "{}: ", place.join(", "))?;
        }
        self.cause.fmt(f)
    }
}

impl<E: core::error::Error> core::error::Error for ReadError<E> {}

impl<E: Explain> Explain for ReadError<E> {
    fn refusal(&self) -> Refusal {
        let mut refusal = self.cause.refusal().worded(self);
        for (name, place) in [("game", self.game), ("line", self.line), ("move", self.move_number)]
        {
            refusal = place.into_iter().fold(refusal, |refusal, number| refusal.with(name, number));
        }
        if self.text.is_empty() { refusal } else { refusal.with("text", &self.text) }
    }
}
