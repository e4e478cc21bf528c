//! What a player does, and what comes of it.

use crate::{Foul, Point, PointSet, reach::Reach};
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{CellSetIter, Color, Ending, Player, Size, Symmetry};

/// A move, or a decision in an opening.
///
/// ```
/// use gomoku_rules::{Action, Color};
///
/// assert_eq!("H8".parse(), "h8".parse().map(Action::Place));
/// assert_eq!("take-black".parse(), Ok(Action::Choose(Color::Black)));
/// assert_eq!(Action::Declare(3).to_string(), "declare-3");
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Action {
    /// Place a stone, offer a fifth move or keep one, whichever is due: `h8`.
    Place(Point),
    /// Hand the turn over: `pass`. `--` parses too.
    Pass,
    /// Hold this colour from now on, which may be a swap or not: `take-black`, `take-white`.
    Choose(Color),
    /// In Swap2, place two more stones and let the opponent choose: `add-two`.
    AddTwo,
    /// In Taraguchi-10, stay black and offer ten fifth moves: `offer-ten`.
    OfferTen,
    /// Say how many fifth moves black will offer: `declare-3`.
    Declare(u8),
}

impl Action {
    const NAMES: [(&str, Self); 6] = [
        ("pass", Self::Pass),
        ("--", Self::Pass),
        ("take-black", Self::Choose(Color::Black)),
        ("take-white", Self::Choose(Color::White)),
        ("add-two", Self::AddTwo),
        ("offer-ten", Self::OfferTen),
    ];
    const DECLARE: &str = "declare-";

    /// The actions on no point, in their order.
    pub(crate) const OTHERS: [Self; 17] = {
        let mut all = [Self::Pass; 17];
        (all[1], all[2]) = (Self::Choose(Color::Black), Self::Choose(Color::White));
        (all[3], all[4]) = (Self::AddTwo, Self::OfferTen);
        let mut number = 1;
        while number <= 12 {
            all[4 + number as usize] = Self::Declare(number);
            number += 1;
        }
        all
    };

    /// The words that a list of moves may hold.
    #[cfg(feature = "formats")]
    pub(crate) const WORDS: [&str; 7] = {
        let (mut words, mut index) = ([Self::DECLARE; 7], 0);
        while index < Self::NAMES.len() {
            words[index] = Self::NAMES[index].0;
            index += 1;
        }
        words
    };

    /// The point, if the action has one.
    ///
    /// ```
    /// # use gomoku_rules::Action;
    /// assert_eq!("h8".parse::<Action>()?.point(), "h8".parse().ok());
    /// assert_eq!(Action::Pass.point(), None);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn point(self) -> Option<Point> {
        match self {
            Self::Place(point) => Some(point),
            _ => None,
        }
    }

    /// Where a symmetry takes the action, or `None` if it is not on a board of that size.
    ///
    /// ```
    /// # use gomoku_rules::{Action, Size, Symmetry};
    /// let action: Action = "a1".parse()?;
    /// assert_eq!(action.transformed(Symmetry::FlipRows, Size::new(15, 15)?), "a15".parse().ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn transformed(self, symmetry: Symmetry, size: Size) -> Option<Self> {
        self.point().map_or(Some(self), |point| point.transformed(symmetry, size).map(Self::Place))
    }
}

impl From<Point> for Action {
    #[inline]
    fn from(point: Point) -> Self {
        Self::Place(point)
    }
}

impl fmt::Display for Action {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Place(point) => point.fmt(f),
            Self::Declare(number) => write!(f, "{}{number}", Self::DECLARE),
            named => f.write_str(text::name_of(named, &Self::NAMES).unwrap_or_default()),
        }
    }
}

impl FromStr for Action {
    type Err = ParseError;

    fn from_str(input: &str) -> Result<Self, ParseError> {
        input.parse().map(Self::Place).or_else(|_| {
            let clean = text::normalize(input).replace(' ', "-");
            let declared = clean.strip_prefix(Self::DECLARE).and_then(|number| number.parse().ok());
            let named = Self::NAMES.iter().find(|(name, _)| *name == clean).map(|name| name.1);
            named
                .or(declared.map(Self::Declare))
                .ok_or_else(|| ParseError::new(input, "a move such as h8, pass or take-black"))
        })
    }
}

