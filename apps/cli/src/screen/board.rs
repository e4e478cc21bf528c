//! Drawing one board.

use super::{Input, Targets};
use grid_core::{Cell, Size};
use grid_games::snapshot::Surface;
use ratatui::buffer::Buffer;
use ratatui::layout::{Position, Rect};
use ratatui::style::{Color, Style};

/// Brackets around a cell, which show without colour. A later kind is drawn over an earlier one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Frame {
    /// Part of the winning line.
    Win,
    /// The last move.
    Last,
    /// Where the player points.
    Cursor,
}

/// What a cell shows.
#[derive(Clone, Copy, Debug)]
pub struct Glyph {
    symbol: char,
    /// The symbol where there are no colours.
    plain: char,
    style: Style,
}

impl Glyph {
    /// An empty cell.
    pub const EMPTY: Self = Self { symbol: '·', plain: '·', style: Style::new() };

    /// A symbol in one of the 256 terminal colours.
    pub const fn new(symbol: char, color: u8) -> Self {
        Self { symbol, plain: symbol, style: Style::new().fg(Color::Indexed(color)) }
    }

    /// A disc or a stone in a terminal colour. Without colours, white is a ring.
    pub const fn stone(side: grid_core::Color, color: u8) -> Self {
        Self { plain: Self::stone_symbol(side), ..Self::new('●', color) }
    }

    const fn stone_symbol(side: grid_core::Color) -> char {
        if matches!(side, grid_core::Color::Black) { '●' } else { '○' }
    }

    /// The same on a background of its own.
    #[must_use]
    pub const fn on(self, color: u8) -> Self {
        Self { style: self.style.bg(Color::Indexed(color)), ..self }
    }
}

/// The terminal colour for odds from `0`, the lowest, to `9`.
pub fn heat_color(digit: char) -> u8 {
    [255, 230, 230, 229, 228, 227, 226, 220, 214, 208][digit.to_digit(10).unwrap_or(0) as usize]
}

/// A board with its labels.
#[derive(Clone, Debug)]
pub struct Board {
    /// A heading, or nothing.
    pub title: String,
    /// Its size.
    pub size: Size,
    /// What it is made of.
    pub surface: Surface,
    /// Whether pieces are hidden on it. Its marks have backgrounds, and need wider cells.
    pub is_sheet: bool,
    /// The label of each column.
    pub columns: Vec<String>,
    /// The label of each row, from the top.
    pub rows: Vec<String>,
    /// Its cells, row by row.
    pub glyphs: Vec<Glyph>,
    /// The cells in brackets.
    pub frames: Vec<(Frame, Cell)>,
}

/// The columns and rows of the screen that a cell takes. A character is about twice as high as it
/// is wide, so stones are evenly spaced at 2×1 and at 4×2.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Scale(u16, u16);

const MARGIN: u16 = 3;

impl Board {
    /// The largest first.
    pub(super) fn scales(&self) -> [Scale; 2] {
        [Scale(4, 2), if self.is_sheet { Scale(3, 1) } else { Scale(2, 1) }]
    }

    fn field(&self, Scale(across, down): Scale) -> (u16, u16) {
        (
            u16::from(self.size.width()) * across + u16::from(across != 3),
            u16::from(self.size.height()) * down + down - 1,
        )
    }

    fn heading_rows(&self) -> u16 {
        1 + u16::from(!self.title.is_empty())
    }

    /// The columns and rows that it takes with its labels.
    pub(super) fn extent(&self, scale: Scale) -> (u16, u16) {
        let (width, height) = self.field(scale);
        (MARGIN + width, self.heading_rows() + height)
    }

    pub(super) fn draw(
        &self,
        buffer: &mut Buffer,
        corner: Position,
        scale: Scale,
        color: bool,
    ) -> Targets {
        let (Scale(across, down), (width, height)) = (scale, self.field(scale));
        let field = Rect::new(corner.x + MARGIN, corner.y + self.heading_rows(), width, height);
        let centre = |cell: Cell| {
            (
                field.x + u16::from(cell.column()) * across + across / 2,
                field.y + u16::from(cell.row()) * down + down - 1,
            )
        };
        let (paper, ink, accent) = match self.surface {
            Surface::Felt => (28, 22, 226),
            Surface::Wood => (179, 94, 19),
            Surface::Sea => (74, 31, 17),
            Surface::Sky => (153, 110, 19),
            _ => (249, 243, 19),
        };
        buffer.set_style(field, Style::new().bg(Color::Indexed(paper)).fg(Color::Indexed(ink)));
        if down == 2 {
            rule(buffer, field);
        }
        buffer.set_string(field.x, corner.y, &self.title, Style::new().bold());
        let mut targets = Vec::new();
        for (cell, glyph) in self.size.cells().zip(&self.glyphs) {
            let (x, y) = centre(cell);
            let label = &self.columns[usize::from(cell.column())];
            buffer.set_string(x, field.y - 1, label, Style::new());
            buffer.set_string(
                corner.x,
                y,
                format!("{:>2}", self.rows[usize::from(cell.row())]),
                Style::new(),
            );
            buffer.set_style(Rect::new(x - 1, y, 3, 1), Style { fg: None, ..glyph.style });
            let symbol = if color { glyph.symbol } else { glyph.plain };
            buffer[(x, y)]
                .set_char(if down == 2 && symbol == '·' { ' ' } else { symbol })
                .set_style(glyph.style);
            targets
                .push((Rect::new(x - u16::from(across > 2), y, across, down), Input::Click(cell)));
        }
        let mut frames = self.frames.clone();
        frames.sort();
        for (frame, cell) in frames {
            let Some(Glyph { style, .. }) = self.size.index(cell).map(|index| self.glyphs[index])
            else {
                continue;
            };
            // On a background of its own, only the cell's own ink is sure to show.
            let ink = style.bg.and(style.fg).unwrap_or(Color::Indexed(accent));
            let ((x, y), brackets) =
                (centre(cell), [['*', '*'], ['(', ')'], ['[', ']']][frame as usize]);
            for (x, bracket) in [x - 1, x + 1].into_iter().zip(brackets) {
                buffer[(x, y)].set_char(bracket).set_style(Style::new().fg(ink).bold());
            }
        }
        targets
    }
}

/// Draws the lines between cells of 4×2.
fn rule(buffer: &mut Buffer, field: Rect) {
    let part =
        |offset: u16, length: u16| usize::from(offset > 0) + usize::from(offset == length - 1);
    for place in field.positions() {
        let (x, y) = (place.x - field.x, place.y - field.y);
        buffer[place].set_char(match (x % 4, y % 2) {
            (0, 0) => [['┌', '┬', '┐'], ['├', '┼', '┤'], ['└', '┴', '┘']][part(y, field.height)]
                [part(x, field.width)],
            (0, _) => '│',
            (_, 0) => '─',
            _ => ' ',
        });
    }
}
