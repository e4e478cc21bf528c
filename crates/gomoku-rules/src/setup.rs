//! How a game begins.

use crate::board::STEPS;
use crate::{Area, Opening, Point, PointSet, Position, Rules, SetupError};
use alloc::{boxed::Box, vec::Vec};
use grid_core::Generator;

/// How a game begins. The side to move is the first player's colour, until a swap.
///
/// ```
/// use gomoku_rules::{Color, Game, Gomoku, Player, Rules, Setup};
///
/// let game = Gomoku::start(&Setup::new(Rules::RENJU, "h8 i9 / h9 / white".parse()?))?;
/// assert_eq!(game.color_of(Player::First), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields))]
#[non_exhaustive]
pub struct Setup {
    /// The rules.
    pub rules: Rules,
    /// The first position, or `None` for the empty board with black to move. The game refuses one
    /// of another size than the rules', one that is won already, and any under an opening rule.
    /// It is boxed because a position takes a kilobyte, and most games have none.
    pub start: Option<Box<Position>>,
}

impl Setup {
    /// Begins from any position.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Rules, Setup};
    /// let setup = Setup::new(Rules::CARO, "h8 / / white".parse()?);
    /// assert_eq!(Gomoku::start(&setup)?.move_count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(rules: Rules, start: Position) -> Self {
        Self { rules, start: (start != rules.start()).then(|| start.into()) }
    }

    /// Begins after so many random stones, in the smallest central square of at least 7×7 that has
    /// three points for each. No stone is forbidden or threatens to win, and the opening stops short
    /// when there is no other.
    ///
    /// Under an opening rule the players make the opening, and no stones are drawn.
    ///
    /// ```
    /// use gomoku_rules::{Generator, Rules, Setup};
    ///
    /// let setup = Setup::random_opening(Rules::RENJU, 4, &mut Generator::new(1));
    /// assert_eq!(setup.start.unwrap().stone_count(), 4);
    /// ```
    pub fn random_opening(rules: Rules, moves: usize, generator: &mut Generator) -> Self {
        let mut start = rules.start();
        Self::random_moves(rules, moves, generator).into_iter().for_each(|point| start.put(point));
        Self::new(rules, start)
    }

    /// The stones of a [`random_opening`](Self::random_opening) in order, for a record that holds them as moves.
    pub fn random_moves(rules: Rules, moves: usize, generator: &mut Generator) -> Vec<Point> {
        let (mut start, variant, mut drawn) = (rules.start(), rules.variant(), Vec::new());
        let moves = if rules.opening() == Opening::Free { moves } else { 0 };
        let side = (7..27).step_by(2).find(|&side| usize::from(side).pow(2) / 3 >= moves);
        let area = side.map_or(Area::Anywhere, Area::Inside).points(rules.size());
        for _ in 0..moves {
            let fours = match rules.length() {
                5 => start.board.in_rooms::<3>(start.to_move(), rules.size()),
                length => threatening_points(&start, length),
            };
            let quiet = (area & start.moves(variant)) - fours;
            let Some(point) = generator.pick(quiet) else { break };
            start.put(point);
            drawn.push(point);
        }
        drawn
    }

    /// The first position, if a game can begin from it.
    pub(crate) fn position(&self) -> Result<Position, SetupError> {
        let blank = self.rules.start();
        let Some(start) = self.start.as_deref().filter(|&start| *start != blank) else {
            return Ok(blank);
        };
        if self.rules.opening() != Opening::Free {
            return Err(SetupError::OpeningStart(self.rules.opening()));
        }
        check_start(&self.rules, start).map(|()| start.clone())
    }
}

pub(crate) fn check_start(rules: &Rules, start: &Position) -> Result<(), SetupError> {
    if start.size() != rules.size() {
        return Err(SetupError::OtherSize { found: start.size(), expected: rules.size() });
    }
    rules.winning_stone(start).map_or(Ok(()), |stone| Err(SetupError::Won(stone)))
}

/// The points on which the mover would come one stone short of filling a row of the length.
fn threatening_points(position: &Position, length: u8) -> PointSet {
    let (own, empty) = (position.stones(position.to_move()), position.empty());
    let rows = (own | empty).into_iter().flat_map(|first| {
        STEPS.map(|(rows, columns)| -> PointSet {
            let ray = core::iter::successors(Some(first), |from| from.offset(rows, columns));
            ray.take(length.into()).collect()
        })
    });
    let is_two_short =
        |row: &PointSet| (*row & empty).len() == 2 && (*row & own).len() == usize::from(length) - 2;
    rows.filter(is_two_short).fold(PointSet::new(), |points, row| points | row)
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, start: None }
    }
}
