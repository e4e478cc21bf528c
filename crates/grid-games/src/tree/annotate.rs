//! A review, written into its game's tree.

use super::Tree;
use crate::{Color, Losses, NodeId, Player, Refusal, Review, ReviewedAction, Unit, Viewer};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};

impl Tree {
    /// Writes the review of the line to the current node into the tree, so that a file keeps it.
    ///
    /// Each move gets its value in a comment, and a better line as a variation. In SGF, `V` is black's
    /// lead and `BM` marks a mistake. The root's comment gets the totals. Nothing is taken away.
    ///
    /// ```
    /// use grid_games::{AnyEngine, Limits, files::{self, Expected, Format}};
    ///
    /// let mut tree = files::read("d3c3b3d2e1d6d7e3f4", Expected::Any).next().unwrap()?;
    /// let review = tree.to_match(0)?.review(&mut AnyEngine::default(), &mut || Limits::new(2_000))?;
    /// tree.annotate(&review)?;
    /// assert!(String::from_utf8_lossy(&tree.write(Format::Sgf)?).contains("BM[1]"));
    /// # Ok::<(), grid_games::Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the review is of another line. The tree is then as it was.
    pub fn annotate(&mut self, review: &Review) -> Result<(), Refusal> {
        let nodes: Vec<_> = self.line().into_iter().filter(|node| node.action.is_some()).collect();
        let node_of = |step: &ReviewedAction| {
            let node = nodes.get(step.index);
            node.filter(|node| node.action.as_ref() == Some(&step.played.action))
                .ok_or_else(|| Refusal::malformed("the review is of another line"))
        };
        let reviewed = review.moves.iter().map(node_of).collect::<Result<Vec<_>, _>>()?;
        let snapshot = self.snapshot(Some(Viewer::Spectator))?;
        let current = self.current();
        for (step, node) in review.moves.iter().zip(reviewed) {
            let notes = self.own.notes_mut(node.id.into())?;
            notes.add_comment(&step.comment());
            let sign = if snapshot.color_of(step.seat) == Color::Black { 1.0 } else { -1.0 };
            let is_a_lead = !matches!(step.played.unit, Unit::Chance | Unit::Rank);
            // Adding 0 gives no negative zero.
            let lead = is_a_lead.then(|| ("V", format!("{:.2}", sign * step.played.value + 0.0)));
            for (name, value) in lead.into_iter().chain(step.mistake.then(|| ("BM", "1".into()))) {
                if notes.properties.iter().all(|(own, _)| own != name) {
                    notes.properties.push((name.into(), vec![value]));
                }
            }
            if step.loss > 0.0 {
                self.own.add_line(node.parent.map_or(NodeId::ROOT, Into::into), &step.best.line)?;
            }
        }
        let total = |seat: Player| {
            let Losses { game, endgame, mistakes, .. } = review.losses[seat.index()];
            let side = self.look.hue(snapshot.color_of(seat));
            format!(
                "Lost by {side}: {game:.1}, {endgame:.1} of it in the endgame. Mistakes: {mistakes}."
            )
        };
        let opening = review.opening.as_ref().map(|name| format!("Opening: {name}."));
        let summary: Vec<_> =
            opening.into_iter().chain([Player::First, Player::Second].map(total)).collect();
        self.own.notes_mut(NodeId::ROOT)?.add_comment(&summary.join("\n"));
        self.go_to(current)
    }
}

impl ReviewedAction {
    fn comment(&self) -> String {
        let Self { played, best, .. } = self;
        let verdict = match self {
            Self { missed_win: true, .. } => "A mistake, which misses a forced win. ",
            Self { allowed_win: true, .. } => "A mistake, which allows a forced win. ",
            Self { mistake: true, .. } => "A mistake. ",
            _ => "",
        };
        let better =
            (self.loss > 0.0).then(|| format!(" Better is {}: {}.", best.action, best.text));
        [verdict.to_string(), format!("{}: {}.", played.action, played.text)]
            .into_iter()
            .chain(better)
            .collect()
    }
}
