//! What a board game tells the readers and writers.

use crate::{Cause, File, Format, Items, WriteError, WriteOptions};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::{fmt::Display, str::FromStr};
use grid_core::text::ParseError;
use grid_core::{Cell, Color, Diagram, Explain, Game, History, Player, Size, Symmetry, Tree};

/// What a file says about how its game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The size of the board.
    pub size: Option<Size>,
    /// The name of the rules.
    pub rules: Option<String>,
    /// Further rules, by their names in [`Notation::OPTIONS`].
    pub options: Vec<(&'static str, String)>,
    /// The pieces that stand before the first move.
    pub board: Option<Diagram>,
    /// The side that moves first.
    pub to_move: Option<Color>,
}

impl Header {
    /// One of the further rules, if it is stated.
    ///
    /// # Errors
    ///
    /// If its value does not parse.
    pub fn option<T: FromStr>(&self, name: &str) -> Result<Option<T>, ParseError> {
        let value = self.options.iter().find(|option| option.0 == name).map(|option| &option.1);
        let refused = |value: &str| ParseError::new(value, alloc::format!("a value of `{name}`"));
        value.map(|value| value.parse().map_err(|_| refused(value))).transpose()
    }
}

/// A game of black and white pieces on a grid, as files hold it.
///
/// With the required items alone, a game is read from SGF, PGN, tables, JSON and free text, and
/// written as SGF and as moves. [`read`](Self::read) and [`write`](Self::write) add its own formats.
pub trait Notation:
    Game<Action: FromStr<Err = ParseError> + Display, Error: Explain, SetupError: Explain> + 'static
{
    /// What a caller says about the rules.
    type Options: Clone + Default + 'static;
    /// The pieces and the side to move. Its `Display` is the text of [`Format::Position`].
    type Position: Display;

    /// The values of SGF's `GM` that mean this game. The first is written.
    const SGF_GAMES: &[&str];
    /// Whether row 1 is drawn on top, and not at the bottom.
    const ROW_ONE_ON_TOP: bool;
    /// The action that hands the turn over, if there is one.
    const PASS: Option<Self::Action> = None;
    /// The actions that are written as words, in lower case. One that ends in `-` takes a number.
    const WORDS: &[&str] = &[];
    /// Whether a result is a count of pieces.
    const SCORED: bool = false;
    /// The name of each of [`Header::options`], and the private SGF property that holds it.
    const OPTIONS: &[(&str, &str)] = &[];
    /// The formats in which the game is written.
    const FORMATS: &[Format] = &[Format::Sgf, Format::Moves];

    /// How a game begins, from what the caller and the file say.
    ///
    /// # Errors
    ///
    /// If there are no such rules, or no such position.
    fn setup(options: &Self::Options, header: &Header) -> Result<Self::Setup, Cause<Self::Error>>;

    /// All that a file must say for [`setup`](Self::setup) to give this one.
    fn header(setup: &Self::Setup) -> Header;

    /// The first position of a setup.
    fn first_position(setup: &Self::Setup) -> Self::Position;

    /// The setup of a game that begins where this one stands.
    fn resumed(&self) -> Self::Setup;

    /// The move on the cell with these labels: row 0 is the one numbered 1.
    fn named(label: Cell) -> Self::Action;

    /// The labels of a move's cell.
    fn label(action: Self::Action) -> Option<Cell>;

    /// The board as it stands.
    fn diagram(&self) -> Diagram;

    /// The size of the board.
    fn size(&self) -> Size;

    /// The colour of the next piece.
    fn to_move(&self) -> Color;

    /// The seat that holds a colour.
    fn seat(&self, color: Color) -> Player;

    /// Runs the reader of a file's format. A game hands those that are not its own to [`File::read`].
    fn read<'a>(file: File<'a>, options: &Self::Options) -> Items<'a, Self> {
        file.read(options)
    }

    /// Writes one of the game's own [`FORMATS`](Self::FORMATS). Call [`write`](crate::write()),
    /// which reads the bytes back to tell what they lack.
    ///
    /// # Errors
    ///
    /// If the format cannot hold the tree's moves.
    fn write(_: &Tree<Self>, format: Format, _: &WriteOptions) -> Result<Vec<u8>, WriteError> {
        Err(WriteError::NoSuchFormat(format))
    }

    /// A game's moves on one line, after its first position if that is not the usual one.
    fn move_list(history: &History<Self>) -> String {
        history.actions().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
    }

    /// Reads a position in the game's own one-line form off the front of a line.
    /// Gives the board and the side to move, if that is stated, and the rest of the line.
    fn written_position<'a>(_line: &'a str, _: &Self::Options) -> Option<(Board<Self>, &'a str)> {
        None
    }

    /// A setup that allows a move that was refused, where files do not say whether it is allowed.
    /// With no refusal, one that allows all such moves.
    fn relaxed(_: &Self::Options, _: &Self::Setup, _: Option<&Self::Error>) -> Option<Self::Setup> {
        None
    }

    /// The side to move when so many black and white pieces stand and nobody has passed.
    fn side_by_count(_: &Self::Options, black: usize, white: usize) -> Color {
        if black > white { Color::White } else { Color::Black }
    }

    /// By how many rows and columns the text's labels are off, told from its first move.
    fn label_offset(&self, _first: Cell) -> i8 {
        0
    }

    /// Whether naming a cell now puts a piece there, and does not only offer to.
    fn places_a_piece(&self) -> bool {
        true
    }

    /// The margins that a file may state for a finished game that has a score. The first is written.
    fn margins(&self) -> Option<[u32; 2]> {
        None
    }
}

/// A board that a text shows, or what is wrong with it.
pub(crate) type Board<G> = Result<Header, Cause<<G as Game>::Error>>;

/// The labels of the cell that is drawn at a place, or the place of the cell with these labels.
pub(crate) fn label_at<G: Notation>(cell: Cell, size: Size) -> Option<Cell> {
    match G::ROW_ONE_ON_TOP {
        true => Some(cell).filter(|&cell| size.contains(cell)),
        false => Symmetry::FlipRows.apply(cell, size),
    }
}

/// The size of the board that a header and the caller give.
pub(crate) fn size_of<G: Notation>(
    options: &G::Options,
    header: &Header,
) -> Result<Size, Cause<G::Error>> {
    Ok(G::start(&G::setup(options, header)?).map_err(Cause::refused)?.size())
}
