//! NBoard's commands, read on a thread of their own so that a search can see what waits behind it.

use crate::output::input_lines;
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{cell::RefCell, collections::VecDeque, io, thread};

/// Commands that arrive this close together are a script's, which wants whole answers.
const SCRIPTED: Duration = Duration::from_millis(50);
/// How long a script's search may run before its `ping` or its end stops it.
const GRACE: Duration = Duration::from_secs(1);
/// The same for a search that later commands have left behind, as when someone steps through a game.
const STALE_GRACE: Duration = Duration::from_millis(20);
/// How many commands a search looks ahead.
const AHEAD: usize = 1024;

pub(super) struct Command {
    pub(super) line: io::Result<String>,
    pub(super) arrived: Instant,
}

impl Command {
    pub(super) fn is(&self, name: &str) -> bool {
        self.line.as_ref().is_ok_and(|line| super::split(line).0 == name)
    }
}

/// The end of the input comes as a `quit`.
pub(super) struct Input {
    receiver: Receiver<Command>,
    waiting: RefCell<VecDeque<Command>>,
}

impl Input {
    pub(super) fn listen() -> Self {
        let (sender, receiver) = mpsc::sync_channel(AHEAD);
        thread::spawn(move || {
            let mut lines = input_lines().chain([Ok("quit".into())]);
            lines.try_for_each(|line| sender.send(Command { line, arrived: Instant::now() }))
        });
        Self { receiver, waiting: RefCell::default() }
    }

    pub(super) fn next(&self) -> Option<Command> {
        self.waiting.borrow_mut().pop_front().or_else(|| self.receiver.recv().ok())
    }

    /// Whether a search must stop, given when it was asked for and how long it has run. The end of a
    /// script does not stop one that will end by itself.
    pub(super) fn interrupts(&self, asked: Instant, run: Duration, will_end: bool) -> bool {
        let mut waiting = self.waiting.borrow_mut();
        let room = AHEAD - waiting.len();
        waiting.extend(self.receiver.try_iter().take(room));
        let stops = |(_, next): &(_, &Command)| next.is("ping") || next.is("quit");
        let Some((place, stop)) = waiting.iter().enumerate().find(stops) else { return false };
        match (stop.arrived < asked + SCRIPTED, stop.is("ping")) {
            (false, _) => true,
            (true, true) => run > if place == 0 { GRACE } else { STALE_GRACE },
            (true, false) => run > GRACE && !will_end,
        }
    }
}
