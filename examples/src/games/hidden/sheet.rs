//! Charts and layouts as boards.

use super::Hidden;
use crate::screen::{Board, Glyph, Surface, heat_color};
use grid_core::Size;
use grid_core::hidden::{Chart, Coord, Layout, Mark, Odds};
use sea_battle_rules::Labels;

pub(super) fn board(
    title: &str,
    size: Size,
    labels: Labels,
    glyph: impl Fn(Coord) -> Glyph,
) -> Board {
    Board {
        title: title.into(),
        size,
        surface: Surface::Paper,
        columns: (0..size.width()).map(|column| labels.column(column)).collect(),
        rows: (0..size.height()).map(|row| labels.row(row)).collect(),
        glyphs: size.cells().map(|cell| glyph(cell.into())).collect(),
        frames: Vec::new(),
    }
}

/// A cell of a piece that has not been hit. Pieces that touch differ in colour.
pub(super) fn piece<R: Hidden>(rules: &R, pieces: &[R::Piece], at: Coord) -> Option<Glyph> {
    let index = pieces.iter().position(|&piece| rules.covers(piece, at))?;
    let symbol = if rules.head(pieces[index]) == Some(at) { 'H' } else { '■' };
    Some(Glyph::new(symbol, 238).on([152, 187, 183, 151, 223][index % 5]))
}

/// A cell of a chart, over the layout if that may be seen.
pub(super) fn mark<R: Hidden>(chart: &Chart<R>, layout: Option<&Layout<R>>, at: Coord) -> Glyph {
    let (symbol, hidden) =
        (chart.symbol(at), layout.and_then(|layout| piece(chart.rules(), layout.pieces(), at)));
    match chart.get(at) {
        Mark::Hit | Mark::Shown => Glyph::new(symbol, 124).on(217),
        Mark::Down => Glyph::new(symbol, 231).on(124),
        Mark::Called => Glyph::new(symbol, 16).on(229),
        Mark::Miss => Glyph::new(symbol, 19).on(195),
        Mark::Water => Glyph::new(symbol, 68),
        _ => hidden.unwrap_or(Glyph::EMPTY),
    }
}

/// For each open cell, its odds on a scale of 0 to 9, on which the best cell has 9.
/// They are the odds of a head where pieces have heads.
pub(super) fn heat<R: Hidden>(chart: &Chart<R>, odds: &Odds<R>) -> impl Fn(Coord) -> Option<u32> {
    let (open, has_heads) = (chart.open(), chart.open().iter().any(|at| odds.head(at) > 0.0));
    let chance = move |at| if has_heads { odds.head(at) } else { odds.piece(at) };
    let best = open.iter().map(chance).fold(0.0, f64::max);
    move |at| {
        (open.contains(at) && chance(at) > 0.0).then(|| (chance(at) / best * 9.0).round() as u32)
    }
}

pub(super) fn digit(heat: u32) -> char {
    char::from_digit(heat, 10).unwrap_or('9')
}

pub(super) fn heat_glyph(heat: u32) -> Glyph {
    Glyph::new(digit(heat), 238).on(heat_color(heat))
}

/// A sheet in plain text.
pub(super) fn picture(size: Size, labels: Labels, symbol: impl Fn(Coord) -> char) -> String {
    labels.picture(size, symbol).unwrap_or_else(|error| error.to_string())
}

/// A chart in plain text, with `#` for the pieces of the layout that have not been hit.
pub(super) fn chart_picture<R: Hidden>(
    chart: &Chart<R>,
    layout: Option<&Layout<R>>,
    labels: Labels,
) -> String {
    picture(chart.rules().size(), labels, |at| match layout.and_then(|layout| layout.get(at)) {
        Some(piece) if chart.get(at) == Mark::Unknown => {
            if chart.rules().head(piece) == Some(at) {
                'H'
            } else {
                '#'
            }
        }
        _ => chart.symbol(at),
    })
}

/// Pictures with their headings, next to each other.
pub(super) fn side_by_side(pictures: impl Iterator<Item = (String, String)>) -> String {
    let mut lines: Vec<String> = Vec::new();
    for (title, picture) in pictures {
        let indent = lines.iter().map(|line| line.chars().count() + 4).max().unwrap_or(0);
        lines.resize(1 + picture.lines().count(), String::new());
        for (line, part) in
            lines.iter_mut().zip([title.as_str()].into_iter().chain(picture.lines()))
        {
            *line = format!("{line:indent$}{part}");
        }
    }
    lines.join("\n")
}
