//! Text as people type, paste and save it: the one normaliser behind every reader.

mod moves;
mod picture;

pub use moves::moves;
#[cfg(feature = "hidden")]
pub(crate) use moves::without_move_number;
pub use picture::picture;

use alloc::{borrow::Cow, boxed::Box, format, string::String, vec::Vec};
use core::{fmt, iter};

/// Some text is not what it should be.
#[derive(Clone, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[error("`{text}` is not {expected}")]
pub struct ParseError {
    text: Box<str>,
    expected: Cow<'static, str>,
}

impl ParseError {
    /// `expected` completes the sentence "this text is not ...".
    pub fn new(text: &str, expected: impl Into<Cow<'static, str>>) -> Self {
        Self { text: excerpt(text).into(), expected: expected.into() }
    }

    /// The offending text, cut short if it is long.
    pub fn text(&self) -> &str {
        &self.text
    }
}

/// A stranger's text, made safe to show on one line: control characters, line breaks and the marks
/// that turn the direction of writing become `\u{fffd}`.
///
/// ```
/// assert_eq!(grid_core::text::printable("Ada\n\x1b[2J"), "Ada\u{fffd}\u{fffd}[2J");
/// ```
pub fn printable(text: &str) -> Cow<'_, str> {
    if text.contains(steers) { text.replace(steers, "\u{fffd}").into() } else { text.into() }
}

/// A name for a file that has no escapes: trimmed, with a space for each character that
/// [`printable`] replaces.
///
/// ```
/// assert_eq!(grid_core::text::one_line("Ada\r\nBo\n"), "Ada  Bo");
/// ```
pub fn one_line(text: &str) -> String {
    text.replace(steers, " ").trim().into()
}

/// Whether a character acts on a terminal or on the text around it, and is not just shown.
fn steers(character: char) -> bool {
    character.is_control()
        || matches!(character, '\u{61c}' | '\u{200e}' | '\u{200f}' | '\u{feff}')
        || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// The start of a text, fit to be quoted on a terminal.
pub fn excerpt(text: &str) -> String {
    // The text may be the whole rest of a file, so its end is not looked at.
    let mut characters = text.trim_start().chars();
    let start: String = characters.by_ref().take(40).collect();
    let start = printable(start.trim_end()).into_owned();
    if characters.next().is_some() { start + "…" } else { start }
}

/// The characters of [`normalize`], untrimmed.
pub fn chars(text: &str) -> impl Iterator<Item = char> + Clone {
    text.chars().filter_map(narrow).flat_map(char::to_lowercase)
}

/// A character in its plain form, or `None` if it is invisible.
pub fn narrow(character: char) -> Option<char> {
    match character {
        ' '..='~' => Some(character),
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{1a}' => None,
        '\u{ad}' | '\u{fe0f}' | '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => None,
        '\u{ff01}'..='\u{ff5e}' => char::from_u32(character as u32 - 0xfee0),
        '、' => Some(','),
        '。' => Some('.'),
        '\u{2010}'..='\u{2015}' | '−' => Some('-'),
        _ if character.is_whitespace() => Some(' '),
        _ => Some(character),
    }
}

/// The text trimmed and in lower case, with plain spaces, ASCII for full-width forms, and no
/// invisible marks.
///
/// ```
/// assert_eq!(grid_core::text::normalize("\u{feff} Ｃ６\r\n"), "c6");
/// ```
pub fn normalize(text: &str) -> String {
    let mut clean: String = chars(text).skip_while(|&c| c == ' ').collect();
    clean.truncate(clean.trim_end().len());
    clean
}

/// A line of a text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line<'a> {
    /// Its number, from 1.
    pub number: usize,
    /// Its text, trimmed.
    pub text: &'a str,
}

