//! The runs that win.

use crate::board::STEPS;
use crate::{Point, PointSet, Position, Rules, Variant};
use grid_core::Color;

/// One unbroken run of stones that wins, for an app to strike through.
///
/// ```
/// use gomoku_rules::{Position, Variant};
///
/// let cross: Position = "f8 g8 h8 i8 j8 h4 h5 h6 h7 /".parse()?;
/// let lines = cross.winning_lines("h8".parse()?, Variant::Renju);
/// let ends: Vec<_> = lines.map(|line| line.ends()).collect();
/// assert_eq!(format!("{ends:?}"), "[[f8, j8], [h4, h8]]");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WinningLine {
    ends: [Point; 2],
}

impl WinningLine {
    /// Its first and last stone: from the left, or upwards in a column.
    pub const fn ends(self) -> [Point; 2] {
        self.ends
    }

    /// Its stones, from the first end to the last.
    pub fn stones(self) -> impl Iterator<Item = Point> + Clone {
        let [first, last] = self.ends;
        let (rows, columns) =
            (last.row().cmp(&first.row()) as i8, last.column().cmp(&first.column()) as i8);
        (0..=first.distance(last) as i8)
            .filter_map(move |steps| first.offset(rows * steps, columns * steps))
    }
}

impl Position {
    /// Each winning run through a stone: across, up, along the rising diagonal and along the
    /// falling one. See [`WinningLine`] for an example.
    pub fn winning_lines(
        &self,
        point: Point,
        variant: Variant,
    ) -> impl Iterator<Item = WinningLine> + use<'_> {
        let runs = |color| {
            let steps = self.board.star(point, color, variant).winning_steps();
            steps.map(move |step| self.run(point, color, step))
        };
        self.get(point).map(runs).into_iter().flatten()
    }

    /// The run through a point along a step, with a stone of the colour imagined on it.
    fn run(&self, point: Point, color: Color, (rows, columns): (i8, i8)) -> WinningLine {
        let end = |rows, columns| {
            let ray = core::iter::successors(Some(point), |from| from.offset(rows, columns));
            ray.skip(1).take_while(|&next| self.get(next) == Some(color)).last().unwrap_or(point)
        };
        WinningLine { ends: [end(-rows, -columns), end(rows, columns)] }
    }

    /// The stones of all the [`winning_lines`](Self::winning_lines) through a stone, as one set.
    ///
    /// ```
    /// use gomoku_rules::{Position, Variant};
    ///
    /// let six: Position = "e8 f8 g8 h8 i8 j8 /".parse()?;
    /// assert_eq!(six.winning_line("h8".parse()?, Variant::Freestyle).len(), 6);
    /// assert!(six.winning_line("h8".parse()?, Variant::Standard).is_empty());
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn winning_line(&self, point: Point, variant: Variant) -> PointSet {
        self.winning_lines(point, variant).flat_map(WinningLine::stones).collect()
    }
}

impl Rules {
    /// The runs that a stone of the colour on a point wins by, at any length. It need not be there yet.
    pub(crate) fn winning_lines(
        self,
        position: &Position,
        point: Point,
        color: Color,
    ) -> impl Iterator<Item = WinningLine> {
        let (star, length) = (position.board.star(point, color, self.variant()), self.length());
        // The star sees only fives, and knows what blocks one in Caro.
        let may_win = move |step: &_| length != 5 || star.winning_steps().any(|won| won == *step);
        let wins = move |line: &WinningLine| {
            let stones = line.ends[0].distance(line.ends[1]) + 1;
            stones == length || stones > length && self.variant().overline_wins(color)
        };
        STEPS
            .into_iter()
            .filter(may_win)
            .map(move |step| position.run(point, color, step))
            .filter(wins)
    }

    /// A stone that is part of a winning run, if any is.
    pub(crate) fn winning_stone(self, position: &Position) -> Option<Point> {
        let stones = position.stones(Color::Black) | position.stones(Color::White);
        let wins = |&stone: &Point| {
            position.get(stone).is_some_and(|color| self.wins(position, stone, color))
        };
        stones.into_iter().find(wins)
    }

    /// Whether a stone of the colour on a point wins, at any length.
    #[inline(never)]
    pub(crate) fn wins(self, position: &Position, point: Point, color: Color) -> bool {
        self.winning_lines(position, point, color).next().is_some()
    }
}
