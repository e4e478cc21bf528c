//! What planes and sea battle share.

mod commands;
mod face;
mod placing;
mod sheet;

pub use commands::{Command, run};

use crate::cli::{Flags, Opponent, usage};
use crate::play::{Front, Launch};
use crate::screen::{Next, hand_over};
use anyhow::Result;
use face::HiddenFace;
use grid_core::hidden::{Chart, Duel, DuelSetup, Layout, Ruleset, Solo, SoloSetup, Strategy};
use grid_core::{Game, History, Player};
use sea_battle_rules::Labels;
use serde::{Serialize, de::DeserializeOwned};

/// The rules of a hidden game, with the words for it.
pub trait Hidden:
    Strategy
    + Ruleset<Piece: Serialize + DeserializeOwned, Answer: Serialize + DeserializeOwned>
    + Serialize
    + DeserializeOwned
{
    /// The game's name on the screen.
    const TITLE: &str;
    /// What is hidden, in the plural.
    const PIECES: &str;
    /// What the marks of a chart mean.
    const LEGEND: &str;
    /// The presets and their names.
    const PRESETS: &[(&str, Self)];

    /// The rank that a solo chart has earned.
    fn rank(_chart: &Chart<Self>) -> Option<String> {
        None
    }
}

/// Sets a solo game or a duel up, or resumes one, and plays it.
pub fn launch<R: Hidden>(launch: &mut Launch, rules: R, labels: Labels) -> Result<Next> {
    let Flags { opponent, .. } = &mut launch.flags;
    match launch.record.as_ref().map(|record| record["game"] == R::SOLO) {
        Some(true) => *opponent = Some(Opponent::Solo),
        Some(false) if *opponent == Some(Opponent::Solo) => *opponent = Some(Opponent::Bot),
        _ => {}
    }
    if *opponent == Some(Opponent::Solo) {
        let history =
            launch.resumed_or::<Solo<R>>(|generator| Ok(SoloSetup::random(&rules, generator)?))?;
        return launch.play(HiddenFace::new(history.game().rules(), labels)?, history);
    }
    let history = match launch.resumed::<Duel<R>>()? {
        Some(history) => history,
        None => {
            let Some(first) = layout(launch, &rules, labels, Player::First)? else {
                return Ok(Next::Leave);
            };
            let Some(second) = layout(launch, &rules, labels, Player::Second)? else {
                return Ok(Next::Leave);
            };
            History::start(&DuelSetup::new([first, second], Player::First))?
        }
    };
    launch.play(HiddenFace::new(history.game().rules(), labels)?, history)
}

/// A seat's layout: placed by hand on the screen, and otherwise drawn. `None` if the player leaves.
fn layout<R: Hidden>(
    launch: &mut Launch,
    rules: &R,
    labels: Labels,
    seat: Player,
) -> Result<Option<Layout<R>>> {
    labels.check(rules.size()).map_err(usage)?;
    // Drawing first shows that there is a layout to be found.
    let (drawn, is_person) =
        (Layout::random(rules, &mut launch.generator)?, launch.bot(seat).is_none());
    let (Front::Screen(device), true) = (&mut launch.front, is_person) else {
        return Ok(Some(drawn));
    };
    let name = crate::play::capitalized(seat.name());
    if launch.flags.opponent == Some(Opponent::Person) && !hand_over(*device, R::TITLE, &name)? {
        return Ok(None);
    }
    placing::place(*device, rules, labels, &mut launch.generator)
}
