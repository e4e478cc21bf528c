//! Layouts that are hard to find.

use super::style::{Neighbours, Spot, class};
use super::{Builder, DrawError, Hiding, Layout, Ruleset, Sampler, Style, Tactics};
use crate::{Budget, Generator, Meter, Stop};
use alloc::{collections::BTreeMap, vec::Vec};

/// The most times that a piece is moved. Packing six ships tightly takes about so many, and fewer
/// pieces settle much sooner.
const MOST_SWEEPS: usize = 200;

impl Hiding {
    /// Draws a layout that keeps the pieces on the builder. The budget decides whether the draw
    /// ends, never what it draws.
    ///
    /// It is Gibbs sampling with annealing: from a uniform layout, each piece in turn moves to a
    /// legal place that its style chooses, ever more strictly. The longer pieces move first, with the
    /// shortest off the sheet. If that leaves those no room, the layout stays uniform, so it works
    /// wherever a uniform draw does.
    ///
    /// # Errors
    /// When the other pieces have no room, or the budget ends first.
    pub fn complete<R: Ruleset>(
        &self,
        builder: &Builder<R>,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<Layout<R>, DrawError> {
        let (rules, placed) = (builder.rules(), builder.pieces());
        let uniform = Sampler::around(rules, &[], placed).draw_within(generator, meter)?;
        if generator.fraction() < self.uniform {
            return Ok(uniform);
        }
        let mut sheet = Sheet { rules, pieces: Vec::new(), places: BTreeMap::new() };
        sheet.add(placed.iter().copied());
        for own in 0..2 {
            let (style, first) = (weighted(&self.styles(own), generator), sheet.pieces.len());
            let moves = |piece: &R::Piece| {
                class(rules, rules.length(*piece)) == own && !placed.contains(piece)
            };
            sheet.add(uniform.pieces().iter().copied().filter(moves));
            let sweeps = (sheet.pieces.len() - first).pow(3).min(MOST_SWEEPS);
            for sweep in 1..=sweeps {
                let style = style.unwrap_or_default().times(sweep as f64 / sweeps as f64);
                for mover in first..sheet.pieces.len() {
                    sheet.shift(mover, style, generator, meter)?;
                }
            }
        }
        Ok(Layout::new(rules, sheet.pieces.iter().map(|(spot, _)| spot.piece)).unwrap_or(uniform))
    }
}

/// Pieces that are being moved about. One that was just added may be in another's way.
struct Sheet<'a, R: Ruleset> {
    rules: &'a R,
    /// Each with its [`class`].
    pieces: Vec<(Spot<R>, usize)>,
    /// By length, every place on the sheet.
    places: BTreeMap<usize, Vec<Spot<R>>>,
}

impl<R: Ruleset> Sheet<'_, R> {
    fn add(&mut self, pieces: impl Iterator<Item = R::Piece>) {
        let rules = self.rules;
        self.pieces.extend(
            pieces.map(|piece| (Spot::new(rules, piece), class(rules, rules.length(piece)))),
        );
    }

    /// Moves a piece to one of its legal places, if it has any.
    fn shift(
        &mut self,
        mover: usize,
        style: Style,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Result<(), Stop> {
        let (rules, (spot, own)) = (self.rules, self.pieces[mover]);
        let length = rules.length(spot.piece);
        let places = self.places.entry(length).or_insert_with(|| Spot::all(rules, length));
        meter.spend(2 * places.len() as u64)?;
        let mut others = Neighbours::default();
        for (_, (other, class)) in
            self.pieces.iter().enumerate().filter(|&(index, _)| index != mover)
        {
            others.add(rules, other, *class <= own);
        }
        let legal = places.iter().filter(|&spot| others.allow(spot));
        let weights: Vec<_> = legal.map(|spot| (spot, style.weight(others.looks(spot)))).collect();
        self.pieces[mover].0 = weighted(&weights, generator).copied().unwrap_or(spot);
        Ok(())
    }
}

/// One of the items, in proportion to its weight.
pub(super) fn weighted<T: Copy>(items: &[(T, f64)], generator: &mut Generator) -> Option<T> {
    let mut left = generator.fraction() * items.iter().map(|(_, weight)| weight).sum::<f64>();
    let is_reached = |(_, weight): &&(T, f64)| {
        left -= weight;
        left < 0.0
    };
    items.iter().find(is_reached).or(items.last()).map(|&(item, _)| item)
}

impl<R: Tactics> Layout<R> {
    /// Draws a layout that takes many shots to find, as the hard and expert bots do.
    ///
    /// Like a bot's shots, what a seed gives may improve from one release to the next.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Rules};
    /// println!("{}", Layout::well_hidden(&Rules::RUSSIAN, &mut Generator::new(1))?);
    /// # Ok::<(), sea_battle_rules::DrawError>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or the default budget ends first.
    pub fn well_hidden(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        rules.hiding().complete(&Builder::new(rules), generator, &mut Budget::default())
    }
}
