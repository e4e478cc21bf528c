//! Any one game as arrays.

use crate::any::own_action;
use crate::{AnyAction, AnyGame, AnyView};
use grid_core::{Encode, Encoding, Planes};

/// The actions and planes are those of the game's own type.
///
/// ```
/// use grid_games::grid_core::Encode;
/// use grid_games::{AnyGame, AnyRules, Game, Generator, Player};
///
/// let game = AnyGame::new(&AnyRules::new("gomoku")?, &mut Generator::new(1))?;
/// assert_eq!(AnyGame::action_index(&game.view(Player::First), game.parse("b15")?), Some(1));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
impl Encode for AnyGame {
    fn encoding(view: &AnyView) -> Encoding {
        each!(view, AnyView(view): G => G::encoding(view))
    }

    fn action_index(view: &AnyView, action: AnyAction) -> Option<usize> {
        each!(view, AnyView(view): G => G::action_index(view, own_action::<G>(action).ok()?))
    }

    fn action_at(view: &AnyView, index: usize) -> Option<AnyAction> {
        each!(view, AnyView(view): G => G::action_at(view, index).map(Into::into))
    }

    fn mark(view: &AnyView, planes: &mut Planes<'_>) {
        each!(view, AnyView(view): G => G::mark(view, planes));
    }
}
