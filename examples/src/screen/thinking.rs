//! A search on another thread, so that the screen stays alive.

use grid_core::Budget;
use std::ops::ControlFlow;
use std::sync::{Arc, mpsc};

/// A search under way. Dropping it stops the search.
pub(super) struct Thinking<A> {
    answer: mpsc::Receiver<Option<A>>,
    /// Polls to wait before the answer is given, so that a person can follow a quick bot.
    delay: u32,
    _wanted: Arc<()>,
}

impl<A: Send + 'static> Thinking<A> {
    pub(super) fn start(
        delay: u32,
        search: impl FnOnce(&mut Budget) -> Option<A> + Send + 'static,
    ) -> Self {
        let ((sender, answer), wanted) = (mpsc::channel(), Arc::new(()));
        let watch = Arc::downgrade(&wanted);
        std::thread::spawn(move || {
            let hook = |_| {
                if watch.strong_count() > 0 {
                    ControlFlow::Continue(())
                } else {
                    ControlFlow::Break(())
                }
            };
            let _ = sender.send(search(&mut Budget::unlimited().with_hook(hook)));
        });
        Self { answer, delay, _wanted: wanted }
    }

    /// The move, once it is due.
    pub(super) fn poll(&mut self) -> anyhow::Result<Option<A>> {
        self.delay = self.delay.saturating_sub(1);
        match (self.delay == 0).then(|| self.answer.try_recv()) {
            None | Some(Err(mpsc::TryRecvError::Empty)) => Ok(None),
            Some(Ok(Some(action))) => Ok(Some(action)),
            Some(_) => anyhow::bail!("the bot has no move"),
        }
    }
}
