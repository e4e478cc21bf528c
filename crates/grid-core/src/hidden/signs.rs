//! Reading how the opponent hides from what has been found so far.
//!
//! It is Bayes' rule over the styles of a [`Hiding`], in a mean-field approximation: each piece is
//! weighed by itself, beside the pieces that are known. A style gains belief where the places that
//! the chart leaves suit it better than the places of a blank sheet would.

use super::style::{Looks, Neighbours, Spot, Styles, class};
use super::{Chances, Chart, Coord, Hiding, Ruleset, Style};
use alloc::{collections::BTreeMap, vec, vec::Vec};

/// A placement this likely is known. Sums that are 1 on paper can fall short in their last bits.
const KNOWN: f64 = 1.0 - 1e-6;

impl<R: Ruleset> Chances<R> {
    /// From chances that take all layouts as equally likely, those against an opponent who hides
    /// in this way. What was certain or impossible stays so.
    ///
    /// ```
    /// use sea_battle_rules::grid_core::hidden::{Chances, Hiding, Style};
    /// use sea_battle_rules::{Chart, Rules};
    ///
    /// let hugs_the_border = Hiding { uniform: 0.5, longer: vec![(Style::new(5.0, 0.0), 1.0)], shortest: vec![] };
    /// let chart = Chart::parse(&Rules::AMERICAN, "A1=hit A2=hit A3=sunk3")?;
    /// let (plain, at) = (Chances::rough(&chart), "J5".parse()?);
    /// assert!(plain.expecting(&chart, &hugs_the_border).piece(at) > 2.0 * plain.piece(at));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn expecting(&self, chart: &Chart<R>, hiding: &Hiding) -> Self {
        if !(0.0..1.0).contains(&hiding.uniform) {
            return self.clone();
        }
        let mut signs = Signs::new(&self.rules, hiding);
        let mut rivals = BTreeMap::<_, Vec<_>>::new();
        let mut pieces = Vec::with_capacity(self.pieces.len());
        for (piece, chance) in self.placements().filter(|&(_, chance)| chance > 0.0) {
            if chance > KNOWN {
                signs.read_known(piece);
                pieces.push((piece, chance));
            } else {
                let hit = self.rules.cells(piece).find(|&at| chart.hits.contains(at));
                let role = hit.map_or(Role::Unfound(self.rules.length(piece)), Role::On);
                rivals.entry(role).or_default().push((piece, chance));
            }
        }
        let rivals: Vec<_> =
            rivals.into_values().map(|places| (signs.read(&places), places)).collect();
        let (uniform, beliefs) = signs.beliefs(hiding.uniform);
        for (reading, places) in rivals {
            let factor = |fit: &Fit| {
                let styled =
                    fit.styles.iter().zip(&beliefs[fit.class]).map(|(fit, belief)| fit * belief);
                uniform + (1.0 - uniform) * styled.sum::<f64>()
            };
            let factors: Vec<f64> = reading.fits.iter().map(factor).collect();
            let shifted = places
                .iter()
                .zip(reading.places)
                .map(|(&(piece, chance), fit)| (piece, chance * factors[fit]));
            pieces.extend(shifted);
        }
        Self::summed(&self.rules, pieces, |at, part| self.cell(at)[part] == 1.0)
    }
}

/// Placements with one role compete to be the same piece, or the same few alike pieces.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Role {
    /// This is its first hit.
    On(Coord),
    /// It has this length, and no hit.
    Unfound(usize),
}

/// How much more likely each style of their class makes the placements that look alike.
struct Fit {
    class: usize,
    styles: Vec<f64>,
}

/// The fits of some placements that compete, and which of them each placement has.
struct Reading {
    fits: Vec<Fit>,
    places: Vec<usize>,
}

/// Adds an amount to that of its looks, and gives their place in the list.
fn tally(sums: &mut Vec<(Looks, f64)>, looks: Looks, amount: f64) -> usize {
    let index = sums.iter().position(|&(other, _)| other == looks).unwrap_or_else(|| {
        sums.push((looks, 0.0));
        sums.len() - 1
    });
    sums[index].1 += amount;
    index
}

/// The evidence so far. Each array has an item for each [`class`].
struct Signs<'a, R: Ruleset> {
    rules: &'a R,
    styles: [Styles; 2],
    /// For each style, the logarithm of how much likelier it makes the chart than uniform hiding.
    evidence: [Vec<f64>; 2],
    known: [Neighbours; 2],
    /// By length, every place on the sheet.
    places: BTreeMap<usize, Vec<Spot<R>>>,
    /// By length, each style's mean weight over the places that the known pieces leave.
    usual: BTreeMap<usize, Vec<f64>>,
}

