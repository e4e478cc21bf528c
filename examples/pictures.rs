//! Draws the manual's pictures: `cargo run --example pictures -- docs/pictures`.

use anyhow::Result;
use clap::Parser;
use grid_games::{AnyRules, Budget, Match, snapshot::Drawing};
use std::{fs, path::PathBuf};

/// Writes a picture of each game as SVG.
#[derive(Parser)]
struct Cli {
    folder: PathBuf,
}

/// A game, a preset, and the actions that lead to its picture.
const SCENES: [(&str, &str, &str); 4] = [
    ("reversi", "othello", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6"),
    ("gomoku", "renju", "h8 h9 i7 g9 i9 j10 j9 i10 j7 g8 k10 f7"),
    ("planes", "standard", "D4 E5 G7 C3 C7 H4 G3 F8"),
    ("sea-battle", "russian", "A3 J8 A7 B8 D6 E5 C1 F2 H10 G5 C10 I2 J4 G8"),
];

fn main() -> Result<()> {
    let Cli { folder } = Cli::parse();
    fs::create_dir_all(&folder)?;
    for (name, preset, actions) in SCENES {
        let mut game = Match::random(AnyRules::preset(name, preset)?, 0, 1)?;
        actions.split(' ').try_for_each(|action| game.play(action).map(drop))?;
        let (mover, mut drawing) = (game.mover()?, Drawing::numbered());
        // Only the hidden games have odds.
        drawing.heat = game.heat(mover, &mut Budget::default()).ok();
        fs::write(folder.join(name).with_extension("svg"), game.snapshot(mover).draw(&drawing))?;
    }
    Ok(())
}
