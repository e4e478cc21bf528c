use crate::connect_four::{ConnectFour, Fault};
use grid_core::laws::Laws;
use grid_core::{Budget, Game, Generator, perft};
use std::{cell::RefCell, collections::BTreeSet, process::Command};

#[test]
fn a_new_game_keeps_the_laws() {
    Laws::<ConnectFour>::new(|_| None, 0..=7).check().unwrap();
}

#[test]
fn columns_are_encoded_and_a_lopsided_observation_is_caught() {
    let check = |fault| Laws::<ConnectFour>::new(move |_| fault, 0..=7).check_encoding();
    check(None).unwrap();
    let violation = check(Some(Fault::HidesAColumn)).unwrap_err().to_string();
    assert!(violation.starts_with("FlipColumns does not map the game"), "{violation}");
}

#[test]
fn the_laws_catch_each_fault() {
    for (fault, law) in [
        (Fault::RefusalChangesTheTurn, "refusing 7 changed the game"),
        (Fault::ListsFullColumns, "`play` and the list disagree"),
        (Fault::EndsTwice, "a game can end twice"),
        (Fault::ViewIsStale, "the first view has another status"),
        (Fault::StartsByAClock, "the record replays to another game"),
    ] {
        let violation =
            Laws::<ConnectFour>::new(|_| Some(fault), 0..=7).check().unwrap_err().to_string();
        assert!(violation.starts_with(law), "{violation}");
    }
}

/// No game shorter than six drops fills a column.
#[test]
fn a_failure_names_the_shortest_game_that_shows_it() {
    let laws = Laws::<ConnectFour>::new(|_| Some(Fault::ListsFullColumns), 0..=7);
    let violation = laws.check().unwrap_err().to_string();
    let drops = violation.split(['[', ']']).nth(1).unwrap();
    assert_eq!(drops.split(", ").count(), 6, "{violation}");
}

/// Prints a draw from each game's generator, for the test below to read.
#[test]
fn each_game_has_a_setup_of_its_own() {
    let draws = RefCell::new(BTreeSet::new());
    let setup = |generator: &mut Generator| {
        draws.borrow_mut().insert(generator.below(u32::MAX));
        None
    };
    Laws::<ConnectFour>::new(setup, 0..=7).with_games(2).check_encoding().unwrap();
    assert!(draws.borrow().len() >= 2);
    draws.take().iter().for_each(|draw| println!("\ndraw {draw}"));
}

#[test]
fn proptest_settings_choose_the_number_of_games_and_the_seed() {
    let draws = |settings: &[(&str, &str)]| -> Vec<String> {
        let mut test = Command::new(std::env::current_exe().unwrap());
        test.args(["each_game_has_a_setup_of_its_own", "--nocapture"]);
        test.env_remove("PROPTEST_CASES").env_remove("PROPTEST_RNG_SEED");
        let printed = String::from_utf8(test.envs(settings.to_vec()).output().unwrap().stdout);
        printed.unwrap().lines().filter(|line| line.starts_with("draw")).map(Into::into).collect()
    };
    let usual = draws(&[]);
    assert_eq!((usual.len(), &usual), (2, &draws(&[])));
    assert_eq!(draws(&[("PROPTEST_CASES", "5")]).len(), 5);
    assert_ne!(draws(&[("PROPTEST_RNG_SEED", "9")]), usual);
}

mod passes {
    use grid_core::{laws::Laws, *};
    use reversi_rules::{Action, PlayError, Reason, Reversi, Rules, Setup, View};

    /// Reversi, but for `forced_pass`.
    #[derive(Clone, Debug, PartialEq, Eq, Hash)]
    struct Forgetful(Reversi);

    impl Game for Forgetful {
        const NAME: &'static str = "forgetful";
        type Setup = Setup;
        type Action = Action;
        type Event = reversi_rules::Event;
        type Reason = Reason;
        type View = View;
        type SetupError = std::convert::Infallible;
        type Error = PlayError;

        fn start(setup: &Setup) -> Result<Self, Self::SetupError> {
            Reversi::start(setup).map(Self)
        }
        fn status(&self) -> Status<Reason> {
            self.0.status()
        }
        fn legal_actions(&self) -> impl ExactSizeIterator<Item = Action> + use<> {
            self.0.legal_actions()
        }
        fn check(&self, action: Action) -> Result<(), PlayError> {
            self.0.check(action)
        }
        fn play(&mut self, action: Action) -> Result<Self::Event, PlayError> {
            self.0.play(action)
        }
        fn end(&mut self, ending: Ending) -> Result<(), PlayError> {
            self.0.end(ending)
        }
        fn view(&self, viewer: impl Into<Viewer>) -> View {
            self.0.view(viewer)
        }
    }

    impl Encode for Forgetful {
        fn encoding(view: &View) -> Encoding {
            Reversi::encoding(view)
        }
        fn action_index(view: &View, action: Action) -> Option<usize> {
            Reversi::action_index(view, action)
        }
        fn action_at(view: &View, index: usize) -> Option<Action> {
            Reversi::action_at(view, index)
        }
        fn mark(view: &View, planes: &mut Planes<'_>) {
            Reversi::mark(view, planes);
        }
    }

    #[test]
    fn a_game_with_passes_must_give_its_forced_pass() {
        let small = Rules::OTHELLO.with_size(Size::of::<4, 4>()).unwrap();
        let laws = Laws::<Forgetful>::new(|_| small.into(), []).with_games(20);
        for violation in [laws.check(), laws.check_encoding()] {
            let violation = violation.unwrap_err().to_string();
            assert!(violation.starts_with("`forced_pass` leaves out Pass"), "{violation}");
        }
    }
}

/// Seven columns are open until one is full, and each is full in one line of six moves.
#[test]
fn perft_counts_connect_four() {
    let Ok(game) = ConnectFour::start(&None);
    assert_eq!(perft(&game, 7, &mut Budget::unlimited()), Ok(7u64.pow(7) - 7));
}
