//! A chart as a packing problem.

use super::packing::{self, Bits, Detail, Packer, Packing};
use super::ruleset::repeat_answer;
use super::{Chart, Impact, Layout, Ruleset, Shot};
use crate::{Budget, Generator, Meter, Stop};
use alloc::{boxed::Box, vec, vec::Vec};
use core::borrow::Borrow;

/// For each cell that was shot, when that first was and all that has been told of it.
struct Evidence<R: Ruleset>(Vec<Option<(usize, Shot<R>)>>);

impl<R: Ruleset> Evidence<R> {
    /// `None` if the answers for one cell are impossible, wherever the pieces are.
    fn new(rules: &R, shots: &[Shot<R>]) -> Option<Self> {
        let mut cells = vec![None; if shots.is_empty() { 0 } else { rules.size().area() }];
        for (time, &shot) in shots.iter().enumerate() {
            let cell = &mut cells[rules.size().index(shot.at.into())?];
            let is_told_as_repeat = cell.is_some() && repeat_answer(rules).is_some();
            if (shot.impact() == Impact::Repeat) != is_told_as_repeat
                || (shot.shown.is_some() && shot.impact() != Impact::Down)
            {
                return None;
            }
            let (_, known) = cell.get_or_insert((time, shot));
            if !is_told_as_repeat {
                known.shown = known.shown.or(shot.shown);
                if known.impact() == shot.impact() && R::told_length(known.answer).is_none() {
                    known.answer = shot.answer;
                }
                shot.agrees_with(known).then_some(())?;
            }
        }
        Some(Self(cells))
    }

    /// Whether a piece on these cells would have given their answers.
    #[inline]
    fn allows(&self, rules: &R, piece: R::Piece, cells: impl Iterator<Item = usize>) -> bool {
        let (mut hits, mut latest, mut downs) = (0, None, 0);
        let (length, head) = (rules.length(piece), rules.head(piece));
        for &(time, ref shot) in cells.filter_map(|cell| self.0[cell].as_ref()) {
            let is_down = shot.impact() == Impact::Down;
            let truth = Shot::new(shot.at, R::down(length)).showing(piece);
            if shot.impact() == Impact::Miss
                || (is_down && !shot.agrees_with(&truth))
                || head.is_some_and(|head| (head == shot.at) != is_down)
            {
                return false;
            }
            (hits, downs) = (hits + 1, downs + usize::from(is_down));
            latest = latest.max(Some((time, is_down)));
        }
        let sank_last = downs == 1 && latest.is_some_and(|(_, is_down)| is_down);
        head.is_some() || if hits == length { sank_last } else { downs == 0 }
    }

    fn hits<const W: usize>(&self) -> Bits<W> {
        let is_hit =
            |&cell: &usize| self.0[cell].is_some_and(|told| told.1.impact() != Impact::Miss);
        (0..self.0.len()).filter(is_hit).collect()
    }
}

/// The layouts that give some answers and have some pieces.
pub(super) struct Puzzle<R: Ruleset> {
    pub rules: R,
    /// The piece that each of the packer's placements is.
    pub pieces: Vec<Option<R::Piece>>,
    pub packer: Box<dyn Packer>,
}

impl<R: Ruleset> Puzzle<R> {
    pub fn new(rules: &R, shots: &[Shot<R>], placed: &[R::Piece]) -> Self {
        if rules.size().area() <= 128 {
            Self::of_width(rules, shots, placed, packing::narrow)
        } else {
            Self::of_width(rules, shots, placed, packing::wide)
        }
    }

