//! The position type that engines use.

use crate::common::points;
use crate::reference::Naive;
use crate::{point, position, strewn};
use gomoku_rules::{Color, Generator, PointSet, Position, Size, Symmetry, Variant};
use std::collections::HashSet;

fn any_position(generator: &mut Generator) -> Position {
    let [width, height] = [(); 2].map(|()| 5 + generator.below(22) as usize);
    let density = [generator.below(45), generator.below(45)];
    strewn(Size::new(width, height).unwrap(), density, generator)
}

#[test]
fn wins_threats_and_blocks_agree_with_the_reference() {
    let generator = &mut Generator::new(1);
    let mut blocked = 0;
    for &variant in Variant::ALL.iter().cycle().take(900) {
        let position = any_position(generator);
        let (mover, naive) = (position.to_move(), &mut Naive::new(&position, variant));
        let (wins, threats) = (naive.winning_points(mover), naive.winning_points(mover.other()));
        assert_eq!(position.winning_points(variant), wins, "{variant} {position}");
        assert_eq!(position.threats(variant), threats, "{variant} {position}");
        let everywhere = PointSet::full(Size::of::<26, 26>());
        assert!(
            everywhere.iter().all(|point| position.wins(point, variant) == wins.contains(point))
        );

        let blocks = naive.allowed(mover).iter().filter(|&block| {
            let mut next = naive.clone();
            next.place(block, mover);
            !threats.is_empty() && !threats.iter().any(|threat| next.wins(threat, mover.other()))
        });
        assert_eq!(position.blocks(variant), blocks.collect(), "{variant} {position}");
        blocked += position.blocks(variant).len();
    }
    assert!(blocked > 50);
}

#[test]
fn a_forbidden_point_is_no_block() {
    let position = position("f8 g8 h6 h7 d4 / e5 f6 g7 i9 / black");
    assert_eq!(position.blocks(Variant::Standard), points("h8"));
    assert_eq!(position.blocks(Variant::Renju), points(""));
}

#[test]
fn undo_restores_the_position_and_play_keeps_the_key_up_to_date() {
    let generator = &mut Generator::new(2);
    for _ in 0..200 {
        let before = any_position(generator);
        let (mut position, point) = (before.clone(), generator.pick(before.empty()).unwrap());
        assert_eq!(position.undo(point), None);
        position.play(point).unwrap();
        assert!(position.play(point).is_err());
        let read: Position = position.to_string().parse().unwrap();
        assert_eq!((&read, read.key()), (&position, position.key()));
        assert_eq!(position.undo(point), Some(before.to_move()));
        assert_eq!(position, before);
    }
}

#[test]
fn the_key_tells_stones_side_and_size_apart_and_never_changes() {
    let texts =
        ["/", "/ / white", "/ / black / 15x16", "/ / black / 16x15", "a1 /", "/ a1", "a2 /"];
    assert_eq!(texts.map(|text| position(text).key()).iter().collect::<HashSet<_>>().len(), 7);
    assert_eq!(position("h8 i9 / h9 / white").key(), 0xbf5b3bc76d67364f);
}

#[test]
fn symmetric_positions_have_one_canonical_form() {
    let generator = &mut Generator::new(3);
    for _ in 0..60 {
        let position = any_position(generator);
        let (canonical, symmetry) = position.canonical();
        assert_eq!(position.transformed(symmetry), canonical);
        for symmetry in Symmetry::of(position.size()) {
            assert_eq!(position.transformed(symmetry).canonical().0, canonical);
        }
        for symmetry in Symmetry::ALL {
            assert_eq!(position.transformed(symmetry).transformed(symmetry.inverse()), position);
        }
    }
}

#[test]
fn symmetries_turn_the_board_as_it_is_drawn() {
    let turned = position("a1 / / black / 7x5").transformed(Symmetry::Rotate90);
    assert_eq!(turned.to_string(), "a7 / / black / 5x7");
}

#[test]
fn rows_count_from_the_bottom_and_are_drawn_from_the_top() {
    let position = position("a1 / e5 / black / 5");
    let picture = format!("{position:#}");
    assert_eq!(picture.lines().nth(1), Some(" 5 - - - - O"));
    assert_eq!(picture.lines().last(), Some(" 1 X - - - -"));
    assert_eq!(position.rows().last().unwrap().next(), Some((point("a1"), Some(Color::Black))));
}

#[test]
fn a_position_reads_as_people_type_it() {
    assert_eq!(position("\u{feff} Ｈ８,h9／I8;i9 / WHITE\r\n"), position("h8 h9 / i8 i9 / white"));
    for (text, error) in [
        ("h8", "`h8` is not a position such as h8 h9 / i8 i9 / black"),
        ("h8 / h8", "h8 holds two stones"),
        ("h8 h8 /", "h8 holds two stones"),
        ("p1 /", "p1 is off the board"),
        ("h0 /", "`h0` is not a point such as h8"),
        ("/ / red", "`red` is not a colour (black, white)"),
        ("/ / black / 4", "a gomoku board is 5 to 26 points a side, not 4x4"),
    ] {
        assert_eq!(text.parse::<Position>().unwrap_err().to_string(), error);
    }
}
