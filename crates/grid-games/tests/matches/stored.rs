use grid_games::Player::{First, Second};
use grid_games::serde_json::{Value, json};
use grid_games::snapshot::Phase;
use grid_games::{Match, Millis, Offer};

fn fixtures() -> Vec<Value> {
    include_str!("../fixtures/v1/matches.jsonl").lines().map(|line| line.parse().unwrap()).collect()
}

#[test]
fn version_1_matches_open_whole() {
    let games: Vec<Match> =
        fixtures().iter().map(|stored| Match::load(stored, 0).unwrap()).collect();
    // Their clocks could not be paused, and now say that they are not.
    let mut expected = fixtures();
    let clocks = expected.iter_mut().filter_map(|stored| stored["clock"].as_object_mut());
    clocks.for_each(|clock| _ = clock.insert("paused".into(), false.into()));
    assert_eq!(games.iter().map(Match::store).collect::<Vec<_>>(), expected);
    let [placing, renju, solo, reversi] = &games[..] else { panic!("four matches") };
    assert_eq!(placing.snapshot(Second).to_place, [4, 3, 3, 2]);
    assert_eq!(placing.snapshot(First).seats[1].time_left, Some(Millis(55_000)));
    assert_eq!(
        (renju.snapshot(Second).offer.map(|open| (open.by, open.offer)), renju.seat_of("Ann")),
        (Some((First, Offer::Takeback)), Some(First))
    );
    assert_eq!((solo.snapshot(First).phase, solo.events().len()), (Phase::Over, 2));
    assert_eq!(reversi.snapshot(First).seats.map(|seat| seat.score), [Some(4), Some(1)]);
}

#[test]
fn a_damaged_match_is_refused_with_its_cause() {
    for (index, pointer, value, code) in [
        (0, "/ready/1", json!(true), "unfinished"),
        (0, "/start/layouts/1", json!(["A1-A5", "A1-A2"]), "overlaps"),
        (0, "/actions", json!(["A1"]), "malformed"),
        (0, "/clock/left/0", json!(1u64 << 53), "bad-clock"),
        (0, "/generators/0", json!("7"), "malformed"),
        (0, "/rules", json!({}), "malformed"),
        (1, "/actions/1", json!("h8"), "occupied"),
        (1, "/actions", json!([]), "nothing-to-undo"),
        (1, "/names/0", json!("\u{1b}"), "bad-name"),
        (1, "/ready/0", json!(false), "malformed"),
        (1, "/start/first", json!("second"), "first-begins"),
        (2, "/start/layouts/0", json!(["A3-up"]), "malformed"),
        (3, "/rules/size", json!("6x6"), "malformed"),
    ] {
        let mut stored = fixtures().remove(index);
        *stored.pointer_mut(pointer).unwrap() = value;
        assert_eq!(Match::load(&stored, 0).unwrap_err().code(), code, "{pointer}");
    }
}
