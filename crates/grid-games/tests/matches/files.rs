//! Files of any game, and their trees.

use crate::{new, played, small_duel};
use grid_games::files::{self, Expected, Format};
use grid_games::serde_json::json;
use grid_games::*;

fn one(text: &(impl AsRef<[u8]> + ?Sized)) -> Result<Tree, Refusal> {
    let games: Vec<_> = files::read(text, Expected::Any).collect();
    assert_eq!(games.len(), 1);
    games[0].clone()
}

fn actions(tree: &Tree) -> String {
    tree.line().into_iter().filter_map(|node| node.action).collect::<Vec<_>>().join(" ")
}

#[test]
fn a_text_that_names_no_game_is_read_with_a_remark() {
    for (text, game, remarks) in [
        ("f5d6c3", "reversi", &["game-inferred"][..]),
        ("h8 i9 j10", "gomoku", &["game-inferred"]),
        ("(;GM[2];B[fe])", "reversi", &[]),
        ("(;GM[4];B[fe])", "gomoku", &[]),
        ("Piskvorky 15x15, 11:11, 0\n8,8,1\n", "gomoku", &[]),
    ] {
        let tree = one(text).unwrap();
        let codes: Vec<_> = tree.remarks().iter().map(|remark| remark.code.as_str()).collect();
        assert_eq!((tree.rules().name(), &codes[..]), (game, remarks), "{text}");
    }
}

#[test]
fn a_damaged_game_of_reversi_is_not_taken_for_gomoku() {
    let refusal = one("f5d6c3a1").unwrap_err();
    assert_eq!((refusal.code(), refusal.cells()), ("flips-nothing", &["a1".into()][..]));
    assert_eq!([refusal.value("move"), refusal.value("read_as")], [Some("4"), Some("reversi")]);
    assert!(files::read("f5d6c3a1", Expected::game("gomoku").unwrap()).all(|game| game.is_ok()));
}

