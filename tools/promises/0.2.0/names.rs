//! Each Rust name that the prose of the manual of 0.2.0 added, used as that release took it.
//! The compiler is the check, so nothing here is called.
#![allow(dead_code, unused_imports, reason = "naming an item is the point")]

use grid_core::{Budget, Generator, Level, Limits, Mcts, Meter, Player, guided};
use grid_formats::{Notation, Source, WriteOptions};
use grid_games::batch::{Batch, Batched};
use grid_games::files::{self, Expected, Format};
use grid_games::{
    AnyEngine, AnyRules, Book, Chart, Games, HiddenRules, Host, Match, Request, Tree,
};
use std::time::Duration;

type Compiles = Result<(), Box<dyn std::error::Error>>;

fn threads(meter: &mut Meter) {
    let _ = (Limits::new(1).with_threads(2), Budget::new(1).with_threads(2));
    meter.helped_by([|_: &mut Meter| {}], |_| {});
}

fn a_game_of_ones_own<G: Host>(rules: &G::Rules, setup: &G::Setup, action: G::Action) -> Compiles {
    let look: grid_games::snapshot::Look = G::INFO.look;
    let _ = (look, G::FILES, G::BATCHES, G::size(rules), G::rules_of(setup));
    let _ = (G::action(G::number(action)), G::setup, G::event, G::draw, G::engine, G::book_key);
    let games = Games::default().with::<G>();
    Match::new(games.rules("connect-four")?, 1)?;
    let _: String = grid_games::referee(games, 1, || Duration::ZERO.into())("{}");
    Ok(())
}

fn matches(mut game: Match, mut chart: Chart, budget: &mut Budget) -> Compiles {
    game.request_within(Player::First, Request::Hide { ready: true }, budget)?;
    game.pause_clocks();
    game.resume_clocks(Duration::ZERO);
    let _ = (
        Match::even(game.rules().clone(), 4, 1, &mut AnyEngine::default(), budget)?,
        game.snapshot(Player::First).look,
    );
    chart.change(1, "miss")?;
    chart.remove(1)?;
    let _ = (chart.shots(), chart.contradiction(budget), chart.salvo(&mut Limits::new(1)));
    Ok(())
}

fn files_and_books(tree: Tree, book: Book, rules: AnyRules, source: Source) -> Compiles {
    let _ = files::read_all(vec![source.clone().with_names(&source)], Expected::Any);
    tree.write_with(Format::Sgf, &WriteOptions::default())?;
    let _ = grid_formats::formats_for::<reversi_rules::Reversi>;
    let _ = (Book::choose, book.random_line(rules, 1)?);
    Ok(())
}

fn gomoku(generator: &mut Generator, budget: &mut Budget) -> Compiles {
    use gomoku_rules::{Engine, Reason, Rules, Setup};
    let rules = Rules::FREESTYLE.with_length(4)?;
    let _ = (rules.require_five()?, Setup::random_moves(rules, 3, generator));
    let _ = |reason| matches!(reason, Reason::InARow { .. });
    Engine::default().even_moves(rules, 3, generator, budget)?;
    Ok(())
}

fn reversi(generator: &mut Generator, budget: &mut Budget) -> Compiles {
    use reversi_rules::{Engine, Rules, Setup};
    let _ = Setup::random_moves(Rules::OTHELLO, 4, generator);
    Engine::default().even_moves(Rules::OTHELLO, 4, generator, budget)?;
    Ok(())
}

fn hidden(chart: sea_battle_rules::Chart, odds: sea_battle_rules::Odds) -> Compiles {
    use sea_battle_rules::{Bot, Engine, Layout, Rules};
    Layout::well_hidden(&Rules::RUSSIAN, &mut Generator::new(1))?;
    let _ = (chart.is_finished(), odds.is_rough(), Bot::expecting);
    Engine::default().analyze_salvo(&chart, &mut Limits::new(1))?;
    Ok(())
}
