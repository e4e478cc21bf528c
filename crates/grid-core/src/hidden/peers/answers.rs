//! Whether answers can be true, before the layout is known.

use crate::Budget;
use crate::hidden::puzzle::Puzzle;
use crate::hidden::ruleset::repeat_answer;
use crate::hidden::{Chart, Impact, Ruleset, Shot};

/// The nodes for the search of one message: about a tenth of a second at most.
const NODES: u64 = 10_000_000;

/// How closely answers are looked at.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Scrutiny {
    /// Each by itself. That is all a stored game gets, so that a better search never locks one out.
    Form,
    /// With a search for a layout that gives them all.
    Search,
}

/// Whether some layout may give these answers after those on the chart. What the search cannot
/// settle passes, and is left to the audit.
pub(super) fn are_possible<R: Ruleset>(
    chart: &Chart<R>,
    shots: &[Shot<R>],
    scrutiny: Scrutiny,
) -> bool {
    if !shots.iter().all(|shot| has_form(chart, shot)) {
        return false;
    }
    // A repeat that has the right form tells nothing new.
    if scrutiny == Scrutiny::Form || shots.iter().all(|shot| chart.fired.contains(shot.at)) {
        return true;
    }
    let all = [chart.shots(), shots].concat();
    Puzzle::new(chart.rules(), &all, &[]).has_layout(&mut Budget::new(NODES)) != Ok(false)
}

/// Whether an answer tells just what the rules have it tell.
fn has_form<R: Ruleset>(chart: &Chart<R>, shot: &Shot<R>) -> bool {
    let rules = chart.rules();
    if let Some(first) = chart.first_told(shot.at) {
        return *shot == repeat_answer(rules).map_or(first, |answer| Shot::new(shot.at, answer));
    }
    match shot.impact() {
        Impact::Miss | Impact::Hit => shot.shown.is_none(),
        Impact::Repeat => false,
        Impact::Down => {
            chart.remaining().any(|length| R::down(length) == shot.answer)
                && shot.shown.is_some() == rules.shows_pieces()
                && shot.shown.is_none_or(|piece| piece == rules.normal(piece))
        }
    }
}
