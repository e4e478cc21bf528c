use crate::{at, layout, rules};
use sea_battle_rules::*;

fn ship(text: &str) -> Ship {
    text.parse().unwrap()
}

#[test]
fn each_refused_placement_has_its_reason_and_changes_nothing() {
    let mut builder = Builder::new(&Rules::RUSSIAN);
    builder.place(ship("C3-C6")).unwrap();
    let before = builder.clone();
    for (text, reason) in [
        ("J9-J11", PlaceError::OffBoard),
        ("B4-D4", PlaceError::Overlaps(at("C4"))),
        ("D7", PlaceError::Touches(at("C6"))),
        ("H1-H4", PlaceError::NoneLeft(4)),
        ("H1-H5", PlaceError::NoneLeft(5)),
    ] {
        assert_eq!((builder.place(ship(text)), &builder), (Err(reason), &before));
    }
    assert_eq!(builder.finish(), Err(PlaceError::Unfinished(9)));
    assert_eq!((builder.remove(at("D4")), builder.remove(at("C5"))), (None, Some(ship("C3-C6"))));
    assert_eq!(builder, Builder::new(&Rules::RUSSIAN));
}

#[test]
fn the_touching_rule_decides_the_legal_placements() {
    for (touching, singles) in
        [(Touching::Forbidden, 4), (Touching::Corners, 8), (Touching::Allowed, 14)]
    {
        let mut builder = Builder::new(&rules("4", "2,1").with_touching(touching));
        assert_eq!(builder.legal_placements(2).count(), 24);
        builder.place(ship("B2-B3")).unwrap();
        let counts = [0, 1, 2, usize::MAX].map(|length| builder.legal_placements(length).count());
        assert_eq!(counts, [0, singles, 0, 0]);
    }
}

#[test]
fn completing_keeps_the_ships_placed_and_adds_none_too_many() {
    let generator = &mut Generator::new(1);
    for &(_, rules) in Rules::PRESETS {
        for _ in 0..20 {
            let whole = Layout::random(&rules, generator).unwrap();
            let mut builder = Builder::from(&whole);
            for ship in whole.pieces().iter().filter(|_| generator.below(2) == 0) {
                builder.remove(ship.stern());
            }
            let done = builder.complete(generator).unwrap();
            assert!(builder.pieces().iter().all(|ship| done.pieces().contains(ship)));
            assert!(done.pieces().iter().map(|ship| ship.length()).eq(rules.fleet().lengths()));
            assert_eq!(Layout::new(&rules, done.pieces().iter().copied()), Ok(done.clone()));
        }
    }
}

#[test]
fn a_sheet_with_no_room_left_cannot_be_completed() {
    let mut builder = Builder::new(&rules("3", "2,1"));
    builder.place(ship("B2")).unwrap();
    assert_eq!(builder.complete(&mut Generator::new(1)), Err(DrawError::NoneAgrees));
}

#[test]
fn a_fleet_has_1_to_64_ships_of_1_to_26_decks() {
    assert!(Fleet::new([26; 64]).is_ok() && Fleet::new([1]).is_ok());
    assert_eq!(Fleet::new([]), Err(RulesError::Ships));
    assert_eq!(Fleet::new([1; 65]), Err(RulesError::Ships));
    assert_eq!(Fleet::new(std::iter::repeat(1)), Err(RulesError::Ships));
    for length in [0, 27, 257] {
        assert_eq!(Fleet::new([length]), Err(RulesError::Length(length)));
    }
    let across = |length| Ship::new(at("A1"), length, Orientation::Across).is_some();
    assert_eq!([0, 1, 26, 27, 257].map(across), [false, true, true, false, false]);
}

#[test]
fn the_deck_matrix_reads_back_and_notices_any_changed_number() {
    let generator = &mut Generator::new(2);
    let drawn = Layout::random(&Rules::RUSSIAN, generator).unwrap();
    let rows = DeckMatrix::new(&drawn).unwrap().rows().to_vec();
    assert_eq!(DeckMatrix::read(&Rules::RUSSIAN, &rows), Ok(drawn));
    for cell in 0..100 {
        for number in [-128, -1, 0, 1, 2, 4, 127] {
            let mut changed = rows.clone();
            changed[cell / 10][cell % 10] = number;
            assert_eq!(DeckMatrix::read(&Rules::RUSSIAN, &changed).is_ok(), changed == rows);
        }
    }
    assert!(matches!(DeckMatrix::read(&Rules::RUSSIAN, &rows[1..]), Err(MatrixError::Size(_))));
    let touching = layout(&rules("3", "2,1").with_touching(Touching::Corners), "A1-A2 B3");
    assert_eq!(DeckMatrix::new(&touching), Err(PlaceError::Touches(at("A2")).into()));
}
