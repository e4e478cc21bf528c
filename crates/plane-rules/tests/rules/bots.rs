use crate::{options, sheet};
use grid_core::hidden::Tactics;
use plane_rules::*;
use std::{collections::HashMap, ops::ControlFlow};

#[test]
fn each_level_needs_fewer_bombs_than_the_one_below() {
    let tallies = [Level::Easy, Level::Medium, Level::Hard]
        .iter()
        .map(|&level| SelfPlay::new(&sheet("8", 2), level, 1).all(&mut Budget::default()));
    let means: Vec<_> = tallies.map(|tally| tally.unwrap().mean_shots()).collect();
    assert!(means[0] > means[1] + 0.3 && means[1] > means[2] + 0.3, "{means:?}");
}

/// The fewest bombs that kill nothing, summed over some layouts, by trying every strategy.
fn least_waste(layouts: &[Layout], known: &mut HashMap<Vec<Layout>, usize>) -> usize {
    let heads =
        |layout: &Layout| layout.pieces().iter().map(|plane| plane.head()).collect::<Vec<_>>();
    if layouts.iter().all(|layout| heads(layout) == heads(&layouts[0])) {
        return 0;
    }
    if let Some(&waste) = known.get(layouts) {
        return waste;
    }
    let blank = Chart::new(layouts[0].rules());
    let after = |at| {
        let parts = [Answer::Miss, Answer::Hurt, Answer::Kill].map(|told| {
            layouts
                .iter()
                .filter(|layout| layout.answer(&blank, at).unwrap().answer == told)
                .cloned()
                .collect::<Vec<_>>()
        });
        let tells = parts.iter().all(|part| part.len() < layouts.len());
        let rest = parts.iter().map(|part| least_waste(part, known));
        tells.then(|| parts[0].len() + parts[1].len() + rest.sum::<usize>())
    };
    let waste = blank.open().iter().filter_map(after).min().unwrap();
    known.insert(layouts.to_vec(), waste);
    waste
}

#[test]
fn the_hard_bot_plays_a_small_set_perfectly() {
    for rules in [sheet("5", 1), sheet("8", 4)] {
        let chart = Chart::new(&rules);
        let layouts: Vec<_> = chart.layouts(&mut Budget::default()).unwrap().collect();
        let tally = SelfPlay::new(&rules, Level::Hard, 1).all(&mut Budget::default()).unwrap();
        let waste = least_waste(&layouts, &mut HashMap::new());
        assert_eq!(tally.mean_shots(), rules.planes() as f64 + waste as f64 / 8.0);
    }
}

#[test]
fn the_expert_ends_its_search_once_it_plays_perfectly() {
    let rules = sheet("4", 1).with_shape(".H./xxx/.x.".parse().unwrap());
    let layouts: Vec<_> = Chart::new(&rules).layouts(&mut Budget::default()).unwrap().collect();
    let waste = least_waste(&layouts, &mut HashMap::new());
    let tally = SelfPlay::new(&rules, Level::Expert, 1).all(&mut Budget::default()).unwrap();
    assert_eq!((tally.games(), tally.mean_shots()), (16, 1.0 + waste as f64 / 16.0));
    let analysis = Engine::default().analyze_chart(&Chart::new(&rules), &mut Limits::unlimited());
    assert!(analysis.unwrap().nodes < 1_000_000);
}

#[test]
fn more_nodes_find_a_plan_that_wastes_fewer_bombs() {
    let best = |level, nodes| {
        let (chart, generator) = (Chart::new(&sheet("8", 2)), &mut Generator::new(1));
        let scores = Rules::aim(&chart, level, generator, &mut Limits::new(nodes));
        scores.iter().map(|&(_, score)| -score).fold(f64::MAX, f64::min)
    };
    let (hard, expert) = (best(Level::Hard, u64::MAX), best(Level::Expert, 6_000_000));
    assert!(0.0 < expert && expert < hard, "{expert} {hard}");
}

#[test]
fn a_line_of_play_with_a_bomb_for_each_cell_needs_little_stack() {
    let chart = Chart::new(&sheet("26", 1).with_shape("H".parse().unwrap()));
    let work = move || {
        for (level, nodes) in [(Level::Hard, 1_000_000), (Level::Expert, 4_000_000)] {
            assert!(Bot::new(level, 1).choose_within(&chart, &mut Budget::new(nodes)).is_some());
        }
    };
    std::thread::Builder::new().stack_size(128_000).spawn(work).unwrap().join().unwrap();
}

#[test]
fn the_expert_does_not_recall_a_choice_that_it_made_on_other_limits() {
    let (chart, mut bot) = (Chart::new(&sheet("5", 1)), Bot::new(Level::Expert, 1));
    bot.choose(&chart).unwrap();
    let mut more = Budget::unlimited();
    bot.choose_within(&chart, &mut more).unwrap();
    assert!(more.spent() > 0);
}

#[test]
fn bots_win_under_every_option_without_a_repeat() {
    assert_bots_win(
        options(sheet("8x7", 2)).take(8).chain([sheet("5", 2).with_shape("xHx".parse().unwrap())]),
    );
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_bots_win_with_other_shapes_and_on_large_sheets() {
    assert_bots_win(options(sheet("8x7", 2)).chain([Rules::STANDARD, sheet("13", 4)]));
}

fn assert_bots_win(all: impl Iterator<Item = Rules>) {
    let generator = &mut Generator::new(1);
    for rules in all {
        for &level in Level::ALL {
            let (mut game, mut bot) =
                (Solo::random(&rules, generator).unwrap(), Bot::new(level, 2));
            let nodes = if level == Level::Expert { 30_000 } else { Budget::default().left() };
            while let Some(at) = bot.choose_within(game.chart(), &mut Budget::new(nodes)) {
                assert!(game.chart().open().contains(at) && game.play(at).is_ok());
            }
            assert_eq!(game.status().winner(), Some(Player::First));
        }
    }
}

#[test]
fn the_hard_opening_varies_with_the_seed() {
    let mut openings: Vec<_> = (0..8)
        .map(|seed| Bot::new(Level::Hard, seed).choose(&Chart::new(&sheet("8", 2))))
        .collect();
    openings.dedup();
    assert!(openings.len() > 3);
}

#[test]
fn the_hook_stops_the_hard_bot_promptly_and_it_still_bombs() {
    for rules in [Rules::STANDARD, sheet("26", 30)] {
        let stop = |nodes| {
            if nodes > 600_000 { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        };
        let mut budget = Budget::default().with_hook(stop);
        assert!(Bot::new(Level::Hard, 1).choose_within(&Chart::new(&rules), &mut budget).is_some());
        assert!((600_000..900_000).contains(&budget.spent()), "{budget:?}");
    }
}
