//! Piskvork's and Gomocup's PSQ files, and the older REC.
//!
//! The format has no place for the rules, but a tournament name such as `Renju` on the last line
//! is taken as the variant. The result code there names no colour: 1 is the side that moves first
//! after the prepared opening, which is the leading moves that took no time. A result on the board
//! outranks it.
//!
//! ```
//! use gomoku_rules::{Rules, formats::{Options, psq}};
//!
//! let file = b"Piskvorky 15x15, 11:11, 0\n8,8,0\n9,7,120\nAda\nBo\n-1\n1,Renju\n";
//! let sheet = psq::read(file, &Options::default()).remove(0)?;
//! assert_eq!(sheet.history.game().rules(), &Rules::RENJU);
//! assert_eq!(psq::read(psq::write(&sheet)?.as_bytes(), &Options::default()), [Ok(sheet)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod write;

pub use write::write;

use super::{
    Cause, Finish, Info, Options, Property, ReadError, Reading, Remark, Scoresheet, Verdict,
    notation,
};
use crate::{Gomoku, PlayError, Rules, Variant};
use alloc::{boxed::Box, format, vec, vec::Vec};
use core::iter;
use grid_core::text::{self, ParseError};
use grid_core::{Color, Game, Size};
use grid_formats::{Cursor, File, Found, Items, sgf};

/// More than any game has, so that what is cut off lies behind an error.
const MOST_LINES: usize = 1 << 11;
const UNKNOWN: &str = "?";
/// Piskvork takes any name that does not begin so for an engine's, and tries to load it.
const PERSON: &str = "homo-";
/// The milliseconds written for a move whose time is not known, since 0 marks a prepared opening.
const NO_TIME: i64 = 1;

/// A line's number and its text.
type Line<'a> = (usize, &'a str);

fn is_header(line: &str) -> bool {
    line.get(..9).is_some_and(|word| word.eq_ignore_ascii_case("piskvorky"))
}

/// Two names, and then a move with its time.
pub(super) fn is_rec(file: &File) -> bool {
    let lines: Vec<Line> = file.lines().take(3).collect();
    let [(_, first), (_, second), (_, third)] = &lines[..] else { return false };
    let is_name = |line: &str| super::numbers(line).is_none() && !is_header(line);
    is_name(first)
        && is_name(second)
        && super::numbers(third).is_some_and(|numbers| numbers.len() == 3)
}

/// The column, the row and any time, if the line is a move.
fn stone(line: &str) -> Option<(i64, i64, Option<i64>)> {
    match super::numbers(line)?[..] {
        [x, y] => Some((x, y, None)),
        [x, y, time] => Some((x, y, Some(time))),
        _ => None,
    }
}

/// Whether a line that is no move is made like one: mostly digits, in three fields.
fn is_slip(line: &str) -> bool {
    let digits = line.matches(char::is_numeric).count();
    line.matches([',', '.', ';']).count() > 1
        && 3 * digits >= line.len()
        && !line.starts_with(PERSON)
}

/// Reads a file. Several PSQ files joined into one give a game each.
pub fn read(bytes: &[u8], options: &Options) -> Vec<Result<Scoresheet, ReadError>> {
    grid_formats::sheets(bytes, |file| games(file, *options))
}

pub(super) fn games(file: File, options: Options) -> Items<Gomoku> {
    let (mut cursor, mut rec) = (Cursor::default(), is_rec(&file));
    Box::new(iter::from_fn(move || {
        let (mut lines, mut ahead) = (Vec::<Line>::new(), cursor);
        while let Some(line) = file.line(&mut ahead) {
            if is_header(line.1) && line.1.contains(',') && !lines.is_empty() {
                // What stands over the first header is a title, unless it has moves.
                if is_header(lines[0].1) || lines.iter().any(|line| stone(line.1).is_some()) {
                    break;
                }
                lines.clear();
            }
            lines.extend((lines.len() < MOST_LINES).then_some(line));
            cursor = ahead;
        }
        (!lines.is_empty())
            .then(|| game(&lines, core::mem::take(&mut rec), &options).map(Found::Game))
    }))
}

