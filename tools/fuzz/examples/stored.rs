//! Every deserializer, from JSON and from postcard. What loads must store, load again and work.
#![no_main]

use grid_core::hidden::{Builder, Chart, Duel, Layout, Ruleset, Solo};
use grid_core::{Budget, Encode, Game, GameView, Generator, History, Viewer};
use grid_games::{Match, Millis, Player, Request};
use serde::{Serialize, de::DeserializeOwned};
use serde_json::Value;
use std::fmt::{Debug, Display};

trait Plain: Serialize + DeserializeOwned + PartialEq + Debug {}
impl<T: Serialize + DeserializeOwned + PartialEq + Debug> Plain for T {}

fn load<T: Plain>(bytes: &[u8]) -> Option<T> {
    let value: T =
        serde_json::from_slice(bytes).ok().or_else(|| postcard::from_bytes(bytes).ok())?;
    assert_eq!(serde_json::from_str::<T>(&serde_json::to_string(&value).unwrap()).unwrap(), value);
    Some(value)
}

fn game<G: Encode<Setup: Plain, Action: Plain, View: Plain, Event: Plain> + Debug + PartialEq>(
    bytes: &[u8],
) {
    load::<G::Event>(bytes);
    let history = load::<History<G>>(bytes).or_else(|| History::start(&load(bytes)?).ok());
    let played = history.map(|mut history| {
        history.legal_actions().take(1).for_each(|action| _ = history.play(action).unwrap());
        history.view(Viewer::Spectator)
    });
    for view in played.into_iter().chain(load::<G::View>(bytes)) {
        assert_eq!(view.legal_actions().len() == 0, view.status().is_over());
        G::observe(&view, &mut vec![0.0; G::encoding(&view).observation_len()]).unwrap();
        assert!(load::<G::View>(&postcard::to_allocvec(&view).unwrap()).is_some());
    }
}

fn shown<T: Plain + Display>(bytes: &[u8]) -> Option<T> {
    load::<T>(bytes).filter(|value| !format!("{value}{value:#}").is_empty())
}

fn hidden<R: Ruleset<Piece: Plain, Answer: Plain> + Plain>(bytes: &[u8]) {
    game::<Solo<R>>(bytes);
    game::<Duel<R>>(bytes);
    shown::<Layout<R>>(bytes);
    let (generator, budget) = (&mut Generator::new(1), &mut Budget::new(20_000));
    let builder = shown::<Builder<R>>(bytes).or_else(|| Some(Builder::new(&load(bytes)?)));
    let _ = builder.map(|builder| builder.complete_within(generator, budget));
    let _ = shown::<Chart<R>>(bytes)
        .map(|chart| grid_core::hidden::Odds::new_within(&chart, &mut Budget::new(20_000)));
}

/// A stored match or any record, and then a request a line.
fn a_match(bytes: &[u8]) -> Option<()> {
    let mut values =
        serde_json::Deserializer::from_slice(bytes).into_iter::<Value>().map_while(Result::ok);
    let mut game = load::<Match>(bytes).or_else(|| Match::load(&values.next()?, 1).ok())?;
    let requests = values.filter_map(|value| Request::from_json(&value).ok());
    // A random layout under odd rules may spend seconds within its budget.
    let draws = |request: &Request| {
        matches!(
            request,
            Request::Fill {} | Request::Layout { pieces: None } | Request::Offer { .. }
        )
    };
    for (request, &seat) in
        requests.filter(|request| !draws(request)).zip(Player::ALL.iter().cycle())
    {
        let (before, _) = (game.clone(), game.preview(seat, &request));
        assert!(game.request(seat, request).is_ok() || game == before);
    }
    game.tick(Millis(bytes.len() as u64));
    assert!(!game.snapshot(Player::First).to_string().is_empty());
    assert_eq!(load::<Match>(&serde_json::to_vec(&game).unwrap()), Some(game));
    Some(())
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    a_match(bytes);
    game::<reversi_rules::Reversi>(bytes);
    game::<gomoku_rules::Gomoku>(bytes);
    let _ = load::<reversi_rules::Rules>(bytes).map(|rules| rules.start());
    shown::<reversi_rules::Position>(bytes);
    shown::<gomoku_rules::Position>(bytes);
    hidden::<plane_rules::Rules>(bytes);
    hidden::<sea_battle_rules::Rules>(bytes);
});
