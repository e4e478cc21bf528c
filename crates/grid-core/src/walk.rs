//! Walks through any game's tree.

use crate::{Budget, Game, Generator, Outcome, Stop};
use alloc::vec;

/// Counts the lines of play that are `depth` actions long. A game that ends sooner is one line.
///
/// Each position that is played spends one node. The last action is counted without being played.
///
/// # Errors
/// When the nodes run out, or the games along one line need more than the budget's memory.
///
/// ```
/// let game = reversi_rules::Reversi::default();
/// assert_eq!(grid_core::perft(&game, 3, &mut Default::default()), Ok(56));
/// ```
pub fn perft<G: Game>(game: &G, depth: u32, budget: &mut Budget) -> Result<u64, Stop> {
    let leaves_at = |game: &G, left: usize| match left {
        0 => Some(1),
        _ if game.status().is_over() => Some(1),
        1 => Some(game.legal_actions().len() as u64),
        _ => None,
    };
    let depth = depth as usize;
    if let Some(leaves) = leaves_at(game, depth) {
        return Ok(leaves);
    }
    // The path is on the heap because a game with repeated shots has no greatest depth.
    let mut path = vec![(game.clone(), game.legal_actions())];
    let mut total = 0;
    while let Some((parent, actions)) = path.last_mut() {
        let Some(action) = actions.next() else {
            path.pop();
            continue;
        };
        budget.spend(1)?;
        let mut child = parent.clone();
        if child.play(action).is_err() {
            continue;
        }
        match leaves_at(&child, depth - path.len()) {
            Some(leaves) => total += leaves,
            None => {
                // While the path doubles, it holds its old buffer as well as the new one.
                if path.len() == path.capacity() && 3 * size_of_val(&*path) > budget.memory() {
                    return Err(Stop::OverBudget);
                }
                let actions = child.legal_actions();
                path.push((child, actions));
            }
        }
    }
    Ok(total)
}

/// Plays uniformly random legal actions until the game is over.
///
/// ```
/// use reversi_rules::{Game, Generator, Reversi, playout};
///
/// let mut game = Reversi::default();
/// assert_eq!(Some(playout(&mut game, &mut Generator::new(1))), game.status().outcome());
/// ```
#[inline]
pub fn playout<G: Game>(game: &mut G, generator: &mut Generator) -> Outcome {
    while generator.pick(game.legal_actions()).is_some_and(|action| game.play(action).is_ok()) {}
    game.status().outcome().unwrap_or(Outcome::Void)
}
