//! From a game to PSQ.

use super::{NO_TIME, PERSON, UNKNOWN, variant_in, winner};
use crate::formats::{Format, Scoresheet, WriteError};
use alloc::string::{String, ToString};
use alloc::{format, vec};
use grid_core::text;
use grid_formats::sgf;

/// Writes a game's size, stones, times, players and result, and its variant in the tournament's
/// name. Both seats are marked as people's.
///
/// # Errors
///
/// If stones are set up, or the game has a pass or an opening decision.
pub fn write(sheet: &Scoresheet) -> Result<String, WriteError> {
    let (history, info) = (&sheet.history, &sheet.info);
    let (size, variant) = (history.game().rules().size(), history.game().rules().variant());
    if history.setup().start.is_some() {
        return Err(WriteError::SetUp(Format::Psq));
    }
    let mut times = vec![Some(NO_TIME); history.actions().len()];
    for property in info.properties.iter().filter(|property| property.name == sgf::SECONDS) {
        let seconds = property.values.first().and_then(|seconds| seconds.parse::<f64>().ok());
        if let Some((time, seconds)) = times.get_mut(property.after.wrapping_sub(1)).zip(seconds) {
            *time = Some((seconds * 1000.0 + 0.5) as i64);
        }
    }
    // If every move is of the prepared opening, the code of the result is in doubt.
    if history.ending().is_some() && winner(0, &times).is_none() {
        times.last_mut().into_iter().for_each(|time| *time = Some(NO_TIME));
    }
    let mut out = format!("Piskvorky {size}, 0:0, 0\r\n");
    for (&action, time) in history.actions().iter().zip(times.iter().flatten()) {
        let cell = action.point().and_then(|point| point.to_cell(size));
        let cell = cell.ok_or_else(|| WriteError::Action(Format::Psq, action.to_string()))?;
        out += &format!("{},{},{time}\r\n", cell.column() + 1, cell.row() + 1);
    }
    let result = sheet.result().map(|result| result.winner);
    let code =
        (0..=2).find(|&code| result.is_some() && winner(code, &times) == result).unwrap_or(-1);
    let [black, white, mut event] = [&info.black, &info.white, &info.event].map(|name| {
        name.as_deref()
            .map(text::one_line)
            .filter(|name| !name.is_empty())
            .unwrap_or(UNKNOWN.into())
    });
    if variant_in(&event).unwrap_or_default() != variant {
        event = if event == UNKNOWN { variant.name().into() } else { format!("{event} {variant}") };
    }
    Ok(out + &format!("{PERSON}{black}\r\n{PERSON}{white}\r\n-1\r\n{code},{event}\r\n"))
}