#[test]
fn what_holds_no_such_game_is_refused_by_name() {
    let record = small_duel(json!({})).record().unwrap().to_string();
    for (text, game, code) in [
        ("", None, "nothing-to-read"),
        ("Dear Bo,", None, "nothing-to-read"),
        ("%PDF-1.4", None, "unsupported-file"),
        ("(;GM[4];B[hh];B[hh])", None, "wrong-color"),
        ("(;GM[4];B[hh])", Some("reversi"), "other-game"),
        ("f5", Some("planes"), "nothing-to-read"),
        (&record, Some("planes"), "other-game"),
        (&record[..record.len() - 9], None, "malformed"),
        (r#"{"version": 2, "game": "reversi"}"#, None, "unknown-version"),
    ] {
        let expected = Expected::from_json(game, &json!(null)).unwrap();
        let codes = files::read(text, expected).map(|game| game.unwrap_err().code().to_owned());
        assert_eq!(codes.collect::<Vec<_>>(), [code], "{text}");
    }
}

#[test]
fn each_format_of_each_game_reads_back() {
    let mut named = played(new("gomoku", json!("renju")), "h8 i9 j10");
    named.request(Player::Second, Request::Name { name: "Bo".into() }).unwrap();
    let games =
        [played(new("reversi", json!(null)), "f5 d6"), played(small_duel(json!({})), "A2 C4")];
    for game in games.iter().chain([&named]) {
        let tree = Tree::from_match(game).unwrap();
        for format in tree.formats() {
            let expected = Expected::Rules(tree.rules());
            let bytes = tree.write(format).unwrap();
            let again = files::read(&bytes, expected).next().unwrap().unwrap();
            let marks = |tree: &Tree| tree.snapshot(None).unwrap().boards.remove(0).marks;
            assert_eq!(marks(&again), marks(&tree), "{format}");
        }
        assert_eq!(one(&json!(tree).to_string()).as_ref(), Ok(&tree));
        assert_eq!(one(&json!(game).to_string()).as_ref(), Ok(&tree));
        assert_eq!(tree.to_match(0).unwrap().record(), game.record());
    }
    assert_eq!(Tree::from_match(&named).unwrap().info().white.as_deref(), Some("Bo"));
}

#[test]
fn a_tree_is_walked_and_edited_by_its_nodes() {
    let mut tree =
        one("(;GM[4]RE[W+R];B[hh]LB[ao:A]C[Why?](;W[ig];B[jf])(;W[hh])(;W[hg]))").unwrap();
    assert_eq!((actions(&tree), tree.snapshot(None).unwrap().turn), ("h8 i9 j10".into(), None));
    let fork = tree.node(1.into()).unwrap();
    assert_eq!((&*fork.comment, &*fork.marks[0].cell), ("Why?", "a1"));
    let [_, illegal, direct] = fork.children[..] else { panic!("{fork:?}") };
    assert_eq!(tree.go_to(illegal.into()).unwrap_err().code(), "illegal-line");
    assert_eq!(tree.go_to(99.into()).unwrap_err().code(), "unknown-node");

    tree.go_to(1.into()).unwrap();
    assert_eq!(tree.snapshot(None).unwrap().legal.len(), 224);
    let before = tree.clone();
    assert_eq!((tree.play("h8").unwrap_err().code(), &tree), ("occupied", &before));
    assert_eq!(tree.play("h9"), Ok(direct.into()));
    tree.promote(direct.into()).unwrap();
    assert_eq!(tree.write(Format::Moves).unwrap(), b"h8h9\n");
    tree.delete(direct.into()).unwrap();
    assert_eq!((tree.current(), actions(&tree)), (1.into(), "h8 i9 j10".into()));
}

#[test]
fn a_tree_makes_the_forced_passes_on_either_side_of_a_move() {
    let mut tree = one("d3c3b3b2f5a3a1").unwrap();
    tree.play("c1").unwrap();
    assert!(actions(&tree).ends_with("c1 pass"));
    tree.go_to(8.into()).unwrap();
    assert_eq!(tree.snapshot(None).unwrap().legal, ["pass"]);
    assert!(tree.play("h8").is_err() && tree.current() == 8.into());
    tree.play("e3").unwrap();
    assert!(actions(&tree).ends_with("c1 pass e3"));
}

#[test]
fn version_1_trees_open_whole() {
    let stored = include_str!("../fixtures/v1/trees.jsonl");
    let trees: Vec<_> = files::read(stored, Expected::Any).map(Result::unwrap).collect();
    assert_eq!(trees.iter().map(actions).collect::<Vec<_>>(), ["h8 i9 j10", "A1 C4"]);
    assert_eq!(trees[1].node(trees[1].current()).unwrap().comment, "Or here");
    let mut expected: Vec<serde_json::Value> =
        stored.lines().map(|line| line.parse().unwrap()).collect();
    // A hidden game's tree was stored under the name `any`, and now is under its game's.
    expected[1]["game"] = json!("sea-battle");
    expected[1]["setup"] = expected[1]["setup"]["sea-battle"].take();
    expected[1]["nodes"] = json!([[0, "A1"], [1, "B2"], [1, "C4"]]);
    assert_eq!(json!(trees), json!(expected));
}

#[test]
fn a_short_game_that_is_held_takes_under_a_kilobyte() {
    for game in ["(;GM[4]PB[Ada]PW[Bo];B[hh];W[ii])", "h8i9\n", "f5d6\n"] {
        let (file, mut trees) = (game.repeat(100), Vec::new());
        let read = || trees.extend(files::read(&file, Expected::Any).map(Result::unwrap));
        let held = allocation_counter::measure(read).bytes_current;
        assert!(trees.len() == 100 && held < 100 * 1000, "{held} bytes for {game}");
    }
}

#[test]
fn json_keeps_the_players_and_wthor_lists_name_the_games_beside_them() {
    let mut games =
        vec![20, 26, 1, 1, 1, 0, 0, 0, 0, 0, 0xe4, 7, 8, 0, 24, 0, 0, 0, 0, 0, 0, 0, 32, 32, 56];
    games.resize(16 + 68, 0);
    let list = |name: &str, width: usize| {
        let mut list =
            [&[20, 26, 1, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0], name.as_bytes()].concat();
        list.resize(16 + width, 0);
        list
    };
    let all = [list("Ada", 20), games, list("Cup", 26)];
    let trees: Vec<_> =
        files::read_all(all.iter().map(Into::into).collect(), Expected::Any).collect();
    let [Ok(tree)] = &trees[..] else { panic!("{trees:?}") };
    let json = tree.write(Format::Json).unwrap();
    let info = files::read(&json, Expected::Any).next().unwrap().unwrap().info();
    assert_eq!([info.black, info.event, info.date].map(Option::unwrap), ["Ada", "Cup", "2020"]);
}

#[test]
fn a_board_with_an_empty_centre_square_is_no_reversi() {
    for (white, game) in [("d4 e5", "reversi"), ("d4 g7", "gomoku")] {
        let text = format!("Black pieces: d5 e4\nWhite pieces: {white}");
        assert_eq!(files::read(&text, Expected::Any).next().unwrap().unwrap().rules().name(), game);
    }
}
