//! Hidden games as arrays.

use super::{Chart, Coord, Duel, Mark, Ruleset, Solo, View};
use crate::{Encode, Encoding, Planes, Player, Viewer};

/// The planes of one chart: a plane for each [`Mark`], the told lengths and the order of shots.
const CHART: usize = 9;
const PIECES: usize = 2 * CHART;
const HEADS: usize = PIECES + 1;
const CALLS: usize = PIECES + 2;

fn mark_chart<R: Ruleset>(chart: &Chart<R>, start: usize, planes: &mut Planes<'_>) {
    let size = chart.rules().size();
    size.cells().for_each(|cell| planes.set(start + chart.get(cell.into()) as usize, cell, 1.0));
    let (lengths, order) = (start + Mark::Shown as usize + 1, start + Mark::Shown as usize + 2);
    let longest = chart.rules().lengths().next().unwrap_or(1);
    // Backwards, so that a cell's first shot is the one that stays.
    for (index, shot) in chart.shots().iter().enumerate().rev() {
        let length = R::told_length(shot.answer).unwrap_or(0).min(longest);
        planes.set(lengths, shot.at.into(), length as f32 / longest as f32);
        planes.set(order, shot.at.into(), (index + 1) as f32 / chart.shots().len() as f32);
    }
}

fn mark_view<R: Ruleset>(view: &View<R>, planes: &mut Planes<'_>) {
    let (rules, turn) = (view.rules(), view.table.status.turn());
    let seat = match view.viewer() {
        Viewer::Player(seat) => seat,
        Viewer::Spectator => turn.unwrap_or(Player::First),
    };
    mark_chart(view.chart(seat), 0, planes);
    mark_chart(view.chart(seat.other()), CHART, planes);
    for &piece in view.layout(seat).map_or(&[][..], |layout| layout.pieces()) {
        rules.cells(piece).for_each(|at| planes.set(PIECES, at.into(), 1.0));
        rules.head(piece).into_iter().for_each(|at| planes.set(HEADS, at.into(), 1.0));
    }
    if turn == Some(seat) {
        planes.fill(CALLS, view.calls_left() as f32 / rules.lengths().count() as f32);
    }
}

macro_rules! encode {
    ($game:ident) => {
        /// The actions are the cells row by row. The 21 planes are for the viewer's seat, or for a
        /// spectator the seat to move:
        ///
        /// | Planes | Hold |
        /// |---|---|
        /// | 0 to 6 | Its chart: a plane for each [`Mark`], in the order declared |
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
    };
}

encode!(Solo);
encode!(Duel);
