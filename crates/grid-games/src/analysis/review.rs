//! Each move of any game beside the best one.

use super::{AnyEngine, Hint, Unit};
use crate::any::{erased::Own, setup::own_history};
use crate::snapshot::Event;
use crate::{Analyst, AnyAction, AnyGame, Color, Game, History, Host, Limits, Match, Player};
use crate::{RankedMove, Refusal};
use alloc::{string::String, vec::Vec};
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
    /// The name of the opening, in a game that has such names.
    pub opening: Option<String>,
    /// The moves in order. Forced passes are left out.
    pub moves: Vec<ReviewedAction>,
    /// Whether the engine lacked its trained weights, and so was far weaker than it can be.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub untrained: bool,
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
    /// The lead that the best move would have kept. In a hidden game it is the lead before the shot.
    pub best_lead: f64,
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
        let own = history.setup().0.reviewed();
        let judged = own.review(history, engine, limits)?;
        let judged = judged.unwrap_or_else(|| by_ranking(history, engine, limits));
        let mut moves = Vec::new();
        for (index, ((before, action), judged)) in history.steps().zip(judged).enumerate() {
            let (Some(judged), None) = (judged, before.forced_pass()) else { continue };
            let mut after = before.clone();
            let Event { seat, color, .. } = Event::from(&after.play(action)?);
            let (played, best) = (Hint::from(&judged.played), Hint::from(&judged.best));
            moves.push(ReviewedAction {
                index,
                seat,
                color,
                // A shot that tells more can be better than a likelier one.
                loss: judged.loss().max(0.0),
                lead: lead(&played, seat, &after),
                best_lead: lead(&best, seat, &before),
                missed_win: judged.missed_win(),
                allowed_win: judged.allowed_win(),
                played,
                best,
            });
        }
        let untrained = self.is_untrained(engine);
        Ok(Review { opening: own.opening(history)?, moves, untrained })
    }
}

/// Each action's judgement, if it has one.
type Judged = Vec<Option<ReviewedMove<AnyAction>>>;

/// A game that began with this setup, put to its own engine.
pub(crate) trait Reviewed {
    fn review<'a>(
        &self,
        history: &History<AnyGame>,
        engines: &mut AnyEngine,
        limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Result<Option<Judged>, Refusal>;

    fn opening(&self, history: &History<AnyGame>) -> Result<Option<String>, Refusal>;
}

impl<G: Host> Reviewed for Own<G, G::Setup> {
    fn review<'a>(
        &self,
        history: &History<AnyGame>,
        engines: &mut AnyEngine,
        limits: &mut dyn FnMut() -> Limits<'a>,
    ) -> Result<Option<Judged>, Refusal> {
        let any = |own: RankedMove<G::Action>| {
            let mut ranked = RankedMove::new(AnyAction::of::<G>(own.action), own.value);
            (ranked.exact, ranked.line) =
                (own.exact, own.line.into_iter().map(AnyAction::of::<G>).collect());
            ranked
        };
        let step = |own: ReviewedMove<_>| Some(ReviewedMove::new(any(own.played), any(own.best)));
        let steps = G::review(&own_history::<G>(&self.0, history)?, engines, limits);
        Ok(steps.map(|steps| steps.into_iter().map(step).collect()))
    }

    fn opening(&self, history: &History<AnyGame>) -> Result<Option<String>, Refusal> {
        Ok(G::opening(&own_history::<G>(&self.0, history)?))
    }
}

/// The first seat's lead by a seat's move. A hidden game's is counted on its sheets.
fn lead(hint: &Hint, seat: Player, game: &AnyGame) -> f64 {
    let value = if seat == Player::First { hint.value } else { -hint.value };
    match hint.unit {
        Unit::Discs => value / (value.abs() + HALF_LEAD_DISCS),
        Unit::Score => value / (value.abs() + HALF_LEAD_SCORE),
        Unit::Win | Unit::Loss => value.signum(),
        _ => lead_in_pieces(game),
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
) -> Judged {
    let judge = |(before, action): (AnyGame, _)| {
        let limits = &mut limits().with_top(before.legal_actions().len());
        let moves = engine.analyze(&before.view(before.status().turn()?), limits).ok()?.moves;
        let played = moves.iter().find(|ranked| ranked.action == action)?;
        Some(ReviewedMove::new(played.clone(), moves.first()?.clone()))
    };
    history.steps().map(judge).collect()
}
