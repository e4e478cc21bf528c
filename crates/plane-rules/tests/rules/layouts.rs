use crate::{planes, sheet};
use plane_rules::*;
use std::collections::HashMap;

#[test]
fn layouts_and_charts_are_counted_as_in_the_tables() {
    for line in include_str!("../fixtures/counts.tsv").lines().skip(1) {
        let [size, planes, count] = line.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{line}")
        };
        let counted = Layout::count(&sheet(size, planes.parse().unwrap()));
        assert_eq!(counted, Ok(Count::Exact(count.parse().unwrap())), "{line}");
    }
    for (shots, count) in
        include_str!("../fixtures/evidence.tsv").lines().flat_map(|line| line.split_once('\t'))
    {
        let odds = Odds::new(&Chart::parse(&Rules::STANDARD, shots).unwrap()).unwrap();
        assert_eq!((odds.layouts().to_string(), odds.is_exact()), (count.into(), true));
    }
}

#[test]
fn a_contradiction_names_its_first_shot() {
    let first =
        |rules, shots| Odds::new(&Chart::parse(&rules, shots).unwrap()).unwrap().contradiction();
    assert_eq!(first(Rules::STANDARD, "E5=miss A1=hurt E6=miss"), Some(2));
    assert_eq!(first(Rules::STANDARD, "E5=miss E5=miss E5=kill"), Some(3));
    assert_eq!(first(Rules::STANDARD, "E5=hurt E5=hurt"), None);
    assert_eq!(first(sheet("6", 2), "A1=miss"), None);
}

#[test]
fn every_layout_of_a_small_sheet_is_as_likely() {
    let (generator, mut seen) = (&mut Generator::new(1), HashMap::new());
    let mut sampler = Sampler::new(&Chart::new(&sheet("8", 3)));
    (0..328 * 30).for_each(|_| *seen.entry(sampler.draw(generator).unwrap()).or_insert(0.0) += 1.0);
    let chi_square: f64 = seen.values().map(|seen| (seen - 30.0) * (seen - 30.0) / 30.0).sum();
    // The mean is 327 and the standard deviation 26.
    assert!(seen.len() == 328 && (230.0..425.0).contains(&chi_square), "{chi_square}");
}

#[test]
fn a_draw_ends_with_a_layout_or_a_reason() {
    let draw =
        |rules| Layout::random_within(&rules, &mut Generator::new(2), &mut Budget::new(9_000_000));
    assert!(draw(sheet("8", 4)).is_ok() && draw(sheet("26", 8)).is_ok());
    assert_eq!(draw(sheet("7", 3)), Err(DrawError::NoLayout));
    assert_eq!(draw(sheet("1", 1)), Err(DrawError::NoLayout));
    assert_eq!(draw(sheet("26", 64)), Err(DrawError::Stop(Stop::OverBudget)));
}

#[test]
fn a_seed_means_one_layout() {
    for (seed, golden) in [
        (1, ["D6-down", "G8-up", "H5-right"]),
        (2, ["A8-up", "D1-left", "G7-right"]),
        (3, ["A8-up", "G6-right", "G8-up"]),
    ] {
        let drawn = Layout::random(&Rules::STANDARD, &mut Generator::new(seed));
        assert_eq!(drawn, Ok(planes(&Rules::STANDARD, golden)));
    }
}

#[test]
fn planes_may_touch_but_not_overlap_or_leave_the_sheet() {
    let mut builder = Builder::new(&sheet("8x6", 2));
    let mut place = |plane: &str| builder.place(plane.parse().unwrap());
    assert_eq!(place("A2-up"), Err(PlaceError::OffBoard));
    assert_eq!(place("A3-up"), Ok(()));
    assert_eq!(place("C7-right"), Err(PlaceError::Overlaps("B4".parse().unwrap())));
    assert_eq!(place("F6-down"), Ok(()));
    assert_eq!(place("A3-up"), Err(PlaceError::NoneLeft(10)));
    let picture = "   1 2 3 4 5 6 7 8
 A . . H . . . . .
 B x x x x x . . .
 C . . x . x x x .
 D . x x x . x . .
 E . . . x x x x x
 F . . . . . H . .";
    assert_eq!(builder.finish().unwrap().to_string(), picture);
}

#[test]
fn a_side_has_1_to_64_planes() {
    let allowed = [0, 1, 64, 65].map(|planes| Rules::STANDARD.with_planes(planes).is_ok());
    assert_eq!(allowed, [false, true, true, false]);
}

#[test]
fn a_shape_has_one_head_and_fits_the_largest_sheet() {
    let shape = |drawing: &str| drawing.parse::<Shape>().map(|shape| shape.cell_count());
    assert_eq!(
        [shape(""), shape("xx"), shape("HxH")],
        [0, 0, 2].map(|heads| Err(RulesError::Heads(heads)))
    );
    assert_eq!(shape("H?"), Err(RulesError::Mark('?')));
    for body in ["x", "\r\nx"] {
        assert_eq!(shape(&format!("H{}", body.repeat(25))), Ok(26));
        assert_eq!(shape(&format!("H{}", body.repeat(26))), Err(RulesError::TooLarge));
    }
    assert_eq!("\u{feff}....\n..h.\n\n.Ｘ#x\n".parse::<Shape>(), ".H./xxx".parse());
}

#[test]
fn a_symmetric_plane_is_one_plane_whichever_way_it_points() {
    let rules = sheet("3", 1).with_shape("xHx".parse().unwrap());
    assert_eq!(Layout::count(&rules), Ok(Count::Exact(6)));
    let layout = |plane: &str| Layout::new(&rules, [plane.parse().unwrap()]).unwrap();
    assert_eq!(layout("B2-left"), layout("B2-right"));
    assert_ne!(layout("B2-up"), layout("B2-right"));
}

#[test]
fn only_a_shape_with_a_mirror_line_has_the_reflections() {
    for (shape, symmetries) in [(".H./xxx", 8), ("Hx/x.", 8), ("H./x./xx", 4)] {
        let game = Solo::random(
            &Rules::STANDARD.with_shape(shape.parse().unwrap()),
            &mut Generator::new(1),
        );
        assert_eq!(
            Solo::encoding(&game.unwrap().view(Viewer::Spectator)).symmetries().count(),
            symmetries
        );
    }
}
