use crate::{at, crowded, layout, rules, variants};
use grid_core::laws::{Lawful, Laws};
use sea_battle_rules::*;

fn assert_lawful<G: Lawful<Action = Coord> + Encode + Sample>(
    setup: impl Fn(&mut Generator) -> G::Setup,
) {
    let laws = Laws::<G>::new(setup, ["A1", "B2", "C4", "J10", "K1", "Z26"].map(at)).with_games(1);
    laws.check().unwrap();
    laws.check_encoding().unwrap();
    laws.check_samples().unwrap();
}

fn assert_both_lawful(rules: &Rules) {
    assert_lawful::<Duel>(|generator| DuelSetup::random(rules, generator).unwrap());
    assert_lawful::<Solo>(|generator| SoloSetup::random(rules, generator).unwrap());
}

#[test]
fn every_preset_keeps_the_laws() {
    Rules::PRESETS.iter().for_each(|(_, rules)| assert_both_lawful(rules));
}

#[test]
fn each_option_keeps_the_laws() {
    variants(rules("5x4", "3,2,1")).iter().step_by(7).for_each(assert_both_lawful);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_every_combination_of_options_keeps_the_laws() {
    variants(rules("5x4", "3,2,1")).iter().for_each(assert_both_lawful);
}

#[test]
fn a_crowded_sheet_still_gives_samples() {
    let generator = &mut Generator::new(1);
    let mut game = Solo::new(largest_first(&crowded(), generator).unwrap());
    for _ in 0..20 {
        game.play(generator.pick(game.legal_actions()).unwrap()).unwrap();
    }
    let view = game.view(Viewer::Spectator);
    for mut sample in Solo::samples(&view, generator).unwrap().take(2) {
        sample.end(Ending::Abort).unwrap();
        assert_eq!(sample.revealed().unwrap().audit(game.chart()), Ok(()));
    }
    assert_eq!(Duel::samples(&view, generator).err(), Some(DrawError::OtherGame));
}

#[test]
fn samples_give_the_answers_on_both_charts() {
    let generator = &mut Generator::new(2);
    let mut game = Duel::random(&Rules::SALVO, generator).unwrap();
    for _ in 0..62 {
        game.play(generator.pick(game.legal_actions()).unwrap()).unwrap();
    }
    let mut seen = std::collections::HashSet::new();
    for mut sample in Duel::samples(&game.view(Viewer::Spectator), generator).unwrap().take(10) {
        sample.end(Ending::Abort).unwrap();
        for &seat in Player::ALL {
            assert_eq!(sample.revealed(seat).unwrap().audit(game.chart(seat.other())), Ok(()));
            assert!(seen.insert(sample.revealed(seat).cloned()));
        }
    }
}

#[test]
fn an_observation_has_both_charts_and_the_viewers_own_fleet() {
    let rules = rules("5x1", "2,1");
    let mut duel =
        Duel::new([layout(&rules, "A1-A2 A5"), layout(&rules, "A4-A5 A1")], Player::First).unwrap();
    for cell in ["A1", "A4", "A3", "A4"] {
        duel.play(at(cell)).unwrap();
    }
    let mut planes = [0.0; 21 * 5];
    Duel::observe(&duel.view(Player::First), &mut planes).unwrap();
    let cells =
        |plane: usize| (0..5).filter(|cell| planes[plane * 5 + cell] > 0.0).collect::<Vec<_>>();
    let (unknown, miss, hit, down, water, their_miss, own) = (0, 2, 3, 4, 5, 11, 18);
    assert_eq!(
        [unknown, miss, hit, down, water, their_miss].map(cells),
        [[4], [2], [3], [0], [1], [3]]
    );
    assert_eq!(
        (cells(own), planes[7 * 5], planes[8 * 5 + 2], planes[20 * 5]),
        (vec![0, 1, 4], 0.5, 1.0, 0.5)
    );
}
