//! The engines' protocols, on standard input and output.

mod clock;
mod flags;
pub(crate) mod gtp;
pub(crate) mod nboard;
pub(crate) mod pbrain;
