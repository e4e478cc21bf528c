//! Matches.

use crate::search::{fresh_engine, with_caller};
use crate::{Reply, read, rules, seed, value, write, write_rules};
use grid_games::{Budget, Generator, Match, Seed, Settings, calls::Call};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct RawMatch {
    pub(crate) game: Match,
    /// The source of the bots' choices.
    generator: Generator,
}

impl RawMatch {
    pub(crate) fn with(game: Match, seed: Seed) -> Self {
        Self { game, generator: Match::bot_generator(seed) }
    }
}

#[wasm_bindgen]
impl RawMatch {
    pub fn create(json: &str, from: &str, settings: &str) -> Reply<Self> {
        let (seed, settings) = (seed(from)?, read::<Settings>(settings)?);
        Ok(Self::with(Match::with_settings(rules(json)?, seed, settings)?, seed))
    }

    pub fn random(json: &str, from: &str, moves: &str) -> Reply<Self> {
        let seed = seed(from)?;
        Ok(Self::with(Match::random(rules(json)?, read(moves)?, seed)?, seed))
    }

    pub fn even(json: &str, from: &str, moves: &str) -> Reply<Self> {
        let (rules, moves, seed) = (rules(json)?, read(moves)?, seed(from)?);
        let budget = &mut Budget::unlimited();
        Ok(Self::with(Match::even(rules, moves, seed, &mut fresh_engine(), budget)?, seed))
    }

    pub fn load(stored: &str, from: &str) -> Reply<Self> {
        let seed = seed(from)?;
        Ok(Self::with(Match::load(&value(stored)?, seed)?, seed))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn generator(&self) -> Reply {
        write(&self.generator)
    }

    pub fn set_generator(&mut self, generator: &str) -> Reply<()> {
        read(generator).map(|generator| self.generator = generator)
    }

    pub fn rules(&self) -> Reply {
        write_rules(self.game.rules())
    }

    pub fn call(&mut self, call: &str) -> Reply {
        let call = Call::from_json(&value(call)?)?;
        Ok(with_caller(&mut self.generator, call.is_timed(), |caller| {
            self.game.call(call, caller)
        })?)
    }
}
