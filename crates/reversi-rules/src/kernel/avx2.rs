//! The kernel for x86-64 with AVX2 and BMI2: the four lines through a square in four lanes.

use super::masks::{INNER, MASKS};
use super::{Kernel, SHIFTS};
use core::arch::x86_64::*;
use {
    _mm256_and_si256 as and, _mm256_andnot_si256 as without, _mm256_or_si256 as or,
    _mm256_sllv_epi64 as shl, _mm256_srlv_epi64 as shr,
};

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
        unsafe { union(past_runs(lanes([own; 4]), inner(lanes([opp; 4])))) & !(own | opp) }
    }

    #[inline(always)]
    fn flips(self, own: u64, opp: u64, square: u32) -> u64 {
        // SAFETY: as in `moves`.
        unsafe { union(taken(lanes([own; 4]), lanes([opp; 4]), square)) & opp }
    }

    #[inline(always)]
    fn play(self, own: u64, opp: u64, square: u32) -> (u64, u64) {
        // SAFETY: as in `moves`.
        unsafe { play(own, opp, square) }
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

/// `_mm256_permute2x128_si256`, which the compiler would turn into an instruction that is twice as slow on Zen.
#[inline]
#[target_feature(enable = "avx2")]
fn swap_halves(lanes: __m256i) -> __m256i {
    let swapped;
    // SAFETY: the instruction is of AVX2, and touches only these two registers.
    unsafe {
        core::arch::asm!(
            "vperm2i128 {swapped}, {lanes}, {lanes}, 1",
            swapped = lateout(ymm_reg) swapped,
            lanes = in(ymm_reg) lanes,
            options(pure, nomem, nostack, preserves_flags),
        );
    }
    swapped
}

/// The discs stay in vector registers from the flips to the replies.
#[inline]
#[target_feature(enable = "avx2,bmi1,bmi2")]
fn play(own: u64, opp: u64, square: u32) -> (u64, u64) {
    let (mine, theirs) = (lanes([own; 4]), lanes([opp; 4]));
    let taken = taken(mine, theirs, square);
    let placed = or(mine, lanes(MASKS.disc[square as usize % 64]));
    let mine = or(or(placed, taken), swap_halves(taken));
    let mine = or(mine, _mm256_shuffle_epi32::<0b01_00_11_10>(mine));
    let past = past_runs(without(mine, theirs), inner(mine));
    (_mm256_extract_epi64::<0>(mine) as u64, union(without(mine, or(theirs, past))))
}

/// The discs that are not at an end of their lane's lines, and so can be flipped along them.
#[inline]
#[target_feature(enable = "avx2")]
fn inner(discs: __m256i) -> __m256i {
    and(discs, lanes(INNER))
}

/// The shifts of one, two and three steps along each lane's lines.
#[inline]
#[target_feature(enable = "avx2")]
fn steps() -> [__m256i; 3] {
    let one = lanes(SHIFTS.map(u64::from));
    let two = _mm256_add_epi64(one, one);
    [one, two, _mm256_add_epi64(one, two)]
}

/// The squares one step past a run of `inner` discs that begins at mine.
#[inline]
#[target_feature(enable = "avx2")]
fn past_runs(mine: __m256i, inner: __m256i) -> __m256i {
    let [one, two, three] = steps();
    let under_two = and(shr(inner, one), shr(inner, two));
    let first_of_three = and(inner, under_two);

    // Runs of one, and those of two or three: a leap over two discs from mine or from the first.
    let (up, down) = (and(inner, shl(mine, one)), and(inner, shr(mine, one)));
    let up = or(shl(up, one), shl(and(or(mine, up), under_two), three));
    let down = or(shr(down, one), and(shr(or(mine, down), three), under_two));

    // Those that are three longer.
    let far_up = shl(and(up, first_of_three), three);
    let far_down = and(shr(down, three), shr(first_of_three, one));
    or(or(up, down), or(far_up, far_down))
}

/// What a move flips, and perhaps some discs that are already mine. What does not depend on the square is
/// kept apart, so that a loop over a position's moves works it out once.
#[inline]
#[target_feature(enable = "avx2")]
fn taken(mine: __m256i, theirs: __m256i, square: u32) -> __m256i {
    let (at, [one, two, _]) = (square as usize % 64, steps());

    // Up: a subtraction borrows from my nearest disc, and all that it passes must be theirs.
    let ray = lanes(MASKS.up[at]);
    let reach = and(_mm256_sub_epi64(and(mine, ray), one), ray);
    let up = and(reach, _mm256_cmpeq_epi64(and(reach, or(mine, inner(theirs))), reach));

    // Down: a square is cut off unless the two before it are theirs, and so is the square two further on.
    // The run is closed if my discs make a greater number than the cuts, since then one of mine is nearer.
    let cut = without(and(shr(theirs, one), shr(theirs, two)), lanes(MASKS.down_from_third[at]));
    let closed = _mm256_cmpgt_epi64(and(mine, lanes(MASKS.down_from_second[at])), cut);
    let down = and(closed, and(theirs, lanes(MASKS.down_inner[at])));
    or(up, without(or(cut, shr(cut, two)), down))
}
