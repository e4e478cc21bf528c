//! Lists of moves.

use super::normalize;
use alloc::{string::String, vec::Vec};

/// Splits a line into normalised moves, without separators and move numbers.
///
/// A move is one of `words`, or a letter with its digits, and moves need nothing between them.
/// Anything else comes back whole, for the caller's error. The first word that fits is taken, and
/// one that ends in a hyphen after a letter takes the digits behind it.
///
/// ```
/// let moves = grid_core::text::moves("1. F5d6, 2.pass; j10 ??", &["pass"]);
/// assert_eq!(moves, ["f5", "d6", "pass", "j10", "??"]);
/// ```
pub fn moves(line: &str, words: &[&str]) -> Vec<String> {
    let mut found = Vec::new();
    for chunk in normalize(line).split([' ', ',', ';', '"']) {
        let mut rest = without_move_number(chunk);
        while !rest.is_empty() {
            let (first, after) = rest.split_at(move_length(rest, words).unwrap_or(rest.len()));
            found.push(first.into());
            rest = after;
        }
    }
    found
}

fn after_digits(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

pub(crate) fn without_move_number(chunk: &str) -> &str {
    let rest = after_digits(chunk);
    let numbered = rest.is_empty() || rest.starts_with(['.', ')', ':']);
    if numbered && rest.len() < chunk.len() {
        rest.trim_start_matches(['.', ')', ':'])
    } else {
        chunk
    }
}

fn move_length(text: &str, words: &[&str]) -> Option<usize> {
    let with_digits = |start: usize| text.len() - after_digits(&text[start..]).len();
    if let Some(word) = words.iter().find(|word| !word.is_empty() && text.starts_with(**word)) {
        let numbered = word.ends_with('-') && word.starts_with(char::is_alphabetic);
        return Some(if numbered { with_digits(word.len()) } else { word.len() });
    }
    let letter = text.chars().next().filter(|c| c.is_alphabetic())?.len_utf8();
    Some(with_digits(letter)).filter(|&length| length > letter)
}
