use crate::{options, sheet};
use plane_rules::*;
use std::{collections::HashMap, ops::ControlFlow};

#[test]
fn each_level_needs_fewer_bombs_than_the_one_below() {
    let tallies = Level::ALL
        .iter()
        .map(|&level| SelfPlay::new(&sheet("8", 2), level, 1).all(&mut Budget::default()));
    let means: Vec<_> = tallies.map(|tally| tally.unwrap().mean_shots()).collect();
    assert!(means[0] > means[1] + 0.3 && means[1] > means[2] + 0.3, "{means:?}");
}

/// The fewest bombs that kill nothing, summed over some layouts, by trying every strategy.
fn least_waste(layouts: &[Layout], known: &mut HashMap<Vec<Layout>, usize>) -> usize {
    let heads = |layout: &Layout| layout.pieces().iter().map(|it| it.head()).collect::<Vec<_>>();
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
                .filter(|it| it.answer(&blank, at).unwrap().answer == told)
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
fn bots_win_under_every_option_without_a_repeat() {
    let generator = &mut Generator::new(1);
    for rules in options(sheet("8x7", 2)).chain([Rules::STANDARD, sheet("13", 4)]) {
        for &level in Level::ALL {
            let (mut game, mut bot) =
                (Solo::random(&rules, generator).unwrap(), Bot::new(level, 2));
            while let Some(at) = bot.choose(game.chart()) {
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
