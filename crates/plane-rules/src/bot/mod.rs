//! How the bots aim.
//!
//! The hard level ranks cells by the entropy of the answer plus 1.25 times the chance of a kill. It
//! plays the best 10 to 20 out by that rule, searches two bombs deep once 8,000 layouts are left,
//! and solves sets of ten or fewer exactly. Above 70,000 three-plane layouts it goes by the ranking
//! alone.
//!
//! The expert plays out as many layouts as its memory holds. Each pass tries half as many cells
//! again at each bomb and looks one bomb deeper, with a transposition table. Neither level counts
//! on what a kill may reveal.

mod lookahead;
mod styles;
mod transpositions;
mod waste;

use crate::{Chart, Coord, Generator, Rules};
use core::ops::ControlFlow;
use grid_core::Meter;
use grid_core::hidden::{Chances, Effort, Hiding, Scores, Survey, Tactics};

/// What the chance of a kill is worth, in bits of information. It comes from self-play.
const KILL_BITS: f64 = 1.25;
/// The share of opponents who are expected to place their planes uniformly.
const UNIFORM_OPPONENTS: f64 = 0.5;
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
    fn hiding(&self) -> Hiding {
        styles::hiding()
    }

    fn expected(&self) -> Hiding {
        styles::hiding().doubted(UNIFORM_OPPONENTS)
    }

    fn easy(chart: &Chart) -> Scores {
        chart.placements().map(|plane| (plane.head(), 1.0)).collect()
    }

    fn medium(
        chart: &Chart,
        expected: &Hiding,
        generator: &mut Generator,
        meter: &mut Meter,
    ) -> Scores {
        let chances = Self::survey(chart, generator, meter).chances().expecting(chart, expected);
        chart.open().iter().map(|at| (at, chances.head(at))).collect()
    }

    fn survey(chart: &Chart, generator: &mut Generator, meter: &mut Meter) -> Survey<Self> {
        let mut survey = Survey::new(chart);
        meter.share(ODDS_NODES, |meter| {
            while !survey.is_exact() && survey.refine(generator, meter).is_ok() {}
        });
        survey
    }

    fn judge(chart: &Chart, chances: &Chances<Rules>, _: &mut Generator) -> Scores {
        // A certain head must be bombed some time, and wastes nothing now.
        let score = |at| if is_certain(chances, at) { CERTAIN } else { promise(chances, at) };
        chart.open().iter().map(|at| (at, score(at))).collect()
    }

    fn look_ahead(
        chart: &Chart,
        survey: &Survey<Self>,
        _: &Chances<Self>,
        effort: Effort,
        generator: &mut Generator,
        meter: &mut Meter,
        on_pass: &mut dyn FnMut(&Scores, u64) -> ControlFlow<()>,
    ) -> Scores {
        let Some(odds) = survey.odds() else { return Scores::new() };
        let planes = odds.layouts().to_f64() * chart.rules().planes() as f64;
        let nodes = match effort {
            _ if chart.open().iter().any(|at| is_certain(odds.chances(), at)) => {
                return Scores::new();
            }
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

fn is_certain(chances: &Chances<Rules>, at: Coord) -> bool {
    chances.head(at) > 1.0 - 1e-9
}

/// The information in a cell's answer, and the worth of its chance to kill.
fn promise(chances: &Chances<Rules>, at: Coord) -> f64 {
    let answers = [chances.head(at), chances.body(at), 1.0 - chances.piece(at)];
    let entropy = |chance: f64| if chance > 0.0 { -chance * libm::log2(chance) } else { 0.0 };
    answers.map(entropy).iter().sum::<f64>() + KILL_BITS * chances.head(at)
}
