//! A game as other programs' files hold it.

use crate::{Color, Ending, Game, History, Outcome, Player, text};
use alloc::{string::String, vec::Vec};
use core::fmt;

/// A game read from a file or to be written to one: its moves, and what the file says of it.
///
/// ```
/// use reversi_rules::{Rules, formats};
///
/// let mut sheet = formats::read(b"f5d6", Rules::OTHELLO).remove(0)?;
/// sheet.info.event = Some("Final".into());
/// assert!(formats::sgf::write(&sheet).contains("EV[Final]"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Scoresheet<G: Game> {
    /// Players, date and result.
    pub info: Info,
    /// The game, replayed and so known to be legal.
    pub history: History<G>,
}

impl<G: Game> Scoresheet<G> {
    /// Joins a game and what is known of it.
    pub fn new(history: History<G>, info: Info) -> Self {
        Self { info, history }
    }

    /// The result to write: the stated one, or else that of the game if it has one.
    /// `color_of` gives the colour that a seat holds.
    #[doc(hidden)]
    pub fn verdict(&self, color_of: impl Fn(&G, Player) -> Color) -> Option<Verdict> {
        if self.info.result.is_some() {
            return self.info.result;
        }
        let winner = match self.history.status().outcome()? {
            Outcome::Win(player) => Some(color_of(self.history.game(), player)),
            Outcome::Draw => None,
            Outcome::Void => return None,
        };
        let finish = match self.history.ending() {
            Some(Ending::Resign(_)) => Finish::Resignation,
            Some(Ending::Timeout(_)) => Finish::Timeout,
            Some(Ending::AgreedDraw) => Finish::Agreement,
            Some(Ending::Abort) | None => Finish::Played,
        };
        Some(Verdict::new(winner, None, finish))
    }
}

impl<G: Game> From<History<G>> for Scoresheet<G> {
    fn from(history: History<G>) -> Self {
        Self::new(history, Info::default())
    }
}

/// What a file says about a game besides its moves.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Info {
    /// Who played black.
    pub black: Option<String>,
    /// Who played white.
    pub white: Option<String>,
    /// The tournament or place.
    pub event: Option<String>,
    /// The date as it was written, since files agree on no form.
    pub date: Option<String>,
    /// The result that the file states, which need not be what the moves give.
    pub result: Option<Verdict>,
    /// SGF properties that have no field here. They are written back to SGF.
    pub properties: Vec<Property>,
}

/// An SGF property.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Property {
    /// How many actions had been played where it stood.
    pub after: usize,
    /// Its name, such as `C` for a comment.
    pub name: String,
    /// Its values, unescaped.
    pub values: Vec<String>,
}

impl Property {
    /// A property that stands after so many actions.
    pub fn new(after: usize, name: &str, values: Vec<String>) -> Self {
        Self { after, name: name.into(), values }
    }
}

/// A result as a file states it.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Verdict {
    /// The winner, or `None` for a draw.
    pub winner: Option<Color>,
    /// By how much, if stated. Komi can make it a fraction.
    pub margin: Option<f64>,
    /// How the game ended.
    pub finish: Finish,
}

/// How a game ended, as a file states it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Finish {
    /// On the board, or the file does not say.
    Played,
    /// The loser resigned.
    Resignation,
    /// The loser ran out of time.
    Timeout,
    /// The players agreed on the result.
    Agreement,
    /// The loser forfeited the game.
    Forfeit,
}

impl Verdict {
    /// A result from its parts.
    pub fn new(winner: Option<Color>, margin: Option<f64>, finish: Finish) -> Self {
        Self { winner, margin, finish }
    }

    /// The result in which black is so far ahead, or behind if the number is negative.
    pub fn from_black_margin(margin: f64, finish: Finish) -> Self {
        match margin {
            _ if margin > 0.0 => Self::new(Some(Color::Black), Some(margin), finish),
            _ if margin < 0.0 => Self::new(Some(Color::White), Some(-margin), finish),
            _ => Self::new(None, None, finish),
        }
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(winner) = self.winner else { return f.write_str("a draw") };
        write!(f, "a win for {winner}")?;
        match (self.finish, self.margin) {
            (Finish::Resignation, _) => f.write_str(" by resignation"),
            (Finish::Timeout, _) => f.write_str(" on time"),
            (Finish::Forfeit, _) => f.write_str(" by forfeit"),
            (_, Some(margin)) => write!(f, " by {margin}"),
            (_, None) => Ok(()),
        }
    }
}

/// A fault in a file, with where it is. `C` is the game's own list of causes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ReadError<C> {
    /// The game's number in the file, from 1, unless the fault is in no game.
    pub game: Option<usize>,
    /// The line, from 1, in a text file.
    pub line: Option<usize>,
    /// The move's number in the game, from 1.
    pub move_number: Option<usize>,
    /// The offending text, cut short if it is long.
    pub text: String,
    /// What is wrong.
    pub cause: C,
}

impl<C> ReadError<C> {
    /// A fault with no place yet.
    pub fn new(cause: impl Into<C>) -> Self {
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

impl<C: fmt::Display> fmt::Display for ReadError<C> {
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

impl<C: core::error::Error> core::error::Error for ReadError<C> {}
