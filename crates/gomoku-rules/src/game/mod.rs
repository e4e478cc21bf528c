//! A game between two seats.

mod play;

use crate::opening::Stage;
use crate::{Decision, Point, PointSet, Position, Reason, Rules, WinningLine};
use core::{convert::Infallible, fmt};
use grid_core::{Color, Generator, OpenView, Outcome, Player, Sample};

/// A game of five in a row, or of [another length](Rules::with_length). Play it through the [`Game`](crate::Game) trait.
///
/// The legal actions are the points row by row from a1, and then any others in the order of
/// [`Action`](crate::Action)'s variants.
///
/// ```
/// use gomoku_rules::{Game, Gomoku, Player, Rules};
///
/// let mut game = Gomoku::new(Rules::RED_BLACK);
/// for point in ["a5", "a6", "b4", "b6", "c3", "c6", "d2", "d6", "e1"] {
///     game.play(point.parse()?)?;
/// }
/// assert_eq!(game.status().winner(), Some(Player::First));
/// assert_eq!(game.winning_line().len(), 5);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Gomoku {
    rules: Rules,
    position: Position,
    /// The seat that holds black.
    black: Player,
    pub(crate) stage: Option<Stage>,
    last_stone: Option<Point>,
    pub(crate) passes: u16,
    pub(crate) passes_in_a_row: u8,
    result: Option<(Outcome, Reason)>,
}

/// What a viewer knows: the whole game, read-only.
pub type View = OpenView<Gomoku>;

impl Gomoku {
    /// Begins a game on the empty board. [`Game::start`](crate::Game::start) takes a
    /// [`Setup`](crate::Setup).
    ///
    /// ```
    /// # use gomoku_rules::{Gomoku, Rules};
    /// assert_eq!(Gomoku::new(Rules::RED_BLACK).position().empty().len(), 100);
    /// ```
    pub fn new(rules: Rules) -> Self {
        let stage = Stage::new(rules.opening());
        Self { stage, ..Self::resume(rules, rules.start(), Player::First, 0) }
    }

    /// A game past its opening, in a position that nobody has won.
    pub(crate) fn resume(rules: Rules, position: Position, black: Player, passes: u16) -> Self {
        let (stage, last_stone, result) = (None, None, None);
        let mut game =
            Self { rules, position, black, stage, last_stone, passes, passes_in_a_row: 0, result };
        game.result = game.draw();
        game
    }

    /// The rules.
    pub const fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The stones, and the colour of the next.
    #[inline]
    pub const fn position(&self) -> &Position {
        &self.position
    }

    /// The colour that a seat holds now. A swap changes it.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Gomoku, Player};
    /// assert_eq!(Gomoku::default().color_of(Player::Second), Color::White);
    /// ```
    pub fn color_of(&self, player: Player) -> Color {
        if player == self.black { Color::Black } else { Color::White }
    }

    /// The seat that holds a colour now.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Gomoku, Player};
    /// assert_eq!(Gomoku::default().player_of(Color::Black), Player::First);
    /// ```
    #[inline]
    pub fn player_of(&self, color: Color) -> Player {
        if color == Color::Black { self.black } else { self.black.other() }
    }

