//! The patterns against a reference that tries stones on a plain position. Run it with `--lib`.

use super::shape::{MIXES, mix, mixes};
use super::{Patterns, Shape, Threat};
use crate::board::Uncounted;
use crate::{Point, PointSet, Position, Variant};
use alloc::vec::Vec;
use grid_core::{Color, Generator, Size};

/// One line through a point, with the other stones left off.
struct Line {
    position: Position,
    variant: Variant,
    centre: Point,
    points: Vec<Point>,
}

impl Line {
    fn new(whole: &Position, variant: Variant, centre: Point, step: (i8, i8)) -> Self {
        let along = (-5..=5).filter_map(|steps| centre.offset(step.0 * steps, step.1 * steps));
        let points = along.collect::<PointSet>() & PointSet::full(whole.size());
        let stones = [Color::Black, Color::White].map(|color| whole.stones(color) & points);
        let position = Position::assemble(whole.size(), stones, whole.to_move());
        Self { position, variant, centre, points: points.iter().collect() }
    }

    /// What holds after a stone of the colour on each empty point, or of the other colour.
    fn tries<T>(&mut self, own: bool, look: impl Fn(&mut Self) -> T) -> Vec<T> {
        let (before, mut seen) = (self.position.clone(), Vec::new());
        for point in self.points.clone() {
            if point != self.centre && before.is_empty(point) {
                let mover = before.to_move();
                self.position =
                    before.clone().with_to_move(if own { mover } else { mover.other() });
                self.position.put(point);
                self.position = self.position.clone().with_to_move(mover);
                seen.push(look(self));
            }
        }
        self.position = before;
        seen
    }

    fn is_five(&mut self) -> bool {
        self.position.wins(self.centre, self.variant)
    }

    fn is_four(&mut self) -> bool {
        self.tries(true, Self::is_five).contains(&true)
    }

    /// The narrow one of like shapes, and `Dead` for all below a three.
    fn shape(&mut self, depth: u8) -> Shape {
        if self.is_five() {
            Shape::Five
        } else if self.position.foul(self.centre, self.variant).is_some() {
            Shape::Foul
        } else if self.is_four() {
            let holds = !self.tries(false, Self::is_four).contains(&false);
            if holds { Shape::OpenFour } else { Shape::Four }
        } else if depth == 0 {
            Shape::Dead
        } else {
            match self.tries(true, |line| line.shape(0)) {
                next if next.contains(&Shape::OpenFour) => Shape::OpenThree,
                next if next.contains(&Shape::Four) => Shape::Three,
                _ => Shape::Dead,
            }
        }
    }
}

fn check(patterns: &Patterns) {
    let (position, variant) = (patterns.position(), patterns.variant());
    let (mover, fresh) = (position.to_move(), Patterns::new(position, variant));
    for point in position.empty() {
        let shapes = patterns.shapes(point, mover);
        for (shape, step) in shapes.into_iter().zip([(0, 1), (1, 0), (1, 1), (-1, 1)]) {
            let plain = match shape {
                Shape::WideThree => Shape::Three,
                Shape::WideOpenThree => Shape::OpenThree,
                _ if shape < Shape::Three => Shape::Dead,
                _ => shape,
            };
            let wanted = Line::new(position, variant, point, step).shape(1);
            assert_eq!(plain, wanted, "{point} {step:?} in {variant} {position}");
        }
        assert_eq!((shapes, mix(shapes)), (fresh.shapes(point, mover), patterns.mix(point, mover)));
        let Ok(is_forbidden) = patterns.is_forbidden(point, mover, &mut Uncounted);
        assert_eq!(is_forbidden, position.foul(point, variant).is_some());
    }
    for threat in [Threat::Three, Threat::Four, Threat::OpenFour, Threat::Five] {
        let makes = |&point: &Point| patterns.threat(point, mover) >= threat;
        let points: PointSet = position.empty().iter().filter(makes).collect();
        assert_eq!(patterns.points(mover, threat), points);
        assert_eq!(patterns.count(mover, threat) as usize, points.len());
    }
    assert_eq!(patterns.points(mover, Threat::Five), position.winning_points(variant));
    assert_eq!(patterns.blocks(&mut Uncounted), Ok(position.blocks(variant)), "{position}");
}

/// After any move that is no defence and no four, some legal stone makes fives that cannot be blocked.
fn check_defences(patterns: &Patterns) -> bool {
    let (position, variant) = (patterns.position(), patterns.variant());
    let is_calm = (position.threats(variant) | position.winning_points(variant)).is_empty();
    let Some(defences) = patterns.defences().filter(|_| is_calm) else { return false };
    let after = |position: &Position, point| {
        let mut next = position.clone();
        next.put(point);
        next
    };
    for point in position.moves(variant) - defences {
        let next = after(position, point);
        let wins = |attack| {
            let last = after(&next, attack);
            !last.threats(variant).is_empty() && last.blocks(variant).is_empty()
        };
        let is_four = !next.threats(variant).is_empty();
        assert!(is_four || next.moves(variant).iter().any(wins), "{point} {variant} {position}");
    }
    true
}

#[test]
fn mixes_are_numbered_in_order() {
    assert!(mixes().map(mix).eq(0..MIXES));
}

#[test]
fn the_patterns_agree_with_tried_stones_through_moves_passes_and_undos() {
    let (generator, mut defended) = (&mut Generator::new(1), 0);
    for &variant in Variant::ALL.iter().cycle().take(18) {
        let (width, height) = generator.pick([(5, 7), (9, 9), (11, 8), (26, 6), (7, 26)]).unwrap();
        let blank = Position::blank(Size::new(width, height).unwrap());
        let (mut patterns, mut earlier) = (Patterns::new(&blank, variant), Vec::new());
        for _ in 0..width * height {
            let position = patterns.position().clone();
            let quiet = position.empty() - position.winning_points(variant);
            match (generator.below(6), generator.pick(quiet)) {
                (0, _) if !earlier.is_empty() => {
                    patterns.undo();
                    assert_eq!(Some(patterns.position()), earlier.pop().as_ref());
                }
                (2.., Some(point)) => {
                    patterns.put(point);
                    earlier.push(position);
                }
                _ => patterns.pass(),
            }
            match generator.below(40) {
                0 => check(&patterns),
                1..6 => defended += usize::from(check_defences(&patterns)),
                _ => {}
            }
        }
    }
    assert!(defended > 10, "{defended}");
}
