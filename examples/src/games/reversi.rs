//! Reversi.

use crate::cli::{Flags, usage};
use crate::play::{Face, Launch, Program, Scene};
use crate::screen::{Board, Frame, Glyph, Next, Surface};
use anyhow::Result;
use reversi_rules::{
    Action, Bot, Budget, Centre, Color, Event, GameView, Generator, Goal, Level, Player, Reversi,
    Rules, Seed, Setup, Square, View,
};

// Reversi's own flags.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// The first four discs: crossed or parallel
    #[arg(long, global = true)]
    centre: Option<Centre>,
    /// Begin after so many random moves [default: 0; 4 for selfplay]
    #[arg(long, global = true, value_name = "MOVES")]
    opening: Option<usize>,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let rules: Rules = flags.preset()?.unwrap_or_default();
        let rules = self.centre.map_or(rules, |centre| rules.with_centre(centre));
        rules.with_size(flags.size.unwrap_or(rules.size())).map_err(usage)
    }

    /// A start after the random moves that the flags ask for, or else after `usual` ones.
    pub fn setup(&self, rules: Rules, usual: usize, generator: &mut Generator) -> Setup {
        Setup::random_opening(rules, self.opening.unwrap_or(usual), generator)
    }
}

impl Program for Options {
    const TITLE: &str = "Reversi";

    fn presets() -> Vec<&'static str> {
        super::names(Rules::PRESETS)
    }

    fn launch(&self, launch: &mut Launch) -> Result<Next> {
        let rules = self.rules(&launch.flags)?;
        let history =
            launch.resumed_or::<Reversi>(|generator| Ok(self.setup(rules, 0, generator)))?;
        launch.play(ReversiFace(history.setup().goal), history)
    }
}

/// How reversi looks.
#[derive(Debug)]
pub struct ReversiFace(Goal);

impl Face for ReversiFace {
    type Game = Reversi;

    fn title(&self) -> String {
        format!("Reversi: {} discs wins", if self.0 == Goal::Most { "more" } else { "fewer" })
    }

    fn side(&self, view: &View, player: Player) -> String {
        view.color_of(player).to_string()
    }

    fn parse(&self, text: &str) -> Result<Action> {
        Ok(text.parse()?)
    }

    fn describe(&self, action: Action, event: &Event) -> String {
        action.square().map_or("passes".into(), |square| {
            format!("plays {square} and flips {}", event.flipped().len())
        })
    }

    fn picture(&self, view: &View) -> String {
        let moves: Vec<String> = view.legal_actions().map(|action| action.to_string()).collect();
        if moves.is_empty() {
            view.to_string()
        } else {
            format!("{view}\nMoves: {}", moves.join(" "))
        }
    }

    fn scene(&self, view: &View, last: Option<Action>, _: bool) -> Scene {
        let (position, over) = (view.position(), view.status().is_over());
        let glyph = |cell: grid_core::Cell| match (
            position.get(cell.into()),
            position.flips(cell.into()).len(),
        ) {
            (Some(color), _) => Glyph::stone(color, if color == Color::Black { 16 } else { 231 }),
            (None, flips) if flips > 0 && !over => {
                Glyph::new(char::from_digit(flips as u32, 10).unwrap_or('+'), 157)
            }
            (None, _) => Glyph::EMPTY,
        };
        let mut board = Board::of_stones(position.size(), Surface::Felt, |row| row + 1, glyph);
        board.frames.extend(
            last.and_then(Action::square).map(|square: Square| (Frame::Last, square.into())),
        );
        let (discs, score) = (position.disc_count(), position.tournament_score());
        let remark = match position.is_over() {
            true => format!("Tournament score {}-{}", score.black, score.white),
            false => "A digit is a legal move, and how many discs it flips.".into(),
        };
        let notes = vec![
            format!("Black {:2}", discs.black),
            format!("White {:2}", discs.white),
            String::new(),
            remark,
            String::new(),
        ];
        Scene { boards: vec![board], notes }
    }

    fn think(view: &View, level: Level, seed: Seed, budget: &mut Budget) -> Option<Action> {
        Bot::new(level, seed).choose_within(view, budget)
    }
}
