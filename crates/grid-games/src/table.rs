//! The one list of the games, and the macro that dispatches over it.

/// Calls a macro with each game's feature, variant, type and rules, after any other tokens.
macro_rules! games {
    ($then:ident $($others:tt)*) => {
        $then! {
            [$($others)*]
            "reversi" Reversi(reversi_rules::Reversi, reversi_rules::Rules)
            "gomoku" Gomoku(gomoku_rules::Gomoku, gomoku_rules::Rules)
            "planes" Planes(plane_rules::Duel, plane_rules::Rules)
            "planes" PlanesSolo(plane_rules::Solo, plane_rules::Rules)
            "sea-battle" SeaBattle(sea_battle_rules::Duel, sea_battle_rules::Rules)
            "sea-battle" SeaBattleSolo(sea_battle_rules::Solo, sea_battle_rules::Rules)
        }
    };
}

/// `each!(value, AnyEnum(inner): G => body)` is a `match` with the same body for every game, in
/// which `G` is that game's type.
macro_rules! each {
    ([$value:expr, $any:ident($inner:pat) $(: $G:ident)? => $body:expr] $($games:tt)*) => {
        each!(@arms $value, $any, $inner, [$($G)?], $body, $($games)*)
    };
    (
        @arms $value:expr, $any:ident, $inner:pat, $G:tt, $body:expr,
        $($feature:literal $Variant:ident($Game:ty, $Rules:ty))*
    ) => {
        match $value {
            $(#[cfg(feature = $feature)] $any::$Variant($inner) => {
                each!(@alias $G $Game);
                $body
            })*
        }
    };
    (@alias [] $Game:ty) => {};
    (@alias [$G:ident] $Game:ty) => { type $G = $Game; };
    ($($call:tt)*) => { games!(each $($call)*) };
}

/// An enum over the hidden games, of a type that is generic over their rules.
#[cfg(any(feature = "planes", feature = "sea-battle"))]
macro_rules! hidden_enum {
    ($name:ident: $($of:ident)::+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        #[allow(clippy::large_enum_variant)]
        enum $name {
            #[cfg(feature = "planes")]
            Planes($($of)::+<plane_rules::Rules>),
            #[cfg(feature = "sea-battle")]
            SeaBattle($($of)::+<sea_battle_rules::Rules>),
        }
    };
}

/// `each_hidden!(value, Enum(inner) => body)` is a `match` on such an enum. With
/// `AnyRules(rules) => Enum(body)` it makes one, or returns the refusal of a board game.
#[cfg(any(feature = "planes", feature = "sea-battle"))]
macro_rules! each_hidden {
    ($value:expr, AnyRules($rules:pat) => $name:ident($body:expr)) => {
        match $value {
            #[cfg(feature = "planes")]
            AnyRules::Planes($rules) | AnyRules::PlanesSolo($rules) => $name::Planes($body),
            #[cfg(feature = "sea-battle")]
            AnyRules::SeaBattle($rules) | AnyRules::SeaBattleSolo($rules) => {
                $name::SeaBattle($body)
            }
            #[allow(unreachable_patterns, reason = "a build may have no board game")]
            _ => return Err(crate::error::Fault::NothingHidden.into()),
        }
    };
    ($value:expr, $name:ident($inner:pat) => $body:expr) => {
        match $value {
            #[cfg(feature = "planes")]
            $name::Planes($inner) => $body,
            #[cfg(feature = "sea-battle")]
            $name::SeaBattle($inner) => $body,
        }
    };
}
