//! Results as people and sites state them.

use super::lex::{Lex, Lexeme};
use super::word::{self, DRAWS, FORFEITS, LOSES, RESIGNS, TIMES_OUT, WINS, Word, is_one_of};
use crate::Notation;
use grid_core::{Color, Finish, Verdict};

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Claim {
    Verdict(Verdict),
    /// Black's pieces and white's, and whether a colon parts them, as it does in a time of day.
    Score(u8, u8, bool),
    /// `resign` where a move would stand.
    MoverLoses(Finish),
    /// A result that names no colour, such as `Ada wins`.
    Unclear,
}

impl Claim {
    pub(crate) const DRAW: Self = Self::winner(None);

    const fn winner(winner: Option<Color>) -> Self {
        Self::Verdict(Verdict::new(winner, None, Finish::Played))
    }

    /// The result, given the game at the end of its moves.
    pub(crate) fn verdict<G: Notation>(self, game: &G) -> Option<Verdict> {
        match self {
            // A draw that is no score must have been agreed.
            Self::DRAW if !game.status().is_over() => {
                Some(Verdict::new(None, None, Finish::Agreement))
            }
            Self::MoverLoses(finish) => {
                let loser = if game.forced_pass().is_some() {
                    game.to_move().other()
                } else {
                    game.to_move()
                };
                Some(Verdict::new(Some(loser.other()), None, finish))
            }
            _ => self.stated(),
        }
    }

    /// The result, if it does not depend on the game.
    pub(crate) fn stated(self) -> Option<Verdict> {
        match self {
            Self::Verdict(verdict) => Some(verdict),
            Self::Score(black, white, _) => Some(Verdict::from_black_margin(
                f64::from(black) - f64::from(white),
                Finish::Played,
            )),
            Self::MoverLoses(_) | Self::Unclear => None,
        }
    }
}

/// A result in figures, black's first: `1-0`, `1/2-1/2` or `34-30`.
pub(crate) fn score(text: &str) -> Option<Claim> {
    let (black, white) = text.split_once(['-', ':'])?;
    match (black.trim(), white.trim()) {
        ("1", "0") => Some(Claim::winner(Some(Color::Black))),
        ("0", "1") => Some(Claim::winner(Some(Color::White))),
        ("1/2", "1/2") | ("0.5", "0.5") => Some(Claim::DRAW),
        (black, white) => {
            Some(Claim::Score(black.parse().ok()?, white.parse().ok()?, text.contains(':')))
        }
    }
}

/// A result in Chinese or Japanese.
pub(crate) fn ideographs(word: &str) -> Option<Claim> {
    let side = match word.strip_suffix(['胜', '勝']).or_else(|| word.strip_suffix("勝ち")) {
        Some(side) => side.trim_end_matches(['方', '棋', 'の']),
        None => return ["和棋", "和局", "平局", "引き分け"].contains(&word).then_some(Claim::DRAW),
    };
    let color = match side {
        "先手" => Color::Black,
        "后手" | "後手" => Color::White,
        _ => word::color(side)?,
    };
    Some(Claim::winner(Some(color)))
}

/// Reads a result that needs no game to be understood: `B+R`, `1-0`, `white wins` or `先手胜`.
///
/// ```
/// let result = grid_formats::parse_result("W+T").unwrap();
/// assert_eq!(result.to_string(), "a win for white on time");
/// ```
pub fn parse_result(text: &str) -> Option<Verdict> {
    let value = grid_core::text::normalize(text);
    crate::sgf::verdict(&value).or_else(|| match score(&value).or_else(|| ideographs(&value)) {
        Some(Claim::Verdict(verdict)) => Some(verdict),
        _ => {
            let (color, verb) = value.split_once(' ')?;
            let winner = word::color(color).filter(|_| is_one_of(verb, WINS))?;
            Some(Verdict::new(Some(winner), None, Finish::Played))
        }
    })
}

