//! How the bots aim.

mod lookahead;
mod transpositions;
mod waste;

use crate::{CellState, Chart, Coord, Generator, Odds, Rules, Ruleset};
use alloc::vec;
use core::ops::ControlFlow;
use grid_core::Meter;
use grid_core::hidden::{Effort, Scores, Survey, Tactics};

/// What the chance of a kill is worth, in bits of information. It comes from self-play.
const KILL_BITS: f64 = 1.25;
/// In a guess, each hurt that a plane explains makes it this much more likely. It is not tuned.
const HURT_FACTOR: f64 = 4.0;
/// The nodes for the odds of one move, below the expert level.
const ODDS_NODES: u64 = 5_000_000;
/// The hard level's nodes for playing the layouts out.
const LOOKAHEAD_NODES: u64 = 60_000_000;
/// The most layouts times planes that the hard level plays out.
const MOST_PLANES: f64 = 210_000.0;

/// | Level | Bombs |
/// |---|---|
/// | Easy | any cell where a head could be, taking each plane by itself |
/// | Medium | the most likely head |
/// | Hard | the cell that wastes the fewest bombs when every agreeing layout is played out |
/// | Expert | the same, with ever more cells tried at each bomb |
impl Tactics for Rules {
    fn easy(chart: &Chart) -> Scores {
        chart.placements().map(|plane| (plane.head(), 1.0)).collect()
    }

    fn medium(chart: &Chart, generator: &mut Generator, meter: &mut Meter) -> Scores {
        let survey = Self::survey(chart, generator, meter);
        survey.odds().map_or_else(|| Self::density(chart), |odds| heads(chart, odds))
    }

    fn density(chart: &Chart) -> Scores {
        let (rules, size) = (chart.rules(), chart.rules().size());
        let mut weights = vec![0.0; size.area()];
        for plane in chart.placements() {
            let hurts = rules.cells(plane).filter(|&at| chart.get(at) == CellState::Hit);
            if let Some(index) = size.index(plane.head().into()) {
                // Capped, so that the largest shapes still give finite sums.
                weights[index] += hurts.take(64).map(|_| HURT_FACTOR).product::<f64>();
            }
        }
        size.cells().map(Coord::from).zip(weights).collect()
    }

    fn survey(chart: &Chart, generator: &mut Generator, meter: &mut Meter) -> Survey<Self> {
        let mut survey = Survey::new(chart);
        meter.share(ODDS_NODES, |meter| {
            while !survey.is_exact() && survey.refine(generator, meter).is_ok() {}
        });
        survey
    }

    fn chance(odds: &Odds, at: Coord) -> f64 {
        odds.head(at)
    }

    fn judge(chart: &Chart, odds: &Odds, _: &mut Generator) -> Scores {
        // A certain head must be bombed some time, and wastes nothing now.
        let score = |at| if is_certain(odds, at) { CERTAIN } else { promise(odds, at) };
        chart.open().iter().map(|at| (at, score(at))).collect()
    }

    fn look_ahead(
        chart: &Chart,
        survey: &Survey<Self>,
        effort: Effort,
        generator: &mut Generator,
        meter: &mut Meter,
        on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
    ) -> Scores {
        let Some(odds) = survey.odds() else { return Scores::new() };
        let planes = odds.layouts().to_f64() * chart.rules().planes() as f64;
        let nodes = match effort {
            _ if chart.open().iter().any(|at| is_certain(odds, at)) => return Scores::new(),
            Effort::Hard if planes > MOST_PLANES => return Scores::new(),
            Effort::Hard => LOOKAHEAD_NODES,
            Effort::Expert { .. } => u64::MAX,
        };
        meter.share(nodes, |meter| {
            lookahead::scores(chart.rules(), survey, effort, generator, meter, on_pass)
        })
    }
}

/// More than any [`promise`].
const CERTAIN: f64 = 2.0 + KILL_BITS;

fn is_certain(odds: &Odds, at: Coord) -> bool {
    odds.head(at) > 1.0 - 1e-9
}

fn heads(chart: &Chart, odds: &Odds) -> Scores {
    chart.open().iter().map(|at| (at, odds.head(at))).collect()
}

/// The information in a cell's answer, and the worth of its chance to kill.
fn promise(odds: &Odds, at: Coord) -> f64 {
    let chances = [odds.head(at), odds.body(at), 1.0 - odds.piece(at)];
    let entropy = |chance: f64| if chance > 0.0 { -chance * libm::log2(chance) } else { 0.0 };
    chances.map(entropy).iter().sum::<f64>() + KILL_BITS * odds.head(at)
}
