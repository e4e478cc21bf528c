//! One side's secret.

use super::packing::Detail;
use super::puzzle::Puzzle;
use super::ruleset::{repeat_answer, rows};
use super::{
    AuditError, Builder, Chart, Coord, Count, DrawError, Impact, PlaceError, PlayError, Ruleset,
    Sampler, Shot,
};
use crate::{Budget, CellSet, Generator, Stop};
use alloc::collections::BTreeMap;
use smallvec::SmallVec;

pub(super) type Pieces<R> = SmallVec<[<R as Ruleset>::Piece; 16]>;

/// All of one side's pieces, legally placed, with the rules that they keep.
///
/// `Display` draws the sheet. The order in which pieces were placed makes no difference.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Layout<R: Ruleset> {
    rules: R,
    pieces: Pieces<R>,
}

impl<R: Ruleset> Layout<R> {
    /// Checks the pieces against the rules.
    ///
    /// ```
    /// # use sea_battle_rules::{Layout, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let layout = Layout::new(&rules, ["A1-A2".parse()?])?;
    /// assert_eq!(layout.get("A2".parse()?), Some(layout.pieces()[0]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a piece may not be placed after those before it, or some are missing.
    pub fn new(rules: &R, pieces: impl IntoIterator<Item = R::Piece>) -> Result<Self, PlaceError> {
        Builder::with_pieces(rules, pieces)?.finish()
    }

    /// For pieces that are known to keep the rules.
    pub(super) fn assemble(rules: &R, pieces: impl IntoIterator<Item = R::Piece>) -> Self {
        let mut pieces: Pieces<R> = pieces.into_iter().collect();
        pieces.sort_unstable();
        Self { rules: *rules, pieces }
    }

    /// Draws a layout, each equally likely, under the default budget.
    /// A [`Sampler`] is quicker for many.
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Layout, Rules};
    /// assert_eq!(Layout::random(&Rules::RUSSIAN, &mut Generator::new(1))?.pieces().len(), 10);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        Self::random_within(rules, generator, &mut Budget::default())
    }

    /// Like [`Self::random`]. The budget decides whether the draw ends, never what it draws.
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random_within(
        rules: &R,
        generator: &mut Generator,
        budget: &mut Budget,
    ) -> Result<Self, DrawError> {
        Sampler::new(&Chart::new(rules)).draw_within(generator, budget)
    }

    /// The number of layouts that the rules have, under the default budget.
    ///
    /// ```
    /// # use sea_battle_rules::{Count, Layout, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("4".parse()?);
    /// assert_eq!(Layout::count(&rules)?, Count::Exact(140));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget finds neither a layout nor the proof that there is none.
    pub fn count(rules: &R) -> Result<Count, Stop> {
        Self::count_within(rules, &mut Budget::default())
    }

    /// Like [`Self::count`]: exact if the budget allows, and otherwise an estimate.
    ///
    /// # Errors
    /// When the budget finds neither a layout nor the proof that there is none, or its hook stops it.
    pub fn count_within(rules: &R, budget: &mut Budget) -> Result<Count, Stop> {
        Ok(Puzzle::new(rules, &[], &[]).packer.weigh(Detail::Total, budget)?.total())
    }

    /// The rules.
    pub const fn rules(&self) -> &R {
        &self.rules
    }

    /// The pieces, in order.
    pub fn pieces(&self) -> &[R::Piece] {
        &self.pieces
    }

    /// The piece on a cell.
    #[inline]
    pub fn get(&self, at: Coord) -> Option<R::Piece> {
        self.pieces.iter().copied().find(|&piece| self.rules.covers(piece, at))
    }

    /// Each cell with the piece on it, row by row.
    pub fn rows(&self) -> impl Iterator<Item = impl Iterator<Item = (Coord, Option<R::Piece>)>> {
        rows(self.rules.size(), |at| self.get(at))
    }

    /// The true answer to a shot that follows those on the chart, for a remote shooter.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Layout, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let layout = Layout::new(&rules, ["A1-A2".parse()?])?;
    /// let chart = Chart::parse(&rules, "A1=hit")?;
    /// assert_eq!(layout.answer(&chart, "A2".parse()?)?.to_string(), "A2=sunk2:A1-A2");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the chart has other rules, or [`Chart::check`] refuses the cell.
    pub fn answer(&self, chart: &Chart<R>, at: Coord) -> Result<Shot<R>, PlayError> {
        if *chart.rules() != self.rules {
            return Err(PlayError::DifferentRules);
        }
        chart.check(at).map(|()| self.answer_unchecked(chart, at))
    }

    #[inline]
    pub(super) fn answer_unchecked(&self, chart: &Chart<R>, at: Coord) -> Shot<R> {
        let show = self.rules.shows_pieces();
        match (chart.first_told(at), repeat_answer(&self.rules)) {
            (Some(_), Some(answer)) => Shot::new(at, answer),
            // The hits that came later must not make this one a sinking.
            (Some(first), None) if first.impact() != Impact::Down => {
                self.first_answer(&CellSet::new(), at, show)
            }
            _ => self.first_answer(&chart.fired, at, show),
        }
    }

    #[inline]
    fn first_answer(&self, fired: &CellSet<Coord>, at: Coord, show: bool) -> Shot<R> {
        let Some(piece) = self.get(at) else { return Shot::new(at, R::MISS) };
        let down = match self.rules.head(piece) {
            Some(head) => head == at,
            None => self.rules.cells(piece).all(|cell| cell == at || fired.contains(cell)),
        };
        if !down {
            return Shot::new(at, R::HIT);
        }
        Shot { at, answer: R::down(self.rules.length(piece)), shown: show.then_some(piece) }
    }

    /// Finds the first answer on a chart that this layout does not give. In a duel, a seat's
    /// layout goes with the other seat's chart.
    ///
    /// An answer that withholds a piece which the rules show is false. One written by hand may leave
    /// out the length.
    ///
    /// ```
    /// # use sea_battle_rules::{Chart, Layout, Rules};
    /// let rules = Rules::RUSSIAN.with_fleet("2".parse()?);
    /// let layout = Layout::new(&rules, ["A1-A2".parse()?])?;
    /// assert!(layout.audit(&Chart::parse(&rules, "A1=hit B1=miss")?).is_ok());
    /// assert!(layout.audit(&Chart::parse(&rules, "A1=miss")?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the chart has other rules, or a false answer.
    pub fn audit(&self, chart: &Chart<R>) -> Result<(), AuditError<R>> {
        if *chart.rules() != self.rules {
            return Err(AuditError::DifferentRules);
        }
        let (mut fired, mut first) = (CellSet::new(), BTreeMap::new());
        for (number, &told) in (1..).zip(chart.shots()) {
            let at = told.at;
            let truth = match repeat_answer(&self.rules) {
                Some(answer) if fired.contains(at) => Shot::new(at, answer),
                _ => *first.entry(at).or_insert_with(|| self.first_answer(&fired, at, true)),
            };
            let must_show = self.rules.shows_pieces() && !fired.contains(at);
            if !told.agrees_with(&truth) || (must_show && told.shown != truth.shown) {
                return Err(AuditError::FalseAnswer { number, told, truth });
            }
            fired.insert(at);
        }
        Ok(())
    }
}