    fn of_width<const W: usize>(
        rules: &R,
        shots: &[Shot<R>],
        placed: &[R::Piece],
        packer: fn(Packing<W>) -> Box<dyn Packer>,
    ) -> Self {
        let (size, evidence) = (rules.size(), Evidence::new(rules, shots));
        let body = |piece| {
            let (mut body, mut lacking) = (Bits::<W>::EMPTY, rules.length(piece));
            for cell in rules.cells(piece) {
                body.insert(size.index(cell.into())?);
                lacking -= 1;
            }
            (lacking == 0).then_some(body)
        };
        let taken = placed
            .iter()
            .filter_map(|&piece| body(piece))
            .fold(Bits::EMPTY, |all, body| all | body);
        let candidate = |piece| {
            let (body, evidence) = (body(piece)?, evidence.as_ref()?);
            let agrees = (!body.meets(&taken) || placed.contains(&piece))
                && (shots.is_empty() || evidence.allows(rules, piece, body.iter()));
            agrees.then_some((piece, body))
        };

        let hits = evidence.as_ref().map_or(Bits::EMPTY, Evidence::hits) | taken;
        let (mut packing, mut pieces) = (Packing::new(size, rules.touching(), hits), Vec::new());
        for alike in rules.lengths().collect::<Vec<_>>().chunk_by(|a, b| a == b) {
            let all = size.cells().flat_map(|anchor| rules.pieces_at(alike[0], anchor.into()));
            packing.add_kind(alike.len(), all.filter_map(candidate), &mut pieces);
        }
        Self { rules: *rules, pieces, packer: packer(packing) }
    }

    pub fn layout(&self, chosen: impl IntoIterator<Item = usize>) -> Layout<R> {
        Layout::assemble(&self.rules, chosen.into_iter().filter_map(|id| self.pieces[id]))
    }

    /// The pieces that have a share, out of one for each of the packer's placements.
    #[cfg(feature = "bot")]
    pub fn found<N: Copy + Default + PartialOrd>(
        &self,
        shares: &[N],
    ) -> impl Iterator<Item = (R::Piece, N)> {
        let each = self.pieces.iter().zip(shares).filter(|(_, share)| **share > N::default());
        each.filter_map(|(piece, &share)| Some(((*piece)?, share)))
    }

    /// Every layout of a puzzle that is owned or borrowed, in a fixed order.
    pub fn layouts<P: Borrow<Self>>(
        puzzle: P,
        meter: &mut Meter,
    ) -> Result<impl ExactSizeIterator<Item = Layout<R>> + use<R, P>, Stop> {
        let all = puzzle.borrow().packer.list(meter)?;
        let pieces = puzzle.borrow().rules.lengths().count();
        let starts = (0..all.len()).step_by(pieces.max(1));
        Ok(starts.map(move |start| {
            puzzle.borrow().layout(all[start..start + pieces].iter().map(|&id| id.into()))
        }))
    }

    /// Whether there is a layout. A few random descents usually find one, and only a count shows
    /// that there is none.
    pub fn has_layout(&self, meter: &mut Meter) -> Result<bool, Stop> {
        let generator = &mut Generator::new(0);
        Ok(meter.share(100_000, |meter| self.packer.guess(1, generator, meter)).is_ok()
            || self.packer.weigh(Detail::Total, meter)?.total().exact() != Some(0))
    }
}

impl<R: Ruleset> Chart<R> {
    /// The pieces that no answer rules out, each taken by itself.
    pub fn placements(&self) -> impl Iterator<Item = R::Piece> + use<R> {
        Puzzle::new(self.rules(), self.shots(), &[]).pieces.into_iter().flatten()
    }

    /// Every layout that agrees with the chart, in a fixed order.
    ///
    /// ```
    /// # use sea_battle_rules::{Budget, Chart, Rules};
    /// let chart = Chart::parse(&Rules::RUSSIAN.with_fleet("2".parse()?), "A1=hit")?;
    /// assert_eq!(chart.layouts(&mut Budget::default())?.len(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the budget cannot list them, or its hook stops it.
    pub fn layouts(
        &self,
        budget: &mut Budget,
    ) -> Result<impl ExactSizeIterator<Item = Layout<R>> + use<R>, Stop> {
        Puzzle::layouts(Puzzle::new(self.rules(), self.shots(), &[]), budget)
    }
}
