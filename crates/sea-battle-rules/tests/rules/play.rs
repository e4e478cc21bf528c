use crate::{at, layout, rules, solo_after, variants};
use sea_battle_rules::*;

fn fire(game: &mut impl Game<Action = Coord, Event = Event>, cells: &str) -> String {
    let events = cells.split(' ').map(|cell| game.play(at(cell)).unwrap());
    let answers =
        events.flat_map(|event| event.shots().to_vec()).map(|shot| shot.answer.to_string());
    answers.collect::<Vec<_>>().join(" ")
}

#[test]
fn hitting_one_deck_twice_never_sinks_a_ship() {
    let rules = rules("4", "2");
    let mut game = Solo::new(layout(&rules, "A1-A2"));
    assert_eq!(fire(&mut game, "A1"), "hit");
    assert_eq!(game.play(at("A1")), Err(PlayError::AlreadyShot(at("A1"))));
    assert_eq!(game.play(at("A5")), Err(PlayError::OffBoard(at("A5"))));

    let hidden = layout(&rules.with_repeats(Repeats::Wasted), "A1-A2");
    let mut duel = Duel::new([hidden.clone(), hidden], Player::First).unwrap();
    assert_eq!(fire(&mut duel, "A1 A1"), "hit repeat");
    assert_eq!(duel.status(), Status::Turn(Player::Second));
    assert_eq!(duel.chart(Player::First).shots().len(), 2);
}

#[test]
fn a_sunk_ship_is_ringed_with_water_where_ships_may_not_touch() {
    for (touching, picture) in [
        (Touching::Forbidden, "~~~~/~OO~/~~~~/...-"),
        (Touching::Corners, ".~~./~OO~/.~~./...-"),
        (Touching::Allowed, "..../.XO./..../...-"),
    ] {
        let mut game = Solo::new(layout(&rules("4", "2,1").with_touching(touching), "B2-B3 D1"));
        fire(&mut game, "B2 D4 B3");
        let rows = game
            .chart()
            .rows()
            .map(|row| row.map(|(_, mark)| Rules::symbol(mark)).collect::<String>());
        assert_eq!(rows.collect::<Vec<_>>().join("/"), picture);
        assert!(game.chart().remaining().eq([1]));
        assert_eq!(fire(&mut game, "A2"), "miss");
    }
}

#[test]
fn a_salvo_is_answered_with_its_last_shot_and_shrinks_with_the_fleet() {
    let hidden = layout(&rules("5", "2,1,1").with_turns(Turns::Salvo), "A1-A2 C1 E1");
    let mut duel = Duel::new([hidden.clone(), hidden.clone()], Player::Second).unwrap();
    assert_eq!(fire(&mut duel, "A2 B2"), "");
    assert_eq!(duel.play(at("A2")), Err(PlayError::AlreadyCalled(at("A2"))));
    assert_eq!(duel.chart(Player::Second).get(at("A2")), CellState::Called);
    assert_eq!(fire(&mut duel, "A1"), "hit miss sunk2");
    assert_eq!(
        (duel.status(), duel.view(Viewer::Spectator).calls_left()),
        (Status::Turn(Player::First), 2)
    );

    let mut solo = Solo::new(hidden);
    assert_eq!(fire(&mut solo, "C1 E1 A1 A2 B1"), "sunk1 sunk1 hit");
    assert_eq!(fire(&mut solo, "B2"), "sunk2 miss miss");
    assert_eq!(solo.status().winner(), Some(Player::First));
}

#[test]
fn a_salvo_has_no_more_shots_than_there_are_cells_left() {
    let mut solo = Solo::new(layout(&rules("3x1", "1,1").with_turns(Turns::Salvo), "A1 A3"));
    assert_eq!(fire(&mut solo, "A1 A2 A3"), "sunk1 miss sunk1");
}

#[test]
fn a_duel_needs_one_set_of_rules() {
    let layouts = [layout(&rules("4", "1"), "A1"), layout(&rules("5", "1"), "A1")];
    assert_eq!(Duel::new(layouts, Player::First), Err(SetupError::DifferentRules));
}

#[test]
fn the_audit_finds_a_single_false_answer_anywhere() {
    let generator = &mut Generator::new(1);
    for rules in variants(rules("5", "3,2,1")).into_iter().chain([Rules::RUSSIAN, Rules::SALVO]) {
        let game = solo_after(&rules, 2000, generator);
        let (hidden, shots) = (game.revealed().unwrap(), game.chart().shots());
        assert_eq!(hidden.audit(game.chart()), Ok(()));
        for (index, truth) in shots.iter().enumerate() {
            let lies = [Answer::Miss, Answer::Hit, Answer::Repeat, Answer::Sunk(Some(2))];
            let lies = lies
                .into_iter()
                .filter(|&lie| lie != truth.answer)
                .map(|answer| Shot::new(truth.at, answer));
            for lie in lies.chain([truth.showing("Z1-Z2".parse().unwrap())]) {
                let mut chart = Chart::new(&rules);
                let told = shots
                    .iter()
                    .enumerate()
                    .map(|(other, &shot)| if other == index { lie } else { shot });
                told.for_each(|shot| chart.record(shot).unwrap());
                let found = hidden.audit(&chart);
                assert!(
                    matches!(found, Err(AuditError::FalseAnswer { number, .. }) if number == index + 1)
                );
            }
        }
    }
}

