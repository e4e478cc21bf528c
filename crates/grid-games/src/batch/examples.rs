//! Games that were played, as arrays to learn from.

use super::error::{BatchFault, in_game};
use super::{Batch, Buffers, Observations};
use crate::{AnyGame, Budget, Game, History, Player, Refusal, Tree};
use alloc::vec::Vec;
use grid_core::Encoding;

/// A row for each action in the main lines of some games. `T` is `u8` or `f32`, as in [`Observations`].
///
/// ```
/// use grid_games::files::{self, Expected};
/// use grid_games::{Budget, batch::Examples};
///
/// let trees: Vec<_> = files::read("f5d6c3", Expected::Any).collect::<Result<_, _>>()?;
/// let examples = Examples::<u8>::new(&trees, &mut Budget::unlimited())?;
/// assert_eq!((examples.action, examples.player), (vec![37, 43, 18], vec![0, 1, 0]));
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Examples<T> {
    /// The shapes of a row.
    pub encoding: Encoding,
    /// What the seat to move saw.
    pub observation: Vec<T>,
    /// Which actions were legal.
    pub mask: Vec<bool>,
    /// That seat, as 0 or 1.
    pub player: Vec<u8>,
    /// The index of the action that it took.
    pub action: Vec<usize>,
    /// What the game earned it, as 1, 0 or −1, or NaN if the game has no result.
    pub result: Vec<f32>,
    /// The game's place among those given.
    pub game: Vec<usize>,
}

impl<T: Copy + Default> Examples<T>
where
    for<'a> &'a mut [T]: Into<Observations<'a>>,
{
    /// Replays the games, at a node of the budget for each action.
    ///
    /// # Errors
    /// When there is no game, they are not all under the same rules or have no batches, or the memory
    /// or the budget ends first.
    pub fn new<'a>(
        trees: impl IntoIterator<Item = &'a Tree, IntoIter: Clone>,
        budget: &mut Budget,
    ) -> Result<Self, Refusal> {
        let trees = trees.into_iter();
        let rules = trees.clone().next().ok_or(BatchFault::Count(0))?.rules();
        let mut batch = Batch::new(rules, 0, 0..1)?;
        let (encoding, mut rows) = (batch.encoding(), 0);
        for tree in trees.clone() {
            budget.spend(1)?;
            rows += tree.main_line()?.actions.len();
        }
        let mut examples = Self {
            encoding,
            observation: room(rows, encoding.observation_len())?,
            mask: room(rows, encoding.actions())?,
            player: room(rows, 1)?,
            action: room(rows, 1)?,
            result: room(rows, 1)?,
            game: room(rows, 1)?,
        };
        for (place, tree) in trees.enumerate() {
            let history = History::replay(&tree.main_line()?)?;
            budget.spend(history.actions().len() as u64)?;
            examples.add(&history, &mut batch).map_err(|refusal| in_game(place, refusal))?;
            examples.game.resize(examples.action.len(), place);
        }
        Ok(examples)
    }

    fn add(&mut self, history: &History<AnyGame>, batch: &mut Batch) -> Result<(), Refusal> {
        if history.actions().is_empty() {
            return Ok(());
        }
        batch.lanes.set(0, Some(history.setup()), &[])?;
        let (outcome, mut last) = (history.status().outcome(), None);
        for &action in history.actions() {
            let observation = grow(&mut self.observation, self.encoding.observation_len()).into();
            let mask = grow(&mut self.mask, self.encoding.actions());
            let (rewards, done) = (&mut [0.0; 2], &mut [false]);
            let buffers =
                &mut Buffers::new(observation, mask, grow(&mut self.player, 1), rewards, done);
            match last {
                None => batch.observe(buffers)?,
                Some(index) => batch.step(&[index], buffers)?,
            }
            let seat = Player::ALL[usize::from(buffers.player[0])];
            let index = batch.lanes.index(action).ok_or(BatchFault::OtherRules)?;
            self.result.push(outcome.map_or(f32::NAN, |outcome| outcome.reward(seat)));
            self.action.push(index);
            last = Some(index);
        }
        Ok(())
    }
}

fn room<T>(rows: usize, each: usize) -> Result<Vec<T>, BatchFault> {
    let mut values = Vec::new();
    values.try_reserve_exact(rows.saturating_mul(each)).map_err(|_| BatchFault::Memory(rows))?;
    Ok(values)
}

/// Adds so many values, and returns them.
fn grow<T: Copy + Default>(values: &mut Vec<T>, count: usize) -> &mut [T] {
    let start = values.len();
    values.resize(start + count, T::default());
    &mut values[start..]
}
