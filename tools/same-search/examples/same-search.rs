//! Prints what each game's engine finds on a node limit. Built with `EXPECTED` set to what another
//! target printed, it fails if it finds anything else.

use grid_games::{AnyRules, AnySetup, Game, Generator, History, Limits, Match, Refusal, Settings};
use std::process::ExitCode;

fn answers() -> Result<String, Refusal> {
    let mut answers = String::new();
    // After 44 moves of reversi the search hands over to the solver.
    for (game, moves) in
        [("reversi", 8), ("reversi", 44), ("gomoku", 8), ("planes", 0), ("sea-battle", 0)]
    {
        let setup = AnySetup::random(&AnyRules::new(game)?, moves, &mut Generator::new(1))?;
        let history = History::start(&setup)?;
        let seat = history.status().require_turn()?;
        let hints = Match::resume(&history, 1, Settings::default())?.hint(
            seat,
            &mut Default::default(),
            &mut Limits::new(500_000).with_top(2),
        )?;
        answers += &format!("{hints:?};");
    }
    Ok(answers)
}

fn main() -> ExitCode {
    let answers = answers().expect("each game has a move");
    println!("{answers}");
    ExitCode::from(u8::from(option_env!("EXPECTED").is_some_and(|expected| expected != answers)))
}
