//! What a word that is no move says, and whether it may be a move gone wrong.

use grid_core::Color;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Word {
    /// A word in lower case.
    Plain,
    /// A word with a capital, or in another script.
    Name,
    /// Too short to be told from a damaged move: `h`, `zz`, `bo7`.
    Short,
    /// A damaged move and nothing else: `hh8`, `8h`, `h888`.
    Slip,
    /// Several joined moves, of which one is damaged.
    Broken,
    /// A word that may stand between moves, such as `plays`.
    Filler,
    /// A word of a result, such as `wins`.
    Outcome,
}

pub(crate) const WINS: &[&str] = &["wins", "won", "win", "winner", "victory"];
pub(crate) const RESIGNS: &[&str] = &["resign", "resigns", "resigned", "resignation"];
pub(crate) const FORFEITS: &[&str] = &["forfeit", "forfeits", "forfeited"];
pub(crate) const TIMES_OUT: &[&str] = &["timeout", "timeup", "timed"];
pub(crate) const LOSES: &[&str] = &["loses", "lost", "lose"];
pub(crate) const DRAWS: &[&str] = &["draw", "drawn", "tie", "tied"];

const FILLERS: &[&str] = &["move", "ply", "plays", "played", "at", "第", "手", "手目"];
const COMMON: &[&str] = &[
    "am", "an", "as", "be", "by", "do", "go", "he", "id", "if", "in", "is", "it", "me", "my", "no",
    "of", "ok", "on", "or", "so", "to", "up", "us", "vs", "we",
];

#[inline]
pub(crate) fn is_one_of(word: &str, list: &[&str]) -> bool {
    list.iter().any(|known| word.eq_ignore_ascii_case(known))
}

/// Whether a column, a key or a label of this name holds a whole game.
pub(crate) fn names_moves(word: &str) -> bool {
    let english = ["moves", "movelist", "transcript", "sequence", "record", "kifu", "line", "pgn"];
    is_one_of(word, &english) || is_one_of(word, &["coups", "zugfolge", "棋譜", "棋谱"])
}

/// Whether a column or a key of this name holds one move.
pub(crate) fn names_move(word: &str) -> bool {
    is_one_of(word, &["move", "m", "square", "coord", "coordinate", "point", "pos", "action"])
}

pub(crate) fn color(word: &str) -> Option<Color> {
    match () {
        _ if is_one_of(word, &["black", "b", "x", "●", "⚫", "黑", "黒"]) => {
            Some(Color::Black)
        }
        _ if is_one_of(word, &["white", "w", "o", "○", "⚪", "白"]) => Some(Color::White),
        _ => None,
    }
}

pub(crate) fn classify(word: &str) -> Word {
    // No word of the lists is so short.
    if word.len() == 1 {
        return Word::Short;
    }
    let length = word.chars().count();
    let digit = |c: char| c.is_ascii_digit();
    let neighbours = word.chars().zip(word.chars().skip(1));
    let pairs = neighbours.filter(|&(letter, next)| letter.is_alphabetic() && digit(next)).count();
    let (letters, digits) =
        (word.matches(char::is_alphabetic).count(), word.matches(digit).count());
    let outcomes = [WINS, RESIGNS, FORFEITS, TIMES_OUT, LOSES, DRAWS];
    let is_ordinal = word.starts_with(digit)
        && is_one_of(word.trim_start_matches(digit), &["st", "nd", "rd", "th", "ms", "min", "sec"]);
    let mut characters = word.chars();
    let (first, second) = (characters.next().unwrap_or(' '), characters.next().unwrap_or(' '));
    let begins_as_name =
        first.is_alphabetic() && second.is_alphabetic() && !first.eq_ignore_ascii_case(&second);
    match () {
        _ if is_one_of(word, FILLERS) => Word::Filler,
        _ if outcomes.iter().any(|list| is_one_of(word, list)) => Word::Outcome,
        _ if is_one_of(word, COMMON) || is_ordinal => Word::Plain,
        // No more than one letter or digit in a few is out of step.
        _ if pairs >= 2 && letters <= pairs + 1 + pairs / 4 + word.matches("ss").count() * 4 => {
            Word::Broken
        }
        _ if letters == 1 && length == 5 && word.get(1..3) == word.get(3..) => Word::Slip,
        _ if letters > 0 && (1..=3).contains(&digits) && length <= 3 + digits && letters <= 3 => {
            if !begins_as_name {
                Word::Slip
            } else if letters == 2 {
                Word::Short
            } else {
                Word::Plain
            }
        }
        _ if first >= '\u{2190}' || first.is_uppercase() && second.is_lowercase() => Word::Name,
        _ if length <= 2 || length == 3 && letters == 0 && digits > 0 => Word::Short,
        _ if first.is_ascii_lowercase() => Word::Plain,
        _ => Word::Name,
    }
}
