//! Fours and threes, the points that make them and the points that stop them.

use crate::board::{Spots, Uncounted};
use crate::variant::Ban;
use crate::{Point, PointSet, Position, Variant};
use alloc::{vec, vec::Vec};
use core::cmp::Ordering;
use grid_core::Color;

/// One four or one three.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Threat {
    /// Its stones. A line such as `X-X-X-X` threatens as a three does, and has more than three.
    pub stones: PointSet,
    /// The legal points that turn a four into a win, or a three into an open four.
    pub completions: PointSet,
    /// The opponent's legal points that leave it no completion.
    pub defences: PointSet,
}

/// What one colour threatens, and what it could threaten with one more stone.
///
/// A *four* wins with one more stone. An *open four* is a line whose win no one stone can stop,
/// and a *three* becomes one with a legal stone. So a three that Renju calls false is not listed.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Threats {
    /// The fours on the board. A straight four is one, with two completions.
    pub fours: Vec<Threat>,
    /// The threes on the board.
    pub threes: Vec<Threat>,
    /// The legal points that make a four.
    pub four_points: PointSet,
    /// The legal points that make a three.
    pub three_points: PointSet,
    /// The opponent's legal points that stop every four or, if there is none, every three. It is
    /// empty if nothing threatens.
    pub defences: PointSet,
    /// The opponent's legal points that put off the threes by making a four. It is empty unless
    /// there are threes and no fours.
    pub counter_fours: PointSet,
}

impl Position {
    /// The fours and threes of a colour, whoever is to move.
    ///
    /// ```
    /// use gomoku_rules::{Color, Position, Variant};
    ///
    /// let position: Position = "g8 h8 j8 / h9 i9 / white".parse()?;
    /// let black = position.threats_of(Color::Black, Variant::Renju);
    /// assert_eq!(format!("{:?}", black.threes[0].completions), "{i8}");
    /// assert_eq!(format!("{:?}", black.defences), "{f8, i8, k8}");
    /// let white = position.threats_of(Color::White, Variant::Renju);
    /// assert_eq!(format!("{:?}", white.three_points), "{f9, g9, j9, k9}");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn threats_of(&self, color: Color, variant: Variant) -> Threats {
        let side = |color| Side { position: self.clone().with_to_move(color), variant };
        let (own, opponent) = (side(color), side(color.other()));
        let replies = opponent.position.moves(variant);
        let fours = own.threats(self.board.in_rooms::<4>(color, self.size()), replies, Side::fours);
        let threes =
            own.threats(self.board.in_rooms::<3>(color, self.size()), replies, Side::threes);
        let urgent = if fours.is_empty() { &threes } else { &fours };
        let defences = urgent.iter().map(|threat| threat.defences).reduce(|all, these| all & these);
        let has_time = fours.is_empty() && !threes.is_empty();
        Threats {
            four_points: own.four_points(),
            three_points: own.three_points(),
            defences: defences.unwrap_or_default(),
            counter_fours: if has_time { opponent.four_points() } else { PointSet::new() },
            fours,
            threes,
        }
    }
}

/// A position as the side to move sees it, however many stones it is given.
struct Side {
    position: Position,
    variant: Variant,
}

/// The stones of each threat that a point completes.
type Completed = fn(&Side, Point) -> Vec<PointSet>;

impl Side {
    fn with(&self, point: Point, color: Color) -> Self {
        let mut position = self.position.clone().with_to_move(color);
        position.put(point);
        Self { position: position.with_to_move(self.color()), variant: self.variant }
    }

    fn color(&self) -> Color {
        self.position.to_move()
    }

    fn wins(&self, point: Point) -> bool {
        self.position.wins(point, self.variant)
    }

    fn is_legal(&self, point: Point) -> bool {
        self.position.is_empty(point) && self.position.foul(point, self.variant).is_none()
    }

