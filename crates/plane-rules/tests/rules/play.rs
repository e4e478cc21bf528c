use crate::{bomb, options, planes, sheet};
use grid_core::laws::Laws;
use plane_rules::*;

const PLANES: [&str; 3] = ["A3-up", "A8-up", "G3-up"];

fn drop_on<G: Game<Action = Coord>>(mut game: G, cells: &str) -> G {
    for cell in cells.split(' ') {
        game.play(cell.parse().unwrap()).unwrap();
    }
    game
}

#[test]
fn a_killed_plane_still_answers_hurt_and_shows_only_if_the_rules_say_so() {
    for (reveal, shots, wing) in [
        (Reveal::Nothing, "A3=kill B3=hurt A1=miss", CellState::Unknown),
        (Reveal::Plane, "A3=kill:A3-up B3=hurt A1=miss", CellState::Shown),
    ] {
        let game =
            drop_on(Solo::new(planes(&Rules::STANDARD.with_reveal(reveal), PLANES)), "A3 B3 A1");
        assert_eq!(
            (game.chart().to_string(), game.chart().get("B1".parse().unwrap())),
            (shots.into(), wing)
        );
    }
}

#[test]
fn a_wasted_bomb_is_answered_again_and_kills_nothing_more() {
    let game = Solo::new(planes(&Rules::STANDARD.with_repeats(Repeats::Wasted), PLANES));
    let game = drop_on(game, "A3 A3 A3");
    assert_eq!(
        (game.chart().to_string().as_str(), game.chart().pieces_left()),
        ("A3=kill A3=kill A3=kill", 2)
    );
    assert_eq!(Rank::of(game.chart()), None);
    assert_eq!(Rank::of(drop_on(game, "A8 G3").chart()).map(Rank::title), Some("Lucky Man"));
}

#[test]
fn equal_turns_give_whoever_did_not_begin_a_last_shot() {
    for &first in Player::ALL {
        let outcome = |equal, cells| {
            let layout = planes(&Rules::STANDARD.with_equal_turns(equal), PLANES);
            drop_on(Duel::new([layout.clone(), layout], first).unwrap(), cells).status().outcome()
        };
        assert_eq!(outcome(false, "A3 A3 A8 A8 G3"), Some(Outcome::Win(first)));
        assert_eq!(outcome(true, "A3 A3 A8 A8 G3"), None);
        assert_eq!(outcome(true, "A3 A3 A8 A8 G3 G3"), Some(Outcome::Draw));
        assert_eq!(outcome(true, "A3 A3 A8 A8 G3 A1"), Some(Outcome::Win(first)));
        assert_eq!(outcome(true, "A3 A3 A8 A8 A1 G3"), Some(Outcome::Win(first.other())));
    }
}

#[test]
fn ranks_change_where_the_table_says() {
    let firsts: Vec<_> =
        (1..200).filter(|&bombs| Rank::for_bombs(bombs) != Rank::for_bombs(bombs - 1)).collect();
    let due = [
        3, 4, 7, 8, 9, 10, 12, 14, 16, 18, 20, 22, 24, 26, 28, 31, 34, 37, 40, 43, 46, 49, 52, 56,
        60,
    ];
    assert_eq!(firsts, due);
    let titles = [3, 13, 42, usize::MAX].map(|bombs| Rank::for_bombs(bombs).unwrap().title());
    assert_eq!(titles, ["Hacker", "Brigadier General", "First Sergeant", "Airman Basic"]);
    for rules in [sheet("11", 3), Rules::STANDARD.with_reveal(Reveal::Plane)] {
        assert_eq!(Rank::of(drop_on(Solo::new(planes(&rules, PLANES)), "A3 A8 G3").chart()), None);
    }
}

#[test]
fn answers_read_in_all_their_spellings() {
    let read = |text| Chart::parse(&Rules::STANDARD, text).unwrap();
    for text in
        ["a1=- b2=X c3=O", "A1=空 B2=傷 C3=沉", "Ａ１＝空，B2=伤、C3=死", "A1=MISS B2=中 C3=Kill"]
    {
        assert_eq!(read(text), read("A1=miss B2=hurt C3=kill"));
    }
}

#[test]
fn layouts_that_give_the_same_answers_cannot_be_told_apart() {
    let (generator, mut twins) = (&mut Generator::new(1), 0);
    for rules in options(Rules::STANDARD) {
        let own = Layout::random(&rules, generator).unwrap();
        let against = |secret| Duel::new([own.clone(), secret], Player::Second).unwrap();
        let start = against(Layout::random(&rules, generator).unwrap());
        let mut played = start.clone();
        let shots = bomb(&mut played, 14, generator);
        let mut games =
            [start, against(Sampler::new(played.chart(Player::First)).draw(generator).unwrap())];
        twins += usize::from(games[0] != games[1]);
        for at in shots {
            let [one, other] = games.each_mut().map(|game| {
                let (event, views) = (
                    game.play(at),
                    [Player::First.into(), Viewer::Spectator].map(|viewer| game.view(viewer)),
                );
                (event, game.check(at), serde_json::to_string(&views).unwrap(), views)
            });
            assert_eq!(one, other);
        }
    }
    assert!(twins >= 8);
}

#[test]
fn the_preset_and_every_option_keep_the_laws() {
    let cells = || ["A1", "D4", "H8", "Z26"].map(|cell| cell.parse::<Coord>().unwrap());
    for rules in options(sheet("8x7", 2)).chain([Rules::STANDARD]) {
        let duel =
            Laws::<Duel>::new(|generator| DuelSetup::random(&rules, generator).unwrap(), cells())
                .with_games(1);
        duel.check().and(duel.check_encoding()).and(duel.check_samples()).unwrap();
        let solo =
            Laws::<Solo>::new(|generator| SoloSetup::random(&rules, generator).unwrap(), cells())
                .with_games(1);
        solo.check().and(solo.check_encoding()).and(solo.check_samples()).unwrap();
    }
}

#[test]
fn bombs_in_a_clone_allocate_nothing() {
    let generator = &mut Generator::new(2);
    let game = Duel::random(&Rules::STANDARD, generator).unwrap();
    let heap = allocation_counter::measure(|| _ = playout(&mut game.clone(), generator));
    assert_eq!(heap.count_total, 0);
}

#[test]
fn the_audit_catches_a_kill_that_withholds_its_plane() {
    let rules = Rules::STANDARD.with_reveal(Reveal::Plane);
    let audit = |shots| planes(&rules, PLANES).audit(&Chart::parse(&rules, shots).unwrap());
    assert!(matches!(audit("A1=miss A3=kill"), Err(AuditError::FalseAnswer { number: 2, .. })));
    assert_eq!(audit("A3=kill:A3-up A3=kill"), Ok(()));
}

#[test]
fn each_error_in_the_rules_has_its_code() {
    let shape = |drawing: &str| drawing.parse::<Shape>().unwrap_err();
    let errors = [
        Rules::STANDARD.with_planes(0).unwrap_err(),
        shape("x"),
        shape("H?"),
        shape(&"x".repeat(27)),
    ];
    assert_eq!(
        errors.map(|error| error.refusal().code().to_owned()),
        ["bad-piece-count", "bad-shape-heads", "bad-shape-mark", "shape-too-large"]
    );
}
