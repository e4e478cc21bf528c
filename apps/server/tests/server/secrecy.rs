use crate::*;

/// What the first seat is sent in answer to its calls and on its socket, and the same for a spectator,
/// up to the first shot at the bottom row and then after it.
async fn sent_to_others(pieces: Value, fiddles: usize) -> [[String; 4]; 2] {
    let mut site = Site::new("").await;
    let rules = json!({"size": 5, "fleet": "2,1", "turns": "alternate"});
    let [first, second] = site.http.pair(json!({"game": "sea-battle", "rules": rules})).await;
    let spectator = first.spectator();
    let mut sockets = [site.watch(&first).await, site.watch(&spectator).await];
    let mut hidden = Http::to(&site.server.address).await.unwrap();
    let mut watching = Http::to(&site.server.address).await.unwrap();
    site.http.heard.clear();

    let layout = |pieces| json!({"type": "layout", "pieces": pieces});
    let mut opening = vec![(&second, json!({"type": "fill"})); fiddles];
    opening.extend([
        (&second, layout(pieces)),
        (&first, action("A1")),
        (&first, layout(json!(["A1-A2", "E5"]))),
        (&first, action("C3")),
        (&second, action("A1")),
        (&first, action("C3")),
        (&first, action("A1")),
        (&second, action("B2")),
    ]);
    let mut sent = Vec::new();
    for (steps, last) in [(opening, 3), (vec![(&first, action("A5"))], 4)] {
        for (seat, request) in steps {
            if seat.token == second.token {
                let path = format!("{}/requests", seat.room);
                assert_eq!(
                    hidden.call(&path, &seat.header(), request).await.unwrap()["status"],
                    200
                );
            } else {
                site.request(seat, request).await;
                site.look(seat).await;
                watching.send(&seat.room, "", "").await.unwrap();
            }
        }
        let mut streams = [String::new(), String::new()];
        for (socket, stream) in sockets.iter_mut().zip(&mut streams) {
            let mut seen = 0;
            while seen <= last {
                let text = socket.text().await.unwrap();
                seen = actions_in(&text.parse::<Value>().unwrap()["snapshot"]);
                *stream += &text;
            }
        }
        let [calls, looks] = [&mut site.http, &mut watching].map(|http| {
            let heard = String::from_utf8(std::mem::take(&mut http.heard)).unwrap();
            heard.lines().filter(|line| !line.starts_with("date: ")).collect()
        });
        let [own, public] = streams;
        sent.push([calls, own, looks, public]);
    }
    sent.try_into().unwrap()
}

#[tokio::test]
async fn what_others_are_sent_is_the_same_for_two_layouts_until_the_answers_differ() {
    let [before, after] = sent_to_others(json!(["A1-B1", "A5"]), 0).await;
    let [same, different] = sent_to_others(json!(["A1-A2", "E4"]), 3).await;
    assert_eq!(before, same);
    assert!(after.iter().zip(different).all(|(one, other)| *one != other));
}

#[tokio::test]
async fn the_record_comes_with_the_end() {
    let mut site = Site::new("").await;
    let seats = site.http.pair(json!({"game": "planes"})).await;
    for seat in &seats {
        assert_eq!(site.request(seat, json!({"type": "layout"})).await["record"], Value::Null);
    }
    site.does(&seats[0], json!({"type": "resign"})).await;
    let record = &site.look(&seats[0].spectator()).await["record"];
    assert_eq!(
        grid_games::Match::load(record, 1).unwrap().winner(),
        Some(grid_games::Player::Second)
    );
}

#[tokio::test]
async fn no_file_or_log_holds_a_secret_and_the_rooms_are_their_owners() {
    let mut site = Site::new("").await;
    let (opener, invitation) = site.http.open(json!({"game": "planes"})).await;
    let friend = site.http.join(&opener.room, invitation.clone()).await;
    site.request(&friend, action("A1")).await;
    let invitation = invitation["invitation"].as_str().map(String::from);
    let secrets = [opener.token, friend.token, invitation].map(Option::unwrap);
    let mut everything = String::new();
    for file in std::fs::read_dir(&site.folder).unwrap().map(Result::unwrap) {
        everything += &String::from_utf8_lossy(&std::fs::read(file.path()).unwrap());
        #[cfg(unix)]
        if file.file_name() != "log" {
            let mode = std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap());
            assert_eq!(mode & 0o777, 0o600, "{file:?}");
        }
    }
    assert!(everything.contains("opened") && everything.contains("match_of"));
    assert!(secrets.iter().all(|secret| !everything.contains(secret)));
}
