//! Properties over arbitrary small rules. A failure shrinks to a small sheet and a short game.

use crate::{cases, choices, reference};
use proptest::prelude::*;
use proptest::sample::{Index, select};
use sea_battle_rules::*;

/// Rules with a fleet that fits, and one of their layouts.
fn any_rules() -> impl Strategy<Value = (Rules, Layout)> {
    let options = select(crate::variants(Rules::RUSSIAN));
    let parts =
        (options, 1..=5usize, 1..=4usize, prop::collection::vec(1..=4usize, 1..=3), any::<u64>());
    parts.prop_filter_map("the fleet fits", |(rules, width, height, ships, seed)| {
        let rules =
            rules.with_size(Size::new(width, height).ok()?).with_fleet(Fleet::new(ships).ok()?);
        Some((rules, Layout::random(&rules, &mut Generator::new(seed)).ok()?))
    })
}

fn played(layout: &Layout, choices: &[Index]) -> Solo {
    let mut game = Solo::new(layout.clone());
    for choice in choices {
        let legal: Vec<_> = game.legal_actions().collect();
        if !legal.is_empty() {
            game.play(*choice.get(&legal)).unwrap();
        }
    }
    game
}

proptest! {
    #![proptest_config(cases(64))]

    #[test]
    fn answers_are_the_references_and_pass_the_audit((_, layout) in any_rules(), choices in choices(30)) {
        let game = played(&layout, &choices);
        prop_assert!(reference::agrees(&reference::decks(&layout), game.chart().shots()));
        prop_assert_eq!(layout.audit(game.chart()), Ok(()));
        let read = Chart::parse(game.rules(), &game.chart().to_string());
        prop_assert_eq!(read.as_ref(), Ok(game.chart()));
    }

    #[test]
    fn the_odds_count_the_fleets_that_agree((rules, layout) in any_rules(), choices in choices(12)) {
        let game = played(&layout, &choices);
        let mut fleets = reference::all_fleets(&rules);
        fleets.retain(|fleet| reference::agrees(fleet, game.chart().shots()));
        let odds = Odds::new(game.chart()).unwrap();
        prop_assert_eq!(odds.layouts(), Count::Exact(fleets.len() as u128));
        for cell in rules.size().cells() {
            let taken = fleets.iter().filter(|fleet| fleet.concat().contains(&(cell.row(), cell.column())));
            prop_assert_eq!(odds.layouts_with_piece(cell.into()), Count::Exact(taken.count() as u128));
        }
        let drawn = Sampler::new(game.chart()).draw(&mut Generator::new(1)).unwrap();
        prop_assert_eq!(drawn.audit(game.chart()), Ok(()));
    }

    #[test]
    fn whatever_a_chart_is_told_its_two_counts_of_ships_agree(
        (rules, _) in any_rules(),
        told in prop::collection::vec((any::<Index>(), 0..8u8), 0..12),
    ) {
        let (mut chart, cells) = (Chart::new(&rules), rules.size().cells().collect::<Vec<_>>());
        for (cell, length) in told {
            let answer = if length == 0 { Answer::Hit } else { Answer::Sunk(Some(length)) };
            chart.record(Shot::new((*cell.get(&cells)).into(), answer)).unwrap();
            prop_assert_eq!(chart.remaining().count(), chart.pieces_left(), "{}", chart);
        }
    }
}
