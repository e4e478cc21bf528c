//! Stated rules and results, RenLib, Yixin's saves and RenjuNet's database.

use super::{error, moves, read, rules};
use crate::history;
use gomoku_rules::formats::{
    self, Info, Markup, NodeId, Options, Reading, Remark, Scoresheet, psq, renlib,
};
use gomoku_rules::{Color, Ending, Game, Player, Rules, Variant};

fn reading(bytes: impl AsRef<[u8]>) -> Reading {
    formats::games(&bytes, &Options::default()).next().unwrap().unwrap()
}

fn winner(sheet: &Scoresheet) -> Option<Color> {
    sheet.history.status().winner().map(|seat| sheet.history.game().color_of(seat))
}

fn library(nodes: &[u8]) -> Vec<u8> {
    [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], nodes].concat()
}

#[test]
fn a_rule_is_known_by_any_of_its_names_or_is_an_error() {
    let sgf = |name: &str| format!("(;GM[4]RU[{name}];B[hh])");
    for (name, variant) in [
        ("RIF", Variant::Renju),
        ("Soosyrv-8", Variant::Renju),
        ("Gomoku - Swap2", Variant::Standard),
        ("Gomoku", Variant::Freestyle),
    ] {
        assert_eq!(rules(sgf(name), Options::default()).variant(), variant, "{name}");
    }
    for name in ["Pente", "Gomoku Ninuki", "2"] {
        assert!(error(&sgf(name)).contains("these rules are not known"), "{name}");
        assert_eq!(rules(sgf(name), Rules::CARO.into()), Rules::CARO);
    }
}

#[test]
fn a_psq_result_counts_from_the_side_that_moves_after_the_opening() {
    let file = |times: [u8; 3], code: i8| {
        let stones: String =
            times.iter().zip(1..).map(|(time, x)| format!("{x},1,{time}\n")).collect();
        reading(format!("Piskvorky 15x15, 11:11, 0\n{stones}A\nB\n-1\n{code},Renju\n"))
    };
    let winners = [([0, 5, 5], 1), ([0, 0, 5], 1), ([0, 0, 5], 2), ([0, 0, 5], -1)]
        .map(|(times, code)| winner(&file(times, code).sheet));
    assert_eq!(winners, [Some(Color::White), Some(Color::Black), Some(Color::White), None]);
    let overs = [[0, 5, 5], [0, 0, 0]].map(|times| file(times, 0).sheet.history.status().is_over());
    assert_eq!(overs, [true, false]);
}

#[test]
fn psq_holds_the_result_after_any_number_of_moves() {
    for list in ["h8", "h8h9", "h8h9i8"] {
        for ending in [
            None,
            Some(Ending::Resign(Player::First)),
            Some(Ending::Resign(Player::Second)),
            Some(Ending::AgreedDraw),
        ] {
            let mut game = history(Rules::RENJU, list);
            ending.into_iter().for_each(|ending| game.end(ending).unwrap());
            assert_eq!(read(psq::write(&game.clone().into()).unwrap()).history, game);
        }
    }
}

#[test]
fn no_name_splits_a_psq_file() {
    for name in
        [" \u{feff}Piskvorky 9x9, 1:1, 0", "a\u{2028}1,1,0", "1.2.3", "(;B[aa])", "\u{200b}"]
    {
        let mut info = Info::default();
        (info.black, info.white, info.event) =
            (Some(name.into()), Some("Bo".into()), Some(name.into()));
        let game = history(Rules::FREESTYLE, "h8h9");
        let again = read(psq::write(&Scoresheet::new(game.clone(), info)).unwrap());
        assert_eq!((again.history, again.info.white.as_deref()), (game, Some("Bo")), "{name}");
    }
}

#[test]
fn a_yixin_save_must_have_the_moves_that_it_counts() {
    assert_eq!(moves("15\n15\n2\n7 7\n6 8\n"), "h8i9");
    assert!(error("15\n15\n3\n7 7\n6 8\n").ends_with("is missing"));
    assert!(error("15\n15\n1\n7 7\n6 8\n").contains("line 5"));
}

