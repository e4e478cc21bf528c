//! Each move of any game beside the best one.

use super::{AnyEngine, Hint, Unit};
use crate::any::{erased::Own, setup::own_history};
use crate::snapshot::{Event, Mark};
use crate::{Analyst, AnyAction, AnyGame, Color, Game, History, Host, Limits, Match, Player};
use crate::{RankedMove, Refusal};
use alloc::{string::String, vec::Vec};
use grid_core::ReviewedMove;
use serde::{Deserialize, Serialize};

/// The leads in discs and in gomoku's score that are drawn half way to a certain win, chosen by eye.
const HALF_LEAD_DISCS: f64 = 12.0;
const HALF_LEAD_SCORE: f64 = 400.0;
/// A mistake gives away this much of the lead, as 3 discs do in an even game, or of a shot's chance.
const MISTAKE_LEAD: f64 = 0.2;
const MISTAKE_CHANCE: f64 = 0.08;
/// In totals, a forced win counts as this score, so that it does not drown all else.
const SURE_SCORE: f64 = 1_000.0;
/// The empty squares at which a game of discs is an endgame.
const ENDGAME_SQUARES: usize = 20;

/// A game's moves, each beside the best one.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Review {
    /// The name of the opening, in a game that has such names.
    pub opening: Option<String>,
    /// The moves in order. Forced passes are left out.
    pub moves: Vec<ReviewedAction>,
    /// What the first seat and the second threw away in those moves.
    pub losses: [Losses; 2],
    /// Whether the engine lacked its trained weights, and so was far weaker than it can be.
    #[serde(default, skip_serializing_if = "core::ops::Not::not")]
    pub untrained: bool,
}

/// What a player threw away, in the unit of the values. A forced win counts as a score of 1,000.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct Losses {
    /// In all the moves.
    pub game: f64,
    /// In those of the endgame.
    pub endgame: f64,
    /// The number of mistakes.
    pub mistakes: u32,
}

impl Review {
    /// The review without the game's first so many moves, such as a drawn opening.
    #[must_use]
    pub fn after(mut self, moves: usize) -> Self {
        self.moves.retain(|step| step.number > moves);
        self.losses = Default::default();
        for step in &self.moves {
            let [best, played] =
                [&step.best, &step.played].map(|hint| hint.value.clamp(-SURE_SCORE, SURE_SCORE));
            let (total, loss) = (&mut self.losses[step.seat.index()], (best - played).max(0.0));
            total.game += loss;
            total.endgame += if step.endgame { loss } else { 0.0 };
            total.mistakes += u32::from(step.mistake);
        }
        self
    }
}

/// One move of a review. Values are the mover's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[non_exhaustive]
pub struct ReviewedAction {
    /// Its index among the game's events.
    pub index: usize,
    /// Its number as players count, from 1 and without forced passes.
    pub number: usize,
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
    /// Whether it did either, or gave away much of the lead. A slip in a game long decided is none.
    pub mistake: bool,
    /// Whether it was made with 20 squares or fewer left in reversi, or in the last third of another game.
    pub endgame: bool,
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
        let (mut moves, mut number) = (Vec::new(), 0);
        for (index, ((before, action), judged)) in history.steps().zip(judged).enumerate() {
            number += usize::from(before.forced_pass().is_none());
            let (Some(judged), None) = (judged, before.forced_pass()) else { continue };
            let mut after = before.clone();
            let Event { seat, color, .. } = Event::from(&after.play(action)?);
            let (played, best) = (Hint::from(&judged.played), Hint::from(&judged.best));
            let (lead, best_lead) = (lead(&played, seat, &after), lead(&best, seat, &before));
            // A shot that tells more can be better than a likelier one.
            let loss = judged.loss().max(0.0);
            let (missed_win, allowed_win) = (judged.missed_win(), judged.allowed_win());
            let is_costly = match played.unit {
                Unit::Chance => loss > MISTAKE_CHANCE,
                Unit::Rank => false,
                _ => loss > 0.0 && (best_lead - lead).abs() >= MISTAKE_LEAD,
            };
            let endgame = match played.unit {
                Unit::Discs => empty_cells(&before) <= ENDGAME_SQUARES,
                _ => 3 * index >= 2 * history.actions().len(),
            };
            moves.push(ReviewedAction {
                index,
                number,
                seat,
                color,
                played,
                best,
                loss,
                lead,
                best_lead,
                missed_win,
                allowed_win,
                mistake: missed_win || allowed_win || is_costly,
                endgame,
            });
        }
        let (opening, untrained) = (own.opening(history)?, self.is_untrained(engine));
        Ok(Review { opening, moves, losses: Default::default(), untrained }.after(0))
    }
}

fn empty_cells(game: &AnyGame) -> usize {
    let marks = game.picture().boards.into_iter().flat_map(|board| board.marks.concat());
    marks.filter(|&mark| mark == Mark::Empty).count()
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
