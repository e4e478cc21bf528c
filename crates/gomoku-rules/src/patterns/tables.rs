//! The look-ups from the stones round a point to its shapes and its threat.

use super::shape::{Arm, LineRules, MIXES, Shape, mix, mixes};
use crate::variant::{Ban, Variant};
use alloc::{boxed::Box, vec, vec::Vec};
use grid_core::Color;

/// The most that a stone would threaten. Its threes may be false, and it may be forbidden for
/// making two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Threat {
    /// Also an occupied point, and a forbidden overline or double four.
    None,
    Three,
    DoubleThree,
    Four,
    FourThree,
    /// Or two fours.
    OpenFour,
    Five,
}

/// A point's mix in 12 bits, whether it may be forbidden, and its threat.
#[derive(Clone, Copy, Default)]
pub(super) struct Summary(u16);

impl Summary {
    fn new(shapes: [Shape; 4], has_fouls: bool) -> Self {
        let count = |wanted: fn(Shape) -> bool| shapes.into_iter().filter(|&s| wanted(s)).count();
        let fours = count(|shape| matches!(shape, Shape::Four | Shape::OpenFour));
        let threes = count(Shape::is_open_three);
        let is_foul = shapes.contains(&Shape::Foul) || has_fouls && fours > 1;
        let threat = match (fours, threes) {
            _ if shapes.contains(&Shape::Five) => Threat::Five,
            _ if is_foul => Threat::None,
            _ if fours > 1 || shapes.contains(&Shape::OpenFour) => Threat::OpenFour,
            (1, 0) => Threat::Four,
            (1, _) => Threat::FourThree,
            (_, 0) => Threat::None,
            (_, 1) => Threat::Three,
            _ => Threat::DoubleThree,
        };
        let is_suspect = threat != Threat::Five && (is_foul || threes > 1);
        Self(mix(shapes) as u16 | u16::from(is_suspect) << 12 | (threat as u16) << 13)
    }

    #[inline(always)]
    pub(super) fn mix(self) -> usize {
        usize::from(self.0 & 0xfff)
    }

    #[inline(always)]
    pub(super) fn is_suspect(self) -> bool {
        self.0 >> 12 & 1 != 0
    }

    /// The threat's number.
    #[inline(always)]
    pub(super) fn rank(self) -> u8 {
        (self.0 >> 13) as u8
    }

    #[inline(always)]
    pub(super) fn threat(self) -> Threat {
        use Threat::*;
        [None, Three, DoubleThree, Four, FourThree, OpenFour, Five, Five][usize::from(self.rank())]
    }
}

/// The shapes of a point for one colour, four bits a direction.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Shapes(u16);

impl Shapes {
    #[inline(always)]
    pub(super) fn with(self, direction: usize, shape: Shape) -> Self {
        Self(self.0 & !(15 << (4 * direction)) | (shape as u16) << (4 * direction))
    }

    /// For each direction, a byte of this shape and then the other.
    #[inline(always)]
    pub(super) fn beside(self, other: Self) -> [u8; 4] {
        let [a, c] = ((self.0 & 0x0f0f) << 4 | other.0 & 0x0f0f).to_le_bytes();
        let [b, d] = (self.0 & 0xf0f0 | (other.0 & 0xf0f0) >> 4).to_le_bytes();
        [a, b, c, d]
    }

    #[inline(always)]
    pub(super) fn all(self) -> [Shape; 4] {
        [0, 4, 8, 12].map(|shift| Shape::ALL[usize::from(self.0 >> shift & 15).min(14)])
    }
}

/// Room for each pair of arms, and for each pair of unordered pairs of shapes.
const SQUARE: usize = 128 * 128;

const PAIR_COUNT: usize = 120;

/// The number of two shapes in either order, by their byte.
const PAIRS: [u8; 256] = {
    let (mut pairs, mut byte) = ([0; 256], 0);
    while byte < 256 {
        let (a, b) = (byte / 16, byte % 16);
        let (low, high) = if a < b { (a, b) } else { (b, a) };
        pairs[byte] = (high * (high + 1) / 2 + low) as u8;
        byte += 1;
    }
    pairs
};

