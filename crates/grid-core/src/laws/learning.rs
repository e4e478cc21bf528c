//! The laws of encodings and samples.

use super::{Checked, Lawful, VIEWERS, play::only_action};
use crate::{Encode, Game, Generator, History, Sample, playout};
use alloc::{format, vec, vec::Vec};

pub(super) fn passes<G: Lawful + Encode>(game: &G) -> Checked {
    let Some(action) = only_action(game) else { return Ok(()) };
    let (view, mut after) = (game.view(VIEWERS[2]), game.clone());
    let is_on_no_cell = G::action_index(&view, action)
        .is_some_and(|index| index >= G::encoding(&view).shape()[1..].iter().product());
    let hands_over = after.play(action).is_ok() && after.status().turn() != game.status().turn();
    law!(
        !(is_on_no_cell && hands_over) || game.forced_pass().is_some(),
        "`forced_pass` leaves out {action:?}"
    );
    Ok(())
}

pub(super) fn encoding<G: Lawful + Encode>(history: &History<G>) -> Checked {
    let first = history.steps().next().map(|(game, _)| game);
    for viewer in VIEWERS {
        let view = history.view(viewer);
        let encoding = G::encoding(&view);
        law!(
            first.iter().all(|game| G::encoding(&game.view(viewer)) == encoding),
            "the encoding changed"
        );

        let mut mask = vec![true; encoding.actions()];
        law!(G::legal_mask(&view, &mut mask).is_ok(), "a mask of the right length is refused");
        law!(G::legal_mask(&view, &mut mask[1..]).is_err(), "a short mask is accepted");
        law!(
            mask.iter().filter(|&&legal| legal).count() == history.legal_actions().len(),
            "the mask misses an action"
        );
        law!(G::action_at(&view, mask.len()).is_none(), "an index past the last has an action");
        for (index, &legal) in mask.iter().enumerate() {
            let action = G::action_at(&view, index);
            law!(
                action.and_then(|action| G::action_index(&view, action)) == Some(index),
                "`action_index` does not undo `action_at` for index {index}"
            );
            law!(
                action.is_some_and(|action| history.check(action).is_ok()) == legal,
                "the mask is wrong at {index}"
            );
        }

        let planes = observation::<G>(&view);
        law!(
            planes.iter().all(|value| (0.0..=1.0).contains(value)),
            "an observation is not all within 0 to 1"
        );
        law!(
            G::observe(&view, &mut vec![0.0; planes.len() + 1]).is_err(),
            "a long buffer is accepted"
        );
        for symmetry in encoding.symmetries() {
            let (mut there, mut back) = (planes.clone(), planes.clone());
            let mapped = (encoding.map_observation(symmetry, &planes, &mut there))
                .and_then(|()| encoding.map_observation(symmetry.inverse(), &there, &mut back));
            law!(mapped.is_ok() && back == planes, "{symmetry:?} has no inverse");
        }
    }
    mirrored_games(history)
}

fn observation<G: Encode>(view: &G::View) -> Vec<f32> {
    let mut planes = vec![f32::NAN; G::encoding(view).observation_len()];
    let _ = G::observe(view, &mut planes);
    planes
}

/// Where a symmetry leaves the start as it is and there are no secrets, playing the mapped
/// actions must give the mapped observation and mask.
fn mirrored_games<G: Lawful + Encode>(history: &History<G>) -> Checked {
    let Some((start, _)) = history.steps().next() else { return Ok(()) };
    let [first, second, _] = VIEWERS.map(|viewer| start.view(viewer));
    if first != second {
        return Ok(());
    }
    let encoding = G::encoding(&first);
    let arrays = |game: &G, symmetry| {
        let view = game.view(VIEWERS[0]);
        let (planes, mut mask) = (observation::<G>(&view), vec![false; encoding.actions()]);
        G::legal_mask(&view, &mut mask).ok()?;
        let mut mapped = (planes.clone(), mask.clone());
        encoding.map_observation(symmetry, &planes, &mut mapped.0).ok()?;
        encoding.map_actions(symmetry, &mask, &mut mapped.1).ok()?;
        Some(mapped)
    };
    let identity = Default::default();
    for symmetry in encoding
        .symmetries()
        .filter(|&symmetry| arrays(&start, symmetry) == arrays(&start, identity))
    {
        let mut mirror = start.clone();
        for &action in history.actions() {
            let index = G::action_index(&first, action)
                .and_then(|index| encoding.map_action(symmetry, index));
            let image = index.and_then(|index| G::action_at(&first, index));
            law!(
                image.is_some_and(|image| mirror.play(image).is_ok()),
                "{action:?} is illegal under {symmetry:?}"
            );
        }
        law!(
            arrays(&mirror, identity) == arrays(history.game(), symmetry),
            "{symmetry:?} does not map the game"
        );
    }
    Ok(())
}

pub(super) fn samples<G: Lawful + Sample>(game: &G, generator: &mut Generator) -> Checked {
    for viewer in VIEWERS {
        let view = game.view(viewer);
        let mut samples =
            G::samples(&view, generator).map_err(|error| format!("no sample: {error}"))?;
        for _ in 0..3 {
            let mut sample = samples.next().ok_or("the samples run out")?;
            law!(sample.view(viewer) == view, "a sample gives another {viewer} view");
            playout(&mut sample, generator);
            law!(sample.status().is_over(), "a sample cannot be played to its end");
        }
    }
    Ok(())
}
