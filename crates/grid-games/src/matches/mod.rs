//! Placing, playing and over, as one state machine.

mod clock;
mod offers;
mod opening;
mod placing;
mod request;
mod showing;
mod stored;

pub use clock::{Millis, TimeControl};
pub use request::{Offer, Passes, Request, Settings};

use crate::catalogue::COLORS;
use crate::error::{Fault, printable};
use crate::snapshot::{Look, OpenOffer, texts};
use crate::{AnyAction, AnyEvent, AnyGame, AnyRules, Ending, Game, Generator};
use crate::{AnyReason, Budget, History, Player, Refusal, Seed, Start, Status};
use alloc::{boxed::Box, string::String, vec::Vec};
use clock::Clock;
use core::fmt;
use grid_core::{TurnError, hidden::Reason};

/// A whole match of any game: placing, playing, offers, clocks and a rematch.
///
/// A seat acts through [`request`](Self::request) and sees a [`snapshot`](Self::snapshot). The
/// other methods are the host's. A refusal changes nothing. With `serde` it is stored whole, in
/// any phase. **A stored match and its record hold the secrets.**
///
/// ```
/// use grid_games::{AnyRules, Match, Player, Request};
///
/// let mut duel = Match::new(AnyRules::preset("sea-battle", "russian")?, 1)?;
/// for seat in [Player::First, Player::Second] {
///     duel.request(seat, Request::Layout { pieces: None })?;
/// }
/// duel.play("C4")?;
/// assert_eq!(duel.snapshot(Player::Second).events[0].action, "C4");
/// # Ok::<(), grid_games::Refusal>(())
/// ```
#[derive(Clone, PartialEq, Eq)]
pub struct Match {
    rules: AnyRules,
    /// While placing, it has each seat's pieces so far.
    start: Start,
    stage: Stage,
    names: [Option<String>; 2],
    passes: Passes,
    /// One for each seat, so that a random layout does not depend on who asks first.
    generators: [Generator; 2],
    clock: Option<Clock>,
    offer: Option<OpenOffer>,
    round: u32,
}

#[derive(Clone, PartialEq, Eq)]
enum Stage {
    /// An ending here gives a result with no game.
    Placing {
        ready: [bool; 2],
        ending: Option<Ending>,
    },
    Begun {
        history: Box<History<AnyGame>>,
        events: Vec<AnyEvent>,
    },
}

impl Match {
    /// A match with no clocks. The seed gives the random layouts, so **it must be hard to guess**.
    ///
    /// # Errors
    /// When the rules of a solo game have no layout.
    pub fn new(rules: AnyRules, seed: impl Into<Seed>) -> Result<Self, Refusal> {
        Self::with_settings(rules, seed, Settings::default())
    }

    /// Like [`new`](Self::new), with clocks or other [`Settings`].
    ///
    /// # Errors
    /// Also when a clock gives no time, or the second seat is to begin a game that is no duel.
    pub fn with_settings(
        rules: AnyRules,
        seed: impl Into<Seed>,
        settings: Settings,
    ) -> Result<Self, Refusal> {
        let mut fresh = Self::unopened(rules, seed.into(), settings)?;
        fresh.open_round(&mut Budget::default())?;
        Ok(fresh)
    }

    /// Goes on with a game, from its own setup. `settings.first` is not looked at. Its colours are those
    /// of the preset that has its rules, if any does.
    ///
    /// ```
    /// # use grid_games::*;
    /// let setup = AnySetup::random(&AnyRules::new("gomoku")?, 4, &mut Generator::new(1))?;
    /// let game = Match::resume(&History::start(&setup)?, 1, Settings::default())?;
    /// assert_eq!(game.legal_actions().len(), 221);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When a clock gives no time, or the game's [`Host`](crate::Host) cannot make the setup again.
    pub fn resume(
        history: &History<AnyGame>,
        seed: impl Into<Seed>,
        settings: Settings,
    ) -> Result<Self, Refusal> {
        let setup = history.setup();
        let mut resumed =
            Self::unopened(setup.rules().usual(), seed.into(), settings.with_first(None))?;
        resumed.start = setup.0.start();
        if resumed.rules.own.setup(&resumed.start)? != *setup {
            return Err(Refusal::malformed("the setup holds more than its rules and its start"));
        }
        resumed.begin(&texts(history.actions()), history.ending())?;
        Ok(resumed)
    }

