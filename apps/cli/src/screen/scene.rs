//! A snapshot as boards and notes.

use super::{Board, Frame, Glyph, heat_color};
use crate::play::{Look, capitalized, words};
use grid_games::snapshot::{self, DecisionKind, Hue, Mark};
use grid_games::{Cell, Color, Heat, Size, Snapshot};

/// A cell's odds on a scale of 0 to 9, on which the best cell has 9.
pub fn heat_digit(heat: &Heat, cell: Cell) -> Option<char> {
    let best = heat.chances.iter().flatten().copied().fold(0.0, f64::max);
    let chance = heat.chances[usize::from(cell.row())][usize::from(cell.column())];
    char::from_digit((chance / best * 9.0).round() as u32, 10).filter(|_| chance > 0.0)
}

/// Where an opening confines a stone to a few points, they are marked.
fn is_confined(snapshot: &Snapshot, size: Size) -> bool {
    snapshot.decision.as_ref().is_some_and(|due| due.kind == DecisionKind::OpeningStone)
        && (1..size.area() / 2).contains(&snapshot.legal.len())
}

/// The heat map goes on the last board.
pub(super) fn boards(
    snapshot: &Snapshot,
    size: Size,
    look: &Look,
    heat: Option<&Heat>,
) -> Vec<Board> {
    let board = |(index, board): (usize, &snapshot::Board)| {
        let heat = heat.filter(|_| index + 1 == snapshot.boards.len());
        let glyph = |cell| match heat.and_then(|heat| heat_digit(heat, cell)) {
            Some(digit) => Glyph::new(digit, 238).on(heat_color(digit)),
            None => glyph(snapshot, board, cell, size),
        };
        let won = snapshot.lines.iter().flat_map(|line| &line.cells).map(|cell| (Frame::Win, cell));
        let last =
            board.last.iter().filter(|_| snapshot.lines.is_empty()).map(|cell| (Frame::Last, cell));
        let [columns, rows] = look.edges(board);
        let title = board.title.as_ref().filter(|_| snapshot.phase != snapshot::Phase::Placing);
        Board {
            title: title
                .map(|title| format!("{title} ({} left)", board.afloat.len()))
                .unwrap_or_default(),
            size,
            surface: snapshot.look.surface,
            is_sheet: board.owner.is_some(),
            columns,
            rows,
            glyphs: size.cells().map(glyph).collect(),
            frames: won
                .chain(last)
                .filter_map(|(frame, name)| Some((frame, board.find(name)?)))
                .collect(),
        }
    };
    snapshot.boards.iter().enumerate().map(board).collect()
}

fn ink(hue: Hue) -> u8 {
    match hue {
        Hue::White => 231,
        Hue::Red => 160,
        Hue::Yellow => 226,
        Hue::Blue => 21,
        _ => 16,
    }
}

fn glyph(snapshot: &Snapshot, board: &snapshot::Board, cell: Cell, size: Size) -> Glyph {
    let (mark, name) =
        (board.get(cell).unwrap_or(Mark::Empty), board.name(cell).unwrap_or_default());
    let (symbol, stone) =
        (mark.symbol(), |color| Glyph::stone(color, ink(snapshot.look.hue(color))));
    match mark {
        Mark::Black => stone(Color::Black),
        Mark::White => stone(Color::White),
        Mark::Piece | Mark::Head => {
            // Pieces that touch differ in symbol and in colour.
            let shade = board.piece_at(cell).map_or(0, |piece| piece.shade as usize % 5);
            let symbol = if mark == Mark::Head {
                symbol
            } else {
                ['■', '◆', '▲', '●', '▼'][shade]
            };
            Glyph::new(symbol, 238).on([187, 183, 151, 223, 252][shade])
        }
        Mark::Hit | Mark::Shown => Glyph::new(symbol, 124).on(217),
        Mark::Down => Glyph::new(symbol, 231).on(124),
        Mark::Called => Glyph::new(symbol, 16).on(229),
        Mark::Miss => Glyph::new(symbol, 19).on(195),
        Mark::Water => Glyph::new(symbol, 25),
        _ if snapshot.forbidden.contains(&name) => Glyph::new('×', 160),
        _ if snapshot.offered.contains(&name) => Glyph::new('?', 19),
        _ if is_confined(snapshot, size) && snapshot.legal.contains(&name) => Glyph::new('+', 19),
        _ => match snapshot.flips.get(&name) {
            Some(&flips) => Glyph::new(char::from_digit(flips, 10).unwrap_or('+'), 157),
            None => Glyph::EMPTY,
        },
    }
}

/// The score and the legend.
pub(super) fn notes(snapshot: &Snapshot, size: Size, heat: Option<&Heat>) -> Vec<String> {
    if snapshot.boards[0].owner.is_some() {
        let legend = match snapshot.shape.is_empty() {
            true => "- miss   X hit   O sunk   ~ known water   ? called",
            false => "- miss   X hurt   O kill   H head",
        };
        let odds = heat.map(|Heat { of_heads, layouts, exact, rough, .. }| {
            let (kind, of) = (
                if *exact { "Odds" } else { "Estimated odds" },
                if *of_heads { "a head" } else { "a hit" },
            );
            match rough {
                true => format!("A rough order of where {of} is likely, from 0 to 9."),
                false => format!("{kind} of {of} over {layouts} layouts, from 0 to 9."),
            }
        });
        let shape = words::shape(snapshot).into_iter().filter(|_| snapshot.boards.len() == 1);
        return [legend.into(), odds.unwrap_or_default()].into_iter().chain(shape).collect();
    }
    let mut scores: Vec<_> =
        snapshot.seats.iter().filter_map(|seat| seat.color.zip(seat.score)).collect();
    scores.sort();
    let mut notes: Vec<_> = scores
        .iter()
        .map(|(color, discs)| {
            format!("{} {discs:2}", capitalized(snapshot.look.hue(*color).name()))
        })
        .collect();
    let stones =
        snapshot.boards[0].marks.iter().flatten().filter(|&&mark| mark != Mark::Empty).count();
    notes.push(if scores.is_empty() { format!("On the board: {stones}") } else { String::new() });
    if let Some(mut score) = snapshot.result.as_ref().and_then(|result| result.score) {
        score.rotate_left(usize::from(snapshot.seats[0].color == Some(Color::White)));
        notes.push(format!("Tournament score {}-{}", score[0], score[1]));
    }
    let legend = [
        (!snapshot.flips.is_empty(), "A digit is a legal move, and how many discs it flips."),
        (!snapshot.forbidden.is_empty(), "× is forbidden."),
        (!snapshot.offered.is_empty(), "? is on offer."),
        (is_confined(snapshot, size), "+ is allowed."),
        (true, ""),
    ];
    notes.extend(legend.into_iter().filter(|(applies, _)| *applies).map(|(_, line)| line.into()));
    notes
}
