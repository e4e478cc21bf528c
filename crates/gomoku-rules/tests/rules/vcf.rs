//! Victory by continuous fours.

use crate::common::{check_vcf_table, replay_to_a_win};
use crate::reference::Naive;
use crate::{position, strewn};
use gomoku_rules::{Budget, Game, Generator, Gomoku, Position, Rules, Setup, Size, Stop, Variant};
use std::ops::ControlFlow;

const TABLE: &str = include_str!("../fixtures/vcf.tsv");

fn line(variant: Variant, text: &str) -> Option<String> {
    position(text).vcf(variant).unwrap().map(|line| format!("{line:?}"))
}

#[test]
fn the_table_of_verdicts_and_lengths_matches() {
    let sample: Vec<_> =
        TABLE.lines().filter(|row| !row.starts_with('#')).skip(1).step_by(4).collect();
    assert_eq!(check_vcf_table(&sample.join("\n")), 13);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_table_of_verdicts_and_lengths_matches() {
    assert_eq!(check_vcf_table(TABLE), 50);
}

#[test]
fn five_at_once_is_the_whole_line() {
    assert_eq!(line(Variant::Renju, "a1 b1 c1 d1 / a2 b2 c2 d2").unwrap(), "[e1]");
}

#[test]
fn black_does_not_attack_on_a_forbidden_point() {
    let two_fours = "e8 f8 g8 h5 h6 h7 / d8 h4";
    assert_eq!(line(Variant::Standard, two_fours).unwrap(), "[h8]");
    assert_eq!(line(Variant::Renju, two_fours), None);
}

#[test]
fn white_wins_with_a_four_whose_block_is_forbidden() {
    let trap = "f8 g8 h6 h7 d4 / e5 f6 g7 / white";
    assert_eq!(line(Variant::Renju, trap).unwrap(), "[i9]");
    assert_eq!(line(Variant::Standard, trap), None);
}

#[test]
fn the_defenders_four_must_be_stopped_by_a_four() {
    assert_eq!(line(Variant::Freestyle, "f8 g8 h8 / a1 a2 a3 a4"), None);
    assert_eq!(line(Variant::Freestyle, "c5 d5 e5 / b1 b2 b3 b4").unwrap(), "[b5]");
}

/// Checks so many positions in each variant, and more until one has a line of several fours.
fn check_shortest_lines(count: usize) {
    const DEEPEST: usize = 3;
    let generator = &mut Generator::new(1);
    for &variant in Variant::ALL {
        let rules = Rules::from(variant).with_size(Size::of::<9, 8>()).unwrap();
        let is_quiet = |start: &Position| {
            start.winning_points(variant).is_empty()
                && Gomoku::start(&Setup::new(rules, start.clone())).is_ok()
        };
        let positions = std::iter::repeat_with(|| strewn(rules.size(), [22, 22], generator));
        let mut long_lines = 0;
        for (position, checked) in positions.filter(is_quiet).zip(0..60) {
            if checked >= count && long_lines > 0 {
                break;
            }
            let line = position.vcf(variant).unwrap();
            let fours = line.as_ref().map(|line| line.len().div_ceil(2));
            let mut naive = Naive::new(&position, variant);
            let expected = (1..=DEEPEST).find(|&fours| naive.has_vcf(position.to_move(), fours));
            assert_eq!(fours.filter(|&fours| fours <= DEEPEST), expected, "{variant} {position}");
            line.inspect(|line| replay_to_a_win(&position, variant, line));
            long_lines += usize::from(fours > Some(1));
        }
        assert!(long_lines > 0, "{variant}");
    }
}

#[test]
fn shortest_lines_agree_with_a_plain_search_in_every_variant() {
    check_shortest_lines(6);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_shortest_lines_agree_with_a_plain_search_in_every_variant() {
    check_shortest_lines(60);
}

#[test]
fn a_budget_decides_whether_there_is_an_answer_and_never_which() {
    let row = TABLE.lines().find(|row| row.contains("\tyes\t4")).unwrap();
    let position = position(&row.split('\t').take(3).collect::<Vec<_>>().join("/"));
    let within =
        |mut budget: Budget| (position.vcf_within(Variant::Renju, &mut budget), budget.spent());
    let (answer, nodes) = within(Budget::unlimited());
    assert_eq!(within(Budget::new(nodes)).0, answer);
    assert_eq!(within(Budget::new(nodes - 1)).0, Err(Stop::OverBudget));
    assert_eq!(within(Budget::unlimited().with_memory(0)).0, answer);
    let cancelled = Budget::unlimited().with_hook(|_| ControlFlow::Break(()));
    assert_eq!(within(cancelled).0, Err(Stop::Cancelled));
}
