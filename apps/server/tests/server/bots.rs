use crate::*;

#[tokio::test]
async fn a_bot_plays_each_game_to_its_end_and_grants_a_rematch() {
    let mut site = Site::new("--rate 100000 --bot-time 20").await;
    for game in grid_games::catalogue::GAMES {
        let opening = json!({"game": game.name, "bot": "hard", "seat": "second"});
        let (seat, invitation) = site.http.open(opening).await;
        assert_eq!(invitation["invitation"], Value::Null);
        if game.hides.is_some() {
            site.does(&seat, json!({"type": "hide", "ready": true})).await;
        }
        let mut state = site.look(&seat).await;
        while state["snapshot"]["result"].is_null() {
            match state["snapshot"]["legal"].get(0) {
                Some(legal) => _ = site.does(&seat, action(legal.clone())).await,
                None => wait(5).await,
            }
            state = site.look(&seat).await;
        }
        assert_eq!(state["fault"], Value::Null);
        let mut socket = site.watch(&seat).await;
        site.does(&seat, json!({"type": "offer", "offer": "rematch"})).await;
        assert_eq!(socket.until("/snapshot/round", 2).await["seats"][1]["bot"], "hard");
    }
}

#[tokio::test]
async fn every_preset_can_be_hidden_within_the_usual_work() {
    let mut site = Site::new("").await;
    for game in grid_games::catalogue::GAMES.iter().filter(|game| game.hides.is_some()) {
        for preset in game.presets {
            let (seat, _) = site.http.open(json!({"game": game.name, "rules": preset.name})).await;
            site.does(&seat, json!({"type": "hide"})).await;
            let (solo, _) = site.http.open(json!({"game": game.solo, "rules": preset.name})).await;
            site.does(&solo, action("A1")).await;
        }
    }
}

#[tokio::test]
async fn a_bot_that_cannot_place_ends_its_game_with_a_reason() {
    let mut site = Site::new("").await;
    let (seat, _) = site.http.open(json!({"game": "sea-battle", "bot": "easy"})).await;
    site.does(&seat, json!({"type": "resign"})).await;
    site.restart("--work 0").await;
    let mut socket = site.watch(&seat).await;
    site.does(&seat, json!({"type": "offer", "offer": "rematch"})).await;
    let state = socket.until("/fault/code", "bot-failed").await;
    assert_eq!(state["snapshot"]["result"]["reason"], "abort");
}
