//! Each hidden game's own chart, in the plain values of a [`Chart`](super::Chart).

use super::{ChartShot, HiddenRules, sheets};
use crate::snapshot::{Piece, texts};
use crate::{Budget, Refusal, Snapshot, error::Fault};
#[cfg(feature = "bot")]
use crate::{Heat, Hints, Limits};
use alloc::string::{String, ToString};
use alloc::{format, vec, vec::Vec};
use core::{any::Any, fmt};
use dyn_clone::DynClone;
#[cfg(feature = "bot")]
use grid_core::hidden::Engine;
use grid_core::hidden::{Chart, Coord, DrawError, Impact, PlayError, Shot};

/// The nodes for finding that rules have no layout. Rules that it cannot settle are accepted.
const NODES: u64 = 10_000_000;

pub(super) fn parse<R: HiddenRules>(rules: &R, shots: &str) -> Result<Chart<R>, Refusal> {
    match Chart::new(rules).contradiction(&mut Budget::new(NODES)) {
        Ok(Some(_)) => Err(DrawError::NoLayout.into()),
        _ => Ok(Chart::parse(rules, shots)?),
    }
}

/// An answer may end in the piece that it showed, as in `kill:C5-up`.
fn shot<R: HiddenRules>(at: Coord, answer: &str) -> Result<Shot<R>, Refusal> {
    Ok(format!("{at}={answer}").parse()?)
}

fn choices<R: HiddenRules>(chart: &Chart<R>) -> Vec<String> {
    let mut answers = vec![R::MISS, R::HIT];
    answers.extend(chart.remaining().map(R::down));
    answers[2..].reverse();
    answers.dedup();
    texts(answers)
}

/// A cell that may be shot at, or that is called and waits for its answer.
fn target<R: HiddenRules>(chart: &Chart<R>, cell: &str) -> Result<Coord, Refusal> {
    let at = cell.parse()?;
    if chart.is_finished() {
        return Err(grid_core::TurnError::GameOver.into());
    } else if !chart.called().contains(&at) {
        chart.check(at)?;
    }
    Ok(at)
}

pub(crate) trait OfChart: Any + DynClone + fmt::Debug + fmt::Display + Send + Sync {
    fn equals(&self, other: &dyn Any) -> bool;
    fn answers(&self, cell: &str) -> Result<Vec<String>, Refusal>;
    fn answer(&mut self, cell: &str, answer: &str) -> Result<(), Refusal>;
    fn pieces(&self, cell: &str, answer: &str) -> Result<Vec<Piece>, Refusal>;
    fn shots(&self) -> Vec<ChartShot>;
    fn change(&mut self, number: usize, answer: &str) -> Result<(), Refusal>;
    fn remove(&mut self, number: usize) -> Result<(), Refusal>;
    fn undo(&mut self) -> Result<(), Refusal>;
    fn contradiction(&self, budget: &mut Budget) -> Result<Option<usize>, Refusal>;
    fn draw(&self, snapshot: &mut Snapshot);
    #[cfg(feature = "bot")]
    fn hint(&self, limits: &mut Limits) -> Result<Hints, Refusal>;
    #[cfg(feature = "bot")]
    fn salvo(&self, limits: &mut Limits) -> Result<Hints, Refusal>;
    #[cfg(feature = "bot")]
    fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal>;
}

dyn_clone::clone_trait_object!(OfChart);

impl<R: HiddenRules> OfChart for Chart<R> {
    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref() == Some(self)
    }

    fn answers(&self, cell: &str) -> Result<Vec<String>, Refusal> {
        target(self, cell).map(|_| choices(self))
    }

    fn answer(&mut self, cell: &str, answer: &str) -> Result<(), Refusal> {
        Ok(self.record(shot(target(self, cell)?, answer)?)?)
    }

    fn pieces(&self, cell: &str, answer: &str) -> Result<Vec<Piece>, Refusal> {
        let (rules, shot) = (self.rules(), shot::<R>(cell.parse()?, answer)?);
        let mut then = Self::new(rules);
        let earlier = self.shots().iter().take_while(|earlier| earlier.at != shot.at);
        earlier.chain([&shot]).try_for_each(|&shot| then.record(shot))?;
        let is_shown = rules.shows_pieces() && shot.impact() == Impact::Down;
        let pieces = then.placements().filter(|&piece| is_shown && rules.covers(piece, shot.at));
        Ok(sheets::shaded(rules, &pieces.collect::<Vec<_>>()))
    }

    fn shots(&self) -> Vec<ChartShot> {
        let mut before = Self::new(self.rules());
        let plain = |&shot: &Shot<R>| {
            let answers = choices(&before);
            _ = before.record(shot);
            let shown = shot.shown.map(|piece| piece.to_string());
            ChartShot { cell: shot.at.to_string(), answer: shot.answer.to_string(), shown, answers }
        };
        self.shots().iter().map(plain).collect()
    }

    fn change(&mut self, number: usize, answer: &str) -> Result<(), Refusal> {
        let old = self.shots().get(number.wrapping_sub(1)).ok_or(PlayError::NoSuchShot(number))?;
        Ok(self.change(number, shot(old.at, answer)?).map(drop)?)
    }

    fn remove(&mut self, number: usize) -> Result<(), Refusal> {
        Ok(self.remove(number).map(drop)?)
    }

    fn undo(&mut self) -> Result<(), Refusal> {
        Ok(self.remove(self.shots().len()).map(drop).or(Err(Fault::NothingToUndo))?)
    }

    fn contradiction(&self, budget: &mut Budget) -> Result<Option<usize>, Refusal> {
        Ok(self.contradiction(budget)?)
    }

    fn draw(&self, snapshot: &mut Snapshot) {
        sheets::draw_chart(self, snapshot);
    }

    #[cfg(feature = "bot")]
    fn hint(&self, limits: &mut Limits) -> Result<Hints, Refusal> {
        Ok((&Engine::default().analyze_chart(self, limits)?).into())
    }

    #[cfg(feature = "bot")]
    fn salvo(&self, limits: &mut Limits) -> Result<Hints, Refusal> {
        Ok((&Engine::default().analyze_salvo(self, limits)?).into())
    }

    #[cfg(feature = "bot")]
    fn heat(&self, budget: &mut Budget) -> Result<Heat, Refusal> {
        Heat::new(self, budget)
    }
}
