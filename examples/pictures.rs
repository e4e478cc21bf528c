//! Draws the manual's pictures from the real screens: `cargo run --example pictures -- docs/pictures`.

use anyhow::{Context, Result};
use clap::Parser;
use grid_cli::{Script, Step, play_script};
use ratatui::{buffer::Buffer, style::Color};
use std::{fmt::Write, fs, path::PathBuf};

/// Writes a picture of each game as SVG.
#[derive(Parser)]
struct Cli {
    folder: PathBuf,
}

/// The pixels of a character.
const WIDTH: u16 = 10;
const HEIGHT: u16 = 20;

/// A command line, and the keys that lead to its picture.
const SCENES: [(&str, &str); 4] = [
    ("reversi --opponent person", "f5 d6 c3 d3 c4 f4 f6 f3 e6 e7 d7 g6 "),
    ("gomoku --opponent person --rules renju", "h8 h9 i7 g9 i9 j10 j9 i10 j7 g8 k10 f7 "),
    ("planes --opponent bot", "* d4 g7 c7 g3 %"),
    ("sea-battle --opponent bot", "* a3 j8 a7 a8 a6 a5 c1 b1 d1 h10 e5 c10 i2 i3 j4 g1 "),
];

fn main() -> Result<()> {
    let Cli { folder } = Cli::parse();
    fs::create_dir_all(&folder)?;
    for (line, keys) in SCENES {
        let mut script = Script::new((80, 24), true, Step::typing(keys));
        play_script(&format!("{line} --seed 1"), &mut script)?;
        let (game, _) = line.split_once(' ').context("a scene has no flags")?;
        let screen = script.frames.last().context("nothing was drawn")?;
        fs::write(folder.join(game).with_extension("svg"), svg(screen)?)?;
    }
    Ok(())
}

fn svg(screen: &Buffer) -> Result<String> {
    let (width, height) = (screen.area.width * WIDTH, screen.area.height * HEIGHT);
    let mut svg = format!(
        "<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 {width} {height}' text-anchor='middle' font-size='16.6' \
         font-family='DejaVu Sans Mono, Menlo, Consolas, monospace'>\n<rect width='100%' height='100%' fill='#1c1c1c'/>\n"
    );
    for (row, y) in
        screen.content.chunks(screen.area.width.into()).zip((0..).step_by(HEIGHT.into()))
    {
        let mut x = 0;
        for run in row.chunk_by(|a, b| a.bg == b.bg) {
            let width = run.len() * usize::from(WIDTH);
            if let Some(fill) = rgb(run[0].bg) {
                write!(
                    svg,
                    "<rect x='{x}' y='{y}' width='{width}' height='{HEIGHT}' fill='{fill}' shape-rendering='crispEdges'/>"
                )?;
            }
            x += width;
        }
        for (cell, x) in row
            .iter()
            .zip((WIDTH / 2..).step_by(WIDTH.into()))
            .filter(|(cell, _)| cell.symbol() != " ")
        {
            let (fill, symbol) = (
                rgb(cell.fg).unwrap_or("#ddd".into()),
                cell.symbol().replace('&', "&amp;").replace('<', "&lt;"),
            );
            write!(svg, "<text x='{x}' y='{}' fill='{fill}'>{symbol}</text>", y + 15)?;
        }
        svg.push('\n');
    }
    Ok(svg + "</svg>\n")
}

/// A terminal's usual colour cube and greys.
fn rgb(color: Color) -> Option<String> {
    let Color::Indexed(index @ 16..) = color else { return None };
    let level = |step: u8| if step == 0 { 0 } else { 55 + 40 * step };
    let [red, green, blue] = match index - 16 {
        grey @ 216.. => [8 + 10 * (grey - 216); 3],
        cube => [cube / 36, cube / 6 % 6, cube % 6].map(level),
    };
    Some(format!("#{red:02x}{green:02x}{blue:02x}"))
}
