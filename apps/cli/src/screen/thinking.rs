//! A search on another thread, so that the screen stays alive.

use crate::play::Search;
use anyhow::{Result, anyhow};
use std::sync::{Arc, mpsc};

/// A search under way. Dropping it stops the search.
pub(super) struct Thinking {
    answer: mpsc::Receiver<Result<String>>,
    /// Polls to wait before the answer is given, so that a person can follow a quick bot.
    delay: u32,
    _wanted: Arc<()>,
}

impl Thinking {
    pub(super) fn start(delay: u32, search: Search) -> Self {
        let ((sender, answer), wanted) = (mpsc::channel(), Arc::new(()));
        let watch = Arc::downgrade(&wanted);
        std::thread::spawn(move || _ = sender.send(search(&|| watch.strong_count() == 0)));
        Self { answer, delay, _wanted: wanted }
    }

    /// The move, once it is due.
    pub(super) fn poll(&mut self) -> Option<Result<String>> {
        self.delay = self.delay.saturating_sub(1);
        match (self.delay == 0).then(|| self.answer.try_recv())? {
            Ok(action) => Some(action),
            Err(mpsc::TryRecvError::Empty) => None,
            Err(mpsc::TryRecvError::Disconnected) => Some(Err(anyhow!("the bot has no move"))),
        }
    }
}
