//! Games that wasted repeats make very long. Work is measured as the bytes that it allocates.

use super::{Hidden, Planes, drawn};
use crate::at;
use allocation_counter::measure;
use grid_core::hidden::{Solo, SoloSetup};
use grid_core::{Budget, History, Player, Record, Stop, perft};
use sea_battle_rules::{Chart, Repeats, Rules as Sea, Shot};
use std::hash::{BuildHasher, RandomState};

const SHOTS: usize = 100_000;

fn stalled<R: Hidden>(rules: &R, shots: usize) -> History<Solo<R>> {
    let actions = [at("J1"), at("J2")].map(|cell| vec![cell; shots / 2]).concat();
    History::replay(&Record::new(SoloSetup::new(drawn(rules, 1)), actions, None)).unwrap()
}

/// A look through the shots at each step would copy them, and so would a clone that shares nothing.
fn assert_linear<R: Hidden>(rules: &R) {
    let heap = measure(|| {
        let mut history = stalled(rules, SHOTS);
        assert_eq!(history.steps().count(), SHOTS);
        assert!(history.undo_turn(Player::First));
        assert_eq!(history.game().chart().shots().len(), SHOTS - 1);
    });
    assert!(heap.bytes_total < 400 * SHOTS as u64, "{heap:?}");
}

#[test]
fn loading_stepping_and_undoing_take_linear_work() {
    assert_linear(&Planes::STANDARD.with_repeats(Repeats::Wasted));
    assert_linear(&Sea::RUSSIAN.with_repeats(Repeats::Wasted));
}

#[test]
fn perft_keeps_to_its_memory_however_long_the_chart() {
    for shots in [0, 20_000] {
        let history = stalled(&Planes::STANDARD.with_repeats(Repeats::Wasted), shots);
        let budget = &mut Budget::new(1_000_000).with_memory(8_000_000);
        let heap =
            measure(|| assert_eq!(perft(history.game(), u32::MAX, budget), Err(Stop::OverBudget)));
        assert!(heap.bytes_max <= 8_000_000, "{heap:?}");
    }
}

#[test]
fn a_long_chart_and_its_clones_each_keep_their_own_shots() {
    let (mut chart, mut expected) = (Chart::new(&Sea::RUSSIAN), Vec::new());
    let (shots, hasher) = (["A1=miss", "B2=hit", "C3=repeat"], RandomState::new());
    for index in 0..700usize {
        let (mut twin, other) = (chart.clone(), "J9=miss".parse::<Shot>().unwrap());
        let mut unread = chart.clone();
        expected.push(shots[index % 3].parse().unwrap());
        for copy in [&mut chart, &mut unread] {
            copy.record(expected[index]).unwrap();
        }
        twin.record(other).unwrap();
        assert_eq!(twin.shots().split_last(), Some((&other, &expected[..index])));
        if index > 300 {
            assert_eq!((chart.shots(), &chart), (&expected[..], &unread));
            assert_eq!(hasher.hash_one(&chart), hasher.hash_one(&unread));
        }
    }
}

#[test]
fn a_long_chart_is_read_after_each_shot_without_a_copy_and_dropped_on_a_small_stack() {
    let work = || {
        let (mut chart, shot) = (Chart::new(&Sea::RUSSIAN), "A1=miss".parse().unwrap());
        let heap = measure(|| {
            for count in 1..=10 * SHOTS {
                chart.record(shot).unwrap();
                assert_eq!(chart.shots().len(), count);
            }
        });
        assert!(heap.bytes_total < 1000 * SHOTS as u64, "{heap:?}");
    };
    std::thread::Builder::new().stack_size(128_000).spawn(work).unwrap().join().unwrap();
}
