//! The kernel for x86-64 with AVX2 and BMI2: the four lines through a square in four lanes.

use super::{INSIDE, Kernel, RAYS, SHIFTS};
use core::arch::x86_64::*;

/// Proof that the processor has the instructions that this module uses.
#[derive(Clone, Copy)]
pub(crate) struct Avx2(());

const COMPILED_FOR: bool = cfg!(all(
    target_feature = "avx2",
    target_feature = "bmi1",
    target_feature = "bmi2",
    target_feature = "lzcnt",
    target_feature = "popcnt"
));

/// Asking for the five at each move would take as long as the move.
#[cfg(feature = "std")]
static FOUND: std::sync::LazyLock<bool> = std::sync::LazyLock::new(|| {
    use std::is_x86_feature_detected as has;
    has!("avx2") && has!("bmi1") && has!("bmi2") && has!("lzcnt") && has!("popcnt")
});

impl Avx2 {
    #[inline]
    pub(crate) fn detect() -> Option<Self> {
        #[cfg(feature = "std")]
        let found = COMPILED_FOR || *FOUND;
        #[cfg(not(feature = "std"))]
        let found = COMPILED_FOR;
        found.then_some(Self(()))
    }
}

impl Kernel for Avx2 {
    #[inline(always)]
    fn moves(self, own: u64, opp: u64) -> u64 {
        // SAFETY: `self` exists only where `detect` found the instructions.
        unsafe { union(past_runs(lanes([own; 4]), lanes([opp; 4]))) & !(own | opp) }
    }

    #[inline(always)]
    fn flips(self, own: u64, opp: u64, square: u32) -> u64 {
        // SAFETY: as in `moves`.
        unsafe { union(flips(lanes([own; 4]), lanes([opp; 4]), square)) }
    }

    #[inline(always)]
    fn flips_and_replies(self, own: u64, opp: u64, square: u32) -> (u64, u64) {
        // SAFETY: as in `moves`.
        unsafe { flips_and_replies(own, opp, square) }
    }

    #[cfg(feature = "bot")]
    #[inline(always)]
    fn prefetch<T>(self, value: &T) {
        // SAFETY: every x86-64 processor has the instruction, and it changes no memory.
        unsafe { _mm_prefetch::<_MM_HINT_T0>(core::ptr::from_ref(value).cast()) }
    }

    #[inline(always)]
    fn enter<T>(self, work: impl FnOnce() -> T) -> T {
        #[target_feature(enable = "avx2,bmi1,bmi2,lzcnt,popcnt")]
        fn enter<T>(work: impl FnOnce() -> T) -> T {
            work()
        }
        // SAFETY: as in `moves`.
        unsafe { enter(work) }
    }
}

#[inline]
#[target_feature(enable = "avx2")]
fn lanes([a, b, c, d]: [u64; 4]) -> __m256i {
    _mm256_setr_epi64x(a as i64, b as i64, c as i64, d as i64)
}

#[inline]
#[target_feature(enable = "avx2")]
fn union(lanes: __m256i) -> u64 {
    let halves = _mm_or_si128(_mm256_castsi256_si128(lanes), _mm256_extracti128_si256::<1>(lanes));
    _mm_cvtsi128_si64(_mm_or_si128(halves, _mm_unpackhi_epi64(halves, halves))) as u64
}

/// The discs stay in vector registers from the flips to the replies.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn flips_and_replies(own: u64, opp: u64, square: u32) -> (u64, u64) {
    let (mine, theirs) = (lanes([own; 4]), lanes([opp; 4]));
    let flips = flips(mine, theirs, square);
    let flips = _mm256_or_si256(flips, _mm256_shuffle_epi32::<0b01_00_11_10>(flips));
    let flips = _mm256_or_si256(flips, _mm256_permute4x64_epi64::<0b01_00_11_10>(flips));
    let placed = own | 1 << square;
    let past =
        past_runs(_mm256_xor_si256(theirs, flips), _mm256_or_si256(lanes([placed; 4]), flips));
    (_mm256_extract_epi64::<0>(flips) as u64, union(past) & !(placed | opp))
}

/// The squares one step past a run of theirs that begins at mine: the portable method, a line to a lane.
#[inline]
#[target_feature(enable = "avx2")]
fn past_runs(mine: __m256i, theirs: __m256i) -> __m256i {
    use {
        _mm256_and_si256 as and, _mm256_or_si256 as or, _mm256_sllv_epi64 as shl,
        _mm256_srlv_epi64 as shr,
    };

    let one = lanes(SHIFTS.map(u64::from));
    let two = _mm256_add_epi64(one, one);
    let theirs = and(theirs, lanes([INSIDE, u64::MAX, INSIDE, INSIDE]));
    let pairs_up = and(theirs, shl(theirs, one));
    let pairs_down = shr(pairs_up, one);
    let (mut up, mut down) = (and(theirs, shl(mine, one)), and(theirs, shr(mine, one)));
    up = or(up, and(theirs, shl(up, one)));
    down = or(down, and(theirs, shr(down, one)));
    for _ in 0..2 {
        up = or(up, and(pairs_up, shl(up, two)));
        down = or(down, and(pairs_down, shr(down, two)));
    }
    or(shl(up, one), shr(down, one))
}

#[inline]
#[target_feature(enable = "avx2")]
fn flips(mine: __m256i, theirs: __m256i, square: u32) -> __m256i {
    use {_mm256_and_si256 as and, _mm256_andnot_si256 as without, _mm256_or_si256 as or};

    let rays = &RAYS[square as usize % 64];

    // Up: subtracting one reaches to the lowest stop, and the run is closed if that stop is own.
    let ray = lanes(rays.up);
    let stops = without(theirs, ray);
    let reach = and(_mm256_xor_si256(stops, _mm256_add_epi64(stops, lanes([u64::MAX; 4]))), ray);
    let open = _mm256_cmpeq_epi64(and(reach, mine), _mm256_setzero_si256());
    let up = without(open, and(reach, theirs));

    // Down: the run is what the stops do not shadow. The highest stop is own exactly when the own
    // stops make a greater number than the empty ones.
    let ray = lanes(rays.down);
    let stops = without(theirs, ray);
    let closed = _mm256_cmpgt_epi64(and(mine, ray), without(mine, stops));
    or(up, without(shadow(stops), and(closed, ray)))
}

/// Each lane's highest stop, and at least the squares below it on that lane's line.
#[cfg(not(all(target_feature = "avx512cd", target_feature = "avx512vl")))]
#[inline]
#[target_feature(enable = "avx2")]
fn shadow(mut stops: __m256i) -> __m256i {
    let mut shift = lanes(SHIFTS.map(u64::from));
    for _ in 0..3 {
        stops = _mm256_or_si256(stops, _mm256_srlv_epi64(stops, shift));
        shift = _mm256_add_epi64(shift, shift);
    }
    stops
}

/// The same by a count of leading zeros, in a build for a processor with AVX-512.
#[cfg(all(target_feature = "avx512cd", target_feature = "avx512vl"))]
#[inline]
#[target_feature(enable = "avx2")]
fn shadow(stops: __m256i) -> __m256i {
    // SAFETY: the whole build is for these instructions.
    _mm256_srlv_epi64(lanes([u64::MAX; 4]), unsafe { _mm256_lzcnt_epi64(stops) })
}