fn game(lines: &[Line], is_rec: bool, options: &Options) -> Result<Reading, ReadError> {
    let (names, lines, origin, size, second_begins) = if is_rec {
        (Some(&lines[..2]), &lines[2..], 0, Size::of::<20, 20>(), false)
    } else {
        let (size, second_begins) =
            header(lines[0].1).map_err(|error| error.on_line(lines[0].0))?;
        (None, &lines[1..], 1, size, second_begins)
    };
    let stones: Vec<_> = lines.iter().map_while(|line| stone(line.1)).collect();
    let tail = &lines[stones.len()..];
    if tail.iter().any(|line| stone(line.1).is_some())
        || tail.first().is_some_and(|line| is_slip(line.1))
    {
        let error = ReadError::new(ParseError::new(tail[0].1, "a move such as 8,8,0"));
        return Err(error.on_line(tail[0].0).at_move(stones.len() + 1));
    }

    let (mut info, code) = info(names.unwrap_or(tail));
    if second_begins {
        core::mem::swap(&mut info.black, &mut info.white);
    }
    let named = info.event.as_deref().and_then(variant_in);
    let rules = named.map(Rules::from);
    let rules = options.over(Options { rules, size: Some(size), ..Options::default() });
    let (history, forfeit) = grid_formats::replay(
        rules.map_err(ReadError::new)?.into(),
        Some(options),
        |mut history| {
            for ((&(x, y, _), &(line, text)), number) in stones.iter().zip(lines).zip(1..) {
                match notation::play_at(
                    &mut history,
                    x.saturating_sub(origin),
                    y.saturating_sub(origin),
                ) {
                    // An engine that plays on a stone forfeits, and that move is the record's last.
                    Err(Cause::Play(PlayError::Occupied(_))) if number == stones.len() => {
                        return Ok((history, Some(Remark::passed_over(line, text))));
                    }
                    played => played.map_err(|cause| {
                        ReadError::new(cause).on_line(line).at_move(number).with_text(text)
                    })?,
                }
            }
            Ok((history, None))
        },
    )?;

    let times: Vec<_> = stones.iter().map(|stone| stone.2).collect();
    if times.iter().any(|&time| time != Some(NO_TIME)) {
        let played = times.iter().take(history.actions().len()).zip(1..);
        let seconds = |time: i64| vec![format!("{}", time as f64 / 1000.0)];
        info.properties.extend(
            played.filter_map(|(&time, after)| {
                Some(Property::new(after, sgf::SECONDS, seconds(time?)))
            }),
        );
    }
    let winner = code.and_then(|(code, _)| winner(code, &times));
    let unread =
        code.filter(|&(code, _)| code > 0 && winner.is_none() && !history.status().is_over());
    let unread = unread.map(|(_, &(line, text))| Remark::passed_over(line, text));
    info.result = winner.map(|winner| Verdict::new(winner, None, Finish::Played));
    let mut remarks = Vec::from_iter(forfeit.clone().or(unread));
    if forfeit.is_some() {
        let won = Some(history.game().position().to_move().other());
        let stated = info.result.replace(Verdict::new(won, None, Finish::Forfeit));
        remarks.extend(stated.filter(|stated| stated.winner != won).map(Remark::Contradicted));
    }
    let mut reading = Reading::new(Scoresheet::new(history, info));
    reading.remarks.append(&mut remarks);
    Ok(reading)
}

/// The winner that a result's code names, or nobody for a draw, unless the code is in doubt.
fn winner(code: i64, times: &[Option<i64>]) -> Option<Option<Color>> {
    let opening = times.iter().take_while(|&&time| time == Some(0)).count();
    let first = if opening % 2 == 0 { Color::Black } else { Color::White };
    // With no times, 0 may be no result at all, and 1 is white to some writers whatever the opening.
    let timed = opening < times.len() && times.iter().any(Option::is_some);
    match code {
        0 if timed => Some(None),
        1 if timed || first == Color::White => Some(Some(first)),
        2 if timed || first == Color::White => Some(Some(first.other())),
        _ => None,
    }
}

/// The size, and whether the second seat began.
fn header(line: &str) -> Result<(Size, bool), ReadError> {
    if !is_header(line) {
        let expected = "a first line such as Piskvorky 15x15, 11:11, 0";
        return Err(ReadError::new(ParseError::new(line, expected)));
    }
    let mut fields = line[9..].split(',');
    let size = fields.next().unwrap_or_default().parse().map_err(ReadError::new)?;
    Ok((size, fields.nth(1).is_some_and(|seat| seat.trim() == "1")))
}

/// What follows the moves: two names, an error code and `result,tournament`, each of them optional.
/// The result's code comes with its line.
fn info<'a>(tail: &'a [Line]) -> (Info, Option<(i64, &'a Line<'a>)>) {
    let (names, rest) = tail.split_at(tail.iter().take_while(|line| !is_code(line.1)).count());
    let known = |text: &str| (!matches!(text, UNKNOWN | "")).then(|| text.into());
    let mut info = Info::default();
    info.black =
        names.first().and_then(|line| known(line.1.strip_prefix(PERSON).unwrap_or(line.1)));
    info.white = names.get(1).and_then(|line| known(line.1.strip_prefix(PERSON).unwrap_or(line.1)));
    let last = rest.iter().find_map(|line| Some((line.1.split_once(',')?, line)));
    info.event = last.and_then(|((_, event), _)| known(event.trim()));
    (info, last.and_then(|((code, _), line)| Some((code.trim().parse().ok()?, line))))
}

/// Whether the line is a number, alone or before a comma.
fn is_code(line: &str) -> bool {
    line.split(',').next().and_then(super::numbers).is_some()
}

/// The last variant that a tournament's name mentions.
fn variant_in(event: &str) -> Option<Variant> {
    let event = text::normalize(event);
    let whole = event.rsplit(|c: char| !c.is_alphabetic() && c != '-');
    whole
        .flat_map(|word| [word].into_iter().chain(word.split('-')))
        .find_map(|word| word.parse().ok())
}