#[test]
fn a_library_has_titles_labels_old_comments_and_merged_moves() {
    // h8, then h9 with a label, a label alone on a15, and h9 again with a pass after it.
    let nodes =
        b"\0\0\x78\x08Top\x08more\0\0\x68\xc1\0\x01A\0\x01\xc3\0\x01B\0\x68\x20ol\xe4\0\0\x44\x07";
    let read = reading(library(nodes));
    assert_eq!((read.tree_moves(), moves(library(nodes))), (3, "h8 h9 pass".into()));
    let tree = read.into_tree();
    let nodes: Vec<NodeId> = tree.nodes().collect();
    assert_eq!([1, 2].map(|index| &tree.notes(nodes[index]).comment), ["Top\nmore", "old"]);
    let labels: Vec<_> = tree
        .notes(nodes[1])
        .marks()
        .iter()
        .map(|(cell, mark)| (cell.row(), mark.clone()))
        .collect();
    assert_eq!(labels, [(0, Markup::Label("B".into())), (6, Markup::Label("A".into()))]);
    assert_eq!(tree.current(), nodes[3]);
    assert_eq!(reading(renlib::write(&tree, &Default::default()).unwrap()).into_tree(), tree);
}

#[test]
fn a_damaged_library_is_reported() {
    let fault =
        |bytes: &[u8]| formats::read(bytes, &Options::default()).remove(0).unwrap_err().to_string();
    assert!(
        fault(&library(b"\x78\x08cut")).ends_with("`byte 20`: the end of a comment is missing")
    );
    assert!(fault(&library(b"\x78\0\xf1\0")).ends_with("`byte 22`: the point is off the board"));
    assert!(fault(&library(b"")[..12]).ends_with("header is missing"));
    let twice = reading(library(b"\x78\0\x78\0\x68\0"));
    assert!(twice.tree_moves() == 3 && matches!(twice.remarks[..], [Remark::Refused(_)]));
}

#[test]
fn renjunet_games_have_their_names_rules_and_results() {
    let file = r#"<?xml version="1.0"?><database>
        <games><game id="1" tournament="7" rule="2" black="1" white="2" bresult="0"><move>h8 h9</move><info>x</info></game>
        <!-- <game id="0"></game> -->
        <game id="2" rule="3" bresult="1"><move>h8</move></game>
        <game id="3" rule="1" bresult="0.5"><move/></game></games>
        <rules><rule id="1" name="Classic"/><rule id="2" name="Gomoku - Swap2"/><rule id="3" name="Pente"/></rules>
        <players><player id="1" name="Ada" surname="O&apos;Neil"/><player id="2" name="B&#246;"/></players>
        <tournaments><tournament id="7" name="Cup" year="2024" start="2024-05-01"/></tournaments></database>"#;
    let [first, second, third] =
        formats::read(file.as_bytes(), &Options::default()).try_into().unwrap();
    let (first, third) = (first.unwrap(), third.unwrap());
    let Info { black, white, event, date, .. } = first.info.clone();
    assert_eq!(
        [black, white, event, date].map(Option::unwrap),
        ["Ada O'Neil", "Bö", "Cup", "2024-05-01"]
    );
    assert_eq!(
        (winner(&first), first.history.game().rules().variant()),
        (Some(Color::White), Variant::Standard)
    );
    assert!(second.unwrap_err().to_string().starts_with("game 2, line 4, `Pente`"));
    assert_eq!(
        (third.history.ending(), third.history.game().rules()),
        (Some(Ending::AgreedDraw), &Rules::RENJU)
    );
}

#[test]
fn games_come_one_at_a_time_and_junk_takes_no_memory() {
    let peak = |text: String| {
        let read = || assert!(formats::games(&text, &Options::default()).count() > 0);
        allocation_counter::measure(read).bytes_max
    };
    for piece in [
        "a\n",
        "h8 h9 i8\n",
        "(;GM[4];B[hh])",
        "Piskvorky 15x15, 11:11, 0\n8,8,0\n",
        "{\"moves\":\"h8\"}\n",
    ] {
        assert!(peak(piece.repeat(2000)) <= 2 * peak(piece.repeat(20)), "{piece}");
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn other_peoples_libraries_have_their_moves_and_comments() {
    let folder =
        std::path::PathBuf::from(std::env::var_os("GRID_DATA").unwrap()).join("gomoku/renlib");
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert!(table.lines().count() > 20);
    for line in table.lines().skip(1) {
        let name = line.split('\t').next().unwrap();
        let read = reading(std::fs::read(folder.join(name)).unwrap());
        let (moves, remarks, tree) = (read.tree_moves(), read.remarks.clone(), read.into_tree());
        let comments = tree.nodes().filter(|&node| !tree.notes(node).comment.is_empty()).count();
        assert_eq!((format!("{name}\t{moves}\t{comments}"), remarks), (line.into(), vec![]));
        assert!(
            reading(renlib::write(&tree, &Default::default()).unwrap()).into_tree() == tree,
            "{name}"
        );
        let mut again = reading(formats::sgf::write_tree(&tree)).into_tree();
        // SGF states the result that the board gives.
        again.info.result = None;
        assert!(again == tree, "{name}");
    }
}