#[derive(Clone)]
pub(super) struct Tables {
    /// By the five points before a point, and by those after it: each colour's part of the index
    /// of its shape, black's in the low half.
    arms: Box<[u32; 2048]>,
    shapes: Box<[Shape; 2 * SQUARE]>,
    marks: Box<[Summary; 2 * SQUARE]>,
}

/// An array that never lies on the stack.
pub(crate) fn boxed<T: Clone, const N: usize>(value: T) -> Box<[T; N]> {
    let Ok(array) = vec![value; N].try_into() else { unreachable!("it has that length") };
    array
}

fn line_rules(variant: Variant, color: Color) -> LineRules {
    LineRules {
        overline_wins: variant.overline_wins(color),
        ends_can_be_blocked: variant.ends_can_be_blocked(),
        has_fouls: variant.terms(color).ban == Ban::ThreesAndFours,
    }
}

impl Tables {
    pub(super) fn new(variant: Variant) -> Self {
        let rules = [Color::Black, Color::White].map(|color| line_rules(variant, color));
        let mut tables =
            Self { arms: boxed(0), shapes: boxed(Shape::Dead), marks: boxed(Summary::default()) };
        for (index, arms) in tables.arms.iter_mut().enumerate() {
            let (is_after, points) = (index >= 1024, index % 1024);
            let usable = |color: usize| {
                let place = |step: usize| if is_after { step } else { 4 - step };
                (0..5).map(|step| ((points >> (2 * place(step) + color) & 1) << step) as u8).sum()
            };
            let usable: [u8; 2] = [usable(0), usable(1)];
            let arm = |color: usize| Arm::new(usable[color], usable[1 - color], rules[color]);
            let both = arm(0).index() | arm(1).index() << 16;
            *arms = (if is_after { both } else { both * Arm::COUNT }) as u32;
        }
        tables.fill(0, rules[0]);
        if rules[0] == rules[1] {
            tables.shapes.copy_within(..SQUARE, SQUARE);
            tables.marks.copy_within(..SQUARE, SQUARE);
        } else {
            tables.fill(SQUARE, rules[1]);
        }
        tables
    }

    fn fill(&mut self, start: usize, rules: LineRules) {
        rules.tabulate(&mut self.shapes[start..]);
        let mut marks = Vec::with_capacity(MIXES);
        mixes().for_each(|shapes| marks.push(Summary::new(shapes, rules.has_fouls)));
        for (mark, shapes) in marks.into_iter().zip(mixes()) {
            let [a, b, c, d] = shapes.map(|shape| shape as usize);
            for pairs in [[a, b, c, d], [a, c, b, d], [a, d, b, c]] {
                let [one, two] =
                    [0, 2].map(|at| usize::from(PAIRS[pairs[at] * 16 + pairs[at + 1]]));
                self.marks[start + one * PAIR_COUNT + two] = mark;
                self.marks[start + two * PAIR_COUNT + one] = mark;
            }
        }
    }

    /// Each colour's shape at the middle one of eleven points, of two bits each.
    #[inline(always)]
    pub(super) fn shapes(&self, window: u64) -> [Shape; 2] {
        let both =
            self.arms[window as usize % 1024] | self.arms[1024 + (window >> 12) as usize % 1024];
        [self.shapes[both as usize % SQUARE], self.shapes[SQUARE + (both >> 16) as usize % SQUARE]]
    }

    #[inline(always)]
    pub(super) fn mark(&self, color: usize, shapes: Shapes) -> Summary {
        let [one, two] = shapes.0.to_le_bytes().map(|byte| usize::from(PAIRS[usize::from(byte)]));
        self.marks[color * SQUARE + (one * PAIR_COUNT + two) % SQUARE]
    }
}
