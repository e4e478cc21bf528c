//! Piskvork's and Gomocup's PSQ files, and the older REC.
//!
//! The format has no place for the rules, but a tournament name such as `Renju` on the last line
//! is taken as the variant. The result code there is not read, since it names no colour: the moves
//! give the result.
//!
//! ```
//! use gomoku_rules::{Rules, formats::{Options, psq}};
//!
//! let file = b"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\nAda\nBo\n-1\n0,Renju\n";
//! let sheet = psq::read(file, &Options::default()).remove(0)?;
//! assert_eq!(sheet.history.game().rules(), &Rules::RENJU);
//! assert_eq!(psq::read(psq::write(&sheet)?.as_bytes(), &Options::default()), [Ok(sheet)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use super::{Info, Options, ReadError, Scoresheet, replay};
use crate::{Action, Gomoku, Rules, Variant};
use alloc::{format, string::String, vec::Vec};
use grid_core::text::{self, Line, ParseError};
use grid_core::{Color, Size};

const UNKNOWN: &str = "?";

/// Why a game cannot be written as PSQ. SGF holds any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WriteError {
    /// The game does not begin on the empty board with black to move.
    #[error("PSQ cannot hold a set-up position")]
    SetUp,
    /// The game has this pass or opening decision.
    #[error("PSQ holds only stones, and not `{0}`")]
    Action(Action),
}

pub(super) fn recognize(text: &str) -> bool {
    let lines: Vec<Line> = text::lines(text).take(3).collect();
    lines.first().is_some_and(is_header) || is_rec(&lines)
}

fn is_header(line: &Line) -> bool {
    line.text.get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

/// Two names, and then a move with its time.
fn is_rec(lines: &[Line]) -> bool {
    let [first, second, third, ..] = lines else { return false };
    let is_name = |line: &Line| super::numbers(line.text).is_none() && !is_header(line);
    is_name(first) && is_name(second) && super::numbers(third.text).is_some_and(|it| it.len() == 3)
}

/// The column and the row, if the line is a move.
fn coordinates(line: &str) -> Option<(i64, i64)> {
    match super::numbers(line)?[..] {
        [x, y] | [x, y, _] => Some((x, y)),
        _ => None,
    }
}

/// Reads a file. Several PSQ files joined into one give a game each.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let lines: Vec<Line> = text::lines(&text).collect();
    let games = lines.chunk_by(|_, next| !is_header(next) || !next.text.contains(','));
    super::numbered(games.map(|lines| game(lines, options)))
}

fn game(lines: &[Line], options: &Options) -> Result<Scoresheet, ReadError> {
    let (names, lines, origin, size, second_begins) = if is_rec(lines) {
        (Some(&lines[..2]), &lines[2..], 0, Size::of::<20, 20>(), false)
    } else {
        let (size, second_begins) = header(&lines[0]).map_err(|it| it.on_line(lines[0].number))?;
        (None, &lines[1..], 1, size, second_begins)
    };
    let is_move = |line: &&Line| coordinates(line.text).is_some();
    let (moves, tail) = lines.split_at(lines.iter().take_while(is_move).count());
    if tail.iter().any(|line| is_move(&line)) {
        let error = ReadError::new(ParseError::new(tail[0].text, "a move such as 8,8,0"));
        return Err(error.on_line(tail[0].number).at_move(moves.len() + 1));
    }

    let mut info = info(names.unwrap_or(tail));
    if second_begins {
        core::mem::swap(&mut info.black, &mut info.white);
    }
    let named = info.event.as_deref().and_then(variant_in);
    let rules = named.map(|variant| Rules::default().with_variant(variant));
    let rules = options.over(Options { rules, size: Some(size), opening: None });
    let setup = rules.map_err(ReadError::new)?.into();
    let (history, ()) = replay::replay(setup, options.rules.is_some(), |history| {
        moves.iter().zip(1..).try_for_each(|(line, number)| {
            let (x, y) = coordinates(line.text).unwrap_or_default();
            replay::play_at(history, x.saturating_sub(origin), y.saturating_sub(origin)).map_err(
                |cause| {
                    ReadError::new(cause).on_line(line.number).at_move(number).with_text(line.text)
                },
            )
        })
    })?;
    Ok(Scoresheet::new(history, info))
}

