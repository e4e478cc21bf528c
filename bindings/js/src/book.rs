//! Opening books.

use crate::{Reply, matches::RawMatch, read, seed, tree::RawTree, value, write};
use grid_games::{AnyRules, Book, BookBuilder, Generator};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawBookBuilder(BookBuilder);

#[wasm_bindgen]
impl RawBookBuilder {
    pub fn create(filter: &str) -> Reply<Self> {
        Ok(Self(BookBuilder::new(read(filter)?)?))
    }

    pub fn add(&mut self, tree: &RawTree) -> Reply<()> {
        Ok(self.0.add(&tree.0)?)
    }

    pub fn skip(&mut self) {
        self.0.skip();
    }

    pub fn finish(self) -> RawBook {
        RawBook(self.0.finish())
    }
}

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawBook(Book);

#[wasm_bindgen]
impl RawBook {
    pub fn games(&self) -> usize {
        self.0.games()
    }

    pub fn explore(&self, raw: &RawMatch) -> Reply {
        write(&self.0.explore(&raw.game)?)
    }

    pub fn choose(&self, raw: &RawMatch, from: &str) -> Reply {
        let (game, generator) = (raw.game.history()?.game(), &mut Generator::new(seed(from)?));
        write(&self.0.choose(game, generator).map(|action| action.to_string()))
    }

    pub fn random_line(&self, rules: &str, from: &str) -> Reply<RawMatch> {
        let own = self.0.rules()?;
        let (rules, seed) = (value(rules)?, seed(from)?);
        let rules =
            if rules.is_null() { own.clone() } else { AnyRules::from_json(own.name(), &rules)? };
        Ok(RawMatch::with(self.0.random_line(rules, seed)?, seed))
    }
}
