use crate::*;

fn clock(state: &Value, seat: usize) -> (u64, bool) {
    let seat = &state["snapshot"]["seats"][seat];
    (seat["time_left"].as_u64().unwrap(), seat["clock_runs"] == true)
}

#[tokio::test]
async fn the_clocks_wait_for_the_friend_and_a_flag_falls_by_itself() {
    let mut site = Site::new("").await;
    let opening = json!({"game": "reversi", "clock": {"per-move": 200}});
    let (opener, invitation) = site.http.open(opening).await;
    site.does(&opener, action("f5")).await;
    wait(400).await;
    assert_eq!(clock(&site.look(&opener).await, 1), (200, false));
    let mut socket = site.watch(&opener).await;
    site.http.join(&opener.room, invitation).await;
    let end = socket.until("/snapshot/result/reason", "timeout").await;
    assert_eq!(end["snapshot"]["result"]["outcome"], json!({"win": "first"}));
    site.restart("").await;
    assert_eq!(site.look(&opener).await["snapshot"], end["snapshot"]);
}

#[tokio::test]
async fn time_is_charged_while_a_room_is_left_alone_but_not_while_the_server_is_down() {
    let mut site = Site::new("").await;
    let opening =
        json!({"game": "reversi", "clock": {"increment": {"base": 60_000, "increment": 0}}});
    let [opener, _] = site.http.pair(opening).await;
    site.kill();
    wait(1500).await;
    let restarted = std::time::Instant::now();
    site.restart("").await;
    let (left, runs) = clock(&site.look(&opener).await, 0);
    assert!(runs && 60_000 - left <= restarted.elapsed().as_millis() as u64 + 1);
    // By then the room has left memory.
    wait(6000).await;
    assert!(clock(&site.look(&opener).await, 0).0 <= left - 6000);
}

#[tokio::test]
async fn a_bot_is_not_charged_for_its_place_in_the_queue() {
    let mut site = Site::new("--bots 1 --bot-time 1500").await;
    let against_bot = |clock: Value| json!({"game": "gomoku", "bot": "expert", "clock": clock});
    let (hurried, _) = site.http.open(against_bot(json!({"per-move": 2000}))).await;
    let mut others = Vec::new();
    for _ in 0..2 {
        others.push(site.http.open(against_bot(Value::Null)).await.0);
    }
    let mut socket = site.watch(&hurried).await;
    for seat in others.iter().chain([&hurried]) {
        site.does(seat, action("h8")).await;
    }
    let answered = socket.until("/snapshot/events/1/seat", "second").await;
    assert_eq!(
        (&answered["snapshot"]["turn"], clock(&answered, 0)),
        (&json!("first"), (2000, true))
    );
}
