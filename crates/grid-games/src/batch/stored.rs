//! The stored form of a batch. Reading it checks all that playing does.

use super::error::{BatchFault, in_game};
use super::{Batch, Seeds, log::Index};
use crate::{AnySetup, Budget, Games, Refusal, from_json};
use alloc::string::{String, ToString};
use alloc::{collections::BTreeMap, vec::Vec};
use grid_core::HeaderError;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

const VERSION: u32 = 2;

#[derive(Serialize, Deserialize)]
#[serde(rename = "Batch", deny_unknown_fields)]
struct Stored {
    version: u32,
    /// The game's name.
    batch_of: String,
    /// Every option with its value.
    rules: BTreeMap<String, String>,
    seeds: Seeds,
    /// By place, the JSON text of each setup that the seeds do not give.
    setups: BTreeMap<usize, String>,
    /// How many of the actions are each game's.
    lengths: Vec<u32>,
    actions: Vec<Index>,
}

impl Stored {
    fn new(batch: &Batch) -> Self {
        let (batch_of, rules) = (batch.rules.name().into(), batch.rules.stored());
        let (lanes, seeds) = (&batch.lanes, batch.lanes.seeds().clone());
        let setup = |place| (place, lanes.setup(place).0.to_json().to_string());
        let setups = lanes.given().into_iter().map(setup).collect();
        let games = (0..seeds.lanes.len()).map(|place| lanes.log().get(place));
        let lengths = games.clone().map(|game| game.len() as u32).collect();
        let actions = games.flatten().copied().collect();
        Self { version: VERSION, batch_of, rules, seeds, setups, lengths, actions }
    }

    fn open(self, hosted: &Games) -> Result<Batch, Refusal> {
        if self.version != VERSION {
            return Err(HeaderError::Version(self.version).into());
        }
        BatchFault::expect_length("lengths", self.lengths.len(), self.seeds.lanes.len())?;
        let total =
            self.lengths.iter().fold(0_usize, |sum, &more| sum.saturating_add(more as usize));
        BatchFault::expect_length("actions", self.actions.len(), total)?;
        let rules = hosted.rules(&self.batch_of)?.with_stored(&self.rules)?;
        let mut batch = Batch::begin(rules, self.seeds, &mut Budget::unlimited())?;
        let mut rest = &self.actions[..];
        for (place, length) in self.lengths.into_iter().enumerate() {
            let actions = rest.split_off(..length as usize).unwrap_or_default();
            let loaded = batch.load(place, self.setups.get(&place), actions);
            loaded.map_err(|refusal| in_game(place, refusal))?;
        }
        Ok(batch)
    }
}

impl Batch {
    fn load(
        &mut self,
        place: usize,
        setup: Option<&String>,
        actions: &[Index],
    ) -> Result<(), Refusal> {
        let read = |text: &String| -> Result<AnySetup, _> {
            self.rules.own.read_setup(&text.parse().map_err(Refusal::malformed)?)
        };
        let setup = setup.map(read).transpose()?;
        self.lanes.set(place, setup.as_ref(), actions)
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
