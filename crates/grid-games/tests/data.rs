//! Other people's files, which are not in this repository. `GRID_DATA` names their folder.

#[path = "matches/plain_count.rs"]
mod plain_count;

use grid_games::files::{self, Expected};

#[test]
#[ignore = "needs GRID_DATA"]
fn the_book_of_a_year_of_wthor_agrees_with_a_plain_count() {
    let folder = std::env::var("GRID_DATA").expect("GRID_DATA names the data folder");
    let bytes = std::fs::read(format!("{folder}/reversi/wthor/WTH_2020.wtb")).unwrap();
    let trees: Vec<_> = files::read(&bytes[..], Expected::Any).map(Result::unwrap).collect();
    assert_eq!(trees.len(), 896);
    assert!(plain_count::check(&trees, 60) > 10, "the year has transpositions");
}
