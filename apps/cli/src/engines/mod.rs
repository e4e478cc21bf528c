//! The engines' protocols, on standard input and output.

pub(crate) mod gtp;
pub(crate) mod nboard;
pub(crate) mod pbrain;
