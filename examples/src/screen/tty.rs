//! The real terminal.

use super::{Device, Input, Page, interpret};
use anyhow::Result;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture};
use ratatui::crossterm::execute;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{io, sync::Arc, time::Duration};

/// The terminal in full-screen mode. It is restored on a drop, a panic or a signal to end.
#[derive(Debug)]
pub struct Tty {
    terminal: ratatui::DefaultTerminal,
    signalled: Arc<AtomicBool>,
    color: bool,
}

impl Tty {
    /// Takes the terminal over.
    pub fn open() -> Result<Self> {
        let signalled = Arc::new(AtomicBool::new(false));
        for &signal in signal_hook::consts::TERM_SIGNALS {
            signal_hook::flag::register(signal, signalled.clone())?;
        }
        let tty = Self {
            terminal: ratatui::try_init()?,
            signalled,
            color: crate::output::color_is_allowed(),
        };
        execute!(io::stdout(), EnableMouseCapture)?;
        Ok(tty)
    }
}

impl Device for Tty {
    fn exchange(&mut self, page: &Page) -> Result<Input> {
        let mut targets = Vec::new();
        self.terminal.draw(|frame| targets = page.draw(frame.buffer_mut(), self.color))?;
        let input = if event::poll(Duration::from_millis(50))? {
            interpret(&event::read()?, &targets)
        } else {
            Input::Idle
        };
        Ok(if self.signalled.load(Ordering::Relaxed) { Input::Quit } else { input })
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = ratatui::try_restore();
    }
}
