//! The trained evaluation of 8×8 Othello.

use super::evaluate::{DISC, Evaluator};
use super::patterns::{
    CLIP, Indexer, MAGIC, OUTPUT_UNIT, PHASES, ROW_UNIT, ROWS, SHAPE_COUNT, SIDES, TERMS, WIDTH,
    checksum, row, shared_rows, spread_terms,
};
use crate::kernel::{Kernel, with_kernel};
use crate::{Backend, Position};
use alloc::{borrow::Cow, boxed::Box};
use core::{array, fmt};
use grid_core::{Explain, Refusal};

const OUTPUTS_AT: usize = MAGIC.len() + ROWS * WIDTH;
const SPREADS_AT: usize = OUTPUTS_AT + 2 * PHASES * (WIDTH + 1);
const CHECKSUM_AT: usize = SPREADS_AT + 2 * 2 * TERMS;
const LENGTH: usize = CHECKSUM_AT + 8;

/// Squares are divided by two to this power, so that the eight sides' sum fits 16 bits.
const SQUARE_SHIFT: u32 = 4;

/// A trained evaluation of 8×8 Othello, with the margins for selective cuts that were fitted to it.
///
/// With the `weights` feature, every [`Engine`](crate::Engine) has the built-in ones. Without it,
/// a program can fetch the file of the `reversi-weights` package when it needs it.
///
/// ```no_run
/// use reversi_rules::{Engine, Weights};
///
/// let weights = Weights::from_bytes(std::fs::read("weights.bin")?)?;
/// let engine = Engine::default().with_weights(weights);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone)]
pub struct Weights {
    bytes: Cow<'static, [u8]>,
    indexer: Indexer,
    outputs: Box<[([i16; WIDTH], i16); PHASES]>,
    spreads: [[i16; TERMS]; 2],
}

/// Why some bytes are not weights.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, thiserror::Error)]
#[non_exhaustive]
pub enum WeightsError {
    /// They are another kind of file, or weights in another version's format.
    #[error("these are not reversi weights in the format of this version")]
    Format,
    /// There are this many, which is too few or too many.
    #[error("reversi weights take {LENGTH} bytes, not {0}")]
    Length(usize),
    /// They do not match their checksum.
    #[error("the reversi weights are damaged")]
    Damaged,
}

impl Explain for WeightsError {
    fn refusal(&self) -> Refusal {
        Refusal::new("bad-weights", self)
    }
}

impl Weights {
    /// The weights of the `reversi-weights` package.
    ///
    /// ```
    /// use reversi_rules::{Position, Weights};
    ///
    /// assert!(Weights::built_in().evaluate(&Position::default()).unwrap().abs() < 4.0);
    /// ```
    #[cfg(feature = "weights")]
    pub fn built_in() -> Self {
        Self::unpack(reversi_weights::BYTES.into())
    }

    /// Checks and loads the bytes of a weights file.
    ///
    /// ```
    /// use reversi_rules::{Weights, WeightsError};
    ///
    /// assert_eq!(Weights::from_bytes(b"<html>".to_vec()).err(), Some(WeightsError::Format));
    /// ```
    ///
    /// # Errors
    /// When the bytes are of another format, cut short or damaged.
    pub fn from_bytes(bytes: impl Into<Cow<'static, [u8]>>) -> Result<Self, WeightsError> {
        let bytes = bytes.into();
        if !bytes.starts_with(MAGIC) {
            return Err(WeightsError::Format);
        }
        if bytes.len() != LENGTH {
            return Err(WeightsError::Length(bytes.len()));
        }
        let (body, sum) = bytes.split_at(CHECKSUM_AT);
        if checksum(body).to_le_bytes() != sum {
            return Err(WeightsError::Damaged);
        }
        Ok(Self::unpack(bytes))
    }

    fn unpack(bytes: Cow<'static, [u8]>) -> Self {
        let number = |start: usize, index: usize| {
            i16::from_le_bytes([bytes[start + 2 * index], bytes[start + 2 * index + 1]])
        };
        let outputs = Box::new(array::from_fn(|phase| {
            let output = |index| number(OUTPUTS_AT, phase * (WIDTH + 1) + index);
            (array::from_fn(output), output(WIDTH))
        }));
        let spreads =
            array::from_fn(|kind| array::from_fn(|term| number(SPREADS_AT, kind * TERMS + term)));
        Self { bytes, indexer: Indexer::new(), outputs, spreads }
    }

    /// The margin in discs that the side to move can expect, with no search. `None` off 8×8.
    pub fn evaluate(&self, position: &Position) -> Option<f64> {
        let [own, opp] = position.bitboards();
        (position.size().width() == 8).then(|| {
            let score = with_kernel!(Backend::Fastest, |kernel| Evaluator::Trained(self)
                .score_bits(kernel, own, opp, kernel.moves(own, opp)));
            f64::from(score) / f64::from(DISC)
        })
    }

    /// The score of a position in which each side has so many moves.
    #[inline(always)]
    pub(super) fn score(&self, own: u64, opp: u64, moves: u32, replies: u32) -> i32 {
        let rows = &self.bytes[MAGIC.len()..OUTPUTS_AT].as_chunks::<WIDTH>().0[..ROWS];
        let add = |sums: &mut [i16; WIDTH], row: usize| {
            for (sum, &weight) in sums.iter_mut().zip(&rows[row]) {
                *sum = sum.wrapping_add(i16::from(weight as i8));
            }
        };
        let (indices, empties) = (self.indexer.indices(own, opp).0, (own | opp).count_zeros());
        let (mut shared, mut pooled) = ([0; WIDTH], [0i16; WIDTH]);
        for row in shared_rows(moves, replies, empties) {
            add(&mut shared, row);
        }
        for side in 0..SIDES {
            let mut sums = shared;
            for shape in 0..SHAPE_COUNT {
                add(&mut sums, row(shape, indices[side * SHAPE_COUNT + shape]));
            }
            for (pool, sum) in pooled.iter_mut().zip(sums) {
                let clipped = sum.clamp(0, CLIP) as u16;
                *pool = pool.wrapping_add((clipped.wrapping_mul(clipped) >> SQUARE_SHIFT) as i16);
            }
        }
        let (weights, constant) = &self.outputs[empties as usize];
        let products = pooled.iter().zip(weights).map(|(&a, &b)| i32::from(a) * i32::from(b));
        let unit = (ROW_UNIT * ROW_UNIT) >> SQUARE_SHIFT;
        (products.fold(0, i32::wrapping_add) / unit + i32::from(*constant)) / (OUTPUT_UNIT / DISC)
    }

    /// The standard deviation, as a score, between searches of two depths.
    #[inline(always)]
    pub(super) fn spread(&self, empties: u32, shallow: u32, deep: u32) -> i32 {
        let (factors, terms) =
            (self.spreads[usize::from(deep >= empties)], spread_terms(empties, shallow, deep));
        let sum: i32 = factors.iter().zip(terms).map(|(&a, b)| i32::from(a) * b).sum();
        (sum / (16 * OUTPUT_UNIT / DISC)).clamp(DISC, 64 * DISC)
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
