//! Hashes that fix a secret now and let it be checked later.

use super::PROTOCOL_VERSION;
use crate::hidden::Ruleset;
use crate::{Player, Seed, text::ParseError};
use alloc::{format, string::String, string::ToString, vec::Vec};
use core::{fmt, str::FromStr};
use sha2::{Digest, Sha256};

/// Rules that two peers can agree on.
pub trait Terms: Ruleset {
    /// The game and all its options as one line. Other rules give another line, and later releases
    /// give the same one, since commitments are made over it.
    fn terms(&self) -> String;
}

/// A SHA-256 hash that binds a side to a secret. The text is 64 hex digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Commitment([u8; 32]);

/// The hash of a versioned label and some lines. None holds a line break, so no two inputs run together.
fn hash(purpose: &str, lines: fmt::Arguments<'_>) -> [u8; 32] {
    Sha256::digest(format!("grid-core peers {PROTOCOL_VERSION} {purpose}\n{lines}\n")).into()
}

impl Commitment {
    /// The pieces need not be a legal layout, and their order makes no difference.
    pub(super) fn to_layout<R: Terms>(
        rules: &R,
        seat: Player,
        pieces: &[R::Piece],
        salt: Seed,
    ) -> Self {
        let mut names: Vec<String> =
            pieces.iter().map(|&piece| rules.normal(piece).to_string()).collect();
        names.sort_unstable();
        Self(hash("layout", format_args!("{}\n{seat}\n{}\n{salt}", rules.terms(), names.join(" "))))
    }

    pub(super) fn to_coin(rules: &impl Terms, seat: Player, coin: Seed) -> Self {
        Self(hash("coin", format_args!("{}\n{seat}\n{coin}", rules.terms())))
    }
}

/// The salt that a secret gives. It tells nothing of the coin.
pub(super) fn salt(secret: Seed) -> Seed {
    hash("own salt", format_args!("{secret}")).into()
}

/// A side's half of the toss. It tells nothing of the salt.
pub(super) fn coin(secret: Seed) -> Seed {
    hash("own coin", format_args!("{secret}")).into()
}

/// Who shoots first. It is fair as long as either half is random.
pub(super) fn toss(halves: [Seed; 2]) -> Player {
    let [one, other] = halves.map(|half| <[u8; 32]>::from(half)[0]);
    if (one ^ other) & 1 == 0 { Player::First } else { Player::Second }
}

impl From<[u8; 32]> for Commitment {
    fn from(bytes: [u8; 32]) -> Self {
        Self(bytes)
    }
}

impl From<Commitment> for [u8; 32] {
    fn from(commitment: Commitment) -> Self {
        commitment.0
    }
}

impl fmt::Display for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(&Seed::from(self.0), f)
    }
}

impl fmt::Debug for Commitment {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Commitment({self})")
    }
}

impl FromStr for Commitment {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        let is_hex = input.len() == 64 && input.bytes().all(|byte| byte.is_ascii_hexdigit());
        let bytes = input.parse::<Seed>().ok().filter(|_| is_hex);
        bytes.map(|bytes| Self(bytes.into())).ok_or_else(|| ParseError::new(input, "64 hex digits"))
    }
}

crate::serde_as_text!(Commitment);
