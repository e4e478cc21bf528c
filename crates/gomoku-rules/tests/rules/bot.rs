//! The computer player.

use crate::reference::Naive;
use crate::{action, any_setup, set_up, sized, strewn};
use gomoku_rules::{
    Action, Bot, Budget, Color, Decision, Game, Generator, Gomoku, History, Level, Opening,
    Penalty, Player, Rules, Setup, Size, Variant, Viewer,
};
use std::ops::ControlFlow;

fn choice(level: Level, game: &Gomoku, mut budget: Budget) -> Option<Action> {
    Bot::new(level, 1).choose_within(&game.view(Viewer::Spectator), &mut budget)
}

fn stopped() -> Budget<'static> {
    Budget::unlimited().with_hook(|_| ControlFlow::Break(()))
}

#[test]
fn every_level_plays_whole_games_under_any_rules_even_when_stopped() {
    play_whole_games(4, 1);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_every_level_plays_whole_games() {
    play_whole_games(1, 30);
}

/// Under every `stride`th opening rule, and from so many setups of any kind.
fn play_whole_games(stride: usize, others: usize) {
    let generator = &mut Generator::new(1);
    let brief = Rules::RENJU.with_move_limit(Some(8));
    let openings = Opening::ALL
        .iter()
        .rev()
        .step_by(stride)
        .map(|&opening| brief.with_opening(opening).unwrap().into());
    let setups: Vec<Setup> = openings.chain((0..others).map(|_| any_setup(generator))).collect();
    for (setup, &level) in
        setups.iter().flat_map(|setup| Level::ALL.iter().map(move |level| (setup, level)))
    {
        let (mut game, mut bot) =
            (Gomoku::start(setup).unwrap(), Bot::new(level, generator.seed()));
        loop {
            let mut budget = if generator.below(3) == 0 { stopped() } else { Budget::new(300) };
            let Some(action) = bot.choose_within(&game.view(Viewer::Spectator), &mut budget) else {
                break;
            };
            assert!(action.point().is_none_or(|point| !game.forbidden().contains(point)));
            game.play(action).unwrap_or_else(|error| panic!("{error} in {game:?}"));
        }
        assert!(game.status().is_over());
    }
}

#[test]
fn no_level_misses_a_win_in_one_or_a_legal_block() {
    check_wins_and_blocks(180);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_no_level_misses_a_win_in_one_or_a_legal_block() {
    check_wins_and_blocks(1200);
}

fn check_wins_and_blocks(positions: usize) {
    let generator = &mut Generator::new(2);
    let (mut wins, mut blocks) = (0, 0);
    for &variant in Variant::ALL.iter().cycle().take(positions) {
        let start = strewn(Size::of::<11, 11>(), [20, 25], generator);
        let (mover, mut naive) = (start.to_move(), Naive::new(&start, variant));
        let rules = sized(Rules::from(variant), 11, 11);
        let Ok(game) = Gomoku::start(&Setup::new(rules, start.clone())) else { continue };
        let (mut wanted, mut count) = (naive.winning_points(mover), &mut wins);
        if wanted.is_empty() {
            (wanted, count) = (start.blocks(variant), &mut blocks);
        }
        for &level in Level::ALL.iter().filter(|_| !wanted.is_empty()) {
            for budget in [Budget::new(500), stopped()] {
                let point = choice(level, &game, budget).and_then(Action::point).unwrap();
                assert!(wanted.contains(point), "{level} plays {point} in {variant} {start}");
                *count += 1;
            }
        }
    }
    assert!(wins > positions / 4 && blocks > positions / 4);
}

#[test]
fn a_forbidden_block_is_not_played() {
    for penalty in [Penalty::Refused, Penalty::Loses] {
        let game = set_up(Rules::RENJU.with_penalty(penalty), "f8 g8 h6 h7 d4 / e5 f6 g7 i9");
        for &level in Level::ALL {
            let chosen = choice(level, &game, Budget::new(20_000)).unwrap();
            assert!(chosen != action("h8") && game.check(chosen).is_ok());
        }
    }
}

#[test]
fn every_level_stops_an_open_three() {
    let game = set_up(Rules::STANDARD, "a1 c14 / g8 h8 i8");
    for &level in Level::ALL {
        let chosen = choice(level, &game, Budget::new(20_000)).unwrap();
        assert!([action("f8"), action("j8")].contains(&chosen), "{level} plays {chosen}");
    }
}

#[test]
fn the_bot_takes_the_colour_that_is_ahead() {
    let swap = Rules::FREESTYLE.with_opening(Opening::Swap).unwrap();
    for (stones, color) in [("h8 a1 h9", Color::Black), ("a1 h8 o15", Color::White)] {
        let chosen = choice(Level::Medium, &crate::played(swap, stones), Budget::unlimited());
        assert_eq!(chosen, Some(Action::Choose(color)));
    }
}

#[test]
fn the_bot_keeps_the_fifth_move_that_is_worst_for_black() {
    let rif = Rules::RENJU.with_opening(Opening::Rif).unwrap();
    let game = crate::played(rif, "h8 h9 i8 take-white g10 g8 o15");
    assert_eq!(game.decision(), Some(Decision::Keep));
    assert_eq!(choice(Level::Medium, &game, Budget::unlimited()), Some(action("o15")));
}

#[test]
fn hard_stopped_within_mediums_work_plays_mediums_move() {
    stop_hard(8);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_hard_stopped_within_mediums_work_plays_mediums_move() {
    stop_hard(40);
}

fn stop_hard(positions: usize) {
    let generator = &mut Generator::new(3);
    for _ in 0..positions {
        let game = Gomoku::start(&Setup::random_opening(Rules::RENJU, 8, generator)).unwrap();
        let mut whole = Budget::unlimited();
        Bot::new(Level::Medium, 1).choose_within(&game.view(Viewer::Spectator), &mut whole);
        let nodes = generator.below(whole.spent() as u32 + 1).into();
        assert_eq!(
            choice(Level::Hard, &game, Budget::new(nodes)),
            choice(Level::Medium, &game, Budget::new(nodes))
        );
        assert_eq!(choice(Level::Hard, &game, stopped()), choice(Level::Medium, &game, stopped()));
    }
}

/// A game from four random stones. A seat without a level plays at random.
fn game(seed: u64, levels: [Option<Level>; 2], nodes: u64) -> History<Gomoku> {
    let generator = &mut Generator::new(seed);
    let mut game = History::start(&Setup::random_opening(Rules::FREESTYLE, 4, generator)).unwrap();
    let mut bots = levels.map(|level| level.map(|level| Bot::new(level, generator.seed())));
    while let Some(player) = game.status().turn() {
        let action = match &mut bots[player.index()] {
            Some(bot) => bot.choose_within(&game.view(player), &mut Budget::new(nodes)),
            None => generator.pick(game.legal_actions()),
        };
        game.play(action.unwrap()).unwrap();
    }
    game
}

#[test]
fn a_seed_repeats_its_moves_and_another_varies_them() {
    let levels = [Some(Level::Medium), Some(Level::Easy)];
    assert_eq!(game(1, levels, 2000), game(1, levels, 2000));
    let view = crate::played(Rules::FREESTYLE, "h8").view(Viewer::Spectator);
    let replies: Vec<_> = (0..8).map(|seed| Bot::new(Level::Easy, seed).choose(&view)).collect();
    assert!(replies.iter().any(|reply| *reply != replies[0]));
}

/// The percentage that a level scores, with each opening played from both sides.
fn score(level: Level, against: Option<Level>, games: u64) -> u64 {
    let half_points = |number: u64| {
        let seat = if number.is_multiple_of(2) { Player::First } else { Player::Second };
        let mut levels = [against; 2];
        levels[seat.index()] = Some(level);
        let winner = game(number / 2, levels, u64::MAX).status().winner();
        winner.map_or(1, |winner| 2 * u64::from(winner == seat))
    };
    (0..games).map(half_points).sum::<u64>() * 50 / games
}

#[test]
fn easy_beats_random_play() {
    assert!(score(Level::Easy, None, 20) >= 90);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_easy_beats_random_play_and_medium_beats_easy() {
    assert!(score(Level::Easy, None, 200) >= 90);
    assert!(score(Level::Medium, Some(Level::Easy), 20) >= 70);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_hard_beats_medium() {
    assert!(score(Level::Hard, Some(Level::Medium), 40) >= 70);
}
