//! Rooms in which friends play any hosted game, over HTTP and WebSockets. `docs/server.md` has the calls.
//!
//! ```no_run
//! use grid_games::{Games, reversi_rules::Reversi};
//!
//! let games = Games::empty().with::<Reversi>();
//! grid_server::run(games, grid_server::Options::default())?;
//! # anyhow::Ok(())
//! ```

mod api;
mod fault;
mod gate;
mod import;
mod listen;
mod live;
mod options;
mod room;
mod rooms;
mod secret;
mod store;
mod table;
mod watchers;
mod workers;

pub use options::{Limits, Options};

use anyhow::Context;
use grid_games::{Games, Millis};
use std::{sync::Arc, time::Duration};
use tokio::{net::TcpListener, time::Instant};
use tokio_util::{sync::CancellationToken, task::TaskTracker};

/// Prints its address, and serves until it is interrupted or terminated.
///
/// # Errors
/// When the address is taken, and as for [`serve`].
pub fn run(games: Games, options: Options) -> anyhow::Result<()> {
    // Each socket is a descriptor, and a process is often given only 1,024 until it asks.
    _ = rlimit::increase_nofile_limit(u64::MAX);
    tokio::runtime::Runtime::new()?.block_on(async {
        let listener = TcpListener::bind(&options.listen).await;
        let listener = listener.with_context(|| format!("cannot listen on {}", options.listen))?;
        serve(games, options, listener, listen::stop_signal()?).await
    })
}

/// As [`run`], on the caller's listener and runtime. After `stop`, it answers what it has begun and returns.
///
/// # Errors
/// When the data file cannot be opened or is in use, or the file to import cannot be read.
pub async fn serve(
    games: Games,
    options: Options,
    listener: TcpListener,
    stop: impl Future<Output = ()>,
) -> anyhow::Result<()> {
    let tasks = TaskTracker::new();
    let store = store::Store::open(&options.data, &tasks);
    let server = Arc::new(Server {
        store: store.with_context(|| format!("cannot open {}", options.data.display()))?,
        rooms: rooms::Rooms::default(),
        gate: gate::Gate::new(&options.limits),
        workers: workers::Workers::new(options.limits),
        run: getrandom::u32()?,
        started: Instant::now(),
        stopping: CancellationToken::new(),
        tasks: tasks.clone(),
        games,
        options,
    });
    let own = format!("http://{}", listener.local_addr()?);
    println!("{own}");
    if let Some(file) = &server.options.import {
        let url = server.options.url.as_ref().map_or(own, ToString::to_string);
        let imported = import::import(&server, file, url.trim_end_matches('/')).await;
        imported.with_context(|| format!("cannot import {}", file.display()))?;
    }
    tokio::select! {
        () = listen::accept(&server, listener) => {}
        () = server.sweep() => {}
        () = stop => {}
    }
    tracing::info!("stopping");
    server.stopping.cancel();
    // The store closes once nothing holds the server.
    drop(server);
    tasks.close();
    tasks.wait().await;
    Ok(())
}

/// What all requests share.
struct Server {
    games: Games,
    options: Options,
    store: store::Store,
    rooms: rooms::Rooms,
    gate: gate::Gate,
    workers: workers::Workers,
    /// Tells this run's times from those of an earlier one, which counted from another start.
    run: u32,
    started: Instant,
    stopping: CancellationToken,
    tasks: TaskTracker,
}

impl Server {
    /// The time that the clocks are told. Setting the system's clock does not move it.
    fn now(&self) -> Millis {
        self.started.elapsed().into()
    }

    /// Forgets idle rooms and past visitors, for as long as it is awaited.
    async fn sweep(&self) {
        let idle = self.options.limits.idle.get();
        let period = idle.min(10);
        loop {
            tokio::time::sleep(Duration::from_secs(period.into())).await;
            self.gate.forget_past_visitors();
            for id in self.store.expire(period, idle).await.unwrap_or_default() {
                tracing::info!(room = id, "expired");
                self.rooms.close(&id);
            }
        }
    }
}
