//! The shared machinery, with these rules filled in.

use crate::Rules;
use grid_core::hidden;

/// See [`hidden::Layout`].
pub type Layout = hidden::Layout<Rules>;

/// See [`hidden::Builder`].
pub type Builder = hidden::Builder<Rules>;

/// See [`hidden::Chart`].
pub type Chart = hidden::Chart<Rules>;

/// See [`hidden::Shot`].
pub type Shot = hidden::Shot<Rules>;

/// See [`hidden::Solo`].
pub type Solo = hidden::Solo<Rules>;

/// See [`hidden::SoloSetup`].
pub type SoloSetup = hidden::SoloSetup<Rules>;

/// See [`hidden::Duel`].
pub type Duel = hidden::Duel<Rules>;

/// See [`hidden::DuelSetup`].
pub type DuelSetup = hidden::DuelSetup<Rules>;

/// See [`hidden::View`].
pub type View = hidden::View<Rules>;

/// See [`hidden::Event`].
pub type Event = hidden::Event<Rules>;

/// See [`hidden::FalseAnswer`].
pub type FalseAnswer = hidden::FalseAnswer<Rules>;

/// See [`hidden::Sampler`].
pub type Sampler = hidden::Sampler<Rules>;

/// See [`hidden::Odds`].
#[cfg(feature = "bot")]
pub type Odds = hidden::Odds<Rules>;

/// See [`hidden::Bot`].
#[cfg(feature = "bot")]
pub type Bot = hidden::Bot<Rules>;

/// See [`hidden::SelfPlay`].
#[cfg(feature = "bot")]
pub type SelfPlay = hidden::SelfPlay<Rules>;
