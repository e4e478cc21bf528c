//! The search over a batch, beside plain minimax.

use crate::{new, played};
use grid_games::batch::search::{Found, Gumbel, Method, Puct, Settings};
use grid_games::batch::{Batch, Observations};
use grid_games::grid_core::scramble;
use grid_games::serde_json::json;
use grid_games::{AnyGame, AnyRules, Game, Generator, Match, Player, Viewer};

/// Searches with a network that is given one position's bytes, and fills in its logits.
fn search_with(
    batch: &Batch,
    settings: Settings,
    network: impl Fn(&[u8], &mut [f32]) -> f32,
) -> Found {
    let (games, encoding) = (batch.indices().len(), batch.encoding());
    let (length, actions) = (encoding.observation_len(), encoding.actions());
    let (mut planes, mut mask) = (vec![0; games * length], vec![false; games * actions]);
    let (mut search, mut asked) = (batch.search(settings).unwrap(), 0);
    while search.ask(Observations::Bytes(&mut planes), &mut mask).unwrap() {
        assert!(mask.chunks(actions).all(|mask| mask.contains(&true)));
        let mut logits = vec![0.0; mask.len()];
        let rows = planes.chunks(length).zip(logits.chunks_mut(actions));
        let values: Vec<_> = rows.map(|(planes, logits)| network(planes, logits)).collect();
        search.answer(&logits, &values).unwrap();
        asked += 1;
    }
    assert_eq!(asked, settings.simulations + 1);
    search.found()
}

/// With a network in which any change to a position changes every output.
pub fn searched(batch: &Batch, settings: Settings) -> Found {
    search_with(batch, settings, |planes, logits| {
        let digest = planes.iter().fold(0, |digest, &byte| scramble(digest ^ u64::from(byte)));
        let generator = &mut Generator::new(digest);
        logits.fill_with(|| generator.below(1000) as f32 / 500.0);
        generator.below(1000) as f32 / 1000.0 - 0.5
    })
}

fn strongest() -> [Method; 2] {
    let puct = Puct { noise: 0.0, temperature: 0.0, ..Puct::default() };
    [Method::Gumbel(Gumbel { noise: 0.0, ..Gumbel::default() }), Method::Puct(puct)]
}

/// The action that a search finds with a network that knows nothing, and its value.
fn best(game: &Match, settings: Settings) -> (String, f32) {
    let mut batch = Batch::new(game.rules().clone(), 1, 0..1).unwrap();
    batch.set_game(0, game).unwrap();
    let found = search_with(&batch, settings, |_, _| 0.0);
    let actions = game.view(Viewer::Spectator).unwrap().arrays().unwrap().actions;
    (actions[found.action[0]].to_string(), found.value[0])
}

fn minimax(game: &AnyGame, seat: Player) -> i32 {
    let values = game.legal_actions().map(|action| {
        let mut next = game.clone();
        next.play(action).unwrap();
        minimax(&next, seat)
    });
    let best = if game.status().turn() == Some(seat) { values.max() } else { values.min() };
    best.unwrap_or_else(|| game.status().outcome().unwrap().reward(seat) as i32)
}

#[test]
fn it_solves_endgames_with_passes_from_either_seat() {
    let rules = AnyRules::from_json("reversi", &json!({"size": 4})).unwrap();
    for seed in 0..12 {
        let (mut game, generator) =
            (Match::new(rules.clone(), 1).unwrap(), &mut Generator::new(seed));
        while game.events().len() < 7 + seed as usize % 2 {
            game.play(&generator.pick(game.legal_actions()).unwrap().to_string()).unwrap();
        }
        let Some(seat) = game.turn() else { continue };
        let worth = |game: &Match| minimax(game.history().unwrap().game(), seat);
        for method in strongest() {
            let (action, value) = best(&game, Settings::new(1000).with_method(method));
            assert_eq!(worth(&played(game.clone(), &action)), worth(&game), "{seed} {method:?}");
            assert!(worth(&game) != -1 || value < -0.5, "{seed} {method:?} {value}");
        }
    }
}

