//! Playing a file's moves.

use crate::{Cause, Notation, Read, ReadError};
use grid_core::{Color, Game, History};

/// The forced pass that a file left out before this action, if it did.
pub(crate) fn skipped_pass<G: Game>(game: &G, action: G::Action) -> Option<G::Action> {
    game.forced_pass().filter(|&pass| pass != action)
}

/// Whether a file's move is to be played. A pass after the end is padding.
pub(crate) fn is_due<G: Notation>(
    game: &G,
    color: Option<Color>,
    action: G::Action,
) -> Result<bool, Cause<G::Error>> {
    match color {
        _ if game.status().is_over() => Ok(Some(action) != G::PASS),
        Some(color) if color != game.to_move() => Err(Cause::WrongColor(color)),
        _ => Ok(true),
    }
}

/// Plays a move of a file, after the forced pass that the file may have left out. Passes after the
/// end are padding.
///
/// # Errors
///
/// If the move is illegal, or `color` is given and is not the side to move.
pub fn play<G: Notation>(
    history: &mut History<G>,
    color: Option<Color>,
    action: G::Action,
) -> Result<(), Cause<G::Error>> {
    if let Some(pass) = skipped_pass(history, action) {
        history.play(pass).map_err(Cause::Play)?;
    }
    if is_due(history.game(), color, action)? {
        history.play(action).map_err(Cause::Play)?;
    }
    Ok(())
}

/// Begins a game and lets `moves` play it. If `options` are given, a refusal that the game's
/// [`relaxed`](Notation::relaxed) rules lift has the game played again under those.
///
/// # Errors
///
/// If the setup is refused, or `moves` fails.
pub fn replay<G: Notation, T>(
    mut setup: G::Setup,
    options: Option<&G::Options>,
    mut moves: impl FnMut(History<G>) -> Read<T, G>,
) -> Read<T, G> {
    loop {
        let history = History::start(&setup).map_err(Cause::refused).map_err(ReadError::new)?;
        match moves(history) {
            Ok(read) => return Ok(read),
            Err(error) => setup = relaxed::<G>(options, &setup, &error.cause).ok_or(error)?,
        }
    }
}

/// Another setup, under which a fault is none.
pub(crate) fn relaxed<G: Notation>(
    options: Option<&G::Options>,
    setup: &G::Setup,
    cause: &Cause<G::Error>,
) -> Option<G::Setup> {
    let Cause::Play(refusal) = cause else { return None };
    G::relaxed(options?, setup, Some(refusal)).filter(|relaxed| relaxed != setup)
}
