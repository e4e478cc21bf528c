//! Whole tables and other people's files, from the folder that `GRID_DATA` names.

mod common;
#[cfg(feature = "bot")]
#[allow(dead_code, reason = "only the checker of proofs is used")]
#[path = "rules/reference/mod.rs"]
mod reference;

use gomoku_rules::formats::{self, Options, Scoresheet, move_list, psq, sgf};
use gomoku_rules::{Color, Game, Rules, Size, Variant};
use std::{env, fs, path::PathBuf};

fn path(name: &str) -> PathBuf {
    PathBuf::from(env::var_os("GRID_DATA").expect("GRID_DATA is set")).join("gomoku").join(name)
}

fn table(name: &str) -> String {
    fs::read_to_string(path(name)).unwrap()
}

/// Reads a file, and checks that each game in it reads back the same from every format.
fn games(name: &str, options: Options) -> Vec<Scoresheet> {
    let read = |bytes: &[u8], options| -> Vec<Scoresheet> {
        let games = formats::read(bytes, &options).into_iter();
        games.map(|game| game.unwrap_or_else(|error| panic!("{name}: {error}"))).collect()
    };
    let games = read(&fs::read(path(name)).unwrap(), options);
    for sheet in &games {
        let again = &read(sgf::write(sheet).as_bytes(), Options::default())[0];
        assert_eq!((&again.history, &again.info.black), (&sheet.history, &sheet.info.black));
        assert_eq!(again.info.properties, sheet.info.properties);
        let again = &read(psq::write(sheet).unwrap().as_bytes(), Options::default())[0];
        assert_eq!((&again.history, &again.info.white), (&sheet.history, &sheet.info.white));
        let rules = *sheet.history.game().rules();
        let again = &read(move_list::write(&sheet.history).as_bytes(), rules.into())[0];
        assert_eq!(again.history, sheet.history);
    }
    games
}

fn summary(sheet: &Scoresheet) -> (usize, Option<Color>) {
    let game = sheet.history.game();
    (game.move_count(), game.status().winner().map(|player| game.color_of(player)))
}

fn summaries(name: &str, options: Options) -> Vec<(usize, Option<Color>)> {
    games(name, options).iter().map(summary).collect()
}

const BLACK: Option<Color> = Some(Color::Black);
const WHITE: Option<Color> = Some(Color::White);

#[test]
#[ignore = "needs GRID_DATA"]
fn every_forbidden_point_in_the_tables_is_found() {
    assert_eq!(common::check_forbidden_table(&table("renju-forbidden.tsv")), 4000);
    assert_eq!(common::check_forbidden_table(&table("renju-tricky.tsv")), 170);
}

#[test]
#[ignore = "needs GRID_DATA"]
#[cfg(feature = "bot")]
fn every_vcf_in_the_table_has_its_verdict_and_length() {
    assert_eq!(common::check_vcf_table(&table("vcf.tsv")), 150);
}

#[test]
#[ignore = "needs GRID_DATA"]
#[cfg(feature = "bot")]
fn every_vct_in_the_table_has_a_proof_that_holds_and_no_other_position_has_one() {
    assert_eq!(common::check_vct_table(&table("vct.tsv")), (150, vec![]));
}

#[test]
#[ignore = "needs GRID_DATA"]
fn gomocup_games_replay_to_their_results() {
    for (name, variant, result) in [
        ("gomocup2023-Renju-0_0_13_2", Variant::Renju, (60, WHITE)),
        ("gomocup2023-Renju-0_1_12_2", Variant::Renju, (92, WHITE)),
        ("gomocup2023-Renju-0_11_1_1", Variant::Renju, (35, BLACK)),
        ("gomocup2023-Renju-0_13_0_1", Variant::Renju, (37, BLACK)),
        ("gomocup2023-Caro-0_0_1_2", Variant::Caro, (80, WHITE)),
        ("gomocup2023-Caro-0_3_0_1", Variant::Caro, (43, BLACK)),
        ("gomocuponline-1x0-16(2)", Variant::Freestyle, (16, WHITE)),
        ("gomocup2008-fastgame-0x1-23(1)", Variant::Freestyle, (23, None)),
    ] {
        let [sheet] = &games(&format!("psq/{name}.psq"), Options::default())[..] else { panic!() };
        assert_eq!((sheet.history.game().rules().variant(), summary(sheet)), (variant, result));
        if variant == Variant::Renju {
            assert_eq!(
                summaries(&format!("sgf/converted-{name}.sgf"), Options::default()),
                [result]
            );
        }
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn other_programs_sgf_files_give_their_main_lines() {
    let lengths = |name| summaries(name, Rules::RENJU.into()).into_iter().map(|game| game.0);
    assert!(lengths("sgf/gowrite-gm1-variations.sgf").eq([2]));
    assert!(lengths("sgf/two-games-gm1-gm5.sgf").eq([16, 11]));
    assert!(lengths("sgf/zjrenju-gm5.sgf").eq([10]));
}

#[test]
#[ignore = "needs GRID_DATA"]
fn other_programs_move_lists_replay() {
    assert_eq!(
        summaries("movelists/converted-gomocup2023-renju.txt", Rules::RENJU.into()),
        [(60, WHITE), (35, BLACK), (37, BLACK), (92, WHITE)]
    );
    let large = Options::default().with_size(Size::of::<20, 20>());
    assert_eq!(
        summaries("movelists/pos_freestyle_20x20.txt", large),
        [(4, None), (5, None), (5, None), (18, None)]
    );
    assert_eq!(
        summaries("movelists/quintet-readme-games.txt", Rules::RENJU.into()),
        [(59, None), (35, None)]
    );
}
