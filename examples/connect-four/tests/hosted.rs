use connect_four::{Column, ConnectFour, Rules};
use grid_core::laws::Laws;
use grid_games::batch::{Batch, Buffers, Observations};
use grid_games::serde_json::{Value, json};
use grid_games::{AnyRules, Games, Match, Millis, Player, Tree, referee};

fn games() -> Games {
    Games::default().with::<ConnectFour>()
}

fn rules() -> AnyRules {
    games().rules("connect-four").unwrap()
}

#[test]
fn the_laws_hold() {
    let laws = Laws::<ConnectFour>::new(|_| Rules::default(), (0..9).map(Column)).with_games(8);
    laws.check().and(laws.check_encoding()).and(laws.check_samples()).unwrap();
}

#[test]
fn the_referee_gives_it_a_clock_hints_a_bot_and_storage() {
    let mut answer = referee(games(), 1, || Millis(0));
    let mut ask = |request: Value| answer(&request.to_string()).parse::<Value>().unwrap();
    ask(json!({"type": "new", "game": "connect-four", "clock": {"per-move": 1000}}));
    for (seat, column) in Player::ALL.iter().cycle().zip(["c", "c", "d", "d"]) {
        ask(json!({"type": "action", "seat": seat, "action": column}));
    }
    assert_eq!(ask(json!({"type": "action", "seat": "first", "action": "h"}))["code"], "no-room");
    let hint = ask(json!({"type": "hint", "seat": "first", "nodes": 50_000}));
    assert_eq!(hint["moves"][0]["text"], "win in 2");

    let stored = ask(json!({"type": "store"}))["stored"].take();
    ask(json!({"type": "tick", "now": 0}));
    let late = ask(json!({"type": "tick", "now": 1000}));
    assert_eq!(late["status"]["over"]["reason"], json!({"early": {"timeout": "first"}}));

    ask(json!({"type": "load", "stored": stored}));
    for seat in ["first", "second", "first"] {
        ask(json!({"type": "bot", "seat": seat}));
    }
    let shown = ask(json!({"type": "snapshot", "seat": "spectator"}))["snapshot"].take();
    assert_eq!(
        (&shown["result"]["reason"], &shown["look"]["black"]),
        (&json!("four"), &json!("red"))
    );
    assert_eq!(shown["lines"][0]["cells"].as_array().unwrap().len(), 4);
}

#[test]
fn it_has_options_random_openings_and_trees() {
    let game = Match::random(rules().with_options([("size", "8x7")]).unwrap(), 5, 1).unwrap();
    assert_eq!((game.events().len(), game.legal_actions().len()), (5, 8));
    let mut tree = Tree::from_match(&game).unwrap();
    tree.play("h").unwrap();
    assert_eq!(games().load_tree(&tree.store()), Ok(tree));
    assert_eq!(Match::load(&game.store(), 1).unwrap_err().code(), "unknown-game");
}

#[test]
fn a_batch_masks_a_full_column_and_is_stored() {
    let mut batch = Batch::new(rules(), 1, 0..1).unwrap();
    let (mut planes, mut mask, mut rest) = ([0; 2 * 42], [false; 7], ([0], [0.0; 2], [false]));
    let planes = Observations::Bytes(&mut planes);
    let buffers = &mut Buffers::new(planes, &mut mask, &mut rest.0, &mut rest.1, &mut rest.2);
    (0..6).for_each(|_| batch.step(&[0], buffers).unwrap());
    assert_eq!(buffers.mask, [false, true, true, true, true, true, true]);

    let mut batch = games().load_batch(&json!(batch)).unwrap();
    [1, 2, 1, 2, 1, 2, 1].iter().for_each(|&column| batch.step(&[column], buffers).unwrap());
    assert_eq!((&*buffers.done, &*buffers.rewards), (&[true][..], &[1.0, -1.0][..]));
}
