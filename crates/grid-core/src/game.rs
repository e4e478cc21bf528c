//! The contract that every game keeps.

use crate::{Ending, GameView, Player, Status, TurnError, Viewer};
use core::{error::Error, fmt::Debug};

/// The rules of a two-seat game, as a state machine.
///
/// Every implementation promises that
///
/// - a refused action or ending leaves the state as it was;
/// - [`check`](Self::check), [`play`](Self::play) and [`legal_actions`](Self::legal_actions) agree;
/// - the legal actions come in a fixed order, and there are none exactly when the game is over.
///
/// The `laws` feature has a test suite for these promises. The [crate's front page](crate)
/// implements a whole game.
pub trait Game: Clone {
    /// The name in records.
    const NAME: &'static str;

    /// Plain data that fixes how the game begins.
    type Setup: Clone + Debug + Eq;
    /// One decision: a stone, a shot, a choice of colour.
    type Action: Copy + Debug + Eq;
    /// What an action changed.
    type Event;
    /// Why a game ended.
    type Reason;
    /// What one viewer may know.
    type View: GameView<Action = Self::Action, Reason = Self::Reason>;
    /// Why a setup is refused.
    type SetupError: Error;
    /// Why an action or an ending is refused.
    type Error: Error + From<TurnError>;

    /// Begins a game.
    ///
    /// ```
    /// # use reversi_rules::{Color, Game, Player, Reversi, Rules};
    /// let game = Reversi::start(&Rules::WHITE_FIRST.into())?;
    /// assert_eq!(game.color_of(Player::First), Color::White);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules allow no game from the setup.
    fn start(setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    /// Whose turn it is, or how the game ended.
    ///
    /// ```
    /// # use reversi_rules::{Game, Player, Reversi};
    /// assert_eq!(Reversi::default().status().turn(), Some(Player::First));
    /// ```
    fn status(&self) -> Status<Self::Reason>;

    /// Everything that the player to move may do. The iterator does not borrow the game.
    ///
    /// ```
    /// # use reversi_rules::{Game, Reversi};
    /// let mut game = Reversi::default();
    /// while let Some(action) = game.legal_actions().next() {
    ///     game.play(action)?;
    /// }
    /// assert!(game.status().is_over());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Self::Action> + use<Self>;

    /// Says whether [`play`](Self::play) would accept the action.
    ///
    /// ```
    /// # use reversi_rules::{Game, Reversi};
    /// let refusal = Reversi::default().check("a1".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "a1 flips nothing");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// The error that `play` would give.
    fn check(&self, action: Self::Action) -> Result<(), Self::Error>;

    /// Acts for the player to move.
    ///
    /// ```
    /// # use reversi_rules::{Game, Reversi};
    /// let event = Reversi::default().play("f5".parse()?)?;
    /// assert_eq!(event.flipped().count(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the game is over or the action is not legal. Nothing is then changed.
    fn play(&mut self, action: Self::Action) -> Result<Self::Event, Self::Error>;

    /// Ends the game early. This is allowed out of turn, and is never a legal action.
    ///
    /// ```
    /// # use reversi_rules::{Ending, Game, Player, Reversi};
    /// let mut game = Reversi::default();
    /// game.end(Ending::Resign(Player::Second))?;
    /// assert_eq!(game.status().winner(), Some(Player::First));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the game is over already.
    fn end(&mut self, ending: Ending) -> Result<(), Self::Error>;

    /// What a player or a spectator may know.
    ///
    /// ```
    /// # use reversi_rules::{Game, Reversi, Viewer};
    /// let view = Reversi::default().view(Viewer::Spectator);
    /// assert_eq!(view.legal_actions().len(), 4);
    /// ```
    fn view(&self, viewer: impl Into<Viewer>) -> Self::View;

    /// Acts for `player`, and refuses if it is the other's turn.
    ///
    /// ```
    /// # use reversi_rules::{Game, Player, Reversi};
    /// let refusal = Reversi::default().play_as(Player::Second, "f5".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "it is not the second player's turn");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When it is the other player's turn, and as for [`play`](Self::play).
    fn play_as(
        &mut self,
        player: Player,
        action: Self::Action,
    ) -> Result<Self::Event, Self::Error> {
        if self.status().require_turn()? != player {
            return Err(TurnError::OutOfTurn(player).into());
        }
        self.play(action)
    }

    /// The pass, when it is the only legal action.
    ///
    /// ```
    /// # use reversi_rules::{Game, Reversi};
    /// let game = Reversi::default();
    /// assert_eq!(game.forced_pass(), None);
    /// ```
    fn forced_pass(&self) -> Option<Self::Action> {
        None
    }

    /// Acts, then passes for each player who has no choice.
    /// Returns the action's event and the first seat that had to pass.
    ///
    /// ```
    /// # use reversi_rules::{Game, Player, Reversi};
    /// let mut game = Reversi::default();
    /// let (event, passer) = game.play_and_pass("f5".parse()?)?;
    /// assert_eq!((event.player(), passer), (Player::First, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// As for [`play`](Self::play).
    fn play_and_pass(
        &mut self,
        action: Self::Action,
    ) -> Result<(Self::Event, Option<Player>), Self::Error> {
        let event = self.play(action)?;
        let mut passer = None;
        while let Some(pass) = self.forced_pass() {
            passer = passer.or(self.status().turn());
            self.play(pass)?;
        }
        Ok((event, passer))
    }
}
