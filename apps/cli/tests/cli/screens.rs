//! The full screen, on `ratatui`'s test backend.

use grid_cli::{Script, Step, play_script};
use grid_core::Cell;
use ratatui::{crossterm::event::KeyCode, style::Color};

const DECKS: [char; 5] = ['■', '◆', '▲', '●', '▼'];

fn flags(rules: &str, opponent: &str) -> String {
    format!("--rules {rules} --opponent {opponent} --level easy --seed 1")
}

/// Every screen of a run without colours.
fn screens_in(game: &str, window: (u16, u16), flags: &str, steps: Vec<Step>) -> Vec<String> {
    let mut script = Script::new(window, false, steps);
    play_script(&format!("{game} {flags}"), &mut script).unwrap();
    assert!(
        script
            .frames
            .iter()
            .flat_map(|frame| &frame.content)
            .all(|cell| (cell.fg, cell.bg) == (Color::Reset, Color::Reset))
    );
    script.frames.iter().map(Script::text).collect()
}

fn screens(game: &str, flags: &str, keys: &str) -> Vec<String> {
    screens_in(game, (80, 24), flags, Step::typing(keys))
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
    for game in grid_games::catalogue::GAMES {
        for preset in game.presets {
            let flags = flags(preset.name, "bot");
            assert_shows(&screens(game.name, &flags, "* "), &["Esc leave", "to move"]);
            for window in [(60, 24), (80, 12)] {
                assert_shows(
                    &screens_in(game.name, window, &flags, vec![]),
                    &["The window is too small"],
                );
            }
        }
    }
}

#[test]
fn no_window_is_too_small_or_too_odd_to_draw_in() {
    for window in
        (0..130).step_by(7).flat_map(|columns| (0..60).step_by(3).map(move |rows| (columns, rows)))
    {
        let flags = flags("russian", "person") + " --size 13x9";
        assert!(!screens_in("sea-battle", window, &flags, Step::typing(" *  *  ?")).is_empty());
    }
}

#[test]
fn the_menu_chooses_by_keys_and_by_mouse() {
    let by_keys = [KeyCode::Left, KeyCode::Down, KeyCode::Right, KeyCode::Enter].map(Step::Key);
    let by_mouse = ["anti", "person", "Enter start"].map(Step::Click);
    for steps in [by_keys.to_vec(), by_mouse.to_vec()] {
        let screens = screens_in("reversi", (80, 24), "", steps);
        assert!(screens[0].contains("[othello]"));
        assert_shows(&screens, &["Reversi (anti)  ", "Black to move."]);
    }
}

#[test]
fn reversi_shows_flip_counts_the_last_move_and_the_score() {
    let steps =
        vec![cell(4, 5), Step::Key(KeyCode::Up), Step::Key(KeyCode::Up), Step::Key(KeyCode::Enter)];
    let screens = screens_in("reversi", (80, 24), &flags("othello", "person"), steps);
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
    let (flags, game) = (flags("othello", "person"), "d3 c3 b3 d2 e1 d6 d7 e3 f4 ");
    assert_shows(
        &screens("reversi", &flags, game),
        &["Black wins", "Tournament score 64-0", "Enter another game"],
    );
    assert_shows(&screens("reversi", &flags, &format!("{game} ")), &["Black  2", "Black to move."]);
    assert_shows(
        &screens("reversi", &flags, &format!("{game}<<>")),
        &["Played again.", "Black to move."],
    );
}

#[test]
fn gomoku_marks_forbidden_points_and_the_winning_line() {
    let (flags, opening) = (flags("renju", "person"), "f8 a1 g8 a2 h6 a3 h7 a4 ");
    assert_shows(&screens("gomoku", &flags, opening), &["● ● ×", "× is forbidden."]);
    assert_shows(
        &screens("gomoku", &flags, &format!("{opening}h8 ")),
        &["h8 is forbidden to black"],
    );
    assert_shows(
        &screens("gomoku", &flags, &format!("{opening}o15 a5 ")),
        &[" 5 *○*", " 1 *○*", "White wins"],
    );
}

