use crate::*;
use futures_util::SinkExt;
use tokio_tungstenite::tungstenite::{Error, Result};

fn status<T>(handshake: Result<T>) -> u16 {
    match handshake {
        Ok(_) => 101,
        Err(Error::Http(response)) => response.status().as_u16(),
        Err(other) => panic!("{other}"),
    }
}

fn too_many(answer: &Value) -> &Value {
    assert_eq!(refused(answer), (429, "too-many"));
    &answer["values"]["what"]
}

#[tokio::test]
async fn bad_input_gets_a_refusal() {
    let mut site = Site::new("").await;
    for (path, body, refusal) in [
        ("/api/rooms", json!({"game": "chess"}), (400, "unknown-game")),
        ("/api/rooms", json!({"game": "reversi", "seed": 1}), (400, "malformed")),
        ("/api/rooms", json!({"game": "reversi", "clock": {"per-move": 0}}), (400, "bad-clock")),
        ("/api/rooms", json!({"game": "planes-solo", "seat": "second"}), (400, "malformed")),
        ("/api/rooms", json!({"game": "sea-battle", "rules": {"size": 4}}), (400, "no-layout")),
        ("/api/rooms", Value::Null, (404, "malformed")),
        ("/api/other", Value::Null, (404, "malformed")),
        ("/api/rooms", json!({"game": "x".repeat(64 << 10)}), (413, "too-large")),
    ] {
        assert_eq!(refused(&site.post(path, "", body).await), refusal, "{path}");
    }
    let mut http = Http::to(&site.server.address).await.unwrap();
    assert_eq!(http.send("/api/rooms", "", &"[".repeat(50_000)).await.unwrap().0, 400);

    let (seat, _) = http.open(json!({"game": "reversi"})).await;
    let mut socket = site.watch(&seat).await;
    socket.text().await.unwrap();
    _ = socket.0.send("x".repeat((64 << 10) + 1).into()).await;
    assert_eq!(socket.text().await, None);
}

#[tokio::test]
async fn each_address_has_its_own_rate_which_it_cannot_choose() {
    for (flags, others_status) in [("--rate 1", 429), ("--rate 1 --behind-proxy", 200)] {
        let mut site = Site::new(flags).await;
        let mut answers = Vec::new();
        for claimed in 0..20 {
            let header = format!("X-Forwarded-For: 192.0.2.{claimed}, 2001:db8::{claimed}\r\n");
            answers.push(site.post("/api/games", &header, Value::Null).await);
        }
        assert!(answers[..6].iter().all(|answer| answer["status"] == 200));
        assert_eq!(too_many(&answers[19]), "requests");
        let other = site.post("/api/games", "X-Forwarded-For: 192.0.2.99\r\n", Value::Null).await;
        assert_eq!(other["status"], others_status);
    }
}

#[tokio::test]
async fn rooms_openings_spectators_and_connections_are_counted() {
    let mut site = Site::new("--rooms 1 --openings 2 --spectators 1 --connections 4").await;
    let (address, opening) = (site.server.address.clone(), json!({"game": "reversi"}));
    let (seat, _) = site.http.open(opening.clone()).await;
    assert_eq!(too_many(&site.post("/api/rooms", "", opening.clone()).await), "rooms");
    assert_eq!(too_many(&site.post("/api/rooms", "", opening).await), "openings");
    let _spectator = site.watch(&seat.spectator()).await;
    assert_eq!(status(seat.spectator().watch(&address).await), 429);

    let mut held = Vec::new();
    for _ in 0..4 {
        held.push(Http::to(&address).await.unwrap());
    }
    assert!(held[3].send("/api/games", "", "").await.is_err());
}

#[tokio::test]
async fn a_players_ninth_socket_takes_the_place_of_the_first() {
    let mut site = Site::new("").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let mut sockets = Vec::new();
    for _ in 0..9 {
        sockets.push(site.watch(&seat).await);
    }
    while sockets[0].text().await.is_some() {}
    site.does(&seat, action("f5")).await;
    sockets[1].until("/snapshot/turn", "second").await;
}

#[tokio::test]
async fn odd_rules_are_refused_once_their_work_is_spent() {
    let mut site = Site::new("").await;
    let crowded = json!({"game": "planes", "rules": {"size": 26, "planes": 56}});
    assert_eq!(refused(&site.post("/api/rooms", "", crowded).await), (400, "over-budget"));
}

#[tokio::test]
async fn a_game_of_wasted_shots_is_called_off() {
    let mut site = Site::new("--actions 10").await;
    let (seat, _) =
        site.http.open(json!({"game": "planes-solo", "rules": {"repeats": "wasted"}})).await;
    for _ in 0..9 {
        assert_eq!(site.does(&seat, action("A1")).await["phase"], "playing");
    }
    let last = site.request(&seat, action("A1")).await;
    assert_eq!([&last["snapshot"]["phase"], &last["fault"]["values"]["what"]], ["over", "actions"]);
}

#[tokio::test]
async fn an_idle_room_is_deleted() {
    let mut site = Site::new("--idle 2").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let mut socket = site.watch(&seat).await;
    while socket.text().await.is_some() {}
    assert_eq!(refused(&site.look(&seat).await), (404, "no-room"));
}

#[tokio::test]
async fn a_slow_reader_is_dropped_and_holds_up_nobody() {
    let mut site = Site::new("--rate 100000").await;
    let (seat, _) = site.http.open(json!({"game": "gomoku", "rules": {"size": 26}})).await;
    let _never_read = site.watch(&seat.spectator()).await;
    let mut keeps_up = site.watch(&seat).await;
    for number in 0..10_000 {
        let name = number.to_string();
        site.does(&seat, json!({"type": "name", "name": name})).await;
        if keeps_up.until("/snapshot/seats/0/name", name).await["spectators"] == 0 {
            return;
        }
    }
    panic!("the slow reader is still there");
}

#[cfg(target_os = "linux")]
#[tokio::test]
async fn visitors_leave_no_descriptor_behind() {
    let mut site = Site::new("--rate 100000").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let before = site.server.descriptors();
    for _ in 0..1100 {
        site.watch(&seat.spectator()).await.text().await.unwrap();
    }
    for _ in 0..500 {
        if site.server.descriptors() == before {
            return;
        }
        wait(20).await;
    }
    panic!("{} descriptors, from {before}", site.server.descriptors());
}

#[tokio::test]
async fn only_its_own_page_may_call_it() {
    let mut site = Site::new("--url https://games.example.org --page .").await;
    let (seat, _) = site.http.open(json!({"game": "reversi"})).await;
    let own = format!("http://{}", site.server.address);
    for (origin, expected) in [
        (&*own, 101),
        ("https://games.example.org", 101),
        ("https://games.example.org.example.com", 403),
        ("null", 403),
    ] {
        let header = Some(("origin", origin.into()));
        assert_eq!(status(seat.watch_with(&site.server.address, header).await), expected);
    }
    let foreign = site.post("/api/rooms", "Origin: https://example.com\r\n", json!({})).await;
    assert_eq!(refused(&foreign), (403, "foreign-origin"));

    std::fs::write(site.folder.path().join("index.html"), "page").unwrap();
    site.http.heard.clear();
    assert_eq!(site.http.send("/", "", "").await.unwrap(), (200, &b"page"[..]));
    let heard = String::from_utf8_lossy(&site.http.heard);
    assert!(heard.contains("content-security-policy: default-src 'self'"));
}

#[test]
fn it_listens_on_loopback_unless_told_otherwise() {
    let address: std::net::SocketAddr = grid_server::Options::default().listen.parse().unwrap();
    assert!(address.ip().is_loopback());
}