/// The result that a heading, or what stands beside a run of moves, states.
pub(crate) fn among<G: Notation>(lexemes: &[Lexeme<G::Action>]) -> Option<Claim> {
    let has = |list: &[&str]| lexemes.iter().any(|lexeme| is_one_of(lexeme.text, list));
    let figures = lexemes.iter().find_map(|lexeme| match lexeme.kind {
        // Two numbers beside words could be anything, unless they fill the board.
        Lex::Claim(claim @ Claim::Score(black, white, colon)) => {
            let sum = u16::from(black) + u16::from(white);
            (G::SCORED && (sum == 64 || !colon && sum <= 100 && lexemes.len() == 1))
                .then_some(claim)
        }
        Lex::Claim(claim) => Some(claim),
        _ => None,
    });
    let Some(at) = lexemes.iter().position(|lexeme| lexeme.kind == Lex::Word(Word::Outcome)) else {
        return figures;
    };
    let finish = match () {
        _ if has(TIMES_OUT) || has(&["time"]) => Finish::Timeout,
        _ if has(RESIGNS) => Finish::Resignation,
        _ if has(FORFEITS) => Finish::Forfeit,
        _ => Finish::Played,
    };
    let color_of =
        |lexeme: &Lexeme<_>| if let Lex::Color(color) = lexeme.kind { Some(color) } else { None };
    let (before, verb) = (&lexemes[..at], lexemes[at].text);
    let color =
        before.iter().rev().find_map(color_of).or_else(|| lexemes[at..].iter().find_map(color_of));
    let is_prose = lexemes.len() > 8
        || has(&["if", "can", "could", "should", "would", "to", "in", "not", "how"]);
    let stands_alone = before.iter().all(|lexeme| matches!(lexeme.kind, Lex::Number(..)));
    let won = |winner| Claim::Verdict(Verdict::new(Some(winner), None, finish));
    Some(match (color, figures) {
        (_, Some(Claim::Verdict(verdict)))
            if verdict.finish == Finish::Played && verdict.winner.is_some() =>
        {
            Claim::Verdict(Verdict::new(verdict.winner, verdict.margin, finish))
        }
        (None, Some(figures)) => figures,
        _ if is_prose => figures.unwrap_or(Claim::Unclear),
        _ if is_one_of(verb, DRAWS) && lexemes.len() <= 5 => Claim::DRAW,
        _ if is_one_of(verb, DRAWS) => Claim::Unclear,
        (Some(color), _) if is_one_of(verb, WINS) => won(color),
        (Some(color), _) => won(color.other()),
        _ if stands_alone
            && (!is_one_of(verb, WINS) && finish != Finish::Played || is_one_of(verb, LOSES)) =>
        {
            Claim::MoverLoses(finish)
        }
        _ => Claim::Unclear,
    })
}

/// The side to move that a line names: `X`, `Black to play`, `White's turn` `Side: O` or `黑先`.
pub(crate) fn side_to_move(line: &str) -> Option<Color> {
    let line = grid_core::text::normalize(line);
    let is_mark = |c: char| c.is_alphanumeric() || "*●○⚫⚪".contains(c);
    let words: alloc::vec::Vec<_> =
        line.split(|c| !is_mark(c)).filter(|word| !word.is_empty()).take(32).collect();
    let color = |word: &str| if word == "*" { Some(Color::Black) } else { word::color(word) };
    if let [only] = words[..]
        && let Some(side) = color(only)
    {
        return Some(side);
    }
    // Chinese and Japanese put no space around it: 黑先胜, 白番, 轮到黑方走.
    let mut colors = line.match_indices(['黑', '黒', '白']);
    if let Some((_, side)) = colors.find(|&(at, side)| {
        line[at + side.len()..]
            .trim_start_matches(['方', '棋', 'の', '手'])
            .starts_with(['先', '番', '走'])
            || line[..at].ends_with("轮到")
    }) {
        return color(side);
    }
    (0..words.len()).find_map(|at| match words[at..] {
        [side, "to" | "s", "move" | "play" | "turn", ..] | [side, "turn" | "moves" | "next"] => {
            color(side)
        }
        [side, _, "to", "move" | "play", ..] => color(side),
        ["to", "move" | "play", side, ..] | ["side" | "turn" | "next" | "trait", side, ..] => {
            color(side)
        }
        _ => None,
    })
}