#[test]
fn shots_in_a_clone_allocate_nothing() {
    let generator = &mut Generator::new(2);
    for (_, rules) in Rules::PRESETS {
        let (duel, solo) =
            (Duel::random(rules, generator).unwrap(), solo_after(rules, 3, generator));
        let heap = allocation_counter::measure(|| {
            playout(&mut duel.clone(), generator);
            playout(&mut solo.clone(), generator);
        });
        assert_eq!(heap.count_total, 0);
    }
}

#[test]
fn a_layout_answers_only_legal_shots_and_bears_out_only_its_own_rules() {
    let hidden = layout(&rules("4", "2"), "A1-A2");
    let chart = Chart::parse(hidden.rules(), "C3=miss").unwrap();
    assert_eq!(hidden.answer(&chart, at("E1")), Err(PlayError::OffBoard(at("E1"))));
    assert_eq!(hidden.answer(&chart, at("C3")), Err(PlayError::AlreadyShot(at("C3"))));
    assert_eq!(layout(&rules("4", "1"), "A1").audit(&chart), Err(AuditError::DifferentRules));
}

#[test]
fn the_presets_are_the_games_that_people_play() {
    for (name, fleet, touching, turns) in [
        ("russian", "4,3,3,2,2,2,1,1,1,1", Touching::Forbidden, Turns::AgainAfterHit),
        ("beginner", "4,1,1,1,1", Touching::Forbidden, Turns::AgainAfterHit),
        ("american", "5,4,3,3,2", Touching::Allowed, Turns::Alternate),
        ("salvo", "5,4,3,3,2", Touching::Allowed, Turns::Salvo),
    ] {
        let expected = rules("10", fleet).with_touching(touching).with_turns(turns);
        let expected = expected.with_sinking(Sinking::Length).with_repeats(Repeats::Refused);
        assert_eq!(name.parse(), Ok(expected));
    }
}

#[test]
fn a_layout_answers_no_chart_with_other_rules() {
    let hidden = layout(&rules("10", "2"), "A1-A2");
    for other in [rules("26", "2"), rules("10", "3"), hidden.rules().with_repeats(Repeats::Wasted)]
    {
        for cell in ["A1", "Z26"] {
            assert_eq!(
                hidden.answer(&Chart::new(&other), at(cell)),
                Err(PlayError::DifferentRules)
            );
        }
    }
}

#[test]
fn the_audit_catches_a_ship_that_the_rules_show_and_the_answer_withholds() {
    let audit = |touching, sinking, shots| {
        let rules = rules("4", "2").with_touching(touching).with_sinking(sinking);
        layout(&rules, "A1-A2").audit(&Chart::parse(&rules, shots).unwrap())
    };
    for withheld in ["A1=hit A2=sunk", "A1=hit A2=sunk2"] {
        let found = audit(Touching::Allowed, Sinking::Cells, withheld);
        assert!(matches!(found, Err(AuditError::FalseAnswer { number: 2, .. })));
        assert_eq!(audit(Touching::Allowed, Sinking::Length, withheld), Ok(()));
        // The hits show the ship.
        assert_eq!(audit(Touching::Corners, Sinking::Cells, withheld), Ok(()));
    }
    assert_eq!(audit(Touching::Allowed, Sinking::Cells, "A1=hit A2=sunk:A1-A2"), Ok(()));
}

#[test]
fn a_sinking_of_a_ship_that_is_not_afloat_brings_none_down() {
    for (rules, shots, left) in [
        (Rules::RUSSIAN, "A1=sunk9", 10),
        (Rules::AMERICAN, "A1=sunk2 C1=sunk2", 4),
        (Rules::AMERICAN, "A1=sunk:A1-A9", 5),
        (Rules::AMERICAN, "A1=sunk B1=sunk C1=sunk D1=sunk E1=sunk", 0),
        (Rules::AMERICAN, "A1=sunk B1=sunk5 C1=sunk4 D1=sunk2", 1),
    ] {
        let chart = Chart::parse(&rules, shots).unwrap();
        assert_eq!((chart.pieces_left(), chart.remaining().count()), (left, left), "{shots}");
    }
}
