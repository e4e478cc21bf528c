//! Each move of a game beside the best one.

use super::Engine;
use crate::{Action, Reversi};
use alloc::vec::Vec;
use grid_core::{History, Limits, ReviewedMove};

impl Engine {
    /// Reviews each action of a game, passes included. `limits` is called once for each.
    ///
    /// It works from the end, so that each search gains from what the later ones found.
    ///
    /// ```
    /// use reversi_rules::{Engine, Limits, Rules, formats::move_list};
    ///
    /// let game = move_list::parse("d3c3b3d2e1d6d7e3f4", Rules::OTHELLO)?;
    /// let review = Engine::default().review(&game, || Limits::new(2_000));
    /// let blunder = review.iter().max_by(|a, b| a.loss().total_cmp(&b.loss())).unwrap();
    /// assert_eq!(blunder.played.action.to_string(), "e3");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn review<'a>(
        &mut self,
        game: &History<Reversi>,
        mut limits: impl FnMut() -> Limits<'a>,
    ) -> Vec<ReviewedMove<Action>> {
        let steps: Vec<_> = game.steps().collect();
        let review = |(before, played): (Reversi, Action)| {
            let (position, mut limits) = (before.position(), limits());
            // A mirror image of the played move is no better, whatever selective cuts make of it.
            let (image, depth) = (position.after(played).ok()?.canonical().0, limits.depth());
            let rivals = position
                .children()
                .filter(|(action, child)| *action == played || child.canonical().0 != image);
            let ranking = self.ranking(position, before.goal(), rivals, 1, &mut limits)?;
            let mut moves = ranking.watching(played).run(position, depth, &mut |_| ()).moves;
            let played = moves.pop()?;
            let best = moves.pop().filter(|best| best.value != played.value);
            Some(ReviewedMove::new(played.clone(), best.unwrap_or(played)))
        };
        let mut reviewed: Vec<_> = steps.into_iter().rev().filter_map(review).collect();
        reviewed.reverse();
        reviewed
    }
}
