//! Gomoku and its variants.

use crate::cli::{Flags, usage};
use crate::play::{Face, Launch, Program, Scene};
use crate::screen::{Board, Frame, Glyph, Next, Surface};
use anyhow::Result;
use gomoku_rules::{
    Action, Bot, Budget, Color, Decision, Event, GameView, Generator, Gomoku, Level, Opening,
    Passing, Penalty, Player, Point, Rules, Seed, Setup, Variant, View, formats,
};

// Gomoku's own flags.
#[allow(missing_docs)]
#[derive(Debug, Default, PartialEq, clap::Args)]
pub struct Options {
    /// pro, long-pro, swap-first, swap, swap2, rif, yamaguchi, soosyrv-8 or taraguchi-10
    #[arg(long, global = true)]
    opening: Option<Opening>,
    /// What wins, if not as in the preset; caro-overline is in no preset
    #[arg(long, global = true)]
    variant: Option<Variant>,
    /// What comes of a forbidden move: refused or loses
    #[arg(long, global = true)]
    penalty: Option<Penalty>,
    /// When a player may pass: forced or allowed
    #[arg(long, global = true)]
    passing: Option<Passing>,
    /// A draw after so many moves
    #[arg(long, global = true, value_name = "MOVES")]
    move_limit: Option<u16>,
    /// Begin after so many random stones, if there is no opening rule [default: 0; 4 for selfplay]
    #[arg(long, global = true, value_name = "STONES", conflicts_with = "opening")]
    random_opening: Option<usize>,
}

impl Options {
    /// The rules that the flags ask for.
    pub fn rules(&self, flags: &Flags) -> Result<Rules> {
        let rules: Rules = flags.preset()?.unwrap_or_default();
        let rules = rules
            .with_variant(self.variant.unwrap_or(rules.variant()))
            .with_move_limit(self.move_limit);
        let rules = rules
            .with_penalty(self.penalty.unwrap_or_default())
            .with_passing(self.passing.unwrap_or_default());
        let rules = rules.with_size(flags.size.unwrap_or(rules.size())).map_err(usage)?;
        rules.with_opening(self.opening.unwrap_or(rules.opening())).map_err(usage)
    }

    /// What the flags put in place of a file's own rules.
    pub fn for_files(&self, flags: &Flags) -> Result<formats::Options> {
        let given = [
            flags.rules.is_some(),
            self.variant.is_some(),
            self.penalty.is_some(),
            self.passing.is_some(),
            self.move_limit.is_some(),
        ];
        let mut options = formats::Options::default();
        (options.rules, options.size, options.opening) =
            (given.contains(&true).then_some(self.rules(flags)?), flags.size, self.opening);
        Ok(options)
    }

    /// A start after the random stones that the flags ask for, or else after `usual` ones.
    pub fn setup(&self, rules: Rules, usual: usize, generator: &mut Generator) -> Setup {
        match self.random_opening.unwrap_or(usual) {
            stones @ 1.. if self.opening.is_none() => {
                Setup::random_opening(rules, stones, generator)
            }
            _ => rules.into(),
        }
    }
}

impl Program for Options {
    const TITLE: &str = "Gomoku";

    fn presets() -> Vec<&'static str> {
        super::names(Rules::PRESETS)
    }

    fn launch(&self, launch: &mut Launch) -> Result<Next> {
        let (asked, resumes) = (self.rules(&launch.flags)?, launch.record.is_some());
        let history =
            launch.resumed_or::<Gomoku>(|generator| Ok(self.setup(asked, 0, generator)))?;
        let rules = *history.game().rules();
        let red = launch.flags.preset()? == Some(Rules::RED_BLACK)
            || resumes && rules == Rules::RED_BLACK;
        launch.play(GomokuFace { rules, red }, history)
    }
}

/// How gomoku looks.
#[derive(Debug)]
pub struct GomokuFace {
    rules: Rules,
    /// Whether black is shown as red, and white as black.
    red: bool,
}

