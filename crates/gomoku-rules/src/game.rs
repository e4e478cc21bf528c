//! A game between two seats.

use crate::action::Actions;
use crate::opening::Stage;
use crate::{
    Action, Decision, Event, Foul, Passing, Penalty, PlayError, Point, PointSet, Position, Reason,
    Rules, Setup, SetupError, WinningLine,
};
use core::{convert::Infallible, fmt};
use grid_core::{
    Color, Ending, Game, Generator, OpenView, Outcome, Player, Sample, Status, Viewer,
};

/// A game of five in a row. Play it through the [`Game`] trait.
///
/// The legal actions are the points row by row from a1, and then any others in the order of
/// [`Action`]'s variants.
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
    /// Begins a game on the empty board. [`Game::start`] takes a [`Setup`].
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
    pub fn color_of(&self, player: Player) -> Color {
        if player == self.black { Color::Black } else { Color::White }
    }

    /// The seat that holds a colour now.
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

    /// What is due, or `None` if the game is over. [`Game::status`] tells from whom.
    pub fn decision(&self) -> Option<Decision> {
        let color = self.position.to_move();
        let due = self.stage.as_ref().map_or(Decision::Move(color), |stage| stage.decision(color));
        self.result.is_none().then_some(due)
    }

    /// The fifth moves on offer. They are not on the board.
    pub fn offered(&self) -> PointSet {
        self.stage.as_ref().map(Stage::offered).unwrap_or_default()
    }

    /// The number of fifth moves that was declared, while the opening lasts.
    pub fn declared(&self) -> Option<u8> {
        self.stage.as_ref()?.declared()
    }

    /// The stone that was played last.
    pub const fn last_stone(&self) -> Option<Point> {
        self.last_stone
    }

    /// The moves so far: the stones on the board, those set up included, and the passes.
    #[inline]
    pub fn move_count(&self) -> usize {
        self.position.stone_count() + usize::from(self.passes)
    }

    /// The points that are forbidden to the side to move, or none if the game is over.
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
        let lines = |stone| self.position.winning_lines(stone, self.rules.variant());
        self.winning_stone().into_iter().flat_map(lines)
    }

    /// The stones of all the [`winning_lines`](Self::winning_lines), as one set.
    #[inline]
    pub fn winning_line(&self) -> PointSet {
        let stones = |stone| self.position.winning_line(stone, self.rules.variant());
        self.winning_stone().map_or_else(PointSet::new, stones)
    }

    #[inline]
    fn winning_stone(&self) -> Option<Point> {
        self.last_stone.filter(|_| matches!(self.result, Some((_, Reason::Five))))
    }

    /// Checks an action, and gives the foul by which it would lose.
    #[inline]
    fn judge(&self, action: Action) -> Result<Option<Foul>, PlayError> {
        self.status().require_turn()?;
        let color = self.position.to_move();
        match (&self.stage, action) {
            (Some(stage), _) => stage.check(&self.position, action).map(|()| None),
            (None, Action::Place(point)) => {
                self.position.require_empty(point)?;
                match (self.position.foul(point, self.rules.variant()), self.rules.penalty()) {
                    (Some(foul), Penalty::Refused) => {
                        Err(PlayError::Forbidden { point, color, foul })
                    }
                    (foul, _) => Ok(foul),
                }
            }
            (None, Action::Pass) if self.may_pass_freely() || self.has_no_point() => Ok(None),
            (None, Action::Pass) => Err(match self.rules.passing() {
                Passing::Forced => PlayError::CannotPass,
                Passing::Allowed | Passing::Anytime => PlayError::EarlyPass,
            }),
            (None, _) => Err(PlayError::NotDue(Decision::Move(color))),
        }
    }

    #[inline]
    pub(crate) fn may_pass_freely(&self) -> bool {
        match self.rules.passing() {
            Passing::Forced => false,
            Passing::Allowed => self.move_count() >= 3,
            Passing::Anytime => true,
        }
    }

    fn has_no_point(&self) -> bool {
        let mut empty = self.position.empty().into_iter();
        empty.all(|point| self.position.foul(point, self.rules.variant()).is_some())
    }

    #[inline]
    fn place(&mut self, point: Point, foul: Option<Foul>) {
        let mover = self.player_of(self.position.to_move());
        if self.position.wins(point, self.rules.variant()) {
            self.result = Some((Outcome::Win(mover), Reason::Five));
        } else if let Some(foul) = foul {
            self.result = Some((Outcome::Win(mover.other()), Reason::Forbidden(foul)));
        }
        self.position.put(point);
        (self.last_stone, self.passes_in_a_row) = (Some(point), 0);
    }

    #[inline]
    fn draw(&self) -> Option<(Outcome, Reason)> {
        let reason = match self.rules.move_limit() {
            _ if self.position.stone_count() == self.rules.size().area() => Reason::BoardFull,
            _ if self.passes_in_a_row == 2 => Reason::TwoPasses,
            Some(limit) if self.move_count() >= limit.into() => Reason::MoveLimit,
            _ => return None,
        };
        Some((Outcome::Draw, reason))
    }
}

