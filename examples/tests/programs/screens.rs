//! The full screen, on `ratatui`'s test backend.

use examples::cli::{Flags, Opponent};
use examples::games::{gomoku, planes, reversi, sea_battle};
use examples::play::{Front, Program, run_on};
use examples::screen::{Script, Step};
use grid_core::{Cell, Level, Player};
use ratatui::{crossterm::event::KeyCode, style::Color};

fn flags(rules: &str, opponent: Opponent) -> Flags {
    Flags {
        rules: Some(rules.into()),
        opponent: Some(opponent),
        level: Some(Level::Easy),
        seed: Some(1.into()),
        ..Flags::default()
    }
}

/// Every screen of a run without colours.
fn screens_in<P: Program>(window: (u16, u16), flags: &Flags, steps: Vec<Step>) -> Vec<String> {
    let mut script = Script::new(window, false, steps);
    run_on(&P::default(), flags, Front::Screen(&mut script)).unwrap();
    assert!(
        script
            .frames
            .iter()
            .flat_map(|frame| &frame.content)
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    script.frames.iter().map(Script::text).collect()
}

fn screens<P: Program>(flags: &Flags, keys: &str) -> Vec<String> {
    screens_in::<P>((80, 24), flags, Step::typing(keys))
}

#[track_caller]
fn assert_shows(screens: &[String], parts: &[&str]) {
    let last = screens.last().unwrap();
    parts.iter().for_each(|part| assert!(last.contains(part), "`{part}` is not in\n{last}"));
}

fn cell(row: u8, column: u8) -> Step {
    Step::Cell(Cell::new(row, column).unwrap())
}

#[test]
fn every_preset_fits_80_by_24_and_a_smaller_window_says_so() {
    fn check<P: Program>() {
        for preset in P::presets() {
            let flags = flags(preset, Opponent::Bot);
            assert_shows(&screens::<P>(&flags, "* "), &["Esc leave", "to move"]);
            for window in [(60, 24), (80, 12)] {
                assert_shows(
                    &screens_in::<P>(window, &flags, vec![]),
                    &["The window is too small"],
                );
            }
        }
    }
    check::<reversi::Options>();
    check::<gomoku::Options>();
    check::<planes::Options>();
    check::<sea_battle::Options>();
}

#[test]
fn no_window_is_too_small_or_too_odd_to_draw_in() {
    for window in
        (0..130).step_by(7).flat_map(|columns| (0..60).step_by(3).map(move |rows| (columns, rows)))
    {
        let mut flags = flags("russian", Opponent::Person);
        flags.size = "13x9".parse().ok();
        assert!(
            !screens_in::<sea_battle::Options>(window, &flags, Step::typing(" *  *  ?")).is_empty()
        );
    }
}

#[test]
fn the_menu_chooses_by_keys_and_by_mouse() {
    let by_keys = [KeyCode::Left, KeyCode::Down, KeyCode::Right, KeyCode::Enter].map(Step::Key);
    let by_mouse = ["anti", "person", "Enter start"].map(Step::Click);
    for steps in [by_keys.to_vec(), by_mouse.to_vec()] {
        let screens = screens_in::<reversi::Options>((80, 24), &Flags::default(), steps);
        assert!(screens[0].contains("[othello]"));
        assert_shows(&screens, &["fewer discs wins  ", "Black to move."]);
    }
}

#[test]
fn reversi_shows_flip_counts_the_last_move_and_the_score() {
    let steps =
        vec![cell(4, 5), Step::Key(KeyCode::Up), Step::Key(KeyCode::Up), Step::Key(KeyCode::Enter)];
    let screens =
        screens_in::<reversi::Options>((80, 24), &flags("othello", Opponent::Person), steps);
    assert_shows(
        &screens,
        &[
            "4 │   │   │   │ ○ │ ● │ 1 │",
            "│ ● │ ● │(●)│",
            "│[ ]│",
            "Black  4",
            "Refused: f3 flips nothing.",
        ],
    );
}

#[test]
fn a_finished_game_shows_its_result_and_offers_another() {
    let (flags, game) = (flags("othello", Opponent::Person), "d3 c3 b3 d2 e1 d6 d7 e3 f4 ");
    assert_shows(
        &screens::<reversi::Options>(&flags, game),
        &["Black wins", "Tournament score 64-0", "Enter another game"],
    );
    assert_shows(
        &screens::<reversi::Options>(&flags, &format!("{game} ")),
        &["Black  2", "Black to move."],
    );
    assert_shows(
        &screens::<reversi::Options>(&flags, &format!("{game}<<>")),
        &["Played again.", "Black to move."],
    );
}

#[test]
fn gomoku_marks_forbidden_points_and_the_winning_line() {
    let (flags, opening) = (flags("renju", Opponent::Person), "f8 a1 g8 a2 h6 a3 h7 a4 ");
    assert_shows(&screens::<gomoku::Options>(&flags, opening), &["● ● ×", "× is forbidden."]);
    assert_shows(
        &screens::<gomoku::Options>(&flags, &format!("{opening}h8 ")),
        &["h8 is forbidden to black"],
    );
    assert_shows(
        &screens::<gomoku::Options>(&flags, &format!("{opening}o15 a5 ")),
        &[" 5 *○*", " 1 *○*", "White wins"],
    );
}

#[test]
fn giving_up_is_asked_twice() {
    let give_up = |answer| {
        screens_in::<planes::Options>(
            (80, 24),
            &flags("standard", Opponent::Solo),
            vec![Step::Click("giveup"), Step::Click(answer)],
        )
    };
    assert_shows(&give_up("Esc play on"), &["Shots used: 0."]);
    assert_shows(&give_up("Enter give up"), &["Given up after 0 shots.", "■"]);
}

#[test]
fn ships_are_placed_by_hand_with_rotation_and_reasons() {
    let flags = flags("beginner", Opponent::Bot);
    let place =
        |steps: &[Step]| screens_in::<sea_battle::Options>((80, 24), &flags, steps.to_vec());
    assert_shows(&place(&[]), &["[□] □  □  □", "5 to place."]);
    assert_shows(&place(&[cell(0, 8)]), &["[!] !", "Refused: "]);
    let steps = [
        Step::Click("Tab rotate"),
        cell(0, 0),
        cell(1, 1),
        cell(0, 0),
        cell(0, 9),
        Step::Click("* the rest"),
        Step::Click("Enter start"),
    ];
    assert_shows(&place(&steps[..3]), &["B  ■ [!]", "D  ■  ·", "touch"]);
    assert_shows(&place(&steps[..4]), &["5 to place."]);
    assert!(place(&steps).last().unwrap().matches('■').count() == 8);
}

#[test]
fn a_heat_map_has_digits_and_marks_the_rank() {
    let sweep = crate::every_cell().replace('\n', " ");
    let screens =
        screens::<planes::Options>(&flags("standard", Opponent::Solo), &format!("%{sweep}"));
    assert!(
        screens[1].contains("over 66816 layouts") && screens[1].contains(" 9  8  8  9 "),
        "{}",
        screens[1]
    );
    assert!(
        screens.iter().any(|screen| screen.contains("Rank: ") && screen.contains("(with hints)"))
    );
}

#[test]
fn the_bots_turn_shows_the_persons_sheet_and_nothing_of_the_bots_fleet() {
    let flags = Flags { side: Some(Player::Second), ..flags("salvo", Opponent::Bot) };
    let screens = screens::<sea_battle::Options>(&flags, "a1 b1 c1 d1 e1  ");
    let thinking: Vec<_> = screens.iter().filter(|screen| screen.contains("Thinking")).collect();
    assert!(thinking.len() >= 5);
    for screen in thinking {
        let rows = screen.lines().filter(|line| line.contains('·'));
        let (left, right): (String, String) = rows
            .map(|row| {
                (row.chars().take(36).collect::<String>(), row.chars().skip(36).collect::<String>())
            })
            .unzip();
        assert!(
            left.contains("A  ■  ■") | left.contains("B  ■  ■") && !right.contains('■'),
            "{screen}"
        );
        assert!((12..=17).contains(&left.matches('■').count()), "{screen}");
    }
}

#[test]
fn two_people_see_their_own_fleets_only_and_a_blank_screen_between() {
    // The first fleet lies in rows A to E, and the second in rows F to J.
    let screens = screens::<sea_battle::Options>(
        &flags("american", Opponent::Person),
        " a1 b1 c1 d1 e1   f1 g1 h1 i1 j1   a10   j10   ",
    );
    let fleets_on = |screen: &String| {
        let has = |rows: &str| {
            screen.lines().any(|line| {
                line.trim_start().starts_with(|c| rows.contains(c)) && line.contains('■')
            })
        };
        (has("ABCDE"), has("FGHIJ"))
    };
    let (mut holder, mut hand_overs, mut sheets) = ("", 0, 0);
    for screen in &screens {
        if let Some(name) = ["First", "Second"]
            .into_iter()
            .find(|name| screen.contains(&format!("{name}: take the keyboard")))
        {
            assert!(!screen.contains(['■', '·', '□']), "{screen}");
            (holder, hand_overs) = (name, hand_overs + 1);
        }
        let (first, second) = fleets_on(screen);
        assert!(
            !(first && holder != "First" || second && holder != "Second"),
            "{holder} sees\n{screen}"
        );
        sheets += usize::from((first || second) && screen.contains("Their ships"));
    }
    assert!(hand_overs == 5 && sheets >= 5, "{hand_overs} hand-overs, {sheets} sheets");
}
