//! Seeds and unbiased draws.

use crate::text;
use core::{fmt, str::FromStr};
use rand_chacha::ChaCha8Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};

/// 32 bytes that fix every draw made from them, on every platform and in every release.
///
/// **A guessable seed gives a fleet away.** Small numbers suit tests and puzzles. For a real
/// game, draw all the bytes, with any version of `rand`, and keep them from the players:
///
/// ```
/// # use grid_core::Seed;
/// let seed = Seed::from(rand::random::<[u8; 32]>());
/// assert_eq!(seed.to_string().parse(), Ok(seed));
/// ```
///
/// The text is 64 hex digits. A decimal number parses too, as `Seed::from(number)`.
/// `Debug` hides it, to keep it out of logs.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Seed([u8; 32]);

/// The text is not a [`Seed`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a seed is a number below 2^64, or 64 hex digits")]
#[non_exhaustive]
pub struct SeedError;

#[cfg(feature = "rand")]
impl Seed {
    /// A seed from one of `rand`'s generators. It is as hard to guess as that generator is.
    ///
    /// ```
    /// # use grid_core::Seed;
    /// let mut rng = rand::rng();
    /// assert_ne!(Seed::from_rng(&mut rng), Seed::from_rng(&mut rng));
    /// ```
    pub fn from_rng(rng: &mut (impl rand_core::Rng + ?Sized)) -> Self {
        let mut bytes = [0; 32];
        rng.fill_bytes(&mut bytes);
        Self(bytes)
    }
}

impl From<[u8; 32]> for Seed {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<Seed> for [u8; 32] {
    fn from(seed: Seed) -> Self {
        seed.0
    }
}

/// The number's little-endian bytes, followed by zeros.
impl From<u64> for Seed {
    fn from(number: u64) -> Self {
        let mut bytes = [0; 32];
        bytes[..8].copy_from_slice(&number.to_le_bytes());
        Self(bytes)
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

impl fmt::Debug for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Seed").finish_non_exhaustive()
    }
}

impl FromStr for Seed {
    type Err = SeedError;

    fn from_str(input: &str) -> Result<Self, SeedError> {
        let clean = text::normalize(input);
        if clean.len() != 64 {
            return clean.parse::<u64>().map(Self::from).map_err(|_| SeedError);
        }
        let mut bytes = [0; 32];
        for (index, digit) in clean.chars().enumerate() {
            bytes[index / 2] = bytes[index / 2] << 4 | digit.to_digit(16).ok_or(SeedError)? as u8;
        }
        Ok(Self(bytes))
    }
}

crate::serde_as_text!(Seed);

/// The source of every random choice: the ChaCha8 stream of a [`Seed`].
///
/// ```
/// use grid_core::Generator;
///
/// let mut generator = Generator::new(7);
/// let die = generator.pick(1..7).unwrap();
/// assert_eq!(Generator::new(7).pick(1..7), Some(die));
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Generator(ChaCha8Rng);

impl Generator {
    /// A generator for a [`Seed`] or a number.
    pub fn new(seed: impl Into<Seed>) -> Self {
        Self(ChaCha8Rng::from_seed(seed.into().0))
    }

    /// Draws a seed for another generator, whose draws tell nothing about this one's.
    ///
    /// ```
    /// # use grid_core::Generator;
    /// let mut table = Generator::new(7);
    /// let [first, second] = [(); 2].map(|()| Generator::new(table.seed()));
    /// assert_ne!(first, second);
    /// ```
    pub fn seed(&mut self) -> Seed {
        let mut bytes = [0; 32];
        self.fill(&mut bytes);
        Seed(bytes)
    }

    #[inline]
    pub(crate) fn fill(&mut self, bytes: &mut [u8]) {
        self.0.fill_bytes(bytes);
    }

    #[cfg(any(feature = "hidden", feature = "search"))]
    #[inline]
    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }

    /// A number from 0 up to but not including 1.
    #[cfg(any(feature = "hidden", feature = "search"))]
    pub(crate) fn fraction(&mut self) -> f64 {
        (self.word() >> 11) as f64 / (1u64 << 53) as f64
    }

