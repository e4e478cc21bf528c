use crate::{at, layout, rules, variants};
use sea_battle_rules::*;

const OUTSIDERS: [Viewer; 2] = [Viewer::Player(Player::First), Viewer::Spectator];

/// Plays two duels that differ only in the second seat's layout, and compares all that others see.
fn assert_alike(own: &Layout, secrets: [&Layout; 2], actions: &[Coord]) -> Duel {
    let [mut one, mut other] =
        secrets.map(|secret| Duel::new([own.clone(), secret.clone()], Player::First).unwrap());
    for &action in actions {
        assert_eq!(one.play(action), other.play(action));
        for cell in Size::of::<11, 11>().cells() {
            assert_eq!(one.check(cell.into()), other.check(cell.into()));
        }
        for viewer in OUTSIDERS {
            let views = [&one, &other].map(|game| game.view(viewer));
            assert_eq!(views[0], views[1]);
            assert_eq!(
                serde_json::to_vec(&views[0]).unwrap(),
                serde_json::to_vec(&views[1]).unwrap()
            );
        }
    }
    one
}

#[test]
fn games_that_differ_in_unrevealed_cells_look_the_same() {
    let (generator, mut differing, mut in_mid_call) = (&mut Generator::new(1), 0, 0);
    let presets = Rules::PRESETS.iter().map(|preset| preset.1);
    for rules in variants(rules("7", "3,2,2,1")).into_iter().chain(presets) {
        let setup = DuelSetup::new(
            [(); 2].map(|()| Layout::random(&rules, generator).unwrap()),
            Player::First,
        );
        let mut history = History::<Duel>::start(&setup).unwrap();
        for _ in 0..12 + generator.below(16) {
            history.play(generator.pick(history.legal_actions()).unwrap()).unwrap();
        }
        let chart = history.game().chart(Player::First);
        let twin = Sampler::new(chart).draw(generator).unwrap();
        assert_alike(&setup.layouts[0], [&setup.layouts[1], &twin], history.actions());
        differing += usize::from(twin != setup.layouts[1]);
        in_mid_call += usize::from(!chart.called().is_empty());
    }
    assert!(differing > 35 && in_mid_call > 2, "{differing} {in_mid_call}");
}

#[test]
fn a_salvo_in_mid_call_tells_nothing() {
    let secrets = ["A1-A5 B1-B4 C1-C3 D1-D3 E1-E2", "J1-J5 I1-I4 H1-H3 G1-G3 F1-F2"];
    let [hit, missed] = secrets.map(|ships| layout(&Rules::SALVO, ships));
    assert_alike(&hit, [&hit, &missed], &["E1", "E2", "A1", "A2"].map(at));
}

#[test]
fn a_sinking_among_touching_ships_does_not_tell_which_hits_it_had() {
    let rules = rules("5", "3,2").with_touching(Touching::Allowed);
    let [left, right] = ["A3-C3 A1-A2", "A1-C1 A2-A3"].map(|ships| layout(&rules, ships));
    let duel = assert_alike(&left, [&left, &right], &["A1", "A3", "A2"].map(at));
    assert_eq!(duel.chart(Player::First).to_string(), "A1=hit A3=hit A2=sunk2");
}

#[test]
fn layouts_show_to_their_owners_and_then_to_all() {
    let generator = &mut Generator::new(2);
    let (mut duel, mut solo) = (
        Duel::random(&Rules::RUSSIAN, generator).unwrap(),
        crate::solo_after(&Rules::RUSSIAN, 0, generator),
    );
    let seen = |view: View| [Player::First, Player::Second].map(|seat| view.layout(seat).is_some());
    assert_eq!(OUTSIDERS.map(|viewer| seen(duel.view(viewer))), [[true, false], [false, false]]);
    assert_eq!(OUTSIDERS.map(|viewer| seen(solo.view(viewer))), [[false, false]; 2]);
    assert_eq!((duel.revealed(Player::Second), solo.revealed()), (None, None));
    duel.end(Ending::Abort).unwrap();
    solo.end(Ending::Resign(Player::First)).unwrap();
    assert_eq!(OUTSIDERS.map(|viewer| seen(duel.view(viewer))), [[true, true]; 2]);
    assert_eq!(OUTSIDERS.map(|viewer| seen(solo.view(viewer))), [[false, true]; 2]);
}
