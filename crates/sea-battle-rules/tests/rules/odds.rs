use crate::{at, crowded, reference, rules, solo_after};
use sea_battle_rules::*;
use std::ops::ControlFlow;

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

#[test]
fn layouts_are_counted_as_in_the_table() {
    for row in rows(include_str!("../fixtures/counts.tsv")) {
        let rules = rules(&row[..2].join("x"), row[2]).with_touching(row[3].parse().unwrap());
        assert_eq!(Layout::count(&rules), Ok(Count::Exact(row[4].parse().unwrap())), "{row:?}");
    }
    let apart = Rules::AMERICAN.with_touching(Touching::Forbidden);
    assert_eq!(Layout::count(&apart), Ok(Count::Exact(1_925_751_392)));
}

#[test]
fn charts_are_counted_as_in_the_table() {
    for row in rows(include_str!("../fixtures/evidence.tsv")) {
        let odds = Odds::new(&Chart::parse(&Rules::RUSSIAN, row[0]).unwrap()).unwrap();
        assert_eq!(odds.layouts(), Count::Exact(row[1].parse().unwrap()), "{row:?}");
    }
}

#[test]
fn the_blank_russian_chart_is_exact_within_128_megabytes() {
    let heap = allocation_counter::measure(|| {
        let odds = Odds::new(&Chart::new(&Rules::RUSSIAN)).unwrap();
        assert_eq!(odds.layouts(), Count::Exact(1_855_545_978_831_780));
        assert_eq!(odds.layouts_with_piece(at("B2")), Count::Exact(273_993_917_558_420));
    });
    assert!(heap.bytes_max < 128_000_000);
}

#[test]
fn russian_odds_are_exact_all_through_a_game() {
    let generator = &mut Generator::new(5);
    for shots in (12..100).step_by(2) {
        let game = solo_after(&Rules::RUSSIAN, shots, generator);
        assert!(Odds::new(game.chart()).unwrap().is_exact(), "{}", game.chart());
    }
}

#[test]
fn a_count_is_exact_past_64_bits_and_an_estimate_past_128() {
    let singles = |size, ships| {
        let fleet = Fleet::new(vec![1; ships]).unwrap();
        Layout::count(&rules(size, "1").with_fleet(fleet).with_touching(Touching::Allowed)).unwrap()
    };
    assert_eq!(singles("10", 50), Count::Exact(100_891_344_545_564_193_334_812_497_256));
    let Count::Estimate(count) = singles("15", 64) else { panic!("225 choose 64 needs 190 bits") };
    let truth: f64 = (0..64).map(|ship| f64::from(225 - ship) / f64::from(ship + 1)).product();
    assert!((count / truth - 1.0).abs() < 1e-6);
}

/// The chart of a game, sometimes with a false answer, two shots swapped or lengths left out.
fn retold(game: &Solo, generator: &mut Generator) -> Chart {
    let mut shots = game.chart().shots().to_vec();
    let mut any = || generator.below(shots.len() as u32) as usize;
    let (one, other) = (any(), any());
    match generator.below(4) {
        _ if shots.is_empty() => {}
        0 => shots[one] = Shot::new(shots[one].at, shots[other].answer),
        1 => shots.swap(one, other),
        2 => shots.iter_mut().filter(|shot| shot.impact() == Impact::Down).for_each(|shot| {
            *shot = Shot::new(shot.at, Answer::Sunk(None));
        }),
        _ => {}
    }
    let mut chart = Chart::new(game.rules());
    shots.into_iter().for_each(|shot| chart.record(shot).unwrap());
    chart
}

#[test]
fn odds_agree_with_brute_force() {
    let (generator, mut contradictions) = (&mut Generator::new(2), 0);
    for base in [
        rules("4", "3,2,1"),
        rules("5x3", "2,2,1,1"),
        rules("1x9", "2,1,1"),
        rules("26x5", "26,25"),
    ] {
        for &touching in Touching::ALL {
            let fleets = reference::all_fleets(&base.with_touching(touching));
            for round in 0..24 {
                let rules = (base.with_touching(touching))
                    .with_sinking(Sinking::ALL[round % 2])
                    .with_repeats(Repeats::ALL[round / 2 % 2]);
                let game = solo_after(&rules, round * rules.size().area() / 24, generator);
                let chart = retold(&game, generator);
                let agrees = |fleet, shots| reference::agrees(fleet, &chart.shots()[..shots]);
                let all = chart.shots().len();
                let left: Vec<_> = fleets.iter().filter(|fleet| agrees(fleet, all)).collect();
                let odds = Odds::new(&chart).unwrap();
                assert_eq!(odds.layouts(), Count::Exact(left.len() as u128), "{rules:?} {chart}");
                assert_eq!(chart.layouts(&mut Budget::default()).unwrap().len(), left.len());
                for cell in rules.size().cells() {
                    let deck = (cell.row(), cell.column());
                    let taken =
                        left.iter().filter(|fleet| fleet.iter().any(|ship| ship.contains(&deck)));
                    assert_eq!(
                        odds.layouts_with_piece(cell.into()).exact(),
                        Some(taken.count() as u128)
                    );
                }
                let first =
                    (1..=all).find(|&shots| !fleets.iter().any(|fleet| agrees(fleet, shots)));
                assert_eq!(odds.contradiction(), first, "{chart}");
                contradictions += usize::from(first.is_some());
            }
        }
    }
    assert!(contradictions > 10);
}

