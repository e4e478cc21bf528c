//! The engines' protocols, on standard input and output.

mod book;
mod clock;
pub(crate) mod gtp;
pub(crate) mod nboard;
pub(crate) mod pbrain;
