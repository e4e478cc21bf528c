//! What can be wrong with a file, in any board game.

use super::Kind;
use crate::sgf::SgfError;
use grid_core::{Color, DiagramError, Explain, Refusal, SizeError, text::ParseError};

/// Why a text or a file holds no game that can be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum TextError {
    /// Nothing in it is a board or a run of moves.
    #[error("there is no game in this text: no moves and no board")]
    NoGame,
    /// It is a kind of file that this reader does not read.
    #[error("this is {0}, which is not read here")]
    Unsupported(Kind),
    /// It names rules that are not known. This is what to do about it.
    #[error("these rules are not known; {0}")]
    UnknownRules(&'static str),
    /// A picture of a board is damaged.
    #[error(transparent)]
    Diagram(#[from] DiagramError),
    /// A picture of a board lacks rows, or has too many.
    #[error("the board has {rows} rows of {columns}")]
    Rows {
        /// The rows that were found.
        rows: usize,
        /// The cells in each.
        columns: usize,
    },
    /// A board of move numbers lacks this number, or has it twice.
    #[error("move {0} must stand on the board exactly once")]
    Numbering(usize),
    /// A line is longer than any game.
    #[error("the line is too long to be a game")]
    LongLine,
}

impl Explain for TextError {
    fn refusal(&self) -> Refusal {
        match self {
            Self::NoGame => Refusal::new("nothing-to-read", self),
            Self::Unsupported(kind) => Refusal::new("unsupported-file", self).with("kind", kind),
            Self::UnknownRules(_) => Refusal::new("unknown-rules", self),
            Self::Diagram(cause) => cause.refusal(),
            Self::Rows { .. } | Self::Numbering(_) => Refusal::new("bad-diagram", self),
            Self::LongLine => Refusal::new("malformed", self),
        }
    }
}

/// A game's list of causes, as the shared readers fill it.
pub trait Cause:
    core::error::Error + From<ParseError> + From<SizeError> + From<SgfError> + From<TextError>
{
    /// This colour moves in the other's turn.
    fn wrong_color(color: Color) -> Self;

    /// The record lacks this part.
    fn missing(part: &'static str) -> Self;

    /// The record is of another game.
    fn other_game() -> Self;

    /// Whether the fault lies in one game, and not in the file as a whole.
    fn is_in_a_game(&self) -> bool;
}

/// Defines a game's `Cause`: the shared variants, then its own. The game's errors must be in scope.
#[macro_export]
macro_rules! read_causes {
    (
        $other_game:literal,
        $(wraps: { #[$doc:meta] $name:ident($inner:ty), whole_file: $whole_file:pat })?
        $(own: { $($own:tt)* })?
    ) => {
        /// What is wrong with a file.
        #[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
        #[non_exhaustive]
        pub enum Cause {
            /// Some text is not what the format has there.
            #[error(transparent)]
            Parse(#[from] $crate::grid_core::text::ParseError),
            /// A move is illegal.
            #[error(transparent)]
            Play(#[from] PlayError),
            /// The rules are impossible.
            #[error(transparent)]
            Rules(#[from] RulesError),
            /// The first position is impossible.
            #[error(transparent)]
            Setup(#[from] SetupError),
            /// The size is that of no board.
            #[error(transparent)]
            Size(#[from] $crate::grid_core::SizeError),
            /// The SGF syntax is broken.
            #[error(transparent)]
            Sgf(#[from] $crate::sgf::SgfError),
            /// This colour moves in the other's turn.
            #[error("it is not {0}'s turn")]
            WrongColor($crate::grid_core::Color),
            /// The record is of another game.
            #[error($other_game)]
            OtherGame,
            /// The record lacks this part.
            #[error("{0} is missing")]
            Missing(&'static str),
            /// The text holds no game that can be read.
            #[error(transparent)]
            Text(#[from] $crate::TextError),
            $(
                #[$doc]
                #[error(transparent)]
                $name(#[from] $inner),
            )?
            $($($own)*)?
        }

        impl $crate::grid_core::Explain for Cause {
            fn refusal(&self) -> $crate::grid_core::Refusal {
                let coded = |code| $crate::grid_core::Refusal::new(code, self);
                match self {
                    Self::Parse(cause) => cause.refusal(),
                    Self::Play(cause) => cause.refusal(),
                    Self::Rules(cause) => cause.refusal(),
                    Self::Setup(cause) => cause.refusal(),
                    Self::Size(cause) => cause.refusal(),
                    Self::Text(cause) => cause.refusal(),
                    Self::WrongColor(color) => coded("wrong-color").with("color", color),
                    Self::OtherGame => coded("other-game"),
                    _ => coded("malformed"),
                }
            }
        }

        impl $crate::Cause for Cause {
            fn wrong_color(color: $crate::grid_core::Color) -> Self {
                Self::WrongColor(color)
            }

            fn missing(part: &'static str) -> Self {
                Self::Missing(part)
            }

            fn other_game() -> Self {
                Self::OtherGame
            }

            fn is_in_a_game(&self) -> bool {
                use $crate::TextError::{NoGame, Unsupported};
                !matches!(self, Self::Text(NoGame | Unsupported(_)) $(| Self::$name($whole_file))?)
            }
        }
    };
}
