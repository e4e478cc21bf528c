use crate::{played, sized};
use reversi_rules::*;

const PERFT: [u64; 14] = [
    4,
    12,
    56,
    244,
    1_396,
    8_200,
    55_092,
    390_216,
    3_005_288,
    24_571_284,
    212_258_800,
    1_939_886_636,
    18_429_641_748,
    184_042_084_512,
];

fn perft(rules: Rules, backend: Backend, depth: usize) -> u64 {
    rules.start().perft_on(backend, depth as u32, &mut Budget::unlimited()).unwrap()
}

#[test]
fn perft_to_depth_10_on_both_backends() {
    for backend in [Backend::Fastest, Backend::Portable] {
        assert_eq!(perft(Rules::OTHELLO, backend, 0), 1);
        assert_eq!(
            (1..=10).map(|depth| perft(Rules::OTHELLO, backend, depth)).collect::<Vec<_>>(),
            PERFT[..10]
        );
    }
}

#[test]
#[ignore = "takes half a minute in a release build"]
fn perft_to_depth_13() {
    (11..=13).for_each(|depth| {
        assert_eq!(perft(Rules::OTHELLO, Backend::Fastest, depth), PERFT[depth - 1])
    });
}

#[test]
#[ignore = "takes four minutes in a release build"]
fn perft_to_depth_14() {
    assert_eq!(perft(Rules::OTHELLO, Backend::Fastest, 14), PERFT[13]);
}

#[test]
fn the_generic_perft_counts_the_same_through_the_first_pass() {
    assert_eq!(grid_core::perft(&Reversi::default(), 9, &mut Budget::unlimited()), Ok(PERFT[8]));
}

#[test]
fn perft_on_six_by_six() {
    let leaves = (1..=9).map(|depth| perft(sized(Rules::OTHELLO, 6), Backend::Fastest, depth));
    assert_eq!(
        leaves.collect::<Vec<_>>(),
        [4, 12, 56, 244, 1_364, 7_604, 47_740, 308_716, 2_114_912]
    );
}

#[test]
fn four_by_four_has_60060_games() {
    assert_eq!(perft(sized(Rules::OTHELLO, 4), Backend::Fastest, 99), 60_060);
}

#[test]
fn a_perft_too_deep_to_finish_ends_with_its_budget() {
    for side in [8, 10] {
        let start = sized(Rules::OTHELLO, side).start();
        assert_eq!(start.perft(u32::MAX, &mut Budget::new(10_000)), Err(Stop::OverBudget));
    }
}

#[test]
fn the_presets_begin_as_the_rules_say() {
    let start = |rules: Rules| {
        let position = rules.start();
        format!(
            "{:?} {:?} {}",
            position.discs(Color::Black),
            position.discs(Color::White),
            position.to_move()
        )
    };
    assert_eq!(start(Rules::OTHELLO), "{e4, d5} {d4, e5} black");
    assert_eq!(start(Rules::WHITE_FIRST), "{d4, e5} {e4, d5} white");
    assert_eq!(start(Rules::OTHELLO.with_centre(Centre::Parallel)), "{d5, e5} {d4, e4} black");
    assert_eq!(start(sized(Rules::OTHELLO, 10)), "{f5, e6} {e5, f6} black");
    assert_eq!(Reversi::new(Rules::WHITE_FIRST).color_of(Player::First), Color::White);
}

#[test]
fn only_four_sizes_are_boards() {
    let is_board =
        |width, height| Rules::OTHELLO.with_size(Size::new(width, height).unwrap()).is_ok();
    assert_eq!((1..=26).filter(|&side| is_board(side, side)).collect::<Vec<_>>(), [4, 6, 8, 10]);
    assert!(!is_board(8, 6));
}

#[test]
fn a_player_with_no_move_must_pass() {
    let mut game = played("d3c3b3b2f5a3a1c1");
    assert_eq!(game.status(), Status::Turn(Player::First));
    assert_eq!(game.legal_actions().collect::<Vec<_>>(), [Action::Pass]);
    assert_eq!(game.play(Action::Pass).unwrap().flipped().count(), 0);
    assert_eq!(game.game().position().to_move(), Color::White);
}

#[test]
fn undoing_a_turn_skips_a_forced_pass() {
    let mut game = played("d3c3b3b2f5a3a1c1e3");
    assert!(game.undo_turn(Player::First));
    assert_eq!(game.game(), played("d3c3b3b2f5a3").game());
}

#[test]
fn a_wipeout_scores_64() {
    let game = played("d3c3b3d2e1d6d7e3f4");
    let position = game.game().position();
    assert_eq!(
        game.status(),
        Status::Over { outcome: Outcome::Win(Player::First), reason: Reason::Wipeout }
    );
    assert_eq!(position.disc_count(), Score { black: 13, white: 0 });
    assert_eq!(position.tournament_score(), Score { black: 64, white: 0 });
}

#[test]
fn in_anti_the_wiped_out_side_wins_by_the_whole_board() {
    let game = formats::move_list::parse("d3c3b3d2e1d6d7e3f4", Rules::ANTI).unwrap();
    assert_eq!(game.status().winner(), Some(Player::Second));
    assert_eq!(game.game().position().margin(Goal::Fewest), 64);
}

#[test]
fn a_blocked_draw_splits_the_empty_squares() {
    let game = played("f5f4c3f6g7f7f3h7f8b2h6e7h8e3d7g3f2f1a1c5");
    let position = game.game().position();
    assert_eq!(game.status(), Status::Over { outcome: Outcome::Draw, reason: Reason::Blocked });
    assert_eq!(position.disc_count(), Score { black: 12, white: 12 });
    assert_eq!(position.tournament_score(), Score { black: 32, white: 32 });
}

#[test]
fn a_game_goes_on_while_either_side_can_move() {
    let game = played("d3c5b6e3f2c2f6b5a5e2f3e6d2c4f4g1b4g7h8g2");
    assert!(!game.status().is_over());
    assert_eq!(game.game().position().disc_count(), Score { black: 15, white: 9 });
}

#[test]
fn each_refusal_gives_its_reason() {
    let refusal =
        |text: &str| Reversi::default().play(text.parse().unwrap()).unwrap_err().to_string();
    assert_eq!(refusal("pass"), "a player who can move may not pass");
    assert_eq!(refusal("d4"), "d4 is occupied");
    assert_eq!(refusal("a1"), "a1 flips nothing");
    assert_eq!(refusal("i1"), "i1 is off the board");
}

#[test]
fn the_longest_run_flips_in_every_direction() {
    let across: Position = format!("XOOOOOO-{} X", "-".repeat(56)).parse().unwrap();
    let diagonal: Position =
        format!("X{}{} X", "--------O".repeat(6), "-".repeat(9)).parse().unwrap();
    for position in Symmetry::ALL
        .into_iter()
        .flat_map(|symmetry| [across.transformed(symmetry), diagonal.transformed(symmetry)])
    {
        let flips: Vec<_> =
            position.moves().iter().map(|square| position.flips(square).len()).collect();
        assert_eq!(flips, [6], "{position:#}");
    }
}

#[test]
fn a_colour_that_is_gone_is_a_wipeout_whoever_is_to_move() {
    for board in ["XX-- ---- ---- ---- X", "XX-- ---- ---- ---- O"] {
        let game = Reversi::new(Setup::new(Goal::Most, board.parse().unwrap()));
        let outcome = Outcome::Win(game.player_of(Color::Black));
        assert_eq!(game.status(), Status::Over { outcome, reason: Reason::Wipeout });
    }
}
