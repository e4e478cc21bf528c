//! A bitboard as 64 bytes, sixteen at a time. Every x86-64 processor has the instructions.

use core::arch::x86_64::*;
use core::mem::transmute;

/// The flags of each row, lowest bit first.
#[inline(always)]
pub(super) fn flags(bitboard: u64) -> [[bool; 8]; 8] {
    // SAFETY: this module is compiled only with SSE2. Each byte is at most 1, and so is a `bool`.
    unsafe { transmute::<[__m128i; 4], _>(bytes(bitboard)) }
}

/// Repeats each row's byte eight times, and keeps another of its bits in each copy.
#[inline]
#[target_feature(enable = "sse2")]
fn bytes(bitboard: u64) -> [__m128i; 4] {
    let rows = _mm_cvtsi64_si128(bitboard as i64);
    let twice = _mm_unpacklo_epi8(rows, rows);
    let (top, bottom) = (_mm_unpacklo_epi16(twice, twice), _mm_unpackhi_epi16(twice, twice));
    let columns = _mm_set1_epi64x(i64::from_le_bytes([1, 2, 4, 8, 16, 32, 64, 128]));
    let flags = |rows| _mm_min_epu8(_mm_and_si128(rows, columns), _mm_set1_epi8(1));
    [
        flags(_mm_unpacklo_epi32(top, top)),
        flags(_mm_unpackhi_epi32(top, top)),
        flags(_mm_unpacklo_epi32(bottom, bottom)),
        flags(_mm_unpackhi_epi32(bottom, bottom)),
    ]
}