    /// Whether the seats keep their colours: false while the opening has a swap still to come.
    ///
    /// ```
    /// use gomoku_rules::{Game, Gomoku, Opening, Rules};
    ///
    /// let mut game = Gomoku::new(Rules::STANDARD.with_opening(Opening::Swap2)?);
    /// for action in ["h8", "h9", "j10", "add-two", "a1", "a2", "take-white"] {
    ///     assert!(!game.colors_are_settled());
    ///     game.play(action.parse()?)?;
    /// }
    /// assert!(game.colors_are_settled());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn colors_are_settled(&self) -> bool {
        self.result.is_some() || !self.stage.as_ref().is_some_and(Stage::has_a_choice_of_color)
    }

    /// What is due, or `None` if the game is over. [`Game::status`](crate::Game::status) tells
    /// from whom.
    ///
    /// ```
    /// # use gomoku_rules::{Color, Decision, Gomoku};
    /// assert_eq!(Gomoku::default().decision(), Some(Decision::Move(Color::Black)));
    /// ```
    pub fn decision(&self) -> Option<Decision> {
        let color = self.position.to_move();
        let due = self.stage.as_ref().map_or(Decision::Move(color), |stage| stage.decision(color));
        self.result.is_none().then_some(due)
    }

    /// The fifth moves on offer. They are not on the board.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Opening, Rules};
    /// let mut game = Gomoku::new(Rules::RENJU.with_opening(Opening::Yamaguchi)?);
    /// for action in ["h8", "h9", "i9", "declare-3", "take-white", "g7", "i8"] {
    ///     game.play(action.parse()?)?;
    /// }
    /// assert_eq!((game.offered().len(), game.declared()), (1, Some(3)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn offered(&self) -> PointSet {
        self.stage.as_ref().map(Stage::offered).unwrap_or_default()
    }

    /// The number of fifth moves that was declared, while the opening lasts.
    pub fn declared(&self) -> Option<u8> {
        self.stage.as_ref()?.declared()
    }

    /// The stone that was played last.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku};
    /// let mut game = Gomoku::default();
    /// game.play("h8".parse()?)?;
    /// assert_eq!(game.last_stone(), "h8".parse().ok());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub const fn last_stone(&self) -> Option<Point> {
        self.last_stone
    }

    /// The moves so far: the stones on the board, those set up included, and the passes.
    #[inline]
    pub fn move_count(&self) -> usize {
        self.position.stone_count() + usize::from(self.passes)
    }

    /// The points that are forbidden to the side to move, or none if the game is over.
    ///
    /// ```
    /// # use gomoku_rules::{Game, Gomoku, Rules, Setup};
    /// let game = Gomoku::start(&Setup::new(Rules::RENJU, "f8 g8 h6 h7 /".parse()?))?;
    /// assert!(game.forbidden().contains("h8".parse()?));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn forbidden(&self) -> PointSet {
        match self.result {
            Some(_) => PointSet::new(),
            None => self.position.forbidden(self.rules.variant()),
        }
    }

    /// Each run that won the game, with its ends. The last stone can complete up to four.
    ///
    /// ```
    /// use gomoku_rules::{Game, Gomoku, Rules, Setup};
    ///
    /// let mut game = Gomoku::start(&Setup::new(Rules::RENJU, "d8 e7 g5 h4 /".parse()?))?;
    /// game.play("f6".parse()?)?;
    /// assert_eq!(game.winning_lines().next().unwrap().ends(), ["d8".parse()?, "h4".parse()?]);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_lines(&self) -> impl Iterator<Item = WinningLine> + use<'_> {
        let winner = self.position.to_move().other();
        let lines = move |stone| self.rules.winning_lines(&self.position, stone, winner);
        self.winning_stone().into_iter().flat_map(lines)
    }

    /// The stones of all the [`winning_lines`](Self::winning_lines), as one set.
    pub fn winning_line(&self) -> PointSet {
        self.winning_lines().flat_map(WinningLine::stones).collect()
    }

    #[inline]
    fn winning_stone(&self) -> Option<Point> {
        self.last_stone
            .filter(|_| matches!(self.result, Some((_, Reason::Five | Reason::InARow(_)))))
    }
}

/// Freestyle on 15×15.
impl Default for Gomoku {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl Sample for Gomoku {
    type SampleError = Infallible;

    fn samples(
        view: &View,
        _: &mut Generator,
    ) -> Result<impl Iterator<Item = Self> + use<>, Infallible> {
        Ok(view.samples())
    }
}

/// A picture of the board: `X` is black, `O` white, `!` a forbidden point and `?` an offered one.
impl fmt::Display for Gomoku {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (forbidden, offered) = (self.forbidden(), self.offered());
        self.position.draw(f, |point| match point {
            _ if forbidden.contains(point) => '!',
            _ if offered.contains(point) => '?',
            _ => '-',
        })
    }
}
