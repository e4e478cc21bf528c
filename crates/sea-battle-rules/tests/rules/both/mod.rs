//! What the two hidden games share, tested on each.

mod analysis;
mod chances;
mod drawing;
mod hiding;
mod peers;
mod repeats;

use grid_core::hidden::{Duel, Layout, Oriented, Tactics, peers::Terms};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sea_battle_rules::{Coord, Generator, Repeats, Rules as Sea};
use serde::{Serialize, de::DeserializeOwned};

pub use plane_rules::Rules as Planes;

/// A game with some rules to test it under.
pub trait Hidden: Oriented + Tactics + Terms + Serialize + DeserializeOwned {
    fn presets() -> Vec<Self>;

    /// Every combination of the options, on a sheet that makes games short.
    fn variants() -> Vec<Self>;

    /// A preset now and then, and otherwise a variant.
    fn any() -> impl Strategy<Value = Self> {
        prop_oneof![7 => select(Self::variants()), 1 => select(Self::presets())]
    }
}

impl Hidden for Sea {
    fn presets() -> Vec<Self> {
        Self::PRESETS.iter().map(|preset| preset.1).collect()
    }

    fn variants() -> Vec<Self> {
        crate::variants(crate::rules("5", "3,2,1"))
    }
}

impl Hidden for Planes {
    fn presets() -> Vec<Self> {
        Self::PRESETS.iter().map(|preset| preset.1).collect()
    }

    fn variants() -> Vec<Self> {
        let small = Self::STANDARD.with_size("6x5".parse().unwrap()).with_planes(2).unwrap();
        let with_options = |bits: usize| {
            small
                .with_reveal(plane_rules::Reveal::ALL[bits & 1])
                .with_repeats(Repeats::ALL[bits >> 1 & 1])
                .with_equal_turns(bits & 4 != 0)
                .with_shape([".H./xxx", "xHx"][bits >> 3].parse().unwrap())
        };
        (0..16).map(with_options).collect()
    }
}

pub fn drawn<R: Hidden>(rules: &R, seed: u64) -> Layout<R> {
    Layout::random(rules, &mut Generator::new(seed)).unwrap()
}

pub fn duel<R: Hidden>(rules: &R, seed: u64) -> Duel<R> {
    Duel::random(rules, &mut Generator::new(seed)).unwrap()
}

/// The next choice among the legal cells, or the first open one once the choices run out.
pub fn choose<R: Hidden>(
    view: &grid_core::hidden::View<R>,
    choices: &mut impl Iterator<Item = Index>,
) -> Coord {
    use grid_core::GameView;
    let mut legal = view.legal_actions();
    match choices.next() {
        Some(choice) => legal.nth(choice.index(legal.len())).unwrap(),
        None => view.chart(view.status().turn().unwrap()).open().iter().next().unwrap(),
    }
}
