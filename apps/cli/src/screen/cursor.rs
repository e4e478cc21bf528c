//! Pointing at a cell, or typing it.

use super::Input;
use grid_core::{Cell, Direction, Size};
use ratatui::crossterm::event::KeyCode;

/// The cell that the player points at, and the text that they are typing.
#[derive(Clone, Debug)]
pub struct Cursor {
    size: Size,
    /// The cell.
    pub cell: Cell,
    /// The text.
    pub typed: String,
}

impl Cursor {
    /// A cursor near the centre.
    pub fn new(size: Size) -> Self {
        let cell = Cell::new((size.height() - 1) / 2, (size.width() - 1) / 2).unwrap_or_default();
        Self { size, cell, typed: String::new() }
    }

    /// What to show after the prompt.
    pub fn echo(&self) -> String {
        if self.typed.is_empty() { String::new() } else { format!(" > {}", self.typed) }
    }

    /// Takes moving and typing, for which it returns `Idle`. Enter becomes the typed text or a
    /// click on the cell. Anything else comes back as it is.
    pub fn filter(&mut self, input: Input) -> Input {
        let step = |direction| self.size.step(self.cell, direction).unwrap_or(self.cell);
        match input {
            Input::Key(KeyCode::Up) => self.cell = step(Direction::Up),
            Input::Key(KeyCode::Down) => self.cell = step(Direction::Down),
            Input::Key(KeyCode::Left) => self.cell = step(Direction::Left),
            Input::Key(KeyCode::Right) => self.cell = step(Direction::Right),
            Input::Hover(cell) => self.cell = cell,
            Input::Click(cell) => {
                (self.cell, self.typed) = (cell, String::new());
                return input;
            }
            Input::Key(KeyCode::Enter | KeyCode::Char(' ')) if self.typed.is_empty() => {
                return Input::Click(self.cell);
            }
            Input::Key(KeyCode::Enter) => return Input::Text(std::mem::take(&mut self.typed)),
            Input::Key(KeyCode::Backspace) if !self.typed.is_empty() => _ = self.typed.pop(),
            Input::Key(KeyCode::Esc) if !self.typed.is_empty() => self.typed.clear(),
            Input::Key(KeyCode::Char(c)) if c.is_alphanumeric() || !self.typed.is_empty() => {
                self.typed.extend((self.typed.len() < 20).then_some(c));
            }
            other => return other,
        }
        Input::Idle
    }
}
