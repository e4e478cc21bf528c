//! A lobby for every game, in JSON lines over TCP on loopback: `lobby FILE PORT`.
//! `docs/matches.md` describes the messages. It takes names on trust, where a site has logins.

use anyhow::{Context, Result, ensure};
use grid_cli::{cli::fresh_seed, replace};
use grid_games::*;
use serde_json::{Value, from_value, json};
use std::io::{BufRead, BufReader, Write};
use std::net::{TcpListener, TcpStream};
use std::time::{Duration, Instant, UNIX_EPOCH};
use std::{collections::BTreeMap, env, fs, sync::Arc, sync::mpsc, thread};

fn main() -> Result<()> {
    let (file, port) = env::args().nth(1).zip(env::args().nth(2)).context("lobby FILE PORT")?;
    let stored = if fs::exists(&file)? { fs::read(&file)? } else { "{}".into() };
    let mut rooms: BTreeMap<String, Match> = serde_json::from_slice(&stored)?;
    let listener = TcpListener::bind(("127.0.0.1", port.parse()?))?;
    println!("{}", listener.local_addr()?);
    let (post, inbox) = mpsc::channel();
    thread::spawn(move || {
        for client in listener.incoming().flatten().map(Arc::new) {
            let (post, _) = (post.clone(), client.set_write_timeout(Some(Duration::from_secs(1))));
            thread::spawn(move || {
                let mut lines = BufReader::new(&*client).lines().map_while(Result::ok);
                lines.try_for_each(|line| post.send((client.clone(), line)))
            });
        }
    });
    // Each with its room and its name. One that has no seat there is a spectator.
    let mut watchers: Vec<(Arc<TcpStream>, String, String)> = Vec::new();
    let (engine, generator) = (&mut AnyEngine::default(), &mut Generator::new(fresh_seed()?));
    loop {
        let (message, mut changed) = (inbox.recv_timeout(Duration::from_millis(20)), Vec::new());
        for (room, game) in &mut rooms {
            let (now, seat) = (Instant::now(), game.seat_of("bot"));
            let limits = &mut Limits::unlimited().until(|| now.elapsed().as_millis() >= 200);
            let think = |seat| game.bot_request(seat, Level::Expert, engine, generator, limits);
            let (request, flag) = (seat.and_then(think), game.tick(UNIX_EPOCH.elapsed()?));
            let moved = seat.zip(request).map(|(seat, request)| game.request(seat, request));
            changed.extend((flag.is_some() || moved.is_some()).then(|| room.clone()));
        }
        if let Ok((client, line)) = message {
            match serve(&mut rooms, &line) {
                Ok([room, name]) => {
                    watchers.retain(|(other, ..)| !Arc::ptr_eq(other, &client));
                    watchers.push((client, room.clone(), name));
                    changed.push(room);
                }
                Err(error) => _ = send(&client, json!(refusal(error))),
            }
        }
        if !changed.is_empty() {
            replace(file.as_ref(), &serde_json::to_vec(&rooms)?)?;
        }
        watchers.retain(|(client, room, name)| {
            let viewer = rooms[room].seat_of(name).map_or(Viewer::Spectator, Viewer::Player);
            !changed.contains(room) || send(client, json!(rooms[room].snapshot(viewer))).is_ok()
        });
    }
}

fn send(mut client: &TcpStream, reply: Value) -> std::io::Result<()> {
    client.write_all(format!("{reply}\n").as_bytes())
}

fn refusal(error: anyhow::Error) -> Refusal {
    error.downcast().unwrap_or_else(|error| Refusal::new("malformed", error))
}

/// Opens or joins a room, and puts any request to its match. Returns the room and the sender's name.
fn serve(rooms: &mut BTreeMap<String, Match>, line: &str) -> Result<[String; 2]> {
    let message: Value = serde_json::from_str(line)?;
    let [room, name]: [String; 2] = from_value(json!([message["room"], message["name"]]))?;
    if let Some(game) = message["game"].as_str() {
        ensure!(!rooms.contains_key(&room), "that room is taken");
        let (rules, clock) =
            (AnyRules::from_json(game, &message["rules"])?, message["clock"].clone());
        let settings = Settings::default().with_clock(from_value::<Option<TimeControl>>(clock)?);
        let mut game = Match::with_settings(rules, fresh_seed()?, settings)?;
        for (&seat, name) in
            Player::ALL.iter().zip(from_value::<Vec<String>>(message["players"].clone())?)
        {
            game.request(seat, Request::Name { name })?;
        }
        rooms.insert(room.clone(), game);
    }
    let game = rooms.get_mut(&room).context("there is no such room")?;
    if let Some(request) = message.get("request").filter(|request| request["type"] != "name") {
        game.request(
            game.seat_of(&name).context("spectators only watch")?,
            Request::from_json(request)?,
        )?;
    }
    Ok([room, name])
}
