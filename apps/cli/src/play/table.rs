//! What the flags or the menu choose, and the game that begins from it.

use super::{Front, Lettering, Look};
use crate::cli::{Flags, Opponent};
use crate::screen;
use anyhow::{Context, Result};
use grid_games::{AnyGame, AnyRules, AnySetup, Game, Generator, History, Host, Level, Match};
use grid_games::{Book, Player, Request, Settings};
use std::{fmt::Display, sync::Arc};

#[derive(Clone, Debug)]
pub(crate) struct Table {
    pub(crate) rules: AnyRules,
    /// How many random moves the game begins with, if that was chosen.
    pub(crate) random_moves: Option<usize>,
    /// Draws so many random moves.
    pub(crate) draw: fn(&Self, usize, &mut Generator) -> Result<History<AnyGame>>,
    /// The lines that take the place of random moves.
    pub(crate) lines: Option<Arc<Book>>,
    /// What the bot follows.
    pub(crate) book: Option<Arc<Book>>,
    pub(crate) opponent: Opponent,
    pub(crate) level: Level,
    pub(crate) side: Player,
    /// Whether a solo game's layout, and one that is drawn for a person, is well hidden.
    pub(crate) hides_well: bool,
    pub(crate) lettering: Option<Arc<dyn Lettering>>,
    /// Whether no flag has chosen anything that the start menu does.
    pub(crate) has_a_menu: bool,
}

impl Table {
    pub(crate) fn new(rules: AnyRules, flags: &Flags, has_a_menu: bool) -> Self {
        Self {
            rules,
            random_moves: None,
            draw: |table, moves, generator| {
                Ok(Match::random(table.rules.clone(), moves, generator.seed())?.history()?.clone())
            },
            lines: None,
            book: None,
            opponent: Opponent::Bot,
            level: flags.level.unwrap_or(Level::Medium),
            side: flags.side.unwrap_or(Player::First),
            hides_well: false,
            lettering: None,
            has_a_menu,
        }
    }

    /// The rules in their game's own type.
    pub(crate) fn own_rules<G: Host>(&self) -> Result<&G::Rules> {
        self.rules.get::<G>().context("the rules are of another game")
    }

    pub(crate) fn opponents(&self) -> &'static [Opponent] {
        match self.rules.info().solo {
            Some(_) => &[Opponent::Bot, Opponent::Person, Opponent::Solo],
            None => &[Opponent::Bot, Opponent::Person],
        }
    }

    pub(crate) fn look(&self) -> Look {
        Look { boards: self.rules.look(), lettering: self.lettering.clone() }
    }

    /// The look for a saved game, whose own rules may not suit it.
    pub(crate) fn look_of(&self, rules: &AnyRules) -> Result<Look> {
        self.lettering.iter().try_for_each(|lettering| lettering.check(rules.size()))?;
        Ok(self.look())
    }

    /// The level of the bot in each seat, or `None` for a person.
    pub(super) fn bots(&self, rules: &AnyRules) -> [Option<Level>; 2] {
        let has_a_bot = self.opponent != Opponent::Person && !rules.is_solo();
        [Player::First, Player::Second]
            .map(|seat| (has_a_bot && seat != self.side).then_some(self.level))
    }

    /// The game after some actions from its usual start.
    pub(crate) fn after(&self, actions: Vec<impl Display>) -> Result<History<AnyGame>> {
        let mut history = History::<AnyGame>::start(&AnySetup::usual(&self.rules)?)?;
        for action in actions {
            history.play(history.game().parse(&action.to_string())?)?;
        }
        Ok(history)
    }

    /// A line of the list, or else the random moves that were chosen, or else so many.
    pub(crate) fn opening(
        &self,
        usual: usize,
        generator: &mut Generator,
    ) -> Result<History<AnyGame>> {
        match &self.lines {
            Some(lines) => {
                Ok(lines.random_line(self.rules.clone(), generator.seed())?.history()?.clone())
            }
            None => (self.draw)(self, self.random_moves.unwrap_or(usual), generator),
        }
    }

    /// So many random moves that the expert finds even.
    pub(crate) fn draw_even<G: Host>(
        &self,
        moves: usize,
        generator: &mut Generator,
    ) -> Result<History<AnyGame>> {
        let (engine, budget) = (&mut Default::default(), &mut grid_games::Budget::unlimited());
        self.after(G::even_moves(self.own_rules::<G>()?, moves, engine, generator, budget)?)
    }

    /// Sets a game up. Layouts are placed by hand on the screen, and otherwise drawn.
    /// Returns `None` if the player leaves.
    pub(super) fn open(
        &self,
        front: &mut Front,
        generator: &mut Generator,
    ) -> Result<Option<History<AnyGame>>> {
        let rules = &self.rules;
        // A copy, so that the uniform layouts of a seed do not depend on what is hidden well.
        let secret = generator.clone().seed();
        if let Some(solo) = rules.solo().filter(|_| self.opponent == Opponent::Solo) {
            let uniform = History::start(&AnySetup::random(&solo, 0, generator)?)?;
            let mut game = Match::resume(&uniform, secret, Settings::default())?;
            if self.hides_well {
                game.request(Player::Second, Request::Hide { ready: true })?;
            }
            return Ok(Some(game.history()?.clone()));
        }
        if rules.info().hides.is_none() {
            return self.opening(0, generator).map(Some);
        }
        let mut duel = Match::new(rules.clone(), secret)?;
        for (&seat, bot) in Player::ALL.iter().zip(self.bots(rules)) {
            // Drawing first shows that there is a layout to be found.
            let pieces = Some(rules.random_layout(&[], generator)?);
            let (Front::Screen(device), None) = (&mut *front, bot) else {
                let layout = match bot.map_or(self.hides_well, |level| level >= Level::Hard) {
                    true => Request::Hide { ready: true },
                    false => Request::Layout { pieces },
                };
                duel.request(seat, layout)?;
                continue;
            };
            let hands_over = self.opponent == Opponent::Person;
            if !screen::place(*device, &mut duel, seat, hands_over, &self.look(), generator)? {
                return Ok(None);
            }
        }
        Ok(Some(duel.history()?.clone()))
    }
}
