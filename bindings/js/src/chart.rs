//! Charts.

use crate::search::with_caller;
use crate::{Reply, read, rules, write, write_rules};
use grid_games::{Allowance, Chart, Generator};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
#[derive(Clone, Debug)]
pub struct RawChart(Chart);

#[wasm_bindgen]
impl RawChart {
    pub fn parse(json: &str, shots: &str) -> Reply<Self> {
        Ok(Self(Chart::parse(rules(json)?, &read::<String>(shots)?)?))
    }

    pub fn copy(&self) -> Self {
        self.clone()
    }

    pub fn rules(&self) -> Reply {
        write_rules(self.0.rules())
    }

    pub fn answers(&self, cell: &str) -> Reply {
        write(&self.0.answers(&read::<String>(cell)?)?)
    }

    pub fn record(&mut self, cell: &str, answer: &str) -> Reply<()> {
        Ok(self.0.record(&read::<String>(cell)?, &read::<String>(answer)?)?)
    }

    pub fn pieces(&self, cell: &str, answer: &str) -> Reply {
        write(&self.0.pieces(&read::<String>(cell)?, &read::<String>(answer)?)?)
    }

    pub fn change(&mut self, number: &str, answer: &str) -> Reply<()> {
        Ok(self.0.change(read(number)?, &read::<String>(answer)?)?)
    }

    pub fn remove(&mut self, number: &str) -> Reply<()> {
        Ok(self.0.remove(read(number)?)?)
    }

    pub fn undo(&mut self) -> Reply<()> {
        Ok(self.0.undo()?)
    }

    pub fn snapshot(&self) -> Reply {
        write(&self.0.snapshot())
    }

    pub fn hint(&self, limits: &str) -> Reply {
        let limits = read::<Allowance>(limits)?.or_time(Allowance::HINT_TIME);
        write(&with_caller(&mut Generator::new(0), false, |caller| {
            self.0.hint(&mut caller.limits(limits))
        })?)
    }

    pub fn salvo(&self, limits: &str) -> Reply {
        let limits = read::<Allowance>(limits)?.or_time(Allowance::HINT_TIME);
        write(&with_caller(&mut Generator::new(0), false, |caller| {
            self.0.salvo(&mut caller.limits(limits))
        })?)
    }

    pub fn contradiction(&self, limits: &str) -> Reply {
        let limits = read(limits)?;
        write(&with_caller(&mut Generator::new(0), false, |caller| {
            self.0.contradiction(&mut caller.budget(limits))
        })?)
    }

    pub fn heat(&self, limits: &str) -> Reply {
        let limits = read(limits)?;
        write(&with_caller(&mut Generator::new(0), false, |caller| {
            self.0.heat(&mut caller.budget(limits))
        })?)
    }

    pub fn shots(&self) -> Reply {
        write(&self.0.shots())
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}
