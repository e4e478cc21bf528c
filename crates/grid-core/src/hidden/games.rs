//! The solo game and the duel.

use super::table::Table;
use super::{Chart, Coord, DrawError, DuelSetup, Event, Layout, PlayError, Reason, Ruleset};
use super::{SetupError, SoloSetup, View};
use crate::{Ending, Game, Generator, Player, Status, Viewer};
use core::convert::Infallible;

/// One shooter against one layout. Play it through the [`Game`] trait.
///
/// The first seat shoots and the second hides, so giving up is `Ending::Resign(Player::First)`.
/// A salvo has a shot for each piece of the full fleet. Legal actions come row by row.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Solo<R: Ruleset> {
    pub(super) table: Table<R>,
    pub(super) layout: Layout<R>,
}

impl<R: Ruleset> Solo<R> {
    /// Begins a game against a layout.
    ///
    /// ```
    /// # use sea_battle_rules::{Answer, Game, Layout, Rules, Solo};
    /// let layout = Layout::new(&Rules::RUSSIAN.with_fleet("1".parse()?), ["C3".parse()?])?;
    /// assert_eq!(Solo::new(layout).play("C3".parse()?)?.answer(), Some(Answer::Sunk(Some(1))));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn new(layout: Layout<R>) -> Self {
        Self { table: Table::new(layout.rules(), Player::First, true), layout }
    }

    /// Begins a game against [`Layout::random`].
    ///
    /// ```
    /// # use sea_battle_rules::{Generator, Rules, Solo};
    /// let game = Solo::random(&Rules::SALVO, &mut Generator::new(1))?;
    /// assert_eq!((game.calls_left(), game.revealed()), (5, None));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        Layout::random(rules, generator).map(Self::new)
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        self.table.rules()
    }

    /// The shots so far.
    pub fn chart(&self) -> &Chart<R> {
        self.table.chart(Player::First)
    }

    /// The shots that the player to move calls before any is answered: 1 unless in a salvo, and 0
    /// once the game is over.
    pub fn calls_left(&self) -> usize {
        self.table.calls_left()
    }

    /// The layout, once the game is over.
    pub fn revealed(&self) -> Option<&Layout<R>> {
        self.table.status.is_over().then_some(&self.layout)
    }

    pub(super) fn hidden_by(&self, seat: Player) -> Option<&Layout<R>> {
        (seat == Player::Second).then_some(&self.layout)
    }

    #[inline]
    fn shoot(&mut self, at: Coord) -> Result<Event<R>, PlayError> {
        self.table.play(at, |_, chart, at| self.layout.answer_unchecked(chart, at))
    }
}

/// Two players, each with a layout and a chart. Play it through the [`Game`] trait.
///
/// Legal actions come row by row. Undo cannot make a player forget an answer.
/// `Debug` shows both layouts, so log a [`View`] instead.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Duel<R: Ruleset> {
    pub(super) table: Table<R>,
    pub(super) layouts: [Layout<R>; 2],
}

impl<R: Ruleset> Duel<R> {
    /// Begins a duel between the layouts of the first and the second seat.
    ///
    /// ```
    /// # use sea_battle_rules::{Duel, Game, Generator, Layout, Player, Rules};
    /// let generator = &mut Generator::new(1);
    /// let layouts = [Layout::random(&Rules::RUSSIAN, generator)?, Layout::random(&Rules::RUSSIAN, generator)?];
    /// assert_eq!(Duel::new(layouts, Player::Second)?.status().turn(), Some(Player::Second));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the layouts have different rules.
    pub fn new(layouts: [Layout<R>; 2], first: Player) -> Result<Self, SetupError> {
        if layouts[0].rules() != layouts[1].rules() {
            return Err(SetupError::DifferentRules);
        }
        Ok(Self::from_drawn(DuelSetup::new(layouts, first)))
    }

    /// Begins the duel of [`DuelSetup::random`].
    ///
    /// ```
    /// # use sea_battle_rules::{Duel, Game, Generator, Rules};
    /// let mut game = Duel::random(&Rules::AMERICAN, &mut Generator::new(1))?;
    /// let shooter = game.play("E5".parse()?)?.player();
    /// assert_eq!(game.chart(shooter).shots().len(), 1);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    /// When the rules have no layout, or the budget ends first.
    pub fn random(rules: &R, generator: &mut Generator) -> Result<Self, DrawError> {
        DuelSetup::random(rules, generator).map(Self::from_drawn)
    }

    /// For layouts that are known to have the same rules.
    pub(super) fn from_drawn(DuelSetup { layouts, first }: DuelSetup<R>) -> Self {
        Self { table: Table::new(layouts[0].rules(), first, false), layouts }
    }

    /// The rules.
    pub fn rules(&self) -> &R {
        self.table.rules()
    }

    /// The shots that a seat has fired.
    pub fn chart(&self, shooter: Player) -> &Chart<R> {
        self.table.chart(shooter)
    }

    /// The shots that the player to move calls before any is answered: 1 unless in a salvo, and 0
    /// once the game is over.
    pub fn calls_left(&self) -> usize {
        self.table.calls_left()
    }

    /// What a seat hid, once the game is over.
    pub fn revealed(&self, seat: Player) -> Option<&Layout<R>> {
        self.hidden_by(seat).filter(|_| self.table.status.is_over())
    }

    pub(super) fn hidden_by(&self, seat: Player) -> Option<&Layout<R>> {
        Some(&self.layouts[seat.index()])
    }

    #[inline]
    fn shoot(&mut self, at: Coord) -> Result<Event<R>, PlayError> {
        self.table
            .play(at, |by, chart, at| self.layouts[by.other().index()].answer_unchecked(chart, at))
    }
}

/// All of [`Game`] but the start, which the table does alike for both games.
macro_rules! played_at_the_table {
    () => {
        type Action = Coord;
        type Event = Event<R>;
        type Reason = Reason;
        type View = View<R>;
        type Error = PlayError;

        #[inline]
        fn status(&self) -> Status<Reason> {
            self.table.status
        }

        #[inline]
        fn legal_actions(&self) -> impl ExactSizeIterator<Item = Coord> + use<R> {
            self.table.legal_actions()
        }

        #[inline]
        fn check(&self, at: Coord) -> Result<(), PlayError> {
            self.table.check(at)
        }

        #[inline]
        fn play(&mut self, at: Coord) -> Result<Event<R>, PlayError> {
            self.shoot(at)
        }

        fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
            self.table.end(ending)
        }

        fn view(&self, viewer: impl Into<Viewer>) -> View<R> {
            View::new(self.table.clone(), viewer.into(), |seat| self.hidden_by(seat).cloned())
        }
    };
}

impl<R: Ruleset> Game for Solo<R> {
    const NAME: &'static str = R::SOLO;
    type Setup = SoloSetup<R>;
    type SetupError = Infallible;

    fn start(setup: &SoloSetup<R>) -> Result<Self, Infallible> {
        Ok(Self::new(setup.layout.clone()))
    }

    played_at_the_table!();
}

impl<R: Ruleset> Game for Duel<R> {
    const NAME: &'static str = R::DUEL;
    type Setup = DuelSetup<R>;
    type SetupError = SetupError;

    fn start(setup: &DuelSetup<R>) -> Result<Self, SetupError> {
        Self::new(setup.layouts.clone(), setup.first)
    }

    played_at_the_table!();
}