    /// Shows the match in the colours of a look, which a record does not hold. Colours that the
    /// game does not offer are passed over.
    #[must_use]
    pub fn with_look(mut self, look: Look) -> Self {
        self.rules = self.rules.with_options([(COLORS, look.colors())]).unwrap_or(self.rules);
        self
    }

    fn unopened(rules: AnyRules, seed: Seed, settings: Settings) -> Result<Self, Refusal> {
        let first = settings.first.unwrap_or(Player::First);
        if first == Player::Second && (rules.info().hides.is_none() || rules.is_solo()) {
            return Err(Fault::FirstBegins(rules.name()).into());
        }
        let mut generator = Generator::new(seed);
        Ok(Self {
            rules,
            start: Start { first, ..Start::default() },
            stage: Stage::Placing { ready: [false; 2], ending: None },
            names: [None, None],
            passes: settings.passes,
            generators: [(); 2].map(|()| Generator::new(generator.seed())),
            clock: settings.clock.map(Clock::new).transpose()?,
            offer: None,
            round: 1,
        })
    }

    /// Does what a seat asks, and returns the actions that this led to, forced passes included.
    ///
    /// # Errors
    /// When the request is out of turn or of phase, or against the rules.
    pub fn request(&mut self, seat: Player, request: Request) -> Result<&[AnyEvent], Refusal> {
        self.request_within(seat, request, &mut Budget::default())
    }

    /// Like [`request`](Self::request), with a limit on the work of drawing a layout, which is all
    /// that can take long.
    ///
    /// # Errors
    /// Also when the budget ends first.
    pub fn request_within(
        &mut self,
        seat: Player,
        request: Request,
        budget: &mut Budget,
    ) -> Result<&[AnyEvent], Refusal> {
        if seat == Player::Second && self.rules.is_solo() {
            return self.rearrange_solo(&request, budget).map(|()| self.events());
        }
        let before = self.events().len();
        match request {
            Request::Name { name } if self.names[seat.other().index()].as_ref() == Some(&name) => {
                return Err(Fault::NameTaken.into());
            }
            Request::Name { name } => self.names[seat.index()] = Some(checked_name(name)?),
            Request::Action { action } => self.act(seat, &action)?,
            Request::Resign {} => self.end(Ending::Resign(seat))?,
            Request::Offer { offer } if self.rules.is_solo() => self.grant(offer, budget)?,
            Request::Offer { offer } => self.make_offer(OpenOffer { by: seat, offer })?,
            Request::Accept { offer } => self.accept(OpenOffer { by: seat.other(), offer })?,
            Request::Decline { offer } => self.decline(offer)?,
            placing => self.arrange(seat, &placing, budget)?,
        }
        Ok(self.events().get(before..).unwrap_or_default())
    }

    /// Acts for whoever is to move, where one caller holds both seats.
    ///
    /// ```
    /// let mut game = grid_games::Match::new(grid_games::AnyRules::new("reversi")?, 1)?;
    /// let refusal = game.play("a1").unwrap_err();
    /// assert_eq!((refusal.code(), refusal.cells()), ("flips-nothing", &["a1".into()][..]));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When nobody is to move, or the action is unreadable or illegal.
    pub fn play(&mut self, action: &str) -> Result<&[AnyEvent], Refusal> {
        self.request(self.mover()?, Request::Action { action: action.into() })
    }

    fn act(&mut self, seat: Player, action: &str) -> Result<(), Refusal> {
        let action = self.history()?.game().parse(action)?;
        if let Stage::Begun { history, events } = &mut self.stage {
            events.push(history.play_as(seat, action)?);
        }
        self.clock.iter_mut().for_each(|clock| clock.after_action(seat));
        self.offer = self.offer.filter(|open| open.offer == Offer::Draw && open.by == seat);
        self.pass_for_players();
        Ok(())
    }

