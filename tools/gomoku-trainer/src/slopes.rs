//! The network's losses on a position, and their slopes: the cross-entropy of the winner and of the
//! chosen move.

use crate::network::{self, *};
use crate::row::{
    HALF, ZERO, add, back, dot, forward, gated, positive, product, scaled, sum, swapped,
};
use crate::samples::{Empty, Kind, Sample, logistic};
use crate::shape::{MIXES, mixes};
use std::array::from_fn;

/// How much the chosen move counts beside the winner.
pub const MOVE_SHARE: f32 = 0.1;
/// A move whose error is smaller teaches too little to be worth the time.
const SLIGHT: f32 = 1e-5;

/// The work on a batch of positions.
pub struct Batch<'a> {
    weights: &'a [Row],
    slopes: Vec<Row>,
    shapes: Vec<[usize; 4]>,
    /// The kinds of point that it has met, and where each is among them.
    met: Vec<Met>,
    places: Vec<Option<u16>>,
    /// The sum of each group of the position in hand, and its slopes.
    sums: Vec<Row>,
    of_sums: Vec<Row>,
}

struct Met {
    kind: usize,
    hidden: [Row; HIDDEN],
    features: [Row; FEATURES],
    slopes: [Row; FEATURES],
}

/// What the network makes of a position.
pub struct Judged {
    totals: [Row; SUMMED],
    first: Row,
    second: Row,
    focus: Row,
    pub odds: f32,
}

impl<'a> Batch<'a> {
    pub fn new(weights: &'a [Row]) -> Self {
        let shapes = mixes().map(|mix| mix.map(|shape| shape as usize)).collect();
        let (slopes, places) = (vec![ZERO; ROWS], vec![None; ROLES * MIXES]);
        Self {
            weights,
            slopes,
            shapes,
            met: Vec::new(),
            places,
            sums: Vec::new(),
            of_sums: Vec::new(),
        }
    }

    fn meet(&mut self, kind: Kind) {
        let kind = usize::from(kind);
        self.places[kind].get_or_insert_with(|| {
            let mix = (kind % MIXES, self.shapes[kind % MIXES]);
            let (hidden, features) = network::point(self.weights, kind / MIXES, mix);
            self.met.push(Met { kind, hidden, features, slopes: [ZERO; FEATURES] });
            self.met.len() as u16 - 1
        });
    }

    #[inline(always)]
    fn places_of(&self, point: &Empty) -> [usize; 2] {
        point.kinds.map(|kind| self.places[usize::from(kind)].unwrap_or_default().into())
    }

    /// Both colours' feature, with the mover's channels first.
    #[inline(always)]
    fn joined(&self, [own, other]: [usize; 2], feature: usize) -> Row {
        sum(&self.met[own].features[feature], &swapped(&self.met[other].features[feature]))
    }

    pub fn judge(&mut self, sample: &Sample) -> Judged {
        let (weights, groups, mut totals) = (self.weights, sample.groups, [ZERO; SUMMED]);
        let floor =
            |kind: usize| from_fn(|channel| weights[FLOORS.start][kind * HALF + channel % HALF]);
        self.sums.clear();
        self.sums.resize(groups.lines(), floor(0));
        self.sums.resize(groups.count(), floor(1));
        for point in &sample.points {
            point.kinds.into_iter().for_each(|kind| self.meet(kind));
            let places = self.places_of(point);
            add(&mut totals[0], &positive(&self.joined(places, 0)));
            for (feature, members) in (1..).zip(groups.of(point.row, point.column)) {
                let row = self.joined(places, feature);
                members.into_iter().for_each(|group| add(&mut self.sums[usize::from(group)], &row));
            }
        }
        for (group, row) in self.sums.iter_mut().enumerate() {
            *row = positive(row);
            add(&mut totals[1 + usize::from(group >= groups.lines())], row);
        }
        let first =
            forward(&weights[FIRST], totals.as_flattened(), weights[FIRST_BIAS][sample.role]);
        let first = positive(&first);
        let second = positive(&forward(&weights[SECOND], &first, weights[SECOND_BIAS.start]));
        let focus = forward(&weights[FOCUS], &first, weights[FOCUS_BIAS][sample.danger as usize]);
        let odds = dot(&first, &weights[ODDS][0]) + dot(&second, &weights[ODDS][1]);
        Judged { totals, first, second, focus, odds }
    }