grid_core::serde_as_text!(Action);

/// Placements in order, and then other actions.
#[derive(Clone, Debug)]
pub(crate) struct Actions {
    points: CellSetIter<Point>,
    others: core::slice::Iter<'static, Action>,
}

impl Actions {
    #[inline]
    pub(crate) fn new(points: PointSet, others: &'static [Action]) -> Self {
        Self { points: points.iter(), others: others.iter() }
    }
}

impl Iterator for Actions {
    type Item = Action;

    #[inline]
    fn next(&mut self) -> Option<Action> {
        self.points.next().map(Action::Place).or_else(|| self.others.next().copied())
    }

    #[inline]
    fn nth(&mut self, skip: usize) -> Option<Action> {
        let points = self.points.len();
        self.points.nth(skip).map(Action::Place).or_else(|| self.others.nth(skip - points).copied())
    }

    #[inline]
    fn size_hint(&self) -> (usize, Option<usize>) {
        let length = self.points.len() + self.others.len();
        (length, Some(length))
    }
}

impl ExactSizeIterator for Actions {}

/// What an action changed, for an app to animate.
///
/// ```
/// use gomoku_rules::{Color, Game, Gomoku};
///
/// let event = Gomoku::default().play("h8".parse()?)?;
/// assert_eq!(event.stone(), Some(("h8".parse()?, Color::Black)));
/// assert!(event.winning_line().is_empty());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(
    feature = "serde",
    serde(into = "crate::stored::StoredEvent", try_from = "crate::stored::StoredEvent")
)]
pub struct Event {
    pub(crate) player: Player,
    pub(crate) action: Action,
    /// The colour of the stone that joined the board.
    pub(crate) stone: Option<Color>,
    pub(crate) swapped: bool,
    pub(crate) reach: Reach,
}

impl Event {
    /// Who acted.
    pub const fn player(&self) -> Player {
        self.player
    }

    /// The action.
    pub const fn action(&self) -> Action {
        self.action
    }

    /// The stone that joined the board. An offered fifth move does not until it is kept.
    pub fn stone(&self) -> Option<(Point, Color)> {
        self.action.point().zip(self.stone)
    }

    /// Whether the players exchanged colours.
    ///
    /// ```
    /// # use gomoku_rules::{Action, Color, Game, Gomoku, Opening, Rules};
    /// let mut game = Gomoku::new(Rules::STANDARD.with_opening(Opening::SwapFirst)?);
    /// game.play("h8".parse()?)?;
    /// assert!(game.play(Action::Choose(Color::Black))?.swapped());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn swapped(&self) -> bool {
        self.swapped
    }

    /// The stones of the run that won the game, or of each if the stone completed several.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Rules, Setup};
    /// let mut game = Gomoku::start(&Setup::new(Rules::RENJU, "e8 f8 g8 h8 /".parse()?))?;
    /// assert_eq!(game.play("i8".parse()?)?.winning_line().len(), 5);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn winning_line(&self) -> PointSet {
        self.reach.points(self.action)
    }
}

/// Why a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Reason {
    /// The winner made five in a row, or more where that wins.
    Five,
    /// The loser played on a forbidden point.
    Forbidden(Foul),
    /// No point is empty.
    BoardFull,
    /// Both players passed.
    TwoPasses,
    /// The rules allow no more moves.
    MoveLimit,
    /// A resignation or the like.
    Early(Ending),
    /// The winner made a run under rules of this [length](crate::Rules::length), which is not five.
    InARow(u8),
}

impl fmt::Display for Reason {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Five => f.write_str("five in a row"),
            Self::InARow(length) => write!(f, "{length} in a row"),
            Self::Forbidden(foul) => write!(f, "a forbidden {foul}"),
            Self::BoardFull => f.write_str("the board is full"),
            Self::TwoPasses => f.write_str("both players passed"),
            Self::MoveLimit => f.write_str("the move limit is reached"),
            Self::Early(ending) => ending.fmt(f),
        }
    }
}
