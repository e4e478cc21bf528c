//! The stored form of a match. Reading it checks all that playing does.

use super::{Clock, Match, Passes, Settings, Stage, checked_name};
use crate::json::game_in;
use crate::snapshot::{OpenOffer, texts};
use crate::{Ending, Games, Generator, Refusal, Seed, Start, from_json};
use alloc::{collections::BTreeMap, string::String, vec::Vec};
use grid_core::FORMAT_VERSION;
use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};
use serde_json::Value;

/// A whole match, in any phase. It holds the secrets.
#[derive(Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename = "StoredMatch", deny_unknown_fields)]
struct Stored {
    /// The version of this form.
    #[serde(deserialize_with = "version")]
    version: u32,
    /// The game's name. A record has it under `game`, which tells the two apart.
    match_of: String,
    /// Every option with its value.
    rules: BTreeMap<String, String>,
    /// 1, and one more for each rematch.
    round: u32,
    /// By seat.
    names: [Option<String>; 2],
    passes: Passes,
    start: Start,
    /// Which seats have finished placing. The game has begun if both have.
    ready: [bool; 2],
    actions: Vec<String>,
    ending: Option<Ending>,
    offer: Option<OpenOffer>,
    clock: Option<Clock>,
    /// By seat, the source of its random layouts.
    #[cfg_attr(feature = "schema", schemars(with = "[String; 2]"))]
    generators: [Generator; 2],
}

fn version<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u32, D::Error> {
    grid_core::check_version(u32::deserialize(deserializer)?).map_err(Error::custom)
}

impl Stored {
    fn new(live: &Match) -> Self {
        let (ready, actions, ending) = match &live.stage {
            Stage::Placing { ready, ending } => (*ready, Vec::new(), *ending),
            Stage::Begun { history, .. } => ([true; 2], texts(history.actions()), history.ending()),
        };
        Self {
            version: FORMAT_VERSION,
            match_of: live.rules.name().into(),
            rules: live.rules.stored(),
            round: live.round,
            names: live.names.clone(),
            passes: live.passes,
            start: live.start.clone(),
            ready,
            actions,
            ending,
            offer: live.offer,
            clock: live.clock,
            generators: live.generators.clone(),
        }
    }

    fn open(self, hosted: &Games) -> Result<Match, Refusal> {
        let rules = hosted.rules(&self.match_of)?.with_stored(&self.rules)?;
        let settings = Settings::default().with_first(self.start.first).with_passes(self.passes);
        let [first, second] = self.names.map(|name| name.map(checked_name).transpose());
        let mut live = Match {
            start: self.start,
            stage: Stage::Placing { ready: self.ready, ending: self.ending },
            names: [first?, second?],
            generators: self.generators,
            clock: self.clock.map(Clock::checked).transpose()?,
            round: self.round,
            ..Match::unopened(rules.clone(), 0.into(), settings)?
        };
        let (hides, is_solo) = (rules.info().hides.is_some(), rules.is_solo());
        let (Start { position, layouts, .. }, has_begun) = (&live.start, self.ready == [true; 2]);
        let contradictions = [
            (self.round == 0, "its round is 0"),
            (hides && position.is_some(), "a hidden game has no first position"),
            (!hides && !layouts[1].is_empty(), "a board game has no layout"),
            ((!hides || is_solo) && !layouts[0].is_empty(), "the first seat hides nothing here"),
            (!has_begun && (!hides || is_solo), "this game has no placing"),
            (!has_begun && !self.actions.is_empty(), "it has actions before both seats are ready"),
            (is_solo && self.offer.is_some(), "a solo game has no offers"),
        ];
        if let Some((_, cause)) = contradictions.iter().find(|(holds, _)| *holds) {
            return Err(Refusal::malformed(format_args!("the match is damaged: {cause}")));
        }
        if has_begun {
            live.begin(&self.actions, self.ending)?;
        } else {
            for (pieces, ready) in layouts.iter().zip(self.ready) {
                rules.sheets()?.0.check(pieces, ready)?;
            }
        }
        self.offer.map_or(Ok(()), |offer| live.check_offer(offer))?;
        Ok(Match { offer: self.offer, ..live })
    }
}

impl Games {
    /// Opens a stored match, or goes on from a game's record, with keys in any order.
    ///
    /// A record has no seed, so `seed` gives the random layouts of its rematches.
    ///
    /// # Errors
    /// When the version or the game is unknown, or the data is damaged or breaks a rule.
    pub fn load_match(&self, stored: &Value, seed: impl Into<Seed>) -> Result<Match, Refusal> {
        if stored.get("match_of").is_none() {
            return Match::resume(&self.load_record(stored)?, seed, Settings::default());
        }
        game_in(stored, "match_of")?;
        from_json::<Stored>(stored)?.open(self)
    }
}

impl Match {
    /// Opens a stored match or a record of one of the default games, as [`Games::load_match`] does.
    ///
    /// ```
    /// use grid_games::{AnyRules, Match, serde_json::json};
    ///
    /// let mut game = Match::new(AnyRules::preset("gomoku", "renju")?, 1)?;
    /// game.play("h8")?;
    /// assert_eq!(Match::load(&json!(game), 2)?, game);
    /// assert_eq!(Match::load(&game.record()?, 2)?.events(), game.events());
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// As for that.
    pub fn load(stored: &Value, seed: impl Into<Seed>) -> Result<Self, Refusal> {
        Games::default().load_match(stored, seed)
    }

    /// The whole match in any phase, for [`load`](Self::load). **It holds the layouts and the generators.**
    pub fn store(&self) -> Value {
        serde_json::json!(self)
    }
}

impl Serialize for Match {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        Stored::new(self).serialize(serializer)
    }
}

/// It is read among the [default games](Games).
impl<'de> Deserialize<'de> for Match {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Stored::deserialize(deserializer)?.open(&Games::default()).map_err(Error::custom)
    }
}

#[cfg(feature = "schema")]
impl schemars::JsonSchema for Match {
    fn schema_name() -> alloc::borrow::Cow<'static, str> {
        Stored::schema_name()
    }

    fn json_schema(generator: &mut schemars::SchemaGenerator) -> schemars::Schema {
        Stored::json_schema(generator)
    }
}