    /// What a move of the position in hand has.
    #[inline(never)]
    fn traits(&self, groups: Groups, point: &Empty, offsets: [u8; 2]) -> Row {
        let [own, other] = self.places_of(point).map(|place| &self.met[place].features);
        let mut traits = sum(&own[SUMMED], &other[SUMMED + 1]);
        nearness(offsets).into_iter().for_each(|row| add(&mut traits, &self.weights[row]));
        for (line, [own, other]) in gates(groups, point) {
            let gate = sum(&self.weights[own], &self.weights[other]);
            add(&mut traits, &product(&self.sums[line], &gate));
        }
        positive(&traits)
    }

    /// The prior of each point of the position in hand that is a move to try.
    fn priors(&self, sample: &Sample, judged: &Judged) -> Vec<Option<f32>> {
        let prior = |point: &Empty| {
            Some(dot(&self.traits(sample.groups, point, point.offsets?), &judged.focus))
        };
        sample.points.iter().map(prior).collect()
    }

    /// Adds a position's slopes, and returns its losses on the winner and the move.
    pub fn add(&mut self, sample: &Sample) -> [f32; 2] {
        let (weights, judged) = (self.weights, self.judge(sample));
        self.of_sums.clear();
        self.of_sums.resize(self.sums.len(), ZERO);
        let (loss, of_focus) = self.choice(sample, &judged);

        let Judged { totals, first, second, odds, .. } = judged;
        let (error, slopes) = (logistic(odds) - sample.chance, &mut self.slopes);
        network::add(&mut slopes[ODDS], &[first, second], error);
        let of_second = gated(&scaled(&weights[ODDS][1], error), &second);
        let (mut of_first, mut of_totals) = (scaled(&weights[ODDS][0], error), [ZERO; SUMMED]);
        add(&mut slopes[SECOND_BIAS.start], &of_second);
        back(&weights[SECOND], &first, &of_second, (&mut slopes[SECOND], &mut of_first));
        add(&mut slopes[FOCUS_BIAS][sample.danger as usize], &of_focus);
        back(&weights[FOCUS], &first, &of_focus, (&mut slopes[FOCUS], &mut of_first));
        let of_first = gated(&of_first, &first);
        add(&mut slopes[FIRST_BIAS][sample.role], &of_first);
        let of_layer = (&mut slopes[FIRST], of_totals.as_flattened_mut());
        back(&weights[FIRST], totals.as_flattened(), &of_first, of_layer);
        self.spread(sample, &of_totals);
        [odds.max(0.0) + (-odds.abs()).exp().ln_1p() - sample.chance * odds, loss]
    }

