//! Arbitrary rules, then arbitrary actions, undos and endings. A refusal must change nothing.
#![no_main]

use grid_core::hidden::{
    Duel, DuelSetup, Layout, Repeats, Ruleset, Solo, SoloSetup, Touching, Turns,
};
use grid_core::{Budget, Encode, Ending, Game, Generator, History, Player, Size, Viewer};
use serde::{Serialize, de::DeserializeOwned};
use std::fmt::Debug;

fn play<G: Encode<View: Serialize + DeserializeOwned + PartialEq + Debug> + Debug + PartialEq>(
    setup: &G::Setup,
    steps: &[u8],
) -> Option<()> {
    let mut history = History::<G>::start(setup).ok()?;
    let start = history.view(Viewer::Spectator);
    for step in steps.chunks_exact(2) {
        let number = usize::from(step[0] % 4) << 8 | usize::from(step[1]);
        match step[0] {
            255 => _ = history.undo(),
            254 => _ = history.redo(),
            253 => _ = history.end(Ending::Resign(Player::First)),
            _ => {}
        }
        let action = match step[0] {
            128.. => G::action_at(&start, number % G::encoding(&start).actions()),
            _ => history.legal_actions().nth(number % history.legal_actions().len().max(1)),
        };
        let Some(action) = action else { continue };
        let (before, listed) =
            (history.game().clone(), history.legal_actions().any(|legal| legal == action));
        assert_eq!([history.check(action).is_ok(), history.play(action).is_ok()], [listed; 2]);
        assert!(listed || *history.game() == before);
        assert_eq!(history.legal_actions().len() == 0, history.status().is_over());
    }
    assert_eq!(History::replay(&history.record()).unwrap().game(), history.game());
    for view in [Player::First.into(), Viewer::Spectator].map(|viewer| history.view(viewer)) {
        assert_eq!(postcard::from_bytes(&postcard::to_allocvec(&view).unwrap()), Ok(view));
    }
    Some(())
}

fn hidden<R>(rules: R, seed: u8, steps: &[u8]) -> Option<()>
where
    R: Ruleset<Piece: Serialize + DeserializeOwned, Answer: Serialize + DeserializeOwned>
        + Serialize
        + DeserializeOwned,
{
    let mut generator = Generator::new(u64::from(seed));
    let mut draw = || Layout::random_within(&rules, &mut generator, &mut Budget::new(5_000)).ok();
    play::<Solo<R>>(&SoloSetup::new(draw()?), steps)?;
    play::<Duel<R>>(&DuelSetup::new([draw()?, draw()?], one_of(Player::ALL, seed)), steps)
}

fn one_of<T: Copy>(values: &[T], byte: u8) -> T {
    values[usize::from(byte) % values.len()]
}

fn run(bytes: &[u8]) -> Option<()> {
    let (&[game, width, height, a, b, c, d, e], steps) = bytes.split_first_chunk()?;
    let size = Size::new((width % 27).into(), (height % 27).into()).ok()?;
    match game % 4 {
        0 => play::<reversi_rules::Reversi>(
            &one_of(reversi_rules::Rules::PRESETS, a).1.with_size(size).ok()?.into(),
            steps,
        ),
        1 => {
            use gomoku_rules::{Gomoku, Opening, Passing, Penalty, Rules, Variant};
            let rules = Rules::from(one_of(Variant::ALL, a)).with_penalty(one_of(Penalty::ALL, b));
            let rules = rules
                .with_passing(one_of(Passing::ALL, c))
                .with_move_limit((d < 99).then_some(d.into()));
            play::<Gomoku>(
                &rules.with_size(size).ok()?.with_opening(one_of(Opening::ALL, e)).ok()?.into(),
                steps,
            )
        }
        2 => {
            use plane_rules::{Reveal, Rules};
            let rules = Rules::STANDARD
                .with_size(size)
                .with_reveal(one_of(Reveal::ALL, a))
                .with_equal_turns(b % 2 == 0);
            let rules = rules
                .with_shape(one_of(&["H", "Hx", "Hx\n.x", "xHx"], b / 2).parse().ok()?)
                .with_repeats(one_of(Repeats::ALL, c));
            hidden(rules.with_planes((d % 8).into()).ok()?, e, steps)
        }
        _ => {
            use sea_battle_rules::{Fleet, Rules, Sinking};
            let fleet = Fleet::new(
                [d % 4, d / 4 % 4, d / 16 % 4, d / 64]
                    .into_iter()
                    .filter(|&length| length > 0)
                    .map(usize::from),
            )
            .ok()?;
            let rules = Rules::RUSSIAN
                .with_size(size)
                .with_fleet(fleet)
                .with_touching(one_of(Touching::ALL, a));
            let rules = rules
                .with_turns(one_of(Turns::ALL, b))
                .with_repeats(one_of(Repeats::ALL, c))
                .with_sinking(one_of(Sinking::ALL, c / 2));
            hidden(rules, e, steps)
        }
    }
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    run(bytes);
});
