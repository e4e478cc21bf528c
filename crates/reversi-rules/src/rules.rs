//! Presets, options and how a game begins.

use crate::{Action, Position, RulesError, Square, SquareSet};
use alloc::vec::Vec;
use core::str::FromStr;
use grid_core::text::{self, ParseError};
use grid_core::{Color, Generator, Size};

/// What a player is after.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Goal {
    /// More discs wins.
    #[default]
    Most,
    /// Fewer discs wins: the anti game.
    Fewest,
}

grid_core::named!(Goal, "a goal": Most => "most", Fewest => "fewest");

impl Goal {
    /// A lead in discs as a score, for which more is better.
    #[inline]
    pub(crate) const fn score(self, lead: i32) -> i32 {
        match self {
            Self::Most => lead,
            Self::Fewest => -lead,
        }
    }
}

/// How the first four discs stand. The side that does not begin has the upper left one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Centre {
    /// Each colour on a diagonal.
    Crossed,
    /// Each colour on a row.
    Parallel,
}

grid_core::named!(Centre, "a centre": Crossed => "crossed", Parallel => "parallel");

/// A preset with its options. The names in [`Rules::PRESETS`] parse.
///
/// ```
/// use reversi_rules::{Centre, Reversi, Rules};
///
/// let rules = Rules::ANTI.with_size("6".parse()?)?.with_centre(Centre::Parallel);
/// assert_eq!(Reversi::new(rules).position().empty().len(), 32);
/// assert_eq!("othello".parse(), Ok(Rules::default()));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(default, deny_unknown_fields))]
pub struct Rules {
    #[cfg_attr(feature = "serde", serde(deserialize_with = "stored_size"))]
    size: Size,
    centre: Centre,
    first: Color,
    goal: Goal,
}

impl Rules {
    /// 8×8, white on d4 and e5, black on e4 and d5. Black begins. This is the default.
    pub const OTHELLO: Self = Self {
        size: Size::of::<8, 8>(),
        centre: Centre::Crossed,
        first: Color::Black,
        goal: Goal::Most,
    };
    /// Othello with the colours exchanged, so that white begins.
    pub const WHITE_FIRST: Self = Self { first: Color::White, ..Self::OTHELLO };
    /// Othello in which fewer discs wins.
    pub const ANTI: Self = Self::OTHELLO.with_goal(Goal::Fewest);
    /// The presets and their names.
    pub const PRESETS: &[(&str, Self)] =
        &[("othello", Self::OTHELLO), ("white-first", Self::WHITE_FIRST), ("anti", Self::ANTI)];

    /// Plays on 4, 6, 8 or 10 squares a side.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Rules::OTHELLO.with_size("6".parse()?)?.start().empty().len(), 32);
    /// assert!(Rules::OTHELLO.with_size("7".parse()?).is_err());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// For any other size.
    pub fn with_size(self, size: Size) -> Result<Self, RulesError> {
        check_size(size).map(|()| Self { size, ..self })
    }

    /// Sets the first four discs.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let start = Rules::OTHELLO.with_centre(Centre::Parallel).start();
    /// assert_eq!(format!("{:?}", start.discs(Color::Black)), "{d5, e5}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub const fn with_centre(self, centre: Centre) -> Self {
        Self { centre, ..self }
    }

    /// Sets what wins.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Rules::OTHELLO.with_goal(Goal::Fewest), Rules::ANTI);
    /// ```
    #[must_use]
    pub const fn with_goal(self, goal: Goal) -> Self {
        Self { goal, ..self }
    }

    /// The size of the board.
    pub const fn size(&self) -> Size {
        self.size
    }

    /// How the first four discs stand.
    pub const fn centre(&self) -> Centre {
        self.centre
    }

    /// What wins.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The first position.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Rules::WHITE_FIRST.start().to_move(), Color::White);
    /// ```
    pub fn start(&self) -> Position {
        let middle = self.size.width() / 2 - 1;
        let pair = |offsets: [(u8, u8); 2]| -> SquareSet {
            offsets
                .into_iter()
                .filter_map(|(row, column)| Square::new(middle + row, middle + column))
                .collect()
        };
        let (own, opp) = match self.centre {
            Centre::Crossed => ([(0, 1), (1, 0)], [(0, 0), (1, 1)]),
            Centre::Parallel => ([(1, 0), (1, 1)], [(0, 0), (0, 1)]),
        };
        Position::assemble(self.size, pair(own), pair(opp), self.first)
    }
}

pub(crate) fn check_size(size: Size) -> Result<(), RulesError> {
    if size.is_square() && matches!(size.width(), 4 | 6 | 8 | 10) {
        Ok(())
    } else {
        Err(RulesError::Size(size))
    }
}

#[cfg(feature = "serde")]
fn stored_size<'de, D: serde::Deserializer<'de>>(deserializer: D) -> Result<Size, D::Error> {
    let size = serde::Deserialize::deserialize(deserializer)?;
    check_size(size).map(|()| size).map_err(serde::de::Error::custom)
}

impl Default for Rules {
    fn default() -> Self {
        Self::OTHELLO
    }
}

impl FromStr for Rules {
    type Err = ParseError;

    fn from_str(name: &str) -> Result<Self, ParseError> {
        text::lookup(name, "a reversi preset", Self::PRESETS)
    }
}

/// How a game begins. The side to move is the first player's colour.
///
/// ```
/// use reversi_rules::{Game, Generator, History, Reversi, Rules, Setup};
///
/// let setup = Setup::random_opening(Rules::OTHELLO, 8, &mut Generator::new(1));
/// let game = History::<Reversi>::start(&setup)?;
/// assert_eq!(game.game().position().empty().len(), 52);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(deny_unknown_fields)
)]
#[non_exhaustive]
pub struct Setup {
    /// What wins.
    pub goal: Goal,
    /// The first position.
    pub start: Position,
}

impl Setup {
    /// Begins from any position.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let game = Reversi::new(Setup::new(Goal::Most, "XO-- ---- ---- ---- X".parse()?));
    /// assert_eq!(game.legal_actions().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn new(goal: Goal, start: Position) -> Self {
        Self { goal, start }
    }

    /// Begins after so many random discs. A move that would end the game is never drawn, and the
    /// opening stops short when there is no other.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// let opening = |seed| Setup::random_opening(Rules::OTHELLO, 6, &mut Generator::new(seed));
    /// assert!(opening(1) == opening(1) && opening(1) != opening(2));
    /// ```
    pub fn random_opening(rules: Rules, moves: usize, generator: &mut Generator) -> Self {
        Self::after(rules, &Self::random_moves(rules, moves, generator))
    }

    /// The actions that lead to a [`random_opening`](Self::random_opening), forced passes included,
    /// for a record that holds them as moves.
    pub fn random_moves(rules: Rules, moves: usize, generator: &mut Generator) -> Vec<Action> {
        let (mut position, mut drawn) = (rules.start(), Vec::new());
        for _ in 0..moves {
            let next: Vec<_> = position.children().filter(|(_, child)| !child.is_over()).collect();
            let Some((action, child)) = generator.pick(next) else { break };
            let passed = child.after(Action::Pass).ok();
            drawn.extend([action].into_iter().chain(passed.map(|_| Action::Pass)));
            position = passed.unwrap_or(child);
        }
        drawn
    }

    /// Begins where some legal actions lead.
    pub(crate) fn after(rules: Rules, actions: &[Action]) -> Self {
        let play = |position: Position, &action| position.after(action).unwrap_or(position);
        Self::new(rules.goal, actions.iter().fold(rules.start(), play))
    }
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self::new(rules.goal, rules.start())
    }
}
