use grid_core::{Cell, CellSet, Direction, Encoding, Generator, Size, Symmetry};
use std::collections::BTreeSet;

#[test]
fn a_side_is_1_to_26() {
    assert_eq!(
        [0, 1, 26, 27, 256 + 8].map(|side| Size::new(side, 5).is_ok()),
        [false, true, true, false, false]
    );
    assert_eq!([25, 26].map(|row| Cell::new(row, 0).is_some()), [true, false]);
    assert_eq!("１５×20".parse(), Size::new(15, 20));
}

#[test]
fn a_ray_ends_at_the_edge_and_never_wraps() {
    let lengths =
        Direction::ALL.map(|way| Size::of::<7, 6>().ray(Cell::new(1, 2).unwrap(), way).count());
    assert_eq!(lengths, [1, 1, 4, 4, 4, 2, 2, 1]);
}

#[test]
fn the_eight_symmetries_differ_and_each_has_its_inverse() {
    let size = Size::of::<5, 4>();
    for symmetry in Symmetry::ALL {
        let there_and_back =
            |cell| symmetry.inverse().apply(symmetry.apply(cell, size)?, symmetry.size(size));
        assert!(size.cells().all(|cell| there_and_back(cell) == Some(cell)));
        assert_eq!(symmetry.apply(Cell::new(4, 0).unwrap(), size), None);
    }
    let images = Symmetry::ALL.map(|symmetry| {
        symmetry
            .apply(Cell::new(0, 1).unwrap(), Size::of::<8, 8>())
            .map(|to| (to.row(), to.column()))
            .unwrap()
    });
    assert_eq!(images, [(0, 1), (1, 7), (7, 6), (6, 0), (0, 6), (7, 1), (1, 0), (6, 7)]);
}

#[test]
fn an_oblong_encoding_has_no_quarter_turn() {
    let encoding = Encoding::new(Size::of::<3, 2>(), 1, 1);
    let mut mapped = [0; 7];
    assert!(encoding.map_actions(Symmetry::Rotate90, &[0; 7], &mut mapped).is_err());
    encoding.map_actions(Symmetry::FlipRows, &[1, 2, 3, 4, 5, 6, 7], &mut mapped).unwrap();
    assert_eq!(mapped, [4, 5, 6, 1, 2, 3, 7]);
}

#[test]
fn a_cell_set_acts_as_an_ordered_set() {
    let mut generator = Generator::new(1);
    for density in 0..50 {
        let mut draw = || {
            Size::of::<26, 26>()
                .cells()
                .filter(|_| generator.below(49) < density)
                .collect::<BTreeSet<_>>()
        };
        let (a, b) = (draw(), draw());
        let [left, right]: [CellSet; 2] = [&a, &b].map(|cells| cells.iter().copied().collect());
        assert!(
            (left | right).iter().eq(&a | &b)
                && (left & right).iter().eq(&a & &b)
                && (left - right).iter().eq(&a - &b)
        );
        assert!(left.iter().step_by(37).eq(a.iter().copied().step_by(37)));
        assert_eq!(left.len(), a.len());
    }
}

#[test]
fn a_bitboard_gives_the_flags_that_its_rows_give() {
    use grid_core::{Planes, scramble};
    let size = Size::of::<8, 8>();
    for bits in (0..1000).map(scramble).chain([0, u64::MAX]) {
        let (mut bytes, mut floats, mut by_rows) = ([9; 64], [9.0; 64], [9; 64]);
        Planes::of_bytes(size, &mut bytes).set_bitboards([bits]);
        Planes::of_floats(size, &mut floats).set_bitboards([bits]);
        Planes::of_bytes(size, &mut by_rows).set_rows(0, &bits.to_le_bytes().map(u32::from));
        assert_eq!((bytes, floats), (by_rows, by_rows.map(f32::from)));
    }
}
