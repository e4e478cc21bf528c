//! The flags that limit a search.

use crate::output::watched;
use grid_games::{Allowance, Budget, Level, Limits, Millis};
use std::time::Instant;

// A doc comment here would replace each program's own in `--help`.
#[allow(missing_docs)]
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, clap::Args)]
pub struct LimitFlags {
    /// Look at most so many moves ahead
    #[arg(long, global = true, value_name = "D", value_parser = clap::value_parser!(u32).range(1..))]
    pub depth: Option<u32>,
    /// Spend at most so many nodes on a move or a position
    #[arg(long, global = true, value_name = "N")]
    pub nodes: Option<u64>,
    /// Spend at most so many milliseconds on a move or a position [default without a limit: 1000 for analysis and the expert]
    #[arg(long, global = true, value_name = "MS")]
    pub time: Option<u64>,
    /// Threads for one search [default: every core for solve, analyze and review without --nodes or --depth, and otherwise one]
    #[arg(long, global = true, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=256))]
    pub threads: Option<u16>,
}

impl LimitFlags {
    /// These limits, or one second if none is given: for work that would otherwise not end.
    #[must_use]
    pub fn or_a_second(self) -> Self {
        self.for_level(Level::Expert)
    }

    /// These limits, or so many nodes if none is given.
    #[must_use]
    pub fn or_nodes(self, nodes: u64) -> Self {
        if self.is_limited() { self } else { Self { nodes: Some(nodes), ..self } }
    }

    /// Whether there is a depth, a number of nodes or a time.
    pub fn is_limited(self) -> bool {
        Self { threads: None, ..self } != Self::default()
    }

    /// These limits with every core, unless they ask for an answer that can be repeated.
    #[must_use]
    pub fn or_every_core(self) -> Self {
        let cores =
            std::thread::available_parallelism().map_or(1, |cores| cores.get().min(256) as u16);
        let usual = (self.depth.is_none() && self.nodes.is_none()).then_some(cores);
        Self { threads: self.threads.or(usual), ..self }
    }

    /// The number of threads.
    pub fn threads(self) -> usize {
        self.threads.unwrap_or(1).into()
    }

    /// These limits, or for the expert one second if none is given.
    #[must_use]
    pub fn for_level(self, level: Level) -> Self {
        Self { time: self.allowance().for_level(level).time.map(|time| time.0), ..self }
    }

    /// The limits of a search that begins now.
    pub fn start(self) -> Limits<'static> {
        self.start_until(|| false)
    }

    /// The limits of a search that begins now, and also stops once `is_cancelled` holds.
    pub fn start_until<'a>(self, is_cancelled: impl Fn() -> bool + 'a) -> Limits<'a> {
        let begun = Instant::now();
        self.allowance().limits(move || (!is_cancelled()).then(|| begun.elapsed().into()))
    }

    /// The budget of a solver that begins now. Without a limit it is the usual one, and shows its progress.
    pub fn budget_or(self, usual: Budget<'static>) -> Budget<'static> {
        let begun = Instant::now();
        match self.is_limited() {
            true => self.allowance().budget(move || Some(begun.elapsed().into())),
            false => watched(usual.with_threads(self.threads())),
        }
    }

    fn allowance(self) -> Allowance {
        let mut allowance = Allowance::default();
        (allowance.depth, allowance.nodes) = (self.depth, self.nodes);
        allowance.time = self.time.map(Millis);
        allowance.threads = Some(self.threads());
        allowance
    }
}
