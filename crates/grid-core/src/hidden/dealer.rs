//! Game after game under one set of rules.

use super::{Chart, DrawError, Duel, DuelSetup, Layout, Ruleset, Sampler, Solo, SoloSetup};
use crate::{Generator, Meter};

/// Begins games on uniform layouts, with no way to fail and no allocation under the presets.
///
/// A [`Sampler`] changes its method when one fails, so what it draws can depend on its earlier
/// draws. A dealer settles on a method at the start, so a game depends on its generator alone.
///
/// ```
/// use sea_battle_rules::grid_core::hidden::Dealer;
/// use sea_battle_rules::{Budget, Duel, Generator, Rules};
///
/// let dealer = Dealer::new(&Rules::RUSSIAN, &mut Budget::default())?;
/// let duel = dealer.duel(&mut Generator::new(1));
/// assert_eq!(duel, Duel::random(&Rules::RUSSIAN, &mut Generator::new(1))?);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Debug)]
pub struct Dealer<R: Ruleset>(Sampler<R>);

impl<R: Ruleset> Dealer<R> {
    /// Finds the method by drawing one layout, always from the same seed.
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn new(rules: &R, meter: &mut Meter) -> Result<Self, DrawError> {
        let mut sampler = Sampler::new(&Chart::new(rules));
        sampler.draw_within(&mut Generator::new(0), meter)?;
        Ok(Self(sampler))
    }

    /// Draws each seat's layout, and then who begins.
    pub fn duel(&self, generator: &mut Generator) -> Duel<R> {
        Duel::from_drawn(self.duel_setup(generator))
    }

    /// The setup of that [`duel`](Self::duel).
    pub fn duel_setup(&self, generator: &mut Generator) -> DuelSetup<R> {
        let layouts = [self.layout(generator), self.layout(generator)];
        DuelSetup::tossed(layouts, generator)
    }

    /// Draws the layout of a solo game.
    pub fn solo(&self, generator: &mut Generator) -> Solo<R> {
        Solo::new(self.layout(generator))
    }

    /// The setup of that [`solo`](Self::solo) game.
    pub fn solo_setup(&self, generator: &mut Generator) -> SoloSetup<R> {
        SoloSetup::new(self.layout(generator))
    }

    /// The method has found a layout in one round before, so it soon finds another.
    fn layout(&self, generator: &mut Generator) -> Layout<R> {
        loop {
            if let Some(chosen) = self.0.puzzle.packer.redraw(generator) {
                return self.0.puzzle.layout(chosen);
            }
        }
    }
}
