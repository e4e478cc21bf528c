//! Every file reader and every parser. What is read must read the same once it is written.
#![no_main]

use grid_core::hidden::{Chart, Odds, Ruleset};
use grid_core::{Budget, Seed, Size, text};
use std::{fmt::Debug, fmt::Display, str::FromStr};

fn parses_back<T: FromStr + Display + PartialEq + Debug>(text: &str) {
    if let Ok(value) = text.parse::<T>() {
        assert_eq!(value.to_string().parse().ok(), Some(value));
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
        pgn::read(bytes, rules),
        transcript::read(bytes, rules),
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
            transcript::parse(&transcript::write(&sheet.history), rules).unwrap().actions(),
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
    let text = &text::decode(bytes);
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
