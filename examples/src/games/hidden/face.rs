//! How a solo game and a duel look.

use super::{Hidden, sheet};
use crate::cli::usage;
use crate::play::{Face, Playable, Scene, capitalized};
use crate::screen::Frame;
use anyhow::Result;
use grid_core::hidden::{Bot, Coord, Event, Odds, Reason, View};
use grid_core::{Budget, GameView, Level, Player, Seed, Viewer, text};
use sea_battle_rules::Labels;
use std::marker::PhantomData;

/// Few enough for the heat map to appear at once. Where they are too few, it is an estimate.
const HEAT_NODES: u64 = 10_000_000;

pub(super) struct HiddenFace<R, G> {
    rules: R,
    labels: Labels,
    game: PhantomData<G>,
}

impl<R: Hidden, G> HiddenFace<R, G> {
    pub(super) fn new(rules: &R, labels: Labels) -> Result<Self> {
        labels.check(rules.size()).map_err(usage)?;
        Ok(Self { rules: *rules, labels, game: PhantomData })
    }
}

/// Whose shots each sheet shows, with its heading. The viewer's own shots come last.
fn sheets<R: Hidden>(view: &View<R>) -> Vec<(Player, String)> {
    let named = |shooter: Player| {
        (shooter, format!("{}'s {}", capitalized(shooter.other().name()), R::PIECES))
    };
    match view.viewer() {
        _ if view.is_solo() => vec![(Player::First, format!("The hidden {}", R::PIECES))],
        Viewer::Player(me) => {
            vec![(me.other(), format!("Your {}", R::PIECES)), (me, format!("Their {}", R::PIECES))]
        }
        Viewer::Spectator => vec![named(Player::Second), named(Player::First)],
    }
}

pub(super) fn picture<R: Hidden>(view: &View<R>, labels: Labels) -> String {
    let picture = |(shooter, title): (Player, String)| {
        (title, sheet::chart_picture(view.chart(shooter), view.layout(shooter.other()), labels))
    };
    sheet::side_by_side(sheets(view).into_iter().map(picture))
}

impl<R, G> Face for HiddenFace<R, G>
where
    R: Hidden,
    G: Playable<View = View<R>, Action = Coord, Event = Event<R>, Reason = Reason>,
{
    type Game = G;
    const HAS_SECRETS: bool = true;

    fn is_solo(view: &View<R>) -> bool {
        view.is_solo()
    }

    fn title(&self) -> String {
        text::name_of(&self.rules, R::PRESETS)
            .map_or(R::TITLE.into(), |preset| format!("{} ({preset})", R::TITLE))
    }

    fn side(&self, view: &View<R>, player: Player) -> String {
        if view.is_solo() { "the shooter" } else { player.name() }.into()
    }

    fn parse(&self, text: &str) -> Result<Coord> {
        Ok(self.labels.parse(text)?)
    }

    fn show(&self, at: Coord) -> String {
        self.labels.show(at)
    }

    fn describe(&self, at: Coord, event: &Event<R>) -> String {
        let answers =
            event.shots().iter().map(|shot| format!("{}: {:#}", self.show(shot.at), shot.answer));
        answers
            .reduce(|all, next| all + ", " + &next)
            .map_or(format!("calls {}", self.show(at)), |answers| format!("fires at {answers}"))
    }

    fn status(&self, view: &View<R>, caveat: Option<&str>) -> String {
        let (chart, status) = (view.chart(Player::First), view.status());
        let salvo = if view.calls_left() > 1 {
            format!(", {} shots to call", view.calls_left())
        } else {
            String::new()
        };
        let rank = R::rank(chart).map(|rank| {
            format!(". Rank: {rank}{}", caveat.map(|why| format!(" ({why})")).unwrap_or_default())
        });
        match status.winner() {
            _ if !view.is_solo() => {
                crate::replay::status_text::<G>(&status, |player| player.to_string()) + &salvo
            }
            Some(Player::First) => {
                format!("you win in {} shots{}", chart.shots().len(), rank.unwrap_or_default())
            }
            _ if status.is_over() => format!("given up after {} shots", chart.shots().len()),
            _ => format!("shots used: {}{salvo}", chart.shots().len()),
        }
    }

    fn picture(&self, view: &View<R>) -> String {
        picture(view, self.labels)
    }

    fn scene(&self, view: &View<R>, _: Option<Coord>, heat: bool) -> Scene {
        let (mut scene, sheets) = (Scene::default(), sheets(view));
        let mut remark = None;
        for (index, (shooter, title)) in sheets.iter().enumerate() {
            let (chart, layout) = (view.chart(*shooter), view.layout(shooter.other()));
            let wanted = heat && index + 1 == sheets.len() && !view.status().is_over();
            let odds = wanted
                .then(|| Odds::new_within(chart, &mut Budget::new(HEAT_NODES)).ok())
                .flatten();
            let heat = odds.as_ref().map(|odds| sheet::heat(chart, odds));
            let glyph = |at| {
                heat.as_ref()
                    .and_then(|heat| heat(at))
                    .map_or_else(|| sheet::mark(chart, layout, at), sheet::heat_glyph)
            };
            let mut board = sheet::board(
                &format!("{title} ({} left)", chart.pieces_left()),
                self.rules.size(),
                self.labels,
                glyph,
            );
            board.frames.extend(chart.shots().last().map(|shot| (Frame::Last, shot.at.into())));
            scene.boards.push(board);
            remark = odds
                .as_ref()
                .map(|odds| format!("Odds from 0 to 9, over {} layouts.", odds.layouts()));
        }
        scene.notes = vec![R::LEGEND.into(), remark.unwrap_or_default()];
        scene
    }

    fn think(view: &View<R>, level: Level, seed: Seed, budget: &mut Budget) -> Option<Coord> {
        Bot::new(level, seed).choose_within(view.chart(view.status().turn()?), budget)
    }
}
