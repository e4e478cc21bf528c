//! Forbidden points in Renju and Omok.

use crate::common::{check_forbidden_table, points};
use crate::reference::Naive;
use crate::{action, played, point, position, refusal, set_up, strewn};
use gomoku_rules::Foul::{DoubleFour, DoubleThree, Overline};
use gomoku_rules::{
    Color, Foul, Game, Generator, Outcome, Penalty, Player, PointSet, Position, Reason, Rules,
    Size, Status, Symmetry, Variant,
};

/// The verdict on a point, which must be the same however the board is turned.
fn foul(variant: Variant, stones: &str, at: &str) -> Option<Foul> {
    let (position, at) = (position(stones), point(at));
    let foul = position.foul(at, variant);
    for symmetry in Symmetry::ALL {
        let image = position.transformed(symmetry);
        let at = at.transformed(symmetry, position.size()).unwrap();
        assert_eq!(image.foul(at, variant), foul);
        assert_eq!(image.forbidden(variant).contains(at), foul.is_some());
    }
    foul
}

fn h8(stones: &str) -> Option<Foul> {
    foul(Variant::Renju, stones, "h8")
}

#[test]
fn two_open_threes_are_forbidden_whether_solid_or_split() {
    assert_eq!(h8("f8 g8 h6 h7 /"), Some(DoubleThree));
    assert_eq!(h8("f8 i8 h7 h9 /"), Some(DoubleThree));
}

#[test]
fn a_three_needs_room_for_a_straight_four() {
    assert_eq!(h8("f8 g8 h6 h7 / e8"), None);
    assert_eq!(h8("g8 i8 h7 h9 / e8 k8"), None);
    assert_eq!(h8("g8 i8 h7 h9 d8 l8 /"), None);
    assert_eq!(foul(Variant::Renju, "a8 b8 c6 c7 /", "c8"), None);
}

#[test]
fn two_fours_may_share_a_line_but_a_straight_four_counts_once() {
    for stones in ["e8 g8 i8 k8 /", "e8 f8 i8 k8 l8 /", "d8 e8 f8 j8 k8 l8 /"] {
        assert_eq!(h8(stones), Some(DoubleFour));
    }
    assert_eq!(h8("e8 f8 g8 /"), None);
}

#[test]
fn a_four_may_come_with_one_three_but_not_two() {
    assert_eq!(h8("e8 f8 g8 h6 h7 /"), None);
    assert_eq!(h8("e8 f8 g8 h6 h7 i9 j10 /"), Some(DoubleThree));
}

#[test]
fn an_overline_is_seen_from_each_of_its_stones() {
    let six = ["e8", "f8", "g8", "h8", "i8", "j8"];
    for gap in six {
        let stones = format!("{} /", six.join(" ").replace(gap, ""));
        assert_eq!(foul(Variant::Renju, &stones, gap), Some(Overline), "{gap}");
    }
}

#[test]
fn a_three_is_false_if_its_four_is_forbidden_or_makes_five() {
    assert_eq!(h8("f8 i8 h7 h9 g5 g6 g7 /"), None);
    assert_eq!(h8("f8 i8 h7 h9 g4 g5 g6 g7 /"), None);
}

#[test]
fn five_beats_an_overline_in_another_direction() {
    let stones = "b6 c3 c4 c5 c6 d8 e9 f10 g11 /";
    assert_eq!(foul(Variant::Renju, stones, "c7"), None);
    assert!(position(stones).wins(point("c7"), Variant::Renju));
    let crossed = "e8 f8 g8 i8 j8 h4 h5 h6 h7 /";
    assert_eq!(h8(crossed), None);
    assert_eq!(
        set_up(Rules::RENJU, crossed).play(action("h8")).unwrap().winning_line(),
        points("h4 h5 h6 h7 h8")
    );
}

#[test]
fn white_may_play_anything_in_renju() {
    assert_eq!(h8("/ f8 g8 h6 h7 / white"), None);
    assert!(position("/ e8 f8 g8 i8 j8 / white").wins(point("h8"), Variant::Renju));
}