    fn threats(&self, points: PointSet, replies: PointSet, completed: Completed) -> Vec<Threat> {
        let mut threats: Vec<Threat> = Vec::new();
        for point in points {
            for stones in completed(self, point) {
                let holds = |reply| {
                    let left = completed(&self.with(reply, self.color().other()), point);
                    left.iter().any(|&left| !(left & stones).is_empty())
                };
                let near = replies & self.bearing_on(point);
                let defences = near.iter().filter(|&reply| !holds(reply)).collect();
                // Where an overline wins, one completion may take in a stone that another leaves out.
                let is_same = |known: &&mut Threat| {
                    (known.stones - stones).is_empty() || (stones - known.stones).is_empty()
                };
                match threats.iter_mut().find(is_same) {
                    Some(known) => {
                        known.completions.insert(point);
                        known.stones = known.stones & stones;
                        known.defences = known.defences & defences;
                    }
                    None => threats.push(Threat {
                        stones,
                        completions: [point].into_iter().collect(),
                        defences,
                    }),
                }
            }
        }
        threats
    }

    /// The points where a stone could change what a point makes, or whether it is legal.
    fn bearing_on(&self, point: Point) -> PointSet {
        let Ok(points) =
            self.position.board.bearing_on(point, self.color(), self.variant, &mut Uncounted);
        points
    }

    fn fours(&self, point: Point) -> Vec<PointSet> {
        if !self.wins(point) {
            return vec![];
        }
        let after = self.with(point, self.color());
        let runs = after.position.winning_lines(point, self.variant);
        runs.map(|run| run.stones().filter(|&stone| stone != point).collect()).collect()
    }

    fn threes(&self, point: Point) -> Vec<PointSet> {
        let lines = self.position.star(point, self.variant).five_points().lanes();
        let threes: Vec<_> = lines.into_iter().filter_map(|line| self.three(point, line)).collect();
        let five_spoils = self.variant.terms(self.color()).ban == Ban::ThreesAndFours;
        let is_real = || self.is_legal(point) && !(five_spoils && self.wins(point));
        if !threes.is_empty() && is_real() { threes } else { vec![] }
    }

    /// The stones that become an open four with a point, if its `fives` along one line make one.
    fn three(&self, point: Point, fives: Spots) -> Option<PointSet> {
        let first = fives.points(point).next().filter(|_| fives.has_several())?;
        if !self.position.is_empty(point) || self.completes_towards(point, first) {
            return None;
        }
        let after = self.with(point, self.color());
        // The run that each five would make, unless it is there to be made already.
        let run = |side: &Self, five| side.fours(five).into_iter().find(|run| run.contains(point));
        let fives = || fives.points(point).filter(|&five| !self.completes_towards(five, point));
        let survives = |block| {
            let blocked = after.with(block, self.color().other());
            fives().any(|five| run(&blocked, five).is_some())
        };
        let runs = || fives().filter_map(|five| run(&after, five));
        let shared = runs().reduce(|all, run| all & run).filter(|_| fives().all(survives))?;
        let mut stones =
            if shared.len() >= 4 { shared } else { runs().fold(shared, |all, run| all | run) };
        stones.remove(point);
        Some(stones)
    }

    /// Whether a point wins already on the line that it shares with another.
    fn completes_towards(&self, five: Point, other: Point) -> bool {
        let towards =
            |point: Point| [point.row().cmp(&five.row()), point.column().cmp(&five.column())];
        let is_in_line = |stone| {
            [towards(other), towards(other).map(Ordering::reverse)].contains(&towards(stone))
        };
        self.fours(five).iter().any(|run| run.iter().any(is_in_line))
    }

    fn four_points(&self) -> PointSet {
        let makes_four = |&point: &Point| {
            let mut fives = self.position.star(point, self.variant).five_points().points(point);
            fives.any(|five| !self.completes_towards(five, point)) && self.is_legal(point)
        };
        let points = self.position.board.in_rooms::<3>(self.color(), self.position.size());
        points.iter().filter(makes_four).collect()
    }

    fn three_points(&self) -> PointSet {
        let makes_three = |&point: &Point| {
            let after = self.with(point, self.color());
            // A stone that only lengthens the overline that a three would make adds no three.
            let is_new = |next| {
                let made = after.threes(next).into_iter().find(|stones| stones.contains(point));
                made.is_some_and(|made| {
                    self.threes(next).iter().all(|&old| (old & made).is_empty())
                })
            };
            Spots::AROUND.points(point).any(is_new) && self.is_legal(point)
        };
        let points = self.position.board.in_rooms::<2>(self.color(), self.position.size());
        points.iter().filter(makes_three).collect()
    }
}