    fn pass_for_players(&mut self) {
        if let (Stage::Begun { history, events }, Passes::Automatic) =
            (&mut self.stage, self.passes)
        {
            while let Some(Ok(event)) = history.forced_pass().map(|pass| history.play(pass)) {
                events.push(event);
            }
        }
        self.offer = self.offer.filter(|open| self.check_offer(*open).is_ok());
    }

    /// Ends the game early, in any phase. A host can so end a match that a seat holds up.
    ///
    /// # Errors
    /// When the game is over.
    pub fn end(&mut self, ending: Ending) -> Result<(), Refusal> {
        match &mut self.stage {
            Stage::Begun { history, .. } => history.end(ending)?,
            Stage::Placing { ending: Some(_), .. } => return Err(TurnError::GameOver.into()),
            Stage::Placing { ending: open, .. } => *open = Some(ending),
        }
        self.offer = None;
        Ok(())
    }

    /// Whether the seat has to place or to act before the game can go on.
    pub fn waits_for(&self, seat: Player) -> bool {
        match &self.stage {
            Stage::Placing { ready, ending } => ending.is_none() && !ready[seat.index()],
            Stage::Begun { history, .. } => history.status().turn() == Some(seat),
        }
    }

    /// Whose turn it is or how the game ended, or `None` while the players place their pieces.
    pub fn status(&self) -> Option<Status<AnyReason>> {
        match &self.stage {
            Stage::Begun { history, .. } => Some(history.status()),
            Stage::Placing { ending, .. } => ending.map(|ending| {
                let (outcome, reason) = (ending.outcome(), Reason::Early(ending));
                AnyReason::within(Status::Over { outcome, reason })
            }),
        }
    }

    /// The seat that acts next, or `None` while the players place their pieces and after the end.
    pub fn turn(&self) -> Option<Player> {
        self.status()?.turn()
    }

    /// As [`turn`](Self::turn), with the reason if nobody is to move.
    ///
    /// # Errors
    /// While the players place their pieces, and after the end.
    pub fn mover(&self) -> Result<Player, Refusal> {
        Ok(self.history()?.status().require_turn()?)
    }

    /// Whether there is a result.
    pub fn is_over(&self) -> bool {
        self.status().is_some_and(|status| status.is_over())
    }

    /// The seat that won, if one has.
    pub fn winner(&self) -> Option<Player> {
        self.status()?.winner()
    }

    /// 1, and one more for each rematch.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// The rules.
    pub fn rules(&self) -> &AnyRules {
        &self.rules
    }

    /// The seat of the player with a name, which a rematch changes. A stored match may have one name
    /// in both seats, and that name finds neither.
    pub fn seat_of(&self, name: &str) -> Option<Player> {
        match self.names.each_ref().map(|own| own.as_deref() == Some(name)) {
            [true, false] => Some(Player::First),
            [false, true] => Some(Player::Second),
            _ => None,
        }
    }

    /// The game with its past. **It holds the secrets.**
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn history(&self) -> Result<&History<AnyGame>, Refusal> {
        match &self.stage {
            Stage::Begun { history, .. } => Ok(history),
            Stage::Placing { ending: None, .. } => Err(Fault::StillPlacing.into()),
            Stage::Placing { .. } => {
                Err(Refusal::from(TurnError::GameOver).worded("the game ended before it began"))
            }
        }
    }

    /// The game's own record, which has no names or clocks. **It holds the secrets.**
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn record(&self) -> Result<serde_json::Value, Refusal> {
        self.history().map(AnyGame::record)
    }

    /// What the player to move may do.
    pub fn legal_actions(&self) -> Vec<AnyAction> {
        self.history().map(|history| history.legal_actions().collect()).unwrap_or_default()
    }

    /// What each action so far changed.
    pub fn events(&self) -> &[AnyEvent] {
        match &self.stage {
            Stage::Begun { events, .. } => events,
            Stage::Placing { .. } => &[],
        }
    }
}

fn checked_name(name: String) -> Result<String, Fault> {
    if name.chars().count() <= 100 && printable(&name) == name {
        Ok(name)
    } else {
        Err(Fault::BadName)
    }
}

/// The layouts and the generators are secrets, so they are not shown.
impl fmt::Debug for Match {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Match")
            .field("rules", &self.rules)
            .field("round", &self.round)
            .field("events", &self.events())
            .finish_non_exhaustive()
    }
}
