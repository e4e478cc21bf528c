//! Plain lists of moves, such as `h8i9j10`, one game a line.
//!
//! A line that starts with a move number above 1 continues the game. A pass is `pass` or `--`, and
//! opening decisions are words such as `take-black`. A position and a `;` before the moves give
//! another start, as in `h8 / i9 / black; j10`.

use super::{Options, ReadError, Scoresheet, replay};
use crate::{Action, Gomoku, Position, Setup};
use alloc::string::{String, ToString};
use alloc::{format, vec::Vec};
use grid_core::History;
use grid_core::text::{self, Line};

/// Reads a file of move lists.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let games = text::games(&text).into_iter();
    super::numbered(games.map(|lines| game(lines, options).map(Scoresheet::from)))
}

/// Reads one game, on any number of lines.
///
/// ```
/// use gomoku_rules::{Rules, formats::move_list};
///
/// let game = move_list::parse("1. H8 I9\n2. J10", &Rules::RENJU.into())?;
/// assert_eq!(move_list::write(&game), "h8i9j10");
/// # Ok::<(), gomoku_rules::formats::ReadError>(())
/// ```
pub fn parse(text: &str, options: &Options) -> Result<History<Gomoku>, ReadError> {
    game(text::lines(text).collect(), options)
}

/// Writes a game on one line. It cannot hold the rules or an early ending.
pub fn write(history: &History<Gomoku>) -> String {
    let start = history.setup().start.as_ref().map(|start| format!("{start}; "));
    let only_points = history.actions().iter().all(|action| action.point().is_some());
    let words: Vec<String> = history.actions().iter().map(Action::to_string).collect();
    start.unwrap_or_default() + &words.join(if only_points { "" } else { " " })
}

fn game(mut lines: Vec<Line>, options: &Options) -> Result<History<Gomoku>, ReadError> {
    let setup = match lines.first_mut() {
        Some(first) => setup(first, options).map_err(|error| error.on_line(first.number))?,
        None => options.over(Options::default()).map_err(ReadError::new)?.into(),
    };
    let moves = |history: &mut History<Gomoku>| {
        let words = lines.iter().flat_map(|line| {
            text::moves(line.text, &Action::words()).into_iter().map(|word| (line.number, word))
        });
        words.zip(1..).try_for_each(|((line, word), number)| {
            let played = word.parse().map_err(ReadError::new).and_then(|action| {
                replay::play(history, None, action)
                    .map_err(|cause| ReadError::new(cause).with_text(&word))
            });
            played.map_err(|error: ReadError| error.on_line(line).at_move(number))
        })
    };
    replay::replay(setup, options.rules.is_some(), moves).map(|(history, ())| history)
}

/// Takes the position, if there is one, off the front of a game's first line.
fn setup(line: &mut Line, options: &Options) -> Result<Setup, ReadError> {
    let rules = options.over(Options::default()).map_err(ReadError::new)?;
    let Some(slash) = line.text.rfind('/') else { return Ok(rules.into()) };
    let end = line.text[slash..].find(';').map_or(line.text.len(), |offset| slash + offset);
    let (start, moves) = line.text.split_at(end);
    line.text = moves;
    let start = Position::parse(start, rules.size()).map_err(ReadError::new)?;
    let rules = options.over(Options::default().with_size(start.size())).map_err(ReadError::new)?;
    Ok(Setup::new(rules, start))
}
