//! Orders functions so that each resembles those just before it.

use std::collections::{BTreeMap, VecDeque};

/// Likeness is measured in runs of so many bytes.
const RUN: usize = 6;
/// A run in more functions than this is always within reach, and tells nothing.
const COMMON: usize = 400;
/// How far back a function is compared, in bytes.
const WINDOW: usize = 20_000;

/// The places of `bodies` in a new order, which begins with the places in `leading`.
pub fn by_likeness(bodies: &[Vec<u8>], leading: &[usize]) -> Vec<usize> {
    let mut window = Window::new(bodies);
    let mut left =
        [leading.to_vec(), (0..bodies.len()).filter(|place| !leading.contains(place)).collect()];
    let mut order = Vec::new();
    for left in &mut left {
        while let Some(best) = (0..left.len()).max_by_key(|&at| window.likeness(left[at])) {
            let place = left.swap_remove(best);
            window.push(place);
            order.push(place);
        }
    }
    order
}

/// The latest functions, and how much of every function is found in them.
struct Window<'a> {
    bodies: &'a [Vec<u8>],
    latest: VecDeque<usize>,
    bytes: usize,
    runs: Vec<Run>,
    /// By function, its runs, and the weight of those that are in the window.
    runs_of: Vec<Vec<usize>>,
    found: Vec<i64>,
}

struct Run {
    functions: Vec<usize>,
    /// How many of them are in the window.
    present: i64,
}

impl<'a> Window<'a> {
    fn new(bodies: &'a [Vec<u8>]) -> Self {
        let mut holders = BTreeMap::<_, Vec<_>>::new();
        for (place, body) in bodies.iter().enumerate() {
            for run in body.windows(RUN) {
                let functions = holders.entry(run).or_default();
                if functions.last() != Some(&place) {
                    functions.push(place);
                }
            }
        }
        let telling =
            holders.into_values().filter(|functions| (2..=COMMON).contains(&functions.len()));
        let runs: Vec<_> = telling.map(|functions| Run { functions, present: 0 }).collect();
        let mut runs_of = vec![Vec::new(); bodies.len()];
        for (number, run) in runs.iter().enumerate() {
            run.functions.iter().for_each(|&place| runs_of[place].push(number));
        }
        Self {
            bodies,
            latest: VecDeque::new(),
            bytes: 0,
            runs,
            runs_of,
            found: vec![0; bodies.len()],
        }
    }

    /// The added length keeps the shortest functions from always going first.
    fn likeness(&self, place: usize) -> i64 {
        self.found[place] / (self.bodies[place].len() as i64 + 20)
    }

    fn push(&mut self, place: usize) {
        self.latest.push_back(place);
        self.bytes += self.bodies[place].len();
        self.count(place, 1);
        while self.bytes > WINDOW
            && self.latest.len() > 1
            && let Some(oldest) = self.latest.pop_front()
        {
            self.bytes -= self.bodies[oldest].len();
            self.count(oldest, -1);
        }
    }

    fn count(&mut self, place: usize, change: i64) {
        for &number in &self.runs_of[place] {
            let run = &mut self.runs[number];
            run.present += change;
            if run.present == change.max(0) {
                // A rare run counts for more.
                let weight = (1e6 / (run.functions.len() as f64).powf(0.3)) as i64;
                run.functions.iter().for_each(|&other| self.found[other] += change * weight);
            }
        }
    }
}