    /// A number below `bound`, each equally likely. A bound of 0 gives 0.
    ///
    /// ```
    /// assert!(grid_core::Generator::new(7).below(6) < 6);
    /// ```
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        // Lemire's method. The high half of word × bound is the number. Some numbers would have one word more
        // than others; those words are the ones whose low half is under 2^32 mod bound.
        loop {
            let product = u64::from(self.0.next_u32()) * u64::from(bound);
            let low = product as u32;
            if low >= bound || low >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Like [`Self::below`], for counts of layouts.
    #[cfg(feature = "hidden")]
    pub(crate) fn below_wide(&mut self, bound: u128) -> u128 {
        let largest = bound.saturating_sub(1);
        let mask = u128::MAX.checked_shr(largest.leading_zeros()).unwrap_or(0);
        loop {
            let number =
                (u128::from(self.0.next_u64()) << 64 | u128::from(self.0.next_u64())) & mask;
            if number <= largest {
                return number;
            }
        }
    }

    /// One of the items, each equally likely, or `None` if there are none.
    /// Items after the first 2^32 − 1 are not considered.
    #[inline]
    pub fn pick<I>(&mut self, items: I) -> Option<I::Item>
    where
        I: IntoIterator<IntoIter: ExactSizeIterator>,
    {
        let mut items = items.into_iter();
        let index = self.below(items.len().try_into().unwrap_or(u32::MAX));
        items.nth(index as usize)
    }

    /// Puts the items in a random order, each order equally likely: the Fisher–Yates shuffle.
    ///
    /// ```
    /// let mut cards = [1, 2, 3, 4];
    /// grid_core::Generator::new(7).shuffle(&mut cards);
    /// assert_eq!(cards.iter().sum::<i32>(), 10);
    /// ```
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.pick(0..last + 1).unwrap_or(last));
        }
    }
}

/// Serves as one of `rand`'s generators. Its words are fixed for ever, but what `rand` makes of them
/// may change with `rand`'s version.
///
/// ```
/// use rand::RngExt;
///
/// assert!((1..=6).contains(&grid_core::Generator::new(7).random_range(1..=6)));
/// ```
#[cfg(feature = "rand")]
impl rand_core::TryRng for Generator {
    type Error = core::convert::Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Self::Error> {
        self.0.try_next_u32()
    }

    fn try_next_u64(&mut self) -> Result<u64, Self::Error> {
        self.0.try_next_u64()
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Self::Error> {
        self.0.try_fill_bytes(bytes)
    }
}

#[cfg(feature = "rand")]
impl rand_core::SeedableRng for Generator {
    type Seed = [u8; 32];

    fn from_seed(seed: [u8; 32]) -> Self {
        Self::new(seed)
    }

    /// The same as [`Generator::new`], so that a number means one stream.
    fn seed_from_u64(number: u64) -> Self {
        Self::new(number)
    }
}

/// Stored as its seed, `+`, and the number of 32-bit words drawn. That is as secret as the seed.
#[cfg(feature = "serde")]
impl serde::Serialize for Generator {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(&format_args!(
            "{}+{}",
            Seed(self.0.get_seed()),
            self.0.get_word_pos()
        ))
    }
}

#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Generator {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let stored = alloc::string::String::deserialize(deserializer)?;
        let parts = stored.split_once('+').and_then(|(seed, words)| {
            Some((seed.parse::<Seed>().ok()?, words.parse::<u64>().ok()?))
        });
        let (seed, words) = parts
            .ok_or_else(|| serde::de::Error::custom("a generator is a seed, + and a number"))?;
        let mut generator = Self::new(seed);
        generator.0.set_word_pos(words.into());
        Ok(generator)
    }
}

/// The state is a secret, so it is not shown.
impl fmt::Debug for Generator {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Generator").finish_non_exhaustive()
    }
}

/// One step of SplitMix64: a fixed one-to-one mixing of bits, for portable position hashes.
#[inline]
pub const fn scramble(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ word >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ word >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ word >> 31
}