#[test]
fn giving_up_is_asked_twice() {
    let give_up = |answer| {
        screens_in(
            "planes",
            (80, 24),
            &flags("standard", "solo"),
            vec![Step::Click("giveup"), Step::Click(answer)],
        )
    };
    assert_shows(&give_up("Esc play on"), &["Shots used: 0."]);
    assert_shows(&give_up("Enter give up"), &["Given up after 0 shots.", "■"]);
}

#[test]
fn ships_are_placed_by_hand_with_rotation_and_reasons() {
    let flags = flags("beginner", "bot");
    let place = |steps: &[Step]| screens_in("sea-battle", (80, 24), &flags, steps.to_vec());
    assert_shows(&place(&[]), &["[□] □  □  □", "5 to place."]);
    assert_shows(&place(&[cell(0, 8)]), &["[!] !", "Refused: "]);
    let steps = [
        Step::Click("Tab rotate"),
        cell(0, 0),
        cell(1, 1),
        cell(0, 0),
        cell(0, 9),
        Step::Click("* random"),
        Step::Click("Enter start"),
    ];
    assert_shows(&place(&steps[..3]), &["B  ■ [!]", "D  ■  ·", "touch"]);
    assert_shows(&place(&steps[..4]), &["5 to place."]);
    assert!(place(&steps).last().unwrap().matches('■').count() == 8);
}

#[test]
fn a_heat_map_has_digits_and_marks_the_rank() {
    let sweep = crate::every_cell().replace('\n', " ");
    let screens = screens("planes", &flags("standard", "solo"), &format!("%{sweep}"));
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
    let flags = flags("salvo", "bot") + " --side second";
    let screens = screens("sea-battle", &flags, "a1 b1 c1 d1 e1  ");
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
            left.contains("A  ■  ■") | left.contains("B  ◆  ◆") && !right.contains(DECKS),
            "{screen}"
        );
        assert!((12..=17).contains(&left.matches(DECKS).count()), "{screen}");
    }
}

