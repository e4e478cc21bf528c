use plane_rules::*;

const DUEL: &str = include_str!("../fixtures/v1/record.json");
const SOLO: &str = include_str!("../fixtures/v1/solo.json");
const VIEWS: &str = include_str!("../fixtures/v1/views.json");

#[test]
fn version_1_records_and_views_open() {
    let duel: History<Duel> = serde_json::from_str(DUEL).unwrap();
    let views: Vec<View> = serde_json::from_str(VIEWS).unwrap();
    assert_eq!((duel.actions().len(), views.len()), (22, 3));
    assert!(views.iter().all(|view| *view == duel.view(view.viewer())));
    let solo: History<Solo> = serde_json::from_str(SOLO).unwrap();
    assert!(Rank::of(solo.game().chart()).is_some());
    assert_eq!(serde_json::to_string(&solo).unwrap(), SOLO.trim());
}

#[test]
fn stored_rules_and_layouts_are_checked() {
    for (old, new, message) in [
        (r#""planes":3"#, r#""planes":65"#, "a side has 1 to 64 planes, not 65"),
        (r#""planes":3"#, r#""planes":4"#, "the layout lacks 1 of its pieces"),
        (r#""pieces":["#, r#""pieces":["A3-up","B3-up","#, "the piece overlaps another at B3"),
        ("..H..", "..x..", "a plane has one head, drawn as H, not 0"),
    ] {
        let error = serde_json::from_str::<History<Solo>>(&SOLO.replace(old, new)).unwrap_err();
        assert!(error.to_string().starts_with(message), "{error}");
    }
}

#[test]
fn no_changed_byte_panics_a_reader() {
    let generator = &mut Generator::new(1);
    let mut changed = |text: &str| {
        let mut bytes = text.as_bytes().to_vec();
        let index = generator.below(bytes.len() as u32) as usize;
        bytes[index] = *generator.pick(b"0169AHZx./-=: \xff").unwrap();
        String::from_utf8_lossy(&bytes).into_owned()
    };
    let mut opened = 0;
    for _ in 0..1000 {
        opened += usize::from(serde_json::from_str::<History<Duel>>(&changed(DUEL)).is_ok());
        opened += usize::from(serde_json::from_str::<Vec<View>>(&changed(VIEWS)).is_ok());
        let shape = changed("..H../xxxxx/..x../.xxx.").parse().unwrap_or_default();
        let rules = crate::sheet("7", 2).with_shape(shape);
        if let Ok(chart) = Chart::parse(&rules, &changed("A3=kill:A3-up G7=miss B2=hurt")) {
            assert!(Bot::new(Level::Hard, 1).choose(&chart).is_some());
        }
    }
    assert!(opened > 10);
}
