//! The runs that win.

use crate::{Point, PointSet, Position, Variant};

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

    /// Its five or more stones, from the first end to the last.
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
        let end = move |rows, columns| {
            let ray = core::iter::successors(Some(point), |from| from.offset(rows, columns));
            ray.take_while(|&next| self.get(next) == self.get(point)).last().unwrap_or(point)
        };
        let star = self.get(point).map(|color| self.board.star(point, color, variant));
        let steps = star.into_iter().flat_map(|star| star.winning_steps());
        steps.map(move |(rows, columns)| WinningLine {
            ends: [end(-rows, -columns), end(rows, columns)],
        })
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
