//! Shots, charts and layouts as text.

use super::{Builder, Chart, ChartError, Coord, Impact, Layout, Ruleset, Shot};
use crate::text::{self, ParseError};
use crate::{Cell, CellSet, Size};
use alloc::{string::String, vec::Vec};
use core::{fmt, str::FromStr};

impl<R: Ruleset> fmt::Display for Shot<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.at, self.answer)?;
        self.shown.map_or(Ok(()), |piece| write!(f, ":{piece}"))
    }
}

impl<R: Ruleset> FromStr for Shot<R> {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        read_shot(&text::normalize(input), str::parse)
    }
}

fn read_shot<R: Ruleset>(
    clean: &str,
    cell: impl Fn(&str) -> Result<Coord, ParseError>,
) -> Result<Shot<R>, ParseError> {
    let (at, told) =
        clean.split_once('=').ok_or_else(|| ParseError::new(clean, "a shot such as C4=miss"))?;
    let (answer, shown) = told.split_once(':').map_or((told, None), |(a, piece)| (a, Some(piece)));
    Ok(Shot { at: cell(at)?, answer: answer.parse()?, shown: shown.map(str::parse).transpose()? })
}

/// Splits a chart into its shots. Words are joined until they make one, which mends stray spaces.
fn shot_texts(input: &str) -> Vec<String> {
    let (mut shots, mut shot, mut has_sign) = (Vec::new(), String::new(), false);
    for line in text::lines(input) {
        for mut word in text::normalize(line.text).split([' ', ',', ';']) {
            if shot.is_empty() {
                word = text::without_move_number(word);
                if word == "start" && shots.is_empty() {
                    continue;
                }
            }
            shot.push_str(word);
            has_sign |= word.contains('=');
            if has_sign && !shot.ends_with(['=', ':']) {
                shots.push(core::mem::take(&mut shot));
                has_sign = false;
            }
        }
    }
    shots.extend((!shot.is_empty()).then_some(shot));
    shots
}

impl<R: Ruleset> Chart<R> {
    /// Reads shots such as `C4=miss D5=hit`. `start` is the blank chart, and `E6=?` is a cell
    /// that is called and not answered.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Rules};
    /// let chart = Chart::parse(&Rules::SALVO, "1. c4=miss, 2. d5=hit; E6=?")?;
    /// assert_eq!((chart.shots().len(), chart.called().len()), (2, 1));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a shot cannot be read or is off the sheet, or a call is refused.
    pub fn parse(rules: &R, text: &str) -> Result<Self, ChartError> {
        Self::parse_with(rules, text, str::parse)
    }

    /// Like [`Self::parse`], with another way to read the cell before each `=`.
    ///
    /// # Errors
    /// When a shot cannot be read or is off the sheet, or a call is refused.
    pub fn parse_with(
        rules: &R,
        text: &str,
        cell: impl Fn(&str) -> Result<Coord, ParseError>,
    ) -> Result<Self, ChartError> {
        let mut chart = Self::new(rules);
        for (number, shot) in (1..).zip(shot_texts(text)) {
            let written = match shot.strip_suffix("=?") {
                Some(at) => cell(at).map(|at| chart.call(at)),
                None => read_shot(&shot, &cell).map(|shot| chart.record(shot)),
            };
            written
                .map_err(|cause| ChartError::Parse { number, cause })?
                .map_err(|cause| ChartError::Refused { number, cause })?;
        }
        Ok(chart)
    }

    /// The character for a cell in a picture of the chart.
    pub fn symbol(&self, at: Coord) -> char {
        R::symbol(self.get(at))
    }
}

impl<R: Ruleset> fmt::Display for Chart<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return picture(f, self.rules().size(), |at| self.symbol(at));
        }
        let (mut separator, mut hits) = ("", CellSet::new());
        for &(mut shot) in self.shots() {
            if matches!(shot.impact(), Impact::Hit | Impact::Down) {
                hits.insert(shot.at);
            }
            if shot.impact() == Impact::Down {
                shot.shown
                    .take_if(|piece| Some(*piece) == self.rules().evident_piece(shot.at, &hits));
            }
            write!(f, "{}{shot}", core::mem::replace(&mut separator, " "))?;
        }
        for at in self.called() {
            write!(f, "{}{at}=?", core::mem::replace(&mut separator, " "))?;
        }
        f.write_str(if separator.is_empty() { "start" } else { "" })
    }
}

fn piece_symbol<R: Ruleset>(rules: &R, piece: Option<R::Piece>, at: Coord) -> char {
    match piece.map(|piece| rules.head(piece)) {
        None => '.',
        Some(None) => '#',
        Some(Some(head)) if head == at => 'H',
        Some(Some(_)) => 'x',
    }
}

impl<R: Ruleset> Layout<R> {
    /// The character for a cell in a picture of the layout: `#` for a deck, `H` for a head, `x`
    /// for the body behind it and `.` for nothing.
    pub fn symbol(&self, at: Coord) -> char {
        piece_symbol(self.rules(), self.get(at), at)
    }
}

impl<R: Ruleset> fmt::Display for Layout<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        picture(f, self.rules().size(), |at| self.symbol(at))
    }
}

impl<R: Ruleset> fmt::Display for Builder<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        picture(f, self.rules().size(), |at| piece_symbol(self.rules(), self.get(at), at))
    }
}

fn picture(f: &mut fmt::Formatter<'_>, size: Size, symbol: impl Fn(Coord) -> char) -> fmt::Result {
    let letter = |row| char::from(b'A' + row);
    text::picture(f, size, |column| column + 1, letter, |cell: Cell| symbol(cell.into()))
}
