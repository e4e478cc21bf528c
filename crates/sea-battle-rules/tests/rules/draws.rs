use crate::{at, crowded, layout, rules};
use sea_battle_rules::*;
use std::collections::HashMap;

/// How many standard deviations the chi-square of some draws is above that of uniform ones.
fn excess(chart: &Chart, mut draw: impl FnMut() -> Layout) -> f64 {
    const EACH: usize = 40;
    let all = chart.layouts(&mut Budget::default()).unwrap();
    let mut seen: HashMap<Layout, f64> = all.map(|layout| (layout, 0.0)).collect();
    for _ in 0..EACH * seen.len() {
        *seen.get_mut(&draw()).expect("the layout agrees with the chart") += 1.0;
    }
    let square: f64 = seen.values().map(|seen| (seen - EACH as f64).powi(2) / EACH as f64).sum();
    let freedom = seen.len() as f64 - 1.0;
    (square - freedom) / (2.0 * freedom).sqrt()
}

#[test]
fn the_chi_square_test_passes_uniform_draws_and_fails_largest_first() {
    assert_only_largest_first_is_biased(&[Touching::Forbidden]);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_chi_square_test_tells_them_apart_under_every_touching_rule() {
    assert_only_largest_first_is_biased(Touching::ALL);
}

fn assert_only_largest_first_is_biased(rules_for_touching: &[Touching]) {
    let generator = &mut Generator::new(1);
    for &touching in rules_for_touching {
        let rules = rules("4", "3,2,1").with_touching(touching);
        let chart = Chart::new(&rules);
        assert!(excess(&chart, || Layout::random(&rules, generator).unwrap()).abs() < 4.0);
        assert!(excess(&chart, || largest_first(&rules, generator).unwrap()) > 8.0);
    }
}

#[test]
fn draws_are_uniform_under_evidence_and_on_tight_sheets() {
    let generator = &mut Generator::new(2);
    let touching = rules("4", "3,2,2").with_touching(Touching::Allowed);
    for (rules, shots) in [
        (rules("5x4", "2,1,1,1"), "start"),
        (rules("5", "3,2,1,1"), "B2=hit D4=miss"),
        (touching, "B2=hit C3=hit"),
        (touching, "B2=hit B1=hit B3=sunk"),
        (rules("26x5", "25,24"), "A9=hit"),
        // Random tries soon fail on these, and then the tables draw them.
        (rules("26x1", "3,2,2,2,2,1,1,1,1,1"), "A4=hit"),
        (rules("26x1", "2,2,1,1,1,1,1,1,1,1,1,1"), "A2=miss"),
    ] {
        let chart = Chart::parse(&rules, shots).unwrap();
        let mut sampler = Sampler::new(&chart);
        assert!(excess(&chart, || sampler.draw(generator).unwrap()).abs() < 4.0, "{rules:?}");
    }
}

#[test]
fn a_russian_corner_is_taken_less_often_by_largest_first() {
    let (generator, mut sampler) =
        (&mut Generator::new(3), Sampler::new(&Chart::new(&Rules::RUSSIAN)));
    let corners = |layout: Layout| {
        ["A1", "A10", "J1", "J10"].iter().flat_map(|corner| layout.get(at(corner))).count()
    };
    let uniform: usize = (0..2500).map(|_| corners(sampler.draw(generator).unwrap())).sum();
    let biased: usize =
        (0..2500).map(|_| corners(largest_first(&Rules::RUSSIAN, generator).unwrap())).sum();
    assert!(uniform.abs_diff(2363) < 130 && biased.abs_diff(2000) < 160, "{uniform} {biased}");
}

#[test]
fn the_russian_fleet_fits_seven_by_seven_and_not_six_by_six() {
    let generator = &mut Generator::new(4);
    for draw in [Layout::random_within, largest_first_within] {
        let mut on = |size: &str| {
            draw(
                &Rules::RUSSIAN.with_size(size.parse().unwrap()),
                generator,
                &mut Budget::new(5_000_000),
            )
        };
        let drawn = on("7").unwrap();
        assert_eq!(Layout::new(drawn.rules(), drawn.pieces().iter().copied()), Ok(drawn.clone()));
        assert_eq!((on("6"), on("3")), (Err(DrawError::NoLayout), Err(DrawError::NoLayout)));
    }
}

#[test]
fn sixty_four_ships_give_a_layout_or_an_error() {
    let generator = &mut Generator::new(5);
    let drawn = Layout::random_within(&crowded(), generator, &mut Budget::new(1_000_000));
    assert_eq!(drawn, Err(DrawError::Stop(Stop::OverBudget)));
    let singles =
        crowded().with_fleet(Fleet::new([1; 64]).unwrap()).with_touching(Touching::Allowed);
    assert_eq!(Layout::random(&singles, generator).unwrap().pieces().len(), 64);
    assert_eq!(largest_first(&crowded(), generator).unwrap().pieces().len(), 64);
}

#[test]
fn a_budget_never_changes_what_is_drawn() {
    for (rules, shots) in [(Rules::RUSSIAN, "start"), (rules("7", "4,3,3,2,2,2,1,1,1,1"), "A1=hit")]
    {
        let chart = Chart::parse(&rules, shots).unwrap();
        let draw = |mut budget: Budget| {
            Sampler::new(&chart).draw_within(&mut Generator::new(6), &mut budget)
        };
        let mut results: Vec<_> = (0..9).map(|power| draw(Budget::new(10u64.pow(power)))).collect();
        results.dedup();
        assert_eq!(results, [Err(Stop::OverBudget.into()), draw(Budget::unlimited())]);
        assert!(draw(Budget::unlimited().with_memory(1000)).is_err() || shots == "start");
    }
}

#[test]
fn a_seed_means_one_fleet() {
    let tight = Rules::RUSSIAN.with_size(Size::of::<7, 7>());
    for (rules, seed, ships) in [
        (Rules::RUSSIAN, 1, "F6-F9 A1-C1 B9-D9 D4-E4 H1-I1 I4-J4 A6 C6 F1 H6"),
        (Rules::RUSSIAN, 2, "E8-H8 D2-D4 J8-J10 B10-C10 C6-D6 H2-I2 A3 A6 C8 F6"),
        (Rules::BEGINNER, 3, "G1-J1 C5 E2 E4 I6"),
        (Rules::AMERICAN, 4, "A3-A7 B7-E7 C10-E10 H4-J4 G4-G5"),
        (tight, 5, "D3-G3 C1-E1 E7-G7 A3-B3 C5-D5 F5-G5 A1 A5 A7 G1"),
        (
            Rules::RUSSIAN.with_size(Size::of::<26, 20>()),
            6,
            "P7-S7 F15-F17 M4-M6 F22-F23 J9-J10 N20-N21 A15 I2 K15 M23",
        ),
    ] {
        assert_eq!(Layout::random(&rules, &mut Generator::new(seed)), Ok(layout(&rules, ships)));
    }
    let biased = largest_first(&Rules::RUSSIAN, &mut Generator::new(7));
    assert_eq!(
        biased,
        Ok(layout(&Rules::RUSSIAN, "B5-B8 H2-J2 H7-H9 A1-B1 E4-E5 E7-F7 D1 D9 F1 I5"))
    );
    let firsts = (1..=8).map(|seed| DuelSetup::random(&Rules::SALVO, &mut Generator::new(seed)));
    assert_eq!(
        firsts.map(|setup| setup.unwrap().first.index().to_string()).collect::<String>(),
        "00001101"
    );
}
