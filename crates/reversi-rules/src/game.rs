//! A game between two seats.

use crate::{Action, Event, Goal, PlayError, Position, Reason, Setup, SquareSet};
use core::{cmp::Ordering, convert::Infallible, fmt};
use grid_core::{
    Color, Ending, Game, Generator, OpenView, Outcome, Player, Sample, Status, TurnError, Viewer,
};

/// A game of reversi. Play it through the [`Game`] trait.
///
/// The legal actions are the placements row by row from a1, or else the pass alone.
/// [`Game::play_and_pass`] makes forced passes for you.
///
/// ```
/// use reversi_rules::{Color, Game, Player, Reversi};
///
/// let mut game = Reversi::default();
/// for square in ["d3", "c3", "b3", "b2", "f5", "a3", "a1"] {
///     game.play(square.parse()?)?;
/// }
/// let (_, passed) = game.play_and_pass("c1".parse()?)?;
/// assert_eq!(passed, Some(Player::First));
/// assert_eq!(game.position().to_move(), Color::White);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(
    feature = "serde",
    derive(serde::Serialize, serde::Deserialize),
    serde(try_from = "Stored")
)]
pub struct Reversi {
    goal: Goal,
    pub(crate) position: Position,
    /// The first player's colour.
    first: Color,
    ending: Option<Ending>,
}

/// What a viewer knows: the whole game, read-only.
pub type View = OpenView<Reversi>;

impl Reversi {
    /// Begins a game from [`Rules`](crate::Rules) or from a [`Setup`].
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Reversi::new(Rules::ANTI).goal(), Goal::Fewest);
    /// ```
    pub fn new(setup: impl Into<Setup>) -> Self {
        let Setup { goal, start } = setup.into();
        Self { goal, position: start, first: start.to_move(), ending: None }
    }

    /// The discs and the side to move.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Reversi::default().position().disc_count().black, 2);
    /// ```
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// What wins.
    pub const fn goal(&self) -> Goal {
        self.goal
    }

    /// The colour that a seat plays.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Reversi::new(Rules::WHITE_FIRST).color_of(Player::First), Color::White);
    /// ```
    pub fn color_of(&self, player: Player) -> Color {
        if player == Player::First { self.first } else { self.first.other() }
    }

    /// The seat that plays a colour.
    ///
    /// ```
    /// # use reversi_rules::*;
    /// assert_eq!(Reversi::default().player_of(Color::White), Player::Second);
    /// ```
    #[inline]
    pub fn player_of(&self, color: Color) -> Player {
        if color == self.first { Player::First } else { Player::Second }
    }

    fn result(&self) -> Status<Reason> {
        let position = &self.position;
        let mover = self.player_of(position.to_move());
        let outcome = match position.margin(self.goal).cmp(&0) {
            Ordering::Greater => Outcome::Win(mover),
            Ordering::Less => Outcome::Win(mover.other()),
            Ordering::Equal => Outcome::Draw,
        };
        let reason = match position {
            _ if position.empty().is_empty() => Reason::BoardFull,
            _ if position.own().is_empty() || position.opp().is_empty() => Reason::Wipeout,
            _ => Reason::Blocked,
        };
        Status::Over { outcome, reason }
    }

    /// The squares among the legal actions.
    #[inline]
    pub(crate) fn placements(&self) -> SquareSet {
        if self.ending.is_none() { self.position.moves() } else { SquareSet::new() }
    }

    #[inline]
    fn not_ended(&self) -> Result<(), TurnError> {
        self.ending.map_or(Ok(()), |_| Err(TurnError::GameOver))
    }
}

/// Othello.
impl Default for Reversi {
    fn default() -> Self {
        Self::new(Setup::default())
    }
}

impl Game for Reversi {
    const NAME: &'static str = "reversi";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Reason = Reason;
    type View = View;
    type SetupError = Infallible;
    type Error = PlayError;

    fn start(setup: &Setup) -> Result<Self, Infallible> {
        Ok(Self::new(*setup))
    }

    #[inline]
    fn status(&self) -> Status<Reason> {
        match self.ending {
            Some(ending) => {
                Status::Over { outcome: ending.outcome(), reason: Reason::Early(ending) }
            }
            None if self.position.is_over() => self.result(),
            None => Status::Turn(self.player_of(self.position.to_move())),
        }
    }

    #[inline]
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + use<> {
        let squares = self.placements().iter();
        crate::action::Actions { squares, pass: self.forced_pass().is_some() }
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), PlayError> {
        self.not_ended()?;
        self.position.check(action)
    }

    #[inline(always)]
    fn play(&mut self, action: Action) -> Result<Event, PlayError> {
        self.not_ended()?;
        let color = self.position.to_move();
        let flipped = self.position.play(action)?;
        Ok(Event { player: self.player_of(color), color, action, flipped })
    }

    fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
        self.status().require_turn()?;
        self.ending = Some(ending);
        Ok(())
    }

    fn view(&self, _: impl Into<Viewer>) -> View {
        OpenView::new(self)
    }

    #[inline]
    fn forced_pass(&self) -> Option<Action> {
        (self.ending.is_none() && self.position.must_pass()).then_some(Action::Pass)
    }
}

impl Sample for Reversi {
    type SampleError = Infallible;

    fn samples(
        view: &View,
        _: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<>, Infallible> {
        Ok(view.samples())
    }
}

/// A picture of the board, with the discs counted below it.
impl fmt::Display for Reversi {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = self.position.disc_count();
        write!(f, "{:#}\nblack (X) {}, white (O) {}", self.position, count.black, count.white)
    }
}

#[cfg(feature = "serde")]
#[derive(serde::Deserialize)]
#[serde(deny_unknown_fields)]
struct Stored {
    goal: Goal,
    position: Position,
    first: Color,
    ending: Option<Ending>,
}

#[cfg(feature = "serde")]
impl TryFrom<Stored> for Reversi {
    type Error = PlayError;

    fn try_from(Stored { goal, position, first, ending }: Stored) -> Result<Self, PlayError> {
        let mut game = Self { goal, position, first, ending: None };
        ending.map_or(Ok(()), |ending| game.end(ending)).map(|()| game)
    }
}