    /// The loss on the chosen move, and the slopes of the focus.
    fn choice(&mut self, sample: &Sample, judged: &Judged) -> (f32, Row) {
        let Some(chosen) = sample.chosen else { return (0.0, ZERO) };
        let priors = self.priors(sample, judged);
        let highest = priors.iter().flatten().copied().fold(f32::MIN, f32::max);
        let odds =
            |prior: Option<f32>| prior.map_or(0.0, |prior| (prior - highest).max(-40.0).exp());
        let odds: Vec<_> = priors.into_iter().map(odds).collect();
        let (total, mut of_focus) = (odds.iter().sum::<f32>(), ZERO);
        for (index, point) in sample.points.iter().enumerate() {
            let error = MOVE_SHARE * (odds[index] / total - f32::from(index == chosen));
            let Some(offsets) = point.offsets.filter(|_| error.abs() > SLIGHT) else { continue };
            let traits = self.traits(sample.groups, point, offsets);
            add(&mut of_focus, &scaled(&traits, error));
            let slope = gated(&scaled(&judged.focus, error), &traits);
            for (feature, place) in (SUMMED..).zip(self.places_of(point)) {
                add(&mut self.met[place].slopes[feature], &slope);
            }
            nearness(offsets).into_iter().for_each(|row| add(&mut self.slopes[row], &slope));
            for (line, gates) in gates(sample.groups, point) {
                for gate in gates {
                    add(&mut self.of_sums[line], &product(&slope, &self.weights[gate]));
                    add(&mut self.slopes[gate], &product(&slope, &self.sums[line]));
                }
            }
        }
        ((total / odds[chosen]).ln(), of_focus)
    }

    /// Hands the slopes of the totals back to the groups, and on to the points' features.
    fn spread(&mut self, sample: &Sample, of_totals: &[Row; SUMMED]) {
        let mut of_floors = [ZERO; 2];
        for (group, (slope, row)) in self.of_sums.iter_mut().zip(&self.sums).enumerate() {
            let kind = usize::from(group >= sample.groups.lines());
            *slope = gated(&sum(slope, &of_totals[1 + kind]), row);
            add(&mut of_floors[kind], slope);
        }
        let of_floors = of_floors.map(|row| sum(&row, &swapped(&row)));
        add(&mut self.slopes[FLOORS.start], &from_fn(|channel| of_floors[channel / HALF][channel]));
        for point in &sample.points {
            let places @ [own, other] = self.places_of(point);
            let mut slopes = [gated(&of_totals[0], &self.joined(places, 0)), ZERO, ZERO];
            for (slope, members) in
                slopes[1..].iter_mut().zip(sample.groups.of(point.row, point.column))
            {
                members.into_iter().for_each(|group| add(slope, &self.of_sums[usize::from(group)]));
            }
            for (feature, slope) in slopes.iter().enumerate() {
                add(&mut self.met[own].slopes[feature], slope);
                add(&mut self.met[other].slopes[feature], &swapped(slope));
            }
        }
    }

    /// The slopes of all the weights.
    pub fn finish(mut self) -> Vec<Row> {
        for Met { kind, hidden, mut slopes, .. } in self.met {
            if kind % MIXES < FIRST_TELLING_MIX {
                slopes[..SUMMED].fill(ZERO);
            }
            let mut of_hidden = [ZERO; HIDDEN];
            for (index, &unit) in
                hidden.as_flattened().iter().enumerate().filter(|&(_, &unit)| unit > 0.0)
            {
                let start = POINT_OUT.start + index * FEATURES;
                network::add(&mut self.slopes[start..], &slopes, unit);
                let terms = slopes.iter().zip(&self.weights[start..]);
                of_hidden.as_flattened_mut()[index] =
                    terms.map(|(slope, row)| dot(slope, row)).sum();
            }
            for shape in self.shapes[kind % MIXES] {
                for start in network::shape_rows(kind / MIXES, shape) {
                    network::add(&mut self.slopes[start..], &of_hidden, 1.0);
                }
            }
        }
        self.slopes
    }
}

fn nearness(offsets: [u8; 2]) -> [usize; 2] {
    from_fn(|age| NEARNESS.start + age * OFFSETS + usize::from(offsets[age]))
}

/// Each line of a point, with the rows of its two gates.
#[inline(always)]
fn gates(groups: Groups, point: &Empty) -> [(usize, [usize; 2]); 4] {
    let [lines, _] = groups.of(point.row, point.column);
    let gate =
        |side: usize, way: usize| GATES.start + side * SHAPES + point.shapes[side][way] as usize;
    from_fn(|way| (lines[way].into(), [gate(0, way), gate(1, way)]))
}
