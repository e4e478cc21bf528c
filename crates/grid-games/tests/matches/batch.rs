//! A batch beside the same games played one by one, through `Game` and `Encode`.

use grid_games::batch::{Batch, Buffers, Observations};
use grid_games::grid_core::scramble;
use grid_games::serde_json::{self, json};
use grid_games::*;
use std::collections::BTreeSet;

/// They start out wrong, since a batch must write every value.
#[derive(Clone, Debug, PartialEq)]
struct Arrays {
    bytes: Vec<u8>,
    mask: Vec<bool>,
    player: Vec<u8>,
    rewards: Vec<f32>,
    done: Vec<bool>,
}

impl Arrays {
    fn new(batch: &Batch) -> Self {
        let (games, encoding) = (batch.indices().len(), batch.encoding());
        Self {
            bytes: vec![9; games * encoding.observation_len()],
            mask: vec![true; games * encoding.actions()],
            player: vec![9; games],
            rewards: vec![9.0; 2 * games],
            done: vec![true; games],
        }
    }

    fn of(batch: &Batch) -> Self {
        let mut arrays = Self::new(batch);
        batch.observe(&mut arrays.buffers()).unwrap();
        arrays
    }

    fn buffers(&mut self) -> Buffers<'_> {
        let Self { bytes, mask, player, rewards, done } = self;
        Buffers::new(Observations::Bytes(bytes), mask, player, rewards, done)
    }

    /// A random legal action for each game, each from its own generator.
    fn pick(&self, generator: &mut [Generator]) -> Vec<usize> {
        let masks = self.mask.chunks(self.mask.len() / self.done.len());
        let pick = |(mask, generator): (&[bool], &mut Generator)| loop {
            let index = generator.below(mask.len() as u32) as usize;
            if mask[index] {
                return index;
            }
        };
        masks.zip(generator).map(pick).collect()
    }
}

fn floats(batch: &Batch) -> Vec<f32> {
    let mut arrays = Arrays::new(batch);
    let mut floats = vec![9.0; arrays.bytes.len()];
    let mut buffers = arrays.buffers();
    buffers.observations = Observations::Floats(&mut floats);
    batch.observe(&mut buffers).unwrap();
    floats
}

fn generator(indices: impl Iterator<Item = u64>) -> Vec<Generator> {
    indices.map(Generator::new).collect()
}

fn rules(game: &str, options: serde_json::Value) -> AnyRules {
    AnyRules::from_json(game, &options).unwrap()
}

fn presets() -> impl Iterator<Item = AnyRules> {
    catalogue::GAMES.iter().flat_map(|game| {
        let names = [game.name].into_iter().chain(game.solo);
        names
            .flat_map(|name| game.presets.iter().map(move |preset| rules(name, preset.name.into())))
    })
}

/// Rules that between them use every plane and each way of writing rows. With each goes the digest
/// of one game's observations as release 0.1 encodes them.
fn unusual() -> [(AnyRules, u64); 7] {
    let renju = json!({"preset": "renju", "size": "9x8", "penalty": "loses", "passing": "allowed", "move_limit": 60});
    let opening = json!({"preset": "renju", "opening": "soosyrv-8", "move_limit": 20});
    let planes = json!({"size": "7x6", "planes": 2, "reveal": "plane", "repeats": "wasted"});
    let salvo = json!({"preset": "salvo", "size": "18x3", "touching": "corners"});
    [
        (rules("reversi", json!({"size": 6})), 0xf231_fd40_968a_9e7e),
        (rules("reversi", json!({"size": 10})), 0xa2c9_1ae6_0b7b_ab74),
        (rules("gomoku", renju), 0x37f3_785c_bd3d_22de),
        (rules("gomoku", opening), 0x07f9_a4f8_3dcc_09f5),
        (rules("planes", planes), 0x7ccc_e680_1e17_05aa),
        (rules("sea-battle", json!({"size": "6x5", "fleet": "3,2,1"})), 0x8d6d_9cfb_fd16_61c2),
        (rules("sea-battle-solo", salvo), 0x34b2_da9a_12c6_fbd8),
    ]
}

fn observation(view: &AnyView) -> Vec<f32> {
    view.arrays().unwrap().observation
}

