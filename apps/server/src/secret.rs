//! Tokens, invitations and seeds.

use crate::fault::Fault;
use grid_games::Seed;
use serde::{Deserialize, Serialize};
use sha2::Sha256;

/// The SHA-256 of a secret, which is all that is kept of it. A secret is too long to be searched for,
/// so it needs no salt, and the time that a comparison takes tells nothing of it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Digest(pub(crate) String);

impl Digest {
    pub(crate) fn of(secret: impl AsRef<[u8]>) -> Self {
        Self(hex::encode(<Sha256 as sha2::Digest>::digest(secret)))
    }
}

fn random<const N: usize>() -> Result<[u8; N], Fault> {
    let mut bytes = [0; N];
    getrandom::fill(&mut bytes).map_err(Fault::logged)?;
    Ok(bytes)
}

/// 128 bits from the system's generator.
pub(crate) fn fresh() -> Result<String, Fault> {
    random::<16>().map(hex::encode)
}

pub(crate) fn seed() -> Result<Seed, Fault> {
    random::<32>().map(Seed::from)
}