/// These have too many layouts for the cheap search, so the tables count them.
#[test]
fn odds_agree_with_the_list_of_layouts_on_larger_sheets() {
    let generator = &mut Generator::new(3);
    for (touching, shots) in
        [(Touching::Forbidden, 1), (Touching::Corners, 5), (Touching::Allowed, 8)]
    {
        for _ in 0..4 {
            let game =
                solo_after(&rules("6x5", "3,2,2,1,1,1").with_touching(touching), shots, generator);
            let (odds, mut taken) = (Odds::new(game.chart()).unwrap(), [0; 30]);
            for layout in game.chart().layouts(&mut Budget::default()).unwrap() {
                let decks = layout.pieces().iter().flat_map(|ship| ship.cells());
                decks.for_each(|at| taken[usize::from(at.row() * 6 + at.column())] += 1);
            }
            let counted =
                game.rules().size().cells().map(|cell| odds.layouts_with_piece(cell.into()));
            assert!(counted.eq(taken.map(Count::Exact)), "{}", game.chart());
        }
    }
}

#[test]
fn a_ship_sinks_on_its_last_deck_so_order_matters() {
    let rules = rules("5x1", "3,2").with_touching(Touching::Allowed);
    let odds = |shots| Odds::new(&Chart::parse(&rules, shots).unwrap()).unwrap();
    assert_eq!(odds("A1=hit A2=sunk2").layouts(), Count::Exact(1));
    assert_eq!(odds("A2=sunk2 A1=hit").contradiction(), Some(1));
    assert_eq!(odds("A1=hit A2=sunk2 A2=sunk").layouts(), Count::Exact(1));
    assert_eq!(odds("A1=hit A2=sunk A2=sunk3").contradiction(), Some(3));
    assert_eq!(odds("A3=hit A3=miss").contradiction(), Some(2));
    assert_eq!(odds("A3=hit A3=miss").piece(at("A3")), 0.0);
}

#[test]
fn estimates_are_marked_and_near_the_truth() {
    let generator = &mut Generator::new(4);
    for (rules, shots) in [(Rules::RUSSIAN, 25), (Rules::AMERICAN, 45), (rules("12", "4,4,2"), 40)]
    {
        let game = solo_after(&rules, shots, generator);
        let exact = Odds::new(game.chart()).unwrap();
        let rough = Odds::estimate(game.chart(), 8000, generator, &mut Budget::default()).unwrap();
        assert!(exact.is_exact() && !rough.is_exact());
        assert!((rough.layouts().to_f64() / exact.layouts().to_f64() - 1.0).abs() < 0.06);
        for cell in rules.size().cells() {
            assert!((rough.piece(cell.into()) - exact.piece(cell.into())).abs() < 0.03);
        }
    }
    let blank = Odds::new(&Chart::new(&Rules::AMERICAN)).unwrap();
    assert!(!blank.is_exact() && (blank.layouts().to_f64() / 15_046_987_768.0 - 1.0).abs() < 0.01);
}

#[test]
fn large_charts_stay_within_their_budget() {
    for rules in [crowded(), rules("26", "4,3,3,2,2,2,1,1,1,1"), Rules::RUSSIAN] {
        let chart = Chart::parse(&rules, "A1=miss E5=hit H8=sunk").unwrap();
        let mut budget = Budget::new(20_000_000).with_memory(8_000_000);
        let heap = allocation_counter::measure(|| {
            let odds = Odds::new_within(&chart, &mut budget).unwrap();
            assert!(!odds.is_exact() && odds.piece(at("E6")) > 0.1 && odds.piece(at("H9")) == 0.0);
        });
        assert!(heap.bytes_max < 10_000_000 && budget.spent() < 20_100_000, "{heap:?} {budget:?}");
    }
}

#[test]
fn the_hook_stops_odds_promptly() {
    for rules in [crowded(), Rules::RUSSIAN, Rules::AMERICAN] {
        let hook = |nodes| {
            if nodes < 500_000 { ControlFlow::Continue(()) } else { ControlFlow::Break(()) }
        };
        let mut budget = Budget::unlimited().with_hook(hook);
        assert_eq!(Odds::new_within(&Chart::new(&rules), &mut budget).err(), Some(Stop::Cancelled));
        assert!(budget.spent() < 520_000);
    }
    assert_eq!(Layout::count_within(&Rules::RUSSIAN, &mut Budget::new(0)), Err(Stop::OverBudget));
}

#[test]
fn a_few_ships_on_a_large_sheet_are_counted_without_filling_the_tables() {
    let chart = Chart::new(&rules("15x26", "5,4,2").with_touching(Touching::Corners));
    let heap = allocation_counter::measure(|| assert!(Odds::new(&chart).unwrap().is_exact()));
    assert!(heap.bytes_max < 64_000_000, "{heap:?}");
}

#[test]
fn an_estimate_is_printed_as_one() {
    let chart = Chart::new(&Rules::RUSSIAN);
    let rough =
        Odds::estimate(&chart, 2000, &mut Generator::new(1), &mut Budget::default()).unwrap();
    assert!(["about 1.8e15", "about 1.9e15"].contains(&&*format!("{:#}", rough.layouts())));
    assert!(rough.layouts().to_string().parse::<u64>().is_ok(), "programs still get digits");
    let texts = [0.4, 7.2, 994.0, 999_999.0].map(|count| format!("{:#}", Count::Estimate(count)));
    assert_eq!(texts, ["about 0", "about 7", "about 990", "about 1.0e6"]);
}

/// Their tables are few in nodes and slow to fill, so the default limit must not stretch to them.
#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_largest_tables_take_more_than_the_default_nodes() {
    let chart = Chart::new(&rules("11", "5,4,3,3,2").with_touching(Touching::Corners));
    assert!(!Odds::new(&chart).unwrap().is_exact());
    assert!(Odds::new_within(&chart, &mut Budget::default()).unwrap().is_exact());
}
