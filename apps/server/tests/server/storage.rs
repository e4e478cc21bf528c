use crate::*;
use std::fs;

const LOBBY: &str = include_str!("../../../../tools/promises/0.1.1/rooms.json");
const ROOMS: &str = include_str!("../../../../tools/promises/0.2.0/rooms.sql");
const SEATS: &str = include_str!("../../../../tools/promises/0.2.0/seats.jsonl");

/// Renames a seat with rising numbers until the server dies, and returns the last that was answered.
async fn count_up(address: String, seat: Seat, mut answered: u64) -> u64 {
    let Ok(mut http) = Http::to(&address).await else { return answered };
    loop {
        let rename = json!({"type": "name", "name": (answered + 1).to_string()});
        match http.call(&format!("{}/requests", seat.room), &seat.header(), rename).await {
            Ok(answer) => assert_eq!(answer["status"], 200),
            Err(_) => return answered,
        }
        answered += 1;
    }
}

#[tokio::test]
async fn a_hundred_kills_under_traffic_lose_no_answered_request() {
    let flags = "--rate 100000";
    let mut site = Site::new(flags).await;
    let mut rooms = Vec::new();
    for game in grid_games::catalogue::GAMES {
        rooms.push((site.http.open(json!({"game": game.name, "name": "0"})).await.0, 0));
    }
    for kill in 0..100 {
        let address = &site.server.address;
        let start =
            |(seat, at): &(Seat, u64)| tokio::spawn(count_up(address.clone(), seat.clone(), *at));
        let traffic: Vec<_> = rooms.iter().map(start).collect();
        // The kill waits for the traffic, however slow the machine is.
        let (seat, at) = &rooms[0];
        let name = at.to_string();
        while site.look(seat).await["snapshot"]["seats"][0]["name"] == name {}
        wait(kill % 20).await;
        site.restart(flags).await;
        for ((seat, stored), traffic) in rooms.iter_mut().zip(traffic) {
            let answered = traffic.await.unwrap();
            let name = &site.look(seat).await["snapshot"]["seats"][0]["name"];
            *stored = name.as_str().unwrap().parse().unwrap();
            assert!((answered..=answered + 1).contains(stored), "{stored}, after {answered}");
        }
    }
}

#[tokio::test]
async fn a_damaged_room_stops_no_other_and_is_kept_as_it_is() {
    let mut site = Site::new("").await;
    let (damaged, _) = site.http.open(json!({"game": "gomoku"})).await;
    let (sound, _) = site.http.open(json!({"game": "reversi"})).await;
    site.kill();
    let database = rusqlite::Connection::open(site.folder.path().join("rooms.sqlite")).unwrap();
    let rename = "UPDATE rooms SET state = replace(state, ?1, ?2)";
    database.execute(rename, ["gomoku", "?\""]).unwrap();
    site.restart("").await;
    assert_eq!(refused(&site.request(&damaged, action("h8")).await), (410, "damaged-room"));
    site.does(&sound, action("f5")).await;
    database.execute(rename, ["?\"", "gomoku"]).unwrap();
    site.does(&damaged, action("h8")).await;
}

#[tokio::test]
async fn a_request_that_cannot_be_stored_is_not_played() {
    let mut site = Site::new("").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let database = rusqlite::Connection::open(site.folder.path().join("rooms.sqlite")).unwrap();
    let fail =
        "CREATE TRIGGER full BEFORE UPDATE ON rooms BEGIN SELECT raise(ROLLBACK, 'full'); END";
    database.execute_batch(fail).unwrap();
    assert_eq!(refused(&site.request(&seat, action("f5")).await), (503, "unavailable"));
    database.execute_batch("DROP TRIGGER full").unwrap();
    assert_eq!(actions_in(&site.does(&seat, action("f5")).await), 1);
}

