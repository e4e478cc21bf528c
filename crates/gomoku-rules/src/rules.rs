//! Presets and options.

use crate::{Opening, Position, RulesError, Variant};
use core::str::FromStr;
use grid_core::Size;
use grid_core::text::{self, ParseError};

/// What comes of playing on a forbidden point.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Penalty {
    /// The move is refused, and the player tries another.
    #[default]
    Refused,
    /// The move stands and loses the game, as under the RIF's rules.
    Loses,
}

grid_core::named!(Penalty, "a penalty": Refused => "refused", Loses => "loses");

/// When a player may pass. Two passes in a row draw the game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Passing {
    /// Only when every empty point is forbidden.
    #[default]
    Forced,
    /// At any turn after the first three moves and the opening, as under the RIF's rules.
    Allowed,
    /// At any turn after the opening, even the first, as in some libraries of analysis.
    Anytime,
}

grid_core::named!(Passing, "a rule for passing": Forced => "forced", Allowed => "allowed", Anytime => "anytime");

/// A preset with its options. The names in [`Rules::PRESETS`] parse.
///
/// No preset has an opening rule, a move limit or free passing, and all refuse forbidden moves.
///
/// ```
/// use gomoku_rules::{Opening, Passing, Penalty, Rules};
///
/// let tournament = Rules::RENJU
///     .with_opening(Opening::Taraguchi10)?
///     .with_penalty(Penalty::Loses)
///     .with_passing(Passing::Allowed);
/// assert!(tournament.with_size("19".parse()?).is_err());
/// assert_eq!("freestyle".parse(), Ok(Rules::default()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules {
    variant: Variant,
    size: Size,
    length: u8,
    opening: Opening,
    penalty: Penalty,
    passing: Passing,
    move_limit: Option<u16>,
}

