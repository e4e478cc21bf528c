use crate::{ask, new, played, small_duel};
use grid_games::Player::{First, Second};
use grid_games::serde_json::json;
use grid_games::snapshot::{DecisionKind, Drawing};
use grid_games::{Request, Viewer};

#[test]
fn each_winning_line_comes_with_its_ends() {
    let moves = "a1 k1 b1 k3 c1 k5 d1 k7 e2 m1 e3 m3 e4 m5 e5 m7 e1";
    let snapshot = played(new("gomoku", json!(null)), moves).snapshot(Viewer::Spectator);
    let mut ends: Vec<_> = snapshot.lines.iter().map(|line| line.ends.join("-")).collect();
    ends.sort();
    assert_eq!(
        (ends, &*snapshot.result.unwrap().reason),
        (vec!["a1-e1".into(), "e1-e5".into()], "five")
    );
}

#[test]
fn nobody_has_a_colour_until_the_opening_has_settled_it() {
    let game = played(new("gomoku", json!({"opening": "swap2"})), "h8 h9 i9");
    let snapshot = game.snapshot(Second);
    assert_eq!(
        (snapshot.seats[1].color, snapshot.decision.unwrap().kind),
        (None, DecisionKind::Choose)
    );
    assert_eq!(json!(played(game, "take-black").snapshot(Second).seats[1].color), "black");
}

#[test]
fn a_sunk_ship_is_shown_with_the_water_around_it() {
    let snapshot = played(small_duel(json!({})), "B3 B4 C1").snapshot(First);
    assert_eq!(
        snapshot.to_string(),
        "Your ships    Their ships\n   1 2 3 4       1 2 3 4\n A # # . .     A . ~ ~ ~\n B . . . .     B . ~ O O\n C . . . #     C - ~ ~ ~"
    );
    assert_eq!(
        (&snapshot.boards[1].pieces[0].name, &snapshot.boards[1].afloat),
        (&"B3-B4".into(), &vec![1])
    );
}

#[test]
fn a_salvo_counts_its_calls_down() {
    let duel = small_duel(json!({"turns": "salvo"}));
    let left = |actions| played(duel.clone(), actions).snapshot(Second).decision.unwrap().left;
    assert_eq!(["", "A1", "A1 A2"].map(left), [2, 1, 1]);
}

#[test]
fn pieces_are_moved_and_turned_and_those_that_touch_differ_in_shade() {
    let mut duel = new("sea-battle", json!("american"));
    for request in [
        json!({"type": "place", "cell": "A1"}),
        json!({"type": "place", "cell": "F1", "turns": 1, "length": 2}),
        json!({"type": "move", "from": "G1", "to": "B2"}),
        json!({"type": "turn", "cell": "C2"}),
    ] {
        assert_eq!(ask(&mut duel, First, request), "ok");
    }
    let snapshot = duel.snapshot(First);
    let pieces: Vec<_> =
        snapshot.boards[0].pieces.iter().map(|piece| (&*piece.name, piece.shade)).collect();
    assert_eq!((pieces, snapshot.to_place), (vec![("A1-A5", 0), ("B2-B3", 1)], vec![4, 3, 3]));
}

#[test]
fn a_preview_names_the_cells_in_the_way_and_those_off_the_top_and_left() {
    let mut duel = new("planes", json!(null));
    assert_eq!(ask(&mut duel, First, json!({"type": "sheet", "pieces": ["A4-up"]})), "ok");
    let held =
        duel.preview(First, &Request::Place { cell: "A1".into(), turns: 0, length: None }).unwrap();
    assert_eq!(
        (held.in_the_way, held.off_board),
        (vec!["B2".into(), "B3".into()], vec![[1, -2], [1, -1], [3, -1]])
    );
    assert_eq!(held.refusal.unwrap().code(), "off-board");
    let held = duel
        .preview(First, &Request::Move { from: "B4".into(), to: "C4".into(), turns: 2 })
        .unwrap();
    assert_eq!(held.off_board.iter().map(|[row, _]| row).collect::<Vec<_>>(), [&-1; 3]);
}

#[test]
fn a_diagram_numbers_the_stones_and_not_the_passes() {
    let game = played(new("gomoku", json!({"passing": "anytime", "size": 5})), "c3 pass a1");
    let svg = game.snapshot(First).draw(&Drawing::numbered());
    let at = |place: &str| {
        let shapes = svg.split("<g ").filter(|shape| shape.contains(place));
        shapes.flat_map(|shape| shape.split_once("</text>")?.0.chars().last()).collect::<String>()
    };
    assert_eq!((at("translate(65 65)"), at("translate(13 117)")), ("1".into(), "2".into()));
}

#[test]
fn any_name_or_label_stays_text_that_xml_can_hold() {
    let sgf = "(;GM[4]PW[<b>&\u{ffff}\u{fffe}\u{1}];B[hh]LB[aa:</text>\u{ffff}])";
    let tree =
        grid_games::files::read(sgf, grid_games::files::Expected::Any).next().unwrap().unwrap();
    let svg = tree.draw().unwrap();
    assert!(svg.contains("&lt;b&gt;&amp;") && svg.contains("&lt;/text&gt;"));
    assert!(!svg.contains(['\u{ffff}', '\u{fffe}', '\u{1}']));
}
