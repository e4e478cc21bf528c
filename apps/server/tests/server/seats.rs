use crate::*;
use futures_util::SinkExt;

#[tokio::test]
async fn a_seat_belongs_to_its_token_and_an_invitation_is_good_once() {
    let mut site = Site::new("").await;
    let opening = json!({"game": "gomoku", "rules": "renju", "name": "Ann", "seat": "second"});
    let (opener, invitation) = site.http.open(opening).await;
    let join = format!("{}/join", opener.room);
    let named = |name| json!({"invitation": invitation["invitation"], "name": name});
    assert_eq!(refused(&site.post(&join, "", named("Ann")).await), (400, "name-taken"));
    let friend = site.http.join(&opener.room, named("Bo")).await;
    assert_eq!(refused(&site.post(&join, "", named("Cy")).await), (403, "bad-invitation"));

    let (elsewhere, _) = site.http.open(json!({"game": "gomoku"})).await;
    let with = |token: Option<String>| Seat { token, ..opener.clone() };
    for (seat, refusal) in [
        (opener.clone(), (400, "out-of-turn")),
        (opener.spectator(), (401, "spectator")),
        (with(elsewhere.token), (401, "bad-token")),
        (with(invitation["invitation"].as_str().map(Into::into)), (401, "bad-token")),
        (Seat { room: "/api/rooms/none".into(), ..friend.clone() }, (404, "no-room")),
    ] {
        assert_eq!(refused(&site.request(&seat, action("h8")).await), refusal);
    }
    let snapshot = site.does(&friend, action("h8")).await;
    assert_eq!([&snapshot["viewer"], &snapshot["seats"][1]["name"]], ["first", "Ann"]);
}

#[tokio::test]
async fn a_rematch_keeps_each_token_and_each_socket_with_its_player() {
    let mut site = Site::new("").await;
    let [opener, friend] = site.http.pair(json!({"game": "reversi"})).await;
    let mut socket = site.watch(&friend).await;
    site.does(&opener, json!({"type": "resign"})).await;
    site.does(&opener, json!({"type": "offer", "offer": "rematch"})).await;
    let accepted = site.does(&friend, json!({"type": "accept", "offer": "rematch"})).await;
    assert_eq!(accepted["viewer"], "first");
    assert_eq!(socket.until("/snapshot/round", 2).await["snapshot"]["viewer"], "first");
    site.restart("").await;
    assert_eq!(refused(&site.request(&opener, action("f5")).await), (400, "out-of-turn"));
    site.does(&friend, action("f5")).await;
}

#[tokio::test]
async fn what_is_sent_again_with_its_key_is_done_once() {
    let mut site = Site::new("").await;
    let opening = json!({"game": "gomoku", "rules": {"passing": "anytime"}});
    let (opener, invitation) = site.http.open(opening).await;
    let (join, key) = (format!("{}/join", opener.room), "Idempotency-Key: one\r\n");
    let lost = site.post(&join, key, invitation.clone()).await;
    let other = site.post(&join, "Idempotency-Key: two\r\n", invitation.clone()).await;
    assert_eq!(refused(&other), (403, "bad-invitation"));
    let again = site.post(&join, key, invitation.clone()).await;
    let [lost, friend] = [lost, again]
        .map(|answer| Seat { token: answer["token"].as_str().map(Into::into), ..opener.clone() });
    assert_eq!(refused(&site.look(&lost).await), (401, "bad-token"));

    site.does(&opener, action("h8")).await;
    let (path, headers) = (format!("{}/requests", opener.room), friend.header() + key);
    site.post(&path, &headers, action("pass")).await;
    site.does(&opener, action("h9")).await;
    site.restart("").await;
    assert_eq!(actions_in(&site.post(&path, &headers, action("pass")).await["snapshot"]), 3);
    assert_eq!(refused(&site.post(&join, key, invitation).await), (403, "bad-invitation"));
}

#[tokio::test]
async fn sockets_show_who_is_there_and_answer_any_text() {
    let mut site = Site::new("").await;
    let (opener, invitation) = site.http.open(json!({"game": "planes"})).await;
    let protocols = format!("grid-games, bearer.{}", opener.token.clone().unwrap());
    let as_browser = Some(("sec-websocket-protocol", protocols));
    let mut socket = opener.watch_with(&site.server.address, as_browser).await.unwrap();
    assert_eq!(socket.until("/seats/1/invited", true).await["snapshot"]["viewer"], "first");
    let friend = site.http.join(&opener.room, invitation).await;
    let others = [site.watch(&friend).await, site.watch(&opener.spectator()).await];
    assert_eq!(socket.until("/spectators", 1).await["seats"][1]["connected"], true);
    drop(others);
    socket.until("/seats/1/connected", false).await;
    socket.0.send("".into()).await.unwrap();
    socket.until("/spectators", 0).await;
}

#[tokio::test]
async fn a_program_serves_its_own_set_of_games_until_it_stops() {
    let (folder, mut options) = (TempDir::new().unwrap(), grid_server::Options::default());
    (options.data, options.prefix) = (folder.path().join("rooms"), "west".into());
    let games = grid_games::Games::empty().with::<grid_games::reversi_rules::Reversi>();
    let listener = tokio::net::TcpListener::bind("127.0.0.1:0").await.unwrap();
    let address = listener.local_addr().unwrap().to_string();
    let visit = async {
        let mut http = Http::to(&address).await.unwrap();
        let (opener, _) = http.open(json!({"game": "reversi"})).await;
        assert!(opener.room.starts_with("/api/rooms/west"));
        let other = http.call("/api/rooms", "", json!({"game": "gomoku"})).await.unwrap();
        assert_eq!(refused(&other), (400, "unknown-game"));
    };
    grid_server::serve(games, options, listener, visit).await.unwrap();
}
