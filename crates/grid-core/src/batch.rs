//! Arrays written straight from a game's state, for those who step many games.
//!
//! The batch itself, for a game chosen at run time, is in the crate `grid-games`.

use crate::encode::{spread, spread_bitboards};
use crate::{Encode, Encoding, Planes, Player, Size};

/// A game that writes what [`Encode`] gives for the seat to move into a batch's arrays.
///
/// An empty `impl` works, through a view. A game that writes straight from its state is quicker.
///
/// ```
/// use grid_core::batch::{Mask, Observe};
/// use grid_core::{Encoding, Planes, Size};
///
/// let (size, mut bytes, mut legal) = (Size::of::<8, 8>(), [0; 3 * 64], [false; 65]);
/// let game = reversi_rules::Reversi::default();
/// let mask = &mut Mask::new(&Encoding::new(size, 3, 1), &mut legal);
/// game.write(&mut Planes::of_bytes(size, &mut bytes), mask);
/// assert!(legal[19] && bytes[28] == 1);
/// ```
pub trait Observe: Encode {
    /// The planes that hold shares. The others hold flags.
    const SHARES: &'static [usize] = &[];

    /// Writes every value of the observation and of the mask, whatever the buffers held before.
    /// Once the game is over, the observation is the first seat's.
    fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
        let view = self.view(self.status().turn().unwrap_or(Player::First));
        write_marks::<Self>(&view, planes, |planes| Self::mark(&view, planes));
        // A mask of another length keeps no flag.
        Self::legal_mask(&view, mask.flags).unwrap_or_else(|_| mask.flags.fill(false));
    }

    /// Writes every value of the observation of a seat that is not to move, as after the end.
    fn write_for(&self, seat: Player, planes: &mut Planes<'_>) {
        let view = self.view(seat);
        write_marks::<Self>(&view, planes, |planes| Self::mark_for(&view, seat, planes));
    }
}

fn write_marks<G: Observe>(
    view: &G::View,
    planes: &mut Planes<'_>,
    mark: impl Fn(&mut Planes<'_>),
) {
    let every_plane = 0..G::encoding(view).shape()[0];
    every_plane.clone().for_each(|plane| planes.fill_flag(plane, false));
    mark(planes);
    let of_flags = every_plane.filter(|plane| !G::SHARES.contains(plane));
    of_flags.for_each(|plane| planes.make_flags(plane));
}

/// Which actions are legal, while [`Observe::write`] writes it: the cells or the columns, and
/// then the others. What does not fit is dropped.
#[derive(Debug)]
pub struct Mask<'a> {
    /// The grid of the actions, which is one row where they are columns.
    size: Size,
    flags: &'a mut [bool],
}

impl<'a> Mask<'a> {
    /// A mask with a flag for each action of an encoding.
    #[inline]
    pub fn new(encoding: &Encoding, flags: &'a mut [bool]) -> Self {
        Self { size: encoding.targets, flags }
    }

    /// Writes the cells' flags, as [`Planes::set_rows`] does. Column actions are one row.
    #[inline(always)]
    pub fn set_rows(&mut self, rows: &[u32]) {
        if let Some(cells) = self.flags.get_mut(..self.size.area()) {
            spread(self.size, rows, cells);
        }
    }

    /// Writes the cells' flags on an 8×8 board, as [`Planes::set_bitboards`] does.
    #[inline(always)]
    pub fn set_bitboard(&mut self, bitboard: u64) {
        spread_bitboards(self.size, [bitboard], self.flags);
    }

    /// Writes the flags of the actions on no cell, the first of them from bit 0.
    #[inline]
    pub fn set_others(&mut self, mut bits: u32) {
        for flag in self.flags.iter_mut().skip(self.size.area()) {
            (*flag, bits) = (bits & 1 == 1, bits >> 1);
        }
    }
}