/// A text's first line, and what follows its end if it has one. LF, CR LF and CR all end a line,
/// as does the CR CR LF of text that was converted twice.
///
/// ```
/// assert_eq!(grid_core::text::split_line("f5\r\nd6"), ("f5", Some("d6")));
/// ```
pub fn split_line(text: &str) -> (&str, Option<&str>) {
    let Some(length) = text.bytes().position(|byte| matches!(byte, b'\r' | b'\n')) else {
        return (text, None);
    };
    let ending = match text.as_bytes()[length..] {
        [b'\r', b'\r', b'\n', ..] => 3,
        [b'\r', b'\n', ..] => 2,
        _ => 1,
    };
    (&text[..length], Some(&text[length + ending..]))
}

/// The lines that are not blank and do not start with `#`.
pub fn lines(text: &str) -> impl Iterator<Item = Line<'_>> {
    let all = iter::successors(Some(split_line(text)), |(_, rest)| rest.map(split_line));
    all.zip(1..).filter(|((line, _), _)| !is_blank_or_comment(line)).map(|((line, _), number)| {
        Line { number, text: line.trim_start_matches('\u{feff}').trim() }
    })
}

/// Whether a line is blank or starts with `#`.
pub fn is_blank_or_comment(line: &str) -> bool {
    line.chars().filter_map(narrow).find(|&c| c != ' ').is_none_or(|first| first == '#')
}

/// Reads a letter and a number, such as `c6`, as two indices from 0. Both are below 26.
///
/// ```
/// assert_eq!(grid_core::text::letter_and_number("C6"), Some((2, 5)));
/// ```
pub fn letter_and_number(text: &str) -> Option<(u8, u8)> {
    let (letter, number) = split_label(text)?;
    letter.is_ascii_lowercase().then(|| (letter as u8 - b'a', number))
}

/// Reads a character of any alphabet and a number from 1 to 26, which comes back as an index from 0.
pub fn split_label(text: &str) -> Option<(char, u8)> {
    let mut characters = chars(text).skip_while(|&c| c == ' ');
    let letter = characters.next()?;
    let mut characters = characters.skip_while(|&c| c == ' ');
    let mut digits = characters.by_ref().take_while(|&c| c != ' ');
    let number =
        digits.try_fold(0u8, |sum, c| sum.checked_mul(10)?.checked_add(c.to_digit(10)? as u8))?;
    ((1..=26).contains(&number) && characters.all(|c| c == ' ')).then(|| (letter, number - 1))
}

/// Writes a letter, counted on from `first`, and a number, from two indices below 26.
///
/// # Errors
///
/// If the formatter fails.
pub fn write_label(f: &mut fmt::Formatter<'_>, first: u8, letter: u8, number: u8) -> fmt::Result {
    let number = number.saturating_add(1);
    let digits = [number / 100, number / 10 % 10, number % 10].map(|digit| b'0' + digit);
    // Snapshots write hundreds of labels, and this is far quicker than `write!`.
    let (mut label, start) = ([0, digits[0], digits[1], digits[2]], 2 - number.ilog10() as usize);
    label[start] = first.wrapping_add(letter);
    let label = str::from_utf8(&label[start..]).unwrap_or_default();
    if f.width().is_some() { f.pad(label) } else { f.write_str(label) }
}

/// Finds a name in a table. The error says that the text is not `what`, and lists the names.
///
/// # Errors
///
/// If the table lacks the name.
pub fn lookup<T: Clone>(text: &str, what: &str, table: &[(&str, T)]) -> Result<T, ParseError> {
    let clean = normalize(text);
    table.iter().find(|(name, _)| *name == clean).map(|(_, value)| value.clone()).ok_or_else(|| {
        let names: Vec<&str> = table.iter().map(|(name, _)| *name).collect();
        ParseError::new(text, format!("{what} ({})", names.join(", ")))
    })
}

/// The first name that a table has for a value.
pub fn name_of<'a, T: PartialEq>(value: &T, table: &[(&'a str, T)]) -> Option<&'a str> {
    table.iter().find(|(_, named)| named == value).map(|(name, _)| *name)
}
