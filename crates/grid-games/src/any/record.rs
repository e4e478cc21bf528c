//! The games' own records, read without being told the game.

use crate::games::{Kind, Wrap};
use crate::{AnyGame, AnyRules, AnySetup, Game, History, Refusal, from_json};
use grid_core::{Record, check_version};
use serde_json::{Value, json};

impl AnyGame {
    /// Replays a record of any of the games. Its keys may be in any order.
    ///
    /// ```
    /// use grid_games::{AnyGame, Game, History, reversi_rules::Reversi, serde_json::json};
    ///
    /// let record = json!(History::<Reversi>::start(&Default::default())?);
    /// let history = AnyGame::load(&record)?;
    /// assert_eq!((history.game().name(), AnyGame::record(&history)), ("reversi", record));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the version or the game is unknown, or the record is damaged or does not replay.
    pub fn load(record: &Value) -> Result<History<Self>, Refusal> {
        let record = match game_in(record, "game")? {
            Self::NAME => from_json(record),
            name => each!(AnyRules::new(name)?, AnyRules(_): G => read::<G>(record)),
        };
        Ok(History::replay(&record?)?)
    }

    /// The record that the game's own crate writes and reads. **That of a hidden game holds both
    /// layouts.**
    pub fn record(history: &History<Self>) -> Value {
        let actions = history.actions().iter();
        each!(history.setup(), AnySetup(setup): G => {
            let actions = actions.filter_map(|&action| action.try_into().ok()).collect();
            json!(Record::<G>::new(Clone::clone(setup), actions, history.ending()))
        })
    }
}

/// The game that stored data names under a key. Its version is checked first, whatever else is wrong.
pub(crate) fn game_in<'a>(stored: &'a Value, key: &str) -> Result<&'a str, Refusal> {
    let field = |name| {
        stored.get(name).ok_or_else(|| Refusal::malformed(format_args!("missing field `{name}`")))
    };
    check_version(from_json(field("version")?)?)?;
    from_json(field(key)?)
}

fn read<G: Kind + Wrap>(record: &Value) -> Result<Record<AnyGame>, Refusal> {
    let Record::<G> { setup, actions, ending, .. } = from_json(record)?;
    Ok(Record::new(G::any_setup(setup), actions.into_iter().map(Into::into).collect(), ending))
}
