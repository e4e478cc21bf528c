//! The positions of a game as the network sees them, with what it should say of each.

use crate::games::Played;
use crate::network::{self, Danger, FAR, FIRST_TELLING_MIX, Groups, SCORE_UNIT};
use crate::shape::{Arm, LineRules, MIXES, Shape, mix};
use gomoku_rules::{Point, Variant};
use std::collections::HashMap;

const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];
/// The share of a position's label that comes from the next one's, as in TD(λ).
const LAMBDA: f32 = 0.82;
/// Once a game is decided, only so many more positions are taken from it.
const DECIDED_POSITIONS: usize = 6;

/// A role and a mix, as `role * MIXES + mix`.
pub type Kind = u16;

pub struct Sample {
    pub role: usize,
    pub groups: Groups,
    /// The empty points that add to a sum, or are near a stone.
    pub points: Box<[Empty]>,
    /// The mover's chance of winning.
    pub chance: f32,
    pub danger: Danger,
    /// The chosen move among the points, unless all lose.
    pub chosen: Option<usize>,
}

/// Each pair has the mover's first.
pub struct Empty {
    pub row: u8,
    pub column: u8,
    pub kinds: [Kind; 2],
    pub shapes: [[Shape; 4]; 2],
    /// From the last stone and from the one before, if the search would try this move.
    pub offsets: Option<[u8; 2]>,
}

pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
}

fn is_decided(chance: f32) -> bool {
    !(0.001..0.999).contains(&chance)
}

/// Keeps each variant's tables of shapes.
#[derive(Default)]
pub struct Reader(HashMap<Variant, [(LineRules, Vec<Shape>); 2]>);

impl Reader {
    pub fn samples(&mut self, game: &Played) -> Vec<Sample> {
        let variant = game.rules.variant();
        let tables =
            self.0.entry(variant).or_insert_with(|| [0, 1].map(|side| table(variant, side)));
        let restricts = |side| variant == Variant::Omok || (variant, side) == (Variant::Renju, 0);
        let is_caro = tables[0].0.ends_can_be_blocked;
        let roles = [0, 1].map(|side| network::role(restricts(side), restricts(1 - side), is_caro));
        let mut board = Board::new(tables, roles, game.rules.size().width().into());

        let mut chances = vec![0.0; game.moves.len()];
        for (index, (_, score)) in game.moves.iter().enumerate().rev() {
            let own = logistic(score.unwrap_or(0) as f32 / SCORE_UNIT);
            let later = chances.get(index + 1).map_or(own, |chance| 1.0 - chance);
            chances[index] = if is_decided(own) { own } else { own + LAMBDA * (later - own) };
        }
        let mut samples = Vec::new();
        let decided =
            chances.iter().rposition(|&chance| !is_decided(chance)).map_or(0, |last| last + 1);
        for (&(point, score), chance) in
            game.moves.iter().zip(chances).take(decided + DECIDED_POSITIONS)
        {
            samples.extend(score.and_then(|_| board.sample(point, chance)));
            board.put(point);
        }
        samples
    }
}

fn table(variant: Variant, side: usize) -> (LineRules, Vec<Shape>) {
    let rules = LineRules {
        overline_wins: matches!(
            (variant, side),
            (Variant::Freestyle | Variant::CaroOverline, _) | (Variant::Renju, 1)
        ),
        ends_can_be_blocked: matches!(variant, Variant::Caro | Variant::CaroOverline),
        has_fouls: (variant, side) == (Variant::Renju, 0),
    };
    let mut shapes = vec![Shape::Dead; Arm::COUNT * Arm::COUNT];
    rules.tabulate(&mut shapes);
    (rules, shapes)
}

#[derive(Clone, Copy)]
struct Spot {
    stone: Option<usize>,
    shapes: [[Shape; 4]; 2],
    mixes: [usize; 2],
    is_near: bool,
}

struct Board<'a> {
    tables: &'a [(LineRules, Vec<Shape>); 2],
    roles: [usize; 2],
    side: usize,
    spots: Vec<Spot>,
    stones: Vec<usize>,
}

impl<'a> Board<'a> {
    fn new(tables: &'a [(LineRules, Vec<Shape>); 2], roles: [usize; 2], side: usize) -> Self {
        let blank =
            Spot { stone: None, shapes: [[Shape::Dead; 4]; 2], mixes: [0; 2], is_near: false };
        let spots = vec![blank; side * side];
        let mut board = Self { tables, roles, side, spots, stones: Vec::new() };
        (0..4 * side * side).for_each(|line| board.revise(line / 4, line % 4));
        board
    }

    fn index(&self, point: Point) -> usize {
        usize::from(point.row()) * self.side + usize::from(point.column())
    }

