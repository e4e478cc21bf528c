//! The kernel for x86-64 with AVX2.

use super::{Kernel, Lanes, Sums};
use core::{arch::x86_64::*, mem::transmute};

/// Proof that the processor has the instructions that this module uses.
#[derive(Clone, Copy)]
pub(in super::super) struct Avx2(());

impl Avx2 {
    pub(super) fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let found = std::is_x86_feature_detected!("avx2");
        #[cfg(not(feature = "std"))]
        let found = cfg!(target_feature = "avx2");
        found.then_some(Self(()))
    }
}

#[inline(always)]
fn vector(lanes: Lanes) -> __m256i {
    // SAFETY: both are 32 bytes, of which any will do.
    unsafe { transmute(lanes) }
}

macro_rules! lane_by_lane {
    ($($method:ident => $instruction:ident,)*) => {$(
        #[inline(always)]
        fn $method(self, one: Lanes, other: Lanes) -> Lanes {
            // SAFETY: `self` exists only where `detect` found the instructions, and any bytes are lanes.
            unsafe { transmute::<__m256i, Lanes>($instruction(vector(one), vector(other))) }
        }
    )*};
}

impl Kernel for Avx2 {
    lane_by_lane! {
        add => _mm256_add_epi16,
        sub => _mm256_sub_epi16,
        saturating_add => _mm256_adds_epi16,
        max => _mm256_max_epi16,
        scale => _mm256_mulhi_epi16,
    }

    #[inline(always)]
    fn repeat(self, pair: [i16; 2]) -> Lanes {
        // SAFETY: as above.
        unsafe { transmute(_mm256_set1_epi32(transmute::<[i16; 2], i32>(pair))) }
    }

    #[inline(always)]
    fn dot(self, sums: Sums, one: Lanes, other: Lanes) -> Sums {
        // SAFETY: as above.
        unsafe {
            let products = _mm256_madd_epi16(vector(one), vector(other));
            transmute(_mm256_add_epi32(transmute::<Sums, __m256i>(sums), products))
        }
    }

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2")]
        fn enter<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: as above.
        unsafe { enter(work) }
    }
}
