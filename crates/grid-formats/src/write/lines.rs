//! The ways to write a game or a position on one line, from the plainest to the fullest.
//!
//! Other programs take the plain line, so the rules stand before it only where it would otherwise
//! read as another game: `rules=caro size=19x19; h8i9`.

use crate::{Header, Notation};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use grid_core::{Game, History};

pub(super) fn moves<G: Notation>(history: &History<G>) -> Vec<String> {
    let list = G::move_list(history);
    // A blank line is no game.
    let list = if list.is_empty() { G::first_position(history.setup()).to_string() } else { list };
    with_rules::<G>(&list, history.setup())
}

/// No game can begin from a board that is won, so that is the board before, and the last move.
pub(super) fn positions<G: Notation>(history: &History<G>) -> Vec<String> {
    let setup = history.game().resumed();
    let mut lines = with_rules::<G>(&G::first_position(&setup).to_string(), &setup);
    if let Some((game, action)) = history.steps().last().filter(|_| history.status().is_over()) {
        let setup = game.resumed();
        lines.extend(with_rules::<G>(&format!("{}; {action}", G::first_position(&setup)), &setup));
    }
    lines
}

fn with_rules<G: Notation>(line: &str, setup: &G::Setup) -> Vec<String> {
    let usual = G::setup(&G::Options::default(), &Header::default());
    let usual = usual.map(|usual| rules::<G>(&usual)).unwrap_or_default();
    let unusual: Vec<_> =
        rules::<G>(setup).into_iter().filter(|rule| !usual.contains(rule)).collect();
    let mut lines = vec![format!("{line}\n")];
    lines.extend((!unusual.is_empty()).then(|| format!("{}; {line}\n", unusual.join(" "))));
    lines
}

/// Each rule of a setup as `name=value`.
pub(super) fn rules<G: Notation>(setup: &G::Setup) -> Vec<String> {
    let Header { rules, size, options, .. } = G::header(setup);
    let named = rules
        .map(|rules| ("rules", rules))
        .into_iter()
        .chain(size.map(|size| ("size", size.to_string())));
    named.chain(options).map(|(name, value)| format!("{name}={value}")).collect()
}
