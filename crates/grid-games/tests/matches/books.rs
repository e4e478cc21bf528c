use crate::{new, plain_count, played, shown, small_duel};
use grid_games::files::{self, Expected};
use grid_games::serde_json::json;
use grid_games::*;
use std::collections::BTreeSet;

fn trees(text: &str) -> Vec<Tree> {
    files::read(text, Expected::Any).map(Result::unwrap).collect()
}

fn book(text: &str) -> Book {
    Book::new(&trees(text), BookFilter::default()).unwrap()
}

fn counts(book: &Book, game: &Match) -> Vec<(String, [usize; 4])> {
    let found = book.explore(game).unwrap();
    shown("Explored", &found);
    let row = |one: BookMove| (one.action, [one.games, one.wins, one.draws, one.losses]);
    found.moves.into_iter().map(row).collect()
}

#[test]
fn random_games_agree_with_a_plain_count() {
    for (name, size, depth) in [("reversi", "4x4", 12), ("gomoku", "5x5", 4)] {
        let generator = &mut Generator::new(1);
        let tree = |_| {
            let mut game = new(name, json!({"size": size}));
            while let Some(action) = generator.pick(game.legal_actions()) {
                game.play(&action.to_string()).unwrap();
            }
            Tree::from_match(&game).unwrap()
        };
        let trees: Vec<_> = (0..300).map(tree).collect();
        assert!(plain_count::check(&trees, depth) > 0, "{name} has transpositions");
    }
}

#[test]
fn moves_are_named_as_played_and_have_their_openings_and_games() {
    let book = book("f5d6c3\nf5f6\nd3c5f6\n");
    assert_eq!(counts(&book, &new("reversi", json!(null))), [("f5".into(), [3, 0, 0, 0])]);
    let moves = book.explore(&played(new("reversi", json!(null)), "c4")).unwrap().moves;
    let places: Vec<_> = moves[0].examples.iter().map(|game| game.index).collect();
    assert_eq!((&*moves[0].action, places), ("e3", vec![0, 2]));
    assert_eq!((&*moves[1].action, moves[1].opening.as_deref()), ("c3", Some("Diagonal")));
    assert!(counts(&book, &new("reversi", json!("anti"))).is_empty());
    assert!(counts(&book, &new("gomoku", json!(null))).is_empty());
}

#[test]
fn a_variation_has_no_result_and_a_tree_is_one_game() {
    let book = book("(;GM[4]RE[W+R];B[hh](;W[ih];B[aa])(;W[gh];B[oa];W[cc])(;W[ii]))");
    let game = played(new("gomoku", json!(null)), "h8");
    assert_eq!(counts(&book, &game), [("i7".into(), [1, 0, 0, 0]), ("i8".into(), [1, 1, 0, 0])]);
    assert_eq!(counts(&book, &played(game, "i8")), [("a15".into(), [1, 0, 0, 1])]);
}

#[test]
fn results_follow_the_colours_through_a_swap() {
    let mut game = played(new("gomoku", json!({"opening": "swap"})), "h8 h9 j9 take-black a1");
    game.end(Ending::Resign(Player::First)).unwrap();
    let book = Book::new([&Tree::from_match(&game).unwrap()], BookFilter::default()).unwrap();
    let free = |moves| counts(&book, &played(new("gomoku", json!(null)), moves));
    assert_eq!((free("")[0].1, free("h8")[0].1), ([1, 1, 0, 0], [1, 0, 0, 1]));
    assert_eq!(free("h8 h9 j9"), [("a1".into(), [1, 0, 0, 1])]);
    let choice = counts(&book, &played(new("gomoku", json!({"opening": "swap"})), "h8 h9 j9"));
    assert_eq!(choice, [("take-black".into(), [1, 1, 0, 0])]);
}

#[test]
fn a_filter_keeps_a_player_a_colour_or_some_years() {
    let trees = trees(
        "(;GM[4]PB[Li Ann]PW[Bo]DT[1999-05-01];B[hh])(;GM[4]PB[Bo]PW[Ann Li]DT[2004];B[hh])\
         (;GM[4]PB[Anna Lind]PW[Bo];B[hh])",
    );
    for (filter, games) in [
        (json!({"player": "ANN li"}), Ok(2)),
        (json!({"player": "Ann", "color": "white"}), Ok(1)),
        (json!({"since": 1999, "until": 2003}), Ok(1)),
        (json!({"since": 2004}), Ok(1)),
        (json!({"color": "black"}), Err("malformed".to_string())),
    ] {
        let book = Book::new(&trees, from_json(&filter).unwrap());
        assert_eq!(
            book.map(|book| book.games()).map_err(|why| why.code().into()),
            games,
            "{filter}"
        );
    }
}

#[test]
fn a_book_is_of_one_board_game() {
    let code =
        |trees: &[Tree]| Book::new(trees, BookFilter::default()).unwrap_err().code().to_string();
    assert_eq!(code(&[trees("f5d6"), trees("h8 h9")].concat()), "other-game");
    assert_eq!(code(&[Tree::from_match(&small_duel(json!({}))).unwrap()]), "no-book");
}

#[test]
fn each_line_is_drawn_and_a_seed_repeats_it() {
    let (book, rules) = (book("f5d6c3\nf5f6e6\nf5d6c5\n"), AnyRules::new("reversi").unwrap());
    let line = |seed: u64| {
        let game = book.random_line(rules.clone(), seed).unwrap();
        assert_eq!(book.choose(game.history().unwrap().game(), &mut Generator::new(seed)), None);
        game.snapshot(Viewer::Spectator)
            .events
            .into_iter()
            .map(|event| event.action)
            .collect::<String>()
    };
    let lines: BTreeSet<_> = (0..30).map(line).collect();
    assert_eq!(Vec::from_iter(lines), ["f5d6c3", "f5d6c5", "f5f6e6"]);
    assert_eq!(line(7), line(7));
    assert_eq!(
        book.random_line(AnyRules::new("gomoku").unwrap(), 1).unwrap_err().code(),
        "no-line"
    );
}

#[test]
fn an_even_opening_is_nearer_to_level_than_a_random_one() {
    for (name, moves) in [("reversi", 8), ("gomoku", 3)] {
        let (rules, engine) = (AnyRules::new(name).unwrap(), &mut AnyEngine::default());
        let lead = |game: Match| {
            let hints =
                game.hint(game.mover().unwrap(), &mut Default::default(), &mut Limits::new(40_000));
            hints.unwrap().moves[0].value.abs().min(1_000.0)
        };
        let mut even =
            |seed| Match::even(rules.clone(), moves, seed, engine, &mut Budget::default()).unwrap();
        assert_eq!(even(1).record(), even(1).record());
        let evens: f64 = (0..3).map(even).map(lead).sum();
        let randoms: f64 =
            (0..3).map(|seed| Match::random(rules.clone(), moves, seed).unwrap()).map(lead).sum();
        assert!(2.0 * evens < randoms, "{name}: {evens} against {randoms}");
    }
    let refused = Match::even(
        AnyRules::new("planes").unwrap(),
        2,
        1,
        &mut Default::default(),
        &mut Budget::default(),
    );
    assert_eq!(refused.unwrap_err().code(), "no-even-opening");
}
