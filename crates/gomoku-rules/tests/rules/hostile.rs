//! Damaged and outsized input.

use crate::any_history;
use gomoku_rules::formats::{self, Options, move_list, psq, sgf};
use gomoku_rules::{
    Action, Game, Generator, Gomoku, History, Position, Rules, Variant, View, Viewer, playout,
};

/// Changes, drops, repeats or cuts off a few bytes, mostly for others that the text has.
fn mutated(original: &[u8], generator: &mut Generator) -> Vec<u8> {
    let mut bytes = original.to_vec();
    for _ in 0..=generator.below(3) {
        let Some(at) = generator.pick(0..bytes.len()) else { break };
        let known = *generator.pick(original).unwrap();
        match generator.below(16) {
            0 => bytes.truncate(at),
            1 => bytes[at] = generator.below(256) as u8,
            2 => drop(bytes.splice(at..at, *b"99999999999999999")),
            3..6 => drop(bytes.remove(at)),
            6..9 => bytes.insert(at, known),
            9..12 => bytes[at] ^= 1,
            _ => bytes[at] = known,
        }
    }
    bytes
}

fn check_damaged_files(histories: usize) {
    let generator = &mut Generator::new(1);
    let (mut games, mut errors) = (0, 0);
    for _ in 0..histories {
        let history = any_history(generator);
        let (list, sheet) = (move_list::write(&history), history.into());
        let psq = psq::write(&sheet).unwrap_or("Ada\nBo\n0,0,0\n1,1,0\n".into());
        for text in
            [list, psq, sgf::write(&sheet), "0,0, 1,-1, -2,2\n3,3".into()].iter().cycle().take(80)
        {
            for game in formats::read(&mutated(text.as_bytes(), generator), &Options::default()) {
                let Ok(sheet) = game.inspect_err(|_| errors += 1) else { continue };
                let again = formats::read(sgf::write(&sheet).as_bytes(), &Options::default());
                assert_eq!(again[0].as_ref().map(|sheet| &sheet.history), Ok(&sheet.history));
                games += 1;
            }
        }
    }
    assert!(games.min(errors) > histories * 20 / 3);
}

#[test]
fn a_damaged_file_gives_an_error_or_a_game_that_can_be_written() {
    check_damaged_files(50);
}

#[test]
#[ignore = "exhaustive"]
fn exhaustive_a_damaged_file_gives_an_error_or_a_game_that_can_be_written() {
    check_damaged_files(150);
}

#[test]
fn a_damaged_position_or_action_gives_an_error_or_reads_back() {
    let generator = &mut Generator::new(2);
    for _ in 0..5000 {
        let bytes = mutated(b"f8 g8 h6 h7 / a1 t20 / white / 20x20", generator);
        if let Ok(position) = String::from_utf8_lossy(&bytes).parse::<Position>() {
            assert!((position.forbidden(Variant::Omok) - position.empty()).is_empty());
            assert_eq!(position.to_string().parse(), Ok(position));
        }
        if let Ok(action) =
            String::from_utf8_lossy(&mutated(b"declare-12", generator)).parse::<Action>()
        {
            assert_eq!(action.to_string().parse(), Ok(action));
        }
    }
}

#[test]
fn damaged_stored_data_gives_an_error_or_a_game_that_plays_to_its_end() {
    let generator = &mut Generator::new(3);
    let mut loaded = 0;
    for _ in 0..200 {
        let history = any_history(generator);
        let view = history.view(Viewer::Spectator);
        let json = [serde_json::to_vec(&view).unwrap(), serde_json::to_vec(&history).unwrap()];
        let binary =
            [postcard::to_allocvec(&view).unwrap(), postcard::to_allocvec(&history).unwrap()];
        for _ in 0..40 {
            let [json, binary] =
                [&json, &binary].map(|pair| pair.each_ref().map(|bytes| mutated(bytes, generator)));
            let views: [Option<View>; 2] =
                [serde_json::from_slice(&json[0]).ok(), postcard::from_bytes(&binary[0]).ok()];
            let records: [Option<History<Gomoku>>; 2] =
                [serde_json::from_slice(&json[1]).ok(), postcard::from_bytes(&binary[1]).ok()];
            let records = records.iter().flatten().map(|history| history.game().clone());
            for mut game in views.iter().flatten().map(|view| Gomoku::clone(view)).chain(records) {
                playout(&mut game, generator);
                assert!(game.status().is_over());
                assert_eq!(
                    serde_json::from_value::<Gomoku>(serde_json::json!(game)).unwrap(),
                    game
                );
                loaded += 1;
            }
        }
    }
    assert!(loaded > 200);
}

#[test]
fn a_million_nested_brackets_give_a_clear_error() {
    let error = |text: String| {
        let [game] = formats::read(text.as_bytes(), &Options::default()).try_into().unwrap();
        game.unwrap_err().to_string()
    };
    let [open, close] = ["(", ")"].map(|bracket| bracket.repeat(1_000_000));
    assert_eq!(error(open + &close), "game 1, line 1: `(` must be followed by `;`");
    assert_eq!(error("(;".repeat(1_000_000)), "game 1, line 1: a bracket is never closed");
}

#[test]
fn ten_times_the_games_take_about_ten_times_the_memory() {
    let sheet = crate::history(Rules::RENJU, "h8g6f6g5f7g4h7g3g2a1").into();
    let texts =
        [sgf::write(&sheet), psq::write(&sheet).unwrap(), "h8g6f6\n".into(), "0,0, 1,1\n".into()];
    for text in texts {
        let [few, many] = [100, 1000].map(|games| {
            let file = text.repeat(games);
            let read =
                || assert_eq!(formats::read(file.as_bytes(), &Options::default()).len(), games);
            allocation_counter::measure(read).bytes_total
        });
        assert!(many < 12 * few, "{few} and {many} bytes for {text}");
    }
}
