//! The PGN-like files of Edax and of WTHOR conversions: tags, then numbered moves.
//!
//! Results name black first, so `1-0` and `34-30` are wins for black. Move numbers are ignored.

use super::{Cause, Finish, Info, ReadError, Scoresheet, Verdict, move_list};
use crate::{Action, Position, Rules, Setup};
use alloc::{string::String, vec::Vec};
use grid_core::{Color, text};

#[derive(Default)]
struct Section<'a> {
    /// Each with its line.
    tags: Vec<(usize, &'a str, &'a str)>,
    moves: Vec<(usize, String)>,
    /// The line on which a comment began that has not ended.
    open_comment: Option<usize>,
}

/// Reads a file of games. `rules` give the goal, and the start of a game without a `FEN` tag.
pub fn read(bytes: &[u8], rules: Rules) -> Vec<Result<Scoresheet, ReadError>> {
    let text = text::decode(bytes);
    let mut sections: Vec<Section> = Vec::new();
    let mut in_moves = false;
    for line in text::lines(&text).filter(|line| !line.text.starts_with('%')) {
        let tag = tag(line.text);
        let begins = |name| {
            in_moves
                || name == "Event" && sections.last().is_some_and(|last| last.tag(name).is_some())
        };
        if sections.is_empty() || tag.is_some_and(|(name, _)| begins(name)) {
            sections.push(Section::default());
        }
        in_moves = tag.is_none();
        let Some(section) = sections.last_mut() else { continue };
        match tag {
            Some((name, value)) => section.tags.push((line.number, name, value)),
            None => section.add_moves(line),
        }
    }
    let games = sections.into_iter().zip(1..);
    games
        .map(|(section, number)| section.game(rules).map_err(|error| error.in_game(number)))
        .collect()
}

fn tag(line: &str) -> Option<(&str, &str)> {
    let (name, value) = line.strip_prefix('[')?.strip_suffix(']')?.split_once('"')?;
    Some((name.trim(), value.trim_end().strip_suffix('"')?))
}

impl<'a> Section<'a> {
    fn tag(&self, name: &str) -> Option<(usize, &'a str)> {
        self.tags
            .iter()
            .find(|tag| tag.1.eq_ignore_ascii_case(name))
            .map(|&(line, _, value)| (line, value))
    }

    fn add_moves(&mut self, line: text::Line) {
        let outside_comments = |c| {
            let inside = self.open_comment.is_some() || c == '{';
            self.open_comment =
                self.open_comment.or(Some(line.number)).filter(|_| inside && c != '}');
            if inside { ' ' } else { c }
        };
        let text: String = line.text.chars().map(outside_comments).collect();
        let words = text::moves(&text, &Action::PASS_WORDS).into_iter();
        self.moves.extend(
            words
                .filter(|word| word != "*" && result(word).is_none())
                .map(|word| (line.number, word)),
        );
    }

    fn game(self, rules: Rules) -> Result<Scoresheet, ReadError> {
        if let Some(line) = self.open_comment {
            return Err(ReadError::new(Cause::Missing("the `}` of a comment")).on_line(line));
        }
        let mut setup = Setup::from(rules);
        if let Some((line, value)) = self.tag("FEN") {
            setup.start =
                fen(value).map_err(|cause| ReadError::new(cause).on_line(line).with_text(value))?;
        }
        let known = |name| {
            let value =
                self.tag(name).map(|tag| tag.1).filter(|value| !matches!(*value, "" | "?"))?;
            Some(value.replace("\\\"", "\"").replace("\\\\", "\\"))
        };
        let mut info = Info::default();
        (info.black, info.white, info.event, info.date) =
            (known("Black"), known("White"), known("Event"), known("Date"));
        info.result = self.tag("Result").and_then(|(_, value)| result(value));
        Ok(Scoresheet::new(move_list::replay_words(setup, self.moves.into_iter())?, info))
    }
}

fn result(text: &str) -> Option<Verdict> {
    let unscored = |winner| Some(Verdict::new(winner, None, Finish::Played));
    match text.split_once('-')? {
        ("1", "0") => unscored(Some(Color::Black)),
        ("0", "1") => unscored(Some(Color::White)),
        ("1/2", "1/2") => unscored(None),
        (black, white) => {
            let [black, white] =
                [black, white].map(|discs| discs.parse::<u8>().ok().map(f64::from));
            Some(Verdict::from_black_margin(black? - white?, Finish::Played))
        }
    }
}

/// The last row comes first. `p` is black, `P` white and a digit a run of empty squares.
fn fen(value: &str) -> Result<Position, crate::SetupError> {
    let mut fields = value.split_whitespace();
    let marks =
        fields.next().unwrap_or_default().rsplit('/').flat_map(str::chars).flat_map(|mark| {
            match mark {
                'p' => core::iter::repeat_n('X', 1),
                'P' => core::iter::repeat_n('O', 1),
                _ => mark.to_digit(10).map_or(core::iter::repeat_n(mark, 1), |run| {
                    core::iter::repeat_n('-', run as usize)
                }),
            }
        });
    marks.chain(fields.next().unwrap_or_default().chars()).collect::<String>().parse()
}
