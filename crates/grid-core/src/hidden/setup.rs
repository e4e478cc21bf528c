//! How games begin.

use super::{Chart, DrawError, Layout, Ruleset, Sampler};
use crate::{Generator, Player};

/// How a solo game begins. **It holds the secret layout**, and so does a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct SoloSetup<R: Ruleset> {
    /// What the shooter has to find.
    pub layout: Layout<R>,
}

impl<R: Ruleset> SoloSetup<R> {
    /// A game against this layout.
    pub const fn new(layout: Layout<R>) -> Self {
        Self { layout }
    }

    /// A game against [`Layout::random`].
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        Layout::random(rules, generator).map(Self::new)
    }
}

/// How a duel begins. **It holds both secret layouts**, and so does a record.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct DuelSetup<R: Ruleset> {
    /// What each seat hides, by [`Player::index`].
    pub layouts: [Layout<R>; 2],
    /// Who shoots first.
    pub first: Player,
}

impl<R: Ruleset> DuelSetup<R> {
    /// A duel between two layouts, which must have the same rules.
    pub const fn new(layouts: [Layout<R>; 2], first: Player) -> Self {
        Self { layouts, first }
    }

    /// Draws each seat's layout uniformly, and then who begins.
    ///
    /// ```
    /// # use sea_battle_rules::{Duel, DuelSetup, Generator, Rules};
    /// let setup = DuelSetup::random(&Rules::RUSSIAN, &mut Generator::new(1))?;
    /// assert_eq!(Duel::new(setup.layouts, setup.first)?, Duel::random(&Rules::RUSSIAN, &mut Generator::new(1))?);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        let mut sampler = Sampler::new(&Chart::new(rules));
        Ok(Self::tossed([sampler.draw(generator)?, sampler.draw(generator)?], generator))
    }

    pub(super) fn tossed(layouts: [Layout<R>; 2], generator: &mut Generator) -> Self {
        Self::new(layouts, if generator.below(2) == 0 { Player::First } else { Player::Second })
    }
}
