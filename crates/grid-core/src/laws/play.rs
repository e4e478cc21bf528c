//! The laws of play.

use super::{Checked, Lawful, VIEWERS};
use crate::{Ending, Game, GameView, Generator, History, Player, Seed, TurnError, playout};
use alloc::vec::Vec;

pub(super) fn one_truth<G: Lawful>(game: &G, candidates: &[G::Action]) -> Checked {
    let legal: Vec<G::Action> = game.legal_actions().collect();
    law!(game.legal_actions().len() == legal.len(), "the number of legal actions is misstated");
    law!(legal.is_empty() == game.status().is_over(), "actions must run out exactly at the end");
    law!(game.legal_actions().nth(legal.len()).is_none(), "`nth` runs past the last action");
    for (index, action) in legal.iter().enumerate() {
        law!(!legal[..index].contains(action), "{action:?} is listed twice");
        law!(game.legal_actions().nth(index) == Some(*action), "the order of actions is not fixed");
    }
    for &action in
        candidates.iter().chain(legal.iter().filter(|action| !candidates.contains(action)))
    {
        let mut after = game.clone();
        let played = after.play(action).map(drop);
        law!(played == game.check(action), "`check` and `play` disagree on {action:?}");
        law!(
            played.is_ok() == legal.contains(&action),
            "`play` and the list disagree on {action:?}"
        );
        law!(played.is_ok() || after == *game, "refusing {action:?} changed the game");
    }
    for viewer in VIEWERS {
        let view = game.view(viewer);
        law!(view.status() == game.status(), "the {viewer} view has another status");
        law!(view.legal_actions().eq(legal.iter().copied()), "the {viewer} view has other actions");
    }
    Ok(())
}

/// The action, if there is no other.
pub(super) fn only_action<G: Game>(game: &G) -> Option<G::Action> {
    let mut legal = game.legal_actions();
    legal.next().filter(|_| legal.next().is_none())
}

pub(super) fn passes<G: Lawful>(game: &G) -> Checked {
    let (only, forced) = (only_action(game), game.forced_pass());
    law!(forced.is_none() || forced == only, "a forced pass is not the only action");
    if let Some(action) = only {
        let name = alloc::format!("{action:?}").to_lowercase();
        let is_a_pass = name.contains("pass") || name == "none";
        law!(!is_a_pass || forced.is_some(), "`forced_pass` leaves out {action:?}");
    }
    Ok(())
}

pub(super) fn turns_and_endings<G: Lawful>(game: &G) -> Checked {
    if let (Some(player), Some(action)) = (game.status().turn(), game.legal_actions().next()) {
        let (mut named, mut unnamed) = (game.clone(), game.clone());
        let refusal = Err(TurnError::OutOfTurn(player.other()).into());
        law!(named.play_as(player.other(), action) == refusal, "the wrong player may act");
        law!(named == *game, "refusing the wrong player changed the game");
        law!(named.play_as(player, action) == unnamed.play(action), "one action gives two events");
        law!(named == unnamed, "one action gives two games");
    }
    for ending in [
        Ending::Resign(Player::First),
        Ending::Timeout(Player::Second),
        Ending::AgreedDraw,
        Ending::Abort,
    ] {
        let mut ended = game.clone();
        let result = ended.end(ending);
        if game.status().is_over() {
            law!(result.is_err() && ended == *game, "a finished game accepts {ending:?}");
            continue;
        }
        law!(result.is_ok(), "{ending:?} is refused");
        law!(
            ended.status().outcome() == Some(ending.outcome()),
            "{ending:?} gives the wrong outcome"
        );
        law!(ended.legal_actions().len() == 0, "actions remain after {ending:?}");
        law!(ended.forced_pass().is_none(), "a pass is due after {ending:?}");
        law!(
            game.legal_actions().take(1).all(|action| ended.play(action).is_err()),
            "play goes on after {ending:?}"
        );
        law!(ended.end(ending).is_err(), "a game can end twice");
    }
    Ok(())
}

pub(super) fn seeds_repeat<G: Lawful>(
    setup: &impl Fn(&mut Generator) -> G::Setup,
    seed: Seed,
) -> Checked {
    let run = || {
        let mut generator = Generator::new(seed);
        let mut history = History::<G>::start(&setup(&mut generator)).ok()?;
        playout(&mut history, &mut generator);
        Some((history.game().clone(), history))
    };
    law!(run() == run(), "seed {seed} gives two games");
    Ok(())
}

/// Equal histories only have equal records, so the games are compared as well.
pub(super) fn is_same<G: Lawful>(one: &History<G>, other: &History<G>) -> bool {
    one == other && one.game() == other.game()
}

pub(super) fn history_restores<G: Lawful>(history: &History<G>) -> Checked {
    law!(
        History::replay(&history.record()).is_ok_and(|replayed| is_same(&replayed, history)),
        "the record replays to another game"
    );
    if let Some((before, _)) = history.steps().last() {
        let mut copy = history.clone();
        law!(copy.undo() && *copy.game() == before, "undo gives another game");
        law!(copy.redo() && is_same(&copy, history), "redo gives another game");
    }
    Ok(())
}