impl GomokuFace {
    fn color_name(&self, color: Color) -> &'static str {
        if self.red { ["red", "black"][color as usize] } else { color.name() }
    }
}

impl Face for GomokuFace {
    type Game = Gomoku;

    fn title(&self) -> String {
        let opening = Some(self.rules.opening())
            .filter(|&opening| opening != Opening::Free)
            .map(|it| format!(", {it}"));
        format!(
            "Gomoku ({}, {}{})",
            self.rules.variant(),
            self.rules.size(),
            opening.unwrap_or_default()
        )
    }

    fn side(&self, view: &View, player: Player) -> String {
        self.color_name(view.color_of(player)).into()
    }

    fn parse(&self, text: &str) -> Result<Action> {
        Ok(text.parse()?)
    }

    fn describe(&self, action: Action, event: &Event) -> String {
        match action {
            Action::Place(point) if event.stone().is_some() => format!("plays {point}"),
            Action::Place(point) => format!("offers {point}"),
            Action::Choose(color) => format!(
                "{} {}",
                if event.swapped() { "swaps to" } else { "keeps" },
                self.color_name(color)
            ),
            Action::Pass => "passes".into(),
            Action::Declare(number) => format!("declares {number}"),
            other => format!("chooses {other}"),
        }
    }

    fn status(&self, view: &View, _: Option<&str>) -> String {
        match (view.status().turn(), view.decision()) {
            (Some(player), Some(decision)) if !matches!(decision, Decision::Move(_)) => {
                format!("{}: {decision}", self.side(view, player))
            }
            _ => crate::replay::status_text::<Gomoku>(&view.status(), |player| {
                self.side(view, player)
            }),
        }
    }

    fn picture(&self, view: &View) -> String {
        view.to_string()
    }

    fn scene(&self, view: &View, _: Option<Action>, _: bool) -> Scene {
        let (position, size, forbidden, offered) =
            (view.position(), self.rules.size(), view.forbidden(), view.offered());
        // Where the opening confines a stone to a few points, they are marked.
        let confined = matches!(view.decision(), Some(Decision::Place { .. }))
            && 2 * view.legal_actions().len() < size.area();
        let inks = if self.red { [160, 16] } else { [16, 231] };
        let glyph = |point: Point| match position.get(point) {
            Some(color) => Glyph::stone(color, inks[color as usize]),
            None if forbidden.contains(point) => Glyph::new('×', 160),
            None if offered.contains(point) => Glyph::new('?', 19),
            None if confined && view.legal_actions().any(|action| action == point.into()) => {
                Glyph::new('+', 19)
            }
            None => Glyph::EMPTY,
        };
        let glyph = |cell| Point::from_cell(cell, size).map_or(Glyph::EMPTY, glyph);
        let mut board = Board::of_stones(size, Surface::Wood, |row| size.height() - row, glyph);
        let line = view.winning_line();
        let last = view.last_stone().filter(|_| line.is_empty()).map(|point| (Frame::Last, point));
        let framed = line.iter().map(|point| (Frame::Win, point)).chain(last);
        board
            .frames
            .extend(framed.filter_map(|(frame, point)| Some((frame, point.to_cell(size)?))));

        let legend = [
            (!forbidden.is_empty(), "× is forbidden."),
            (!offered.is_empty(), "? is on offer."),
            (confined, "+ is allowed."),
        ];
        let legend = legend.into_iter().filter(|entry| entry.0).map(|entry| entry.1.into());
        Scene {
            boards: vec![board],
            notes: [format!("Moves: {}", view.move_count())]
                .into_iter()
                .chain(legend)
                .chain([String::new()])
                .collect(),
        }
    }

    fn think(view: &View, level: Level, seed: Seed, budget: &mut Budget) -> Option<Action> {
        Bot::new(level, seed).choose_within(view, budget)
    }
}
