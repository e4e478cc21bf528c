//! The French Othello Federation's WTHOR base: `.wtb` games, `.JOU` players and `.TRN` tournaments.
//!
//! ```
//! use reversi_rules::formats::wthor;
//!
//! let mut file = vec![20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xe4, 0x07, 8, 0, 24, 0];
//! file.extend([0, 0, 1, 0, 2, 0, 40, 38, 56, 64]); // Indices, scores, then f5 and d6.
//! file.resize(16 + 68, 0);
//! let game = wthor::read(&file).remove(0)?;
//! assert_eq!((game.black_score, game.sheet.history.actions().len()), (40, 2));
//! assert_eq!(game.sheet.info.date.as_deref(), Some("2020"));
//! # Ok::<(), reversi_rules::formats::ReadError>(())
//! ```

use super::{Cause, Finish, ReadError, Scoresheet, Source, Verdict};
use crate::{Reversi, Setup, Square};
use alloc::{boxed::Box, format, string::String, vec::Vec};
use grid_core::{Explain, Refusal};
use grid_formats::Items;

const HEADER: usize = 16;
const RECORD: usize = 68;

/// What is wrong with a WTHOR file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum WthorError {
    /// The file has only this many bytes.
    #[error("the file ends at byte {0}, inside its 16-byte header")]
    Header(usize),
    /// The file is cut off, or its header is wrong.
    #[error(
        "the header claims {claimed} records, but the file ends at byte {length}, after {found}"
    )]
    CutOff {
        /// The number of records in the header.
        claimed: u32,
        /// The number of whole records in the file.
        found: usize,
        /// The length of the file.
        length: usize,
    },
    /// More follows the records that the header claims.
    #[error("the header claims {claimed} records, but {extra} more bytes follow them")]
    Surplus {
        /// The number of records in the header.
        claimed: u32,
        /// The bytes after them.
        extra: usize,
    },
    /// The file holds something else, such as names or 10×10 games.
    #[error("this is not a WTHOR file of {0}")]
    Kind(&'static str),
    /// This byte is no square, or comes after the padding has begun.
    #[error("the byte {0} is not a move here")]
    Move(u8),
    /// This score is above 64.
    #[error("{0} is not a score")]
    Score(u8),
}

impl Explain for WthorError {
    fn refusal(&self) -> Refusal {
        let coded = |reason| Refusal::new("malformed", self).with("reason", reason);
        match *self {
            Self::Header(_) | Self::CutOff { .. } => coded("cut-off"),
            Self::Surplus { extra, .. } => coded("surplus").with("bytes", extra),
            Self::Kind(_) => coded("wthor-kind"),
            Self::Move(byte) | Self::Score(byte) => coded("bad-byte").with("byte", byte),
        }
    }
}

impl From<WthorError> for Cause {
    fn from(error: WthorError) -> Self {
        match error {
            WthorError::Move(_) | WthorError::Score(_) => Self::refused(error),
            _ => Self::Damaged(error.refusal()),
        }
    }
}

/// A game of a `.wtb` file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Entry {
    /// The moves, the year and the result. [`Entry::named`] adds the names.
    pub sheet: Scoresheet,
    /// The tournament's index in the `.TRN` file.
    pub tournament: u16,
    /// Black's index in the `.JOU` file.
    pub black: u16,
    /// White's index in the `.JOU` file.
    pub white: u16,
    /// Black's recorded tournament score.
    pub black_score: u8,
    /// Black's score with perfect play from [`Entry::theoretical_empties`] empty squares.
    pub theoretical_score: u8,
    /// Where the theoretical score was computed.
    pub theoretical_empties: u8,
}

impl Entry {
    /// The game with the names that [`read_players`] and [`read_tournaments`] give.
    pub fn named(self, players: &[String], tournaments: &[String]) -> Scoresheet {
        let mut sheet = self.sheet;
        sheet.info.black = players.get(usize::from(self.black)).cloned();
        sheet.info.white = players.get(usize::from(self.white)).cloned();
        sheet.info.event = tournaments.get(usize::from(self.tournament)).cloned();
        sheet
    }
}

/// Reads a `.wtb` file of 8×8 games. If its length is wrong, an error follows its whole games.
pub fn read(bytes: &[u8]) -> Vec<Result<Entry, ReadError>> {
    entries(bytes).collect()
}