impl<'a, R: Ruleset> Signs<'a, R> {
    fn new(rules: &'a R, hiding: &Hiding) -> Self {
        let styles = [0, 1].map(|class| -> Styles {
            hiding
                .styles(class)
                .into_iter()
                .map(|(style, share)| (style.softened(), share))
                .collect()
        });
        let evidence = [0, 1].map(|class: usize| vec![0.0; styles[class].len()]);
        let (known, places, usual) = Default::default();
        Self { rules, styles, evidence, known, places, usual }
    }

    /// Each style's weight for a place, over its weight for a usual one.
    fn fit(&mut self, looks: Looks) -> Fit {
        let (rules, length) = (self.rules, usize::from(looks.length));
        let class = class(rules, length);
        let (styles, known) = (&self.styles[class], &self.known[class]);
        let usual = self.usual.entry(length).or_insert_with(|| {
            let places = self.places.entry(length).or_insert_with(|| Spot::all(rules, length));
            let mut counts = Vec::new();
            for spot in places.iter().filter(|&spot| known.allow(spot)) {
                tally(&mut counts, known.looks(spot), 1.0);
            }
            // A rough estimate can believe in a piece that has no legal place.
            if counts.is_empty() {
                counts.push((looks, 1.0));
            }
            let all: f64 = counts.iter().map(|(_, count)| count).sum();
            let mean = |style: Style| {
                counts.iter().map(|&(looks, count)| style.weight(looks) * count / all).sum()
            };
            styles.iter().map(|&(style, _)| mean(style)).collect()
        });
        let fits = styles.iter().zip(usual).map(|((style, _), usual)| style.weight(looks) / *usual);
        Fit { class, styles: fits.collect() }
    }

    /// Takes the evidence of some placements that compete. Under each style, their fits then keep
    /// the sum of their chances.
    fn read(&mut self, places: &[(R::Piece, f64)]) -> Reading {
        let mut chances = Vec::new();
        let sort = |&(piece, chance): &(R::Piece, f64)| {
            let known = &self.known[class(self.rules, self.rules.length(piece))];
            tally(&mut chances, known.looks(&Spot::new(self.rules, piece)), chance)
        };
        let places = places.iter().map(sort).collect();
        let mut fits: Vec<Fit> = chances.iter().map(|&(looks, _)| self.fit(looks)).collect();
        for (class, evidence) in self.evidence.iter_mut().enumerate() {
            let mut own: Vec<_> =
                fits.iter_mut().zip(&chances).filter(|(fit, _)| fit.class == class).collect();
            let pieces: f64 = own.iter().map(|(_, (_, chance))| chance).sum();
            for (style, evidence) in evidence.iter_mut().enumerate().filter(|_| pieces > 0.0) {
                let mean: f64 = own
                    .iter()
                    .map(|(fit, (_, chance))| fit.styles[style] * (chance / pieces))
                    .sum();
                *evidence += pieces * libm::log(mean);
                own.iter_mut().for_each(|(fit, _)| fit.styles[style] /= mean);
            }
        }
        Reading { fits, places }
    }

    fn read_known(&mut self, piece: R::Piece) {
        self.read(&[(piece, 1.0)]);
        let (spot, own) =
            (Spot::new(self.rules, piece), class(self.rules, self.rules.length(piece)));
        for (class, known) in self.known.iter_mut().enumerate() {
            known.add(self.rules, &spot, own <= class);
        }
        self.usual.clear();
    }

    /// The belief that the layout is uniform and, if it is not, the belief in each style.
    fn beliefs(&self, uniform: f64) -> (f64, [Vec<f64>; 2]) {
        let mut log_odds = libm::log((1.0 - uniform) / uniform);
        let beliefs = [0, 1].map(|class: usize| {
            let most = self.evidence[class].iter().copied().fold(f64::MIN, f64::max);
            let styles = self.styles[class].iter().zip(&self.evidence[class]);
            let weights: Vec<f64> =
                styles.map(|((_, share), evidence)| share * libm::exp(evidence - most)).collect();
            let sum: f64 = weights.iter().sum();
            log_odds += most + libm::log(sum);
            weights.iter().map(|weight| weight / sum).collect()
        });
        (1.0 / (1.0 + libm::exp(log_odds)), beliefs)
    }
}