#[test]
fn two_people_see_their_own_fleets_only_and_a_blank_screen_between() {
    // The first fleet lies in rows A to E, and the second in rows F to J.
    let screens = screens(
        "sea-battle",
        &flags("american", "person"),
        " a1 b1 c1 d1 e1   f1 g1 h1 i1 j1   a10   j10   ",
    );
    let fleets_on = |screen: &String| {
        let has = |rows: &str| {
            screen.lines().any(|line| {
                line.trim_start().starts_with(|c| rows.contains(c)) && line.contains(DECKS)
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
            assert!(!screen.contains(['·', '□']) && !screen.contains(DECKS), "{screen}");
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

fn then(keys: &str, steps: &[Step]) -> Vec<Step> {
    [&Step::typing(keys), steps].concat()
}

#[test]
fn esc_asks_before_it_drops_a_game_or_a_placed_ship() {
    let (escape, on) = (Step::Key(KeyCode::Esc), flags("othello", "person"));
    let reversi = |steps| screens_in("reversi", (80, 24), &on, steps);
    assert_shows(
        &reversi(then("f5 ", &[Step::Key(KeyCode::Esc)])),
        &["This game is not saved.", "$ save and leave"],
    );
    let stayed = [then("f5 ", &[escape.clone(), escape.clone()]), then("d6 ", &[])].concat();
    assert_shows(&reversi(stayed), &["White plays d6"]);
    assert_eq!(reversi(vec![escape.clone(), cell(4, 5)]).len(), 1, "there is nothing to lose yet");

    let on = flags("russian", "bot");
    let placed = screens_in("sea-battle", (80, 24), &on, then("a1 ", &[escape]));
    assert_shows(&placed, &["Leave, and lose what is placed?"]);
}

#[test]
fn altgr_types_its_character_and_control_alone_does_not() {
    use ratatui::crossterm::event::KeyModifiers as Held;
    let after = |held| {
        let steps = then("f5 ", &[Step::Chord(held, '<')]);
        screens_in("reversi", (80, 24), &flags("othello", "person"), steps)
    };
    assert_shows(&after(Held::CONTROL | Held::ALT), &["Taken back."]);
    assert_shows(&after(Held::CONTROL), &["White to move."]);
}

#[test]
fn help_gives_the_rules_and_then_the_keys_also_while_placing() {
    let salvo = flags("salvo", "bot");
    for before in ["", "* "] {
        let rules = screens("sea-battle", &salvo, &format!("{before}?"));
        assert_shows(&rules, &["Ships of 5,4,3,3,2", "all called before"]);
    }
    assert_shows(&screens("sea-battle", &salvo, "? "), &["rotate the piece"]);
    assert_shows(&screens("gomoku", &flags("renju", "bot"), "?"), &["Black may not make two open"]);
    assert_shows(
        &screens("planes", &flags("standard", "bot"), "* ?"),
        &["x x x x x", "Enter the keys"],
    );
}

#[test]
fn solo_planes_shows_the_shape_and_says_that_the_odds_are_of_heads() {
    let screens = screens("planes", &flags("standard", "solo"), "%");
    assert_shows(&screens, &[". . H . .", "x x x x x", ". x x x .", "Odds of a head"]);
}

#[test]
fn an_estimate_is_called_one() {
    let screens = screens("sea-battle", &flags("russian", "bot"), "* %");
    assert_shows(&screens, &["Estimated odds of a hit", "over about 1."]);
}

#[test]
fn the_menu_explains_its_choices_and_swap2_names_no_colour_too_soon() {
    let choose = |labels: &[&'static str]| {
        let steps = labels.iter().copied().map(Step::Click).collect();
        screens_in("gomoku", (80, 24), "", steps)
    };
    assert_shows(
        &choose(&["caro", "swap2"]),
        &["both ends are blocked", "places three stones", "taraguchi-10"],
    );
    assert_shows(
        &choose(&["red-black", "rif", "Enter start"]),
        &["Refused: opening: the rif opening needs"],
    );
    let begun = choose(&["swap2", "easy", "second", "Enter start"]);
    assert_shows(&begun, &["freestyle, opening swap2). You are second", "take-black"]);
}

#[test]
fn the_bots_salvo_leaves_the_persons_answers_in_the_log() {
    let screens = screens("sea-battle", &flags("salvo", "bot"), "* a1 b2 c3 d4 e5 ");
    assert_shows(&screens, &["First (you) fires at A1: ", "E5: ", "Second (easy bot) fires at "]);
}

#[test]
fn ships_that_touch_have_different_symbols() {
    let screens = screens("sea-battle", &flags("american", "bot"), "a1 b1 a6 ");
    assert_shows(&screens, &["A  ■  ■  ■  ■  ■ [◆] ◆  ◆  ·", "B  ◆  ◆  ◆  ◆  ·"]);
}

#[test]
fn red_and_black_come_with_the_preset_on_any_size_and_not_with_the_size() {
    let first_stone = |flags: &str| {
        let mut script = Script::new((80, 24), true, Step::typing("a1 "));
        play_script(&format!("gomoku --opponent person {flags}"), &mut script).unwrap();
        let screen = script.frames.last().unwrap();
        let stone = screen.content.iter().find(|cell| cell.symbol() == "●").unwrap();
        (stone.fg, Script::text(screen).contains("Red plays a1"))
    };
    assert_eq!(first_stone("--rules red-black --size 12 --length 4"), (Color::Indexed(160), true));
    assert_eq!(first_stone("--size 10"), (Color::Indexed(16), false));
}

#[test]
fn a_key_hides_the_rest_well_and_then_all_afresh() {
    let last = |keys| screens("sea-battle", &flags("russian", "bot"), keys).pop().unwrap();
    let (kept, afresh) = (last("e3 #"), last("e3 ##"));
    assert!(kept.contains("[■] ■  ■  ■") && kept != afresh && kept != last("e3 *"), "{kept}");
    assert!(kept.contains("Esc leave"), "the buttons must fit 80 columns:\n{kept}");
    assert!([kept, afresh].iter().all(|screen| screen.matches('■').count() == 20));
}
