//! The ways in which a player can lean when placing pieces.
//!
//! `Layout::well_hidden` draws a layout as the hard and expert bots do. It starts from a uniform
//! one and moves each piece by Gibbs sampling, so it works under any rules. A `Style` weighs a
//! place by how much of it is on the border and by how much room it takes beside the others. The
//! rules' `Hiding` is a mix of styles, one draw for the shortest pieces and one for the rest.
//! `Hiding::complete` keeps pieces that are placed.
//!
//! The mixes come from fictitious play against the hard shooter, on the Russian, American and
//! standard planes rules. Other rules take the mix of the nearest of those. What a seed gives here
//! may change between releases.
//!
//! From medium up, the bots hunt by Bayes' rule over the same styles and uniform hiding, so packed
//! long ships or an empty border change where they look next. `Bot::expecting` sets another belief.
//! The planes search takes all layouts as equally likely, and uses the belief only to break its
//! ties.

use super::ruleset::placements;
use super::{Coord, Ruleset, Touching};
use crate::CellSet;
use alloc::{vec, vec::Vec};

/// A taste in places: a piece goes to each of its legal places in proportion to `e` to the power of
/// the two terms below. The default takes all places alike.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Style {
    /// It is added for a piece that lies all on the border, and in part for one that lies partly so.
    pub border: f64,
    /// It is taken off for each cell under or around the piece that is under or around no other.
    /// Pieces that are packed together leave the most open water to search.
    pub packing: f64,
}

impl Style {
    /// A style from its parts.
    pub const fn new(border: f64, packing: f64) -> Self {
        Self { border, packing }
    }

    pub(super) fn times(self, factor: f64) -> Self {
        Self::new(self.border * factor, self.packing * factor)
    }

    /// The style as it looks in one piece taken by itself. However tightly pieces pack, they cannot
    /// all have the best place.
    pub(super) fn softened(self) -> Self {
        const MOST_PACKING: f64 = 0.7;
        let excess = self.packing.abs() / MOST_PACKING;
        if excess > 0.0 { self.times(libm::tanh(excess) / excess) } else { self }
    }

    pub(super) fn weight(&self, looks: Looks) -> f64 {
        let on_border = f64::from(looks.on_border) / f64::from(looks.length);
        // The bounds keep every sum of weights finite and above zero.
        libm::exp(
            (self.border * on_border - self.packing * f64::from(looks.room)).clamp(-200.0, 200.0),
        )
    }
}

/// Styles, each with its share.
pub type Styles = Vec<(Style, f64)>;

/// A mixed strategy for placing pieces.
///
/// A layout is uniform, or else takes one style for its shortest pieces and one for all the others.
/// Where all pieces are alike, none counts as shortest.
#[derive(Clone, Debug, PartialEq)]
pub struct Hiding {
    /// The share of layouts that are uniform, from 0 to 1.
    pub uniform: f64,
    /// The styles of all but the shortest pieces, which pay no heed to where those are.
    pub longer: Styles,
    /// The styles of the shortest pieces.
    pub shortest: Styles,
}

impl Hiding {
    /// Uniform layouts alone.
    pub const UNIFORM: Self = Self { uniform: 1.0, longer: Vec::new(), shortest: Vec::new() };

    /// What to expect of an opponent who may not hide in this way at all: so many uniform layouts, and
    /// a little of each style, even of one that has no share.
    #[must_use]
    pub fn doubted(&self, uniform: f64) -> Self {
        const DOUBT: f64 = 0.04;
        let doubt =
            |styles: &Styles| styles.iter().map(|&(style, share)| (style, share + DOUBT)).collect();
        Self { uniform, longer: doubt(&self.longer), shortest: doubt(&self.shortest) }
    }

    /// The styles for a [`class`], with shares that add up to 1.
    pub(super) fn styles(&self, class: usize) -> Styles {
        let mut styles = [&self.longer, &self.shortest][class].clone();
        styles.retain(|(style, share)| {
            *share > 0.0 && (style.border + style.packing + share).is_finite()
        });
        let sum: f64 = styles.iter().map(|(_, share)| share).sum();
        styles.iter_mut().for_each(|(_, share)| *share /= sum);
        if styles.is_empty() { vec![(Style::default(), 1.0)] } else { styles }
    }
}

/// 1 for the shortest pieces and 0 for the others. A piece packs with those of its class or lower.
pub(super) fn class<R: Ruleset>(rules: &R, length: usize) -> usize {
    let is_shortest = rules.lengths().all(|other| other >= length);
    usize::from(is_shortest && rules.lengths().any(|other| other > length))
}

/// What a style sees in a place, in cells. Most places look alike.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Looks {
    pub length: u16,
    on_border: u16,
    room: u16,
}

/// A piece in one place.
#[derive(Clone, Copy)]
pub(super) struct Spot<R: Ruleset> {
    pub piece: R::Piece,
    body: CellSet<Coord>,
    /// The cells under and around it.
    halo: CellSet<Coord>,
    /// On a blank sheet.
    looks: Looks,
}

impl<R: Ruleset> Spot<R> {
    pub fn new(rules: &R, piece: R::Piece) -> Self {
        let (size, body) = (rules.size(), rules.cells(piece).collect::<CellSet<Coord>>());
        let rows = body.words();
        let halo = CellSet::from_rows(size, |row| {
            let near = rows[row.saturating_sub(1)] | rows[row] | rows.get(row + 1).unwrap_or(&0);
            near << 1 | near | near >> 1
        });
        let is_on_border = |at: &Coord| {
            [0, size.height() - 1].contains(&at.row())
                || [0, size.width() - 1].contains(&at.column())
        };
        let on_border = rules.cells(piece).filter(is_on_border).count() as u16;
        let looks =
            Looks { length: rules.length(piece) as u16, on_border, room: halo.len() as u16 };
        Self { piece, body, halo, looks }
    }

    /// Every place on the sheet for a piece of a length.
    pub fn all(rules: &R, length: usize) -> Vec<Self> {
        placements(rules, length).map(|piece| Self::new(rules, piece)).collect()
    }
}

/// The pieces that stand already, as one more piece sees them.
#[derive(Clone, Copy, Default)]
pub(super) struct Neighbours {
    blocked: CellSet<Coord>,
    halos: CellSet<Coord>,
}

impl Neighbours {
    pub fn add<R: Ruleset>(&mut self, rules: &R, spot: &Spot<R>, packs_with_it: bool) {
        match rules.touching() {
            Touching::Forbidden => self.blocked = self.blocked | spot.halo,
            touching => {
                self.blocked = self.blocked | spot.body;
                self.blocked.extend(rules.cells(spot.piece).flat_map(|at| touching.kept_clear(at)));
            }
        }
        if packs_with_it {
            self.halos = self.halos | spot.halo;
        }
    }

    pub fn allow<R: Ruleset>(&self, spot: &Spot<R>) -> bool {
        (spot.body & self.blocked).is_empty()
    }

    pub fn looks<R: Ruleset>(&self, spot: &Spot<R>) -> Looks {
        let shared = spot.halo & self.halos;
        let shared = if shared.is_empty() { 0 } else { shared.len() as u16 };
        Looks { room: spot.looks.room - shared, ..spot.looks }
    }
}
