//! Every file reader and every parser. What is read must read the same once it is written.
#![no_main]

use grid_core::hidden::{Chart, Odds, Ruleset};
use grid_core::{Budget, Seed, Size, Tree};
use grid_formats::sgf;
use grid_formats::{Notation, Source, Split};
use serde::{Serialize, de::DeserializeOwned};
use std::{fmt::Debug, fmt::Display, str::FromStr};

fn parses_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
    }
}

/// Reads under each split and a charset with two-byte characters, and writes the trees back.
fn trees<G>(bytes: &[u8])
where
    G: Notation<Setup: Serialize + DeserializeOwned>,
    G::Action: Serialize + DeserializeOwned,
{
    let (options, source) = (G::Options::default(), Source::new(bytes));
    let foreign =
        source.clone().with_charset("shift_jis".parse().unwrap()).with_split(Split::Never);
    grid_formats::games::<G>(foreign, &options).for_each(drop);
    grid_formats::positions::<G>(source.clone().with_split(Split::Lines), &options).for_each(drop);
    for tree in
        grid_formats::games::<G>(source, &options).flatten().take(4).map(|game| game.into_tree())
    {
        let stored: Tree<G> = serde_json::from_str(&serde_json::to_string(&tree).unwrap()).unwrap();
        assert!(stored == tree);
        for format in grid_formats::formats_for(&tree) {
            let file = grid_formats::write(&tree, format, &Default::default()).unwrap().bytes;
            let again = grid_formats::games::<G>(Source::new(&file), &options).next().unwrap();
            assert!(
                again.unwrap().sheet.history.game().diagram() == tree.main_line().game().diagram()
            );
        }
        let text = sgf::write_tree(&tree);
        let again = grid_formats::games::<G>(Source::new(&text), &options).next().unwrap();
        let again = again.unwrap_or_else(|error| panic!("{error} in {text}")).into_tree();
        assert!(
            again.main_line().actions() == tree.main_line().actions()
                || tree.nodes().any(|node| tree.line_to(node).is_err()),
            "{text}"
        );
    }
    let _ = serde_json::from_slice::<Tree<G>>(bytes);
}

fn library(bytes: &[u8]) {
    use gomoku_rules::formats::{Options, games, renlib};

    let read = |bytes: &[u8]| games(bytes, &Options::default()).next().unwrap();
    if let Ok(library) = read(&[b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], bytes].concat()) {
        let moves = library.tree_moves();
        assert_eq!(
            read(&renlib::write(&library.into_tree(), &Default::default()).unwrap())
                .unwrap()
                .tree_moves(),
            moves
        );
    }
}

fn reversi(bytes: &[u8]) {
    use reversi_rules::{Rules, formats::*};

    let _ = (
        obf::read(bytes),
        wthor::read_players(bytes),
        wthor::read_tournaments(bytes),
        wthor::read(bytes),
    );
    let rules = Rules::OTHELLO;
    let sheets = [
        read(bytes, rules),
        ggf::read(bytes),
        sgf::read(bytes, rules),
        move_list::read(bytes, rules),
    ];
    for sheet in sheets.into_iter().flatten().flatten().take(4) {
        assert_eq!(
            read(ggf::write(&sheet).as_bytes(), rules).remove(0).unwrap().history,
            sheet.history
        );
        assert_eq!(
            read(sgf::write(&sheet).as_bytes(), rules).remove(0).unwrap().history.actions(),
            sheet.history.actions()
        );
        assert_eq!(
            move_list::parse(&move_list::write(&sheet.history), rules).unwrap().actions(),
            sheet.history.actions()
        );
    }
}

fn gomoku(bytes: &[u8]) {
    use gomoku_rules::{Opening, Rules, formats::*};

    for options in
        [Options::default(), Options::from(Rules::RENJU).with_opening(Opening::Taraguchi10)]
    {
        for sheet in [read(bytes, &options), psq::read(bytes, &options), sgf::read(bytes, &options)]
            .into_iter()
            .flatten()
            .flatten()
            .take(4)
        {
            assert_eq!(
                read(sgf::write(&sheet).as_bytes(), &Options::default()).remove(0).unwrap().history,
                sheet.history
            );
            let _ = psq::write(&sheet);
        }
    }
}

fn chart<R: Ruleset>(rules: &R, text: &str) {
    parses_back::<R::Piece>(text);
    if let Ok(chart) = Chart::parse(rules, text) {
        assert_eq!(Chart::parse(rules, &chart.to_string()).as_ref(), Ok(&chart));
        let _ = Odds::new_within(&chart, &mut Budget::new(20_000));
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    reversi(bytes);
    gomoku(bytes);
    trees::<reversi_rules::Reversi>(bytes);
    trees::<gomoku_rules::Gomoku>(bytes);
    library(bytes);
    let text = &grid_formats::decode(bytes);
    parses_back::<Seed>(text);
    parses_back::<Size>(text);
    parses_back::<reversi_rules::Position>(text);
    parses_back::<gomoku_rules::Position>(text);
    parses_back::<plane_rules::Shape>(text);
    parses_back::<sea_battle_rules::Fleet>(text);
    chart(&plane_rules::Rules::STANDARD.with_reveal(plane_rules::Reveal::Plane), text);
    for (_, rules) in sea_battle_rules::Rules::PRESETS {
        chart(rules, text);
        let _ = sea_battle_rules::Labels::Respublika.parse_chart(rules, text);
    }
});
