//! Arrays written straight from a game's state, for those who step many games.
//!
//! The batch itself, for a game chosen at run time, is in the crate `grid-games`.

use crate::encode::spread;
use crate::{Encode, Planes, Size};

/// A game that writes what [`Encode`] gives for the seat to move, without making a view.
///
/// ```
/// use grid_core::batch::{Mask, Observe};
/// use grid_core::{Planes, Size};
///
/// let (size, mut bytes, mut legal) = (Size::of::<8, 8>(), [0; 3 * 64], [false; 65]);
/// let game = reversi_rules::Reversi::default();
/// game.write(&mut Planes::of_bytes(size, &mut bytes), &mut Mask::new(size, &mut legal));
/// assert!(legal[19] && bytes[28] == 1);
/// ```
pub trait Observe: Encode {
    /// The planes that hold shares. The others hold flags.
    const SHARES: &'static [usize] = &[];

    /// Writes every value of the observation and of the mask, whatever the buffers held before.
    /// Once the game is over, the observation is the first seat's.
    fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>);
}

/// Which actions are legal, while [`Observe::write`] writes it: the cells, and then the others.
/// What does not fit is dropped.
#[derive(Debug)]
pub struct Mask<'a> {
    size: Size,
    flags: &'a mut [bool],
}

impl<'a> Mask<'a> {
    /// A mask for a board, with a flag for each action.
    #[inline]
    pub fn new(size: Size, flags: &'a mut [bool]) -> Self {
        Self { size, flags }
    }

    /// Writes the cells' flags, as [`Planes::set_rows`] does.
    #[inline(always)]
    pub fn set_rows(&mut self, rows: &[u32]) {
        if let Some(cells) = self.flags.get_mut(..self.size.area()) {
            spread(self.size, rows, cells);
        }
    }

    /// Writes the flags of the actions on no cell, the first of them from bit 0.
    #[inline]
    pub fn set_others(&mut self, mut bits: u32) {
        for flag in self.flags.iter_mut().skip(self.size.area()) {
            (*flag, bits) = (bits & 1 == 1, bits >> 1);
        }
    }
}
