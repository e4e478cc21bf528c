//! What a reader has to say about a game that it could read.

use alloc::string::String;
use core::fmt;
use grid_core::{Color, Explain, Refusal, Verdict, text};

/// Something that a person should know about a game that was read, though it is no error.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Remark {
    /// The text gives no side to move, and the count of pieces gives this one.
    SideInferred(Color),
    /// The text gives no side to move, and its form means this one, though the count does not.
    SideAssumed(Color),
    /// The game ended otherwise than the text states. The board's result holds.
    Contradicted(Verdict),
    /// The text states this score, but its moves stop before the end.
    Unfinished(Verdict),
    /// The lines from this one on read both as one game and as several.
    /// [`Split`](crate::Split) chooses.
    Ambiguous {
        /// The first of the lines.
        line: usize,
        /// Whether they were read as one game.
        joined: bool,
    },
    /// The move numbers on this line do not fit the count of moves, so some may be missing.
    Numbering(usize),
    /// This text looks like a move or a result, and was not taken as one.
    PassedOver {
        /// Its line.
        line: usize,
        /// The text, cut short if it is long.
        text: String,
    },
    /// A variation breaks the rules in this way. The tree keeps it, but it cannot be played.
    Refused(Refusal),
    /// A variation has this fault, and is left out of the tree from there on.
    Dropped(Refusal),
}

impl Remark {
    /// The remark that some text on a line was not used.
    pub fn passed_over(line: usize, text: &str) -> Self {
        Self::PassedOver { line, text: text::excerpt(text) }
    }

    /// A stable name for its kind, to translate it by.
    pub const fn code(&self) -> &'static str {
        match self {
            Self::SideInferred(_) => "side-inferred",
            Self::SideAssumed(_) => "side-assumed",
            Self::Contradicted(_) => "contradicted",
            Self::Unfinished(_) => "unfinished",
            Self::Ambiguous { .. } => "ambiguous",
            Self::Numbering(_) => "numbering",
            Self::PassedOver { .. } => "passed-over",
            Self::Refused(_) => "refused",
            Self::Dropped(_) => "dropped",
        }
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::SideInferred(side) => {
                write!(f, "no side to move is given; by the count of pieces it is {side}")
            }
            Self::SideAssumed(side) => {
                write!(f, "no side to move is given; this form means {side}, whatever the count")
            }
            Self::Contradicted(stated) => {
                write!(f, "the board contradicts the stated result, {stated}")
            }
            Self::Unfinished(stated) => {
                write!(f, "the stated result is {stated}, but the moves stop before the end")
            }
            Self::Ambiguous { line, joined } => write!(
                f,
                "from line {line} the moves could be one game or several, and were read as {}",
                if *joined { "one" } else { "several" }
            ),
            Self::Numbering(line) => {
                write!(f, "on line {line} the move numbers do not fit the count of moves")
            }
            Self::PassedOver { line, text } => write!(f, "line {line}, `{text}`, was passed over"),
            Self::Refused(why) => write!(f, "a variation is kept but cannot be played: {why}"),
            Self::Dropped(why) => write!(f, "a variation is left out: {why}"),
        }
    }
}

impl core::error::Error for Remark {}

/// A remark on a variation has its fault's cells and values, and that fault's code as `cause`.
impl Explain for Remark {
    fn refusal(&self) -> Refusal {
        let coded = Refusal::new(self.code(), self);
        match self {
            Self::SideInferred(side) | Self::SideAssumed(side) => coded.with("color", side),
            Self::Contradicted(stated) | Self::Unfinished(stated) => {
                let coded = coded.with("winner", stated.winner.map_or("none", Color::name));
                let coded = coded.with("finish", stated.finish.name());
                stated.margin.into_iter().fold(coded, |coded, margin| coded.with("margin", margin))
            }
            Self::Ambiguous { line, joined } => coded.with("line", line).with("joined", joined),
            Self::Numbering(line) => coded.with("line", line),
            Self::PassedOver { line, text } => coded.with("line", line).with("text", text),
            Self::Refused(cause) | Self::Dropped(cause) => {
                let coded = coded.at(cause.cells()).with("cause", cause.code());
                cause.values().fold(coded, |coded, (name, value)| coded.with(name, value))
            }
        }
    }
}
