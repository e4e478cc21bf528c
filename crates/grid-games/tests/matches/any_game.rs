use crate::moves::tables;
use grid_core::laws::Laws;
use grid_games::serde_json::{Value, json};
use grid_games::*;

#[test]
fn the_laws_hold_for_every_game() {
    // Each game's own crate runs the laws at full size.
    for rules in tables().into_iter().filter(|rules| rules.size().area() <= 64) {
        let candidates = [
            AnyAction::of::<reversi_rules::Reversi>("a1".parse().unwrap()),
            AnyAction::of::<gomoku_rules::Gomoku>("pass".parse().unwrap()),
            AnyAction::of::<plane_rules::Duel>("Z26".parse().unwrap()),
        ];
        let setup = |generator: &mut Generator| AnySetup::random(&rules, 2, generator).unwrap();
        Laws::<AnyGame>::new(setup, candidates).with_games(2).check().unwrap();
    }
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_laws_hold_for_every_preset() {
    for rules in tables() {
        Laws::<AnyGame>::new(|generator| AnySetup::random(&rules, 0, generator).unwrap(), [])
            .check()
            .unwrap();
    }
}

#[test]
fn a_seed_gives_the_game_that_it_gives_on_the_concrete_type() {
    fn compare<G: Game + Into<AnyGame>>(name: &str, start: impl Fn(&mut Generator) -> G) {
        let (mine, theirs) = (&mut Generator::new(4), &mut Generator::new(4));
        let (mut any, mut own) =
            (AnyGame::new(&AnyRules::new(name).unwrap(), mine).unwrap(), start(theirs));
        assert_eq!(grid_core::playout(&mut any, mine), grid_core::playout(&mut own, theirs));
        assert_eq!((any.name(), &any), (name, &own.into()));
    }
    compare("reversi", |_| reversi_rules::Reversi::default());
    compare("gomoku", |_| gomoku_rules::Gomoku::default());
    compare("planes", |generator| {
        plane_rules::Duel::random(&Default::default(), generator).unwrap()
    });
    compare("planes-solo", |generator| {
        plane_rules::Solo::random(&Default::default(), generator).unwrap()
    });
    compare("sea-battle", |generator| {
        sea_battle_rules::Duel::random(&Default::default(), generator).unwrap()
    });
    compare("sea-battle-solo", |generator| {
        sea_battle_rules::Solo::random(&Default::default(), generator).unwrap()
    });
}

#[test]
fn any_record_loads_without_its_game_being_named() {
    for rules in tables() {
        let generator = &mut Generator::new(2);
        let mut history =
            History::<AnyGame>::start(&AnySetup::random(&rules, 3, generator).unwrap()).unwrap();
        history.play(generator.pick(history.legal_actions()).unwrap()).unwrap();
        let record = AnyGame::record(&history);
        assert_eq!(record["game"], rules.name());
        assert_eq!(AnyGame::load(&record).unwrap(), history);
        assert_eq!(AnyGame::load(&json!(history)).unwrap(), history);

        let code = |key: &str, value: Value| {
            let mut damaged = record.clone();
            damaged[key] = value;
            AnyGame::load(&damaged).unwrap_err().code().to_owned()
        };
        assert_eq!(code("version", json!(2)), "unknown-version");
        assert_eq!(code("game", json!("chess")), "unknown-game");
        assert_eq!(code("setup", json!({})), "malformed");
    }
}

#[test]
fn one_engine_serves_each_game_in_turn_and_can_be_stopped_by_a_flag_that_is_not_send() {
    let (mut engine, stop) = (AnyEngine::default(), std::rc::Rc::new(std::cell::Cell::new(true)));
    for rules in tables() {
        let game = AnyGame::new(&rules, &mut Generator::new(1)).unwrap();
        let mut limits = Limits::unlimited().with_top(2).until(|| stop.get());
        let analysis = engine.analyze(&game.view(Viewer::Spectator), &mut limits).unwrap();
        assert_eq!(analysis.moves.len(), game.legal_actions().len().min(2), "{rules:?}");
        assert!(analysis.moves.iter().all(|ranked| game.check(ranked.action).is_ok()));
    }
}
