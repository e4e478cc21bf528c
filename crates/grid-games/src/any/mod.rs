//! Each of a game's types, for a game that is chosen at run time.
//!
//! Each holds the game's own value behind a private trait, which has one implementation for every
//! [`Host`](crate::Host).

mod action;
pub(crate) mod erased;
mod event;
mod game;
mod options;
mod rules;
pub(crate) mod setup;
mod view;

pub use action::AnyAction;
pub use event::{AnyEvent, AnyReason};
pub use game::AnyGame;
pub use rules::AnyRules;
pub use setup::AnySetup;
pub use view::AnyView;