/// The size, and whether the second seat began.
fn header(line: &Line) -> Result<(Size, bool), ReadError> {
    if !is_header(line) {
        let expected = "a first line such as Piskvorky 15x15, 11:11, 0";
        return Err(ReadError::new(ParseError::new(line.text, expected)));
    }
    let mut fields = line.text[9..].split(',');
    let size = fields.next().unwrap_or_default().parse().map_err(ReadError::new)?;
    Ok((size, fields.nth(1).is_some_and(|seat| seat.trim() == "1")))
}

/// What follows the moves: two names, an error code and `result,tournament`, each of them optional.
fn info(tail: &[Line]) -> Info {
    let (names, rest) = tail.split_at(tail.iter().take_while(|it| !is_code(it.text)).count());
    let known = |text: &str| (text != UNKNOWN).then(|| text.into());
    let mut info = Info::default();
    info.black = names.first().and_then(|line| known(line.text));
    info.white = names.get(1).and_then(|line| known(line.text));
    info.event = rest.iter().find_map(|line| known(line.text.split_once(',')?.1.trim()));
    info
}

/// Whether the line is a number, alone or before a comma.
fn is_code(line: &str) -> bool {
    line.split(',').next().and_then(super::numbers).is_some()
}

/// The last variant that a tournament's name mentions.
fn variant_in(event: &str) -> Option<Variant> {
    let event = text::normalize(event);
    let whole = event.rsplit(|c: char| !c.is_alphabetic() && c != '-');
    whole.flat_map(|word| [word].into_iter().chain(word.split('-'))).find_map(|it| it.parse().ok())
}

/// Writes a game's size, stones and players, and its variant in the tournament's name. Other
/// rules and an early ending are lost.
pub fn write(sheet: &Scoresheet) -> Result<String, WriteError> {
    let (history, info) = (&sheet.history, &sheet.info);
    let (size, variant) = (history.game().rules().size(), history.game().rules().variant());
    if history.setup().start.is_some() {
        return Err(WriteError::SetUp);
    }
    let mut out = format!("Piskvorky {size}, 11:11, 0\r\n");
    for &action in history.actions() {
        let cell = action.point().and_then(|point| point.to_cell(size));
        let cell = cell.ok_or(WriteError::Action(action))?;
        out += &format!("{},{},0\r\n", cell.column() + 1, cell.row() + 1);
    }
    // These are the codes of Gomocup's files.
    let result = match sheet.verdict(Gomoku::color_of).and_then(|verdict| verdict.winner) {
        None => 0,
        Some(Color::White) => 1,
        Some(Color::Black) => 2,
    };
    let [black, white, mut event] = [&info.black, &info.white, &info.event].map(one_line);
    if variant_in(&event).unwrap_or_default() != variant {
        event = if event == UNKNOWN { variant.name().into() } else { format!("{event} {variant}") };
    }
    Ok(out + &format!("{black}\r\n{white}\r\n-1\r\n{result},{event}\r\n"))
}

/// A name that a reader takes for nothing else. One that could pass for a number, a comment or
/// another game's first line is put in quotes.
fn one_line(name: &Option<String>) -> String {
    let name = name.as_deref().unwrap_or_default().replace(char::is_control, " ");
    match text::lines(&name).next() {
        None if name.trim().is_empty() => UNKNOWN.into(),
        Some(line) if !is_code(line.text) && !is_header(&line) => line.text.into(),
        _ => format!("\"{}\"", name.trim()),
    }
}
