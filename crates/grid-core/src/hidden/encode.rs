//! Hidden games as arrays.

use super::table::Table;
use super::{CellState, Chart, Coord, Duel, Layout, Ruleset, Shot, Solo, Touching, View};
use crate::batch::{Mask, Observe};
use crate::{CellSet, Encode, Encoding, Planes, Player, Viewer};

/// The planes of one chart: a plane for each [`CellState`], the told lengths and the order of shots.
const CHART: usize = 9;
const LENGTHS: usize = CellState::Shown as usize + 1;
const ORDER: usize = LENGTHS + 1;
const PIECES: usize = 2 * CHART;
const HEADS: usize = PIECES + 1;
const CALLS: usize = PIECES + 2;

/// Some cells, with those beside them that the touching rule keeps clear.
fn with_ring<R: Ruleset>(rules: &R, cells: CellSet<Coord>) -> CellSet<Coord> {
    let (rows, sideways) = (cells.words(), |bits: u32| bits | bits << 1 | bits >> 1);
    CellSet::from_rows(rules.size(), |row| {
        let beside = |other: usize| rows.get(other).copied().unwrap_or(0);
        let upright = beside(row.wrapping_sub(1)) | rows[row] | beside(row + 1);
        match rules.touching() {
            Touching::Forbidden => sideways(upright),
            Touching::Corners => upright | sideways(rows[row]),
            Touching::Allowed => rows[row],
        }
    })
}

fn mark_chart<R: Ruleset>(chart: &Chart<R>, start: usize, planes: &mut Planes<'_>) {
    let rules = chart.rules();
    let mut unmarked = CellSet::full(rules.size());
    // What `Chart::get` gives, for all cells at once: each has the first mark that it can.
    for (mark, cells) in [
        (CellState::Down, &chart.downs),
        (CellState::Hit, &chart.hits),
        (CellState::Miss, &chart.fired),
        (CellState::Called, &chart.called().iter().copied().collect()),
        (CellState::Shown, &chart.shown),
        (CellState::Water, &with_ring(rules, chart.shown)),
    ] {
        planes.set_rows(start + mark as usize, (unmarked & *cells).words());
        unmarked = unmarked - *cells;
    }
    planes.set_rows(start + CellState::Unknown as usize, unmarked.words());

    let (shots, longest) = (chart.shots(), rules.lengths().next().unwrap_or(1));
    let told = |shot: &Shot<R>| R::told_length(shot.answer).unwrap_or(0).min(longest) as f32;
    let lengths = chart.felled.iter().map(|shot| (shot.at.into(), told(shot) / longest as f32));
    planes.set_only(start + LENGTHS, lengths);
    // Backwards, so that a cell's first shot is the one that stays.
    let (numbered, count) = (shots.iter().enumerate().rev(), shots.len() as f32);
    let order = numbered.map(|(index, shot)| (shot.at.into(), (index as u32 + 1) as f32 / count));
    planes.set_only(start + ORDER, order);
}

/// It is given no layout but the seat's own, and so can tell no secret.
fn mark_table<R: Ruleset>(
    table: &Table<R>,
    seat: Player,
    own: Option<&Layout<R>>,
    planes: &mut Planes<'_>,
) {
    let (rules, pieces) = (table.rules(), own.map_or(&[][..], Layout::pieces));
    mark_chart(table.chart(seat), 0, planes);
    mark_chart(table.chart(seat.other()), CHART, planes);
    let cells: CellSet<Coord> = pieces.iter().flat_map(|&piece| rules.cells(piece)).collect();
    let heads: CellSet<Coord> = pieces.iter().filter_map(|&piece| rules.head(piece)).collect();
    planes.set_rows(PIECES, cells.words());
    planes.set_rows(HEADS, heads.words());
    let calls = if table.status.turn() == Some(seat) { table.calls_left() } else { 0 };
    planes.fill(CALLS, calls as f32 / rules.lengths().count() as f32);
}

fn mark_view<R: Ruleset>(view: &View<R>, planes: &mut Planes<'_>) {
    let seat = match view.viewer() {
        Viewer::Player(seat) => seat,
        Viewer::Spectator => view.table.status.turn().unwrap_or(Player::First),
    };
    mark_table(&view.table, seat, view.layout(seat), planes);
}

macro_rules! encode {
    ($game:ident) => {
        /// The actions are the cells row by row. The 21 planes are for the viewer's seat, or for a
        /// spectator the seat to move:
        ///
        /// | Planes | Hold |
        /// |---|---|
        /// | 0 to 6 | Its chart: a plane for each [`CellState`], in the order declared |
        /// | 7 | The length that a sinking told, over the longest piece's |
        /// | 8 | Each shot's number, over the number of shots |
        /// | 9 to 17 | The same for the other seat's chart |
        /// | 18, 19 | The cells and the heads of its own pieces, if the view has them |
        /// | 20 | In its turn, the calls left over the number of pieces |
        impl<R: Ruleset> Encode for $game<R> {
            fn encoding(view: &View<R>) -> Encoding {
                let rules = view.rules();
                Encoding::new(rules.size(), CALLS as u8 + 1, 0)
                    .with_symmetries(|symmetry| rules.is_symmetric(symmetry))
            }

            fn action_index(view: &View<R>, at: Coord) -> Option<usize> {
                view.rules().size().index(at.into())
            }

            fn action_at(view: &View<R>, index: usize) -> Option<Coord> {
                view.rules().size().cell(index).map(Coord::from)
            }

            fn mark(view: &View<R>, planes: &mut Planes<'_>) {
                mark_view(view, planes);
            }
        }

        impl<R: Ruleset> Observe for $game<R> {
            const SHARES: &[usize] = &[LENGTHS, ORDER, CHART + LENGTHS, CHART + ORDER, CALLS];

            fn write(&self, planes: &mut Planes<'_>, mask: &mut Mask<'_>) {
                let seat = self.table.status.turn().unwrap_or(Player::First);
                mark_table(&self.table, seat, self.hidden_by(seat), planes);
                mask.set_rows(self.table.legal().words());
            }
        }
    };
}

encode!(Solo);
encode!(Duel);
