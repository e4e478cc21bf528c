//! Gomoku's threats in plain values.

use crate::snapshot::texts;
use alloc::{string::String, vec::Vec};
use serde::{Deserialize, Serialize};

/// What one colour threatens in gomoku.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Threats {
    /// Its fours.
    pub fours: Vec<Threat>,
    /// Its threes.
    pub threes: Vec<Threat>,
    /// The points where it would make a four.
    pub four_points: Vec<String>,
    /// The points where it would make a three.
    pub three_points: Vec<String>,
    /// The points that stop all its fours, or if it has none all its threes.
    pub defences: Vec<String>,
    /// The other colour's fours, which gain a move against threes.
    pub counter_fours: Vec<String>,
}

/// A four or a three.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Threat {
    /// Its stones.
    pub stones: Vec<String>,
    /// The points that make a four into five, or a three into an open four.
    pub completions: Vec<String>,
    /// The points that stop it.
    pub defences: Vec<String>,
}

impl From<gomoku_rules::Threats> for Threats {
    fn from(threats: gomoku_rules::Threats) -> Self {
        let plain = |threat: &gomoku_rules::Threat| Threat {
            stones: texts(threat.stones),
            completions: texts(threat.completions),
            defences: texts(threat.defences),
        };
        Self {
            fours: threats.fours.iter().map(plain).collect(),
            threes: threats.threes.iter().map(plain).collect(),
            four_points: texts(threats.four_points),
            three_points: texts(threats.three_points),
            defences: texts(threats.defences),
            counter_fours: texts(threats.counter_fours),
        }
    }
}
