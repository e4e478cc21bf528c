//! The full-screen shell. Each screen describes a [`Page`], and a [`Device`] shows it.

mod board;
mod cursor;
mod dialogs;
mod menu;
mod page;
mod placing;
mod play;
mod scene;
mod script;
mod thinking;
mod tty;

pub use board::{Board, Frame, Glyph, heat_color};
pub use cursor::Cursor;
pub use page::{Button, Page};
pub use scene::heat_digit;
pub use script::{Script, Step};
pub use tty::Tty;
pub(crate) use {menu::menu, placing::place, play::play};

use anyhow::Result;
use grid_core::Cell;
use ratatui::crossterm::event::{
    Event, KeyCode, KeyEventKind, KeyModifiers, MouseButton, MouseEventKind,
};
use ratatui::layout::Rect;

/// What follows a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Next {
    /// Another game.
    Again,
    /// The end of the program.
    Leave,
}

/// What the player did.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    /// Nothing, for a twentieth of a second.
    Idle,
    /// A key.
    Key(KeyCode),
    /// A click on a cell of the last board.
    Click(Cell),
    /// The mouse moved onto a cell of the last board.
    Hover(Cell),
    /// A button that stands for this text.
    Text(String),
    /// The right mouse button or the wheel.
    Turn,
    /// Ctrl-C, or a signal.
    Quit,
}

/// A screen with a keyboard and a mouse.
pub trait Device: std::fmt::Debug {
    /// Shows a page, and waits a moment for input.
    fn exchange(&mut self, page: &Page) -> Result<Input>;
}

/// The places on a drawn page that answer a click.
type Targets = Vec<(Rect, Input)>;

fn interpret(event: &Event, targets: &Targets) -> Input {
    match event {
        Event::Key(key) if key.kind == KeyEventKind::Release => Input::Idle,
        // Windows reports AltGr, which types `$` or `<` on many keyboards, as Control with Alt.
        Event::Key(key)
            if key.modifiers & (KeyModifiers::CONTROL | KeyModifiers::ALT)
                == KeyModifiers::CONTROL =>
        {
            match key.code {
                KeyCode::Char('c' | 'd') => Input::Quit,
                KeyCode::Char('s') => Input::Text("save".into()),
                KeyCode::Char('z') => Input::Text("undo".into()),
                KeyCode::Char('y') => Input::Text("redo".into()),
                _ => Input::Idle,
            }
        }
        Event::Key(key) => Input::Key(key.code),
        Event::Mouse(mouse) => {
            let target =
                targets.iter().find(|(area, _)| area.contains((mouse.column, mouse.row).into()));
            match (mouse.kind, target) {
                (MouseEventKind::Down(MouseButton::Left), Some((_, input))) => input.clone(),
                (MouseEventKind::Moved, Some((_, Input::Click(cell)))) => Input::Hover(*cell),
                (
                    MouseEventKind::Down(MouseButton::Right)
                    | MouseEventKind::ScrollUp
                    | MouseEventKind::ScrollDown,
                    _,
                ) => Input::Turn,
                _ => Input::Idle,
            }
        }
        _ => Input::Idle,
    }
}
