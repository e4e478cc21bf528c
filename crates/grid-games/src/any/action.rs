//! The actions of any game, and the reasons why one ends.

use core::fmt;
use grid_core::hidden;
use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

/// An enum over reversi, gomoku and the hidden games, which share their types.
macro_rules! by_family {
    ($(#[$doc:meta])* $any:ident: $Reversi:ty, $Gomoku:ty, $Hidden:ty) => {
        by_family!(@ $(#[$doc])* $any:
            feature = "reversi", Reversi($Reversi)
            feature = "gomoku", Gomoku($Gomoku)
            all(), Hidden($Hidden)
        );
    };
    (@ $(#[$doc:meta])* $any:ident: $($when:meta, $Variant:ident($Own:ty))*) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        #[non_exhaustive]
        #[allow(missing_docs)]
        pub enum $any { $(#[cfg($when)] $Variant($Own),)* }

        impl $any {
            /// As its game's own crate stores it.
            pub fn to_json(&self) -> Value {
                match self { $(#[cfg($when)] Self::$Variant(own) => json!(own),)* }
            }
        }

        impl fmt::Display for $any {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                match self { $(#[cfg($when)] Self::$Variant(own) => own.fmt(f),)* }
            }
        }

        $(
            #[cfg($when)]
            impl From<$Own> for $any {
                #[inline]
                fn from(own: $Own) -> Self {
                    Self::$Variant(own)
                }
            }

            #[cfg($when)]
            impl TryFrom<$any> for $Own {
                type Error = $any;

                #[inline]
                #[allow(unreachable_patterns, reason = "a build may have one game")]
                fn try_from(any: $any) -> Result<Self, $any> {
                    match any {
                        $any::$Variant(own) => Ok(own),
                        other => Err(other),
                    }
                }
            }
        )*
    };
}

by_family! {
    /// An action of any game. `Display` writes it, and [`AnyGame::parse`](crate::AnyGame::parse)
    /// reads it, since `c6` is another cell in each game.
    AnyAction: reversi_rules::Action, gomoku_rules::Action, hidden::Coord
}

by_family! {
    /// Why any game ended.
    AnyReason: reversi_rules::Reason, gomoku_rules::Reason, hidden::Reason
}

/// One of two games' lists of actions. Unlike a `map`, it keeps their quick `nth`.
pub(super) enum Or<L, R> {
    Left(L),
    Right(R),
}

impl<L: Iterator<Item = AnyAction>, R: Iterator<Item: Into<AnyAction>>> Iterator for Or<L, R> {
    type Item = AnyAction;

    #[inline]
    fn next(&mut self) -> Option<AnyAction> {
        match self {
            Self::Left(actions) => actions.next(),
            Self::Right(actions) => actions.next().map(Into::into),
        }
    }

    #[inline]
    fn nth(&mut self, skip: usize) -> Option<AnyAction> {
        match self {
            Self::Left(actions) => actions.nth(skip),
            Self::Right(actions) => actions.nth(skip).map(Into::into),
        }
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        match self {
            Self::Left(actions) => actions.size_hint(),
            Self::Right(actions) => actions.size_hint(),
        }
    }
}

impl<L, R> ExactSizeIterator for Or<L, R>
where
    L: ExactSizeIterator<Item = AnyAction>,
    R: ExactSizeIterator<Item: Into<AnyAction>>,
{
}
