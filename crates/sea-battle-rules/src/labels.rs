//! The letters on the edge of a sheet.

use crate::{Chart, ChartError, Coord, Rules, RulesError, Size};
use alloc::{format, string::String, string::ToString};
use grid_core::text::{self, ParseError};

/// A way to name cells for people. `FromStr`, `Display` and stored data always use Latin.
///
/// A Latin letter names the row, and a Russian one the column. A letter of the other alphabet
/// that looks like one of the chosen alphabet is read as that one.
///
/// ```
/// use sea_battle_rules::Labels;
///
/// let at = Labels::Cyrillic.parse("В7")?;
/// assert_eq!((at.row(), at.column()), (6, 2));
/// assert_eq!(Labels::Cyrillic.parse("b7"), Ok(at));
/// assert_eq!(Labels::Respublika.show(at), "С7");
/// assert_eq!(Labels::Latin.show(at), "G3");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Labels {
    /// A to Z down the side.
    #[default]
    Latin,
    /// The Russian alphabet without Ё and Й along the top.
    Cyrillic,
    /// The ten letters of РЕСПУБЛИКА along the top.
    Respublika,
}

grid_core::named!(Labels, "a set of labels":
    Latin => "latin", Cyrillic => "cyrillic", Respublika => "respublika");

/// Latin and Cyrillic letters whose capitals look the same.
const LOOK_ALIKES: [(char, char); 12] = [
    ('a', 'а'),
    ('b', 'в'),
    ('c', 'с'),
    ('e', 'е'),
    ('h', 'н'),
    ('k', 'к'),
    ('m', 'м'),
    ('o', 'о'),
    ('p', 'р'),
    ('t', 'т'),
    ('x', 'х'),
    ('y', 'у'),
];

impl Labels {
    /// Its letters, in order.
    pub const fn letters(self) -> &'static str {
        match self {
            Self::Latin => "ABCDEFGHIJKLMNOPQRSTUVWXYZ",
            Self::Cyrillic => "АБВГДЕЖЗИКЛМНОПРСТУФХЦЧШЩЪ",
            Self::Respublika => "РЕСПУБЛИКА",
        }
    }

    fn letter(self, index: u8) -> String {
        self.letters().chars().nth(index.into()).unwrap_or('?').into()
    }

    /// Says whether there are enough letters for a sheet.
    ///
    /// # Errors
    /// When the sheet has more columns than there are letters.
    pub fn check(self, size: Size) -> Result<(), RulesError> {
        let is_enough = usize::from(size.width()) <= self.letters().chars().count();
        if is_enough { Ok(()) } else { Err(RulesError::Labels(self, size)) }
    }

    /// The label of a row, counted from 0.
    pub fn row(self, row: u8) -> String {
        if self == Self::Latin { self.letter(row) } else { (u16::from(row) + 1).to_string() }
    }

    /// The label of a column, counted from 0. It is `?` past the last letter.
    pub fn column(self, column: u8) -> String {
        if self == Self::Latin { (u16::from(column) + 1).to_string() } else { self.letter(column) }
    }

    /// The name of a cell: its letter and its number.
    ///
    /// ```
    /// # use sea_battle_rules::Labels;
    /// assert_eq!(Labels::Cyrillic.show("A3".parse()?), "В1");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn show(self, at: Coord) -> String {
        let (row, column) = (self.row(at.row()), self.column(at.column()));
        if self == Self::Latin { row + &column } else { column + &row }
    }

    /// Reads the name of a cell.
    ///
    /// ```
    /// # use sea_battle_rules::Labels;
    /// assert_eq!(Labels::Cyrillic.parse("в1")?, "A3".parse()?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the text is not one of these letters and a number from 1 to 26.
    pub fn parse(self, input: &str) -> Result<Coord, ParseError> {
        let cell = text::split_label(input).and_then(|(typed, number)| {
            let pair = LOOK_ALIKES.iter().find(|pair| typed == pair.0 || typed == pair.1);
            let letter =
                pair.map_or(typed, |pair| if self == Self::Latin { pair.0 } else { pair.1 });
            let index =
                self.letters().chars().position(|capital| capital.to_lowercase().eq([letter]))?
                    as u8;
            if self == Self::Latin { Coord::new(index, number) } else { Coord::new(number, index) }
        });
        cell.ok_or_else(|| ParseError::new(input, format!("a cell such as {}7", self.letter(1))))
    }

    /// Like [`Chart::parse`], with these labels on the shots. A shown ship stays in Latin.
    ///
    /// ```
    /// # use sea_battle_rules::{Labels, Rules};
    /// assert_eq!(Labels::Cyrillic.parse_chart(&Rules::RUSSIAN, "В1=мимо")?.to_string(), "A3=miss");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`Chart::parse`].
    pub fn parse_chart(self, rules: &Rules, text: &str) -> Result<Chart, ChartError> {
        Chart::parse_with(rules, text, |cell| self.parse(cell))
    }

    /// Draws a sheet under these labels.
    ///
    /// ```
    /// use sea_battle_rules::{Labels, Rules};
    ///
    /// let rules = Rules::RUSSIAN.with_size("3x2".parse()?);
    /// let chart = Labels::Cyrillic.parse_chart(&rules, "В1=мимо")?;
    /// let picture = Labels::Cyrillic.picture(rules.size(), |at| chart.symbol(at))?;
    /// assert_eq!(picture, "   А Б В\n 1 . . -\n 2 . . .");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the sheet has more columns than there are letters.
    pub fn picture(self, size: Size, symbol: impl Fn(Coord) -> char) -> Result<String, RulesError> {
        self.check(size)?;
        let mut picture = String::new();
        // Writing to a string cannot fail.
        let _ = text::picture(
            &mut picture,
            size,
            |column| self.column(column),
            |row| self.row(row),
            |cell| symbol(cell.into()),
        );
        Ok(picture)
    }
}