/// Freestyle on 15×15.
impl Default for Gomoku {
    fn default() -> Self {
        Self::new(Rules::default())
    }
}

impl Game for Gomoku {
    const NAME: &'static str = "gomoku";
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type Reason = Reason;
    type View = View;
    type SetupError = SetupError;
    type Error = PlayError;

    fn start(setup: &Setup) -> Result<Self, SetupError> {
        let (rules, start) = (setup.rules, setup.position()?);
        let black = if start.to_move() == Color::Black { Player::First } else { Player::Second };
        Ok(Self { stage: Stage::new(rules.opening()), ..Self::resume(rules, start, black, 0) })
    }

    #[inline]
    fn status(&self) -> Status<Reason> {
        match (self.result, &self.stage) {
            (Some((outcome, reason)), _) => Status::Over { outcome, reason },
            (None, Some(stage)) => Status::Turn(self.player_of(stage.decider())),
            (None, None) => Status::Turn(self.player_of(self.position.to_move())),
        }
    }

    #[inline]
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + use<> {
        match (self.result, &self.stage) {
            (Some(_), _) => Actions::new(PointSet::new(), &[]),
            (None, Some(stage)) => stage.legal_actions(&self.position),
            (None, None) => {
                let allowed = self.position.moves(self.rules.variant());
                let may_pass = self.may_pass_freely() || allowed.is_empty();
                let points = if self.rules.penalty() == Penalty::Loses {
                    self.position.empty()
                } else {
                    allowed
                };
                Actions::new(points, if may_pass { &[Action::Pass] } else { &[] })
            }
        }
    }

    #[inline]
    fn check(&self, action: Action) -> Result<(), PlayError> {
        self.judge(action).map(drop)
    }

    #[inline]
    fn play(&mut self, action: Action) -> Result<Event, PlayError> {
        let foul = self.judge(action)?;
        let (player, black) = (self.status().require_turn()?, self.black);
        let mut stone = None;
        match action {
            Action::Place(_) if self.stage.as_ref().is_some_and(Stage::is_offering) => {}
            Action::Place(point) => {
                stone = Some(self.position.to_move());
                self.place(point, foul);
            }
            Action::Pass => {
                self.position.pass();
                (self.passes, self.passes_in_a_row) = (self.passes + 1, self.passes_in_a_row + 1);
            }
            Action::Choose(Color::Black) => self.black = player,
            Action::Choose(Color::White) => self.black = player.other(),
            Action::AddTwo | Action::OfferTen | Action::Declare(_) => {}
        }
        if self.stage.is_some() {
            self.stage = self.stage.take().and_then(|stage| stage.after(action));
        }
        self.result = self.result.or_else(|| self.draw());
        let (swapped, winning_line) = (self.black != black, self.winning_line());
        Ok(Event { player, action, stone, swapped, winning_line })
    }

    fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
        self.status().require_turn()?;
        self.result = Some((ending.outcome(), Reason::Early(ending)));
        Ok(())
    }

    fn view(&self, _: impl Into<Viewer>) -> View {
        OpenView::new(self)
    }

    fn forced_pass(&self) -> Option<Action> {
        let refuses = self.result.is_none() && self.rules.penalty() == Penalty::Refused;
        (refuses && self.has_no_point()).then_some(Action::Pass)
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
