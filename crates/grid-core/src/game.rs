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
    fn start(setup: &Self::Setup) -> Result<Self, Self::SetupError>;

    /// Whose turn it is, or how the game ended.
    fn status(&self) -> Status<Self::Reason>;

    /// Everything that the player to move may do. The iterator does not borrow the game.
    fn legal_actions(&self) -> impl ExactSizeIterator<Item = Self::Action> + use<Self>;

    /// Says whether [`play`](Self::play) would accept the action.
    fn check(&self, action: Self::Action) -> Result<(), Self::Error>;

    /// Acts for the player to move.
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
    fn end(&mut self, ending: Ending) -> Result<(), Self::Error>;

    /// What a player or a spectator may know.
    fn view(&self, viewer: impl Into<Viewer>) -> Self::View;

    /// Acts for `player`, and refuses if it is the other's turn.
    ///
    /// ```
    /// # use reversi_rules::{Game, Player, Reversi};
    /// let refusal = Reversi::default().play_as(Player::Second, "f5".parse()?).unwrap_err();
    /// assert_eq!(refusal.to_string(), "it is not the second player's turn");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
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
    fn forced_pass(&self) -> Option<Self::Action> {
        None
    }

    /// Acts, then passes for each player who has no choice.
    /// Returns the action's event and the first seat that had to pass.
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
