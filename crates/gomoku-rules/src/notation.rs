//! Positions as text.

use crate::{Point, PointSet, Position, Rules, SetupError};
use alloc::vec::Vec;
use core::{fmt, str::FromStr};
use grid_core::text::{self, ParseError};
use grid_core::{Color, Diagram, Size};

impl Position {
    /// Reads `black stones / white stones / side to move / size`. Without the last two, black is
    /// to move and the board has the given size. [`str::parse`] gives it 15×15.
    ///
    /// ```
    /// use gomoku_rules::{Position, Size};
    ///
    /// let position = Position::parse("T20, a1 / k10", Size::new(20, 20)?)?;
    /// assert_eq!(position.to_string(), "a1 t20 / k10 / black / 20x20");
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the text has another form, a point is off the board or given twice, or no board has its size.
    pub fn parse(input: &str, size: Size) -> Result<Self, SetupError> {
        let clean = text::normalize(input);
        let parts: Vec<&str> = clean.splitn(5, '/').map(str::trim).collect();
        let [black, white, ref rest @ ..] = parts[..] else { return Err(shapeless(input)) };
        let (side, size) = match *rest {
            [] => ("", size),
            [side] => (side, size),
            [side, size] => (side, size.parse()?),
            _ => return Err(shapeless(input)),
        };
        let to_move = if side.is_empty() { Color::Black } else { side.parse()? };
        Self::new(size, stones(black)?, stones(white)?, to_move)
    }

    #[cfg(any(feature = "formats", feature = "serde"))]
    pub(crate) fn diagram(&self) -> Diagram {
        Diagram::new(self.size(), |cell| self.get(Point::from_cell(cell, self.size())?))
    }

    #[cfg(any(feature = "formats", feature = "serde"))]
    pub(crate) fn from_diagram(diagram: &Diagram, to_move: Color) -> Result<Self, SetupError> {
        let stones = |color| {
            let own = diagram.pieces().filter(|piece| piece.1 == color);
            own.filter_map(|(cell, _)| Point::from_cell(cell, diagram.size())).collect()
        };
        Self::new(diagram.size(), stones(Color::Black), stones(Color::White), to_move)
    }

    /// Draws the board, with `mark` giving the character of each empty point.
    pub(crate) fn draw(
        &self,
        f: &mut fmt::Formatter<'_>,
        mark: impl Fn(Point) -> char,
    ) -> fmt::Result {
        let size = self.size();
        let content =
            |point| self.get(point).map_or(mark(point), |color| Diagram::mark(Some(color)));
        let content = |cell| Point::from_cell(cell, size).map_or(' ', content);
        text::picture(
            f,
            size,
            |column| char::from(b'a' + column),
            |row| size.height() - row,
            content,
        )
    }
}

fn shapeless(input: &str) -> SetupError {
    ParseError::new(input, "a position such as h8 h9 / i8 i9 / black").into()
}

fn stones(list: &str) -> Result<PointSet, SetupError> {
    let mut stones = PointSet::new();
    for word in text::moves(list, &[]) {
        let point = word.parse()?;
        if stones.contains(point) {
            return Err(SetupError::Overlap(point));
        }
        stones.insert(point);
    }
    Ok(stones)
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            return self.draw(f, |_| Diagram::mark(None));
        }
        for color in [Color::Black, Color::White] {
            self.stones(color).iter().try_for_each(|point| write!(f, "{point} "))?;
            f.write_str("/ ")?;
        }
        write!(f, "{}", self.to_move())?;
        if self.size() != Rules::default().size() {
            write!(f, " / {}", self.size())?;
        }
        Ok(())
    }
}

impl fmt::Debug for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Position({self})")
    }
}

impl FromStr for Position {
    type Err = SetupError;

    fn from_str(input: &str) -> Result<Self, SetupError> {
        Self::parse(input, Rules::default().size())
    }
}
