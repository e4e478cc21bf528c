//! Each move of any game beside the best one.

use super::{AnyEngine, Hint, Unit};
use crate::snapshot::Event;
use crate::{Analyst, AnyGame, Color, Game, History, Limits, Match, Player, Refusal};
use alloc::{string::String, vec::Vec};
use core::fmt::Display;
use grid_core::ReviewedMove;
use serde::{Deserialize, Serialize};

/// The leads in discs and in gomoku's score that are drawn half way to a certain win, chosen by eye.
const HALF_LEAD_DISCS: f64 = 12.0;
const HALF_LEAD_SCORE: f64 = 400.0;

/// A game's moves, each beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// The name of a reversi opening.
    pub opening: Option<String>,
    /// The moves in order. Forced passes are left out.
    pub moves: Vec<ReviewedAction>,
}

/// One move of a review. Values are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedAction {
    /// Its index among the game's events.
    pub index: usize,
    /// Who made it.
    pub seat: Player,
    /// The colour of its disc or stone.
    pub color: Option<Color>,
    /// The move of the game.
    pub played: Hint,
    /// The best move.
    pub best: Hint,
    /// What the move threw away, in the unit of the values. It is never negative.
    pub loss: f64,
    /// The first seat's lead after it, from −1 to 1, for a graph. In a hidden game it is the
    /// difference in pieces down, as a share of the pieces.
    pub lead: f64,
    /// Whether the mover had a forced win, and gave it up.
    pub missed_win: bool,
    /// Whether the move allowed a forced win that another would not have.
    pub allowed_win: bool,
}

impl Match {
    /// Reviews the game so far. `limits` is called for each search, one to four an action. In a hidden game a shot is judged
    /// by what its shooter knew.
    ///
    /// ```
    /// # use grid_games::*;
    /// let mut game = Match::new(AnyRules::new("reversi")?, 1)?;
    /// "d3 c3 b3 d2 e1 d6 d7 e3 f4".split(' ').try_for_each(|square| game.play(square).map(drop))?;
    /// let review = game.review(&mut AnyEngine::default(), &mut || Limits::new(2_000))?;
    /// assert!(review.moves[7].loss > 30.0 && review.moves[7].lead > 0.8);
    /// # Ok::<(), Refusal>(())
    /// ```
    ///
    /// # Errors
    /// When the game has not begun.
    pub fn review<'a>(
        &self,
        engine: &mut AnyEngine,
        limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Result<Review, Refusal> {
        let history = self.history()?;
        let (opening, judged) = match history.setup() {
            #[cfg(feature = "reversi")]
            crate::AnySetup::Reversi(setup) => {
                let game = crate::any::own_history(setup, history)?;
                let review =
                    engine.with(|own: &mut reversi_rules::Engine| own.review(&game, limits));
                let opening = reversi_rules::opening_name(&game).map(String::from);
                (opening, review.iter().map(|step| Some(ReviewedAction::new(step))).collect())
            }
            #[cfg(feature = "gomoku")]
            crate::AnySetup::Gomoku(setup) => {
                let game = crate::any::own_history(setup, history)?;
                let review =
                    engine.with(|own: &mut gomoku_rules::Engine| own.review(&game, limits));
                (None, review.iter().map(|step| Some(ReviewedAction::new(step))).collect())
            }
            #[allow(unreachable_patterns, reason = "a build may have no hidden game")]
            _ => (None, by_ranking(history, engine, limits)),
        };
        let mut moves = Vec::new();
        for (index, ((mut game, action), judged)) in history.steps().zip(judged).enumerate() {
            let (Some(judged), None) = (judged, game.forced_pass()) else { continue };
            let Event { seat, color, .. } = Event::from(&game.play(action)?);
            let value = judged.played.value * if seat == Player::First { 1.0 } else { -1.0 };
            let lead = match judged.played.unit {
                Unit::Discs => value / (value.abs() + HALF_LEAD_DISCS),
                Unit::Score => value / (value.abs() + HALF_LEAD_SCORE),
                Unit::Win | Unit::Loss => value.signum(),
                Unit::Chance => lead_in_pieces(&game),
            };
            moves.push(ReviewedAction { index, seat, color, lead, ..judged });
        }
        Ok(Review { opening, moves })
    }
}

impl ReviewedAction {
    /// All that does not depend on the move's place in its game.
    fn new<A: Display>(step: &ReviewedMove<A>) -> Self {
        Self {
            index: 0,
            seat: Player::First,
            color: None,
            played: (&step.played).into(),
            best: (&step.best).into(),
            // A shot that tells more can be better than a likelier one.
            loss: step.loss().max(0.0),
            lead: 0.0,
            missed_win: step.missed_win(),
            allowed_win: step.allowed_win(),
        }
    }
}

fn lead_in_pieces(game: &AnyGame) -> f64 {
    let shown = game.picture();
    let [first, second] = shown.seats.map(|seat| f64::from(seat.score.unwrap_or(0)));
    let afloat = shown.boards.last().map_or(0, |sheet| sheet.afloat.len());
    (first - second) / (first + afloat as f64)
}

/// Ranks every legal action before each one that was taken.
fn by_ranking<'a>(
    history: &History<AnyGame>,
    engine: &mut AnyEngine,
    limits: &mut dyn FnMut() -> Limits<'a>,
) -> Vec<Option<ReviewedAction>> {
    let judge = |(before, action): (AnyGame, _)| {
        let limits = &mut limits().with_top(before.legal_actions().len());
        let moves = engine.analyze(&before.view(before.status().turn()?), limits).ok()?.moves;
        let played = moves.iter().find(|ranked| ranked.action == action)?;
        Some(ReviewedAction::new(&ReviewedMove::new(played.clone(), moves.first()?.clone())))
    };
    history.steps().map(judge).collect()
}
