//! Fours, threes and their defences.

use crate::common::points;
use crate::reference::Naive;
use crate::{position, strewn};
use gomoku_rules::{Color, Generator, PointSet, Size, Threat, Threats, Variant};

fn black(variant: Variant, text: &str) -> Threats {
    position(text).threats_of(Color::Black, variant)
}

/// Each threat is given as `stones / completions / defences`.
#[track_caller]
fn assert_threats(found: &[Threat], expected: &[&str]) {
    let found = found.iter().map(|threat| vec![threat.stones, threat.completions, threat.defences]);
    let expected = expected.iter().map(|text| text.split('/').map(points).collect::<Vec<_>>());
    assert_eq!(found.collect::<Vec<_>>(), expected.collect::<Vec<_>>());
}

#[test]
fn a_three_has_two_defences_or_three_if_it_is_cramped() {
    let threes = |text| black(Variant::Freestyle, text).threes;
    assert_threats(&threes("g8 h8 i8 /"), &["g8 h8 i8 / f8 j8 / f8 j8"]);
    assert_threats(&threes("g8 h8 i8 / e8"), &["g8 h8 i8 / j8 / f8 j8 k8"]);
    assert_threats(&threes("g8 h8 i8 / e8 k8"), &[]);
    assert_threats(&threes("d8 g8 h8 i8 /")[..1], &["g8 h8 i8 / f8 j8 / f8 j8"]);
    assert_threats(&threes("e8 g8 i8 k8 /"), &["e8 g8 i8 k8 / h8 / f8 h8 j8"]);
}

#[test]
fn a_straight_four_counts_once_and_has_no_defence() {
    let threats = black(Variant::Renju, "e8 f8 g8 h8 /");
    assert_threats(&threats.fours, &["e8 f8 g8 h8 / d8 i8 /"]);
    assert!(threats.threes.is_empty() && threats.defences.is_empty());
}

#[test]
fn in_caro_the_far_end_defends_too() {
    assert_threats(&black(Variant::Caro, "e8 f8 g8 h8 / d8").fours, &["e8 f8 g8 h8 / i8 / i8 j8"]);
    assert_threats(&black(Variant::Caro, "e8 f8 g8 h8 / c8").fours, &["e8 f8 g8 h8 / d8 i8 / i8"]);
}

#[test]
fn a_three_whose_straight_four_is_forbidden_is_none() {
    let text = "f8 h8 i8 g5 g6 g7 / g4";
    assert_eq!(black(Variant::Standard, text).threes.len(), 1);
    assert_threats(&black(Variant::Renju, text).threes, &[]);
}

#[test]
fn a_stone_off_the_line_stops_a_three_by_making_its_completion_forbidden() {
    // White's e3 makes a false three through d5 real, so that d5 has two.
    let threats = black(Variant::Renju, "b3 c4 e4 c5 e5 f5 d7 d8 / / white / 10x10");
    assert_threats(&threats.threes, &["c5 e5 f5 / d5 / b5 d5 g5 e3 g4 e7 c8"]);
}

#[test]
fn only_a_four_puts_off_two_threes() {
    let threats = black(Variant::Freestyle, "g8 h8 i8 h7 h9 / a1 a2 a3");
    assert_eq!((threats.defences, threats.counter_fours), (points(""), points("a4 a5")));
}

fn check_against_the_reference(positions: usize) {
    let generator = &mut Generator::new(1);
    for &variant in Variant::ALL {
        let mut defended = 0;
        for _ in 0..positions {
            let position = strewn(Size::of::<9, 8>(), [22, 8], generator);
            let (color, mut naive) = (position.to_move(), Naive::new(&position, variant));
            let (threats, case) =
                (position.threats_of(color, variant), format!("{variant} {position}"));
            let all = |threats: &[Threat]| -> PointSet {
                threats.iter().flat_map(|threat| threat.completions).collect()
            };
            let (fives, completions) = (naive.winning_points(color), naive.completions(color));
            assert_eq!(all(&threats.fours), fives, "{case}");
            assert_eq!(
                all(&threats.threes),
                completions.iter().map(|found| found.0).collect(),
                "{case}"
            );
            assert_eq!(threats.four_points, naive.four_points(color), "{case}");
            let holds = |board: &mut Naive| match fives.is_empty() {
                true => !completions.is_empty() && !board.any_is_left(&completions, color),
                false => !fives.iter().any(|five| board.wins(five, color)),
            };
            let replies = naive.allowed(color.other()).into_iter();
            let defences = replies.filter(|&reply| naive.after(reply, color.other(), holds));
            assert_eq!(threats.defences, defences.collect(), "{case}");
            defended += usize::from(!threats.defences.is_empty());
            let allowed = naive.allowed(color).into_iter();
            let threes = allowed.filter(|&point| naive.adds_a_completion(point, color));
            assert_eq!(threats.three_points, threes.collect(), "{case}");
        }
        assert!(defended > 0, "{variant}");
    }
}

#[test]
fn threats_agree_with_trying_every_stone() {
    check_against_the_reference(6);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_threats_agree_with_trying_every_stone() {
    check_against_the_reference(400);
}
