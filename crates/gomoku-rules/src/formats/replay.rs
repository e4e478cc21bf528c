//! Playing a file's moves.

use super::{Cause, ReadError};
use crate::{Action, Gomoku, Passing, Penalty, PlayError, Point, Setup};
use grid_core::{Cell, Color, Game, History, Size};

/// Begins a game and lets `moves` play it. If nothing `settled` the rules, a pass or a forbidden
/// move that they refuse shows that the game had the RIF's, and it is played again under those.
pub(super) fn replay<T>(
    mut setup: Setup,
    settled: bool,
    moves: impl Fn(&mut History<Gomoku>) -> Result<T, ReadError>,
) -> Result<(History<Gomoku>, T), ReadError> {
    loop {
        let mut history = History::start(&setup).map_err(ReadError::new)?;
        let error = match moves(&mut history) {
            Ok(extra) => return Ok((history, extra)),
            Err(error) => error,
        };
        // Neither refusal can come again under the rule that it sets.
        setup.rules = match error.cause {
            _ if settled => return Err(error),
            Cause::Play(PlayError::CannotPass) => setup.rules.with_passing(Passing::Allowed),
            Cause::Play(PlayError::Forbidden { .. }) => setup.rules.with_penalty(Penalty::Loses),
            _ => return Err(error),
        };
    }
}

/// Plays a move of a file, after the forced pass that the file may have left out.
pub(super) fn play(
    history: &mut History<Gomoku>,
    color: Option<Color>,
    action: Action,
) -> Result<(), Cause> {
    if let Some(pass) = history.forced_pass().filter(|&pass| pass != action) {
        history.play(pass)?;
    }
    history.status().require_turn().map_err(PlayError::from)?;
    match color {
        Some(color) if color != history.game().position().to_move() => {
            Err(Cause::WrongColor(color))
        }
        _ => Ok(history.play(action).map(drop)?),
    }
}

/// Plays on the point so far from the left and from the top, counted from 0.
pub(super) fn play_at(history: &mut History<Gomoku>, x: i64, y: i64) -> Result<(), Cause> {
    let point =
        |size: Size| Point::from_cell(Cell::new(y.try_into().ok()?, x.try_into().ok()?)?, size);
    let point = point(history.game().rules().size()).ok_or(Cause::OffBoard)?;
    play(history, None, point.into())
}
