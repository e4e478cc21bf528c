use crate::command;
use serde_json::{Value, json};
use std::io::{BufRead, BufReader, Write};
use std::{net::TcpStream, path::Path, process::Child, time::Duration};

struct Lobby(Child, String);

impl Lobby {
    fn open(folder: &Path) -> Self {
        let mut child = command("lobby rooms.json 0").current_dir(folder).spawn().unwrap();
        let address = BufReader::new(child.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self(child, address)
    }

    fn join(&self, room: &str, name: &str) -> Client {
        let stream = TcpStream::connect(&self.1).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        Client(BufReader::new(stream), json!({"room": room, "name": name}))
    }
}

impl Drop for Lobby {
    fn drop(&mut self) {
        self.0.kill().and_then(|()| self.0.wait()).unwrap();
    }
}

struct Client(BufReader<TcpStream>, Value);

impl Client {
    /// Sends a message, and returns the first reply of which `is_due` holds.
    fn send(&mut self, mut message: Value, is_due: impl Fn(&Value) -> bool) -> Value {
        message.as_object_mut().unwrap().extend(self.1.as_object().cloned().unwrap());
        self.0.get_mut().write_all(format!("{message}\n").as_bytes()).unwrap();
        let replies = (&mut self.0).lines().map(|line| line.unwrap().parse::<Value>().unwrap());
        { replies }.find(|reply| is_due(reply)).unwrap()
    }
}

#[test]
fn every_game_is_hosted_against_the_bot_with_a_spectator_and_outlasts_a_restart() {
    let folder = tempfile::tempdir().unwrap();
    let mut lobby = Lobby::open(folder.path());
    for game in grid_games::catalogue::GAMES {
        let mut ann = lobby.join(game.name, "Ann");
        let mut seen = ann.send(json!({"game": game.name, "players": ["Ann", "bot"]}), |_| true);
        if seen["phase"] == "placing" {
            seen =
                ann.send(json!({"request": {"type": "layout"}}), |seen| seen["phase"] == "playing");
        }
        let action = json!({"request": {"type": "action", "action": seen["legal"][0]}});
        let is_back = |seen: &Value| seen["turn"] == "first" && seen["events"][0].is_object();
        let seen = ann.send(action.clone(), is_back);

        drop(lobby);
        lobby = Lobby::open(folder.path());
        assert_eq!(lobby.join(game.name, "Ann").send(json!({}), |_| true), seen);
        let mut guest = lobby.join(game.name, "Guest");
        let watched = guest.send(json!({}), |_| true);
        assert_eq!(
            (&watched["viewer"], &watched["events"]),
            (&json!("spectator"), &seen["events"])
        );
        assert!(guest.send(action, |_| true)["code"].is_string());
    }
    let takeback = json!({"request": {"type": "offer", "offer": "takeback"}});
    let undone = lobby.join("gomoku", "Ann").send(takeback.clone(), |seen| seen["offer"].is_null());
    assert_eq!(undone["events"], json!([]));
    assert_eq!(lobby.join("planes", "Ann").send(takeback, |_| true)["code"], "no-takeback");
}

#[test]
fn the_rooms_of_the_release_open() {
    let folder = tempfile::tempdir().unwrap();
    let rooms = include_str!("../../../tools/promises/0.1.1/rooms.json");
    std::fs::write(folder.path().join("rooms.json"), rooms).unwrap();
    let lobby = Lobby::open(folder.path());
    let seen = lobby.join("one", "Bo").send(json!({}), |_| true);
    assert_eq!((&seen["viewer"], &seen["events"][0]["action"]), (&json!("second"), &json!("h8")));
    let seen = lobby.join("two", "Ann").send(json!({}), |_| true);
    assert_eq!(seen["boards"][0]["pieces"].as_array().unwrap().len(), 10);
}

#[test]
fn a_flag_falls_with_no_message_from_anyone() {
    let folder = tempfile::tempdir().unwrap();
    let room = json!({"game": "reversi", "players": ["Ann", "Bo"], "clock": {"per-move": 50}});
    let lobby = Lobby::open(folder.path());
    let end = lobby.join("quick", "Bo").send(room, |seen| seen["phase"] == "over");
    assert_eq!(
        (&end["result"]["reason"], &end["result"]["outcome"]),
        (&json!("timeout"), &json!({"win": "second"}))
    );
}

#[test]
fn the_lobby_is_short_and_names_no_game() {
    let source = include_str!("../../lobby.rs");
    assert!(source.lines().count() < 100);
    assert!(
        ["reversi", "gomoku", "plane", "battle"]
            .iter()
            .all(|game| !source.to_lowercase().contains(game))
    );
}
