//! Self-play, and the file that it is kept in.

use crate::Generation;
use anyhow::{Context, Result};
use reversi_rules::grid_core::Value;
use reversi_rules::{
    Action, Analyst, Engine, Game, Generator, Limits, Position, RankedMove, Reversi, Square, Viewer,
};
use std::fs::{self, File};
use std::{io::Write, path::Path};

/// The games that share a seed and an engine. A run resumes at the first unfinished batch.
const BATCH: u32 = 500;
/// A turn is a byte for the square and the flags, and two for the value. Zeros pad a short game.
const GAME_BYTES: usize = 60 * 3;
const STRAYED: u8 = 64;
const EXACT: u8 = 128;
/// Values are stored in units of one in this many of a disc, above [`OFFSET`].
const UNIT: f32 = 32.0;
const OFFSET: f32 = 128.0;

/// A position in which a disc was placed.
pub struct Turn {
    pub position: Position,
    /// The margin that the search expected of its best move.
    pub value: f32,
    pub exact: bool,
    /// Whether a random move was played in place of that.
    pub strayed: bool,
}

/// Adds to the file the games that it lacks.
pub fn play(
    path: &Path,
    generation: Generation,
    engine: impl Fn() -> Result<Engine>,
    generator: impl Fn(u32) -> Generator,
) -> Result<()> {
    let mut file = File::options().create(true).append(true).open(path)?;
    let batch_bytes = u64::from(BATCH) * GAME_BYTES as u64;
    let done = file.metadata()?.len() / batch_bytes;
    file.set_len(done * batch_bytes)?;
    for batch in done as u32..generation.games.div_ceil(BATCH) {
        let (mut engine, mut generator, mut bytes) = (engine()?, generator(batch), Vec::new());
        for _ in 0..BATCH {
            bytes.extend(game(generation, &mut engine, &mut generator)?);
        }
        file.write_all(&bytes)?;
    }
    Ok(())
}

/// A search meets mostly positions after a bad move, so random moves are frequent. They fall
/// mostly to the side that leads, which keeps games close, where accuracy counts.
fn game(generation: Generation, engine: &mut Engine, generator: &mut Generator) -> Result<Vec<u8>> {
    let (mut game, mut bytes) = (Reversi::default(), Vec::new());
    let random_until = 58 - generator.below(10);
    let is_lopsided = generator.below(8) == 0;
    let mut proved: Option<RankedMove<Action>> = None;
    while !game.status().is_over() {
        let position = *game.position();
        let empties = position.empty().len() as u32;
        let best = match proved.take() {
            Some(best) => best,
            None => {
                let depth = match empties {
                    _ if empties <= generation.solves => empties,
                    53.. => generation.depth.min(2),
                    _ => generation.depth,
                };
                let mut limits = Limits::unlimited().with_depth(depth).with_memory(1 << 20);
                engine.analyze(&game.view(Viewer::Spectator), &mut limits)?.moves.remove(0)
            }
        };
        let value = best.value.number();
        let percent = if empties > random_until {
            100
        } else if is_lopsided {
            12
        } else if value > 3.0 {
            25
        } else {
            6
        };
        let random =
            generator.pick(game.legal_actions()).filter(|_| generator.below(100) < percent);
        let action = random.unwrap_or(best.action);
        game.play(action)?;
        if let Some(square) = action.square() {
            let flags = STRAYED * u8::from(action != best.action) + EXACT * u8::from(best.exact);
            bytes.push(8 * square.row() + square.column() + flags);
            bytes.extend((((value as f32 + OFFSET) * UNIT) as u16).to_le_bytes());
        }
        if best.exact && action == best.action && best.line.len() > 1 {
            let mut next = RankedMove::new(best.line[1], Value::Discs(-value));
            (next.exact, next.line) = (true, best.line[1..].to_vec());
            proved = Some(next);
        }
    }
    bytes.resize(GAME_BYTES, 0);
    Ok(bytes)
}

/// The turns of each game in a file.
pub fn read(path: &Path) -> Result<impl Iterator<Item = Result<Vec<Turn>>>> {
    let bytes = fs::read(path).with_context(|| path.display().to_string())?;
    Ok((0..bytes.len() / GAME_BYTES)
        .map(move |game| turns(&bytes[game * GAME_BYTES..][..GAME_BYTES])))
}

fn turns(bytes: &[u8]) -> Result<Vec<Turn>> {
    let (mut position, mut turns) = (Position::default(), Vec::with_capacity(60));
    for &[first, low, high] in bytes.as_chunks().0.iter().take_while(|&&turn| turn != [0; 3]) {
        position = position.after(Action::Pass).unwrap_or(position);
        let value = f32::from(u16::from_le_bytes([low, high])) / UNIT - OFFSET;
        turns.push(Turn {
            position,
            value,
            exact: first & EXACT != 0,
            strayed: first & STRAYED != 0,
        });
        position.play(Square::new(first / 8 % 8, first % 8).context("no square")?.into())?;
    }
    Ok(turns)
}
