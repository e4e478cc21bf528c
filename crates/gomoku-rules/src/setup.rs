//! How a game begins.

use crate::{Area, Opening, Position, Rules, SetupError};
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
    pub start: Option<Position>,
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
        Self { rules, start: (start != rules.start()).then_some(start) }
    }

    /// Begins after so many random stones, in the smallest central square of at least 7×7 that has
    /// three points for each. No stone is forbidden or makes a four, and the opening stops short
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
        let (mut start, variant) = (rules.start(), rules.variant());
        let moves = if rules.opening() == Opening::Free { moves } else { 0 };
        let side = (7..27).step_by(2).find(|&side| usize::from(side).pow(2) / 3 >= moves);
        let area = side.map_or(Area::Anywhere, Area::Inside).points(rules.size());
        for _ in 0..moves {
            let fours = start.board.in_rooms::<3>(start.to_move(), rules.size());
            let quiet = (area & start.moves(variant)) - fours;
            let Some(point) = generator.pick(quiet) else { break };
            start.put(point);
        }
        Self::new(rules, start)
    }

    /// The first position, if a game can begin from it.
    pub(crate) fn position(&self) -> Result<Position, SetupError> {
        let blank = self.rules.start();
        let Some(start) = self.start.as_ref().filter(|&start| *start != blank) else {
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
    start.winning_stone(rules.variant()).map_or(Ok(()), |stone| Err(SetupError::Won(stone)))
}

impl From<Rules> for Setup {
    fn from(rules: Rules) -> Self {
        Self { rules, start: None }
    }
}
