//! The real terminal.

use super::{Device, Input, Page, interpret};
use anyhow::Result;
use ratatui::crossterm::event::{self, DisableMouseCapture, EnableMouseCapture, Event};
use ratatui::crossterm::execute;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::{io, mem::ManuallyDrop, sync::Arc, time::Duration};

/// The terminal in full-screen mode. It is restored on a drop, a panic or a signal to end.
#[derive(Debug)]
pub struct Tty {
    /// Its own drop panics once the terminal is gone.
    terminal: ManuallyDrop<ratatui::DefaultTerminal>,
    events: mpsc::Receiver<Event>,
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
        let (terminal, (sender, events)) =
            (ManuallyDrop::new(ratatui::try_init()?), mpsc::channel());
        let tty = Self { terminal, events, signalled, color: crate::output::color_is_allowed() };
        execute!(io::stdout(), EnableMouseCapture)?;
        // A read never returns from a terminal that is gone, so it has a thread of its own.
        std::thread::spawn(
            move || while event::read().is_ok_and(|event| sender.send(event).is_ok()) {},
        );
        Ok(tty)
    }
}

impl Device for Tty {
    fn exchange(&mut self, page: &Page) -> Result<Input> {
        let mut targets = Vec::new();
        let is_gone = self
            .terminal
            .draw(|frame| targets = page.draw(frame.buffer_mut(), self.color))
            .is_err();
        Ok(match self.events.recv_timeout(Duration::from_millis(50)) {
            _ if is_gone || self.signalled.load(Ordering::Relaxed) => Input::Quit,
            Ok(event) => interpret(&event, &targets),
            Err(RecvTimeoutError::Timeout) => Input::Idle,
            Err(RecvTimeoutError::Disconnected) => Input::Quit,
        })
    }
}

impl Drop for Tty {
    fn drop(&mut self) {
        let _ = execute!(io::stdout(), DisableMouseCapture);
        let _ = self.terminal.show_cursor();
        let _ = ratatui::try_restore();
    }
}
