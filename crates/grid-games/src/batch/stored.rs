//! The stored form of a batch. Reading it checks all that playing does.

use super::error::{BatchFault, in_game};
use super::kinds::{Batched, Unwrap};
use super::{AnyLanes, Batch, Seeds};
use crate::games::Wrap;
use crate::{AnyRules, AnyView, Budget, Refusal};
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use grid_core::HeaderError;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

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
    /// Each game, as the views that together tell all of it.
    games: Vec<Vec<AnyView>>,
}

fn views<G: Batched + Wrap>(game: &G) -> Vec<AnyView> {
    G::WITNESSES.iter().map(|&seat| G::any_view(game.view(seat))).collect()
}

fn game<G: Batched + Wrap + Unwrap>(stored: &[AnyView]) -> Result<G, Refusal> {
    let own: Vec<_> = stored.iter().filter_map(G::own_view).collect();
    let game = G::from_views(&own).filter(|game| views(game) == stored);
    game.ok_or_else(|| Refusal::malformed("its views are not those of one game"))
}

impl Stored {
    fn new(batch: &Batch) -> Self {
        let (seeds, games) = each!(&batch.lanes, AnyLanes(lanes) => {
            (lanes.seeds.clone(), lanes.games.iter().map(views).collect())
        });
        let (batch_of, rules) = (batch.rules.name().into(), batch.rules.options());
        Self { version: VERSION, batch_of, rules, seeds, games }
    }

    fn open(self) -> Result<Batch, Refusal> {
        if self.version != VERSION {
            return Err(HeaderError::Version(self.version).into());
        }
        BatchFault::expect_length("games", self.games.len(), self.seeds.count())?;
        let rules = AnyRules::new(&self.batch_of)?.with_options(&self.rules)?;
        let mut batch = Batch::begin(rules, self.seeds, &mut Budget::unlimited())?;
        for (place, views) in self.games.iter().enumerate() {
            each!(&mut batch.lanes, AnyLanes(lanes) => {
                game(views).and_then(|game| lanes.set(place, game))
            })
            .map_err(|refusal| in_game(place, refusal))?;
        }
        Ok(batch)
    }
}

impl Serialize for Batch {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Batch {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.open().map_err(Error::custom)
    }
}