/// The games of a file, with the names of any lists that come with it.
pub(super) fn games<'a>(source: &Source<'a>) -> Items<'a, Reversi> {
    let (mut players, mut tournaments, mut faults) = (Vec::new(), Vec::new(), Vec::new());
    // Only the length of a record tells the two kinds of list apart.
    for list in source.name_lists() {
        match (read_players(list), read_tournaments(list)) {
            (Ok(names), _) => players = names,
            (_, Ok(names)) => tournaments = names,
            (Err(fault), _) => faults.push(Err(fault)),
        }
    }
    let games =
        entries(source.bytes()).map(move |entry| Ok(entry?.named(&players, &tournaments).into()));
    Box::new(games.chain(faults))
}

fn entries(bytes: &[u8]) -> impl Iterator<Item = Result<Entry, ReadError>> {
    let header = header(bytes).copied().and_then(|header| {
        let has_games = word(&header, 8) == 0 && matches!(header[12..14], [0 | 8, 0]);
        has_games.then_some(header).ok_or(ReadError::new(WthorError::Kind("8x8 games")))
    });
    let claimed =
        |header: [u8; HEADER]| u32::from(word(&header, 4)) | u32::from(word(&header, 6)) << 16;
    let fault =
        header.clone().and_then(|header| check_length(bytes, claimed(header), RECORD)).err();
    let games = (0..).map_while(move |index| {
        let (header, record) =
            (header.as_ref().ok()?, bytes.get(HEADER + index * RECORD..)?.get(..RECORD)?);
        Some(entry(header, record).map_err(|error| error.in_game(index + 1)))
    });
    games.chain(fault.map(Err))
}

/// Reads the names of a `.JOU` file.
///
/// # Errors
///
/// If it is no file of names, or its length is not what its header claims.
pub fn read_players(bytes: &[u8]) -> Result<Vec<String>, ReadError> {
    names(bytes, 20)
}

/// Reads the names of a `.TRN` file.
///
/// # Errors
///
/// If it is no file of names, or its length is not what its header claims.
pub fn read_tournaments(bytes: &[u8]) -> Result<Vec<String>, ReadError> {
    names(bytes, 26)
}

fn header(bytes: &[u8]) -> Result<&[u8; HEADER], ReadError> {
    bytes.first_chunk().ok_or_else(|| ReadError::new(WthorError::Header(bytes.len())))
}

fn word(bytes: &[u8], at: usize) -> u16 {
    u16::from_le_bytes([bytes[at], bytes[at + 1]])
}

fn check_length(bytes: &[u8], claimed: u32, record: usize) -> Result<(), ReadError> {
    let (length, found) = (bytes.len(), (bytes.len() - HEADER) / record);
    match (length as u64).checked_sub(HEADER as u64 + u64::from(claimed) * record as u64) {
        Some(0) => Ok(()),
        Some(extra) => Err(ReadError::new(WthorError::Surplus { claimed, extra: extra as usize })),
        None => Err(ReadError::new(WthorError::CutOff { claimed, found, length })),
    }
}

fn names(bytes: &[u8], width: usize) -> Result<Vec<String>, ReadError> {
    let header = header(bytes)?;
    if header[4..8] != [0; 4] {
        return Err(ReadError::new(WthorError::Kind("names")));
    }
    check_length(bytes, word(header, 8).into(), width)?;
    let latin1 = |name: &[u8]| {
        name.iter().take_while(|&&byte| byte != 0).map(|&byte| char::from(byte)).collect()
    };
    Ok(bytes[HEADER..].chunks_exact(width).map(latin1).collect())
}

fn entry(header: &[u8; HEADER], record: &[u8]) -> Result<Entry, ReadError> {
    let (black_score, moves) = (record[6], &record[8..]);
    if black_score > 64 {
        return Err(ReadError::new(WthorError::Score(black_score)));
    }
    let mut sheet = Scoresheet::from(super::start(Setup::default()));
    let length = moves.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    for (&byte, number) in moves[..length].iter().zip(1..) {
        let square = Square::new((byte / 10).wrapping_sub(1), (byte % 10).wrapping_sub(1));
        let square =
            square.ok_or_else(|| ReadError::new(WthorError::Move(byte)).at_move(number))?;
        grid_formats::play(&mut sheet.history, None, square.into())
            .map_err(|cause| ReadError::new(cause).at_move(number))?;
    }
    sheet.info.date = Some(format!("{}", word(header, 10)));
    sheet.info.result =
        Some(Verdict::from_black_margin(2.0 * f64::from(black_score) - 64.0, Finish::Played));
    Ok(Entry {
        sheet,
        tournament: word(record, 0),
        black: word(record, 2),
        white: word(record, 4),
        black_score,
        theoretical_score: record[7],
        theoretical_empties: if header[14] == 0 { 22 } else { header[14] },
    })
}
