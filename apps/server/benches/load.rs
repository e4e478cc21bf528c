//! The server under load, on Linux: `cargo bench -p grid-server`. The clients share its machine.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../tests/server/client.rs"]
mod client;

use client::{Http, Seat, Server, Socket};
use grid_games::{AnyRules, Generator, Match, Player, Request, catalogue::GAMES};
use serde_json::{Value, json};
use std::time::Duration;
use tokio::sync::{mpsc, watch};
use tokio::time::{Instant, sleep, sleep_until};

const ROOMS: u64 = 2000;
const BOT_GAMES: usize = 20;
const VISITORS: usize = 50_000;
/// How long each pace is kept up. At the first, 30 moves fit, so games reach their usual length.
const PACES: [(Duration, Duration); 5] = {
    const fn pace(millis: u64, seconds: u64) -> (Duration, Duration) {
        (Duration::from_millis(millis), Duration::from_secs(seconds))
    }
    [pace(2000, 60), pace(1000, 10), pace(500, 10), pace(250, 10), pace(125, 10)]
};
const RAISED: &str = "--rate 1000000 --openings 1000000 --connections 100000 --spectators 1000";

#[tokio::main(flavor = "current_thread")]
async fn main() {
    rlimit::increase_nofile_limit(u64::MAX).unwrap();
    games().await;
    visitors().await;
}

fn start() -> (Server, tempfile::TempDir) {
    // The system's temporary folder may be in memory, where a commit costs nothing.
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    (Server::start(folder.path(), RAISED), folder)
}

fn megabytes(server: &Server, field: &str) -> f64 {
    let status = std::fs::read_to_string(format!("/proc/{}/status", server.process.id())).unwrap();
    let line = status.lines().find(|line| line.starts_with(field)).unwrap();
    line.split_whitespace().nth(1).unwrap().parse::<f64>().unwrap() / 1024.0
}

/// Two players of random moves, with their own copy of the match.
struct Pair {
    http: Http,
    /// By seat.
    players: [(Seat, Socket); 2],
    game: Match,
    generator: Generator,
}

impl Pair {
    async fn new(address: &str, number: u64) -> Self {
        let mut http = Http::to(address).await.unwrap();
        let name = GAMES[number as usize % GAMES.len()].name;
        let clock = json!({"increment": {"base": 600_000, "increment": 5000}});
        let [first, second] = http.pair(json!({"game": name, "clock": clock})).await;
        let mut sockets =
            [first.watch(address).await.unwrap(), second.watch(address).await.unwrap()];
        // Each is told of its own coming, and the first of the second's.
        for seat in [0, 0, 1] {
            sockets[seat].text().await.unwrap();
        }
        let [one, other] = sockets;
        let game = Match::new(AnyRules::new(name).unwrap(), number).unwrap();
        let players = [(first, one), (second, other)];
        Self { http, players, game, generator: Generator::new(number) }
    }

    fn next_request(&mut self) -> (Player, Request) {
        let due = Player::ALL.iter().copied().find(|&seat| self.game.waits_for(seat));
        let offer = grid_games::Offer::Rematch;
        match (due, self.generator.pick(self.game.legal_actions())) {
            (Some(seat), Some(action)) => (seat, Request::Action { action: action.to_string() }),
            (Some(seat), None) => {
                let pieces = self.game.rules().random_layout(&[], &mut self.generator).ok();
                (seat, Request::Layout { pieces })
            }
            _ if self.game.offer_to(Player::Second).is_some() => {
                (Player::Second, Request::Accept { offer })
            }
            _ => (Player::First, Request::Offer { offer }),
        }
    }

    /// Makes a move, and returns when the opponent heard of it.
    async fn play(&mut self) -> Instant {
        let ((seat, request), round) = (self.next_request(), self.game.round());
        let (mover, body) = (&self.players[seat.index()].0, json!(request).to_string());
        let (path, header) = (format!("{}/requests", mover.room), mover.header());
        let answer = self.http.send(&path, &header, &body);
        let opponent = &mut self.players[seat.other().index()].1;
        let (answer, heard) =
            tokio::join!(answer, async { opponent.text().await.map(|_| Instant::now()) });
        assert_eq!(answer.unwrap().0, 200);
        self.http.heard.clear();
        self.players[seat.index()].1.text().await.unwrap();
        self.game.request(seat, request).unwrap();
        if self.game.round() != round {
            self.players.reverse();
        }
        heard.unwrap()
    }

