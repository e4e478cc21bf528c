//! Moves and flips on 8×8 bitboards, in vector code and in portable code.
//!
//! Bit `8 * row + column` is a square. A step along the four lines through it is a shift by 1, 8,
//! 9 or 7: "up" to higher bits, or "down" to lower ones.

#[cfg(target_arch = "x86_64")]
#[allow(unsafe_code)]
mod avx2;
#[cfg(target_arch = "x86_64")]
mod masks;
mod portable;

#[cfg(target_arch = "x86_64")]
pub(crate) use avx2::Avx2;
pub(crate) use portable::{Portable, moves_of_each, without_lowest};

pub(crate) trait Kernel: Copy {
    /// The empty squares on which `own` would flip something.
    fn moves(self, own: u64, opp: u64) -> u64;

    /// What a disc on the empty `square` would flip.
    fn flips(self, own: u64, opp: u64, square: u32) -> u64;

    /// After a legal move: the mover's discs, and the other side's discs together with their replies.
    #[inline(always)]
    fn play(self, own: u64, opp: u64, square: u32) -> (u64, u64) {
        let flips = self.flips(own, opp, square);
        let (own, opp) = (own | flips | 1 << square, opp ^ flips);
        (own, opp | self.moves(opp, own))
    }

    /// Hints that a value will soon be read.
    #[cfg(feature = "bot")]
    #[inline(always)]
    fn prefetch<T>(self, _value: &T) {}

    /// Calls `work` in a function compiled for this kernel's instructions. The kernel is fast
    /// only in code that is inlined into such a call, so mark the closure and what it calls
    /// `#[inline(always)]`, and recurse through here.
    fn enter<T>(self, work: impl FnOnce() -> T) -> T;
}

/// Evaluates `$work` with `$kernel` bound to the backend's kernel. A closure cannot be generic.
macro_rules! with_kernel {
    ($backend:expr, |$kernel:ident| $work:expr) => {
        'done: {
            let _backend: $crate::Backend = $backend;
            #[cfg(target_arch = "x86_64")]
            if let Some($kernel) =
                $crate::kernel::Avx2::detect().filter(|_| _backend == $crate::Backend::Fastest)
            {
                break 'done $crate::kernel::Kernel::enter(
                    $kernel,
                    #[inline(always)]
                    || $work,
                );
            }
            let $kernel = $crate::kernel::Portable;
            break 'done $crate::kernel::Kernel::enter(
                $kernel,
                #[inline(always)]
                || $work,
            );
        }
    };
}
pub(crate) use with_kernel;

/// [`Kernel::play`] on the fastest kernel. Its arguments and results stay in registers.
#[inline(always)]
pub(crate) fn play(own: u64, opp: u64, square: u32) -> (u64, u64) {
    #[cfg(target_arch = "x86_64")]
    if let Some(kernel) = Avx2::detect() {
        return kernel.play(own, opp, square);
    }
    portably(own, opp, square)
}

#[cfg_attr(target_arch = "x86_64", inline(never))]
#[cfg_attr(not(target_arch = "x86_64"), inline(always))]
fn portably(own: u64, opp: u64, square: u32) -> (u64, u64) {
    Portable.play(own, opp, square)
}

pub(crate) const SHIFTS: [u32; 4] = [1, 8, 9, 7];

/// Columns b to g. A run that is confined to them cannot wrap round to another row.
pub(crate) const INSIDE: u64 = 0x7e7e_7e7e_7e7e_7e7e;

/// The squares from one square to the edge, along each of [`SHIFTS`].
#[derive(Clone, Copy)]
#[repr(C, align(64))]
struct Rays {
    up: [u64; 4],
    down: [u64; 4],
}

static RAYS: [Rays; 64] = {
    const fn ray(square: usize, rows: i32, columns: i32) -> u64 {
        let (mut row, mut column, mut ray) =
            (square as i32 / 8 + rows, square as i32 % 8 + columns, 0);
        while matches!((row, column), (0..8, 0..8)) {
            ray |= 1 << (8 * row + column);
            (row, column) = (row + rows, column + columns);
        }
        ray
    }
    let mut rays = [Rays { up: [0; 4], down: [0; 4] }; 64];
    let mut at = 0;
    while at < 64 {
        rays[at].up = [ray(at, 0, 1), ray(at, 1, 0), ray(at, 1, 1), ray(at, 1, -1)];
        rays[at].down = [ray(at, 0, -1), ray(at, -1, 0), ray(at, -1, -1), ray(at, -1, 1)];
        at += 1;
    }
    rays
};

/// The other squares of the two diagonals through a square.
#[cfg(feature = "bot")]
#[inline(always)]
pub(crate) fn diagonals(square: u32) -> [u64; 2] {
    let Rays { up, down } = &RAYS[square as usize % 64];
    [up[2] | down[2], up[3] | down[3]]
}

/// The indices of the set bits, lowest first.
#[inline(always)]
pub(crate) fn squares(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let square = (bits != 0).then(|| bits.trailing_zeros())?;
        bits &= bits - 1;
        Some(square)
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use grid_core::{Backend, Generator};

    #[test]
    fn the_kernels_agree_on_random_boards() {
        let mut generator = Generator::new(1);
        for _ in 0..20_000 {
            let (mut own, mut opp) = (0, 0);
            let (own_share, opp_share) = (generator.below(50), generator.below(50));
            for square in 0..64 {
                let draw = generator.below(own_share + opp_share + 10);
                own |= u64::from(draw < own_share) << square;
                opp |= u64::from((own_share..own_share + opp_share).contains(&draw)) << square;
            }
            let [fastest, portable] = [Backend::Fastest, Backend::Portable].map(|backend| {
                with_kernel!(backend, |kernel| {
                    let flips = squares(!(own | opp)).map(|square| {
                        (kernel.flips(own, opp, square), kernel.play(own, opp, square))
                    });
                    let selected = (0..own.count_ones())
                        .map(|rank| without_lowest(own, rank as usize).trailing_zeros());
                    assert!(selected.eq(squares(own)));
                    assert_eq!(moves_of_each(&[own; 4], &[opp; 4]), [kernel.moves(own, opp); 4]);
                    (kernel.moves(own, opp), flips.collect::<alloc::vec::Vec<_>>())
                })
            });
            assert_eq!(fastest, portable, "own {own:#x}, opp {opp:#x}");
        }
    }
}
