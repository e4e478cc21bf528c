//! Plain lists of moves, such as `f5d6c3`, one game a line.
//!
//! A line that starts with a move number above 1 continues the game. A board string and a `;`
//! before the moves give another start. On a board smaller than 8×8, the squares may also be
//! named as the middle of an 8×8 board, from b2 to g7.

use super::{ReadError, Scoresheet};
use crate::{Action, Position, Reversi, Rules, Setup, Square};
use alloc::{format, string::String, vec::Vec};
use grid_core::text::{self, Line};
use grid_core::{Cell, History};

/// Reads a file of transcripts.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let games = text::games(&text).into_iter().filter(|lines| !lines[0].text.starts_with('%'));
    let game = |(lines, number)| {
        replay(lines, rules).map(Scoresheet::from).map_err(|error| error.in_game(number))
    };
    games.zip(1..).map(game).collect()
}

/// Reads one game, on any number of lines.
///
/// ```
/// use reversi_rules::{Game, Rules, formats::move_list};
///
/// let game = move_list::parse("1. D3 C3 2. B3 D2 3. E1 D6 4. D7 E3 5. F4", Rules::OTHELLO)?;
/// assert!(game.status().is_over());
/// assert_eq!(move_list::write(&game), "d3c3b3d2e1d6d7e3f4");
/// # Ok::<(), reversi_rules::formats::ReadError>(())
/// ```
pub fn parse(text: &str, rules: Rules) -> Result<History<Reversi>, ReadError> {
    replay(text::lines(text).collect(), rules)
}

/// Writes a game on one line. It has the first position unless that is Othello's, and a pass only
/// if that is the last move. It cannot hold the goal or an early ending.
pub fn write(history: &History<Reversi>) -> String {
    let start = history.setup().start;
    let board = (start != Position::default()).then(|| format!("{start};"));
    let moves =
        super::without_implied_passes(history).flatten().map(|(_, action)| format!("{action}"));
    board.into_iter().chain(moves).collect()
}

fn replay(mut lines: Vec<Line>, rules: Rules) -> Result<History<Reversi>, ReadError> {
    let mut setup = Setup::from(rules);
    if let Some(first) = lines.first_mut() {
        let (board, moves) = first.text.split_once(';').unwrap_or((first.text, ""));
        if looks_like_a_board(board) {
            setup.start =
                board.parse().map_err(|cause| ReadError::new(cause).on_line(first.number))?;
            first.text = moves;
        }
    }
    let words = lines.iter().flat_map(|line| {
        text::moves(line.text, &Action::PASS_WORDS).into_iter().map(|word| (line.number, word))
    });
    replay_words(setup, words)
}

fn looks_like_a_board(text: &str) -> bool {
    let text = text::normalize(text);
    text.matches(['-', 'x', 'o', '*', '.', 'b', 'w']).count() >= 12
        && text.matches(char::is_numeric).count() < 4
}

/// Plays moves that come with their line numbers.
pub(super) fn replay_words(
    setup: Setup,
    words: impl Iterator<Item = (usize, String)>,
) -> Result<History<Reversi>, ReadError> {
    let mut history = super::start(setup);
    let mut border = None;
    for ((line, word), number) in words.zip(1..) {
        let located = |error: ReadError| error.on_line(line).at_move(number);
        let mut action: Action = word.parse().map_err(|cause| located(ReadError::new(cause)))?;
        if let Action::Place(square) = &mut action {
            let border =
                *border.get_or_insert_with(|| border_around(history.game().position(), *square));
            *square = shifted(*square, border)
                .ok_or_else(|| located(ReadError::new(crate::PlayError::OffBoard(*square))))?;
        }
        super::play(&mut history, None, action)
            .map_err(|cause| located(ReadError::new(cause).with_text(&word)))?;
    }
    Ok(history)
}

/// How many unused rows the notation has above the board. From the usual start, no first move is
/// legal under both namings.
fn border_around(start: &Position, first: Square) -> i8 {
    let border = (8 - start.size().width() as i8).max(0) / 2;
    let is_legal =
        |border| shifted(first, border).is_some_and(|square| start.moves().contains(square));
    if (start.own | start.opp).len() == 4 && !is_legal(0) && is_legal(border) { border } else { 0 }
}

fn shifted(square: Square, border: i8) -> Option<Square> {
    Cell::from(square).offset(-border, -border).map(Square::from)
}