#[test]
fn it_follows_a_swap_and_an_extra_shot() {
    // The network favours black, so the one who may choose takes it, and has the good value.
    let swap = played(new("gomoku", json!({"opening": "swap", "size": 7})), "d4 a1 d5");
    let mut batch = Batch::new(swap.rules().clone(), 1, 0..1).unwrap();
    batch.set_game(0, &swap).unwrap();
    let black_is_ahead =
        |planes: &[u8], _: &mut [f32]| if planes[8 * 49] == 1 { 0.8 } else { -0.8 };
    let actions = swap.view(Viewer::Spectator).unwrap().arrays().unwrap().actions;
    for method in strongest() {
        let found = search_with(&batch, Settings::new(30).with_method(method), black_is_ahead);
        assert_eq!(actions[found.action[0]].to_string(), "take-black");
    }

    // On two cells each shot hits, so the first seat wins. On three, the shot after the middle is a toss-up.
    for (size, shots, expected) in [("2x1", "", 1.0), ("3x1", "A2", 0.0)] {
        let mut duel = new("sea-battle", json!({"size": size, "fleet": "2"}));
        for &seat in Player::ALL {
            duel.request(seat, grid_games::Request::Layout { pieces: None }).unwrap();
        }
        for method in strongest() {
            let (_, value) =
                best(&played(duel.clone(), shots), Settings::new(1000).with_method(method));
            assert!((value - expected).abs() < 0.2, "{value}");
        }
    }
}

#[test]
fn it_finds_the_same_however_a_run_is_split_and_varies_by_game() {
    for game in ["reversi", "gomoku", "planes", "sea-battle-solo"] {
        for method in [Method::Gumbel(Gumbel::default()), Method::Puct(Puct::default())] {
            let part = |indices| {
                let batch = Batch::new(AnyRules::new(game).unwrap(), 1, indices).unwrap();
                searched(&batch, Settings::new(6).with_method(method))
            };
            let (whole, one, rest) = (part(0..6), part(0..1), part(1..6));
            assert_eq!(whole.action, [one.action, rest.action].concat());
            assert_eq!(whole.policy, [one.policy, rest.policy].concat());
            assert!(
                whole.action.iter().any(|&action| action != whole.action[0]),
                "{game} {method:?}"
            );
            assert!((whole.policy.iter().sum::<f32>() - 6.0).abs() < 1e-3);
        }
    }
}

#[test]
fn with_one_simulation_gumbel_search_draws_from_the_prior() {
    let batch = Batch::new(AnyRules::new("reversi").unwrap(), 1, 0..2000).unwrap();
    let found = search_with(&batch, Settings::new(1), |_, logits| {
        logits[19] = 3_f32.ln();
        0.0
    });
    let favoured = found.action.iter().filter(|&&action| action == 19).count();
    assert!(favoured.abs_diff(1000) < 80, "{favoured}");
}

#[test]
fn a_bad_answer_or_setting_is_refused_and_changes_nothing() {
    let batch = Batch::new(AnyRules::new("reversi").unwrap(), 1, 0..2).unwrap();
    let (mut search, mut nan) = (batch.search(Settings::new(1)).unwrap(), [0.0; 130]);
    nan[70] = f32::NAN;
    for (logits, values, sentence) in [
        (&nan[..], &[0.0; 2][..], "game 1: the network gave a logit that is NaN or +inf"),
        (&[0.0; 130], &[f32::NAN, 0.0], "game 0: the network gave a value that is NaN or infinite"),
        (&[0.0; 65], &[0.0; 2], "logits has 65 values, not 130"),
    ] {
        assert_eq!(search.answer(logits, values).unwrap_err().to_string(), sentence);
    }
    for _ in 0..2 {
        assert!(!search.is_done());
        search.answer(&[f32::NEG_INFINITY; 130], &[0.0; 2]).unwrap();
    }
    assert_eq!(search.found().policy[19], 0.25);

    let loud =
        Settings::new(1).with_method(Method::Puct(Puct { alpha: f32::NAN, ..Puct::default() }));
    for (settings, code) in [
        (Settings::new(0), "bad-setting"),
        (loud, "bad-setting"),
        (Settings::new(u32::MAX), "too-large"),
    ] {
        assert_eq!(batch.search(settings).unwrap_err().code(), code);
    }
}
