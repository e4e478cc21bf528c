//! Hiding well, and hunting someone who does.

use super::{Hidden, Planes};
use crate::{at, cases, rules};
use grid_core::hidden::{Builder, Chances, Chart, Hiding, Layout, SelfPlay, Style, Tactics};
use proptest::prelude::*;
use sea_battle_rules::{Bot, Budget, DrawError, Generator, Level, Rules as Sea, Stop};
use std::collections::HashSet;

fn hidden<R: Hidden>(rules: &R, count: usize) -> Vec<Layout<R>> {
    let generator = &mut Generator::new(1);
    (0..count).map(|_| Layout::well_hidden(rules, generator).unwrap()).collect()
}

fn assert_keeps_a_placed_piece<R: Hidden>(rules: &R, seed: u64) {
    let (generator, mut builder) = (&mut Generator::new(seed), Builder::new(rules));
    let kept = *Layout::random(rules, generator).unwrap().pieces().last().unwrap();
    builder.place(kept).unwrap();
    let layout = rules.hiding().complete(&builder, generator, &mut Budget::default()).unwrap();
    assert!(layout.pieces().contains(&kept));
    assert_eq!(Layout::new(rules, layout.pieces().iter().copied()), Ok(layout));
}

proptest! {
    #![proptest_config(cases(24))]

    #[test]
    fn hiding_keeps_any_rules_and_what_is_placed(sea in Sea::any(), planes in Planes::any(), seed: u64) {
        assert_keeps_a_placed_piece(&sea, seed);
        assert_keeps_a_placed_piece(&planes, seed);
    }
}

#[test]
fn hiding_needs_a_layout_and_a_budget_but_no_spare_room() {
    let generator = &mut Generator::new(1);
    assert_eq!(hidden(&rules("3", "3,1,1"), 20).len(), 20);
    assert_eq!(Layout::well_hidden(&rules("2", "1,1"), generator), Err(DrawError::NoLayout));
    let (blank, budget) = (Builder::new(&Sea::AMERICAN), &mut Budget::new(2000));
    assert_eq!(
        Sea::AMERICAN.hiding().complete(&blank, generator, budget),
        Err(Stop::OverBudget.into())
    );
}

#[test]
fn well_hidden_fleets_all_differ_and_cost_more_shots() {
    let fleets = hidden(&Sea::RUSSIAN, 80);
    assert_eq!(HashSet::<_>::from_iter(&fleets).len(), 80);
    let series = || SelfPlay::new(&Sea::RUSSIAN, Level::Easy, 1);
    let uniform = series().random(80, &mut Budget::default()).unwrap().mean_shots();
    let hidden = series().against(fleets, &mut Budget::default()).unwrap().mean_shots();
    assert!(hidden > uniform + 3.0, "{hidden} {uniform}");
}

#[test]
fn packed_long_ships_are_a_sign_of_how_the_singles_are_hidden() {
    let only = |border, packing| vec![(Style::new(border, packing), 1.0)];
    let hiding = Hiding { uniform: 0.9, longer: only(0.0, 4.0), shortest: only(-3.0, 0.0) };
    let inside_over_border = |ships: &str| {
        let (mut builder, generator) = (Builder::new(&Sea::RUSSIAN), &mut Generator::new(1));
        ships.split(' ').for_each(|ship| builder.place(ship.parse().unwrap()).unwrap());
        let (layout, mut chart) = (builder.complete(generator).unwrap(), Chart::new(&Sea::RUSSIAN));
        for deck in builder.pieces().iter().flat_map(|ship| ship.cells()) {
            chart.record(layout.answer(&chart, deck).unwrap()).unwrap();
        }
        let chances = Chances::rough(&chart).expecting(&chart, &hiding);
        let left: f64 = chart.open().iter().map(|at| chances.piece(at)).sum();
        assert!((left - 4.0).abs() < 1e-6, "{left}");
        chances.piece(at("I8")) / chances.piece(at("J8"))
    };
    assert!(inside_over_border("D1-G1 A1-B1 I1-J1 A3-C3 E3-G3 I3-J3") > 5.0);
    assert!(inside_over_border("B2-B5 D3-F3 E6-E8 H2-H3 B8-B9 H5-I5") < 1.1);
}