#[test]
fn omok_forbids_only_the_double_three_and_to_both_colours() {
    let h8 = |stones| foul(Variant::Omok, stones, "h8");
    assert_eq!(h8("f8 g8 h6 h7 /"), Some(DoubleThree));
    assert_eq!(h8("/ f8 g8 h6 h7 / white"), Some(DoubleThree));
    assert_eq!(h8("e8 g8 i8 k8 /"), None);
    assert_eq!(h8("e8 f8 g8 i8 j8 /"), None);
    assert_eq!(h8("f8 g8 h6 h7 d4 e5 f6 g7 /"), None);
    // The fours that Renju rules out, a double four and one that makes five, are legal here.
    assert_eq!(h8("f8 i8 h7 h9 g5 g6 g7 /"), Some(DoubleThree));
    assert_eq!(h8("f8 i8 h7 h9 g4 g5 g6 g7 /"), Some(DoubleThree));
}

#[test]
fn a_forbidden_move_is_refused_with_its_reason() {
    let game = played(Rules::RENJU, "h8g6f6g5f7g4h7g3g2a1");
    assert_eq!(refusal(&game, "g7"), "g7 is forbidden to black: double three");
    assert!(game.forbidden().contains(point("g7")));
    assert!(game.legal_actions().all(|legal| legal != action("g7")));
    assert!(game.to_string().contains(" 7 - - - - - X ! X"));
}

#[test]
fn a_forbidden_move_can_lose_instead() {
    let game = played(Rules::RENJU.with_penalty(Penalty::Loses), "h8g6f6g5f7g4h7g3g2a1 g7");
    let reason = Reason::Forbidden(DoubleThree);
    assert_eq!(game.status(), Status::Over { outcome: Outcome::Win(Player::Second), reason });
    assert_eq!(game.position().get(point("g7")), Some(Color::Black));
    assert!(game.winning_line().is_empty() && game.forbidden().is_empty());
}

#[test]
fn the_tables_of_forbidden_points_match() {
    assert_eq!(check_forbidden_table(include_str!("../fixtures/renju-forbidden.tsv")), 200);
    assert_eq!(check_forbidden_table(include_str!("../fixtures/renju-tricky.tsv")), 42);
}

#[test]
fn the_fast_check_agrees_with_the_definitions_on_dense_boards_of_any_size() {
    check_dense_boards(7);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_the_fast_check_agrees_with_the_definitions() {
    check_dense_boards(1);
}

/// Three boards of each size, or every `step`th of those.
fn check_dense_boards(step: usize) {
    let generator = &mut Generator::new(1);
    let mut fouls = Vec::new();
    for round in (0..1452).step_by(step) {
        let size = Size::new(5 + round % 22, 5 + round / 22 % 22).unwrap();
        let density = [15 + generator.below(30), generator.below(20)];
        let position = strewn(size, density, generator);
        for variant in [Variant::Renju, Variant::Omok] {
            let mut naive = Naive::new(&position, variant);
            let mut forbidden = PointSet::new();
            for point in position.empty() {
                let foul = naive.foul(point, position.to_move());
                assert_eq!(position.foul(point, variant), foul, "{variant} {point} in {position}");
                forbidden.extend(foul.map(|_| point));
                fouls.extend(foul);
            }
            assert_eq!(position.forbidden(variant), forbidden, "{variant} in {position}");
        }
    }
    for foul in [Overline, DoubleFour, DoubleThree] {
        assert!(
            fouls.iter().filter(|&&found| found == foul).count() > 500 / step,
            "too few of {foul}"
        );
    }
}

#[test]
fn threes_that_depend_on_each_other_are_followed_across_the_board() {
    let size = Size::of::<15, 15>();
    let stripes =
        PointSet::full(size).iter().filter(|point| (point.row() + point.column()) % 6 < 2);
    let position = Position::new(size, stripes.collect(), PointSet::new(), Color::Black).unwrap();
    for variant in [Variant::Renju, Variant::Omok] {
        let allowed = Naive::new(&position, variant).allowed(Color::Black);
        assert_eq!(position.forbidden(variant), position.empty() - allowed);
    }
}

/// Two 26×26 boards that are patterned with threes, for Renju and for Omok.
pub fn deep_threes() -> impl Iterator<Item = (Position, Variant)> {
    let rows = include_str!("../fixtures/deep-threes.txt").lines().skip(1);
    rows.map(position).zip([Variant::Renju, Variant::Omok])
}

/// The naive reference takes too long here. These are the counts by plain recursion on the lines.
#[test]
fn boards_patterned_with_threes_keep_their_verdicts() {
    let counts: Vec<_> =
        deep_threes().map(|(position, variant)| position.forbidden(variant).len()).collect();
    assert_eq!(counts, [272, 173]);
}