    /// A delay counts from when the move was due, so that a slow server cannot slow the load unseen.
    async fn keep_up(
        mut self,
        pace: Duration,
        until: Instant,
        delays: mpsc::UnboundedSender<Duration>,
    ) -> Self {
        let mut due = Instant::now() + pace.mul_f64(self.generator.below(1000) as f64 / 1000.0);
        while due.max(Instant::now()) < until {
            sleep_until(due).await;
            delays.send(self.play().await - due).unwrap();
            due += pace;
        }
        self
    }
}

/// Answers the expert at once, so that the bots' pool is never idle.
async fn against_bot(address: String, number: usize, moves: watch::Sender<u64>) {
    let (mut http, name) = (Http::to(&address).await.unwrap(), GAMES[number % GAMES.len()].name);
    let (seat, _) = http.open(json!({"game": name, "bot": "expert"})).await;
    let mut socket = seat.watch(&address).await.unwrap();
    while let Some(state) = socket.text().await {
        let snapshot = &state.parse::<Value>().unwrap()["snapshot"];
        let request = match (snapshot["phase"].as_str().unwrap(), snapshot["legal"].get(0)) {
            (_, Some(action)) => json!({"type": "action", "action": action}),
            ("over", _) if snapshot["offer"].is_null() => {
                json!({"type": "offer", "offer": "rematch"})
            }
            ("placing", _) if snapshot["to_place"].get(0).is_some() => json!({"type": "layout"}),
            _ => continue,
        };
        let path = format!("{}/requests", seat.room);
        // The connection may have been closed as idle while the bot waited for its turn.
        let Ok(mut http) = Http::to(&address).await else { return };
        _ = http.call(&path, &seat.header(), request).await;
        moves.send_modify(|count| *count += 1);
    }
}

async fn games() {
    let (server, _folder) = start();
    let mut pairs = Vec::new();
    for number in 0..ROOMS {
        pairs.push(Pair::new(&server.address, number).await);
    }
    let bot_moves = watch::Sender::new(0);
    for number in 0..BOT_GAMES {
        tokio::spawn(against_bot(server.address.clone(), number, bot_moves.clone()));
    }
    println!("{ROOMS} rooms with two sockets each, beside {BOT_GAMES} games against the expert");
    for (pace, length) in PACES {
        let ((sender, mut receiver), until) = (mpsc::unbounded_channel(), Instant::now() + length);
        let start = |pair: Pair| tokio::spawn(pair.keep_up(pace, until, sender.clone()));
        for running in pairs.drain(..).map(start).collect::<Vec<_>>() {
            pairs.push(running.await.unwrap());
        }
        let mut delays: Vec<_> = std::iter::from_fn(|| receiver.try_recv().ok()).collect();
        delays.sort();
        println!(
            "{:.0} moves a second due, {:.0} made, {} against bots in all: median {:.1?}, 99th percentile {:.1?}, peak {:.0} MB",
            ROOMS as f64 / pace.as_secs_f64(),
            delays.len() as f64 / length.as_secs_f64(),
            *bot_moves.borrow(),
            delays[delays.len() / 2],
            delays[delays.len() * 99 / 100],
            megabytes(&server, "VmHWM"),
        );
    }
}

/// Each visitor opens a room, watches it, and leaves without a word.
async fn visitors() {
    let (server, _folder) = start();
    const AT_ONCE: usize = 20;
    const WAVES: usize = 5;
    for wave in 0..=WAVES {
        // By then the rooms have left memory.
        sleep(Duration::from_secs(7)).await;
        let (count, resident) = (wave * VISITORS / WAVES, megabytes(&server, "VmRSS"));
        println!("after {count} visitors: {} descriptors, {resident:.1} MB", server.descriptors());
        let visit = async || {
            for _ in 0..VISITORS / WAVES / AT_ONCE {
                let mut http = Http::to(&server.address).await.unwrap();
                let (seat, _) = http.open(json!({"game": "gomoku"})).await;
                seat.watch(&server.address).await.unwrap().text().await.unwrap();
            }
        };
        if wave < WAVES {
            futures_util::future::join_all((0..AT_ONCE).map(|_| visit())).await;
        }
    }
}