#[tokio::test]
async fn a_file_that_is_in_use_or_not_its_own_is_refused_and_left_alone() {
    let site = Site::new("").await;
    let folder = site.folder.path();
    fs::write(folder.join("lobby"), LOBBY).unwrap();
    for (name, sql) in [("later", "PRAGMA user_version = 2"), ("other", "CREATE TABLE t (c)")] {
        rusqlite::Connection::open(folder.join(name)).unwrap().execute_batch(sql).unwrap();
    }
    for (name, cause) in [
        ("rooms.sqlite", "another server"),
        ("lobby", "--import"),
        ("later", "version 2"),
        ("other", "another program"),
    ] {
        let before = fs::read(folder.join(name)).unwrap();
        let output = Server::command(folder, &format!("--data {name}")).output().unwrap();
        assert!(
            !output.status.success() && String::from_utf8_lossy(&output.stderr).contains(cause)
        );
        assert!(output.stdout.is_empty() && fs::read(folder.join(name)).unwrap() == before);
    }
}

#[tokio::test]
async fn the_lobbys_rooms_are_imported_once_with_a_link_for_each_seat() {
    let mut site = Site::new("").await;
    let mut rooms: Value = LOBBY.parse().unwrap();
    rooms["damaged"] = json!({"version": 1, "match_of": "reversi"});
    rooms["with a bot"] = rooms["one"].clone();
    rooms["with a bot"]["names"][1] = "bot".into();
    fs::write(site.folder.path().join("rooms.json"), rooms.to_string()).unwrap();
    site.restart("--import rooms.json").await;
    let mut seats = Vec::new();
    for (name, seat) in
        ["one", "two"].into_iter().flat_map(|name| [(name, "first"), (name, "second")])
    {
        let line = site.server.printed.next().unwrap().unwrap();
        assert!(line.starts_with(&format!("{name:?} {seat} ")), "{line}");
        seats.push(follow(&mut site, &line).await);
        let game = grid_games::Match::load(&rooms[name], 1).unwrap();
        let whole = game.snapshot(seat.parse::<grid_games::Player>().unwrap());
        assert_eq!(site.look(seats.last().unwrap()).await["snapshot"], json!(whole));
    }
    let line = site.server.printed.next().unwrap().unwrap();
    let against_bot = follow(&mut site, &line).await;
    site.watch(&against_bot).await.until("/snapshot/events/1/seat", "second").await;

    site.does(&seats[1], action("h9")).await;
    site.restart("--import rooms.json").await;
    assert_eq!(actions_in(&site.look(&seats[0]).await["snapshot"]), 2);
    site.kill();
    assert!(site.server.printed.next().is_none());
}

#[tokio::test]
async fn released_rooms_open_with_their_tokens_and_invitations_and_go_on() {
    let mut site = Site::new("").await;
    let released = site.folder.path().join("released");
    rusqlite::Connection::open(released).unwrap().execute_batch(ROOMS).unwrap();
    site.restart("--data released").await;
    let mut requests = Vec::new();
    for line in SEATS.lines() {
        let mut line: Value = line.parse().unwrap();
        let text = |key: &str| line[key].as_str().map(String::from);
        let seat = Seat { room: text("room").unwrap(), token: text("token") };
        let state = site.look(&seat).await;
        for (pointer, seen) in line["seen"].as_object().unwrap() {
            assert_eq!(state.pointer(pointer), Some(seen), "{}: {pointer}", seat.room);
        }
        if let Some(invitation) = text("invitation") {
            site.http.join(&seat.room, json!({"invitation": invitation})).await;
        }
        requests.push((seat, line["then"].take()));
    }
    assert_eq!(requests.len(), 6);
    for (seat, request) in requests {
        site.does(&seat, request).await;
    }
}

async fn follow(site: &mut Site, line: &str) -> Seat {
    let (room, invitation) = line.split_once("/#join/").unwrap().1.split_once('/').unwrap();
    site.http.join(&format!("/api/rooms/{room}"), json!({"invitation": invitation})).await
}

#[cfg(unix)]
#[tokio::test]
async fn it_stops_cleanly_and_leaves_all_in_one_file() {
    let mut site = Site::new("").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let mut socket = site.watch(&seat).await;
    site.does(&seat, action("f5")).await;
    let terminate = format!("kill {}", site.server.process.id());
    std::process::Command::new("sh").args(["-c", &terminate]).status().unwrap();
    while socket.text().await.is_some() {}
    assert!(site.server.process.wait().unwrap().success());
    assert!(!site.folder.path().join("rooms.sqlite-wal").exists());
}
