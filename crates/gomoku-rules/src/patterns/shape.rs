//! What a stone makes along one line, and what its four lines make together.
//!
//! The trainer includes this file, so it uses nothing else of the crate.

/// What a stone would make along one line. A shape is named for the best that one more stone
/// turns it into, and is *wide* if more points than usual do that.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Shape {
    /// It can never be part of a win.
    Dead,
    One,
    OpenOne,
    Two,
    OpenTwo,
    WideTwo,
    WidestTwo,
    Three,
    WideThree,
    OpenThree,
    WideOpenThree,
    Four,
    /// No one stone stops it from becoming five.
    OpenFour,
    Five,
    /// An overline or two fours, where those are forbidden.
    Foul,
}

impl Shape {
    pub(crate) const ALL: [Self; 15] = {
        use Shape::*;
        [
            Dead,
            One,
            OpenOne,
            Two,
            OpenTwo,
            WideTwo,
            WidestTwo,
            Three,
            WideThree,
            OpenThree,
            WideOpenThree,
            Four,
            OpenFour,
            Five,
            Foul,
        ]
    };

    #[inline]
    pub(crate) fn is_open_three(self) -> bool {
        matches!(self, Self::OpenThree | Self::WideOpenThree)
    }
}

/// How many mixes there are. A *mix* is the number of a point's four shapes in any order.
pub(crate) const MIXES: usize = 3060;

/// The rank of the sorted shapes in the combinatorial number system. Four dead lines are 0.
pub(crate) fn mix(shapes: [Shape; 4]) -> usize {
    let mut sorted = shapes.map(|shape| shape as usize);
    for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
        (sorted[low], sorted[high]) =
            (sorted[low].min(sorted[high]), sorted[low].max(sorted[high]));
    }
    let [a, b, c, d] = sorted;
    a + b * (b + 1) / 2 + c * (c + 1) * (c + 2) / 6 + d * (d + 1) * (d + 2) * (d + 3) / 24
}

/// The shapes of each mix, in order.
pub(crate) fn mixes() -> impl Iterator<Item = [Shape; 4]> {
    let up_to = |most: Shape| Shape::ALL.into_iter().take(most as usize + 1);
    up_to(Shape::Foul).flat_map(move |d| {
        up_to(d).flat_map(move |c| up_to(c).flat_map(move |b| up_to(b).map(move |a| [a, b, c, d])))
    })
}

/// What a variant says about one colour's lines.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) struct LineRules {
    pub(crate) overline_wins: bool,
    /// Whether a five between two opposing stones is void.
    pub(crate) ends_can_be_blocked: bool,
    /// Whether overlines and double fours are forbidden.
    pub(crate) has_fouls: bool,
}

/// The five points to one side of a stone, as far as they matter: a bit for each own stone,
/// nearest first, then a set bit where the room ends, and [`Self::BLOCKED`].
#[derive(Clone, Copy)]
pub(crate) struct Arm(u8);

impl Arm {
    /// The room ends at an opposing stone, in a variant where that is not the same as the edge.
    const BLOCKED: u8 = 64;
    pub(crate) const COUNT: usize = 128;

    /// From a bit for each of five points, nearest first, that the colour and its opponent can use:
    /// empty ones and their own stones.
    pub(crate) fn new(mine: u8, theirs: u8, rules: LineRules) -> Self {
        let end = 1 << mine.trailing_ones().min(5);
        let is_blocked = rules.ends_can_be_blocked && theirs & end & 31 != 0;
        Self(!theirs & (end - 1) | end | if is_blocked { Self::BLOCKED } else { 0 })
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }

    fn room(self) -> u32 {
        (self.0 & !Self::BLOCKED).ilog2()
    }

    /// The stones that follow without a gap.
    fn run(self) -> u32 {
        self.0.trailing_ones().min(self.room())
    }

    fn run_is_blocked(self) -> bool {
        self.0 & Self::BLOCKED != 0 && self.run() == self.room()
    }

    fn gaps(self) -> impl Iterator<Item = u8> {
        (0..self.room()).map(|step| 1 << step).filter(move |gap| self.0 & gap == 0)
    }
}

/// The lines that one more stone makes.
fn changed(
    [left, right]: [Arm; 2],
    change: impl Fn(u8, u8) -> u8 + Copy,
) -> impl Iterator<Item = [Arm; 2]> {
    let lefts = left.gaps().map(move |gap| [Arm(change(left.0, gap)), right]);
    lefts.chain(right.gaps().map(move |gap| [left, Arm(change(right.0, gap))]))
}

fn grown(line: [Arm; 2]) -> impl Iterator<Item = [Arm; 2]> {
    changed(line, |arm, gap| arm | gap)
}

impl LineRules {
    /// Fills in the shape of each pair of arms, at `left * Arm::COUNT + right`. An own stone raises
    /// an arm's number, so going down finds every shape after those that it can become.
    pub(crate) fn tabulate(self, table: &mut [Shape]) {
        let last = if self.ends_can_be_blocked { 127 } else { 63 };
        let arms = || (1..=last).rev().filter(|&arm| arm != Arm::BLOCKED).map(Arm);
        let index = |[left, right]: [Arm; 2]| left.index() * Arm::COUNT + right.index();
        for left in arms() {
            for right in arms().take_while(|right| right.0 >= left.0) {
                let mut next = [0; Shape::ALL.len()];
                grown([left, right]).for_each(|line| next[table[index(line)] as usize] += 1);
                let shape = self.shape([left, right], next);
                (table[index([left, right])], table[index([right, left])]) = (shape, shape);
            }
        }
    }

    /// `next` counts the points at which one more stone makes each shape.
    fn shape(self, line: [Arm; 2], next: [u8; 15]) -> Shape {
        use Shape::*;
        let run = line[0].run() + 1 + line[1].run();
        let [_, _, _, two, a, b, c, three, wide, open, wide_open, four, open_four, five, _] = next;
        match () {
            _ if self.wins(line) => Five,
            _ if self.has_fouls && (run > 5 || five > 1 && run != 4) => Foul,
            _ if five > 1 && !self.far_end_stops(line) => OpenFour,
            _ if five > 0 => Four,
            _ if open_four > 0 => [OpenThree, WideOpenThree][usize::from(open_four > 1)],
            _ if four > 0 => [Three, WideThree][usize::from(four > 2)],
            _ if open + wide_open > 3 => WidestTwo,
            _ if open + wide_open > 0 => [OpenTwo, WideTwo][usize::from(open + wide_open > 2)],
            _ if three + wide > 0 => Two,
            _ if a + b + c > 0 => OpenOne,
            _ if two > 0 => One,
            _ => Dead,
        }
    }

    fn wins(self, [left, right]: [Arm; 2]) -> bool {
        match left.run() + 1 + right.run() {
            5 => !(left.run_is_blocked() && right.run_is_blocked()),
            run => run > 5 && self.overline_wins,
        }
    }

    /// Whether one stone stops several fives, by taking the point of one and the end of another.
    fn far_end_stops(self, line: [Arm; 2]) -> bool {
        let mut blocked = changed(line, |arm, gap| arm & (gap - 1) | gap | Arm::BLOCKED);
        self.ends_can_be_blocked && blocked.any(|line| !grown(line).any(|line| self.wins(line)))
    }
}
