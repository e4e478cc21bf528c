//! The stored form of a batch. Reading it checks all that playing does.

use super::error::{BatchFault, in_game};
use super::{Batch, Seeds};
use crate::{Budget, Games, Refusal, from_json};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, vec::Vec};
use grid_core::HeaderError;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

const VERSION: u32 = 1;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Batch", deny_unknown_fields)]
struct Stored {
    version: u32,
    /// The game's name.
    batch_of: String,
    /// Every option with its value.
    rules: BTreeMap<String, String>,
    seeds: Seeds,
    /// Each game, as the JSON text of the views that together tell all of it.
    games: Vec<String>,
}

impl Stored {
    fn new(batch: &Batch) -> Self {
        let (batch_of, rules) = (batch.rules.name().into(), batch.rules.stored());
        let seeds = batch.lanes.seeds().clone();
        let games = (0..seeds.count()).map(|place| batch.lanes.store(place).to_string()).collect();
        Self { version: VERSION, batch_of, rules, seeds, games }
    }

    fn open(self, hosted: &Games) -> Result<Batch, Refusal> {
        if self.version != VERSION {
            return Err(HeaderError::Version(self.version).into());
        }
        BatchFault::expect_length("games", self.games.len(), self.seeds.count())?;
        let rules = hosted.rules(&self.batch_of)?.with_stored(&self.rules)?;
        let mut batch = Batch::begin(rules, self.seeds, &mut Budget::unlimited())?;
        for (place, views) in self.games.iter().enumerate() {
            let views = views.parse().map_err(Refusal::malformed);
            let loaded = views.and_then(|views| batch.lanes.load(place, &views));
            loaded.map_err(|refusal| in_game(place, refusal))?;
        }
        Ok(batch)
    }
}

impl Games {
    /// Opens a batch that `serde` stored as JSON.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged or breaks a rule.
    pub fn load_batch(&self, stored: &Value) -> Result<Batch, Refusal> {
        from_json::<Stored>(stored)?.open(self)
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

/// It is read among the [default games](Games).
impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.open(&Games::default()).map_err(Error::custom)
    }
}
