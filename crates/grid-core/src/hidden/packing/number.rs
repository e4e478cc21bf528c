//! The width of the counts in the tables.

use super::Packing;

/// A count. `u64` is for problems whose counts cannot overflow it, and `u128` saturates.
pub trait Number: Copy + Default + Eq + From<u8> + Into<u128> {
    fn plus(self, other: Self) -> Self;
    fn times(self, other: Self) -> Self;
}

macro_rules! number {
    ($type:ty, $plus:ident, $times:ident) => {
        impl Number for $type {
            #[inline]
            fn plus(self, other: Self) -> Self {
                self.$plus(other)
            }

            #[inline]
            fn times(self, other: Self) -> Self {
                self.$times(other)
            }
        }
    };
}

number!(u64, wrapping_add, wrapping_mul);
number!(u128, saturating_add, saturating_mul);

/// Whether 64 bits hold the ways to choose any part of the fleet, clashes included.
pub fn fits_64_bits<const W: usize>(packing: &Packing<W>) -> bool {
    let mut steps = packing.kinds.iter().flat_map(|kind| {
        let places = kind.places.len();
        (0..kind.count.min(places / 2))
            .map(move |taken| ((places - taken) as u128, taken as u128 + 1))
    });
    steps
        .try_fold(1u64, |ways, (up, down)| (u128::from(ways) * up / down).try_into().ok())
        .is_some()
}