fn assert_shows(batch: &Batch, arrays: &Arrays, games: &[AnyGame]) {
    let (encoding, floats) = (batch.encoding(), floats(batch));
    let (length, area) = (encoding.observation_len(), batch.rules().size().area());
    for (place, game) in games.iter().enumerate() {
        let seat = game.status().turn().unwrap();
        let batch::Arrays { mask, observation: planes, .. } = game.view(seat).arrays().unwrap();
        assert_eq!(batch.game(place).as_ref(), Some(game));
        assert_eq!(usize::from(arrays.player[place]), seat.index());
        assert_eq!(arrays.mask[place * mask.len()..][..mask.len()], mask, "{game}");
        assert_eq!(floats[place * length..][..length], planes, "{game}");
        let bytes = arrays.bytes[place * length..].chunks(area);
        for (plane, (bytes, values)) in bytes.zip(planes.chunks(area)).enumerate() {
            let (scale, slack) =
                if batch.holds_shares(plane) { (255.0, 0.501) } else { (1.0, 0.0) };
            let is_near = |(&byte, value)| f32::abs(f32::from(byte) - value * scale) <= slack;
            assert!(bytes.iter().zip(values).all(is_near), "plane {plane} of\n{game}");
        }
    }
}

/// Plays until so many games have ended.
fn assert_equals_single_games(mut batch: Batch, mut endings: usize) {
    let (mut arrays, mut generator) = (Arrays::of(&batch), generator(batch.indices()));
    let fresh = AnyGame::new(batch.rules(), &mut Generator::new(1)).unwrap();
    let mut games: Vec<_> = (0..generator.len()).map(|place| batch.game(place).unwrap()).collect();
    assert!(!arrays.done.contains(&true) && arrays.rewards.iter().all(|&reward| reward == 0.0));
    assert_shows(&batch, &arrays, &games);
    let by_index = fresh.view(Viewer::Spectator).arrays().unwrap().actions;
    while endings > 0 {
        let actions = arrays.pick(&mut generator);
        batch.step(&actions, &mut arrays.buffers()).unwrap();
        let (length, mut lasts) =
            (batch.encoding().observation_len(), vec![9.0; arrays.bytes.len()]);
        batch.final_observation(Observations::Floats(&mut lasts)).unwrap();
        for (place, game) in games.iter_mut().enumerate() {
            let mover = game.status().turn().unwrap();
            game.play(by_index[actions[place]]).unwrap();
            let rewards = match game.status().winner() {
                Some(Player::First) => [1.0, -1.0],
                Some(Player::Second) => [-1.0, 1.0],
                None => [0.0, 0.0],
            };
            assert_eq!(arrays.rewards[2 * place..][..2], rewards);
            assert_eq!(arrays.done[place], game.status().is_over());
            let last = &lasts[place * length..][..length];
            if arrays.done[place] {
                assert_eq!(last, game.view(mover).arrays_for(mover).unwrap().observation);
                (*game, endings) = (batch.game(place).unwrap(), endings.saturating_sub(1));
                assert_eq!(game.to_string(), fresh.to_string());
            } else {
                assert!(last.iter().all(|&value| value == 0.0));
            }
        }
        assert_shows(&batch, &arrays, &games);
    }
}

fn assert_all_equal_single_games(games: u64, endings: usize) {
    for rules in presets().chain(unusual().map(|(rules, _)| rules)) {
        // Reversi gets more games than its kernel has lanes, and not a multiple of them.
        let games = if rules.name() == "reversi" { games + 8 } else { games };
        assert_equals_single_games(Batch::new(rules, 1, 0..games).unwrap(), endings);
    }
}

