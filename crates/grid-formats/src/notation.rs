//! What a board game tells the readers, and how they play its moves.

use super::{Cause, Items, Read, Source};
use crate::ReadError;
use alloc::string::String;
use core::{fmt::Display, str::FromStr};
use grid_core::text::ParseError;
use grid_core::{Cell, Color, Diagram, Game, History, Player, Size, Symmetry};

/// What a text says about how its game begins.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Header {
    /// The size of the board.
    pub size: Option<Size>,
    /// The name of the rules.
    pub rules: Option<String>,
    /// The pieces that stand before the first move.
    pub board: Option<Diagram>,
    /// The side that moves first.
    pub to_move: Option<Color>,
}

/// A game of black and white pieces whose moves are written as a letter and a number.
pub trait Notation: Game<Action: FromStr<Err = ParseError> + Display> + 'static {
    /// What a caller says about the rules.
    type Options: Clone + 'static;
    /// The pieces and the side to move.
    type Position;
    /// What can be wrong with a file.
    type Cause: Cause + From<Self::Error>;

    /// The action that hands the turn over.
    const PASS: Self::Action;
    /// The actions that are written as words, in lower case. One that ends in `-` takes a number.
    const WORDS: &[&str];
    /// Whether row 1 is drawn on top, and not at the bottom.
    const ROW_ONE_ON_TOP: bool;
    /// Whether a result is a count of pieces.
    const SCORED: bool;

    /// Tells a file's format from its content, and reads it.
    fn find<'a>(source: Source<'a>, options: &Self::Options) -> Items<'a, Self>;

    /// How a game begins, from what the caller and the text say.
    ///
    /// # Errors
    ///
    /// If there are no such rules, or no such position.
    fn setup(options: &Self::Options, stated: &Header) -> Result<Self::Setup, Self::Cause>;

    /// A refused setup as a fault of the file.
    fn refused_setup(error: Self::SetupError) -> Self::Cause;

    /// A setup that allows what was refused, where files do not say whether it is allowed. With no
    /// cause, one that allows all such things.
    fn relaxed(_: &Self::Options, _: &Self::Setup, _: Option<&Self::Cause>) -> Option<Self::Setup> {
        None
    }

    /// Reads a position in the game's own one-line form off the front of a line.
    /// Gives the board and the side to move, if that is stated, and the rest of the line.
    fn written_position<'a>(
        line: &'a str,
        options: &Self::Options,
    ) -> Option<(Result<Header, Self::Cause>, &'a str)>;

    /// The side to move when so many black and white pieces stand and nobody has passed.
    fn side_by_count(options: &Self::Options, black: usize, white: usize) -> Color;

    /// The move on the cell with these labels: row 0 is the one numbered 1.
    fn named(label: Cell) -> Self::Action;

    /// The labels of a move's cell.
    fn label(action: Self::Action) -> Option<Cell>;

    /// By how many rows and columns the text's labels are off, told from its first move.
    fn label_offset(&self, _first: Cell) -> i8 {
        0
    }

    /// The first position of a setup.
    fn first_position(setup: &Self::Setup) -> Self::Position;

    /// The position as it stands.
    fn current_position(&self) -> Self::Position;

    /// The board as it stands.
    fn diagram(&self) -> Diagram;

    /// The size of the board.
    fn size(&self) -> Size;

    /// The colour of the next piece.
    fn to_move(&self) -> Color;

    /// The seat that holds a colour.
    fn seat(&self, color: Color) -> Player;

    /// The margins that a file may state for a finished game, where it has a score.
    fn margins(&self) -> Option<[u32; 2]> {
        None
    }
}

/// The labels of the cell that is drawn at a place, or the place of the cell with these labels.
pub(crate) fn label_at<G: Notation>(cell: Cell, size: Size) -> Option<Cell> {
    match G::ROW_ONE_ON_TOP {
        true => Some(cell),
        false => Symmetry::FlipRows.apply(cell, size),
    }
}

/// The forced pass that a file left out before this action, if it did.
pub(crate) fn skip_forced_pass<G: Game>(game: &G, action: G::Action) -> Option<G::Action> {
    game.forced_pass().filter(|&pass| pass != action)
}

/// Plays a move of a file, after the forced pass that the file may have left out. Passes after the
/// end are padding.
///
/// # Errors
///
/// If the move is illegal, or `color` is given and is not the side to move.
pub fn play<G: Notation>(
    history: &mut History<G>,
    color: Option<Color>,
    action: G::Action,
) -> Result<(), G::Cause> {
    if let Some(pass) = skip_forced_pass(history, action) {
        history.play(pass)?;
    }
    let over = history.status().is_over();
    match color {
        _ if over && action == G::PASS => Ok(()),
        Some(color) if color != history.game().to_move() && !over => Err(Cause::wrong_color(color)),
        _ => Ok(history.play(action).map(drop)?),
    }
}

/// Begins a game and lets `moves` play it. If `options` are given, a refusal that the game's
/// [`relaxed`](Notation::relaxed) rules lift has the game played again under those.
///
/// # Errors
///
/// If the setup is refused, or `moves` fails.
pub fn replay<G: Notation, T>(
    mut setup: G::Setup,
    options: Option<&G::Options>,
    mut moves: impl FnMut(History<G>) -> Read<T, G>,
) -> Read<T, G> {
    loop {
        let history = History::start(&setup).map_err(G::refused_setup).map_err(ReadError::new)?;
        let error = match moves(history) {
            Ok(read) => return Ok(read),
            Err(error) => error,
        };
        let relaxed = options.and_then(|options| G::relaxed(options, &setup, Some(&error.cause)));
        setup = relaxed.filter(|relaxed| *relaxed != setup).ok_or(error)?;
    }
}
