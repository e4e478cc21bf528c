//! Tables computed elsewhere, from the folder that `GRID_DATA` names.

use sea_battle_rules::{Budget, Chart, Coord, Count, Generator, Odds, Rules, Sampler};

fn table(name: &str) -> Vec<(String, u128)> {
    let folder = std::env::var("GRID_DATA").expect("GRID_DATA names the data folder");
    let text = std::fs::read_to_string(format!("{folder}/sea-battle/{name}.tsv")).unwrap();
    let rows =
        text.lines().filter(|line| !line.starts_with('#')).flat_map(|line| line.split_once('\t'));
    let rows: Vec<_> = rows.map(|(key, count)| (key.into(), count.parse().unwrap())).collect();
    assert!(rows.len() > 60);
    rows
}

const CELL_TABLES: [(&str, Rules, u128); 2] = [
    ("cells-russian", Rules::RUSSIAN, 1_855_545_978_831_780),
    ("cells-american", Rules::AMERICAN, 15_046_987_768),
];

#[test]
#[ignore = "needs GRID_DATA"]
fn every_chart_has_its_known_count() {
    for (shots, layouts) in table("evidence") {
        let odds = Odds::new(&Chart::parse(&Rules::RUSSIAN, &shots).unwrap()).unwrap();
        assert_eq!(odds.layouts(), Count::Exact(layouts), "{shots}");
        assert_eq!(odds.contradiction().is_some(), layouts == 0, "{shots}");
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn every_cell_has_its_known_count() {
    for (name, rules, total) in CELL_TABLES {
        let odds = Odds::new_within(&Chart::new(&rules), &mut Budget::unlimited()).unwrap();
        assert_eq!(odds.layouts(), Count::Exact(total));
        for (cell, layouts) in table(name) {
            assert_eq!(odds.layouts_with_piece(cell.parse().unwrap()), Count::Exact(layouts));
        }
    }
}

#[test]
#[ignore = "needs GRID_DATA"]
fn drawn_fleets_take_each_cell_as_often_as_they_should() {
    const DRAWS: usize = 100_000;
    for (name, rules, total) in CELL_TABLES {
        let (mut sampler, generator) = (Sampler::new(&Chart::new(&rules)), &mut Generator::new(1));
        let layouts: Vec<_> = (0..DRAWS).map(|_| sampler.draw(generator).unwrap()).collect();
        for (cell, count) in table(name) {
            let (at, chance): (Coord, _) = (cell.parse().unwrap(), count as f64 / total as f64);
            let seen = layouts.iter().filter(|layout| layout.get(at).is_some()).count();
            let error = (chance * (1.0 - chance) / DRAWS as f64).sqrt();
            assert!((seen as f64 / DRAWS as f64 - chance).abs() < 4.0 * error, "{name} {cell}");
        }
    }
}
