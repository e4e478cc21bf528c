//! The names that files give to the rules.

use super::{Cause, TextError};
use crate::Variant;
use grid_core::text;

/// The variant that a rule's name or its number in the Gomocup protocol means. An opening rule
/// stands for the game that is played with it.
pub(super) fn variant(name: &str) -> Result<Variant, Cause> {
    let name = text::normalize(name);
    let numbered = match name.as_str() {
        "0" => Some(Variant::Freestyle),
        "1" => Some(Variant::Standard),
        "4" => Some(Variant::Renju),
        "8" => Some(Variant::CaroOverline),
        "9" => Some(Variant::Caro),
        _ => name.parse().ok(),
    };
    // The words of a name, from the one that says least about the game to the one that says most.
    const WORDS: [(Option<Variant>, &[&str]); 7] = [
        (
            None,
            &[
                "rule",
                "rules",
                "opening",
                "international",
                "classic",
                "central",
                "long",
                "style",
                "in",
                "a",
                "row",
                "n",
                "after",
                "first",
                "move",
                "modified",
                "balance",
                "old",
                "new",
            ],
        ),
        (Some(Variant::Freestyle), &["gomoku", "five", "gobang", "五子棋"]),
        (Some(Variant::Standard), &["standard", "exact", "swap", "pro"]),
        (
            Some(Variant::Renju),
            &[
                "renju",
                "rif",
                "yamaguchi",
                "soosyrv",
                "soosorv",
                "taraguchi",
                "tarannikov",
                "sakata",
                "jonsson",
                "lin",
                "huan",
                "连珠",
                "連珠",
                "有禁",
                "有禁手",
            ],
        ),
        (Some(Variant::Freestyle), &["freestyle", "free", "无禁", "无禁手"]),
        (Some(Variant::Caro), &["caro"]),
        (Some(Variant::Omok), &["omok"]),
    ];
    let mut words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    let rank = |word| WORDS.iter().position(|(_, known)| known.contains(&word));
    let worded =
        words.try_fold(0, |most, word| Some(rank(word)?.max(most))).and_then(|rank| WORDS[rank].0);
    // "Free renju" is Renju with no opening rule.
    let worded =
        worded.map(|variant| if name.contains("renju") { Variant::Renju } else { variant });
    numbered.or(worded).ok_or(TextError::UnknownRules("give the rules to read the game by").into())
}