#[test]
fn a_batch_equals_game_and_encode_step_by_step() {
    assert_all_equal_single_games(1, 1);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_batches_equal_game_and_encode() {
    assert_all_equal_single_games(37, 500);
}

#[test]
fn observations_are_those_of_the_first_release() {
    for (rules, released) in unusual() {
        let mut game = AnyGame::new(&rules, &mut Generator::new(1)).unwrap();
        let (mut digest, generator) = (0, &mut Generator::new(2));
        loop {
            for viewer in [Player::First.into(), Player::Second.into(), Viewer::Spectator] {
                let bits = observation(&game.view(viewer)).into_iter().map(f32::to_bits);
                digest = bits.fold(digest, |digest, bits| scramble(digest ^ u64::from(bits)));
            }
            let Some(action) = generator.pick(game.legal_actions()) else { break };
            game.play(action).unwrap();
        }
        assert_eq!(digest, released, "{rules:?}");
    }
}

#[test]
fn an_observation_and_a_search_do_not_depend_on_the_other_seats_layout() {
    for rules in presets().filter(|rules| rules.info().hides.is_some()) {
        let (mut batch, mut compared) = (Batch::new(rules.clone(), 1, 0..2).unwrap(), 0);
        for seed in 0..8 {
            let generator = &mut Generator::new(seed);
            let (seat, own) = (Player::ALL[seed as usize % 2], rules.random_layout(&[], generator));
            let seat = if rules.is_solo() { Player::First } else { seat };
            let mut twins = [seed, !seed].map(|seed| {
                let mut twin = Match::new(rules.clone(), seed).unwrap();
                if !rules.is_solo() {
                    twin.request(seat, Request::Layout { pieces: own.clone().ok() }).unwrap();
                    twin.request(seat.other(), Request::Layout { pieces: None }).unwrap();
                }
                twin
            });
            assert_ne!(twins[0], twins[1]);
            // The twins play on for as long as a shot gets the same answer in both.
            for _ in 0..40 {
                let action = generator.pick(twins[0].legal_actions()).unwrap().to_string();
                let mut next = twins.clone();
                let [one, other] =
                    next.each_mut().map(|game| game.play(&action).map(<[_]>::to_vec));
                if one != other || next[0].is_over() {
                    continue;
                }
                twins = next;
                if twins[0].turn() == Some(seat) {
                    (0..2).for_each(|place| batch.set_game(place, &twins[place]).unwrap());
                    let Arrays { bytes, mask, .. } = Arrays::of(&batch);
                    assert_eq!(bytes[..bytes.len() / 2], bytes[bytes.len() / 2..]);
                    assert_eq!(mask[..mask.len() / 2], mask[mask.len() / 2..]);
                    compared += 1;
                    if compared % 16 == 0 {
                        // A search's draws go by the index.
                        let found = twins.each_ref().map(|twin| {
                            batch.set_game(0, twin).unwrap();
                            crate::search::searched(
                                &batch.take(&[0]).unwrap(),
                                batch::search::Settings::new(20),
                            )
                        });
                        assert_eq!(found[0], found[1]);
                    }
                }
            }
        }
        assert!(compared > 20, "{compared} comparisons under {rules:?}");
    }
}

/// What each game shows at each step.
fn run(batch: &mut Batch, steps: usize) -> Vec<Vec<Vec<u8>>> {
    let (mut arrays, mut generator) = (Arrays::of(batch), generator(batch.indices()));
    let mut courses = vec![Vec::new(); generator.len()];
    for _ in 0..steps {
        batch.step(&arrays.pick(&mut generator), &mut arrays.buffers()).unwrap();
        let shown = arrays.bytes.chunks(batch.encoding().observation_len());
        courses.iter_mut().zip(shown).for_each(|(course, bytes)| course.push(bytes.to_vec()));
    }
    courses
}

fn small_sea() -> AnyRules {
    rules("sea-battle", json!({"size": "5x4", "fleet": "2,1,1", "turns": "salvo"}))
}

#[test]
fn a_run_gives_the_same_games_however_it_is_split() {
    let part = |seed: u64, indices| run(&mut Batch::new(small_sea(), seed, indices).unwrap(), 90);
    assert_eq!(part(1, 0..19), [part(1, 0..1), part(1, 1..19)].concat());
    assert_ne!(part(1, 0..1), part(2, 0..1));
}

#[test]
fn no_two_seeds_indices_or_rounds_share_a_game() {
    let mut games = BTreeSet::new();
    for seed in 0..3 {
        let mut batch = Batch::new(rules("planes", json!(null)), seed, 0..3).unwrap();
        for _ in 0..3 {
            games.extend((0..3).map(|place| format!("{:?}", batch.game(place))));
            batch.restart().unwrap();
        }
    }
    assert_eq!(games.len(), 27);
}

/// Here a round of rejection sampling fails about as often as not.
#[test]
#[ignore = "exhaustive"]
fn exhaustive_crowded_layouts_do_not_depend_on_the_split() {
    let rules = rules("sea-battle-solo", json!({"size": "9x8"}));
    let whole = Batch::new(rules.clone(), 1, 0..24).unwrap();
    for index in 0..24 {
        let alone = Batch::new(rules.clone(), 1, index..index + 1).unwrap();
        assert_eq!(alone.game(0), whole.game(index as usize));
    }
}

#[test]
fn a_step_allocates_nothing_under_any_preset() {
    for rules in presets() {
        let mut batch = Batch::new(rules.clone(), 1, 0..1).unwrap();
        let (mut arrays, mut generator) = (Arrays::of(&batch), generator(0..1));
        while !arrays.done[0] {
            let actions = arrays.pick(&mut generator);
            let step = || batch.step(&actions, &mut arrays.buffers()).unwrap();
            assert_eq!(allocation_counter::measure(step).count_total, 0, "{rules:?}");
        }
    }
}

#[test]
fn a_refused_step_names_its_game_and_changes_nothing() {
    let mut batch = Batch::new(rules("reversi", json!(null)), 1, 5..8).unwrap();
    let (before, mut arrays) = (json!(batch), Arrays::new(&batch));
    for (actions, code, sentence) in [
        (&[19, 19, 0][..], "flips-nothing", "game 2: a1 flips nothing"),
        (&[19, 65, 0], "no-action", "game 1: 65 is not an action: they go from 0 to 64"),
        (&[-1, 19, 19], "no-action", "game 0: -1 is not an action: they go from 0 to 64"),
        (&[19, 19], "bad-length", "actions has 2 values, not 3"),
    ] {
        let refusal = batch.step(actions, &mut arrays.buffers()).unwrap_err();
        assert_eq!((refusal.code(), refusal.to_string()), (code, sentence.into()));
        assert_eq!(refusal.value("game"), sentence.strip_prefix("game ").map(|rest| &rest[..1]));
    }
    assert_eq!(arrays, Arrays::new(&batch));
    arrays.rewards.pop();
    let refusal = batch.step(&[19; 3], &mut arrays.buffers()).unwrap_err();
    assert_eq!(refusal.to_string(), "rewards has 5 values, not 6");
    assert_eq!(json!(batch), before);
}

#[test]
fn a_batch_takes_only_games_that_it_can_play() {
    let code = |rules, indices| Batch::new(rules, 1, indices).unwrap_err().code().to_owned();
    let gomoku = rules("gomoku", json!(null));
    assert_eq!(code(gomoku.clone(), 3..3), "bad-count");
    assert_eq!(code(gomoku.clone(), 0..(1 << 20) + 1), "bad-count");
    assert_eq!(code(rules("sea-battle", json!({"size": 4})), 0..1), "no-layout");

    let mut batch = Batch::new(gomoku.clone(), 1, 0..1).unwrap();
    let new = |rules| Match::random(rules, 0, 1).unwrap();
    let mut over = new(gomoku.clone());
    over.end(Ending::Abort).unwrap();
    for (place, game, code) in [
        (1, new(gomoku.clone()), "no-game"),
        (0, new(rules("gomoku", json!("renju"))), "different-rules"),
        (0, new(small_sea()), "different-rules"),
        (0, over, "game-over"),
    ] {
        assert_eq!(batch.set_game(place, &game).unwrap_err().code(), code);
    }
}

#[test]
fn a_stored_batch_goes_on_as_the_batch_does() {
    for rules in unusual().map(|(rules, _)| rules).into_iter().chain([small_sea()]) {
        let mut batch = Batch::new(rules.clone(), 1, 4..6).unwrap();
        batch.set_game(1, &Match::random(rules.clone(), 0, 2).unwrap()).unwrap();
        run(&mut batch, 13);
        let mut stored = json!(batch);
        let mut loaded: Batch = serde_json::from_value(stored.clone()).unwrap();
        assert_eq!(run(&mut loaded, 50), run(&mut batch, 50));
        stored["actions"][0] = 999.into();
        let error = serde_json::from_value::<Batch>(stored).unwrap_err();
        assert!(error.to_string().starts_with("game 0: 999 is not an action"), "{error}");
    }
}

#[test]
fn a_game_comes_out_with_its_history_and_a_taken_one_goes_on_as_it_would_have() {
    for rules in unusual().map(|(rules, _)| rules) {
        let mut batch = Batch::new(rules, 1, 0..3).unwrap();
        for steps in [0, 7, 120] {
            run(&mut batch, steps);
            let game = batch.get_game(2, 1).unwrap();
            assert_eq!(Some(game.history().unwrap().game()), batch.game(2).as_ref());
            batch.set_game(0, &game).unwrap();
            let mut taken = batch.take(&[2, 0, 2]).unwrap();
            assert_eq!(taken.get_game(1, 1).unwrap(), game);
            let [own, whole] = [&mut taken.clone(), &mut batch.clone()].map(|batch| run(batch, 30));
            assert!(own == [2, 0, 2].map(|place| whole[place].clone()));
            taken.reseed(2);
            assert_eq!(taken.get_game(2, 1).unwrap(), game);
        }
        assert_eq!(batch.take(&[-1]).unwrap_err().code(), "no-game");
        assert_eq!(batch.take::<u8>(&[]).unwrap_err().code(), "bad-count");
    }
}

#[test]
fn the_bots_and_the_expert_give_legal_actions_however_a_run_is_split() {
    let gomoku = ["renju", "freestyle"].map(|preset| rules("gomoku", preset.into()));
    for rules in unusual().map(|(rules, _)| rules).into_iter().chain(gomoku) {
        let mut batch = Batch::new(rules.clone(), 1, 0..2).unwrap();
        for steps in [0, 4, 9] {
            run(&mut batch, steps);
            let (mask, limits) = (Arrays::of(&batch).mask, &mut || Some(Limits::new(2000)));
            let actions = batch.bot_actions(Level::Easy, limits).unwrap();
            assert!(mask[actions[0]]);
            assert_eq!(
                batch.take(&[1]).unwrap().bot_actions(Level::Easy, limits).unwrap(),
                actions[1..]
            );
            let valued = batch.action_values(limits).unwrap().into_iter().map(f32::is_finite);
            assert!(valued.eq(mask), "{rules:?} after {steps}");
        }
    }
}
