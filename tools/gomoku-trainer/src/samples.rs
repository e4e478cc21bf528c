//! The positions of a game as the network sees them, with what it should say of each.

use crate::games::Played;
use crate::network::{self, Danger, FAR, FIRST_TELLING_MIX, SCORE_UNIT};
use crate::shape::{Arm, LineRules, MIXES, Shape, mix};
use gomoku_rules::{Point, Variant};
use std::collections::HashMap;

const SIDE: usize = 15;
const STEPS: [(isize, isize); 4] = [(0, 1), (1, 0), (1, 1), (-1, 1)];
/// The share of a position's label that comes from the next one's, as in TD(λ).
const LAMBDA: f32 = 0.7;

/// A role and a mix, as `role * MIXES + mix`.
pub type Kind = u16;

pub struct Sample {
    pub role: usize,
    /// How many points there are of each kind, for the side to move and for the other.
    pub counts: [Box<[(Kind, u8)]>; 2],
    /// The mover's chance of winning.
    pub chance: f32,
    pub danger: Danger,
    /// The moves to choose from, with the chosen one first. There are none if all lose.
    pub moves: Box<[Move]>,
}

pub struct Move {
    pub kinds: [Kind; 2],
    pub offsets: [u8; 2],
}

pub fn logistic(odds: f32) -> f32 {
    1.0 / (1.0 + (-odds).exp())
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
        let roles = [0, 1].map(|side| network::role(restricts(side), restricts(1 - side)));
        let mut board = Board::new(tables, roles);

        let mut chances = vec![0.0; game.moves.len()];
        for (index, (_, score)) in game.moves.iter().enumerate().rev() {
            let own = logistic(score.unwrap_or(0) as f32 / SCORE_UNIT);
            let later = chances.get(index + 1).map_or(own, |chance| 1.0 - chance);
            let is_decided = !(0.001..0.999).contains(&own);
            chances[index] = if is_decided { own } else { own + LAMBDA * (later - own) };
        }
        let mut samples = Vec::new();
        for (&(point, score), chance) in game.moves.iter().zip(chances) {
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
    spots: Vec<Spot>,
    stones: Vec<usize>,
}

fn index(point: Point) -> usize {
    usize::from(point.row()) * SIDE + usize::from(point.column())
}

fn step(from: usize, (rows, columns): (isize, isize), steps: isize) -> Option<usize> {
    let moved = |at: usize, by| at.checked_add_signed(by * steps).filter(|&at| at < SIDE);
    Some(moved(from / SIDE, rows)? * SIDE + moved(from % SIDE, columns)?)
}

fn apart(one: usize, other: usize) -> [u8; 2] {
    [(one / SIDE).abs_diff(other / SIDE), (one % SIDE).abs_diff(other % SIDE)].map(|gap| gap as u8)
}

impl<'a> Board<'a> {
    fn new(tables: &'a [(LineRules, Vec<Shape>); 2], roles: [usize; 2]) -> Self {
        let blank =
            Spot { stone: None, shapes: [[Shape::Dead; 4]; 2], mixes: [0; 2], is_near: false };
        let mut board = Self { tables, roles, spots: vec![blank; SIDE * SIDE], stones: Vec::new() };
        (0..4 * SIDE * SIDE).for_each(|line| board.revise(line / 4, line % 4));
        board
    }

    fn put(&mut self, point: Point) {
        let at = index(point);
        self.spots[at].stone = Some(self.stones.len() % 2);
        self.stones.push(at);
        for (direction, &way) in STEPS.iter().enumerate() {
            (-5..=5)
                .filter_map(|steps| step(at, way, steps))
                .for_each(|at| self.revise(at, direction));
        }
        for (other, spot) in self.spots.iter_mut().enumerate() {
            spot.is_near |= apart(at, other).iter().all(|&gap| gap <= 2);
        }
    }

    fn revise(&mut self, at: usize, direction: usize) {
        let usable = [-1, 1].map(|sign| {
            let ray =
                (0..5).filter_map(|bit| Some((bit, step(at, STEPS[direction], sign * (bit + 1))?)));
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
        let (mover, chosen) = (self.stones.len() % 2, index(chosen));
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
        let counts = sides.map(|side| {
            let telling = empty().filter(|(_, spot)| spot.mixes[side] >= FIRST_TELLING_MIX);
            let mut kinds: Vec<Kind> = telling.map(|(_, spot)| kind(spot, side)).collect();
            kinds.sort_unstable();
            kinds.chunk_by(Kind::eq).map(|alike| (alike[0], alike.len() as u8)).collect()
        });
        // Against an open three the search tries only points where a side could make a four.
        let is_tried = |spot: &Spot| match danger {
            Danger::OpenFour => {
                spot.shapes.as_flattened().iter().any(|&shape| shape >= Shape::Four)
            }
            _ => spot.is_near,
        };
        let others = empty().filter(|&(at, spot)| at != chosen && is_tried(spot)).map(|(at, _)| at);
        let moves = [chosen].into_iter().chain(others).filter(|_| chance > 0.001).map(|at| Move {
            kinds: sides.map(|side| kind(&self.spots[at], side)),
            offsets: [0, 1].map(|age| {
                let gaps = self.stones.iter().nth_back(age).map(|&stone| apart(stone, at));
                gaps.map_or(FAR, |[rows, columns]| network::offset(rows, columns)) as u8
            }),
        });
        Some(Sample { role: self.roles[mover], counts, chance, danger, moves: moves.collect() })
    }
}