impl Rules {
    /// Five or more in a row on 15×15. This is the default.
    pub const FREESTYLE: Self = Self {
        variant: Variant::Freestyle,
        size: Size::of::<15, 15>(),
        length: 5,
        opening: Opening::Free,
        penalty: Penalty::Refused,
        passing: Passing::Forced,
        move_limit: None,
    };
    /// Freestyle on 10×10. By custom the first colour is drawn red and the second black, but here
    /// they are black and white as ever.
    pub const RED_BLACK: Self = Self { size: Size::of::<10, 10>(), ..Self::FREESTYLE };
    /// [`Variant::Standard`] on 15×15.
    pub const STANDARD: Self = Self { variant: Variant::Standard, ..Self::FREESTYLE };
    /// [`Variant::Renju`] on 15×15.
    pub const RENJU: Self = Self { variant: Variant::Renju, ..Self::FREESTYLE };
    /// [`Variant::Caro`] on 15×15.
    pub const CARO: Self = Self { variant: Variant::Caro, ..Self::FREESTYLE };
    /// [`Variant::Omok`] on 15×15.
    pub const OMOK: Self = Self { variant: Variant::Omok, ..Self::FREESTYLE };
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] = &[
        ("freestyle", Self::FREESTYLE),
        ("red-black", Self::RED_BLACK),
        ("standard", Self::STANDARD),
        ("renju", Self::RENJU),
        ("caro", Self::CARO),
        ("omok", Self::OMOK),
    ];

    /// Sets what wins and what is forbidden.
    ///
    /// ```
    /// # use gomoku_rules::{Rules, Variant};
    /// assert_eq!(Rules::FREESTYLE.with_variant(Variant::Renju), Ok(Rules::RENJU));
    /// ```
    ///
    /// # Errors
    /// When the variant is for five in a row, and the [length](Self::with_length) is another.
    pub fn with_variant(self, variant: Variant) -> Result<Self, RulesError> {
        Self { variant, ..self }.checked()
    }

    /// Sets how many in a row win, from 3 up to the board's longer side. Any number but five needs
    /// freestyle or standard, and no opening rule but a swap.
    ///
    /// ```
    /// # use gomoku_rules::Rules;
    /// let rules = Rules::FREESTYLE.with_size("6".parse()?)?.with_length(4)?;
    /// assert!(rules.with_length(7).is_err() && Rules::RENJU.with_length(4).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the length does not suit the size, the variant or the opening rule.
    pub fn with_length(self, length: u8) -> Result<Self, RulesError> {
        Self { length, ..self }.checked()
    }

    /// Plays on 5 to 26 points a side, square or not, if the opening rule allows.
    ///
    /// ```
    /// # use gomoku_rules::{Rules, Size};
    /// assert_eq!(Rules::FREESTYLE.with_size(Size::new(10, 10)?)?, Rules::RED_BLACK);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When a side is under 5, or the length or the opening rule does not suit the size.
    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        check_size(size)?;
        Self { size, ..self }.checked()
    }

    /// Sets the opening rule, if it suits the size.
    ///
    /// ```
    /// # use gomoku_rules::{Opening, Rules};
    /// assert!(Rules::RED_BLACK.with_opening(Opening::Swap2).is_ok());
    /// assert!(Rules::RED_BLACK.with_opening(Opening::Rif).is_err());
    /// ```
    ///
    /// # Errors
    /// When the opening rule is not played on the size, or to the length.
    pub fn with_opening(self, opening: Opening) -> Result<Self, RulesError> {
        Self { opening, ..self }.checked()
    }

    fn checked(self) -> Result<Self, RulesError> {
        let Self { variant, size, length, opening, .. } = self;
        if !(3..=size.width().max(size.height())).contains(&length) {
            Err(RulesError::Length { length, size })
        } else if length != 5 && !matches!(variant, Variant::Freestyle | Variant::Standard) {
            Err(RulesError::VariantLength { variant, length })
        } else if !opening.suits(length) {
            Err(RulesError::OpeningLength { opening, length })
        } else if !opening.fits(size) {
            Err(RulesError::OpeningSize { opening, size })
        } else {
            Ok(self)
        }
    }

    /// Sets what comes of a forbidden move.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Penalty, Player, Rules, Setup};
    /// let rules = Rules::RENJU.with_penalty(Penalty::Loses);
    /// let mut game = Gomoku::start(&Setup::new(rules, "f8 g8 h6 h7 /".parse()?))?;
    /// game.play("h8".parse()?)?;
    /// assert_eq!(game.status().winner(), Some(Player::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_penalty(self, penalty: Penalty) -> Self {
        Self { penalty, ..self }
    }

    /// Sets when a player may pass.
    ///
    /// ```
    /// # use gomoku_rules::{Action, Game, Gomoku, Passing, Rules};
    /// let game = Gomoku::new(Rules::RENJU.with_passing(Passing::Anytime));
    /// assert!(game.check(Action::Pass).is_ok());
    /// ```
    #[must_use]
    pub const fn with_passing(self, passing: Passing) -> Self {
        Self { passing, ..self }
    }

    /// Draws the game after so many moves, as [`Gomoku::move_count`](crate::Gomoku::move_count) counts them.
    /// A five on the last move still wins.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Rules};
    /// let mut game = Gomoku::new(Rules::RENJU.with_move_limit(Some(1)));
    /// game.play("h8".parse()?)?;
    /// assert!(game.status().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_move_limit(self, move_limit: Option<u16>) -> Self {
        Self { move_limit, ..self }
    }

    /// What wins and what is forbidden.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// How many in a row win.
    pub const fn length(&self) -> u8 {
        self.length
    }

    /// The variant, for the threat solvers and all else on a [`Position`] that knows only fives.
    ///
    /// # Errors
    /// When the length is not five.
    #[inline]
    pub const fn require_five(&self) -> Result<Variant, RulesError> {
        if self.length == 5 { Ok(self.variant) } else { Err(RulesError::NotFive(self.length)) }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// The opening rule.
    pub const fn opening(&self) -> Opening {
        self.opening
    }

    /// What comes of a forbidden move.
    pub const fn penalty(&self) -> Penalty {
        self.penalty
    }

    /// When a player may pass.
    pub const fn passing(&self) -> Passing {
        self.passing
    }

    /// The number of moves that draws the game, if any does.
    pub const fn move_limit(&self) -> Option<u16> {
        self.move_limit
    }

    /// The empty board, with black to move.
    ///
    /// ```
    /// # use gomoku_rules::Rules;
    /// assert_eq!(Rules::RED_BLACK.start().empty().len(), 100);
    /// ```
    pub fn start(&self) -> Position {
        Position::blank(self.size)
    }
}

pub(crate) fn check_size(size: Size) -> Result<(), RulesError> {
    if size.width().min(size.height()) >= 5 { Ok(()) } else { Err(RulesError::Size(size)) }
}

impl Default for Rules {
    fn default() -> Self {
        Self::FREESTYLE
    }
}

/// Five in a row on 15×15.
impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self { variant, ..Self::FREESTYLE }
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::lookup(name, "a gomoku preset", Self::PRESETS)
    }
}
