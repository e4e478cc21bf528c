//! Play between peers.

use crate::{Reply, read, rules, seed, value, write};
use grid_games::Peer;
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Debug)]
pub struct RawPeer(Peer);

#[wasm_bindgen]
impl RawPeer {
    pub fn create(json: &str, seat: &str, pieces: &str, secret: &str) -> Reply<Self> {
        let pieces: Vec<String> = read(pieces)?;
        Ok(Self(Peer::new(rules(json)?, read(seat)?, &pieces, seed(secret)?)?))
    }

    pub fn load(stored: &str) -> Reply<Self> {
        Ok(Self(Peer::load(&value(stored)?)?))
    }

    pub fn seat(&self) -> Reply {
        write(&self.0.seat())
    }

    pub fn phase(&self) -> Reply {
        write(&self.0.phase())
    }

    pub fn verdict(&self) -> Reply {
        write(&self.0.verdict())
    }

    pub fn sent(&self) -> Reply {
        write(&self.0.sent())
    }

    pub fn receive(&mut self, message: &str) -> Reply {
        write(&self.0.receive(&value(message)?)?)
    }

    pub fn protest(&mut self, message: &str) -> Reply<()> {
        Ok(self.0.protest(&value(message)?)?)
    }

    pub fn call(&mut self, cell: &str) -> Reply {
        write(&self.0.call(&read::<String>(cell)?)?)
    }

    pub fn resign(&mut self) -> Reply<()> {
        Ok(self.0.resign()?)
    }

    pub fn time_out(&mut self) -> Reply<()> {
        Ok(self.0.time_out()?)
    }

    pub fn snapshot(&self) -> Reply {
        write(&self.0.snapshot())
    }

    pub fn record(&self) -> Reply {
        write(&self.0.record())
    }

    pub fn store(&self) -> Reply {
        write(&self.0.store())
    }
}
