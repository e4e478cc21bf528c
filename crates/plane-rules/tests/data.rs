//! Tables computed elsewhere, from the folder that `GRID_DATA` names.

use plane_rules::{Chart, Coord, Count, Generator, Odds, Rules, Sampler};

/// Each line's first column and its numbers.
fn read(file: &str) -> Vec<(String, Vec<u128>)> {
    let path =
        std::path::Path::new(&std::env::var_os("GRID_DATA").unwrap()).join("planes").join(file);
    let line = |line: &str| {
        let (key, numbers) = line.split_once('\t').unwrap();
        (key.to_owned(), numbers.split('\t').map(|number| number.parse().unwrap()).collect())
    };
    let lines: Vec<_> = std::fs::read_to_string(path).unwrap().lines().skip(1).map(line).collect();
    assert!(lines.len() >= 100);
    lines
}

#[test]
#[ignore = "needs GRID_DATA"]
fn every_chart_has_its_known_count() {
    for (shots, numbers) in read("evidence.tsv") {
        let chart = Chart::parse(&Rules::STANDARD, &shots).unwrap();
        assert_eq!(Odds::new(&chart).unwrap().layouts(), Count::Exact(numbers[0]), "{shots}");
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn every_cell_has_its_known_counts_and_is_drawn_as_often() {
    let chart = Chart::new(&Rules::STANDARD);
    let (odds, mut sampler) = (Odds::new(&chart).unwrap(), Sampler::new(&chart));
    let generator = &mut Generator::new(1);
    let drawn: Vec<_> = (0..66_816).map(|_| sampler.draw(generator).unwrap()).collect();
    for (cell, numbers) in read("cells.tsv") {
        let (at, heads, all): (Coord, _, _) =
            (cell.parse().unwrap(), numbers[0], numbers[0] + numbers[1]);
        assert_eq!(odds.layouts_with_head(at), Count::Exact(heads));
        assert_eq!(odds.layouts_with_piece(at), Count::Exact(all));
        let planes = || drawn.iter().filter_map(|layout| layout.get(at));
        for (seen, due) in
            [(planes().count(), all), (planes().filter(|plane| plane.head() == at).count(), heads)]
        {
            assert!((seen as f64 - due as f64).abs() <= 4.0 * (due as f64).sqrt(), "{cell}");
        }
    }
}
