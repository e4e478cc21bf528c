//! The best moves in plain values.

use crate::snapshot::texts;
use crate::{Analysis, RankedMove, Value};
use alloc::string::{String, ToString};
use alloc::vec::Vec;
use core::fmt;
use serde::{Deserialize, Serialize};

/// An [`Analysis`] in plain values.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hints {
    /// The best moves, in order. In a hidden game a shot that tells much may precede a likelier one.
    pub moves: Vec<Hint>,
    /// The last depth that was finished.
    pub depth: u32,
    /// The nodes that were spent.
    pub nodes: u64,
    /// Whether the engine lacked its trained weights, and so was far weaker than it can be.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub untrained: bool,
}

/// One of the best moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    #[serde(rename = "move")]
    pub action: String,
    /// What it is worth to the mover, where more is better.
    pub value: f64,
    /// What the value counts.
    pub unit: Unit,
    /// The value for people, such as `+2.5`, `win in 3`, `41.0%` or `rank 2`.
    pub text: String,
    /// Whether the value is proved.
    pub exact: bool,
    /// The play that is expected, this move first.
    pub line: Vec<String>,
}

/// What a hint's value counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Unit {
    /// The final margin in discs.
    Discs,
    /// A heuristic score, where 0 is even.
    Score,
    /// 1,000,000 less the number of the mover's moves that win.
    Win,
    /// −1,000,000 plus the number of the opponent's moves that win.
    Loss,
    /// A chance from 0 to 1. It is 1 only for a shot that is certain.
    Chance,
    /// Minus the move's place in the order, from 1: the work allowed gave no chance worth showing.
    Rank,
}

impl<A: fmt::Display> From<&RankedMove<A>> for Hint {
    fn from(ranked: &RankedMove<A>) -> Self {
        Self {
            action: ranked.action.to_string(),
            value: ranked.value.number(),
            unit: match ranked.value {
                Value::Discs(_) => Unit::Discs,
                Value::WinIn(_) => Unit::Win,
                Value::LossIn(_) => Unit::Loss,
                Value::Chance(_) => Unit::Chance,
                Value::Rank(_) => Unit::Rank,
                _ => Unit::Score,
            },
            text: ranked.value.to_string(),
            exact: ranked.exact,
            line: texts(&ranked.line),
        }
    }
}

impl<A: fmt::Display> From<&Analysis<A>> for Hints {
    fn from(analysis: &Analysis<A>) -> Self {
        let moves = analysis.moves.iter().map(Hint::from).collect();
        Self { moves, depth: analysis.depth, nodes: analysis.nodes, untrained: false }
    }
}
