//! Work that may be long, on bounded pools away from the requests.

use crate::{Limits, fault::Fault, secret};
use grid_games::{Allowance, AnyEngine, Budget, Generator, Level, Match, Millis, Player, Request};
use std::sync::{Arc, Mutex};
use std::{num::NonZero, thread, time::Instant};
use tokio::sync::Semaphore;

/// The bytes that a bot's or a draw's tables may take.
const MEMORY: usize = 16 << 20;
/// A bot takes at most this part of the time on its clock.
const PART_OF_CLOCK: u64 = 20;

pub(crate) struct Workers {
    limits: Limits,
    dealers: Arc<Semaphore>,
    thinkers: Arc<Semaphore>,
    /// Those that are not in use, with their tables.
    engines: Arc<Mutex<Vec<AnyEngine>>>,
}

/// What a bot asks for, if it found anything, and how long it thought.
pub(crate) struct Thought {
    pub(crate) request: Option<Request>,
    pub(crate) took: Millis,
}

impl Workers {
    pub(crate) fn new(limits: Limits) -> Self {
        let half = thread::available_parallelism().map_or(1, NonZero::get).div_ceil(2);
        let bots = limits.bots.map_or(half, |bots| bots.get() as usize);
        let [dealers, thinkers] = [half, bots].map(|size| Arc::new(Semaphore::new(size)));
        Self { limits, dealers, thinkers, engines: Arc::default() }
    }

    /// Does something that may draw a layout, within the work that is allowed for that.
    pub(crate) async fn deal<T: Send + 'static>(
        &self,
        work: impl FnOnce(&mut Budget) -> Result<T, Fault> + Send + 'static,
    ) -> Result<T, Fault> {
        let nodes = self.limits.work;
        in_turn(&self.dealers, move || work(&mut Budget::new(nodes).with_memory(MEMORY))).await
    }

    /// The match after a request. One that is made in play is quick, and waits for no pool.
    pub(crate) async fn put(
        &self,
        mut game: Match,
        seat: Player,
        request: Request,
    ) -> Result<Match, Fault> {
        let is_in_play = game.turn().is_some();
        let put = move |budget: &mut Budget| {
            game.request_within(seat, request, budget)?;
            Ok(game)
        };
        if is_in_play { put(&mut Budget::new(0)) } else { self.deal(put).await }
    }

    pub(crate) async fn think(
        &self,
        game: Match,
        seat: Player,
        level: Level,
    ) -> Result<Thought, Fault> {
        let left = game.snapshot(seat).seats[seat.index()].time_left;
        let time = left.map_or(u64::MAX, |left| left.0 / PART_OF_CLOCK).min(self.limits.bot_time);
        let mut allowance = Allowance::default().or_time(Millis(time));
        allowance.memory = Some(MEMORY);
        let (engines, mut generator) = (self.engines.clone(), Generator::new(secret::seed()?));
        in_turn(&self.thinkers, move || {
            let mut engine = engines.lock().map_err(Fault::logged)?.pop().unwrap_or_default();
            let began = Instant::now();
            let limits = &mut allowance.limits(|| Some(began.elapsed().into()));
            let request = game.bot_request(seat, level, &mut engine, &mut generator, limits);
            engines.lock().map_err(Fault::logged)?.push(engine);
            Ok(Thought { request, took: began.elapsed().into() })
        })
        .await
    }
}

/// The pool serves in order of arrival. Work keeps its place until it ends, even if its caller has gone.
async fn in_turn<T: Send + 'static>(
    pool: &Arc<Semaphore>,
    work: impl FnOnce() -> Result<T, Fault> + Send + 'static,
) -> Result<T, Fault> {
    let place = pool.clone().acquire_owned().await.map_err(Fault::logged)?;
    let done = tokio::task::spawn_blocking(move || {
        let _place = place;
        work()
    });
    done.await.map_err(Fault::logged)?
}
