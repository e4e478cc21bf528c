//! Cutting a game that breaks a law down to a short one that still does.

use crate::{Game, History};
use alloc::{string::String, vec::Vec};

/// A game after which a law is broken.
pub(super) struct Failure<G: Game> {
    pub(super) history: History<G>,
    pub(super) law: String,
}

/// Delta debugging on the list of choices, until no cut and no earlier choice breaks a law or
/// `tries` games have been tried. `broken` names the law that a game breaks at its end.
pub(super) fn shrink<G: Game>(
    mut failure: Failure<G>,
    tries: usize,
    broken: impl Fn(&History<G>) -> Option<String>,
) -> Failure<G> {
    let Ok(start) = History::<G>::start(failure.history.setup()) else { return failure };
    let mut tries = 0..tries;
    loop {
        let now = failure.history.actions().to_vec();
        let simpler = simpler_lists(&failure.history).zip(&mut tries).find_map(|(choices, _)| {
            let mut history = start.clone();
            // A choice that the change made illegal drops out.
            choices.into_iter().for_each(|action| _ = history.play(action));
            let law = (history.actions() != now).then(|| broken(&history))??;
            Some(Failure { history, law })
        });
        match simpler {
            Some(simpler) => failure = simpler,
            None => return failure,
        }
    }
}

/// The list's prefixes, then the list with a run left out, then with the first legal action in
/// place of one. Each is shorter or earlier in order than the list, so shrinking ends.
fn simpler_lists<G: Game>(history: &History<G>) -> impl Iterator<Item = Vec<G::Action>> {
    let (all, length) = (history.actions(), history.actions().len());
    let without =
        move |from: usize, run: usize| [&all[..from], &all[length.min(from + run)..]].concat();
    let prefixes = (0..length).map(move |end| without(end, length));
    let runs = (0..usize::BITS).rev().map(|power| 1 << power).filter(move |&run| run <= length);
    let cuts = runs.flat_map(move |run: usize| {
        (0..length).step_by(run.div_ceil(2)).map(move |from| without(from, run))
    });
    let firsts = history.steps().enumerate().filter_map(move |(index, (game, action))| {
        let first = game.legal_actions().next().filter(|&first| first != action)?;
        Some([&all[..index], &[first], &all[index + 1..]].concat())
    });
    prefixes.chain(cuts).chain(firsts)
}