    fn step(&self, from: usize, (rows, columns): (isize, isize), steps: isize) -> Option<usize> {
        let side = self.side;
        let moved = |at: usize, by| at.checked_add_signed(by * steps).filter(|&at| at < side);
        Some(moved(from / side, rows)? * side + moved(from % side, columns)?)
    }

    fn apart(&self, one: usize, other: usize) -> [u8; 2] {
        let side = self.side;
        [(one / side).abs_diff(other / side), (one % side).abs_diff(other % side)]
            .map(|gap| gap as u8)
    }

    fn put(&mut self, point: Point) {
        let at = self.index(point);
        self.spots[at].stone = Some(self.stones.len() % 2);
        self.stones.push(at);
        for (direction, &way) in STEPS.iter().enumerate() {
            for steps in -5..=5 {
                if let Some(at) = self.step(at, way, steps) {
                    self.revise(at, direction);
                }
            }
        }
        for other in 0..self.spots.len() {
            self.spots[other].is_near |= self.apart(at, other).iter().all(|&gap| gap <= 2);
        }
    }

    fn revise(&mut self, at: usize, direction: usize) {
        let usable = [-1, 1].map(|sign| {
            let ray = (0..5)
                .filter_map(|bit| Some((bit, self.step(at, STEPS[direction], sign * (bit + 1))?)));
            ray.fold([0, 0], |bits: [u8; 2], (bit, at)| {
                [0, 1].map(|side| {
                    bits[side] | u8::from(self.spots[at].stone != Some(1 - side)) << bit
                })
            })
        });
        for (side, (rules, shapes)) in self.tables.iter().enumerate() {
            let [left, right] =
                usable.map(|bits| Arm::new(bits[side], bits[1 - side], *rules).index());
            let spot = &mut self.spots[at];
            spot.shapes[side][direction] = shapes[left * Arm::COUNT + right];
            spot.mixes[side] = mix(spot.shapes[side]);
        }
    }

    /// None if a five must be blocked, since the search then asks the network nothing.
    fn sample(&self, chosen: Point, chance: f32) -> Option<Sample> {
        let (mover, chosen) = (self.stones.len() % 2, self.index(chosen));
        let sides = [mover, 1 - mover];
        let kind = |spot: &Spot, side: usize| (self.roles[side] * MIXES + spot.mixes[side]) as Kind;
        let empty = || self.spots.iter().enumerate().filter(|(_, spot)| spot.stone.is_none());
        let mut danger = Danger::None;
        for (_, spot) in empty().filter(|(_, spot)| spot.is_near) {
            let shapes = spot.shapes[1 - mover];
            let count = |wanted| shapes.iter().filter(|&&shape| shape == wanted).count();
            let fours = count(Shape::Four) + count(Shape::OpenFour);
            let threes = shapes.iter().filter(|shape| shape.is_open_three()).count();
            match danger {
                _ if count(Shape::Five) > 0 => return None,
                _ if count(Shape::Foul) > 0 || fours > 1 && self.tables[1 - mover].0.has_fouls => {}
                _ if fours + count(Shape::OpenFour) > 1 => danger = Danger::OpenFour,
                Danger::None if fours + threes > 1 => danger = Danger::Fork,
                _ => {}
            }
        }
        // Against an open three the search tries only points where a side could make a four.
        let is_tried = |spot: &Spot| match danger {
            Danger::OpenFour => {
                spot.shapes.as_flattened().iter().any(|&shape| shape >= Shape::Four)
            }
            _ => spot.is_near,
        };
        let counts =
            |spot: &Spot| spot.is_near || spot.mixes.iter().any(|&mix| mix >= FIRST_TELLING_MIX);
        let kept = || empty().filter(|&(at, spot)| at == chosen || counts(spot));
        let offset = |at: usize, age: usize| {
            let gaps = self.stones.iter().nth_back(age).map(|&stone| self.apart(stone, at));
            gaps.map_or(FAR, |[rows, columns]| network::offset(rows, columns)) as u8
        };
        let points = kept().map(|(at, spot)| Empty {
            row: (at / self.side) as u8,
            column: (at % self.side) as u8,
            kinds: sides.map(|side| kind(spot, side)),
            shapes: sides.map(|side| spot.shapes[side]),
            offsets: (at == chosen || is_tried(spot)).then(|| [0, 1].map(|age| offset(at, age))),
        });
        Some(Sample {
            role: self.roles[mover],
            groups: Groups { side: self.side as u8 },
            points: points.collect(),
            chance,
            danger,
            chosen: kept().position(|(at, _)| at == chosen).filter(|_| chance > 0.001),
        })
    }
}