#[test]
fn styles_that_make_no_sense_break_nothing() {
    let styles = [f64::NAN, f64::INFINITY, 1e300, -1e300].map(|odd| (Style::new(odd, odd), 1.0));
    let hiding =
        Hiding { uniform: 0.0, longer: styles.into(), shortest: vec![(Style::default(), -1.0)] };
    let (blank, generator) = (Builder::new(&Sea::BEGINNER), &mut Generator::new(1));
    assert!(hiding.complete(&blank, generator, &mut Budget::default()).is_ok());
    assert!(
        Bot::new(Level::Hard, 1).expecting(hiding).choose(&Chart::new(&Sea::BEGINNER)).is_some()
    );
}

#[test]
fn the_hard_bot_seldom_opens_in_a_corner() {
    let opening = |seed| Bot::new(Level::Hard, seed).choose(&Chart::new(&Sea::RUSSIAN)).unwrap();
    let corners = (0..100).map(opening).filter(|at| at.row() % 9 == 0 && at.column() % 9 == 0);
    assert!(corners.count() < 35);
}

fn shots_to_sink(fleet: &Layout<Sea>, bot: &mut Bot) -> usize {
    let mut chart = Chart::new(fleet.rules());
    while let Some(at) = bot.choose(&chart) {
        chart.record(fleet.answer(&chart, at).unwrap()).unwrap();
    }
    chart.shots().len()
}

#[test]
fn the_expert_needs_fewer_shots_than_hard_over_every_layout() {
    let rules = rules("5x4", "2,1");
    let shots = |level| {
        let mut bot = Bot::new(level, 1).expecting(Hiding::UNIFORM);
        let play = |layout: Layout<Sea>| shots_to_sink(&layout, &mut bot);
        Chart::new(&rules).layouts(&mut Budget::default()).unwrap().map(play).sum::<usize>()
    };
    assert!(shots(Level::Expert) < shots(Level::Hard));
}

/// The mean shots at a Russian fleet, over 16 seeds.
fn shots_at(ships: &str, level: Level) -> f64 {
    let ships = ships.split(' ').map(|ship| ship.parse().unwrap());
    let fleet = Layout::new(&Sea::RUSSIAN, ships).unwrap();
    let shots = |seed| shots_to_sink(&fleet, &mut Bot::new(level, seed)) as f64;
    (0..16).map(shots).sum::<f64>() / 16.0
}

#[test]
fn singles_at_the_end_of_the_best_order_are_not_always_found_last() {
    // In the best order this fleet takes 69 shots, nearly every time.
    let shots = shots_at("A5-A8 A1-A3 F1-H1 A10-B10 C1-D1 J1-J2 C8 D10 E3 E6", Level::Hard);
    assert!(shots < 66.0, "{shots}");
}

#[test]
fn every_level_seeks_a_single_sooner_where_it_would_clear_less() {
    let chart = Chart::new(&rules("5x5", "1,1,1"));
    let lots = Sea::lots(&chart, &Sea::easy(&chart)).unwrap();
    let lot = |cell| lots.iter().find(|&&(other, _)| other == at(cell)).unwrap().1;
    assert!(lots.len() == 25 && lot("A1") > lot("A3") && lot("A3") > lot("C3"));
    for level in [Level::Easy, Level::Medium, Level::Hard] {
        let shots: Vec<_> =
            (0..200).flat_map(|seed| Bot::new(level, seed).choose(&chart)).collect();
        assert!(chart.open().iter().filter(|cell| shots.contains(cell)).count() > 22, "{level}");
    }
}

#[test]
fn a_bot_that_is_told_how_a_fleet_is_hidden_takes_its_best_shot() {
    let chart = Chart::new(&rules("5x5", "1,1,1"));
    for seed in 0..20 {
        let shot = Bot::new(Level::Hard, seed).expecting(Hiding::UNIFORM).choose(&chart).unwrap();
        assert!([shot.row(), shot.column()].iter().any(|line| [0, 4].contains(line)), "{shot}");
    }
}

#[test]
fn a_fleet_that_lines_the_border_is_soon_read() {
    let ships = "A1-A4 A6-A8 C1-E1 G1-H1 J2-J3 B10-C10 E10 G10 J9 J6";
    let [easy, medium, hard] =
        [Level::Easy, Level::Medium, Level::Hard].map(|level| shots_at(ships, level));
    // A uniform fleet takes the hard level 56 shots.
    assert!(easy > medium && medium > hard && hard < 50.0, "{easy} {medium} {hard}");
}
